package dev.kugiri.train.topics.lineage;

import static dev.kugiri.topics.TopicModel.NO_TOPIC;

import dev.kugiri.topics.Component;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.TopicModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Gives a draft model's topics their lasting ids, by matching them with an earlier model's.
 *
 * <p>Both models are applied to the new documents. Two topics are the same if they are the
 * strongest in much the same documents and have much the same words. Documents alone would not do:
 * the earlier model puts those of a subject that it never saw under some topic too.
 *
 * @lucene.internal
 */
public final class Lineage {
  /** A topic goes on if this share of its documents, and of its heir's, are common to both. */
  private static final double COMMON_DOCUMENTS = 0.25;

  /** A topic was merged into, or split from, the one that has this share of its documents. */
  private static final double MOST_DOCUMENTS = 0.5;

  /** The likeness of words from which two topics are the same, or one came from the other. */
  private static final double SAME_WORDS = 0.45;

  private static final double RELATED_WORDS = 0.3;

  /** A component carries on the earlier one that it started from if their words are this alike. */
  private static final double SAME_COMPONENT = 0.5;

  /** Below this it may have taken in a new subject, which the earlier counts would drown. */
  private static final double UNCHANGED = 0.7;

  private record Pair(int earlier, int draft) {}

  private final TopicModel earlier;
  private final Map<Pair, Integer> common = new HashMap<>();

  /** The same, but the documents that an earlier facet showed count twice: its id follows those. */
  private final Map<Pair, Integer> claims = new HashMap<>();

  private final Map<Integer, Integer> earlierSizes = new HashMap<>();
  private final Map<Integer, Integer> draftSizes = new HashMap<>();
  private final Map<Integer, Integer> idOfDraft = new HashMap<>();
  private final Map<Integer, Integer> splitFrom = new HashMap<>();

  /** For each earlier topic that goes on or was merged, the draft that a link to it now finds. */
  private final Map<Integer, Integer> heirs = new TreeMap<>();

  private final Set<Integer> carried = new HashSet<>();

  private int nextId;

  /**
   * Matches the topics.
   *
   * @param drafts the draft's topic ids, in the order in which new ids are to be given
   * @param before each document's mixture under the earlier model; empty if that has no topics
   * @param known earlier ids by draft id, for topics that are the same whatever their documents: a
   *     seeded subject may be the strongest in too few to be matched
   */
  public Lineage(
      TopicModel earlier,
      List<Mixture> before,
      List<Component> draft,
      List<Integer> drafts,
      List<Mixture> after,
      Map<Integer, Integer> known) {
    this.earlier = earlier;

    this.nextId = earlier.nextId();
    for (int d = 0; d < before.size(); d++) {
      Pair pair = new Pair(before.get(d).strongest(), after.get(d).strongest());
      common.merge(pair, 1, Integer::sum);
      claims.merge(pair, before.get(d).isIn(pair.earlier) ? 2 : 1, Integer::sum);
      earlierSizes.merge(pair.earlier, 1, Integer::sum);
      draftSizes.merge(pair.draft, 1, Integer::sum);
    }
    idOfDraft.putAll(known);
    known.forEach((topic, id) -> heirs.put(id, topic));
    if (!before.isEmpty()) {
      match(wordsByTopic(earlier.components()), wordsByTopic(draft));
    }
    drafts.forEach(topic -> idOfDraft.computeIfAbsent(topic, born -> nextId++));
  }

  /** Whether a component with these counts is still the earlier one that it started from. */
  public static boolean carriesOn(Component earlier, Map<String, Integer> counts) {
    return likeness(earlier.counts(), counts) >= SAME_COMPONENT;
  }

  /** Whether it differs from the earlier one by no more than chance explains. */
  public static boolean isUnchanged(Component earlier, Map<String, Integer> counts) {
    return likeness(earlier.counts(), counts) >= UNCHANGED;
  }

  /** The lasting id that an earlier topic's id now stands for, or {@code NO_TOPIC}. */
  public int heir(int earlierId) {
    return carried.contains(earlierId) ? earlierId : id(heirs.getOrDefault(earlierId, NO_TOPIC));
  }

  /** The first id that no topic has had. */
  public int nextId() {
    return nextId;
  }

  /** The lasting id of a draft topic; the background stays {@code NO_TOPIC}. */
  public int id(int draft) {
    return idOfDraft.getOrDefault(draft, NO_TOPIC);
  }

  /** A mixture of the draft's topics, with their lasting ids. */
  public Mixture renumbered(Mixture drafted) {
    return new Mixture(
        drafted.topics().stream()
            .map(entry -> new Mixture.Entry(id(entry.id()), entry.weight()))
            .toList(),
        drafted.knownWords(),
        drafted.members().stream().map(this::id).toList());
  }

