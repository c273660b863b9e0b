package dev.kugiri.lucene.query;

/**
 * What each way of finding a keyword counts for, against the whole word as it was typed.
 *
 * @param inside for a term that is not marked as a whole word
 * @param insidePhrase for a phrase of grams, which the whole word matches too
 * @param variant for another spelling
 * @param wholePhrases whether a keyword of several words is also sought as those whole words
 */
record Weights(float inside, float insidePhrase, float variant, boolean wholePhrases) {
  /** One who types a keyword means that very word, so the rest come after all of its hits. */
  static final Weights KEYWORDS = new Weights(0.1f, 0.2f, 0.02f, true);

  /** In a sentence it matters more how many words a hit has than how it writes them. */
  static final Weights SENTENCE = new Weights(0.6f, 0.45f, 0.5f, false);
}
