package dev.kugiri.train.topics.lda;

import java.util.Arrays;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.util.FastMath;

/**
 * How many counts reach each size. A Dirichlet-multinomial's likelihood depends on its counts only
 * through this (Wallach 2008), so its special functions become short sums.
 */
final class Histogram {
  /** Larger counts are few, and are kept one by one. */
  private static final int SMALL = 256;

  private final int[] frequency = new int[SMALL];
  private int[] large = new int[0];
  private int largeSize;

  static Histogram of(SparseCounts counts) {
    Histogram histogram = new Histogram();
    for (int i = 0; i < counts.size(); i++) {
      histogram.add(counts.count(i));
    }
    return histogram;
  }

  void addAll(Histogram other) {
    Arrays.setAll(frequency, n -> frequency[n] + other.frequency[n]);
    Arrays.stream(other.large, 0, other.largeSize).forEach(this::add);
  }

  void add(int count) {
    if (count < SMALL) {
      frequency[count]++;
      return;
    }
    if (largeSize == large.length) {
      large = Arrays.copyOf(large, 2 * largeSize + 8);
    }
    large[largeSize++] = count;
  }

  /** Σ log Γ(n + prior) − log Γ(prior), over the counts n. */
  double logRising(double prior) {
    double sum = 0;
    long reaching = 0;
    for (int n = SMALL - 1; n > 0; n--) {
      reaching += frequency[n];
      if (reaching > 0) {
        sum += reaching * FastMath.log(prior + (n - 1));
      }
    }
    for (int i = 0; i < largeSize; i++) {
      sum += logRising(prior, large[i]);
    }
    return sum;
  }

  static double logRising(double prior, int count) {
    return Gamma.logGamma(prior + count) - Gamma.logGamma(prior);
  }

  /** The derivative of {@link #logRising(double)}: Σ ψ(n + prior) − ψ(prior). */
  double slope(double prior) {
    double sum = 0;
    long reaching = 0;
    for (int n = SMALL - 1; n > 0; n--) {
      reaching += frequency[n];
      sum += reaching / (prior + (n - 1));
    }
    double atPrior = largeSize == 0 ? 0 : Gamma.digamma(prior);
    for (int i = 0; i < largeSize; i++) {
      sum += Gamma.digamma(prior + large[i]) - atPrior;
    }
    return sum;
  }
}
