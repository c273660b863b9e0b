package dev.kugiri.suggest;

import java.util.ArrayList;
import java.util.List;

/** Which characters a visitor mistakes for which. All are {@linkplain Kana#fold(char) folded}. */
final class Slips {
  /** Pairs of kana that are heard alike, and that a search does not take for one spelling. */
  private static final String SAME_SOUND =
      "しゅ/す てぃ/ち でぃ/じ でぃ/で てぃ/て とぅ/つ ふぁ/は ふぃ/ひ ふぉ/ほ じぇ/ぜ しぇ/せ"
          + " ー/あ ー/い ー/う ー/お おう/おお しゅみ/しみゅ みゅに/みにゅ きす/くす";

  /** Pairs of a kanji and the kana that handwriting input and OCR take it for. */
  private static final String SAME_SHAPE = "口/ろ 力/か 工/え 二/に 夕/た 卜/と 八/は 一/ー 才/お 千/ち";

  private static final List<String> ROWS =
      List.of(
          "あいうえお", "かきくけこ", "がぎぐげご", "さしすせそ", "ざじずぜぞ", "たちつてと", "だじずでど", "なにぬねの", "はひふへほ", "ばびぶべぼ",
          "ぱぴぷぺぽ", "まみむめも", "や　ゆ　よ", "らりるれろ", "わ　　　を", "ゃ　ゅ　ょ");

  /** That the one string is typed for the other. */
  record Confusion(String typed, String meant) {}

  static final List<Confusion> CONFUSIONS = confusions();

  private Slips() {}

  /** Whether the character is typed by itself, and so can be mistyped. A digit is never changed. */
  static boolean isSpelled(char c) {
    return Kana.isKana(c) || Kana.isLatin(c);
  }

  /** Whether the one may be typed for the other. */
  static boolean areAlike(char a, char b) {
    return isSpelled(a) && isSpelled(b) && Kana.isLatin(a) == Kana.isLatin(b);
  }

  /** Whether the two may be typed in the wrong order: d2b for db2, but not 52 for 25. */
  static boolean maySwap(char a, char b) {
    return a != b
        && (areAlike(a, b)
            || (Kana.isLatin(a) && Character.isDigit(b))
            || (Character.isDigit(a) && Kana.isLatin(b)));
  }

  /** Whether two kana share their consonant or their vowel, so that one key tells them apart. */
  static boolean differInOneKey(char a, char b) {
    for (String row : ROWS) {
      int vowel = row.indexOf(a);
      if (vowel >= 0) {
        return row.indexOf(b) >= 0 || ROWS.stream().anyMatch(other -> other.charAt(vowel) == b);
      }
    }
    return false;
  }

  private static List<Confusion> confusions() {
    List<Confusion> all = new ArrayList<>();
    for (String pair : (SAME_SOUND + " " + SAME_SHAPE).split(" ", -1)) {
      String[] both = pair.split("/", -1);
      all.add(new Confusion(both[0], both[1]));
      all.add(new Confusion(both[1], both[0]));
    }
    return List.copyOf(all);
  }
}
