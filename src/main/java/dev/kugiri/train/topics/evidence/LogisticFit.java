package dev.kugiri.train.topics.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Ridge logistic regression, by coordinate descent on a reweighted quadratic (Friedman, Hastie and
 * Tibshirani 2010). It reads the data by feature, as an inverted index has it.
 */
final class LogisticFit {
  private static final int REWEIGHTINGS = 8;
  private static final int PASSES = 2;

  /**
   * The least curvature, as a share of a document's error. Without it the first steps overshoot
   * where positives are rare. The optimum stays the same.
   */
  private static final double DAMPING = 0.25;

  /**
   * One feature.
   *
   * @param documents those in which it is not 0
   * @param values by document, what it is in those
   * @param variance that of its coefficient's normal prior
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Feature(int[] documents, double[] values, double variance) {}

  final double[] coefficients;
  double bias;

  // By document.
  private final double[] scores;
  private final double[] curvature;
  private final double[] error;

  LogisticFit(List<Feature> features, BitSet positives, int documents) {
    coefficients = new double[features.size()];
    scores = new double[documents];
    curvature = new double[documents];
    error = new double[documents];
    bias =
        StrictMath.log((positives.cardinality() + 1.0) / (documents - positives.cardinality() + 1));
    Arrays.fill(scores, bias);
    for (int round = 0; round < REWEIGHTINGS; round++) {
      for (int d = 0; d < documents; d++) {
        double chance = chance(scores[d]);
        error[d] = (positives.get(d) ? 1 : 0) - chance;
        curvature[d] = Math.max(chance * (1 - chance), DAMPING * Math.abs(error[d]));
      }
      for (int pass = 0; pass < PASSES; pass++) {
        for (int f = 0; f < coefficients.length; f++) {
          coefficients[f] += step(features.get(f), coefficients[f]);
        }
        stepBias();
      }
    }
  }

  /** The logistic function. */
  static double chance(double logOdds) {
    return 1 / (1 + StrictMath.exp(-logOdds));
  }

  private double step(Feature feature, double coefficient) {
    double slope = -coefficient / feature.variance;
    double bend = 1 / feature.variance;
    for (int d : feature.documents) {
      slope += feature.values[d] * error[d];
      bend += feature.values[d] * feature.values[d] * curvature[d];
    }
    double step = slope / bend;
    for (int d : feature.documents) {
      move(d, step * feature.values[d]);
    }
    return step;
  }

  private void stepBias() {
    double slope = 0;
    double bend = Double.MIN_NORMAL;
    for (int d = 0; d < scores.length; d++) {
      slope += error[d];
      bend += curvature[d];
    }
    double step = slope / bend;
    bias += step;
    for (int d = 0; d < scores.length; d++) {
      move(d, step);
    }
  }

  private void move(int document, double by) {
    scores[document] += by;
    error[document] -= by * curvature[document];
  }
}
