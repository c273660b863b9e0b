package dev.kugiri.topics;

import java.util.List;

/**
 * The topics of one document.
 *
 * @param topics the strongest first, without negligible weights; empty if knownWords is 0
 * @param knownWords how many different words of the document the model knows; a record that has a
 *     facet's value needs no others, and counts as having {@link #DEFAULT_MIN_WORDS}
 * @param members the ids of the topics that it is in by the model's rule, facets or not, the
 *     strongest first; {@link #isIn} also asks for enough known words
 */
public record Mixture(List<Entry> topics, int knownWords, List<Integer> members) {
  /** The thousandths of a whole document. */
  public static final int WHOLE = 1000;

  /** The weight from which a document is in a topic under a model of format 1. */
  public static final float DEFAULT_MIN_WEIGHT = 0.3f;

  /** The known words that a document needs to be in any topic, unless the operator sets that. */
  public static final int DEFAULT_MIN_WORDS = 3;

  /**
   * One topic's part of a document.
   *
   * @param id the topic's id
   * @param weight from 0 to 1; a document's weights add up to 1, but for those left out
   */
  public record Entry(int id, float weight) {
    /** The weight as an index stores it. */
    public int thousandths() {
      return Mixture.thousandths(weight);
    }
  }

  /** Copies the topics. */
  public Mixture {
    topics = List.copyOf(topics);
    members = List.copyOf(members);
  }

  /** A document that is in the topics of {@link #DEFAULT_MIN_WEIGHT} or more. */
  public Mixture(List<Entry> topics, int knownWords) {
    this(topics, knownWords, Membership.FIXED.choose(topics, id -> true));
  }

  /** A weight in whole thousandths. Every threshold is applied after this one rounding. */
  public static int thousandths(float weight) {
    return Math.round(weight * WHOLE);
  }

  /** The strongest topic's id, or {@link TopicModel#NO_TOPIC}. */
  public int strongest() {
    return topics.isEmpty() ? TopicModel.NO_TOPIC : topics.get(0).id();
  }

  /** This topic's weight, which is 0 if it is not in the mixture. */
  public float weight(int id) {
    for (Entry entry : topics) {
      if (entry.id() == id) {
        return entry.weight();
      }
    }
    return 0;
  }

  /** Whether the document is in this topic, by the default thresholds. */
  public boolean isIn(int id) {
    return knownWords >= DEFAULT_MIN_WORDS && members.contains(id);
  }
}
