package dev.kugiri.train.topics.labels;

import dev.kugiri.topics.Labels;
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
 * Describes topics by the phrases of their documents, and labels those that are no facets. No two
 * topics get one label.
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

  /** Takes this label, or else one with the id after it. */
  static String take(String wanted, int id, Set<String> taken) {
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
