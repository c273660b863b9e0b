package dev.kugiri.train.topics.labels;

import dev.kugiri.topics.Labels;
import dev.kugiri.topics.Topic;
import dev.kugiri.train.topics.labels.PhraseRanker.Candidate;
import java.util.ArrayList;
import java.util.List;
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
