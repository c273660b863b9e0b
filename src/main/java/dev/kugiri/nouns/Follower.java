package dev.kugiri.nouns;

import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import java.util.List;

/**
 * What follows a run, which shows its part in the sentence. The first that matches counts.
 *
 * @lucene.internal
 */
public enum Follower {
  /** It is a source, as in 朝日新聞によると. */
  ATTRIBUTION(true, "によると", "によれば", "によりますと"),

  /** It is a subject of discussion, or one of a list. */
  THEME(true, "について", "に関", "におけ", "とは", "や"),

  /** It is a noun that is made a verb. */
  VERB(false, "する", "すれ", "し", "され", "させ", "せず", "でき"),

  /** It is an object, which only a noun can be. */
  OBJECT(true, "を"),

  /** It acts. */
  SUBJECT(true, "が", "は"),

  /** Another particle, the copula, or a full stop. */
  PARTICLE(true, "の", "に", "と", "で", "も", "へ", "から", "まで", "より", "など", "さん", "たち", "だ", "。"),

  /** It is the caption of what follows. */
  COLON(false, ":"),

  /** It is a name: it ends a quotation, or has a version, as in Lit 2.0リリース. */
  NAME(true),

  /** Its last word is not over, or is no noun. */
  ENDING(false),

  /** Anything else: a sign, or nothing. */
  OTHER(false);

  private static final List<Follower> ALL = List.of(values());
  private static final String CLOSING = "」』】`\"";

  /** The longest remark in brackets that is skipped to find a run's particle. */
  private static final int LONGEST_ASIDE = 150;

  /** Whether it shows that the run is a noun of a Japanese sentence. */
  public final boolean marksNoun;

  @SuppressWarnings("ImmutableEnumChecker") // never changed
  private final String[] openings;

  Follower(boolean marksNoun, String... openings) {
    this.marksNoun = marksNoun;
    this.openings = openings;
  }

  static Follower of(Run run) {
    NormalizedText text = run.text();
    int to = run.to();
    boolean quoted = run.isAny(to, CLOSING);
    int at = quoted ? to + 1 : to;
    at = afterAside(run, run.isAny(at, " ") ? at + 1 : at);
    // Two colons are a scope, as in Imagick::clear.
    Follower found = Run.startsWith(text, at, "::") ? OTHER : at(text, at);
    if (!quoted && isEnding(run, found)) {
      return ENDING;
    }
    return found == OTHER && (quoted || hasVersion(run)) ? NAME : found;
  }

  private static Follower at(NormalizedText text, int at) {
    for (Follower follower : ALL) {
      for (String opening : follower.openings) {
        if (Run.startsWith(text, at, opening)) {
          return follower;
        }
      }
    }
    return OTHER;
  }

  /** Whether what was found may be okurigana, or may as well follow a verb or an adjective. */
  private static boolean isEnding(Run run, Follower found) {
    int to = run.to();
    if (run.script(to - 1) == Script.HIRAGANA) {
      // 見ては, 高いが and 使いやすい have no noun.
      String cases = run.isAny(to - 1, "て") ? "を" : run.isAny(to - 1, "い") ? "をにや" : "をがのにはや";
      return !run.isAny(to, cases)
          || Run.startsWith(run.text(), to, "やす")
          || Run.startsWith(run.text(), to, "にく")
          || Run.startsWith(run.text(), to, "がち");
    }
    if (run.script(to - 1) != Script.KANJI || run.script(to) != Script.HIRAGANA) {
      return false;
    }
    // Two kanji seldom inflect, as one does in 話し, 継がれる and 読んだ. But 比較的少ない has an adjective.
    if (run.script(to - 2) == Script.KANJI && to - run.from() > 1) {
      return found == OTHER && !(run.isAny(to, "かな") && !run.isAny(to + 1, "いくかっ"));
    }
    return !found.marksNoun
        || run.isAny(to, "だ")
        || (run.isAny(to, "が") && run.isAny(to + 1, "れせずっらりるろ"));
  }

  /** Skips a reading or a remark, so that the particle of 太陽誘電（たいようゆうでん）は is found. */
  private static int afterAside(Run run, int from) {
    for (int at = from; run.isAny(from, "(") && at < from + LONGEST_ASIDE; at++) {
      if (run.isAny(at, ")")) {
        return at + 1;
      }
    }
    return from;
  }

  private static boolean hasVersion(Run run) {
    int to = run.to();
    if (!run.isAny(to, " ") || !run.script(to - 1).isAlphanumeric()) {
      return false;
    }
    int end = Run.endOfVersion(run.text(), to + 1);
    return end > to + 1 && run.script(end).isJapanese();
  }
}
