package dev.kugiri.lucene;

import dev.kugiri.text.Script;
import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;

/** Chooses the terms of a query, at most one a position, among those that the index is sure of. */
final class QueryPath {
  // What stands between two spaces is taken for a keyword, a headline or a long text by its length.
  private static final int MAX_KEYWORD_UNITS = 8;
  private static final int MAX_HEADLINE_UNITS = 32;

  private final LongTerms current;
  private final LongTerms previous;
  private int[] lengths = new int[0];
  private Units units = new Units();

  QueryPath(LongTerms current, LongTerms previous) {
    this.current = current;
    this.previous = previous;
  }

  /** The length of the term that starts at this unit, or 0. */
  int length(int unit) {
    return lengths[unit];
  }

  private void start(Units units) {
    this.units = units;
    lengths = ArrayUtil.growNoCopy(lengths, units.size());
    Arrays.fill(lengths, 0, units.size(), 0);
  }

  /** Takes the stems of the content words between two spaces. */
  private void findWords(int from, int to) {
    int lastStart = -1;
    int lastEnd = -1;
    // Rare kana is an ending after a stem, and a word of its own after a sign or a particle.
    boolean standsFree = true;
    int unit = from;
    while (unit < to) {
      if (!units.isJapanese(unit)) {
        unit = addCode(unit);
        standsFree = false;
        continue;
      }
      int end = units.wordEnd(unit);
      byte role = units.role(unit);
      standsFree |= units.link(unit) >= Units.SIGN;
      boolean freeKana = standsFree && role == Units.STARTS_RARE_KANA && end - unit > 1;
      standsFree = freeKana || (role == Units.STARTS_FUNCTION_WORD && end - unit == 1);
      if (role <= Units.STARTS_CONTENT_WORD || freeKana || !isHiragana(unit, end)) {
        int stemEnd = Stems.end(units, unit, end);
        addWord(unit, stemEnd);
        if (lastEnd == unit && units.continuesJapanese(unit, Units.ADJACENT)) {
          bridge(lastStart, unit, stemEnd, to - from);
        }
        lastStart = unit;
        lastEnd = stemEnd;
      }
      unit = end;
    }
  }

  /**
   * Puts a bigram across the edge between two words. A short piece gets one as it may be part of a
   * word that the model lacks; in a headline or a short question, though, a lone kanji is mostly an
   * abbreviation, and ranks better by itself. A long text has terms enough, and gains from telling
   * its compounds from their parts.
   */
  private void bridge(int left, int edge, int right, int textLength) {
    Script script = units.script(edge);
    int shorter = Math.min(edge - left, right - edge);
    boolean fragment =
        script == Script.KANJI ? shorter == 1 && textLength <= MAX_KEYWORD_UNITS : shorter <= 2;
    if (fragment && script == units.script(edge - 1)) {
      lengths[edge - 1] = 2;
      if (right - edge == 1) {
        lengths[edge] = 0;
      }
    } else if (textLength > MAX_HEADLINE_UNITS) {
      lengths[edge - 1] = 2;
    }
  }

  private boolean isHiragana(int from, int to) {
    for (int unit = from; unit < to; unit++) {
      if (units.script(unit) != Script.HIRAGANA) {
        return false;
      }
    }
    return true;
  }

  private int addCode(int unit) {
    int end = unit + 1;
    while (end - unit < Codes.MAX_UNITS && Codes.continuesInQuery(units, end)) {
      if (units.isJapanese(end)) {
        boolean single = Stems.end(units, end, units.wordEnd(end)) == end + 1;
        if (!single) {
          break;
        }
        lengths[unit] = end + 1 - unit;
        return units.wordEnd(end);
      }
      end++;
    }
    lengths[unit] = end - unit;
    return end;
  }

  private void addWord(int from, int to) {
    if (to - from == 1 && units.script(from) != Script.KANJI) {
      if (units.continuesJapanese(from + 1, Units.ADJACENT)) {
        lengths[from] = 2;
      } else if (units.continuesJapanese(from, Units.ADJACENT)) {
        lengths[from - 1] = 2;
      } else {
        lengths[from] = 1;
      }
    } else if (isTerm(from, to)) {
      lengths[from] = to - from;
    } else {
      Arrays.fill(lengths, from, to - 1, 2);
    }
  }

  private boolean isTerm(int from, int to) {
    return to - from < LongTerms.MIN_UNITS
        || (current.contains(units, from, to)
            && (previous == current || previous.contains(units, from, to)));
  }

  /** Takes content words; but all of what stands between two spaces if it is hiragana alone. */
  void findQuery(Units units) {
    start(units);
    int from = 0;
    for (int unit = 1; unit <= units.size(); unit++) {
      if (unit == units.size() || units.followsSpace(unit)) {
        if (isHiragana(from, unit)) {
          cover(from, unit);
        } else {
          findWords(from, unit);
        }
        from = unit;
      }
    }
  }

  private void cover(int from, int to) {
    int start = from;
    for (int unit = from + 1; unit <= to; unit++) {
      if (unit == to || units.link(unit) != Units.ADJACENT) {
        addWord(start, unit);
        start = unit;
      }
    }
  }

  /** Takes terms that cover every unit. */
  void findPhrase(Units units) {
    start(units);
    int unit = 0;
    while (unit < units.size()) {
      if (!units.isJapanese(unit)) {
        int end = unit + 1;
        while (end - unit < Codes.MAX_UNITS && Codes.continuesInQuery(units, end)) {
          end++;
        }
        lengths[unit] = end - unit;
        unit = end;
      } else if (units.continuesJapanese(unit + 1, Units.ADJACENT)) {
        int end = units.wordEnd(unit);
        lengths[unit] = end - unit > 2 && isTerm(unit, end) ? end - unit : 2;
        unit += lengths[unit];
      } else if (units.continuesJapanese(unit, Units.ADJACENT) && lengths[unit - 1] == 0) {
        lengths[unit++ - 1] = 2;
      } else {
        lengths[unit++] = 1;
      }
    }
  }
}
