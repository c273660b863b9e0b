package dev.kugiri.train.suggest.mining;

import dev.kugiri.corpus.Document;
import dev.kugiri.nouns.NounFinder;
import dev.kugiri.nouns.Run;
import dev.kugiri.task.Workers;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import dev.kugiri.train.nouns.KanaNouns;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import java.util.Arrays;
import java.util.List;

/**
 * A whole corpus as one row of normalised UTF-16 units, with marks on each. A line end stands
 * before and after each value, so that a look at a neighbour needs no test of the bounds.
 */
public final class CutText {
  /** A word starts at this character, or the one before it ends here. */
  public static final int CUT = 1;

  // The marks of an end are on the character after a phrase's last.

  /** The character may be part of a phrase. */
  public static final int INSIDE = 1 << 1;

  public static final int MAY_START = 1 << 2;
  static final int MAY_END = 1 << 3;

  /** The text itself shows that something starts here, whatever the word model says. */
  public static final int FREE_START = 1 << 4;

  static final int FREE_END = 1 << 5;

  /** An earlier document has the same passage. */
  static final int REPEATED = 1 << 6;

  /** Longer than any phrase, and than what two writers put the same way by chance. */
  private static final int PASSAGE = 30;

  /** A kanji that has okurigana less often than this has it by accident. */
  private static final double MIN_INFLECTED = 0.01;

  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
  private static final Script[] SCRIPTS = Script.values();
  private static final char BETWEEN_VALUES = '\n';

  final char[] chars;

  /** Each character as the document has it, where that is one character too: Ｎ for n. */
  final char[] written;

  /** The number of each character's document. */
  final int[] documents;

  private final byte[] scripts;
  private final byte[] marks;

  private CutText(int length) {
    chars = new char[length];
    written = new char[length];
    documents = new int[length];
    scripts = new byte[length];
    marks = new byte[length];
    Arrays.fill(chars, BETWEEN_VALUES);
    Arrays.fill(written, BETWEEN_VALUES);
    Arrays.fill(scripts, (byte) Script.SENTENCE_END.ordinal());
  }

  /** Normalises and cuts the documents, and marks where phrases may be. */
  public static CutText of(List<Document> documents, WordModel words, Workers workers) {
    NounFinder finder = KanaNouns.learn(documents, words);
    List<List<CutText>> pieces =
        workers.mapInBatches(
            documents.size(),
            () -> {
              Segmenter segmenter = new Segmenter(words);
              return d ->
                  documents.get(d).values().stream().map(v -> cut(v, segmenter, finder)).toList();
            });
    CutText all =
        new CutText(
            2 + pieces.stream().flatMap(List::stream).mapToInt(piece -> piece.length()).sum());
    int at = 1;
    for (int document = 0; document < pieces.size(); document++) {
      for (CutText piece : pieces.get(document)) {
        System.arraycopy(piece.chars, 0, all.chars, at, piece.length());
        System.arraycopy(piece.written, 0, all.written, at, piece.length());
        System.arraycopy(piece.scripts, 0, all.scripts, at, piece.length());
        System.arraycopy(piece.marks, 0, all.marks, at, piece.length());
        Arrays.fill(all.documents, at, at + piece.length(), document);
        at += piece.length();
      }
    }
    all.markRepeats();

    return all;
  }

  /** Footers, lists of links and quoted headlines are evidence once, however often they recur. */
  private void markRepeats() {
    // An open-addressed set of the passages' rolling hashes: one half chooses the slot, which holds
    // the other.
    int[] seen = new int[length() + length() / 2];
    long leaving = 1;
    for (int i = 0; i < PASSAGE; i++) {
      leaving *= MULTIPLIER;
    }
    long hash = 0;
    int marked = 0;
    for (int end = 1; end <= length(); end++) {
      int start = end - PASSAGE;
      hash = (hash + chars[end - 1] - (start > 0 ? chars[start - 1] * leaving : 0)) * MULTIPLIER;
      if (start < 0 || !has(start, CUT)) {
        continue;
      }
      int check = (int) hash | 1;
      int slot = (int) (((hash >>> Integer.SIZE) * seen.length) >>> Integer.SIZE);
      while (seen[slot] != 0 && seen[slot] != check) {
        slot = (slot + 1) % seen.length;
      }
      if (seen[slot] == check) {
        mark(Math.max(start, marked), end, REPEATED);
        marked = end;
      }
      seen[slot] = check;
    }
  }

