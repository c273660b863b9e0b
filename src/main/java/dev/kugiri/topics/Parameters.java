package dev.kugiri.topics;

/** What inference needs of a fitted model. Arrays are indexed by component. */
final class Parameters {
  /** The most components in a model. */
  static final int MAX_COMPONENTS = 4096;

  // Within these bounds no step of inference overflows or divides by zero.
  private static final double MIN_PRIOR = 1e-12;
  private static final double MAX_PRIOR = 1e12;

  final CountTable table;

  /** The id of the topic that each component belongs to, or {@link TopicModel#NO_TOPIC}. */
  final int[] topicId;

  /** α, the prior of a document's mixture. */
  final double[] prior;

  /** β, the prior count of every word in every component. */
  final double wordPrior;

  /** 1 / (n(k) + Vβ), which turns a smoothed count into a probability. */
  final double[] scale;

  Parameters(CountTable table, int[] topicId, double[] prior, double wordPrior) {
    if (prior.length > MAX_COMPONENTS) {
      throw new IllegalArgumentException("it has more than " + MAX_COMPONENTS + " components");
    }
    this.table = table;
    this.topicId = topicId;
    this.prior = prior;
    this.wordPrior = checked(wordPrior);
    this.scale = new double[prior.length];
    long[] totals = new long[prior.length];
    for (int cell = 0; cell < table.count.length; cell++) {
      totals[table.component[cell]] += table.count[cell];
    }
    for (int k = 0; k < prior.length; k++) {
      checked(prior[k]);
      scale[k] = 1 / (totals[k] + Math.max(1, table.words.length) * wordPrior);
    }
  }

  private static double checked(double prior) {
    if (!(prior >= MIN_PRIOR && prior <= MAX_PRIOR)) {
      throw new IllegalArgumentException("a prior of " + prior + " is out of range");
    }
    return prior;
  }
}
