package dev.kugiri.lucene.keys;

import dev.kugiri.lucene.terms.AlphanumericTerms;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.List;

/**
 * The canonical forms of words in Latin letters: a name without its signs, its parts, and a
 * singular.
 *
 * @lucene.internal
 */
public final class Identifiers {
  /** A longer chain of runs is a URL or a line of code, and no name. */
  private static final int MAX_UNITS = 8;

  /** The signs inside one name, and then those that put a name in another's scope. */
  private static final String INNER_SIGNS = "_-×";

  private static final String SCOPE_SIGNS = ".:\\";

  /** Shorter words are left alone, since news is no plural of new. */
  private static final int MIN_PLURAL = 5;

  private Identifiers() {}

  /**
   * Where the name ends that starts at this unit; the unit itself if none starts there.
   *
   * @param scoped whether Class::method is one name, and not two
   */
  static int end(PositionedText units, int unit, boolean scoped) {
    if (continues(units, unit, scoped)) {
      return unit;
    }
    int end = unit + 1;
    while (end - unit <= MAX_UNITS && continues(units, end, scoped)) {
      end++;
    }
    return end - unit > MAX_UNITS ? unit : end;
  }

  private static boolean continues(PositionedText units, int unit, boolean scoped) {
    if (unit == 0
        || unit >= units.size()
        || units.followsSpace(unit)
        || !units.script(unit).isAlphanumeric()
        || !units.script(unit - 1).isAlphanumeric()) {
      return false;
    }
    char sign = units.sign(unit);
    return sign == 0
        || INNER_SIGNS.indexOf(sign) >= 0
        || (scoped && SCOPE_SIGNS.indexOf(sign) >= 0);
  }

  /** These runs with no signs or accents: hasmany for has_many, and 1920x1080 for 1920×1080. */
  public static String joined(PositionedText units, int from, int to) {
    StringBuilder joined = new StringBuilder();
    for (int unit = from; unit < to; unit++) {
      boolean number =
          unit > from
              && units.script(unit - 1) == Script.DIGIT
              && units.script(unit) == Script.DIGIT;
      if (unit > from && units.sign(unit) == '×') {
        joined.append('x');
      } else if (number && units.sign(unit) == '.') {
        joined.append('.');
      }
      joined.append(units.spell(unit, unit + 1));
    }
    return AlphanumericTerms.withoutAccents(joined.toString());
  }

  /**
   * The words of one run: get, user and profile for getUserProfile, and ml for the mlx of 5mlx2.
   */
  public static List<String> parts(PositionedText units, int unit) {
    String run = units.spell(unit, unit + 1);
    if (run.length() > 1
        && run.endsWith("x")
        && units.link(unit) == PositionedText.ADJACENT
        && units.continuesWith(unit + 1, Script.DIGIT)) {
      return List.of(run.substring(0, run.length() - 1), "x");
    }
    long capitals = units.capitals(unit);
    // A word starts at a capital after a small letter, and at the last capital before two small
    // ones.
    long small = ~capitals & ((1L << run.length()) - 1);
    long starts = capitals & ~1L & (small << 1 | (small >>> 1 & small >>> 2));
    List<String> parts = new ArrayList<>();
    int from = 0;
    for (; starts != 0; starts &= starts - 1) {
      int start = Long.numberOfTrailingZeros(starts);
      parts.add(run.substring(from, start));
      from = start;
    }
    parts.add(run.substring(from));
    return parts;
  }

  /** A run without accents or an English plural: library for libraries, and api for APIs. */
  public static String singular(PositionedText units, int unit) {
    String word = joined(units, unit, unit + 1);
    int last = word.length() - 1;
    boolean acronym = last > 1 && units.capitals(unit) == (1L << last) - 1;
    if (!word.endsWith("s") || !(acronym || word.length() >= MIN_PLURAL) || word.endsWith("ss")) {
      return word;
    }
    return word.endsWith("ies") && word.length() > MIN_PLURAL
        ? word.substring(0, last - 2) + "y"
        : word.substring(0, last);
  }
}
