package dev.kugiri.text;

import static java.text.Normalizer.Form.NFC;
import static java.text.Normalizer.Form.NFD;
import static java.text.Normalizer.Form.NFKC;
import static java.text.Normalizer.normalize;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one character becomes whatever stands around it: NFKC and case, with Japanese amendments.
 */
final class CharacterFolds {
  static final int VOICED_MARK = 0x3099;
  static final int SEMI_VOICED_MARK = 0x309A;
  static final int ZERO_WIDTH_JOINER = 0x200D;

  private static final String DASHES = "‐‑‒–—―−─━﹘﹣－⁃︱︲";

  /**
   * Pairs of a radical and the kanji that looks the same, which PDF extraction confuses. NFKC
   * leaves the supplementary radicals alone, and gives the last four a form that Japanese no longer
   * uses.
   */
  private static final String RADICALS =
      "⺎兀⺐尢⺒巳⺓幺⺔彑⺝月⺞歺⺠民⺩王⺫罒⺬示⺽臼⻁虎⻃覀⻄西⻅见⻆角⻉贝⻊足⻋车⻑長⻒镸⻓长⻔门⻗雨⻘青⻙韦⻚页⻛风⻜飞"
          + "⻝食⻟飠⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻪黾⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻱龜⻲亀⼾戸⾭青⿈黄⿊黒";

  private static final int FIRST_KANA = 0x3040;
  private static final int KANA_COUNT = 0xC0;
  private static final int[] VOICED = forEachKana(kana -> composeByUnicode(kana, VOICED_MARK));
  private static final int[] SEMI_VOICED =
      forEachKana(kana -> composeByUnicode(kana, SEMI_VOICED_MARK));
  private static final int[] UNVOICED =
      forEachKana(kana -> normalize(Character.toString(kana), NFD).charAt(0));

  /** The fold of each character of the BMP, or null where it is the character itself. */
  private static final int[] @Nullable [] FOLDS = foldBasicPlane();

  private CharacterFolds() {}

  /** The code points that replace this one, or null if it stays. Callers leave the array alone. */
  static int @Nullable [] fold(int codePoint) {
    return codePoint < FOLDS.length ? FOLDS[codePoint] : compute(codePoint);
  }

  /** Whether this shows nothing, and words run through it. */
  static boolean isInvisible(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.FORMAT
        || (type == Character.CONTROL && Script.of(codePoint) != Script.SPACE);
  }

  /** Whether this only chooses how the character before it is drawn. */
  static boolean isPresentation(int codePoint) {
    return (codePoint >= 0xFE00 && codePoint <= 0xFE0F) // variation selectors
        || (codePoint >= 0xE0020 && codePoint <= 0xE01EF) // tags, ideographic variation selectors
        || (codePoint >= 0x1F3FB && codePoint <= 0x1F3FF) // skin tones
        || codePoint == 0x034F // grapheme joiner
        || Character.getType(codePoint) == Character.ENCLOSING_MARK; // keycaps
  }

  /** Whether this belongs to the character before it. */
  static boolean isMark(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
  }

  /**
   * Whether this is a Hangul vowel or final consonant, which compose like marks but stand alone.
   */
  static boolean isTrailingJamo(int codePoint) {
    return codePoint >= 0x1161 && codePoint <= 0x11C2;
  }

  /** The one character that a base and a mark make, or the base if they make none. */
  static int compose(int base, int mark) {
    if (mark == VOICED_MARK || mark == SEMI_VOICED_MARK) {
      int[] table = mark == VOICED_MARK ? VOICED : SEMI_VOICED;
      return isKana(base) ? table[base - FIRST_KANA] : base;
    }
    return composeByUnicode(base, mark);
  }

  /** This kana without its voicing mark. */
  static int unvoiced(int kana) {
    return isKana(kana) ? UNVOICED[kana - FIRST_KANA] : kana;
  }

  private static boolean isKana(int codePoint) {
    return codePoint >= FIRST_KANA && codePoint < FIRST_KANA + KANA_COUNT;
  }

  private static int composeByUnicode(int base, int mark) {
    String composed = normalize(Character.toString(base) + Character.toString(mark), NFC);
    return composed.codePointCount(0, composed.length()) == 1 ? composed.codePointAt(0) : base;
  }

  private static int[] forEachKana(IntUnaryOperator form) {
    return IntStream.range(FIRST_KANA, FIRST_KANA + KANA_COUNT).map(form).toArray();
  }

  private static int[] @Nullable [] foldBasicPlane() {
    int[] @Nullable [] folds = new int[Character.MIN_SUPPLEMENTARY_CODE_POINT][];
    for (int codePoint = 0; codePoint < folds.length; codePoint++) {
      folds[codePoint] = compute(codePoint);
    }
    return folds;
  }

  private static int @Nullable [] compute(int codePoint) {
    if (neverFolds(codePoint)) {
      return null;
    }
    int[] folded = amendedNfkc(codePoint).codePoints().toArray();
    for (int i = 0; i < folded.length; i++) {
      // By way of upper case, so that a final sigma meets the other one.
      int lower = Character.toLowerCase(Character.toUpperCase(folded[i]));
      folded[i] = DASHES.indexOf(lower) >= 0 ? '-' : lower;
    }
    return folded.length == 1 && folded[0] == codePoint ? null : folded;
  }

  /** The large blocks that need no look-up: kanji, Hangul, private use, emoji, selectors. */
  private static boolean neverFolds(int codePoint) {
    return (codePoint >= 0x3400 && codePoint <= 0x9FFF)
        || (codePoint >= 0xAC00 && codePoint <= 0xD7FF)
        || (codePoint >= 0xE000 && codePoint <= 0xF8FF)
        || (codePoint >= 0x1F300 && codePoint <= 0x1FAFF)
        || (codePoint >= 0x20000 && codePoint < 0x2F800)
        || codePoint >= 0x30000;
  }

  private static String amendedNfkc(int codePoint) {
    int radical = codePoint < 0x3000 ? RADICALS.indexOf(codePoint) : -1;
    if (radical >= 0) {
      return RADICALS.substring(radical + 1, radical + 2);
    }
    String character = Character.toString(codePoint);
    return switch (codePoint) {
      // NFKC would glue TM to a name, and put a space before a voicing mark.
      case '™', '℠' -> character;
      case '゛' -> Character.toString(VOICED_MARK);
      case '゜' -> Character.toString(SEMI_VOICED_MARK);
      case '〻' -> "々";
      case '〜', '〰' -> "~";
      case '•', '‧', '∙' -> "・";
      default ->
          Character.getType(codePoint) == Character.SURROGATE
              ? "\uFFFD"
              : keptApart(codePoint, normalize(character, NFKC));
    };
  }

  /** ① and ½ are numbers of their own: next to other digits they must not make a new one. */
  private static String keptApart(int codePoint, String folded) {
    boolean raisedOrLowered =
        "¹²³".indexOf(codePoint) >= 0 || (codePoint >= 0x2070 && codePoint <= 0x2089);
    boolean ownNumber =
        Character.getType(codePoint) == Character.OTHER_NUMBER
            && Character.isDigit(folded.charAt(0))
            && !raisedOrLowered;
    return ownNumber ? "(" + folded + ")" : folded;
  }
}
