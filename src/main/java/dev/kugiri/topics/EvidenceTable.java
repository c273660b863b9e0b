package dev.kugiri.topics;

import static dev.kugiri.topics.TopicIds.require;

import dev.kugiri.words.WordTrie;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The {@link Evidence} of all a model's facets, arranged to judge a document in one pass. */
final class EvidenceTable {
  /** A facet that a document proves weighs at least this share of its strongest topic. */
  private static final float LEAST_SHARE = 0.5f;

  private static final int[] NO_CUES = {};

  /** By facet id. */
  final SortedMap<Integer, Evidence> byId;

  private final List<Integer> ids;
  private final List<Evidence> all;

  /** For each facet, the number of its name, or {@link WordTrie#NONE}. */
  private final int[] nameOf;

  private final WordTrie names;
  private final int nameCount;

  /** By term, pairs of a facet's place and what the term adds to it. */
  private final int[][] cuesOfTerm;

  EvidenceTable(Map<Integer, Evidence> evidence, TopicIds topics, CountTable table) {
    byId = Collections.unmodifiableSortedMap(new TreeMap<>(evidence));
    ids = List.copyOf(byId.keySet());
    all = List.copyOf(byId.values());
    List<String> distinct =
        all.stream().map(Evidence::name).filter(name -> !name.isEmpty()).distinct().toList();
    names = WordTrie.of(distinct);
    nameCount = distinct.size();
    nameOf = all.stream().mapToInt(facet -> names.find(facet.name())).toArray();
    cuesOfTerm = new int[table.words.length][];
    Arrays.fill(cuesOfTerm, NO_CUES);
    for (int place = 0; place < all.size(); place++) {
      Topic topic = topics.find(ids.get(place));
      require(topic != null && topic.facet(), "id " + ids.get(place) + " is no facet to prove");
      for (Map.Entry<String, Integer> cue : all.get(place).cues().entrySet()) {
        int term = table.term(cue.getKey());
        require(term != TopicModel.UNKNOWN_WORD, "a cue is no term");
        int[] pairs = Arrays.copyOf(cuesOfTerm[term], cuesOfTerm[term].length + 2);
        pairs[pairs.length - 2] = place;
        pairs[pairs.length - 1] = cue.getValue();
        cuesOfTerm[term] = pairs;
      }
    }
  }

  /** Scratch space for one thread. */
  NameFinder newFinder() {
    return new NameFinder(names, nameCount);
  }

  /**
   * The mixture with the facets that the document proves in place of those that its weights chose.
   *
   * @param terms the document's different terms, of which there are {@code count}
   */
  Mixture judge(Mixture weighed, int[] terms, int count, NameFinder finder) {
    if (all.isEmpty()) {
      return weighed;
    }
    long[] sums = new long[all.size()];
    for (int i = 0; i < count; i++) {
      int[] pairs = cuesOfTerm[terms[i]];
      for (int at = 0; at < pairs.length; at += 2) {
        sums[pairs[at]] += pairs[at + 1];
      }
    }
    List<Integer> proven = new ArrayList<>();
    int known = weighed.knownWords();
    for (int place = 0; place < sums.length; place++) {
      Evidence evidence = all.get(place);
      int weight = Mixture.thousandths(weighed.weight(evidence.topic()));
      Mention mention =
          nameOf[place] == WordTrie.NONE ? Mention.NONE : finder.mention(nameOf[place]);
      boolean isValue = evidence.bars().get(mention.ordinal()) == Evidence.ALWAYS;
      known = isValue ? Math.max(known, Mixture.DEFAULT_MIN_WORDS) : known;
      if (isValue
          || (count > 0 && evidence.admits(evidence.score(weight, sums[place], count), mention))) {
        proven.add(ids.get(place));
      }
    }
    List<Mixture.Entry> weights = raised(weighed.topics(), proven);
    List<Integer> members =
        weights.stream()
            .map(Mixture.Entry::id)
            .filter(
                id -> byId.containsKey(id) ? proven.contains(id) : weighed.members().contains(id))
            .toList();
    return new Mixture(weights, known, members);
  }

  /** Gives each proven facet its least weight, and scales all so that their sum stays. */
  private static List<Mixture.Entry> raised(List<Mixture.Entry> weights, List<Integer> proven) {
    Map<Integer, Float> byId = new HashMap<>();
    weights.forEach(entry -> byId.put(entry.id(), entry.weight()));
    float least = weights.isEmpty() ? 1 : LEAST_SHARE * weights.get(0).weight();
    float total = weights.isEmpty() ? 0 : 1;
    for (int id : proven) {
      float weight = byId.getOrDefault(id, 0f);
      total += Math.max(0, least - weight);
      byId.put(id, Math.max(least, weight));
    }
    float sum = total;
    return byId.entrySet().stream()
        .sorted(
            Map.Entry.<Integer, Float>comparingByValue(Comparator.reverseOrder())
                .thenComparing(Map.Entry.comparingByKey()))
        .map(entry -> new Mixture.Entry(entry.getKey(), entry.getValue() / sum))
        .toList();
  }
}
