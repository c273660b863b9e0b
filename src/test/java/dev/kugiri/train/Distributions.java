package dev.kugiri.train;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** For holding a chain against a distribution that is small enough to enumerate. */
public final class Distributions {
  private Distributions() {}

  /** The total variation between these weights and the states of so many steps of a chain. */
  public static <S> double distance(Map<S, Double> weights, int steps, Supplier<S> step) {
    Map<S, Integer> visits = new HashMap<>();
    for (int i = 0; i < steps; i++) {
      visits.merge(step.get(), 1, Integer::sum);
    }
    double total = weights.values().stream().mapToDouble(Double::doubleValue).sum();
    Set<S> states = new HashSet<>(weights.keySet());
    states.addAll(visits.keySet());
    double sum = 0;
    for (S state : states) {
      sum +=
          Math.abs(
              weights.getOrDefault(state, 0.0) / total
                  - (double) visits.getOrDefault(state, 0) / steps);
    }
    return sum / 2;
  }

  /** Every way to give so many items one of so many labels. */
  public static List<List<Integer>> labellings(int items, int labels) {
    List<List<Integer>> all = new ArrayList<>();
    for (int code = 0; code < Math.pow(labels, items); code++) {
      int digits = code;
      all.add(
          IntStream.range(0, items)
              .mapToObj(i -> digits / (int) Math.pow(labels, i) % labels)
              .toList());
    }
    return all;
  }

  /** Every way to divide so many items into groups. */
  public static List<List<Integer>> partitions(int items) {
    return labellings(items, items).stream().map(Distributions::partition).distinct().toList();
  }

  /** The labels renumbered in the order in which they first occur. */
  public static List<Integer> partition(List<Integer> labels) {
    List<Integer> order = labels.stream().distinct().toList();
    return labels.stream().map(order::indexOf).toList();
  }
}
