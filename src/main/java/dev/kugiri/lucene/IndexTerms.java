package dev.kugiri.lucene;

import dev.kugiri.text.Script;
import java.util.BitSet;

/**
 * Lists what {@code mode=index} emits: every term that a query may ask for, wherever it occurs, and
 * again the words of the best path, so that BM25 puts whole words first.
 */
final class IndexTerms {
  /** No term reaches further than this many units from its start. */
  static final int REACH = LongTerms.MAX_UNITS + 1;

  /**
   * Whole words are repeated near the start of a value: in a title, a short text, or where a long
   * one says what it is about. There one repeat would not outweigh the texts' differences in
   * length. Repeats throughout a long text would saturate BM25's term frequency, and rank it worse.
   */
  private static final int OPENING_UNITS = 50;

  private static final int OPENING_REPEATS = 3;

  /** After the opening and up to here, whole words are repeated once. */
  private static final int REPEATING_UNITS = 150;

  private final LongTerms longTerms;

  /** The units of this text so far, up to {@link #REPEATING_UNITS}. */
  private int listed;

  /** The kana that this text has given as a term of their own. */
  private final BitSet seenKana = new BitSet();

  IndexTerms(LongTerms longTerms) {
    this.longTerms = longTerms;
  }

  /** Starts on a new text. */
  void reset() {
    seenKana.clear();
    listed = 0;
  }

  /** Adds the terms that start at these units. */
  void list(Units units, int from, int to, TermList terms) {
    for (int unit = from; unit < to; unit++) {
      if (units.isJapanese(unit)) {
        listJapanese(units, unit, terms);
      } else {
        listCodes(units, unit, terms);
      }
      if (listed < REPEATING_UNITS) {
        int end = endOfWholeWord(units, unit);
        for (int left = listed < OPENING_UNITS ? OPENING_REPEATS : 1;
            left > 0 && end > unit;
            left--) {
          terms.add(unit, end);
        }
        listed++;
      }
    }
  }

  /**
   * Where the term ends that is a whole content word from this unit; the unit itself if none is.
   */
  private int endOfWholeWord(Units units, int unit) {
    if (!units.isJapanese(unit)) {
      return units.script(unit) == Script.LETTER ? unit + 1 : unit;
    }
    if (units.role(unit) != Units.STARTS_CONTENT_WORD) {
      return unit;
    }
    int wordEnd = units.wordEnd(unit);
    int end = Stems.end(units, unit, wordEnd);
    boolean inflected = end < wordEnd && units.script(end) == Script.HIRAGANA;
    boolean isTerm = end - unit < LongTerms.MIN_UNITS || longTerms.contains(units, unit, end);
    return isTerm && !inflected ? end : unit;
  }

  private static void listCodes(Units units, int unit, TermList terms) {
    int end = unit;
    do {
      terms.add(unit, ++end);
    } while (end - unit < Codes.MAX_UNITS && Codes.continuesInIndex(units, end));
  }

  private void listJapanese(Units units, int unit, TermList terms) {
    int character = units.codePoint(unit);
    boolean kanji = units.script(unit) == Script.KANJI;
    boolean hasBigram = units.continuesJapanese(unit + 1, Units.SPACE);
    if (kanji || needsKana(units, unit, character)) {
      terms.add(unit, unit + 1);
    }
    if (hasBigram) {
      terms.add(unit, unit + 2);
      if (units.continuesJapanese(unit + 2, Units.SPACE) && longTerms.mayStart(units, unit)) {
        listLongTerms(units, unit, character, terms);
      }
    }
    // A span that starts at an iteration mark does not know what the mark repeats.
    if (units.mark(unit) != 0) {
      terms.addWithMark(unit, unit + 1, units.mark(unit));
      if (hasBigram) {
        terms.addWithMark(unit, unit + 2, units.mark(unit));
      }
    }
    if (kanji && KanjiNumerals.value(character) >= 0) {
      listNumber(units, unit, terms);
    }
  }

  /**
   * A query asks for a lone kana only where it has no neighbour to make a bigram with. That is at
   * the edge of a run, or it is the whole query, which one occurrence in the text answers.
   */
  private boolean needsKana(Units units, int unit, int kana) {
    if (!seenKana.get(kana)) {
      seenKana.set(kana);
      return true;
    }
    return !units.continuesJapanese(unit, Units.ADJACENT)
        || !units.continuesJapanese(unit + 1, Units.ADJACENT);
  }

  private void listLongTerms(Units units, int unit, int character, TermList terms) {
    int node = longTerms.next(LongTerms.ROOT, character);
    for (int end = unit + 1;
        node != LongTerms.NONE && units.continuesJapanese(end, Units.SPACE);
        end++) {
      node = longTerms.next(node, units.codePoint(end));
      if (node != LongTerms.NONE && longTerms.isTerm(node)) {
        terms.add(unit, end + 1);
      }
    }
  }

  /** 二十三条 is 23条 too. The number alone is not, or 1 would find every 一. */
  private static void listNumber(Units units, int unit, TermList terms) {
    if (units.link(unit) == Units.ADJACENT && isNumeral(units, unit - 1)) {
      return;
    }
    int end = unit + 1;
    while (end - unit < KanjiNumerals.MAX_UNITS
        && units.link(end) == Units.ADJACENT
        && isNumeral(units, end)) {
      end++;
    }
    if (units.link(end) == Units.ADJACENT
        && units.script(end) == Script.KANJI
        && !isNumeral(units, end)) {
      int number = KanjiNumerals.read(units, unit, end);
      if (number >= 0) {
        terms.addWithNumber(unit, end + 1, number);
      }
    }
  }

  private static boolean isNumeral(Units units, int unit) {
    return KanjiNumerals.value(units.codePoint(unit)) >= 0;
  }
}
