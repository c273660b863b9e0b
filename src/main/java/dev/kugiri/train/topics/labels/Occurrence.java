package dev.kugiri.train.topics.labels;

import dev.kugiri.nouns.Follower;
import dev.kugiri.nouns.Run;
import dev.kugiri.text.Script;

/**
 * One place where a phrase stands in a document.
 *
 * @param key the same wherever the phrase has the same normalised characters
 * @param isWord whether the phrase is a single word
 */
record Occurrence(long key, Setting setting, Run phrase, boolean isWord) {
  /** The particles that put a noun's verb next. */
  private static final String CASE_MARKERS = "をがにと";

  /**
   * The run that a phrase is in.
   *
   * @param next what follows it
   * @param isList whether it has too many words to be one phrase
   */
  record Setting(Run run, Follower next, boolean inTitle, boolean isList) {}

  /** Whether it is the whole run, so that the text shows both of its edges. */
  boolean isWhole() {
    return phrase.from() == setting.run.from() && phrase.to() == setting.run.to();
  }

  /** How much it says of the document's subject: most in the title, and more near the start. */
  float weight() {
    if (setting.inTitle) {
      return 1;
    }
    return phrase.start() < LabelTuning.OPENING ? LabelTuning.IN_OPENING : LabelTuning.IN_BODY;
  }

  /** What it is the first part of, as 鉄道 is of 会社 in 鉄道会社; or else nothing. */
  String modified() {
    return phrase.from() == setting.run.from()
        ? phrase.text().substring(phrase.to(), setting.run.to())
        : "";
  }

  /** A hash of it and the characters around it, but for digits, which a template fills in. */
  int context() {
    int hash = 0;
    int end = Math.min(phrase.text().length(), phrase.to() + LabelTuning.AROUND);
    for (int at = Math.max(0, phrase.from() - LabelTuning.AROUND); at < end; at++) {
      hash = phrase.script(at) == Script.DIGIT ? hash : 31 * hash + phrase.text().codePoint(at);
    }
    return hash;
  }

  /** Whether it stands where a verb would, as 追加 does in 機能を追加. */
  boolean followsCaseMarker() {
    return phrase.isAny(phrase.from() - 1, CASE_MARKERS);
  }

  /**
   * Whether this use shows it to be a noun phrase. In Japanese prose a particle must follow it, as
   * none does the for of an English title, or it must head the title. Text with no particles is a
   * list or a foreign language. There a Latin word must end a clause, as an article or a
   * preposition does not.
   */
  boolean isEvidence(boolean inProse) {
    if (inProse) {
      return isWhole() && (setting.next.marksNoun || headsTitle());
    }
    int to = phrase.to();
    if (phrase.script(to - 1).isJapanese()) {
      return isWhole()
          ? phrase.script(to).isSeparator() || phrase.isBorder(to)
          : setting.isList && isWord;
    }
    return isWord
        && to == setting.run.to()
        && phrase.script(to).isSeparator()
        && !phrase.original().startsWith(" ", phrase.end());
  }

  /** Whether the title starts with it, as the name of a class does in Imagick::clear. */
  private boolean headsTitle() {
    return setting.inTitle && phrase.from() == 0 && !phrase.isInForeignSentence();
  }

  /** Whether the text shows both of its edges, so that it is no piece. */
  boolean isFree() {
    return isWhole() && phrase.startsFree() && !phrase.isInForeignSentence();
  }

  /** Whether it opens a bracket, where a record has a gloss or a code and not a value. */
  boolean isBracketed() {
    return phrase.from() > 0
        && Character.getType(phrase.text().codePoint(phrase.from() - 1))
            == Character.START_PUNCTUATION;
  }
}
