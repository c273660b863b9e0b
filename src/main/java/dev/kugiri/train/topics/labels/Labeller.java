package dev.kugiri.train.topics.labels;

import dev.kugiri.topics.Labels;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.labels.PhraseRanker.Candidate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Describes topics by the phrases of their documents, and labels those that are no facets and the
 * groups. No two topics get one label, and no two groups.
 *
 * @lucene.internal
 */
public final class Labeller {
  private static final int LISTED_WORDS = 10;
  private static final int DESCRIPTION_WORDS = 3;

  /** No one name is true of a topic that is no facet, so its label has so many. */
  private static final int UNPROVEN_NAMES = 2;

  /**
   * What is said of one topic.
   *
   * @param words the label's names, and then the most relevant phrases; none if it has no phrase
   */
  public record Wording(String label, String description, List<String> words, TopicDetail detail) {}

  private final PhraseTable table;
  private final Map<Integer, BitSet> documents;
  private final Map<Integer, PhraseRanker> rankers = new HashMap<>();

  /** For topics with these documents, by id, as places in the table's sample. */
  public Labeller(PhraseTable table, Map<Integer, BitSet> documents) {
    this.table = table;
    this.documents = documents;
  }

  /**
   * The wording of each topic, by id.
   *
   * @param proven the labels that are names in the documents, by id
   * @param given those that the operator gave, which are none of a topic's words
   */
  public Map<Integer, Wording> topics(Map<Integer, String> proven, Map<Integer, String> given) {
    Set<String> taken = new HashSet<>(proven.values());
    taken.addAll(given.values());
    Map<Integer, Wording> wordings = new TreeMap<>();
    proven.forEach((id, label) -> wordings.put(id, wording(id, label, List.of(label))));
    given.forEach((id, label) -> wordings.put(id, wording(id, label, List.of())));
    for (int id : documents.keySet()) {
      if (!wordings.containsKey(id)) {
        List<String> names =
            different(ranker(id).distinctive().stream().map(Candidate::text), UNPROVEN_NAMES);
        wordings.put(id, wording(id, take(String.join(Labels.BETWEEN, names), id, taken), names));
      }
    }
    return wordings;
  }

  /**
   * The label of each group, by id: a tag that fits, a phrase of all its facets, or their names.
   *
   * @param facets by group id, its facets, the largest first; their ids are those of the documents
   * @param tags for each document of the sample, its tags
   */
  public Map<Integer, String> groups(
      Map<Integer, List<Topic>> facets, List<List<String>> tags, TopicModel earlier) {
    Map<Integer, BitSet> members = new TreeMap<>();
    facets.forEach(
        (id, topics) ->
            topics.forEach(
                topic ->
                    members
                        .computeIfAbsent(id, absent -> new BitSet())
                        .or(documents.get(topic.id()))));
    Map<Integer, String> tagged = new TagNames(tags).assign(members);
    Set<String> taken = new HashSet<>();
    Map<Integer, String> labels = new TreeMap<>();
    members.forEach(
        (id, all) -> {
          List<Topic> topics = Objects.requireNonNull(facets.get(id));
          List<String> covering =
              GroupNames.covering(
                      new PhraseRanker(table, all),
                      topics.stream().map(topic -> ranker(topic.id())).toList())
                  .filter(name -> topics.stream().noneMatch(topic -> topic.label().equals(name)))
                  .toList();
          TopicGroup was = earlier.group(id);
          String label =
              Stream.of(
                      Stream.ofNullable(tagged.get(id)),
                      Stream.ofNullable(was).map(TopicGroup::label).filter(covering::contains),
                      covering.stream())
                  .flatMap(names -> names)
                  .filter(name -> !taken.contains(name))
                  .findFirst()
                  .orElseGet(() -> GroupNames.listing(topics));
          labels.put(id, take(label, id, taken));
        });
    return labels;
  }

  /** Takes this label, or else one with the id after it. */
  private static String take(String wanted, int id, Set<String> taken) {
    String label = wanted;
    while (label.isEmpty() || !taken.add(label)) {
      label = Labels.numbered(label, id);
    }
    return label;
  }

  private PhraseRanker ranker(int id) {
    return rankers.computeIfAbsent(
        id, absent -> new PhraseRanker(table, Objects.requireNonNull(documents.get(id))));
  }

  private Wording wording(int id, String label, List<String> names) {
    TopicDetail detail = ranker(id).detail();
    List<String> words =
        Stream.concat(names.stream(), detail.words().stream().map(TopicWord::text))
            .distinct()
            .limit(LISTED_WORDS)
            .toList();
    return new Wording(label, description(label, ranker(id)), words, detail);
  }

  /** The best phrases that add something to the label and to each other. */
  private static String description(String label, PhraseRanker ranker) {
    List<String> names = Labels.names(label);
    List<String> ranked = ranker.distinctive().stream().map(Candidate::text).toList();
    Stream<String> adding =
        ranked.stream()
            .filter(word -> names.stream().noneMatch(name -> PhraseRanker.overlap(name, word)));
    return String.join(
        Labels.BETWEEN, different(Stream.concat(adding, ranked.stream()), DESCRIPTION_WORDS));
  }

  /** The first few, none of which is a part of another. */
  private static List<String> different(Stream<String> ranked, int count) {
    List<String> chosen = new ArrayList<>();
    for (String word : ranked.toList()) {
      if (chosen.size() < count
          && chosen.stream().noneMatch(other -> PhraseRanker.overlap(other, word))) {
        chosen.add(word);
      }
    }
    return chosen;
  }
}
