package dev.kugiri.lucene.terms;

import static dev.kugiri.lucene.terms.PositionedText.ADJACENT;
import static dev.kugiri.lucene.terms.PositionedText.SPACE;

import dev.kugiri.text.Script;
import java.util.BitSet;

/**
 * The terms of version 3 that hold the promise: every bigram, and every run of letters or digits.
 * One or two kanji may have the mark of a whole word, and a query asks for them with and without
 * it. So what they find depends on no model. A change to them needs a new {@link TermsVersion}.
 *
 * @lucene.internal
 */
public final class Grams {
  private final PositionedText units;
  private final TermList terms;

  /** The characters that this text has given as a term of their own. */
  private final BitSet seen = new BitSet();

  /** A lister of these units' grams. */
  public Grams(PositionedText units, TermList terms) {
    this.units = units;
    this.terms = terms;
  }

  /** Starts on a new text. */
  public void reset() {
    seen.clear();
  }

  /**
   * Adds the grams that start at this unit.
   *
   * @param marked how many kanji from here, 1 or 2, are listed by the caller with {@link
   *     TermMarks#WORD}; that term stands in for their gram. Any other number for none.
   */
  public void list(int unit, int marked) {
    if (!units.isJapanese(unit)) {
      AlphanumericTerms.list(units, unit, true, terms);
      return;
    }
    if (marked == 1) {
      seen.set(units.codePoint(unit));
    } else {
      listCharacter(unit);
    }
    boolean hasBigram = units.continuesJapanese(unit + 1, SPACE);
    if (hasBigram && marked != 2) {
      terms.add(unit, unit + 2, spansTwoWords(unit) ? TermMarks.FRAGMENT : TermMarks.NONE);
    }
    // A span that starts at an iteration mark does not know what the mark repeats.
    if (units.mark(unit) != 0) {
      String mark = Character.toString(units.mark(unit));
      terms.add(unit, unit + 1, mark);
      if (hasBigram) {
        terms.add(unit, unit + 2, mark + units.spell(unit + 1, unit + 2));
      }
    }
  }

  /**
   * A query asks for a lone character only where it has no neighbour to make a bigram with. That is
   * at the edge of a run, or it is one kanji by itself, which one occurrence in the text answers.
   */
  private void listCharacter(int unit) {
    int character = units.codePoint(unit);
    boolean atEdge =
        !units.continuesJapanese(unit, ADJACENT) || !units.continuesJapanese(unit + 1, ADJACENT);
    if (atEdge || (units.script(unit) == Script.KANJI && !seen.get(character))) {
      seen.set(character);
      terms.add(unit, unit + 1, TermMarks.NONE);
    }
  }

  /** A dot or a space between katakana ends a word, so パ・リーグ has no plain パリ. */
  private boolean spansTwoWords(int unit) {
    return units.link(unit + 1) != ADJACENT
        && units.script(unit) == Script.KATAKANA
        && units.script(unit + 1) == Script.KATAKANA;
  }
}
