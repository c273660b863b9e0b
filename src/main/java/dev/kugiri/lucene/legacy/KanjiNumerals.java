package dev.kugiri.lucene.legacy;

import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.Script;
import org.jspecify.annotations.Nullable;

/** Reads numbers written in kanji, by place (二千二十) or digit by digit (二〇二〇). */
final class KanjiNumerals {
  /** The most characters in a number that is read. */
  private static final int MAX_UNITS = 7;

  private KanjiNumerals() {}

  /** The value of a numeral, or -1. 万 and above are written after digits too, so they are none. */
  static int value(int character) {
    return switch (character) {
      case '〇' -> 0;
      case '一' -> 1;
      case '二' -> 2;
      case '三' -> 3;
      case '四' -> 4;
      case '五' -> 5;
      case '六' -> 6;
      case '七' -> 7;
      case '八' -> 8;
      case '九' -> 9;
      case '十' -> 10;
      case '百' -> 100;
      case '千' -> 1000;
      default -> -1;
    };
  }

  /**
   * The term in digits for the numerals that start at this unit and the kanji after them, as 23条
   * for 二十三条; or null. The number alone is no term, or 1 would find every 一.
   */
  static @Nullable String term(PositionedText units, int unit) {
    if (!isNumeral(units, unit)
        || (units.link(unit) == PositionedText.ADJACENT && isNumeral(units, unit - 1))) {
      return null;
    }
    int end = end(units, unit);
    boolean counted =
        units.link(end) == PositionedText.ADJACENT
            && units.script(end) == Script.KANJI
            && !isNumeral(units, end);
    int number = counted ? read(units, unit, end) : -1;
    return number < 0 ? null : number + units.spell(end, end + 1);
  }

  /** Whether 数 or 何 stands for the first digit, so that 数千人 is not 1000人. */
  static boolean isApproximate(PositionedText units, int unit) {
    return value(units.codePoint(unit)) >= 10
        && units.link(unit) == PositionedText.ADJACENT
        && "数何".indexOf(units.codePoint(unit - 1)) >= 0;
  }

  /** Where the numerals that start at this unit end. */
  static int end(PositionedText units, int unit) {
    int end = unit + 1;
    while (end - unit < MAX_UNITS
        && units.link(end) == PositionedText.ADJACENT
        && isNumeral(units, end)) {
      end++;
    }
    return end;
  }

  private static boolean isNumeral(PositionedText units, int unit) {
    return value(units.codePoint(unit)) >= 0;
  }

  /** The number that these numerals spell, or -1 if they spell none. */
  private static int read(PositionedText units, int from, int to) {
    int total = 0;
    int digits = 0;
    int lastPlace = Integer.MAX_VALUE;
    for (int unit = from; unit < to; unit++) {
      int value = value(units.codePoint(unit));
      if (value < 10) {
        digits = 10 * digits + value;
      } else if (value >= lastPlace || digits > 9) {
        return -1;
      } else {
        total += Math.max(digits, 1) * value;
        digits = 0;
        lastPlace = value;
      }
    }
    return digits < lastPlace ? total + digits : -1;
  }
}
