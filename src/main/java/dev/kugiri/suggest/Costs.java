package dev.kugiri.suggest;

/**
 * The noisy channel: how unlikely it is that a visitor who means a phrase types it in some other
 * way, as a negative natural logarithm. A phrase's own cost is on the same scale, so a difference
 * of 2.3 here is made up for by a phrase that is ten times as probable.
 */
final class Costs {
  // Readings. The tables have no frequencies, though they tend to list the commonest reading first.

  /** A kun reading beside another. Most compounds have on readings. */
  static final float KUN_IN_COMPOUND = 1.5f;

  /** A kanji's second on reading, or its second kun reading. Any later one costs twice this. */
  static final float LATER_READING = 3.5f;

  /** What a mark on an on reading costs beyond that, but after ん or っ: ざん in 登山. */
  static final float VOICED_ON = 3;

  /** The same among a common kanji's usual readings. */
  static final float LATER_USUAL_READING = 0.4f;

  /** A reading of a common kanji that only names or a few words have: べ in 神戸. */
  static final float IN_FEW_WORDS = 2.5f;

  /** What any other reading of a common kanji costs beyond that of a rare kanji. */
  static final float UNUSUAL_READING = 6;

  /** A change of sound that only a few words have. */
  static final float IRREGULAR = 5.5f;

  /** A kun reading without its last kana, or as a noun: たか in 高橋, とり in 取引. */
  static final float SHORTENED = 2;

  /** A verb's reading of a kanji that the corpus does not write as a verb: み for 覧, of 覧る. */
  static final float NEVER_INFLECTED = 2;

  /** A voicing mark that a reading takes inside a word: がわ in 小川. */
  static final float VOICED = 2;

  /** An on reading beside a kun reading, as in 場所. Most words keep to one kind. */
  static final float MIXED = 2.5f;

  /** The most that a reading loses because the corpus's brackets give others for its kanji. */
  static final float UNATTESTED = 2;

  // Completion.

  /** Typed kana are more often a whole word's reading than the start of a longer one. */
  static final float UNFINISHED_READING = 3;

  /**
   * A reading that costs this much for each three kana must be typed in full, or it would fit too
   * much: ごみ for 厳密.
   */
  static final float FAR_FETCHED = 5;

  /** Even in full, such a reading does not pair two spellings. ども for 供 is just within it. */
  static final float FAR_FETCHED_IN_FULL = 6;

  /**
   * Each kanji that is still to be typed; a kana or letter costs half. Little is typed of a short
   * word before the list is read, while a long phrase is offered again after its first word.
   */
  static final float UNTYPED = 1.5f;

  /** A short reading fits many single kanji, and few are searched for: こう for 後, 更 and 項. */
  static final float LONE_KANJI = 3;

  /** The usual spelling of a prefix that was typed in another: バイ for ヴァイ. */
  static final float OTHER_SPELLING = 2;

  // Names that the index has and the model lacks, against the model's median phrase, a rare one.

  /** A title, or a name in one, is what a site is searched for. */
  static final float NAME_IN_TITLE = 0;

  static final float NAME_IN_TEXT = 2;

  /** A name that the corpus mostly writes in another case or with other signs: WINDOWS. */
  static final float UNUSUAL_FORM = 0.25f;

  // Input methods.

  /** Latin letters are more often a Latin word than a reading. */
  static final float ROMAJI = 4;

  /** A long vowel, or an ん before a vowel, that romaji do not show: tokyo, kinyu. */
  static final float UNMARKED_LENGTH = 1.5f;

  // Slips.

  /** Katakana have been through the input method, so they seldom stand for kanji. */
  static final float KATAKANA_FOR_KANJI = 4;

  /** Hiragana for katakana or kanji, or the other way: the visitor did not convert. */
  static final float OTHER_SCRIPT = 2;

  /** Other signs than those that were typed: isFile for is_fiel. */
  static final float OTHER_SIGNS = 2;

  /** The wrong choice from the input method's list: 化学 for 科学. Both readings cost extra. */
  static final float HOMOPHONE = 4;

  /** About what a phrase costs. */
  static final float TYPICAL = 11;

  /** A reading that costs more is not what made the input method offer the typed kanji. */
  static final float MAX_TYPED_READING = 5;

  // The fewer keywords a kind of slip fits by chance, the less it costs.
  static final float DOUBLED = 2;
  static final float WRONG_MARK = 3;
  static final float SWAPPED = 3;
  static final float CONFUSED = 3;
  static final float DROPPED = 4;

  /** A kana with the right consonant or the right vowel is one of about fifteen. */
  static final float WRONG_KEY = 5.5f;

  /** A stray or wrong letter is one of dozens, so each is less likely than the slips above. */
  static final float STRAY = 7.5f;

  /** The most for two slips together. Two stray letters would make 首相 of あべしゅしょう. */
  static final float TWO_SLIPS = 10;

  /** A character that no phrase of the model accounts for. Two cost more than any one phrase. */
  static final float UNKNOWN_CHARACTER = 11;

  /** A phrase is not meant if typing it costs more than this, and one for each typed character. */
  static final float LEAST_BUDGET = 9;

  /** A whole keyword that the model lacks costs no more than this: it may be a rare name. */
  static final float UNKNOWN_WORD = 22;

  /** A spelling that costs this much more than the best one is not pursued. */
  static final float WIDTH = 12;

  // Choosing what to offer, and what to search unasked.

  /** A correction that costs more than this is offered only after the query with fewer keywords. */
  static final float KEYWORD_TOO_MANY = 7;

  /** A mistake is corrected unasked only if any other correction costs this much more. */
  static final float SURE_OF_MISTAKE = 2;

  /**
   * A reading is converted unasked as an input method would: to a word that is clearly likelier.
   */
  static final float SURE_OF_READING = 0.5f;

  private Costs() {}

  /**
   * The most that the slips of a word may cost for it to be corrected unasked. Each letter makes it
   * less likely that a word which the site lacks is that near to one that it has, and a Latin
   * letter tells less than a kana.
   */
  static float tolerated(String letters) {
    return (float) letters.chars().mapToDouble(c -> c < 0x80 ? 0.85 : 1).sum() - 1;
  }

  static float untyped(char character) {
    return Kana.isKanji(character) ? UNTYPED : UNTYPED / 2;
  }
}
