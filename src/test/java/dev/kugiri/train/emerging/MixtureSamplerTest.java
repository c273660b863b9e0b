package dev.kugiri.train.emerging;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.train.Distributions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds the mixture's sampler against every partition of five documents. */
class MixtureSamplerTest {
  private static final int[][] DOCUMENTS = {{0, 1}, {0, 1, 2}, {2, 3}, {3}, {0, 3}};
  private static final int VOCABULARY = 4;
  private static final double ALPHA = 0.8;
  private static final double BETA = 0.3;

  @Test
  void drawsFromTheJointAndAPlantedErrorIsCaught() {
    assertTrue(distance(ALPHA) < 0.02);
    assertTrue(distance(1.5 * ALPHA) > 0.04);
  }

  private static double distance(double alpha) {
    Map<List<Integer>, Double> exact = new HashMap<>();
    Distributions.partitions(DOCUMENTS.length).forEach(groups -> exact.put(groups, joint(groups)));
    MixtureSampler sampler = new MixtureSampler(DOCUMENTS, VOCABULARY, alpha, BETA, 1);
    return Distributions.distance(
        exact,
        100_000,
        () -> {
          sampler.sweep();
          return Distributions.partition(
              IntStream.range(0, DOCUMENTS.length).mapToObj(sampler::groupOf).toList());
        });
  }

  private static double joint(List<Integer> groups) {
    int[] members = new int[DOCUMENTS.length];
    int[][] counts = new int[DOCUMENTS.length][VOCABULARY];
    double joint = 1;
    for (int d = 0; d < DOCUMENTS.length; d++) {
      int group = groups.get(d);
      joint *= members[group] == 0 ? ALPHA : members[group];
      members[group]++;
      for (int word : DOCUMENTS[d]) {
        joint *=
            (counts[group][word] + BETA) / (IntStream.of(counts[group]).sum() + VOCABULARY * BETA);
        counts[group][word]++;
      }
    }
    return joint;
  }
}
