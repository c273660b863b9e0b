package dev.kugiri.train.topics.labels;

import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses the groups and their labels. A new group needs one name that is true of all its facets: a
 * tag, a phrase of their labels, or a phrase of their documents. Of groups that only listed their
 * facets, a reader refused six in ten. An earlier group stays, as links and rules may name it.
 *
 * @lucene.internal
 */
public final class Grouper {
  /** One group, with its largest facet first. */
  public record Group(String label, List<Topic> facets) {}

  private final PhraseTable table;
  private final Set<String> phrases;
  private final Map<Integer, BitSet> documents;
  private final TagNames tags;

  /**
   * For facets with these documents, by id, as places in the table's sample.
   *
   * @param tags for each document of the sample, its tags
   */
  public Grouper(PhraseTable table, Map<Integer, BitSet> documents, List<List<String>> tags) {
    this.table = table;
    this.phrases =
        table.phrases.stream()
            .map(PhraseTable.Phrase::text)
            .filter(text -> text.length() > 1)
            .collect(Collectors.toSet());
    this.documents = documents;
    this.tags = new TagNames(tags);
  }

  /**
   * The groups, no two of which have one label.
   *
   * @param facets the largest first
   * @param alike clusters of them, each of which is a group if it is large enough and has a name
   */
  public List<Group> group(List<Topic> facets, List<List<Topic>> alike, TopicModel earlier) {
    List<Topic> alone = new ArrayList<>(facets);
    List<Group> groups = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (TopicGroup was : earlier.groups()) {
      List<Topic> stayed = alone.stream().filter(one -> was.topicIds().contains(one.id())).toList();
      if (stayed.size() > 1) {
        List<Topic> members = withNamesakes(stayed, alone, earlier);
        List<String> names = names(members).toList();
        String label =
            names.contains(was.label())
                ? was.label()
                : names.stream().findFirst().orElseGet(() -> GroupNames.listing(members));
        groups.add(new Group(Labeller.take(label, was.id(), taken), members));
        alone.removeAll(members);
      }
    }
    // Records that share a maker and records that share a form have nothing to be grouped by.
    if (facets.size() <= LabelTuning.AT_A_GLANCE || table.isOfRecords()) {
      return groups;
    }
    for (List<Topic> cluster : Stream.concat(families(alone), alike.stream()).toList()) {
      List<Topic> members = alone.stream().filter(cluster::contains).toList();
      Optional<String> name =
          members.size() < LabelTuning.FEWEST_IN_GROUP
              ? Optional.empty()
              : names(members).filter(taken::add).findFirst();
      if (name.isPresent()) {
        groups.add(new Group(name.get(), members));
        alone.removeAll(members);
      }
    }
    return groups;
  }

  /**
   * An earlier group's facets, and those in no group whose labels have the phrase that theirs do.
   */
  private List<Topic> withNamesakes(List<Topic> stayed, List<Topic> alone, TopicModel earlier) {
    String shared = GroupNames.shared(stayed, phrases).orElse("");
    return alone.stream()
        .filter(
            facet ->
                stayed.contains(facet)
                    || (earlier.groupOf(facet.id()) == null
                        && GroupNames.ends(facet).anyMatch(shared::equals)))
        .toList();
  }

  /** The facets whose labels begin or end with one phrase, the largest family first. */
  private Stream<List<Topic>> families(List<Topic> facets) {
    Map<String, List<Topic>> byPhrase = new TreeMap<>();
    for (Topic facet : facets) {
      for (String end :
          GroupNames.ends(facet).filter(phrases::contains).collect(Collectors.toSet())) {
        byPhrase.computeIfAbsent(end, absent -> new ArrayList<>()).add(facet);
      }
    }
    return byPhrase.values().stream().sorted(Comparator.comparingInt(family -> -family.size()));
  }

  /** What these facets could be called together, the best first, and none of them alone. */
  private Stream<String> names(List<Topic> facets) {
    List<BitSet> each =
        facets.stream().map(facet -> Objects.requireNonNull(documents.get(facet.id()))).toList();
    BitSet all = new BitSet();
    each.forEach(all::or);
    Stream<String> covering =
        GroupNames.covering(
            new PhraseRanker(table, all),
            each.stream().map(own -> new PhraseRanker(table, own)).toList());
    return Stream.of(
            tags.assign(Map.of(0, all)).values().stream(),
            GroupNames.shared(facets, phrases).stream(),
            covering)
        .flatMap(names -> names)
        .filter(name -> facets.stream().noneMatch(facet -> facet.label().equals(name)));
  }
}
