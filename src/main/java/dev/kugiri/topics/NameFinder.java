package dev.kugiri.topics;

import dev.kugiri.text.Script;
import dev.kugiri.words.WordCursor;
import dev.kugiri.words.WordTrie;
import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;

/**
 * Finds where a document has some names, in training and in inference alike. A name begins and ends
 * where words do, however they are cut in between, so 京都 is not in 東京都. It may also leave a word's
 * last kanji, as サウナ does of サウナ室. An instance belongs to one thread.
 *
 * @lucene.internal
 */
public final class NameFinder {
  // In the characters of a value's words: the longest heading, the lead, and all that is read.
  private static final int HEADING = 50;
  private static final int LEAD = 130;
  private static final int OPENING = 1000;

  private static final int REPEATS = 3;

  private final WordTrie names;
  private final Mention[] mentions;
  private final int[] uses;

  /** The names that the document has, and those that the value has, with repeats. */
  private int[] found = new int[0];

  private int foundCount;
  private int[] inValue = new int[0];
  private int inValueCount;

  /** The trie's nodes for the names that may have begun at an earlier word. */
  private int[] open = new int[0];

  private int openCount;
  private int position;

  /** For so many names, each as {@link #key} gives it, and numbered by the trie. */
  public NameFinder(WordTrie names, int count) {
    this.names = names;
    this.mentions = new Mention[count];
    this.uses = new int[count];
    Arrays.fill(mentions, Mention.NONE);
  }

  /** A name as it is sought: its normalised words with nothing between them. */
  public static String key(String name, WordCursor cursor) {
    StringBuilder key = new StringBuilder();
    cursor.reset(name);
    while (cursor.next()) {
      key.append(cursor.chars, 0, cursor.copy());
    }
    return key.toString();
  }

  /** Starts a document. */
  public void reset() {
    endValue();
    while (foundCount > 0) {
      mentions[found[--foundCount]] = Mention.NONE;
      uses[found[foundCount]] = 0;
    }
  }

  /** Ends a value, before the next one and before the results are read. */
  public void endValue() {
    for (int i = 0; i < inValueCount && position <= HEADING; i++) {
      mentions[inValue[i]] = Mention.HEADING;
    }
    inValueCount = 0;
    openCount = 0;
    position = 0;
  }

  /** Whether the value's next word would still be read. */
  public boolean isReading() {
    return position < OPENING;
  }

  /** Reads the value's next word, normalised. */
  public void add(char[] word, int length) {
    if (!isReading() || mentions.length == 0) {
      return;
    }
    open = ArrayUtil.grow(open, openCount + 1);
    open[openCount++] = WordTrie.ROOT;
    int kept = 0;
    for (int i = 0; i < openCount; i++) {
      int node = follow(open[i], word, length);
      if (node != WordTrie.NONE) {
        note(names.value(node));
        open[kept++] = node;
      }
    }
    openCount = kept;
    position += length;
  }

  /** The most prominent place of a name in the values so far. */
  public Mention mention(int name) {
    return mentions[name];
  }

  /** The names that the document has. */
  public int[] found() {
    return Arrays.copyOf(found, foundCount);
  }

  private int follow(int from, char[] word, int length) {
    int node = from;
    for (int at = 0; at < length && node != WordTrie.NONE; ) {
      int c = Character.codePointAt(word, at, length);
      if (at > 1 && at == length - 1 && Script.of(c) == Script.KANJI) {
        note(names.value(node));
      }
      node = names.step(node, c);
      at += Character.charCount(c);
    }
    return node;
  }

  private void note(int name) {
    if (name == WordTrie.NONE) {
      return;
    }
    if (mentions[name] == Mention.NONE) {
      found = ArrayUtil.grow(found, foundCount + 1);
      found[foundCount++] = name;
    }
    Mention further = ++uses[name] < REPEATS ? Mention.BODY : Mention.REPEATED;
    Mention here = position < LEAD ? Mention.LEAD : further;
    if (here.compareTo(mentions[name]) < 0) {
      mentions[name] = here;
    }
    inValue = ArrayUtil.grow(inValue, inValueCount + 1);
    inValue[inValueCount++] = name;
  }
}
