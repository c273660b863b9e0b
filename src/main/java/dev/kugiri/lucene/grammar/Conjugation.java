package dev.kugiri.lucene.grammar;

import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The rows of Japanese conjugation. With no list of verbs, a word's ending tells which rows it may
 * belong to: 読んだ is 読 in the row of む, ぶ or ぬ, and only one of those has forms in any text.
 *
 * @lucene.internal
 */
public enum Conjugation {
  KU(godan("かきくけこ", "いて", "いた"), "き く かな かれ かせ かず かね けば こう いた いて"),
  /** 行く alone has 行った. */
  IKU(godan("かきくけこ", "って", "った"), "き く かな かれ かせ かず かね けば こう った って"),
  GU(godan("がぎぐげご", "いで", "いだ"), "ぎ ぐ がな がれ がせ がず げば ごう いだ いで"),
  /** 話す, and also 愛する, whose forms are nearly the same. */
  SU(join(godan("さしすせそ", "して", "した"), suru()), "し す さな され させ さず せば せず そう"),
  TSU(godan("たちつてと", "って", "った"), "ち つ っ た てば とう"),
  NU(godan("なにぬねの", "んで", "んだ"), "ぬ ん なな なれ なせ なず にま にた ねば のう"),
  BU(godan("ばびぶべぼ", "んで", "んだ"), "ば び ぶ ん べば ぼう"),
  MU(godan("まみむめも", "んで", "んだ"), "ま み む ん めば もう"),
  RU(godan("らりるれろ", "って", "った"), "り る っ らな られ らせ らず らぬ らね れば ろう"),
  U(godan("わいうえお", "って", "った"), "わ い う っ えば おう"),
  /** 食べる and 見る. */
  ICHIDAN(ichidan(), "る た て ず な ま られ れば よう させ"),
  /** 準ずる, which is also 準じる. */
  ZURU(List.of("ずる", "ずれば"), "ず じ ぜ"),
  ADJECTIVE(adjective(), "い く き さ かっ けれ そう すぎ");

  /** The longest ending in any row has no more kana. */
  static final int MAX_ENDING = 12;

  /** The verbs of one kanji and る that are not in the row of る. */
  private static final String ICHIDAN_KANJI = "見観診看視出寝得着居似煮射干経来";

  private static final String I_AND_E_KANA = "いきぎしじちにひびみりえけげせぜてでねへべめれ";

  private static final Map<String, List<Conjugation>> BY_ENDING = new HashMap<>();

  static {
    for (Conjugation row : values()) {
      for (String ending : row.endings()) {
        BY_ENDING.computeIfAbsent(ending, absent -> new ArrayList<>()).add(row);
      }
    }
  }

  /** What a word is without its ending, and the row of its other endings. */
  public record Lemma(String stem, Conjugation row) {}

  @SuppressWarnings("ImmutableEnumChecker") // Both lists are unmodifiable.
  private final List<String> endings;

  @SuppressWarnings("ImmutableEnumChecker")
  private final List<String> openings;

  Conjugation(List<String> endings, String openings) {
    this.endings = endings.stream().distinct().toList();
    this.openings = words(openings);
  }

  /** The endings in full, with their auxiliaries: みました, まれている. */
  public List<String> endings() {
    return endings;
  }

  /**
   * How the endings start. Each is just long enough to be no particle or other verb: 聞かな is a form
   * of 聞く, and 聞か may be 新聞から.
   */
  public List<String> openings() {
    return openings;
  }

  /**
   * What this word may be a form of; nothing, if it has no ending. The shortest stem comes first
   * and wins, so that 読みました is no verb 読みます. A stem in the row of 食べる may be a little longer, as
   * 落ちます looks like a form of 落つ, and 生まれる like one of 生む.
   */
  public static List<Lemma> lemmas(String word) {
    int first = word.length();
    while (first > Math.max(1, word.length() - MAX_ENDING) && isHiragana(word.charAt(first - 1))) {
      first--;
    }
    List<Lemma> lemmas = new ArrayList<>();
    for (int at = first; at < word.length(); at++) {
      String stem = word.substring(0, at);
      int longer = lemmas.isEmpty() ? 0 : at - lemmas.get(0).stem().length();
      for (Conjugation row : BY_ENDING.getOrDefault(word.substring(at), List.of())) {
        boolean likely =
            longer == 0 || (row == ICHIDAN && longer <= 2 && "てで".indexOf(word.charAt(at - 1)) < 0);
        if (likely && row.takes(stem, word.charAt(at))) {
          lemmas.add(new Lemma(stem, row));
        }
      }
    }
    return lemmas;
  }

