package dev.kugiri.train.emerging;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Collapsed Gibbs sampling for a Dirichlet-process mixture of multinomials (Neal 2000, algorithm
 * 3). Each document is a set of words, and belongs to one group:
 *
 * <pre>
 * p(group k) ∝ m(k) · Π_w (n(k,w) + β) / (n(k) + Vβ)^(|d|)
 * </pre>
 *
 * <p>Here m(k) is the group's other documents, or α for a new group, and x^(j) the rising
 * factorial.
 */
final class MixtureSampler {
  private final int[][] documents;
  private final double alpha;
  private final double beta;
  private final SplittableRandom random;

  /** By document, its group, or -1 before the first sweep. */
  private final int[] groupOf;

  private final int[] documentsInGroup;
  private final int[] wordsInGroup;

  /** By word, its count in each group that has it. */
  private final List<Map<Integer, Integer>> counts;

  /** Entry n is log (Vβ)^(n), so that any rising factorial is a difference of two. */
  private final double[] logRising;

  private final double[] weights;

  /** No group from this number up has a document. */
  private int groupLimit;

  MixtureSampler(int[][] documents, int vocabulary, double alpha, double beta, long seed) {
    this.documents = documents;
    this.alpha = alpha;
    this.beta = beta;
    random = new SplittableRandom(seed);
    groupOf = new int[documents.length];
    Arrays.fill(groupOf, -1);
    documentsInGroup = new int[documents.length + 1];
    wordsInGroup = new int[documents.length + 1];
    weights = new double[documents.length + 1];
    counts = Stream.<Map<Integer, Integer>>generate(HashMap::new).limit(vocabulary).toList();
    logRising = new double[Arrays.stream(documents).mapToInt(words -> words.length).sum() + 1];
    for (int n = 1; n < logRising.length; n++) {
      logRising[n] = logRising[n - 1] + StrictMath.log(vocabulary * beta + n - 1);
    }
  }

  /** Draws every document's group again. The first sweep seats them one after another. */
  void sweep() {
    for (int document = 0; document < documents.length; document++) {
      if (groupOf[document] >= 0) {
        count(document, -1);
      }
      groupOf[document] = draw(documents[document]);
      count(document, 1);
    }
  }

  int groupOf(int document) {
    return groupOf[document];
  }

  private void count(int document, int change) {
    int group = groupOf[document];
    documentsInGroup[group] += change;
    wordsInGroup[group] += change * documents[document].length;
    groupLimit = Math.max(groupLimit, group + 1);
    for (int word : documents[document]) {
      counts.get(word).merge(group, change, (a, b) -> a + b == 0 ? null : a + b);
    }
  }

  private int draw(int[] words) {
    int fresh = 0;
    while (documentsInGroup[fresh] > 0) {
      fresh++;
    }
    int choices = Math.max(groupLimit, fresh + 1);
    // Each weight is relative to a new group's likelihood, which keeps it within a double's range.
    for (int group = 0; group < choices; group++) {
      int size = wordsInGroup[group];
      double dilution = logRising[size + words.length] - logRising[size] - logRising[words.length];
      weights[group] = group == fresh ? alpha : documentsInGroup[group] * StrictMath.exp(-dilution);
    }
    for (int word : words) {
      counts.get(word).forEach((group, count) -> weights[group] *= 1 + count / beta);
    }
    double left = random.nextDouble() * Arrays.stream(weights, 0, choices).sum();
    for (int group = 0; group < choices; group++) {
      left -= weights[group];
      if (left < 0) {
        return group;
      }
    }
    return fresh;
  }
}
