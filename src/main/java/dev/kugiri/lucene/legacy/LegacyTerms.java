package dev.kugiri.lucene.legacy;

import static dev.kugiri.lucene.terms.PositionedText.ADJACENT;
import static dev.kugiri.lucene.terms.PositionedText.SPACE;

import dev.kugiri.lucene.terms.AlphanumericTerms;
import dev.kugiri.lucene.terms.Okurigana;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.TermList;
import dev.kugiri.lucene.terms.TermLister;
import dev.kugiri.lucene.terms.TermMarks;
import dev.kugiri.lucene.terms.TermsVersion;
import dev.kugiri.text.Script;
import dev.kugiri.words.WordModel;
import java.util.BitSet;

/**
 * Lists versions 1 and 2 of the terms.
 *
 * @lucene.internal
 */
public final class LegacyTerms implements TermLister {
  /**
   * Whole words are repeated near the start of a value: in a title, a short text, or where a long
   * one says what it is about. That adds 0.007 to the nDCG@10 of headlines, and 0.004 to jsquad's.
   * Repeats throughout a long text would saturate BM25's term frequency, and rank it worse.
   */
  private static final int OPENING_UNITS = 50;

  /** After the opening and up to here, whole words are repeated once. */
  private static final int REPEATING_UNITS = 150;

  /** In version 1, the opening's repeats are all that puts whole words first. */
  private static final int UNMARKED_OPENING_REPEATS = 3;

  private static final int OPENING_REPEATS = 2;

  private final PositionedText units;
  private final TermList terms;
  private final LongTerms longTerms;
  private final boolean marking;

  /** The units of this text so far, up to {@link #REPEATING_UNITS}. */
  private int listed;

  /** The kana that this text has given as a term of their own. */
  private final BitSet seenKana = new BitSet();

  /** Where the marked term from the present unit ends; that unit, if there is none. */
  private int headEnd;

  /** A lister of these units' terms under this model. */
  public LegacyTerms(PositionedText units, TermList terms, WordModel model, TermsVersion version) {
    this.units = units;
    this.terms = terms;
    longTerms = LongTerms.of(model);
    marking = version != TermsVersion.V1;
  }

  @Override
  public void reset() {
    seenKana.clear();
    listed = 0;
  }

  @Override
  public void list(int from, int to) {
    for (int unit = from; unit < to; unit++) {
      headEnd = marking ? Heads.end(units, unit) : unit;
      if (units.isJapanese(unit)) {
        listJapanese(unit);
      } else {
        AlphanumericTerms.list(units, unit, marking, terms);
      }
      if (listed < REPEATING_UNITS) {
        int opening = marking ? OPENING_REPEATS : UNMARKED_OPENING_REPEATS;
        repeatWholeWord(unit, listed < OPENING_UNITS ? opening : 1);
        listed++;
      }
    }
  }

  private void repeatWholeWord(int unit, int times) {
    int end = endOfWholeWord(unit);
    char mark = end == headEnd ? TermMarks.WORD : TermMarks.NONE;
    if (marking && AlphanumericTerms.isLetterOfName(units, unit)) {
      mark = TermMarks.FRAGMENT;
    }
    for (int left = times; left > 0 && end > unit; left--) {
      terms.add(unit, end, mark);
    }
  }

  /**
   * Where the term ends that is a whole content word from this unit; the unit itself if none is.
   */
  private int endOfWholeWord(int unit) {
    if (!units.isJapanese(unit)) {
      return units.script(unit) == Script.LETTER ? unit + 1 : unit;
    }
    if (units.role(unit) != PositionedText.STARTS_CONTENT_WORD) {
      return unit;
    }
    int wordEnd = units.wordEnd(unit);
    int end = Stems.end(units, unit, wordEnd);
    boolean inflected = end < wordEnd && units.script(end) == Script.HIRAGANA;
    boolean isTerm = end - unit < LongTerms.MIN_UNITS || longTerms.contains(units, unit, end);
    return isTerm && !inflected ? end : unit;
  }

  private void listJapanese(int unit) {
    int character = units.codePoint(unit);
    boolean kanji = units.script(unit) == Script.KANJI;
    boolean hasBigram = units.continuesJapanese(unit + 1, SPACE);
    if (kanji) {
      addPlain(unit, unit + 1);
    } else {
      listKana(unit, character);
    }
    if (hasBigram) {
      addPlain(unit, unit + 2);
      if (units.continuesJapanese(unit + 2, SPACE) && longTerms.mayStart(units, unit)) {
        listLongTerms(unit, character);
      }
    }
    if (headEnd > unit) {
      terms.add(unit, headEnd, Heads.mark(units, unit, headEnd));
    }
    // A span that starts at an iteration mark does not know what the mark repeats.
    if (units.mark(unit) != 0) {
      String mark = Character.toString(units.mark(unit));
      terms.add(unit, unit + 1, mark);
      if (hasBigram) {
        terms.add(unit, unit + 2, mark + units.spell(unit + 1, unit + 2));
      }
    }
    if (kanji) {
      listOtherSpellings(unit);
    }
  }

  private void addPlain(int from, int to) {
    if (to != headEnd || !Heads.replacesPlainTerm(units, from, to)) {
      terms.add(from, to, TermMarks.NONE);
    }
  }

  /**
   * A query asks for a lone kana only where it has no neighbour to make a bigram with. That is at
   * the edge of a run, or it is the whole query, which one occurrence in the text answers.
   */
  private void listKana(int unit, int kana) {
    boolean atEdge =
        !units.continuesJapanese(unit, ADJACENT) || !units.continuesJapanese(unit + 1, ADJACENT);
    if (atEdge || !seenKana.get(kana)) {
      seenKana.set(kana);
      terms.add(unit, unit + 1, marking && !atEdge ? TermMarks.FRAGMENT : TermMarks.NONE);
    }
  }

  private void listLongTerms(int unit, int character) {
    int node = longTerms.next(LongTerms.ROOT, character);
    for (int end = unit + 1; node != LongTerms.NONE && units.continuesJapanese(end, SPACE); end++) {
      node = longTerms.next(node, units.codePoint(end));
      if (node != LongTerms.NONE && longTerms.isTerm(node)) {
        addPlain(unit, end + 1);
      }
    }
  }

  /** 二十三条 is 23条 too, and in version 2 売り上げ is 売上. */
  private void listOtherSpellings(int unit) {
    String number = KanjiNumerals.term(units, unit);
    if (number != null && !(marking && KanjiNumerals.isApproximate(units, unit))) {
      terms.add(
          unit, KanjiNumerals.end(units, unit) + 1, marking ? number + TermMarks.VARIANT : number);
    }
    int next = marking ? Okurigana.nextKanji(units, unit) : unit;
    if (next > unit && Okurigana.isCompound(units, unit, next)) {
      String both = units.spell(unit, unit + 1) + units.spell(next, next + 1);
      // The term covers the last okurigana too, for the highlighter.
      terms.add(unit, Okurigana.end(units, next + 1), both + TermMarks.VARIANT);
    }
  }
}