  /**
   * Whether the word is this lemma's passive or causative, and also a verb by itself, which is then
   * more likely what was meant: 生まれる, 合わせる.
   */
  public static boolean isDerivedFrom(Lemma lemma, List<Lemma> lemmas) {
    return lemmas.get(lemmas.size() - 1).stem().length() == lemma.stem().length() + 2;
  }

  /**
   * The row that stands for this one in a key. Rows that share their commonest forms are one there,
   * as no rule can tell the row of 読んだ from that of 呼んだ, or of 買った from that of 持った.
   */
  public Conjugation family() {
    return switch (this) {
      case NU, BU -> MU;
      case TSU, U, ICHIDAN -> RU;
      case IKU -> KU;
      default -> this;
    };
  }

  /** Whether a verb of this one kanji may be in this row. */
  public boolean takes(int kanji) {
    return switch (this) {
      case ICHIDAN -> ICHIDAN_KANJI.indexOf(kanji) >= 0;
      case RU -> ICHIDAN_KANJI.indexOf(kanji) < 0;
      case IKU -> kanji == '行';
      case KU -> kanji != '行';
      default -> true;
    };
  }

  private boolean takes(String stem, char next) {
    int last = stem.codePointBefore(stem.length());
    Script script = Script.of(last);
    if (script == Script.KANJI) {
      return takes(last);
    }
    if (script != Script.HIRAGANA) {
      // サボる, エモい
      return script == Script.KATAKANA && (this == RU || this == ADJECTIVE);
    }
    // One kana is too little to know a word by, and the う of きょう is a long vowel.
    if (stem.length() == 1 || "ゃゅょっん".indexOf(last) >= 0) {
      return false;
    }
    boolean iOrE = I_AND_E_KANA.indexOf(last) >= 0;
    return switch (this) {
      case ICHIDAN -> iOrE;
      // 食べる is no verb like 走る, but はしる is.
      case RU -> !iOrE || isHiragana(stem.charAt(0)) || next != 'る';
      case IKU, NU -> false;
      case ADJECTIVE -> isHiragana(stem.charAt(0)) || mayBeAdjective(stem);
      default -> true;
    };
  }

  /** 新しい and 冷たい are adjectives. 読みたい and 動かない are verbs, and 障がい and 覚せい nouns. */
  private static boolean mayBeAdjective(String stem) {
    char last = stem.charAt(stem.length() - 1);
    boolean auxiliary = "たな".indexOf(last) >= 0 && isHiragana(stem.charAt(stem.length() - 2));
    return !auxiliary && "がえけげせぜてでねへべめれ".indexOf(last) < 0;
  }

  private static boolean isHiragana(char character) {
    return Script.of(character) == Script.HIRAGANA;
  }

  /** The endings of する. */
  static List<String> suru() {
    return join(
        List.of("する", "すれば", "しよう", "せず"),
        after("し", join(negative(), polite(), te("て", "た"))),
        after("され", plainIchidan()),
        after("させ", plainIchidan()));
  }

  private static List<String> godan(String row, String te, String ta) {
    String a = row.substring(0, 1);
    return join(
        List.of(row.substring(2, 3), row.charAt(3) + "ば", row.charAt(4) + "う"),
        after(a, negative()),
        after(row.substring(1, 2), polite()),
        te(te, ta),
        after(a + "れ", plainIchidan()),
        after(a + "せ", plainIchidan()));
  }

  private static List<String> ichidan() {
    return join(plainIchidan(), after("られ", plainIchidan()), after("させ", plainIchidan()));
  }

  private static List<String> plainIchidan() {
    return join(words("る れば よう"), negative(), polite(), te("て", "た"));
  }

  private static List<String> adjective() {
    return words("い く くて くない くなかった くなる くなった かった かったら ければ そう すぎる");
  }

  private static List<String> negative() {
    return words("ない ないで なく なくて なかった なければ なくなる なくなった ず ずに");
  }

  /** What follows the form that ます does. */
  private static List<String> polite() {
    return words("ます ました ません ませんでした ましょう まして たい たく たくない たかった ながら やすい にくい");
  }

  private static List<String> te(String te, String ta) {
    return join(
        List.of(te, ta, ta + "ら", ta + "り"),
        after(te, words("いる いた いて いない います いました いません る ある おり ください しまう しまった しまいました")));
  }

  private static List<String> words(String spaced) {
    return List.of(spaced.split(" "));
  }

  private static List<String> after(String start, List<String> endings) {
    return endings.stream().map(ending -> start + ending).toList();
  }

  @SafeVarargs
  private static List<String> join(List<String>... lists) {
    Stream.Builder<String> all = Stream.builder();
    for (List<String> list : lists) {
      list.forEach(all);
    }
    return all.build().toList();
  }
}
