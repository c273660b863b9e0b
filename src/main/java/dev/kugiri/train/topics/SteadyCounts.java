package dev.kugiri.train.topics;

import dev.kugiri.topics.Component;
import dev.kugiri.train.topics.lineage.Lineage;
import dev.kugiri.train.topics.prepare.SeededSubject;
import dev.kugiri.train.topics.prepare.TermBags;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The counts that a retraining stores. Two states of one chain differ by chance, and that alone
 * sends documents near a border to another id. So a component that is much as it was stores a
 * weighted sum of both states, and any other its own counts at the same total weight.
 */
final class SteadyCounts {
  private final List<Component> earlier;

  /** Only these take earlier counts: a word that left the corpus goes, and a seed stays pinned. */
  private final Set<String> free = new HashSet<>();

  /** With, for each of the first components, the earlier one that it started from. */
  SteadyCounts(List<Component> earlier, TermBags bags, List<SeededSubject> subjects) {
    this.earlier = earlier;
    for (int term = 0; term < bags.terms(); term++) {
      free.add(bags.word(term));
    }
    subjects.forEach(subject -> subject.terms().forEach(term -> free.remove(bags.word(term))));
  }

  /** How many states the stored counts add up, and so what β is multiplied by. */
  int states() {
    return earlier.isEmpty() ? 1 : 1 + TopicTuning.EARLIER_STATES;
  }

  /** What to store for a component that the sampler left with these counts. */
  Map<String, Integer> of(int component, Map<String, Integer> counts) {
    Map<String, Integer> stored = new HashMap<>(counts);
    if (component >= earlier.size() || !Lineage.isUnchanged(earlier.get(component), counts)) {
      stored.replaceAll((word, count) -> count * states());
      return stored;
    }
    Map<String, Integer> before = earlier.get(component).counts();
    double scale = TopicTuning.EARLIER_STATES * total(counts) / total(before);
    before.forEach(
        (word, count) -> {
          // Rounded down, so that a stray count fades within a few retrainings.
          int scaled = (int) (count * scale);
          if (scaled > 0 && free.contains(word)) {
            stored.merge(word, scaled, Integer::sum);
          }
        });
    return stored;
  }

  private static double total(Map<String, Integer> counts) {
    return counts.values().stream().mapToDouble(Integer::doubleValue).sum();
  }
}
