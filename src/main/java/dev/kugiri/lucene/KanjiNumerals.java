package dev.kugiri.lucene;

/** Reads numbers written in kanji, by place (二千二十) or digit by digit (二〇二〇). */
final class KanjiNumerals {
  /** The most characters in a number that is read. */
  static final int MAX_UNITS = 7;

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

  /** The number that these numerals spell, or -1 if they spell none. */
  static int read(Units units, int from, int to) {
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
