package dev.kugiri.topics;

import java.util.Arrays;

/**
 * A document as the topic model sees it, in training and in inference alike: its known words,
 * sorted, each repeated as often as it counts.
 *
 * <p>A word that has occurred once is likely to occur again, whatever the topic, so its repeats are
 * capped. That also bounds the bag by the vocabulary, however long the text. The words that open a
 * title or a text say what it is about, so they count more.
 *
 * @lucene.internal
 */
public final class WordBag {
  /** The words of an opening in the models of formats 1 and 2, which do not store that. */
  static final int FIRST_OPENING = 20;

  private static final int MAX_REPEATS = 3;

  private static final int OPENING_REPEATS = 3;

  private final int opening;
  private int[] terms = new int[256];
  private int size;
  private int wordsInValue;

  /** An empty bag, in which so many words open a value. */
  public WordBag(int opening) {
    this.opening = opening;
  }

  /** Empties the bag. */
  public void clear() {
    size = 0;
    startValue();
  }

  /** Says that the next word is the first of a field's value. */
  public void startValue() {
    wordsInValue = 0;
  }

  /** Adds the next known word. */
  public void add(int term) {
    put(term, wordsInValue < opening ? OPENING_REPEATS : 1);
    wordsInValue = Math.min(opening, wordsInValue + 1);
  }

  /** Adds the term of a kanji. Only those of a value's opening count. */
  public void addKanji(int term) {
    put(term, wordsInValue < opening ? OPENING_REPEATS : 0);
  }

  private void put(int term, int repeats) {
    if (size + OPENING_REPEATS > terms.length) {
      compact();
      if (size > terms.length / 2) {
        terms = Arrays.copyOf(terms, 2 * terms.length);
      }
    }

    for (int i = 0; i < repeats; i++) {
      terms[size++] = term;
    }
  }

  /** Sorts the terms, drops the repeats that do not count, and returns how many are left. */
  public int compact() {
    Arrays.sort(terms, 0, size);
    int kept = Math.min(size, MAX_REPEATS);
    for (int i = kept; i < size; i++) {
      if (terms[i] != terms[kept - MAX_REPEATS]) {
        terms[kept++] = terms[i];
      }
    }
    size = kept;
    return size;
  }

  /** The term at this place, after {@link #compact()}. */
  public int term(int index) {
    return terms[index];
  }
}
