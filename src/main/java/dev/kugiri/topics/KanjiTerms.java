package dev.kugiri.topics;

import dev.kugiri.text.Script;
import java.util.stream.IntStream;

/**
 * A model of short texts has a term for each common kanji, beside those for words. Most words of
 * such texts are too rare to learn from, but 法金剛院 still says by its 院 that it is a temple.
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
  public static String spelling(int kanji) {
    return MARK + Character.toString(kanji);
  }

  /** A term as a text has it, whether it is a word or a kanji. */
  public static String plain(String term) {
    return term.charAt(0) == MARK ? term.substring(1) : term;
  }

  /** Whether a term with this spelling is a kanji's. */
  static boolean isKanji(char[] term) {
    return term.length > 0 && term[0] == MARK;
  }
}
