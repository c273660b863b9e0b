package dev.kugiri.topics;

import dev.kugiri.text.Script;
import java.util.stream.IntStream;

/**
 * The kanji of words: 法金剛院 is too rare to learn from, but says by its 院 that it is a temple.
 * Training clusters documents by them. A model of format 2 may also have a term for each.
 *
 * @lucene.internal
 */
public final class KanjiTerms {
  /** It keeps the kanji 寺 apart from the word 寺. No cut gives a word that begins so. */
  private static final char MARK = '\u0001';

  private KanjiTerms() {}

  /** The kanji of a word, in order. A number such as 3丁目 has none. */
  public static IntStream in(String word) {
    boolean number = !word.isEmpty() && Script.of(word.codePointAt(0)) == Script.DIGIT;
    return word.codePoints().filter(c -> !number && Script.of(c) == Script.KANJI);
  }

  /** How a kanji's term is spelled in a model. */
  static String spelling(int kanji) {
    return MARK + Character.toString(kanji);
  }

  /** Whether a term with this spelling is a kanji's. */
  static boolean isKanji(char[] term) {
    return term.length > 0 && term[0] == MARK;
  }
}
