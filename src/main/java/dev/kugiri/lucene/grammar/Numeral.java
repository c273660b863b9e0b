package dev.kugiri.lucene.grammar;

import static dev.kugiri.lucene.terms.PositionedText.ADJACENT;

import dev.kugiri.lucene.terms.AlphanumericTerms;
import dev.kugiri.lucene.terms.PositionedText;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A number, however it is written: 15,000, 1万5千, 1.5万, 一万五千, 二〇二〇 or 04.
 *
 * @param end the unit after its last
 * @param digits its value, with no separators or leading zeros
 */
record Numeral(int end, String digits) {
  private static final String DIGITS = "〇一二三四五六七八九";
  private static final String PLACES = "十百千";
  private static final String MYRIADS = "万億兆";

  /** Anything longer is a code, and no amount. */
  private static final int MAX_LENGTH = 16;

  /** Whether a number may start with this unit. */
  static boolean isDigit(PositionedText units, int unit) {
    int character = units.codePoint(unit);
    return (character >= '0' && character <= '9')
        || DIGITS.indexOf(character) >= 0
        || PLACES.indexOf(character) >= 0;
  }

  /** Whether this unit belongs to a number that the one before it is in. */
  static boolean continuesAt(PositionedText units, int unit) {
    if (units.link(unit) != ADJACENT) {
      return unit < units.size() && AlphanumericTerms.isTailOfNumber(units, unit);
    }
    return isPart(units, unit - 1) && isPart(units, unit);
  }

  private static boolean isPart(PositionedText units, int unit) {
    return isDigit(units, unit) || MYRIADS.indexOf(units.codePoint(unit)) >= 0;
  }

  /** The number that starts at this unit, or null if its numerals spell none. */
  static @Nullable Numeral at(PositionedText units, int unit) {
    if (unit >= units.size() || !isDigit(units, unit)) {
      return null;
    }
    int end = unit + 1;
    while (end - unit <= MAX_LENGTH && continuesAt(units, end)) {
      end++;
    }
    String written = units.spell(unit, end);
    BigDecimal value = written.length() > MAX_LENGTH ? null : valueOf(written);
    return value == null ? null : new Numeral(end, value.toPlainString());
  }

  private static @Nullable BigDecimal valueOf(String written) {
    BigDecimal total = BigDecimal.ZERO;
    BigDecimal myriad = BigDecimal.ZERO;
    StringBuilder digits = new StringBuilder();
    int lastPlace = PLACES.length();
    for (int i = 0; i < written.length(); i++) {
      char character = written.charAt(i);
      int place = PLACES.indexOf(character);
      int power = MYRIADS.indexOf(character) + 1;
      if (power > 0) {
        total = total.add(myriad.add(take(digits, 0)).movePointRight(4 * power));
        myriad = BigDecimal.ZERO;
        lastPlace = PLACES.length();
      } else if (place >= lastPlace || (character == '.' && digits.indexOf(".") >= 0)) {
        return null;
      } else if (place >= 0) {
        myriad = myriad.add(take(digits, 1).movePointRight(place + 1));
        lastPlace = place;
      } else {
        int digit = DIGITS.indexOf(character);
        digits.append(digit >= 0 ? (char) ('0' + digit) : character);
      }
      if (character != '.'
          && !Character.isDigit(character)
          && !Character.isIdeographic(character)) {
        return null;
      }
    }
    return total.add(myriad).add(take(digits, 0));
  }

  private static BigDecimal take(StringBuilder digits, int ifNone) {
    BigDecimal value =
        digits.isEmpty() ? BigDecimal.valueOf(ifNone) : new BigDecimal(digits.toString());
    digits.setLength(0);
    return value;
  }

  /** Whether the value is a whole number in this range. */
  boolean isWithin(int least, int most) {
    return digits.length() <= 4
        && digits.indexOf('.') < 0
        && Integer.parseInt(digits) >= least
        && Integer.parseInt(digits) <= most;
  }
}
