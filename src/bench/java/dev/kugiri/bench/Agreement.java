package dev.kugiri.bench;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** How well two labellings of the same documents agree. */
final class Agreement {
  private Agreement() {}

  /** Their mutual information over the arithmetic mean of their entropies. */
  static double nmi(List<?> first, List<?> second) {
    double apart = entropy(first) + entropy(second);
    double together =
        entropy(
            IntStream.range(0, first.size())
                .mapToObj(i -> List.of(first.get(i), second.get(i)))
                .toList());
    return 2 * (apart - together) / apart;
  }

  private static double entropy(List<?> labels) {
    return labels.stream()
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
        .values()
        .stream()
        .mapToDouble(count -> (double) count / labels.size())
        .map(share -> -share * Math.log(share))
        .sum();
  }
}
