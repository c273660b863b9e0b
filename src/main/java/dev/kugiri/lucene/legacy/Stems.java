package dev.kugiri.lucene.legacy;

import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.Script;

/** Finds the part of a word that all its forms share. */
final class Stems {
  /** Shorter katakana words need their last long vowel: コピー is not コピ, nor ビー ビ. */
  private static final int MIN_UNITS_TO_DROP_LONG_VOWEL = 4;

  private Stems() {}

  /** Where the word of these units ends without its hiragana tail or final long vowel. */
  static int end(PositionedText units, int from, int to) {
    int end = endBeforeTail(units, from, to);
    return hasOptionalLongVowel(units, from, end) ? end - 1 : end;
  }

  /** Where it ends without its hiragana tail. A word in hiragana alone has no tail. */
  static int endBeforeTail(PositionedText units, int from, int to) {
    int end = to;
    while (end > from && units.script(end - 1) == Script.HIRAGANA) {
      end--;
    }
    return end == from ? to : end;
  }

  private static boolean hasOptionalLongVowel(PositionedText units, int from, int to) {
    if (to - from < MIN_UNITS_TO_DROP_LONG_VOWEL || units.codePoint(to - 1) != 'ー') {
      return false;
    }
    for (int unit = to - MIN_UNITS_TO_DROP_LONG_VOWEL; unit < to; unit++) {
      if (units.script(unit) != Script.KATAKANA) {
        return false;
      }
    }
    return true;
  }
}
