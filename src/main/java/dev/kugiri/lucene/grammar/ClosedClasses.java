package dev.kugiri.lucene.grammar;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The classes of words that take no new members, and so do not go stale.
 *
 * @lucene.internal
 */
public final class ClosedClasses {
  /** Two particles in a row stand here as one, or かに and もも would be grammar. */
  static final Set<String> PARTICLES =
      words(
          "が を に へ と で の は も や か な ね よ から まで より には では とは へは にも でも への での との からの からは"
              + " までの までに のは のが のに ので のか かを なの なのか かな について についての については による によって により"
              + " として としての という というのは といった って など などの とか における において くらい ごろ ぐらい ほど だけ けど"
              + " らしい");

  /** The particles of one kana that follow a noun. */
  public static final String CASE_PARTICLES = "がでとにのはへもやを";

  /** What follows a person's name or title, and may be followed by a particle. */
  static final Set<String> SUFFIXES = words("さん たち");

  /** The kanji that follow a name as さん does. */
  public static final String HONORIFICS = "氏様殿君";

  /** The conjunctions that start with a kanji, and so look like the end of a compound. */
  public static final Set<String> CONJUNCTIONS = words("又は 及び 並びに 若しくは 且つ 或いは");

  /** What stands before a noun to make it polite. */
  public static final String POLITE_PREFIXES = "おご";

  /** The words that ask, in kana and in kanji. */
  static final Set<String> INTERROGATIVES =
      words("どう どの どれ どこ どちら どんな どなた だれ なぜ なに なん いつ いくら いくつ いかが 何 誰");

  /** The verbs by which a visitor asks, which say nothing of the subject. */
  static final Set<String> REQUESTS = words("知りたい 教えて 欲しい 下さい");

  /** Light verbs, the copula, formal nouns, and the words that point or ask. */
  static final Set<String> FUNCTION_WORDS = functionWords();

  /** The eras, each with the year before its first. */
  static final Map<String, Integer> ERAS =
      Map.of("明治", 1867, "大正", 1911, "昭和", 1925, "平成", 1988, "令和", 2018);

  /** What belongs to the number after it. */
  static final Set<String> BEFORE_NUMBERS = words("第 午前 午後");

  /** The first kanji of the counters. One numeral before any other is no number: 九州, 千葉. */
  static final String COUNTERS = "円年月日時分秒週人名丁条項号回階歳才個本件枚位番代世期級割倍歩泊点巻章節話次対台度種頭匹羽冊杯戦勝敗票軒校社";

  /** The parts of a statute, between which others are inserted with branch numbers: 三条の二. */
  static final String PROVISIONS = "条項号章節";

  /** What may stand between a number and its counter: 3か月, 3ヶ所. */
  static final String COUNTER_LINKS = "ヶヵケカか箇";

  /** The units that are written in katakana. */
  static final Set<String> UNITS = words("パーセント キロ メートル センチ ミリ グラム トン リットル ドル ユーロ");

  private ClosedClasses() {}

  private static Set<String> words(String spaced) {
    return Set.of(spaced.split(" "));
  }

  private static Set<String> functionWords() {
    Set<String> words = new HashSet<>(Conjugation.suru());
    addForms(words, Conjugation.ICHIDAN, "でき", "い", "くれ", "もらえ", "いただけ");
    addForms(words, Conjugation.RU, "あ", "な", "や");
    addForms(words, Conjugation.U, "い", "もら");
    addForms(words, Conjugation.KU, "いただ");
    addForms(words, Conjugation.ADJECTIVE, "よ", "な", "ほし");
    words.addAll(
        words(
            "いい だ です でした でしょう だった だろう である じゃ んです んだ ください べき こと もの とき ため ところ よう"
                + " みたい みたいな この その あの これ それ あれ ここ そこ こう そう"));
    words.addAll(INTERROGATIVES);
    return Set.copyOf(words);
  }

  private static void addForms(Set<String> words, Conjugation row, String... stems) {
    for (String stem : stems) {
      row.endings().forEach(ending -> words.add(stem + ending));
    }
  }
}
