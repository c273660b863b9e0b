package dev.kugiri.lucene.grammar;

import static dev.kugiri.lucene.terms.PositionedText.ADJACENT;

import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An amount, a date, a time or an address number, from some unit up to {@code end}.
 *
 * @param value its canonical spelling: 10000円 for 一万円, 2024年4月1日 for 2024/04/01 and for 令和六年四月一日,
 *     9時30分 for 09:30, 3か月 for 三ヶ月, and 1-2-3 for 1丁目2番3号
 * @lucene.internal
 */
public record Amount(int end, String value) {
  /** A date with its time has no more numbers. */
  private static final int MAX_NUMBERS = 6;

  /** 明治45年 in brackets, with numerals in kanji, has no more units. */
  private static final int MAX_BRACKETED = 7;

  private static final BitSet FIRST_CHARACTERS = new BitSet();

  static {
    "0123456789〇一二三四五六七八九十百千".chars().forEach(FIRST_CHARACTERS::set);
    ClosedClasses.ERAS.keySet().forEach(era -> FIRST_CHARACTERS.set(era.charAt(0)));
  }

  /**
   * The amounts that start at this unit, each a number longer than the one before: 2024年, 2024年4月
   * and 2024年4月1日. There are none inside a number, or after the 数 of 数千人.
   */
  public static List<Amount> at(PositionedText units, int unit) {
    if (!FIRST_CHARACTERS.get(units.codePoint(unit))
        || Numeral.continuesAt(units, unit)
        || (units.link(unit) == ADJACENT && "数何".indexOf(units.codePoint(unit - 1)) >= 0)) {
      return List.of();
    }
    List<Amount> amounts = new ArrayList<>();
    Numeral first = Numeral.at(units, unit);
    if (first == null || !(addDate(units, first, amounts) || addTime(units, first, amounts))) {
      addCounted(units, unit, amounts);
      addBranches(units, amounts);
    }
    if (first != null && amounts.isEmpty() && isNumberAlone(units, unit, first)) {
      amounts.add(new Amount(first.end(), first.digits()));
    }
    if (first != null) {
      addAddress(units, first, amounts);
    }
    return amounts;
  }

  /**
   * Whether an amount or its 第 starts a word here, though the model may have no cut: 法|第|二条 and
   * 町|二丁目, but not 統|一条約.
   */
  static boolean startsWord(PositionedText units, int unit) {
    if (units.codePoint(unit) == '第') {
      return units.link(unit + 1) == ADJACENT && !at(units, unit + 1).isEmpty();
    }
    List<Amount> amounts = at(units, unit);
    return !amounts.isEmpty()
        && (units.codePoint(unit - 1) == '第'
            || amounts.get(0).end() > unit + 2
            || amounts.get(0).value().endsWith("丁"));
  }

  /** With no counter, one numeral is part of a word and 007 is a code; but 第一 is an ordinal. */
  private static boolean isNumberAlone(PositionedText units, int unit, Numeral number) {
    return number.end() - unit > 1
        || (units.link(unit) == ADJACENT && units.codePoint(unit - 1) == '第');
  }

  /** 2024/4/1 and 2024-04-01. */
  private static boolean addDate(PositionedText units, Numeral year, List<Amount> amounts) {
    Numeral month = year.isWithin(1000, 2999) ? after(units, year, "/-") : null;
    Numeral day = month != null && month.isWithin(1, 12) ? after(units, month, "/-") : null;
    if (month == null || day == null || !day.isWithin(1, 31)) {
      return false;
    }
    append(amounts, year.end(), year.digits() + "年");
    append(amounts, month.end(), month.digits() + "月");
    append(amounts, day.end(), day.digits() + "日");
    return true;
  }

  /** 9:30, but not the score 3:1. */
  private static boolean addTime(PositionedText units, Numeral hour, List<Amount> amounts) {
    Numeral minute = hour.isWithin(0, 24) ? after(units, hour, ":") : null;
    if (minute == null || !minute.isWithin(0, 59) || units.charCount(hour.end()) != 2) {
      return false;
    }
    append(amounts, hour.end(), hour.digits() + "時");
    append(amounts, minute.end(), minute.digits() + "分");
    return true;
  }

  /** The number that one of these signs, and no space, links to another. */
  private static @Nullable Numeral after(PositionedText units, Numeral number, String signs) {
    int next = number.end();
    return next < units.size() && signs.indexOf(units.sign(next)) >= 0 && !units.followsSpace(next)
        ? Numeral.at(units, next)
        : null;
  }

  /** Numbers that each have a counter: 3万円, 2条3号, 1872年(明治5年)10月. */
  private static void addCounted(PositionedText units, int unit, List<Amount> amounts) {
    Amount part = counted(units, unit);
    while (part != null && amounts.size() < MAX_NUMBERS) {
      append(amounts, part.end(), part.value());
      int next = part.value().endsWith("年") ? afterBracketedYear(units, part.end()) : part.end();
      part = next > part.end() || units.link(next) == ADJACENT ? counted(units, next) : null;
    }
  }