  private static CutText cut(String value, Segmenter segmenter, NounFinder finder) {
    NormalizedText text = NormalizedText.of(value);
    int[] places = new int[text.length() + 1];
    for (int i = 0; i < text.length(); i++) {
      places[i + 1] = places[i] + Character.charCount(text.codePoint(i));
    }
    CutText piece = new CutText(places[text.length()] + 1);
    for (int i = 0; i < text.length(); i++) {
      int at = places[i];
      Character.toChars(text.codePoint(i), piece.chars, at);
      Character.toChars(text.codePoint(i), piece.written, at);
      Arrays.fill(piece.scripts, at, places[i + 1], (byte) text.script(i).ordinal());
      boolean alone =
          (i == 0 || text.start(i - 1) < text.start(i))
              && (i + 1 == text.length() || text.start(i + 1) > text.start(i));
      // Half-width kana stay normalised, since those with a voicing mark are two characters.
      if (alone
          && text.end(i) - text.start(i) == 1
          && places[i + 1] == at + 1
          && text.script(i) != Script.KATAKANA
          && !text.script(i).isSeparator()) {
        piece.written[at] = value.charAt(text.start(i));
      }
    }
    int count = segmenter.segment(text, 0, text.length());
    for (int word = 0; word < count; word++) {
      piece.mark(places[segmenter.start(word)], CUT);
      piece.mark(places[segmenter.end(word)], CUT);
    }
    finder.runs(value, text).forEach(run -> piece.markRun(run, places));
    return piece;
  }

  /** Marks a run, given the place here of each entry of its text. */
  private void markRun(Run run, int[] places) {
    int start = places[run.from()];
    mark(start, places[run.to()], INSIDE);
    mark(start, CUT | MAY_START | (run.startsFree() ? FREE_START : 0));
    mark(places[run.to()], CUT | MAY_END | (run.endsFree() ? FREE_END : 0));
    for (int at = run.from() + 1; at < run.to(); at++) {
      switch (run.gap(at)) {
        case CLOSED -> marks[places[at]] &= (byte) ~CUT;
        case UNSEEN -> mark(places[at], MAY_START | MAY_END);
        case SEEN -> mark(places[at], CUT | edges(run, at));
      }
    }
    // One の may be inside a name, as in 関ヶ原の戦い.
    if (start > 1 && has(start - 2, INSIDE) && isParticle(start - 1)) {
      mark(start - 1, INSIDE);
    }
  }

  /** エネルギー ends where 庁 starts. But 庁長官 does not start there: kanji are often affixes. */
  private static int edges(Run run, int at) {
    boolean ends = run.script(at - 1).isForeign() && run.script(at) != Script.DIGIT;
    return (run.isLink(at - 1) ? 0 : MAY_END | (ends || run.isLink(at) ? FREE_END : 0))
        | (run.isLink(at) ? 0 : MAY_START | (run.script(at).isForeign() ? FREE_START : 0));
  }

  /** Whether this is the particle の between two stems. */
  public boolean isParticle(int at) {
    return chars[at] == 'の'
        && script(at - 1) != Script.HIRAGANA
        && script(at + 1) != Script.HIRAGANA;
  }

  /** The kanji that the corpus uses as verbs or adjectives, in order. */
  public String inflectingKanji() {
    int[] all = new int[Character.MAX_VALUE + 1];
    int[] inflected = new int[all.length];
    for (int at = 1; at < length() - 1; at++) {
      all[chars[at]]++;
      if (script(at) == Script.KANJI
          && script(at - 1) != Script.KANJI
          && script(at + 1) == Script.HIRAGANA
          && !has(at + 1, FREE_END)) {
        inflected[chars[at]]++;
      }
    }
    StringBuilder kanji = new StringBuilder();
    for (int c = 0; c < all.length; c++) {
      if (inflected[c] > MIN_INFLECTED * all[c] && !Character.isSurrogate((char) c)) {
        kanji.append((char) c);
      }
    }
    return kanji.toString();
  }

  public int length() {
    return chars.length;
  }

  /** The normalised character. */
  public char charAt(int at) {
    return chars[at];
  }

  /** The number of the character's document. */
  public int document(int at) {
    return documents[at];
  }

  Script script(int at) {
    return SCRIPTS[scripts[at]];
  }

  /** Whether the character has any of these marks. */
  public boolean has(int at, int mark) {
    return (marks[at] & mark) != 0;
  }

  private void mark(int at, int mark) {
    marks[at] |= (byte) mark;
  }

  private void mark(int from, int to, int mark) {
    for (int at = from; at < to; at++) {
      mark(at, mark);
    }
  }

  /** Whether the character is one of these. */
  public boolean isAny(int at, String characters) {
    return characters.indexOf(chars[at]) >= 0;
  }

  public String normalized(int from, int to) {
    return new String(chars, from, to - from);
  }

  public String asWritten(int from, int to) {
    return new String(written, from, to - from);
  }
}
