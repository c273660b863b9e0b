package dev.kugiri.train.topics.labels;

import dev.kugiri.topics.Labels;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.labels.PhraseRanker.Candidate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Names and describes a model's topics and groups. A label is the first that there is of: a seed's,
 * a tag that fits, the earlier label while it holds, and the best of the documents' phrases.
 *
 * @lucene.internal
 */
public final class Labeller {
  private static final int LISTED_WORDS = 10;
  private static final int DESCRIPTION_WORDS = 3;

  /** An earlier name stays while it is among so many of the best. */
  private static final int STILL_HOLDS = 5;

  /**
   * What is said of one topic.
   *
   * @param words the label's names, and then the most relevant phrases; none if it has no phrase
   * @param clarity how well the label tells its documents from the others. It is about 1 if it is
   *     in all their titles and in no other document, and it is 1 for a seed's label or a tag
   */
  public record Wording(
      String label, String description, List<String> words, double clarity, TopicDetail detail) {}

  private final PhraseTable table;
  private final TagNames tags;
  private final List<Mixture> mixtures;
  private final TopicModel earlier;
  private final Map<Integer, PhraseRanker> rankers = new HashMap<>();
  private final Map<Integer, Wording> wordings = new TreeMap<>();

  /** For documents with these tags and these mixtures, whose ids are the lasting ones. */
  public Labeller(
      PhraseTable table, List<List<String>> tags, List<Mixture> mixtures, TopicModel earlier) {
    this.table = table;
    this.tags = new TagNames(tags);
    this.mixtures = mixtures;
    this.earlier = earlier;
  }

  /**
   * The wording of each topic, by id.
   *
   * @param seeded the seeds' labels by id; one may be empty
   */
  public Map<Integer, Wording> topics(Collection<Integer> ids, Map<Integer, String> seeded) {
    LabelChooser chooser = new LabelChooser();
    given(ids, seeded)
        .forEach(
            (id, label) -> {
              if (chooser.take(label)) {
                wordings.put(id, wording(id, label, List.of(), 1));
              }
            });
    Map<Integer, IntPredicate> open = new TreeMap<>();
    ids.stream()
        .filter(id -> !wordings.containsKey(id))
        .forEach(id -> open.put(id, inAny(List.of(id))));
    tags.assign(open)
        .forEach(
            (id, tag) -> {
              if (chooser.take(tag)) {
                wordings.put(id, wording(id, tag, List.of(tag), 1));
              }
            });
    for (Topic was : earlier.topics()) {
      if (ids.contains(was.id())
          && !wordings.containsKey(was.id())
          && stillHolds(was)
          && chooser.take(was.label())) {
        wordings.put(was.id(), wording(was.id(), was.label()));
      }
    }
    // Where two topics want one name, the better fit has it.
    ids.stream()
        .filter(id -> !wordings.containsKey(id))
        .sorted(
            Comparator.comparingDouble((Integer id) -> -ranker(id).bestScore())
                .thenComparing(id -> id))
        .forEachOrdered(id -> wordings.put(id, wording(id, chooser.make(id, ranker(id)))));
    return wordings;
  }

  /**
   * The label of each group, by id. The topics must have been worded.
   *
   * @param facets by group id, its facets
   */
  public Map<Integer, String> groups(Map<Integer, List<Topic>> facets) {
    Map<Integer, IntPredicate> members = new TreeMap<>();
    facets.forEach(
        (id, topics) -> {
          if (topics.size() > 1) {
            members.put(id, inAny(topics.stream().map(Topic::id).toList()));
          }
        });
    Map<Integer, String> tagged = tags.assign(members);
    LabelChooser chooser = new LabelChooser();
    Map<Integer, String> labels = new TreeMap<>();
    facets.forEach(
        (id, topics) -> {
          String label = tagged.containsKey(id) ? tagged.get(id) : groupLabel(id, topics);
          labels.put(id, chooser.take(label) ? label : chooser.takeOrNumber(listing(topics), id));
        });
    return labels;
  }

  private String groupLabel(int id, List<Topic> facets) {
    if (facets.size() == 1) {
      return facets.get(0).label();
    }
    List<Integer> ids = facets.stream().map(Topic::id).toList();
    List<String> covering =
        GroupNames.covering(
                new PhraseRanker(table, inAny(ids)), ids.stream().map(this::ranker).toList())
            .toList();
    TopicGroup was = earlier.group(id);
    if (was != null && covering.contains(was.label())) {
      return was.label();
    }
    return covering.isEmpty() ? listing(facets) : covering.get(0);
  }

  /** Large facets with clear labels come first. */
  private String listing(List<Topic> facets) {
    ToDoubleFunction<Topic> standing =
        facet -> facet.share() * Objects.requireNonNull(wordings.get(facet.id())).clarity();
    return GroupNames.listing(
        facets.stream().sorted(Comparator.comparingDouble(standing).reversed()).toList());
  }

  /** The labels that the operator gave, by a seed of this training or of an earlier one. */
  private Map<Integer, String> given(Collection<Integer> ids, Map<Integer, String> seeded) {
    Map<Integer, String> given = new TreeMap<>(seeded);
    for (Topic was : earlier.topics()) {
      if (ids.contains(was.id())
          && given.getOrDefault(was.id(), "").isEmpty()
          && Labels.isGiven(was)
          && !seeded.containsValue(was.label())) {
        given.put(was.id(), was.label());
      }
    }
    return given;
  }

  /** A label of format 1 is three words and has no description, so it is made anew. */
  private boolean stillHolds(Topic was) {
    List<String> best =
        ranker(was.id()).candidates.stream().limit(STILL_HOLDS).map(Candidate::text).toList();
    return !was.description().isEmpty() && best.containsAll(LabelChooser.names(was.label()));
  }

  private IntPredicate inAny(List<Integer> ids) {
    return d -> ids.stream().anyMatch(mixtures.get(d).members()::contains);
  }

  private PhraseRanker ranker(int id) {
    return rankers.computeIfAbsent(id, absent -> new PhraseRanker(table, inAny(List.of(id))));
  }

  /** For a label that is made of the topic's phrases. */
  private Wording wording(int id, String label) {
    List<Candidate> names =
        LabelChooser.names(label).stream()
            .flatMap(
                name -> ranker(id).candidates.stream().filter(c -> c.text().equals(name)).limit(1))
            .toList();
    return wording(
        id,
        label,
        names.stream().map(Candidate::text).toList(),
        LabelChooser.clarity(label, names, ranker(id)));
  }

  private Wording wording(int id, String label, List<String> names, double clarity) {
    TopicDetail detail = ranker(id).detail();
    List<String> words =
        Stream.concat(names.stream(), detail.words().stream().map(TopicWord::text))
            .distinct()
            .limit(LISTED_WORDS)
            .toList();
    return new Wording(label, description(label, ranker(id)), words, clarity, detail);
  }

  /** The best phrases that add something to the label and to each other. */
  private static String description(String label, PhraseRanker ranker) {
    List<String> names = LabelChooser.names(label);
    List<String> ranked = ranker.distinctive().stream().map(Candidate::text).toList();
    Stream<String> adding =
        ranked.stream()
            .filter(word -> names.stream().noneMatch(name -> PhraseRanker.overlap(name, word)));
    List<String> chosen = new ArrayList<>();
    for (String word : Stream.concat(adding, ranked.stream()).toList()) {
      if (chosen.size() < DESCRIPTION_WORDS
          && chosen.stream().noneMatch(other -> PhraseRanker.overlap(other, word))) {
        chosen.add(word);
      }
    }
    return String.join(Labels.BETWEEN, chosen);
  }
}
