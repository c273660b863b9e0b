package dev.kugiri.train.topics.labels;

import java.util.List;

/** What follows a phrase, which shows its part in the sentence. The first that matches counts. */
enum Neighbour {
  /** It is a source, as in 朝日新聞によると. */
  ATTRIBUTION(false, "によると", "によれば", "によりますと"),
  /** It is a subject of discussion, or one of a list. */
  THEME(true, "について", "に関", "におけ", "とは", "や"),
  /** It is a verb's stem. */
  VERB(false, "す", "し", "さ", "せ", "でき"),
  /** It is an object, which only a noun can be. */
  OBJECT(true, "を"),
  /** It acts. */
  SUBJECT(true, "が", "は"),
  /** Another particle, the copula or a full stop. */
  PARTICLE(true, "の", "に", "と", "で", "も", "へ", "など", "だ", "。"),
  /** It is the caption of what follows. */
  COLON(false, "：", ": "),

  /** Anything else: an ending, a bracket, a number, or nothing. */
  OTHER(false);

  private static final List<Neighbour> ALL = List.of(values());
  private static final int LONGEST_GLOSS = 20;
  private static final String CLOSING = "」』`\" ";

  /** Whether it shows that the phrase is a noun of a Japanese sentence. */
  final boolean marksNoun;

  @SuppressWarnings("ImmutableEnumChecker") // never changed
  private final String[] openings;

  Neighbour(boolean marksNoun, String... openings) {
    this.marksNoun = marksNoun;
    this.openings = openings;
  }

  /** What stands at this offset, after any closing quotation mark and any gloss in brackets. */
  static Neighbour at(String text, int offset) {
    int at = offset;
    while (at < Math.min(text.length(), offset + 2) && CLOSING.indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    at = afterGloss(text, at);
    for (Neighbour neighbour : ALL) {
      for (String opening : neighbour.openings) {
        if (text.startsWith(opening, at)) {
          return neighbour;
        }
      }
    }
    return OTHER;
  }

  private static int afterGloss(String text, int at) {
    if (text.startsWith("(", at) || text.startsWith("（", at)) {
      for (int end = at; end < Math.min(text.length(), at + LONGEST_GLOSS); end++) {
        if (text.charAt(end) == ')' || text.charAt(end) == '）') {
          return end + 1;
        }
      }
    }
    return at;
  }
}
