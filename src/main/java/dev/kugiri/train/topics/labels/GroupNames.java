package dev.kugiri.train.topics.labels;

import dev.kugiri.topics.Labels;
import dev.kugiri.topics.Topic;
import dev.kugiri.train.topics.labels.PhraseRanker.Candidate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The labels that a group could have, made of its documents' phrases or of its facets' names. */
final class GroupNames {

  private GroupNames() {}

  /** The phrases of the whole group that cover each of its facets, the best first. */
  static Stream<String> covering(PhraseRanker group, List<PhraseRanker> facets) {
    return group.names().stream()
        .takeWhile(name -> name.score() >= LabelTuning.GROUP_SCORE)
        .filter(
            name ->
                facets.stream().allMatch(facet -> facet.recall(name) >= LabelTuning.GROUP_RECALL))
        .map(Candidate::text);
  }

  /** The longest phrase that begins or ends the label of each facet, as 時代 does for periods. */
  static Optional<String> shared(List<Topic> facets, Set<String> phrases) {
    return ends(facets.get(0))
        .filter(phrases::contains)
        .filter(end -> facets.stream().allMatch(facet -> ends(facet).anyMatch(end::equals)))
        .max(Comparator.comparingInt(String::length));
  }

  /** Every start and every end of a label. */
  static Stream<String> ends(Topic facet) {
    String label = facet.label();
    return IntStream.rangeClosed(1, label.length())
        .boxed()
        .flatMap(n -> Stream.of(label.substring(0, n), label.substring(label.length() - n)));
  }

  /** The first facets' names, with など if there are more: プロ野球・サッカー・競馬など. */
  static String listing(List<Topic> facets) {
    List<String> names = new ArrayList<>();
    for (Topic facet : facets) {
      String name = facet.label();
      if (names.stream().noneMatch(name::contains)) {
        names.add(name);
      }
    }
    int shown = Math.min(names.size(), LabelTuning.NAMED_FACETS);
    while (shown > 2
        && String.join(Labels.BETWEEN, names.subList(0, shown)).length()
            > LabelTuning.GROUP_LENGTH) {
      shown--;
    }
    return String.join(Labels.BETWEEN, names.subList(0, shown))
        + (shown < facets.size() ? Labels.AND_OTHERS : "");
  }
}