  /** An id that nothing has had. */
  public int issue() {
    return nextId++;
  }

  /** Retires a topic's id, because it no longer means what it did, and returns its new one. */
  public int renew(int id) {
    int renewed = issue();
    heirs.remove(id);
    idOfDraft.replaceAll((draft, old) -> old == id ? renewed : old);
    return renewed;
  }

  /** Lets an earlier id go on as a facet that is no topic, whatever became of its topic. */
  public void carry(int id) {
    heirs.remove(id);
    carried.add(id);
  }

  /** For each new topic that was a part of an earlier one, that one's id. */
  public Map<Integer, Integer> parents() {
    Map<Integer, Integer> parents = new TreeMap<>();
    splitFrom.forEach((draft, parent) -> parents.put(id(draft), parent));
    parents.keySet().removeIf(id -> earlier.topic(id) != null);
    return parents;
  }

  /** Records the ids that were merged, now or earlier, and those that must not be used again. */
  public void addTo(TopicModel.Builder model) {
    model.nextId(nextId);
    heirs.forEach(
        (id, draft) -> {
          if (id(draft) != id) {
            model.merged(id, id(draft));
          }
        });
    earlier
        .mergedIds()
        .forEach(
            (id, into) -> {
              if (heir(into) != NO_TOPIC) {
                model.merged(id, heir(into));
              }
            });
  }

  private void match(
      Map<Integer, Map<String, Integer>> earlierWords,
      Map<Integer, Map<String, Integer>> draftWords) {
    List<Pair> pairs =
        common.keySet().stream()
            .filter(pair -> pair.earlier != NO_TOPIC && pair.draft != NO_TOPIC)
            .sorted(
                Comparator.comparingInt((Pair pair) -> -claims.getOrDefault(pair, 0))
                    .thenComparingInt(Pair::earlier)
                    .thenComparingInt(Pair::draft))
            .toList();
    List<Pair> related = new ArrayList<>();
    for (Pair pair : pairs) {
      if (Math.max(ofEarlier(pair), ofDraft(pair)) < COMMON_DOCUMENTS) {
        continue;
      }
      double words =
          likeness(
              earlierWords.getOrDefault(pair.earlier, Map.of()),
              draftWords.getOrDefault(pair.draft, Map.of()));
      boolean free = !heirs.containsKey(pair.earlier) && !idOfDraft.containsKey(pair.draft);
      if (free
          && words >= SAME_WORDS
          && Math.min(ofEarlier(pair), ofDraft(pair)) >= COMMON_DOCUMENTS) {
        heirs.put(pair.earlier, pair.draft);
        idOfDraft.put(pair.draft, pair.earlier);
      } else if (words >= RELATED_WORDS) {
        related.add(pair);
      }
    }
    for (Pair pair : related) {
      if (ofEarlier(pair) >= MOST_DOCUMENTS) {
        heirs.putIfAbsent(pair.earlier, pair.draft);
      }
      if (ofDraft(pair) >= MOST_DOCUMENTS) {
        splitFrom.putIfAbsent(pair.draft, pair.earlier);
      }
    }
  }

  private int common(int earlierId, int draft) {
    return common.getOrDefault(new Pair(earlierId, draft), 0);
  }

  private double ofEarlier(Pair pair) {
    return (double) common(pair.earlier, pair.draft) / earlierSizes.getOrDefault(pair.earlier, 1);
  }

  private double ofDraft(Pair pair) {
    return (double) common(pair.earlier, pair.draft) / draftSizes.getOrDefault(pair.draft, 1);
  }

  private static Map<Integer, Map<String, Integer>> wordsByTopic(List<Component> components) {
    Map<Integer, Map<String, Integer>> words = new HashMap<>();
    for (Component component : components) {
      Map<String, Integer> counts =
          words.computeIfAbsent(component.topicId(), id -> new HashMap<>());
      component.counts().forEach((word, count) -> counts.merge(word, count, Integer::sum));
    }
    return words;
  }

  /** The Bhattacharyya coefficient Σ √(p·q), by the words' spelling, so across word models. */
  private static double likeness(Map<String, Integer> first, Map<String, Integer> second) {
    double sum = 0;
    for (Map.Entry<String, Integer> count : first.entrySet()) {
      sum += Math.sqrt((double) count.getValue() * second.getOrDefault(count.getKey(), 0));
    }
    return sum == 0 ? 0 : sum / Math.sqrt(total(first) * total(second));
  }

  private static double total(Map<String, Integer> counts) {
    return counts.values().stream().mapToDouble(Integer::doubleValue).sum();
  }
}
