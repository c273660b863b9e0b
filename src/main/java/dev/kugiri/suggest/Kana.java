package dev.kugiri.suggest;

import dev.kugiri.lucene.keys.KanjiVariants;
import dev.kugiri.lucene.keys.Spelling;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;

/**
 * The relations between kana, and the keys under which phrases are looked up.
 *
 * @lucene.internal
 */
public final class Kana {
  private static final int TO_HIRAGANA = 'ァ' - 'ぁ';

  // Each pair of strings is a table: a kana of the first becomes the one below it.
  private static final String VOICELESS = "かきくけこさしすせそたちつてとはひふへほう";
  private static final String VOICED = "がぎぐげござじずぜぞだじずでどばびぶべぼゔ";
  private static final String H_ROW = "はひふへほ";
  private static final String P_ROW = "ぱぴぷぺぽ";
  private static final String SMALL = "ぁぃぅぇぉっゃゅょゎ";
  private static final String LARGE = "あいうえおつやゆよわ";
  private static final String U_ROW = "うくぐすつぬぶむる";
  private static final String I_ROW = "いきぎしちにびみり";

  private Kana() {}

  /** The text normalised, with 々 spelled out and no separator: Ｗｉ-Ｆｉ・ルータ gives wifiルータ. */
  public static String letters(String text) {
    NormalizedText normalized = NormalizedText.of(text);
    StringBuilder letters = new StringBuilder(normalized.length());
    for (int i = 0; i < normalized.length(); i++) {
      if (!normalized.script(i).isSeparator()) {
        letters.appendCodePoint(normalized.spelledOut(i));
      }
    }
    return letters.toString();
  }

  /** The {@link #letters}, each {@linkplain #fold(char) folded}. */
  public static String key(String text) {
    return fold(letters(text));
  }

  /** Folds each character. */
  public static String fold(String letters) {
    char[] folded = letters.toCharArray();
    for (int i = 0; i < folded.length; i++) {
      folded[i] = fold(folded[i]);
    }
    return new String(folded);
  }

  /** One character for the kana of one sound, and for the forms of one kanji: ヅ gives ず, 澤 沢. */
  public static char fold(char c) {
    int common = KanjiVariants.common(c);
    if (common != c) {
      return Character.isBmpCodePoint(common) ? (char) common : c;
    }
    char hiragana = isKatakana(c) ? (char) (c - TO_HIRAGANA) : c;
    return hiragana == 'づ' ? 'ず' : hiragana == 'ぢ' ? 'じ' : hiragana;
  }

  /** The one spelling that stands for all those which a search takes for these letters. */
  static String canonical(String letters) {
    PositionedText units = PositionedText.of(letters);
    return Spelling.canonical(units, 0, units.size());
  }

  /** Whether this is hiragana, katakana or the long vowel mark. */
  public static boolean isKana(char c) {
    return isHiragana(c) || isKatakana(c) || c == 'ー';
  }

  /** Whether this is a letter of katakana. */
  public static boolean isKatakana(char c) {
    return c >= 'ァ' && c <= 'ヴ';
  }

  /** Whether this is a letter of hiragana. */
  public static boolean isHiragana(char c) {
    return c >= 'ぁ' && c <= 'ゔ';
  }

  /** Whether this is a kanji of the basic plane. */
  public static boolean isKanji(char c) {
    return Script.of(c) == Script.KANJI;
  }

  /** Whether this is a normalised letter of English. */
  public static boolean isLatin(char c) {
    return c >= 'a' && c <= 'z';
  }

  /** か gives が; a kana that takes no voicing mark stays. */
  static char voiced(char hiragana) {
    return map(hiragana, VOICELESS, VOICED);
  }

  /** は gives ぱ. */
  static char halfVoiced(char hiragana) {
    return map(hiragana, H_ROW, P_ROW);
  }

  /** The ending that makes a noun of a verb: る gives り, as in 取り. */
  static char nominal(char hiragana) {
    return map(hiragana, U_ROW, I_ROW);
  }

  /** Whether two different folded kana differ only in a voicing mark or in size. */
  static boolean differInMark(char a, char b) {
    return voiced(map(a, P_ROW, H_ROW)) == voiced(map(b, P_ROW, H_ROW))
        ? !(isVoicelessTwin(a, b) || isVoicelessTwin(b, a))
        : map(a, SMALL, LARGE) == map(b, SMALL, LARGE);
  }

  /** し and ち both become じ, but are not each other's slip. */
  private static boolean isVoicelessTwin(char a, char b) {
    return (a == 'し' && b == 'ち') || (a == 'す' && b == 'つ');
  }

  /** The kana with each other mark that it can take, in its own script: バ gives ハ and パ. */
  static String withOtherMarks(char kana) {
    StringBuilder others = new StringBuilder();
    for (char other = 'ぁ'; other <= 'ゔ' && kana != 'ー'; other++) {
      if (fold(other) != fold(kana) && differInMark(fold(kana), fold(other))) {
        others.append(isHiragana(kana) ? other : (char) (other + TO_HIRAGANA));
      }
    }
    return others.toString();
  }

  private static char map(char c, String from, String to) {
    int index = from.indexOf(c);
    return index < 0 ? c : to.charAt(index);
  }
}
