package dev.kugiri.nouns;

import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;

/**
 * One run of a text, or a part of one, and what the text shows of its edges.
 *
 * <p>An edge is free where the text itself shows it. In 米大統領が, 米 starts free and 領 ends free. A
 * word model may cut 米大|統領, but nowhere does 統 start free, so 統領 will be no phrase.
 *
 * @param original the whole value, as it was written
 * @param text the same, normalised
 * @param from its first entry in that
 * @lucene.internal
 */
public record Run(String original, NormalizedText text, int from, int to) {
  /** These lean on the character before them. */
  private static final String NEVER_FIRST = "ーァィゥェォッャュョンヵヶ々";

  /** Particles, the ends of など and 及び, and the endings with which a word modifies a noun. */
  private static final String BEFORE_NOUNS = "のをがはにでもへらどびてただなうくぐすつぬぶむる";

  /** Whether a run may be parted between two characters. */
  public enum Gap {
    /** It is inside a word: an ending, a Latin name, or a number and its counter. */
    CLOSED,
    /** Only a word model can tell. */
    UNSEEN,
    /** The script changes, or a sign that words stand around begins or ends. */
    SEEN
  }

  /** Other entries of the same text. */
  public Run part(int first, int end) {
    return new Run(original, text, first, end);
  }

  /** Where it starts in the original. */
  public int start() {
    return text.start(from);
  }

  /** Where it ends in the original. */
  public int end() {
    return text.end(to - 1);
  }

  /** Its normalised characters. */
  public String normalized() {
    return text.substring(from, to);
  }

  /** As it is written, but for a line break inside a word. */
  public String spelling() {
    String written = original.substring(start(), end());
    return written.indexOf('\n') < 0 ? written : written.replaceAll("\\s*\\R\\s*", "");
  }

  /** The script of an entry of the text, beyond whose ends a sentence ends. */
  public Script script(int at) {
    return script(text, at);
  }

  /** Whether an entry of the text is one of these. */
  public boolean isAny(int at, String characters) {
    return isAny(text, at, characters);
  }

  /** What follows it. */
  public Follower follower() {
    return Follower.of(this);
  }

  /**
   * Whether a field of a record could begin or end before this entry: at a space or a line's end.
   */
  public boolean isBorder(int at) {
    return at == 0
        || at == text.length()
        || script(at - 1) == Script.SPACE
        || script(at) == Script.SPACE
        || breaksAt(original, text, at);
  }

  /** Whether a line breaks before an entry, which in Japanese the normaliser does not show. */
  static boolean breaksAt(String original, NormalizedText text, int at) {
    return text.start(at) > text.end(at - 1)
        && original.substring(text.end(at - 1), text.start(at)).contains("\n");
  }

  /** Whether the text shows that a word starts here. None does at 剤 in 覚せい剤, or at 後 in その後自宅. */
  public boolean startsFree() {
    boolean demonstrative = isAny(from - 2, "こそあ") && isAny(from - 1, "の") && isAny(from, "後他間際頃日");
    return !continuesKana()
        && !demonstrative
        && !isAny(from, NEVER_FIRST)
        && !isAny(from - 1, "_\\");
  }

  /** Whether hiragana stand before it that are no particle or ending, as in ふるさと納税. */
  public boolean continuesKana() {
    if (script(from - 1) != Script.HIRAGANA || isAny(from - 1, BEFORE_NOUNS)) {
      return false;
    }
    // No adjective ends as 漏えい does. The と of 小林氏と益川氏 is a particle, as it follows a noun.
    return isAny(from - 1, "い")
        ? isAny(from - 2, "えけせてねへめれげぜでべぺ")
        : !isAny(from - 1, "とや") || script(from - 2) == Script.HIRAGANA;
  }

  /** Whether the text shows that a noun ends here. None does at 込 in 見込まれる, or in 容疑を認め、. */
  public boolean endsFree() {
    Follower follower = follower();
    if (script(to - 1) == Script.HIRAGANA) {
      // A word that is a whole title or caption is a noun, though no particle follows.
      return follower.marksNoun
          || (script(from) == Script.HIRAGANA
              && script(from - 1) == Script.SENTENCE_END
              && script(to) == Script.SENTENCE_END);
    }
    // 目指し and 見直し look like compounds that are made verbs.
    return follower != Follower.ENDING && !(script(to - 1) == Script.KANJI && isAny(to, "し"));
  }

  /** The gap before one of its characters, other than the first. */
  public Gap gap(int at) {
    Script before = text.script(at - 1);
    Script after = text.script(at);
    if (isLink(at - 1) || isLink(at)) {
      return Gap.SEEN;
    }
    if (after == Script.HIRAGANA
        || before == Script.DIGIT
        || isAny(at, NEVER_FIRST)
        || (!before.isJapanese() && !after.isJapanese())
        || after.isSeparator()) {
      return Gap.CLOSED;
    }
    return before == after || before == Script.HIRAGANA ? Gap.UNSEEN : Gap.SEEN;
  }

  /** Whether one of its characters only stands between two words, as in バラク・オバマ. */
  public boolean isLink(int at) {
    return isAny(at, " ・=");
  }

  /** Whether it is one of several Latin words that are no name, as in an English title. */
  public boolean isInForeignSentence() {
    return (script(from) == Script.LETTER
            && isAny(from - 1, " ")
            && script(from - 2) == Script.LETTER
            && original.startsWith(" ", start() - 1))
        || (script(to - 1) == Script.LETTER
            && original.startsWith(" ", end())
            && script(to + 1) == Script.LETTER
            && !startsVersion(text, to + 1));
  }

  /** Whether it has a number or is a version. A digit is welcome in ES6, but not in 午後3時. */
  public boolean isAmount() {
    for (int at = from; at < to; at++) {
      if (text.script(at) == Script.DIGIT && (at == from || text.script(at - 1).isJapanese())) {
        return true;
      }
    }
    return startsVersion(text, from);
  }

  /** V8 is a name, and v8.1 a version. */
  static boolean startsVersion(NormalizedText text, int from) {
    int end = endOfVersion(text, from);
    return end > from && text.substring(from, end).contains(".");
  }

  /** The end of a number such as 74, 2.0 or v7.17.0 that starts here; {@code from} if none does. */
  static int endOfVersion(NormalizedText text, int from) {
    int at = isAny(text, from, "v") ? from + 1 : from;
    int end = from;
    while (script(text, at) == Script.DIGIT || (at == end && at > from && isAny(text, at, "."))) {
      end = text.script(at++) == Script.DIGIT ? at : end;
    }
    return end;
  }

  static Script script(NormalizedText text, int at) {
    return at < 0 || at >= text.length() ? Script.SENTENCE_END : text.script(at);
  }

  static boolean isAny(NormalizedText text, int at, String characters) {
    return at >= 0 && at < text.length() && characters.indexOf(text.codePoint(at)) >= 0;
  }

  static boolean startsWith(NormalizedText text, int at, String word) {
    for (int i = 0; i < word.length(); i++) {
      if (at + i >= text.length() || text.codePoint(at + i) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