  /** A branch number is 2 or more, and counts nothing: 三条の二, but not 三条の一部 or 三条の二年. */
  private static void addBranches(PositionedText units, List<Amount> amounts) {
    int end = amounts.isEmpty() ? 0 : amounts.get(amounts.size() - 1).end();
    if (end == 0 || ClosedClasses.PROVISIONS.indexOf(units.codePoint(end - 1)) < 0) {
      return;
    }
    while (amounts.size() < MAX_NUMBERS
        && has(units, end, "の")
        && units.link(end + 1) == ADJACENT) {
      Numeral branch = Numeral.at(units, end + 1);
      if (branch == null || !branch.isWithin(2, 999) || withCounter(units, branch) != null) {
        return;
      }
      end = branch.end();
      append(amounts, end, "の" + branch.digits());
    }
  }

  private static @Nullable Amount counted(PositionedText units, int unit) {
    Numeral number = Numeral.at(units, unit);
    Numeral year = number == null ? yearOfEra(units, unit) : number;
    if (year == null) {
      return null;
    }
    int next = afterBracketedYear(units, year.end());
    if ((next > year.end() || units.link(next) == ADJACENT) && units.codePoint(next) == '年') {
      return new Amount(next + 1, year.digits() + "年");
    }
    return number == null ? null : withCounter(units, number);
  }

  private static @Nullable Amount withCounter(PositionedText units, Numeral number) {
    int next = number.end();
    if (units.nameSigns(next - 1).equals("%")) {
      return new Amount(next, number.digits() + "%");
    }
    if (units.link(next) != ADJACENT) {
      return null;
    }
    int counter = units.codePoint(next);
    if (ClosedClasses.COUNTER_LINKS.indexOf(counter) >= 0
        && units.continuesWith(next + 1, Script.KANJI)) {
      return new Amount(next + 2, number.digits() + "か" + units.spell(next + 1, next + 2));
    }
    if (ClosedClasses.COUNTERS.indexOf(counter) >= 0 || counter == 'つ') {
      return new Amount(next + 1, number.digits() + units.spell(next, next + 1));
    }
    for (String unit :
        units.script(next) == Script.KATAKANA ? ClosedClasses.UNITS : Set.<String>of()) {
      if (has(units, next, unit)) {
        return new Amount(
            next + unit.length(), number.digits() + (unit.equals("パーセント") ? "%" : unit));
      }
    }
    return null;
  }

  /** The year of the common era for 令和6 or 平成元. */
  private static @Nullable Numeral yearOfEra(PositionedText units, int unit) {
    Integer before =
        units.link(unit + 2) == ADJACENT
            ? ClosedClasses.ERAS.get(units.spell(unit, unit + 2))
            : null;
    if (before == null) {
      return null;
    }
    Numeral year =
        units.codePoint(unit + 2) == '元' ? new Numeral(unit + 3, "1") : Numeral.at(units, unit + 2);
    return year == null || !year.isWithin(1, 99)
        ? null
        : new Numeral(year.end(), Integer.toString(before + Integer.parseInt(year.digits())));
  }

  /** Where the text goes on after the same year in the other calendar; or this unit. */
  private static int afterBracketedYear(PositionedText units, int unit) {
    if (unit < units.size()
        && units.sign(unit) == '('
        && (Numeral.isDigit(units, unit) || yearOfEra(units, unit) != null)) {
      for (int end = unit + 1; end < Math.min(units.size(), unit + MAX_BRACKETED); end++) {
        if (units.link(end) != ADJACENT) {
          return units.sign(end) == ')' && units.link(end) == PositionedText.SIGN ? end : unit;
        }
      }
    }
    return unit;
  }

  /** 1丁目2番3号, 3丁目14-7 and 820番地5 are spelled with hyphens alone, as 1-2-3 is. */
  private static void addAddress(PositionedText units, Numeral first, List<Amount> amounts) {
    boolean marked = has(units, first.end(), "丁目") || has(units, first.end(), "番地");
    if (!marked && (!amounts.isEmpty() || units.sign(first.end()) != '-')) {
      return;
    }
    StringBuilder value = new StringBuilder(first.digits());
    Numeral number = nextOfAddress(units, first);
    for (int count = 1; number != null && count < MAX_NUMBERS; count++) {
      int end = number.end();
      end += has(units, end, "番地") ? 2 : has(units, end, "番") || has(units, end, "号") ? 1 : 0;
      amounts.add(new Amount(end, value.append('-').append(number.digits()).toString()));
      number = nextOfAddress(units, number);
    }
  }

  private static @Nullable Numeral nextOfAddress(PositionedText units, Numeral number) {
    for (String link : List.of("丁目", "番地の", "番地", "番")) {
      int next = number.end() + link.length();
      if (has(units, number.end(), link) && units.link(next) == ADJACENT) {
        return Numeral.at(units, next);
      }
    }
    return after(units, number, "-");
  }

  private static boolean has(PositionedText units, int unit, String word) {
    for (int i = 0; i < word.length(); i++) {
      if (units.link(unit + i) != ADJACENT || units.codePoint(unit + i) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private static void append(List<Amount> amounts, int end, String part) {
    String before = amounts.isEmpty() ? "" : amounts.get(amounts.size() - 1).value();
    amounts.add(new Amount(end, before + part));
  }
}
