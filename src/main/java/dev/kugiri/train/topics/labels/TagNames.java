package dev.kugiri.train.topics.labels;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds the site's own tags or categories that fit topics. Only tagged documents have a say. */
final class TagNames {
  /** A longer value is text, not a tag. */
  private static final int MAX_LENGTH = 40;

  /** A tag that fits, by the harmonic mean of its recall and precision. */
  private record Match(int id, String tag, double fit) {}

  private final List<List<String>> tags;
  private final Map<String, Integer> documents = new HashMap<>();

  /** For each document of the sample, its tags. */
  TagNames(List<List<String>> tags) {
    this.tags = tags.stream().map(TagNames::clean).toList();
    this.tags.forEach(own -> own.forEach(tag -> documents.merge(tag, 1, Integer::sum)));
  }

  /**
   * For each id whose documents a tag fits, that tag. A tag goes to the one that it fits best.
   *
   * @param members by id, its documents
   */
  Map<Integer, String> assign(Map<Integer, BitSet> members) {
    List<Match> matches = new ArrayList<>();
    if (!documents.isEmpty()) {
      members.forEach((id, member) -> match(id, member, matches));
    }
    matches.sort(
        Comparator.comparingDouble((Match match) -> -match.fit)
            .thenComparing(Match::tag)
            .thenComparingInt(Match::id));
    Map<Integer, String> names = new HashMap<>();
    for (Match match : matches) {
      if (!names.containsValue(match.tag)) {
        names.putIfAbsent(match.id, match.tag);
      }
    }
    return names;
  }

  /** The documents that have this tag. */
  BitSet having(String tag) {
    return where(own -> own.contains(tag));
  }

  /** The documents that have any. */
  BitSet tagged() {
    return where(own -> !own.isEmpty());
  }

  private BitSet where(Predicate<List<String>> test) {
    BitSet found = new BitSet();
    IntStream.range(0, tags.size()).filter(d -> test.test(tags.get(d))).forEach(found::set);
    return found;
  }

  private void match(int id, BitSet member, List<Match> matches) {
    Map<String, Integer> counts = new HashMap<>();
    int tagged = 0;
    for (int d = 0; d < tags.size(); d++) {
      if (!tags.get(d).isEmpty() && member.get(d)) {
        tagged++;
        tags.get(d).forEach(tag -> counts.merge(tag, 1, Integer::sum));
      }
    }
    for (Map.Entry<String, Integer> count : counts.entrySet()) {
      double recall = (double) count.getValue() / tagged;
      double precision = (double) count.getValue() / documents.getOrDefault(count.getKey(), 1);
      if (count.getValue() > 1
          && recall >= LabelTuning.TAG_RECALL
          && precision >= LabelTuning.TAG_PRECISION) {
        matches.add(new Match(id, count.getKey(), 2 * recall * precision / (recall + precision)));
      }
    }
  }

  private static List<String> clean(List<String> tags) {
    return tags.stream()
        .map(tag -> tag.replaceAll("[\\p{Cc}\\p{IsWhite_Space}]+", " ").strip())
        .filter(tag -> !tag.isEmpty() && tag.length() <= MAX_LENGTH)
        .distinct()
        .toList();
  }
}
