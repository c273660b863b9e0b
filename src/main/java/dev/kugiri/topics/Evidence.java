package dev.kugiri.topics;

import static dev.kugiri.topics.TopicIds.require;

import java.util.List;
import java.util.Map;

/**
 * What a document must show to be in a facet. Its score says how much its other words are those of
 * the documents that have the facet's name, and the score that it needs depends on where it has the
 * name itself. Scores are log odds, in thousandths.
 *
 * @param name as {@link NameFinder#key} gives it; empty if the label is a tag, which no text has
 * @param bias the score of a document with no cue and no weight in the topic
 * @param topic the id of the topic whose weight is evidence, or {@link TopicModel#NO_TOPIC}
 * @param byWeight what the square root of that weight is multiplied by
 * @param cues what each of these terms adds, over the square root of the document's terms
 * @param bars the least score for each {@link Mention}
 * @param truth training's estimate of the share of the facet's documents that are what its label
 *     says, in thousandths
 * @lucene.internal
 */
public record Evidence(
    String name,
    int bias,
    int topic,
    int byWeight,
    Map<String, Integer> cues,
    List<Integer> bars,
    int truth) {
  /** A bar that every score reaches. */
  public static final int ALWAYS = Integer.MIN_VALUE;

  /** A bar that no score reaches. */
  public static final int NEVER = Integer.MAX_VALUE;

  /** Checks the values, and copies them. */
  public Evidence {
    require(bars.size() == Mention.values().length, "a facet lacks a bar");
    require(truth >= 0 && truth <= Mixture.WHOLE, "a facet's truth is no share");
    cues = Map.copyOf(cues);
    bars = List.copyOf(bars);
  }

  /** The same, for a topic that has another id now. */
  public Evidence withTopic(int id) {
    return new Evidence(name, bias, id, byWeight, cues, bars, truth);
  }

  /** {@link #truth} as a share from 0 to 1. */
  public double trueShare() {
    return (double) truth / Mixture.WHOLE;
  }

  /**
   * A document's score. A square root is rounded exactly, so every replica gets the same.
   *
   * @param weight the topic's, in thousandths
   * @param cueSum the sum of the cues among its different terms
   * @param terms how many of those it has
   */
  public double score(int weight, long cueSum, int terms) {
    return bias
        + byWeight * Math.sqrt((double) weight / Mixture.WHOLE)
        + cueSum / Math.sqrt(Math.max(1, terms));
  }

  /** Whether a document with this score, which has the name in this place, is in the facet. */
  public boolean admits(double score, Mention mention) {
    int bar = bars.get(mention.ordinal());
    return bar != NEVER && score >= bar;
  }
}
