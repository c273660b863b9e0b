package dev.kugiri.lucene;

import dev.kugiri.text.Script;

/**
 * Says which units make one term of a part number, a figure or a date. Such a term has no hyphens
 * or thousands separators, which is how QX-480B meets QX480B and 1,000円 meets 1000円.
 */
final class Codes {
  /** The most units in one term. */
  static final int MAX_UNITS = 5;

  private Codes() {}

  /** Whether a term of a query may go on into this unit from the one before it. */
  static boolean continuesInQuery(Units units, int unit) {
    return units.link(unit) != Units.SPACE && continuesInIndex(units, unit);
  }

  /** The same in the index, where iPhone 12 is iPhone12 too. */
  static boolean continuesInIndex(Units units, int unit) {
    byte link = units.link(unit);
    if (link >= Units.SIGN || !units.script(unit - 1).isAlphanumeric()) {
      return false;
    }
    Script before = units.script(unit - 1);
    Script script = units.script(unit);
    if (script == Script.KANJI) {
      return before == Script.DIGIT && link <= Units.SPACE;
    }
    if (script == Script.DIGIT && before == Script.DIGIT) {
      return continuesNumber(link, units.charCount(unit - 1), units.charCount(unit));
    }
    return script.isAlphanumeric() && link <= (script == before ? Units.HYPHEN : Units.SPACE);
  }

  private static boolean continuesNumber(byte link, int digitsBefore, int digits) {
    return switch (link) {
      // A score or a range such as 3-1 or 10-20 is not the number 31 or 1020.
      case Units.ADJACENT, Units.HYPHEN -> digitsBefore + digits > 4;
      case Units.COMMA -> digitsBefore <= 3 && digits == 3;
      case Units.POINT -> true;
      default -> false;
    };
  }
}
