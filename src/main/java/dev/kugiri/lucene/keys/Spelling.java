package dev.kugiri.lucene.keys;

import dev.kugiri.lucene.terms.Okurigana;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.Script;

/**
 * The one spelling that stands for all those of a Japanese word. It is the commonest or the
 * shortest, so that most of a text is canonical as it stands and needs no key.
 *
 * @lucene.internal
 */
public final class Spelling {
  /** Pairs of a loanword's spelling and its canonical one, once all its kana are large. */
  private static final String[] LOANWORDS =
      "ヴア バ ヴイ ビ ヴエ ベ ヴオ ボ ヴ ブ フオン ホン イア イヤ シア シヤ ヂ ジ ヅ ズ".split(" ");

  private static final String SMALL_KANA = "ァィゥェォャュョ";
  private static final String E_KANA = "エケゲセゼテデネヘベペメレ";

  /** A long vowel after fewer kana tells two words apart: ビール is not ビル, nor コピー コピ. */
  private static final int MIN_BEFORE_LONG_VOWEL = 3;

  private static final int TO_KATAKANA = 'ア' - 'あ';

  private Spelling() {}

  /**
   * These units with common kanji, no okurigana in a compound, and plain katakana: 沢田 for 澤田, 売上
   * for 売り上げ, 霞が関 for 霞ヶ関, and バイオリン for ヴァイオリン. A word of one kanji keeps its kana, as 祭り is not
   * 祭.
   */
  public static String canonical(PositionedText units, int from, int to) {
    StringBuilder spelled = new StringBuilder();
    int kanji = 0;
    int unit = from;
    while (unit < to) {
      int next = unit + 1;
      if (unit > from && next < to && isLink(units, unit)) {
        spelled.append(units.codePoint(unit) == 'ノ' ? 'の' : 'が');
      } else if (units.script(unit) == Script.KANJI) {
        spelled.appendCodePoint(KanjiVariants.common(units.codePoint(unit)));
        int end = Okurigana.end(units, next);
        kanji++;
        next =
            (end == to && kanji > 1) || (end < to && units.continuesWith(end, Script.KANJI))
                ? end
                : next;
      } else if (units.script(unit) == Script.KATAKANA) {
        while (next < to && units.script(next) == Script.KATAKANA) {
          next++;
        }
        appendLoanword(units.spell(unit, next), spelled);
      } else {
        spelled.append(units.spell(unit, next));
      }
      unit = next;
    }
    return spelled.toString();
  }

  /** Whether this is ヶ, ケ, ガ or ノ between two kanji, where others write が or の. */
  static boolean isLink(PositionedText units, int unit) {
    int character = units.codePoint(unit);
    return (character == 'ヶ' || character == 'ケ' || character == 'ガ' || character == 'ノ')
        && units.link(unit) == PositionedText.ADJACENT
        && units.script(unit - 1) == Script.KANJI
        && units.continuesWith(unit + 1, Script.KANJI);
  }

  private static void appendLoanword(String word, StringBuilder spelled) {
    char[] kana = word.toCharArray();
    for (int i = 0; i < kana.length; i++) {
      // Each small kana comes right before its large one.
      kana[i] = SMALL_KANA.indexOf(kana[i]) >= 0 ? (char) (kana[i] + 1) : kana[i];
    }
    String plain = new String(kana);
    for (int pair = 0; pair < LOANWORDS.length; pair += 2) {
      plain = plain.replace(LOANWORDS[pair], LOANWORDS[pair + 1]);
    }
    for (int i = 0; i < plain.length(); i++) {
      char character = plain.charAt(i);
      // メイン is メーン, but ディ, which is デイ by now, is no long vowel.
      boolean lengthens =
          character == 'イ'
              && i > 0
              && i + 1 < plain.length()
              && E_KANA.indexOf(plain.charAt(i - 1)) >= 0
              && "テデ".indexOf(plain.charAt(i - 1)) < 0;
      if (!(lengthens || character == 'ー')) {
        spelled.append(character);
      } else if (i < MIN_BEFORE_LONG_VOWEL) {
        spelled.append('ー');
      }
    }
  }

  /** A word with its hiragana as katakana. */
  public static String inKatakana(String word) {
    return shift(word, 'ぁ', 'ゔ', TO_KATAKANA);
  }

  /** A word with its katakana as hiragana. */
  public static String inHiragana(String word) {
    return shift(word, 'ァ', 'ヴ', -TO_KATAKANA);
  }

  private static String shift(String word, char first, char last, int distance) {
    char[] shifted = word.toCharArray();
    for (int i = 0; i < shifted.length; i++) {
      if (shifted[i] >= first && shifted[i] <= last) {
        shifted[i] = (char) (shifted[i] + distance);
      }
    }
    return new String(shifted);
  }
}
