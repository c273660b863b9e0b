package dev.kugiri.train.topics;

import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides which topics to list to visitors when the corpus decided how many there are. */
final class Facets {
  private static final int FEWEST = 8;
  private static final int MOST = 40;

  /** A topic with less than this share of the documents is listed only to reach {@link #FEWEST}. */
  private static final double SMALL = 0.004;

  /**
   * An earlier facet counts as this much larger, so that two of a size do not swap at each
   * training.
   */
  private static final double INCUMBENT = 1.5;

  private Facets() {}

  /** The largest of the candidates, after those that are {@code required}. */
  static Set<Integer> choose(
      List<Integer> candidates, Set<Integer> required, List<Mixture> mixtures, TopicModel earlier) {
    Map<Integer, Double> sizes = new HashMap<>();
    for (int id : candidates) {
      Topic was = earlier.topic(id);
      double share =
          mixtures.stream().filter(mixture -> mixture.isIn(id)).count() / (double) mixtures.size();
      sizes.put(
          id,
          required.contains(id)
              ? Double.MAX_VALUE
              : share * (was != null && was.facet() ? INCUMBENT : 1));
    }
    long large = sizes.values().stream().filter(size -> size >= SMALL).count();
    return candidates.stream()
        .filter(id -> sizes.getOrDefault(id, 0.0) > 0)
        .sorted(Comparator.comparingDouble(id -> -sizes.getOrDefault(id, 0.0)))
        .limit(Math.max(required.size(), Math.max(FEWEST, Math.min(MOST, large))))
        .collect(Collectors.toSet());
  }
}
