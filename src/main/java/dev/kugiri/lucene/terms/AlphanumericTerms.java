package dev.kugiri.lucene.terms;

import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;

/**
 * Says which units make one term of a part number, a figure or a date. Such a term has no hyphens
 * or thousands separators, which is how QX-480B meets QX480B and 1,000円 meets 1000円.
 *
 * @lucene.internal
 */
public final class AlphanumericTerms {
  /** The most units in one term. */
  public static final int MAX_UNITS = 5;

  private AlphanumericTerms() {}

  /**
   * Adds the terms that start at this unit; with {@code marking}, as versions 2 and 3 have them.
   */
  public static void list(PositionedText units, int unit, boolean marking, TermList terms) {
    boolean tail = marking && isTailOfNumber(units, unit);
    boolean letter = marking && isLetterOfName(units, unit);
    boolean accented = false;
    int end = unit;
    do {
      terms.add(unit, ++end, tail || letter ? TermMarks.FRAGMENT : TermMarks.NONE);
      accented |= marking && hasAccent(units, end - 1);
      if (accented) {
        terms.add(unit, end, withoutAccents(units.spell(unit, end)) + TermMarks.VARIANT);
      }
    } while (end - unit < MAX_UNITS && continuesInIndex(units, end));
    if (marking && !tail && !units.nameSigns(unit).isEmpty()) {
      terms.add(unit, unit + 1, units.spell(unit, unit + 1) + units.nameSigns(unit));
    }
  }

  private static boolean hasAccent(PositionedText units, int unit) {
    if (units.script(unit) == Script.LETTER) {
      for (int at = units.firstChar(unit); at < units.charLimit(unit + 1); at++) {
        if (units.chars()[at] >= 0x80) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a term of a query may go on into this unit from the one before it. */
  public static boolean continuesInQuery(PositionedText units, int unit) {
    return units.link(unit) != PositionedText.SPACE && continuesInIndex(units, unit);
  }

  /** The same in the index, where iPhone 12 is iPhone12 too. */
  private static boolean continuesInIndex(PositionedText units, int unit) {
    byte link = units.link(unit);
    if (link >= PositionedText.SIGN || !units.script(unit - 1).isAlphanumeric()) {
      return false;
    }
    Script before = units.script(unit - 1);
    Script script = units.script(unit);
    if (script == Script.KANJI) {
      return before == Script.DIGIT && link <= PositionedText.SPACE;
    }
    if (script == Script.DIGIT && before == Script.DIGIT) {
      return continuesNumber(link, units.charCount(unit - 1), units.charCount(unit));
    }
    return script.isAlphanumeric()
        && link <= (script == before ? PositionedText.HYPHEN : PositionedText.SPACE);
  }

  /**
   * Whether these digits are the tail of a number: the 5 of 8.5, the 500 of 1,500 or of 1万500. Four
   * digits after a point are not, as in a list's "1.2020年".
   */
  public static boolean isTailOfNumber(PositionedText units, int unit) {
    byte link = units.link(unit);
    if (link >= PositionedText.SIGN || units.script(unit) != Script.DIGIT) {
      return false;
    }
    if (link == PositionedText.ADJACENT) {
      return "万億兆".indexOf(units.codePoint(unit - 1)) >= 0;
    }
    return link >= PositionedText.COMMA
        && units.script(unit - 1) == Script.DIGIT
        && units.charCount(unit) <= 3
        && continuesInIndex(units, unit);
  }

  /** Whether this is one letter that means something else without its signs: the C of C++ or C#. */
  public static boolean isLetterOfName(PositionedText units, int unit) {
    String signs = units.nameSigns(unit);
    return (signs.equals("++") || signs.equals("#")) && units.charCount(unit) == 1;
  }

  /** A text normalised, and without the signs that it loses if it is one term: qx480 for QX-480. */
  public static String spellAsTerm(String original) {
    NormalizedText text = NormalizedText.of(original);
    PositionedText units = new PositionedText();
    units.append(text);
    boolean oneTerm =
        units.size() > 0
            && !text.script(0).isSeparator()
            && !text.script(text.length() - 1).isSeparator();
    for (int unit = 1; oneTerm && unit < units.size(); unit++) {
      oneTerm =
          units.link(unit) == PositionedText.ADJACENT
              || units.continuesJapanese(unit, PositionedText.HYPHEN)
              || continuesInQuery(units, unit);
    }
    return oneTerm ? units.spell(0, units.size()) : text.toString();
  }

  /** A term without its accents: cafe for café. */
  public static String withoutAccents(String term) {
    // A letter folds to four at most.
    char[] folded = new char[4 * term.length()];
    int length = ASCIIFoldingFilter.foldToASCII(term.toCharArray(), 0, folded, 0, term.length());
    return new String(folded, 0, length);
  }

  private static boolean continuesNumber(byte link, int digitsBefore, int digits) {
    return switch (link) {
      // A score or a range such as 3-1 or 10-20 is not the number 31 or 1020.
      case PositionedText.ADJACENT, PositionedText.HYPHEN -> digitsBefore + digits > 4;
      case PositionedText.COMMA -> digitsBefore <= 3 && digits == 3;
      case PositionedText.POINT -> true;
      default -> false;
    };
  }
}
