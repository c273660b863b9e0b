package dev.kugiri.train.suggest.mining;

import static dev.kugiri.train.suggest.mining.CutText.CONTENT;
import static dev.kugiri.train.suggest.mining.CutText.CUT;

import dev.kugiri.lucene.grammar.ClosedClasses;
import dev.kugiri.text.Script;
import java.util.HashMap;
import java.util.Map;

/**
 * Which hiragana belong to nouns, as in 支払い and ごみ, and not to the grammar around them. The
 * evidence is that case particles follow.
 */
public final class KanaNouns {
  /** The particles of one kana, and the copula. */
  static final String PARTICLES = ClosedClasses.CASE_PARTICLES + "かだ";

  /** Only a noun comes before these. */
  private static final String CASES = "をがのにはや";

  /** An adjective comes before が and の as well: 高いが. */
  private static final String CASES_AFTER_I = "をにや";

  private static final String CLOSING = "」』】)";

  /** A noun made of a verb ends in the i-row or e-row, and one made of an adjective in さ. */
  private static final String NOUN_ENDINGS = "いきぎしじちびみりえけげせぜねべめれさ";

  /** Few words start with these, so after other text it is a piece: the るため of 守るため. */
  private static final String NEVER_FIRST = "らりるれろんっゃゅょを";

  private static final int MAX_OKURIGANA = 3;

  /** 受け is mostly a verb, but a noun in 受けが; the し of 発表し is next to never one. */
  private static final double MIN_BEFORE_CASE = 0.03;

  /** ごみ often starts a phrase; こと and など hang on what is before them. */
  private static final double MIN_FREE = 0.3;

  /** A kanji that has okurigana less often than this has it by accident. */
  private static final double MIN_INFLECTED = 0.01;

  /** How one spelling was used. */
  private static final class Use {
    int all;
    int beforeCase;
    int objects;
    int free;
  }

  private final CutText text;

  /** By a kanji with its okurigana. */
  private final Map<String, Use> endings = new HashMap<>();

  /** By a word of the model that is all hiragana. */
  private final Map<String, Use> words = new HashMap<>();

  KanaNouns(CutText text) {
    this.text = text;
    for (int start = 1; start < text.length(); start = text.endOfScript(start)) {
      if (text.script(start) == Script.HIRAGANA) {
        count(start, text.endOfScript(start));
      }
    }
  }

  /** Where a noun's okurigana end in this stretch of hiragana; its start if there are none. */
  int endOfOkurigana(int start, int end) {
    for (int to = Math.min(end, start + MAX_OKURIGANA); to > start; to--) {
      if (looksLikeOkurigana(start, to) && (to == end || text.isAny(to, PARTICLES + "なす"))) {
        Use use = endings.get(text.normalized(start - 1, to));
        if (use != null && use.beforeCase >= Math.max(1, MIN_BEFORE_CASE * use.all)) {
          return to;
        }
      }
    }
    return start;
  }

  /** Whether this word of the model, which is all hiragana, is a noun or a name. */
  boolean isNoun(int start, int end) {
    Use use = end - start < 2 ? null : words.get(text.normalized(start, end));
    if (use == null
        || use.free < MIN_FREE * use.all
        || isPronoun(start, end)
        || (text.isAny(start, NEVER_FIRST) && !text.script(start - 1).isSeparator())) {
      return false;
    }
    // After a kanji, anything but a sure noun is more likely an ending: 使うため, but 粗大ごみ.
    return use.objects >= Math.max(2, MIN_BEFORE_CASE * use.all)
        || (text.has(start, CONTENT)
            && text.script(start - 1) != Script.KANJI
            && !text.isAny(end - 1, PARTICLES));
  }

  /** これ, そこ, どれら and their like. */
  private boolean isPronoun(int start, int end) {
    return end - start <= 3 && text.isAny(start, "こそあど") && text.isAny(start + 1, "れこ");
  }

  /** The kanji that the corpus uses as verbs or adjectives, in order. */
  public static String inflectingKanji(CutText text) {
    int[] all = new int[Character.MAX_VALUE + 1];
    int[] inflected = new int[all.length];
    for (int at = 1; at < text.length() - 1; at++) {
      all[text.chars[at]]++;
      if (text.script(at) == Script.KANJI
          && text.script(at - 1) != Script.KANJI
          && text.script(at + 1) == Script.HIRAGANA
          && !text.has(at + 1, CutText.FREE_END)) {
        inflected[text.chars[at]]++;
      }
    }
    StringBuilder kanji = new StringBuilder();
    for (int c = 0; c < all.length; c++) {
      if (inflected[c] > MIN_INFLECTED * all[c] && !Character.isSurrogate((char) c)) {
        kanji.append((char) c);
      }
    }
    return kanji.toString();
  }

  /** Whether what follows shows that the hiragana before this place end a noun. */
  boolean endsNoun(int at) {
    char last = text.chars[at - 1];
    return text.isAny(at, CLOSING)
        || text.isAny(at, last == 'て' ? "を" : last == 'い' ? CASES_AFTER_I : CASES);
  }

  /** Whether the hiragana have the form of a noun's okurigana, and follow a kanji. */
  boolean looksLikeOkurigana(int start, int end) {
    if (text.script(start - 1) != Script.KANJI) {
      return false;
    }
    // がり is okurigana in 広がり, but other kana that can be a particle mostly are one.
    boolean particle =
        text.isAny(start, PARTICLES + "なよ")
            && !(end - start == 2 && text.isAny(start, "がかな") && text.isAny(start + 1, "りれ"));
    // A verb's plain ending and two more kana are two words: 勝つため, 見るだけ.
    boolean twoWords = end - start == MAX_OKURIGANA && text.isAny(start, "うくぐすつぬぶむるた");
    return !particle
        && !twoWords
        && (text.isAny(end - 1, NOUN_ENDINGS)
            || (end - start == 1 && text.chars[start] == 'て')
            || (end - start == 1 && text.isAny(start, "くらば") && hasOneKanji(start))
            || (end - start == 2 && text.chars[start] == 'ど' && text.chars[start + 1] == 'も'));
  }

  /** Whether just one kanji is before these hiragana, as it is in most native words. */
  boolean hasOneKanji(int start) {
    return text.script(start - 1) == Script.KANJI && text.script(start - 2) != Script.KANJI;
  }

  /** The end of the model's word that has this character, within the stretch. */
  int endOfWord(int at, int limit) {
    int end = at + 1;
    while (end < limit && !text.has(end, CUT)) {
      end++;
    }
    return end;
  }

  private void count(int start, int end) {
    for (int to = start + 1; to <= Math.min(end, start + MAX_OKURIGANA); to++) {
      if (looksLikeOkurigana(start, to)) {
        Use use = endings.computeIfAbsent(text.normalized(start - 1, to), key -> new Use());
        use.all++;
        use.beforeCase += to < end && endsNoun(to) ? 1 : 0;
      }
    }
    for (int from = start; from < end; from = endOfWord(from, end)) {
      int to = endOfWord(from, end);
      if (to - from > 1 && text.has(from, CUT) && text.has(to, CUT)) {
        Use use = words.computeIfAbsent(text.normalized(from, to), key -> new Use());
        use.all++;
        use.objects += text.chars[to] == 'を' ? 1 : 0;
        use.free += text.script(from - 1).isSeparator() || text.isAny(from - 1, PARTICLES) ? 1 : 0;
      }
    }
  }
}
