package dev.kugiri.words;

import dev.kugiri.store.ModelCache;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.text.NormalizedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The operator's fixes to a word model, one a line. Immutable and shared.
 *
 * <pre>
 * # Keep this whole.
 * 東京スカイツリー
 * # Cut it here, and only here.
 * 関西 国際 空港
 * # Never a word.
 * !という
 * # A line of a Kuromoji user dictionary; its readings and part of speech are ignored.
 * 日本経済新聞,日本 経済 新聞,ニホン ケイザイ シンブン,カスタム名詞
 * </pre>
 *
 * <p>A fix applies wherever its text occurs, except inside a run of letters or digits. Of fixes
 * that overlap, the one that starts first wins, and then the longest.
 */
public final class Overrides {
  private static final int[] NO_PIECES = {};
  private static final Overrides NONE = new Overrides(List.of());
  private static final ModelCache<Overrides> CACHE =
      new ModelCache<>((file, name) -> new Overrides(OverridesParser.parse(file, name)));

  /**
   * One fix.
   *
   * @param pieces the normalised words that the text is cut into
   * @param banned whether the one piece is never to be a word
   */
  record Fix(List<String> pieces, boolean banned) {
    String text() {
      return String.join("", pieces);
    }
  }

  private final WordTrie trie;

  /** By fix, its pieces' lengths; none for a banned word. */
  private final int[][] pieceLengths;

  private final boolean hasBans;
  private final String fingerprint;

  private Overrides(List<Fix> fixes) {
    trie = WordTrie.of(fixes.stream().map(Fix::text).toList());
    pieceLengths = fixes.stream().map(Overrides::lengthsOf).toArray(int[][]::new);
    hasBans = fixes.stream().anyMatch(Fix::banned);
    StringBuilder meaning = new StringBuilder();
    for (Fix fix : fixes) {
      meaning.append(fix.banned() ? '-' : '+').append(String.join(" ", fix.pieces())).append('\n');
    }
    fingerprint = ModelFormat.fingerprint(meaning.toString().getBytes(StandardCharsets.UTF_8));
  }

  /** No fixes. */
  public static Overrides none() {
    return NONE;
  }

  /** The fixes in this UTF-8 file. An error names every bad line. */
  public static Overrides read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return load(in, file.toString());
    }
  }

  /** The fixes in this stream, which the caller closes. Equal files give the same instance. */
  public static Overrides load(InputStream in, String name) throws IOException {
    return CACHE.load(in, name);
  }

  /** The fixes in this text. */
  public static Overrides parse(String lines) throws IOException {
    return new Overrides(
        OverridesParser.parse(lines.getBytes(StandardCharsets.UTF_8), "overrides"));
  }

  /** The number of different fixes. */
  public int size() {
    return pieceLengths.length;
  }

  /** Whether there are no fixes. */
  public boolean isEmpty() {
    return pieceLengths.length == 0;
  }

  /** Identifies the fixes by what they do; comments, order and duplicates make no difference. */
  public String fingerprint() {
    return fingerprint;
  }

  /** The lengths of the words that the longest fix at this entry makes; empty if none applies. */
  int[] piecesAt(NormalizedText text, int start, int limit) {
    int[] pieces = NO_PIECES;
    int node = insideRun(text, start) ? WordTrie.NONE : WordTrie.ROOT;
    for (int end = start + 1; end <= limit && node != WordTrie.NONE; end++) {
      node = trie.step(node, text.codePoint(end - 1));
      int fix = node == WordTrie.NONE ? WordTrie.NONE : trie.value(node);
      if (fix != WordTrie.NONE && pieceLengths[fix].length > 0 && !insideRun(text, end)) {
        pieces = pieceLengths[fix];
      }
    }
    return pieces;
  }

  /** The banned words that start at this entry, as a set of lengths for {@link #isBanned}. */
  long bannedLengths(NormalizedText text, int start, int limit) {
    long lengths = 0;
    int node = hasBans ? WordTrie.ROOT : WordTrie.NONE;
    for (int end = start + 1; end <= limit && node != WordTrie.NONE; end++) {
      node = trie.step(node, text.codePoint(end - 1));
      int fix = node == WordTrie.NONE ? WordTrie.NONE : trie.value(node);
      if (fix != WordTrie.NONE && pieceLengths[fix].length == 0) {
        lengths |= 1L << (end - start - 1);
      }
    }
    return lengths;
  }

  /** A single character is never banned, so every text has a cut. */
  static boolean isBanned(long bannedLengths, int length) {
    return (bannedLengths >>> (length - 1) & 1) != 0;
  }

  /** Whether a fix keeps exactly these entries whole. */
  boolean keepsWhole(NormalizedText text, int start, int end) {
    int fix = trie.find(text, start, end);
    return fix != WordTrie.NONE && pieceLengths[fix].length == 1;
  }

  private static boolean insideRun(NormalizedText text, int gap) {
    return gap > 0
        && gap < text.length()
        && text.script(gap).isAlphanumeric()
        && text.script(gap) == text.script(gap - 1);
  }

  private static int[] lengthsOf(Fix fix) {
    return fix.banned()
        ? NO_PIECES
        : fix.pieces().stream()
            .mapToInt(piece -> piece.codePointCount(0, piece.length()))
            .toArray();
  }
}
