package dev.kugiri.lucene.legacy;

import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.TermMarks;
import dev.kugiri.text.Script;

/**
 * The terms that version 2 marks as whole words, which a query for that version must ask for.
 *
 * @lucene.internal
 */
public final class Heads {
  /** A model often takes a kanji and its particle for one word, as 際に. That kanji is no stem. */
  private static final String PARTICLES = "がでとにのはへもやを";

  private Heads() {}

  /**
   * Where the marked term of the word at this unit ends, or the unit itself if there is none.
   * Frequent function words and single kana have none: they would add 3% to the field, and rank
   * nothing better.
   */
  public static int end(PositionedText text, int unit) {
    if (!text.startsWord(unit) || !text.isJapanese(unit)) {
      return unit;
    }
    int end = Stems.endBeforeTail(text, unit, text.wordEnd(unit));
    boolean grammar =
        text.role(unit) == PositionedText.STARTS_FUNCTION_WORD
            || (end == unit + 1 && text.script(unit) != Script.KANJI);
    return grammar || end - unit > LongTerms.MAX_UNITS ? unit : end;
  }

  /** The mark of the term from this unit to {@link #end}. */
  public static char mark(PositionedText text, int unit, int end) {
    if (end > unit + 1) {
      return TermMarks.WORD;
    }
    int tail = text.wordEnd(unit) - end;
    return tail == 0 || (tail == 1 && PARTICLES.indexOf(text.codePoint(end)) >= 0)
        ? TermMarks.WORD
        : TermMarks.STEM;
  }

  /**
   * Whether a mark on this Japanese term takes the plain term's place. Kana and bigrams with kana
   * are always there plain, which keeps the phrases of endings and loanwords cheap.
   */
  public static boolean replacesPlainTerm(PositionedText text, int from, int to) {
    return to - from >= LongTerms.MIN_UNITS
        || (text.script(from) == Script.KANJI && text.script(to - 1) == Script.KANJI);
  }
}
