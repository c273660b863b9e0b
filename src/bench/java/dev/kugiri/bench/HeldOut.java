package dev.kugiri.bench;

import java.util.Arrays;

/** The one evaluator of both samplers, by document completion (Wallach et al. 2009). */
final class HeldOut {
  private static final int ITERATIONS = 20;

  private HeldOut() {}

  /**
   * The mean log probability of the documents' odd tokens, under mixtures fitted to the even ones.
   *
   * @param counts n(k,w), by term and then by topic
   */
  static double likelihood(int[][] documents, int[][] counts, double[] alpha, double beta) {
    double[] totals = new double[alpha.length];
    for (int[] row : counts) {
      Arrays.setAll(totals, k -> totals[k] + row[k] + beta);
    }
    double[][] words = new double[counts.length][alpha.length];
    for (int term = 0; term < counts.length; term++) {
      int[] row = counts[term];
      Arrays.setAll(words[term], k -> (row[k] + beta) / totals[k]);
    }
    double sum =
        Arrays.stream(
                Arrays.stream(documents)
                    .parallel()
                    .mapToDouble(document -> complete(document, words, alpha))
                    .toArray())
            .sum();
    return sum / Arrays.stream(documents).mapToLong(document -> document.length / 2).sum();
  }

  private static double complete(int[] document, double[][] words, double[] alpha) {
    double[] mixture = new double[alpha.length];
    Arrays.fill(mixture, 1);
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
      double[] next = alpha.clone();
      for (int i = 0; i < document.length; i += 2) {
        double[] word = words[document[i]];
        double share = 1 / dot(mixture, word);
        for (int k = 0; k < next.length; k++) {
          next[k] += share * mixture[k] * word[k];
        }
      }
      mixture = next;
    }
    double total = Arrays.stream(mixture).sum();
    double sum = 0;
    for (int i = 1; i < document.length; i += 2) {
      sum += Math.log(dot(mixture, words[document[i]]) / total);
    }
    return sum;
  }

  private static double dot(double[] first, double[] second) {
    double sum = 0;
    for (int k = 0; k < first.length; k++) {
      sum += first[k] * second[k];
    }
    return sum;
  }
}
