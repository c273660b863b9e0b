package dev.kugiri.train.topics.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Gathers related facets into groups, where the list is too long to take in. A facet that is like
 * no other stays by itself.
 *
 * @lucene.internal
 */
public final class TopicTree {
  /** Stands for the earlier group of a facet that had none. */
  public static final int NO_GROUP = -1;

  /** A visitor takes in so many choices at a glance. */
  private static final int AT_A_GLANCE = 12;

  /** Facets this alike, on average, belong together. At 0.3, half of the groups join strangers. */
  private static final double RELATED = 0.55;

  /**
   * A new group has so many facets. One that is called A・B and holds A and B only costs a click.
   */
  private static final int FEWEST = 3;

  private TopicTree() {}

  /**
   * The groups, each of two facets or more, by their place in the arrays.
   *
   * @param earlier for each facet, its earlier group or {@link #NO_GROUP}; those stay together
   */
  public static List<List<Integer>> group(double[][] likeness, int[] earlier) {
    double[] weights = new double[earlier.length];
    Arrays.fill(weights, 1);
    AverageLinkage linkage = new AverageLinkage(likeness, weights, byEarlierGroup(earlier));
    Predicate<List<Integer>> isNew = group -> group.stream().allMatch(t -> earlier[t] == NO_GROUP);
    BiPredicate<List<Integer>, List<Integer>> allowed =
        (a, b) -> (isNew.test(a) || isNew.test(b)) && a.size() + b.size() <= AT_A_GLANCE;
    boolean merged = earlier.length > AT_A_GLANCE;
    while (merged) {
      merged = linkage.mergeClosest(RELATED, allowed);
    }
    return linkage.clusters().stream()
        .filter(group -> group.size() >= (isNew.test(group) ? FEWEST : 2))
        .toList();
  }

  private static List<List<Integer>> byEarlierGroup(int[] earlier) {
    Map<Integer, List<Integer>> groups = new LinkedHashMap<>();
    for (int t = 0; t < earlier.length; t++) {
      int key = earlier[t] == NO_GROUP ? -1 - t : earlier[t];
      groups.computeIfAbsent(key, group -> new ArrayList<>()).add(t);
    }
    return List.copyOf(groups.values());
  }
}
