package dev.kugiri.lucene.terms;

/**
 * A version of the search field's terms. All versions have the same positions.
 *
 * @lucene.internal
 */
public enum TermsVersion {
  /** Kanji, bigrams, the model's longer words, and runs of letters and digits. */
  V1,
  /** The same with {@link TermMarks}, and terms for variants that a query could not spell out. */
  V2,

  /** {@link Grams}, which no model changes, and the keys of the model's words on top of them. */
  V3;

  /** The version that a schema calls by this number. */
  public static TermsVersion of(int number) {
    if (number < 1 || number > values().length) {
      throw new IllegalArgumentException(
          "The version of the terms must be from 1 to " + values().length + ", not " + number);
    }
    return values()[number - 1];
  }
}
