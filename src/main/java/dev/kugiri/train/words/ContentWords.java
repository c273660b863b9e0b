package dev.kugiri.train.words;

import dev.kugiri.text.Script;

/**
 * Tells content words from particles and endings, with no list of either. Only a word in hiragana
 * alone can be a function word, and its use shows whether it is: particles and endings are frequent
 * or hang on a stem, while a noun stands free and can be an object.
 */
final class ContentWords {
  /** No content word in hiragana is more than this share of all tokens. */
  private static final double FREQUENT = 3e-4;

  /** But so few tokens are not frequent, however small the corpus. */
  private static final int FEW = 20;

  private static final double MAX_ATTACHED = 0.4;

  /** About one noun token in ten is an object. */
  private static final double MIN_OBJECTS = 0.03;

  /** With fewer tokens than this, a noun may well not have been an object yet. */
  private static final int ENOUGH_FOR_OBJECTS = 12;

  private ContentWords() {}

  static boolean isContent(String word, WordCounts.Use use, long allTokens) {
    if (!word.codePoints().allMatch(c -> Script.of(c) == Script.HIRAGANA || c == 'ー')) {
      return true;
    }
    boolean frequent = use.tokens > Math.max(FEW, FREQUENT * allTokens);
    boolean free = use.attached <= MAX_ATTACHED * use.tokens;
    boolean object = use.objects >= MIN_OBJECTS * use.tokens;
    boolean longAndRare = word.length() > 2 && use.tokens < ENOUGH_FOR_OBJECTS;
    return word.length() > 1 && !frequent && free && (object || longAndRare);
  }
}
