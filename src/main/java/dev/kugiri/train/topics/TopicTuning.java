package dev.kugiri.train.topics;

import dev.kugiri.topics.Membership;

/**
 * The tuned numbers between the bags and the facets. docs/reference/benchmarks/topics.md has what
 * each rule is worth.
 */
final class TopicTuning {
  /**
   * Topics are fitted on so many documents at most. Their cost is by the document, however short it
   * is, and more tell nothing new of 60 facets.
   */
  static final int MOST_DOCUMENTS = 25_000;

  /** The SVD has so many dimensions more than there are clusters, up to the most. */
  static final int SPARE_DIMENSIONS = 20;

  static final int MOST_DIMENSIONS = 100;

  /** The start is the best of so many runs of k-means. */
  static final int KMEANS_RUNS = 4;

  /** Components for the words that go with any subject, such as 株式会社 among companies. */
  static final int BACKGROUND_COMPONENTS = 2;

  /** A token starts in the background unless its word is so many times commoner in its cluster. */
  static final double LIFT = 2;

  /**
   * Asked for N topics, the sampler gets N more, up to this many, and the most alike are merged. A
   * sampler makes parts of even size, and a site's subjects are not.
   */
  static final int MOST_SPARE = 4;

  /** With no number asked for, n documents start in this many times √n clusters, up to the most. */
  static final double CLUSTERS_PER_ROOT = 0.8;

  static final int MOST_CLUSTERS = 40;

  /**
   * Room for HDP-LDA's components: about as many as can be listed. Among very short documents a
   * chain opens tiny ones until it is full. With room for 128, jser got 120 topics in three runs of
   * four, and 77% of its documents a facet. No other corpus comes near either number.
   */
  static final int CAPACITY = 64;

  /** How often to search for splits and merges. Each time can double the components. */
  static final int SEARCHES = 8;

  /** Earlier topics were searched already, and each move sends documents to another id. */
  static final int WARM_SEARCHES = 2;

  /**
   * In a retraining's {@link SteadyCounts}, the earlier state counts so many times and the new one
   * once. Against 1, that keeps 2 to 3 points more of the documents under their id on companies and
   * kyoto-short, with the same agreement.
   */
  static final int EARLIER_STATES = 3;

  /**
   * What a split must gain, in nats for each token of its smaller half. Nearly any real subject can
   * be split with some gain; two equal halves with no word in common gain 2·ln 2, or 1.39.
   */
  static final double LEAST_SPLIT_GAIN = 0.7;

  /** Few chains need this many sweeps; it is where one that never settles is stopped. */
  static final int MAX_SWEEPS = 600;

  /**
   * A background component that fills this much of its documents has taken up a subject that had no
   * cluster, and becomes a topic. Without this, 48 of 50 planted topics are found.
   */
  static final double FILLED = 0.6;

  /** Where the number of topics is free, components this alike are one subject. */
  static final double ALIKE = 0.5;

  /** Facets this alike, on average, may be a group. */
  static final double RELATED = 0.35;

  /** Less text than so many usual documents have is too little for a topic of its own. */
  static final int SMALL_DOCUMENTS = 12;

  /** A topic has drifted if less than this share of its documents were its own before. */
  static final double STAYED = 0.6;

  /** So many topics stay apart, however small they are. */
  static final int FEWEST_FACETS = 8;

  /**
   * A document with no weight of 0.3 is in its strongest topic from 0.2, and a second facet takes
   * 0.4. Model-labelled, six in ten weaker second facets were right, and eight in ten of the rest;
   * leaving them out gained one to three points on each of five corpora, and cost no coverage.
   */
  static final Membership MEMBERSHIP = new Membership(200, 900, 400);

  private TopicTuning() {}
}
