package dev.kugiri.train.topics.labels;

import dev.kugiri.text.Script;

/**
 * One place where a phrase stands in a document.
 *
 * @param key the same wherever the phrase has the same normalised words
 * @param isWord whether the phrase is a single word
 */
record Occurrence(long key, Run run, int start, int end, boolean isWord) {
  /** The particles that put a noun's verb next. */
  private static final String CASE_MARKERS = "をがにと";

  /** The hiragana that end a particle, or a word that modifies a noun. */
  private static final String BEFORE_NOUNS = "をがにとのはでもやへらてうくぐすつぶむるただな";

  /**
   * Content words with nothing between them, or a space between Latin ones.
   *
   * @param text the whole value that has it
   * @param next what follows it
   * @param isList whether it has too many words to be one phrase
   */
  record Run(String text, boolean inTitle, int start, int end, Neighbour next, boolean isList) {}

  /** Whether it is the whole run, so that the text shows both of its edges. */
  boolean isWhole() {
    return start == run.start && end == run.end;
  }

  /** How much it says of the document's subject: most in the title, and more near the start. */
  float weight() {
    if (run.inTitle) {
      return 1;
    }
    return start < LabelTuning.OPENING ? LabelTuning.IN_OPENING : LabelTuning.IN_BODY;
  }

  /** What it is the first part of, as 鉄道 is of 会社 in 鉄道会社; or else nothing. */
  String modified() {
    return start == run.start ? run.text.substring(end, run.end) : "";
  }

  /** Whether it stands where a verb would, as 追加 does in 機能を追加. */
  boolean followsCaseMarker() {
    return start > 0 && CASE_MARKERS.indexOf(run.text.charAt(start - 1)) >= 0;
  }

  /** Whether it could be the end of a word that begins in hiragana, as 剤 is of 覚せい剤. */
  boolean continuesKana() {
    char before = start == 0 ? ' ' : run.text.charAt(start - 1);
    return Script.of(before) == Script.HIRAGANA && BEFORE_NOUNS.indexOf(before) < 0;
  }

  /**
   * Whether this use shows it to be a noun phrase. In Japanese prose a particle must follow it, as
   * none does the for of an English title. Text with no particles is a list or a foreign language.
   * There a Latin word must end a clause, as an article or a preposition does not.
   */
  boolean isEvidence(boolean inProse) {
    if (inProse) {
      return isWhole() && run.next.marksNoun;
    }
    Script next = end == run.text.length() ? Script.SENTENCE_END : Script.of(run.text.charAt(end));
    if (Script.of(run.text.charAt(end - 1)).isJapanese()) {
      return isWhole() ? next.isSeparator() : run.isList && isWord;
    }
    return isWord && end == run.end && next.isSeparator() && !run.text.startsWith(" ", end);
  }

  /**
   * Whether a sign, a particle or the value's edge stands on both sides, so that it is no piece.
   */
  boolean isFree() {
    return isWhole() && !continues(start - 1, start) && !continues(end, end - 1);
  }

  /** Whether it opens a bracket, where a record has a gloss or a code and not a value. */
  boolean isBracketed() {
    return start > 0
        && Character.getType(run.text.charAt(start - 1)) == Character.START_PUNCTUATION;
  }

  /** Whether the character outside an edge could be of one word with that inside, or count it. */
  private boolean continues(int outside, int inside) {
    if (outside < 0 || outside >= run.text.length()) {
      return false;
    }
    // A middle dot joins the parts of a foreign name, as in グラクソ・スミスクライン.
    int beyond = 2 * outside - inside;
    if (run.text.charAt(outside) == '・' && beyond >= 0 && beyond < run.text.length()) {
      return Script.of(run.text.charAt(inside)) == Script.KATAKANA
          && Script.of(run.text.charAt(beyond)) == Script.KATAKANA;
    }
    Script beside = Script.of(run.text.charAt(outside));
    return Script.of(run.text.charAt(inside)).isJapanese()
        ? beside == Script.KANJI
            || beside == Script.KATAKANA
            || (beside == Script.DIGIT && outside < inside)
        : beside.isAlphanumeric() || "_\\".indexOf(run.text.charAt(outside)) >= 0;
  }

  /** As it is written, but for a line break inside a word. */
  String spelling() {
    String written = run.text.substring(start, end);
    return written.indexOf('\n') < 0 ? written : written.replaceAll("\\s*\\R\\s*", "");
  }
}
