package dev.kugiri.lucene.terms;

import dev.kugiri.text.Script;

/**
 * The kana inside a compound that official spelling leaves out: the り of 売り上げ, against 売上.
 *
 * @lucene.internal
 */
public final class Okurigana {
  /** What ends a verb's stem. に, て and で are left out, as they are nearly always particles. */
  private static final String STEM_ENDINGS = "いきぎしじちびみりえけげせめべれ";

  /** What may stand before that, as in 合わせ and 積もり. */
  private static final String INNER = "わもらがかま";

  private Okurigana() {}

  /** Where such kana end that follow the kanji before this unit; the unit itself if none do. */
  public static int end(PositionedText units, int unit) {
    if (!isKana(units, unit)) {
      return unit;
    }
    int kana = units.codePoint(unit);
    if (INNER.indexOf(kana) >= 0 && isKana(units, unit + 1)) {
      return "せり".indexOf(units.codePoint(unit + 1)) >= 0 ? unit + 2 : unit;
    }
    // 引っ越し has っ for き.
    return STEM_ENDINGS.indexOf(kana) >= 0 || kana == 'っ' ? unit + 1 : unit;
  }

  /** The kanji that okurigana link this kanji to, or the unit itself if there is none. */
  public static int nextKanji(PositionedText units, int unit) {
    int next = end(units, unit + 1);
    return next > unit + 1 && isKanji(units, next) ? next : unit;
  }

  /**
   * Whether this kanji and the {@link #nextKanji} are likely one compound. The second must be a
   * word by itself, or 長い期間 would be 長期; or the first is linked too, as the 入 of 立ち入り禁止.
   */
  public static boolean isCompound(PositionedText units, int unit, int next) {
    return !isKanji(units, next + 1)
        || units.startsWord(next + 1)
        || (unit >= 2
            && units.script(unit - 2) == Script.KANJI
            && nextKanji(units, unit - 2) == unit);
  }

  private static boolean isKana(PositionedText units, int unit) {
    return units.continuesWith(unit, Script.HIRAGANA);
  }

  private static boolean isKanji(PositionedText units, int unit) {
    return units.continuesWith(unit, Script.KANJI);
  }
}
