package dev.kugiri.suggest;

import dev.kugiri.suggest.SlipWalk.Channel;
import java.util.Comparator;

/**
 * What a keyword, or a stretch of one, may have been meant to be.
 *
 * @param cost that of meaning it, and of typing the keyword for it
 * @param mistaken whether a slip or a wrong homophone is assumed, and not just a lack of conversion
 */
record Respelling(String text, float cost, boolean mistaken, Trust trust) {
  static final Comparator<Respelling> CHEAPEST =
      Comparator.comparingDouble(Respelling::cost).thenComparing(Respelling::text);

  static final Respelling EMPTY = new Respelling("", 0, false, Trust.SURE);

  /** Fewer kana are the reading of too many words. */
  private static final int ENOUGH_FOR_READING = 3;

  /** So many characters around a homophone show that it is the wrong one: 文部化学大臣. */
  private static final int ENOUGH_AROUND = 2;

  /** Whether a spelling may be searched for unasked, if no other fits as well. */
  enum Trust {
    /** What was typed may well be a word that the site lacks. */
    NONE,
    /** Only beside a keyword that goes with it: 自信 is a word, but hardly beside 津波. */
    IN_CONTEXT,
    SURE
  }

  /** A phrase of this cost, for which these {@linkplain Kana#letters letters} were typed. */
  static Respelling of(String phrase, float cost, String typed, Channel channel) {
    float script = hasHiragana(typed) == hasHiragana(phrase) ? 0 : Costs.OTHER_SCRIPT;
    return new Respelling(
        phrase,
        cost + channel.cost() + script,
        channel.slips() > 0 || channel.homophone(),
        trust(phrase, typed, channel));
  }

  /** This, and then the other. */
  Respelling then(Respelling other) {
    return new Respelling(
        text + other.text,
        cost + other.cost,
        mistaken || other.mistaken,
        trust.compareTo(other.trust) < 0 ? trust : other.trust);
  }

  Respelling plus(float more) {
    return new Respelling(text, cost + more, mistaken, trust);
  }

  Respelling withOtherSigns() {
    return new Respelling(text, cost + Costs.OTHER_SIGNS, true, trust);
  }

  private static Trust trust(String phrase, String typed, Channel channel) {
    if (channel.homophone()) {
      long around = typed.chars().filter(c -> phrase.indexOf(c) >= 0).count();
      return channel.cost() > Costs.HOMOPHONE + Costs.FAR_FETCHED_IN_FULL
          ? Trust.NONE
          : around >= ENOUGH_AROUND ? Trust.SURE : Trust.IN_CONTEXT;
    }
    if (channel.slips() > 0) {
      boolean read = channel.cost() > channel.slips();
      return !read && channel.slips() <= Costs.tolerated(typed) ? Trust.SURE : Trust.NONE;
    }
    if (Kana.key(phrase).equals(Kana.fold(typed))) {
      return Trust.SURE;
    }
    return !hasHiragana(typed) || channel.cost() > Costs.FAR_FETCHED_IN_FULL
        ? Trust.NONE
        : typed.length() >= ENOUGH_FOR_READING ? Trust.SURE : Trust.IN_CONTEXT;
  }

  private static boolean hasHiragana(String text) {
    return text.chars().anyMatch(c -> Kana.isHiragana((char) c));
  }
}
