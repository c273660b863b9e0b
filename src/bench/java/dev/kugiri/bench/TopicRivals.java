package dev.kugiri.bench;

import dev.kugiri.bench.LatentFeatures.Feature;
import dev.kugiri.task.Workers;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.prepare.CutCorpus;
import dev.kugiri.train.topics.prepare.CutGuidance;
import dev.kugiri.train.topics.prepare.Guidance;
import dev.kugiri.train.topics.prepare.TermBags;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Other ways to make facets and groups, beside those of a trained model. */
final class TopicRivals {
  private static final int FACETS = 60;
  private static final int FIRST_FEATURES = 150;
  private static final int SWEEPS = 15;

  /**
   * A word is a facet's if this share of its documents have it, and it is so much commoner there.
   */
  private static final double TYPICAL = 0.1;

  private static final double LIFT = 3;

  private record Facet(String label, BitSet documents) {}

  private final TopicCorpus corpus;
  private final TopicModel model;
  private final List<Mixture> mixtures;
  private final int seed;
  private final ObjDoubleConsumer<String> figures;
  private final TermBags bags;

  /** For each document its different terms, and for each term its documents. */
  private final int[][] terms;

  private final List<BitSet> postings;

  TopicRivals(
      TopicCorpus corpus,
      WordModel words,
      TopicModel model,
      List<Mixture> mixtures,
      int seed,
      ObjDoubleConsumer<String> figures) {
    this.corpus = corpus;
    this.model = model;
    this.mixtures = mixtures;
    this.seed = seed;
    this.figures = figures;
    try (Workers workers = new Workers(1)) {
      CutCorpus cut = CutCorpus.of(corpus.documents, words, Overrides.none(), Set.of(), workers);
      bags = new TermBags(cut, new CutGuidance(Guidance.NONE, new Segmenter(words)), workers);
    }
    terms =
        Arrays.stream(bags.documents())
            .map(bag -> Arrays.stream(bag).distinct().toArray())
            .toArray(int[][]::new);
    postings = IntStream.range(0, bags.terms()).mapToObj(term -> new BitSet()).toList();
    IntStream.range(0, terms.length)
        .forEach(d -> Arrays.stream(terms[d]).forEach(term -> postings.get(term).set(d)));
  }

  /** Each rival gives its 60 largest sets of documents, under the word that fits each best. */
  void compareFacets() {
    judge("shipped", shipped().values());
    judge(
        "LDA",
        named(
            model.topics().stream()
                .map(topic -> where(d -> mixtures.get(d).strongest() == topic.id()))
                .toList()));
    List<Integer> frequent =
        IntStream.range(0, postings.size())
            .filter(term -> bags.word(term).length() > 1)
            .boxed()
            .sorted(Comparator.comparingInt(term -> -postings.get(term).cardinality()))
            .limit(FIRST_FEATURES)
            .toList();
    judge("frequent words", named(frequent.stream().map(postings::get).toList()));
    for (double strength : List.of(0.5, 0.9)) {
      double density =
          Arrays.stream(terms).mapToInt(own -> own.length).average().orElse(0) / postings.size();
      LatentFeatures chain =
          new LatentFeatures(
              terms,
              postings.size(),
              new LatentFeatures.Priors(1, 3.0 / postings.size(), strength, density / 2),
              seed);
      // From no features, the chain takes far longer to find the same.
      for (int term : frequent) {
        chain.add(
            new Feature(
                (BitSet) postings.get(term).clone(),
                where(other -> other == term, postings.size())));
      }
      IntStream.range(0, SWEEPS).forEach(sweep -> chain.sweep());
      judge(
          "IBP with λ " + strength,
          named(chain.features.stream().map(feature -> feature.records).toList()));
    }
  }

  /** An IRM's group is named by the words of its densest block that its facets share most. */
  void compareGroups() {
    Map<Integer, Facet> byId = shipped();
    judgeGroups(
        "merging",
        model.groups().stream()
            .map(group -> group.topicIds().stream().map(byId::get).toList())
            .toList());
    List<Facet> facets = List.copyOf(byId.values());
    int[] words =
        IntStream.range(0, postings.size())
            .filter(term -> facets.stream().filter(facet -> isTypical(term, facet)).count() > 1)
            .toArray();
    boolean[][] table = new boolean[facets.size()][words.length];
    for (int f = 0; f < table.length; f++) {
      for (int w = 0; w < words.length; w++) {
        table[f][w] = isTypical(words[w], facets.get(f));
      }
    }
    InfiniteRelationalModel blocks = new InfiniteRelationalModel(table, 3, seed);
    Collection<List<Integer>> groups =
        IntStream.range(0, table.length)
            .boxed()
            .collect(Collectors.groupingBy(f -> blocks.rows[f]))
            .values();
    List<List<Facet>> all = new ArrayList<>();
    for (List<Integer> rows : groups.stream().filter(rows -> rows.size() > 1).toList()) {
      Map<Integer, Double> density =
          IntStream.range(0, words.length)
              .boxed()
              .collect(
                  Collectors.groupingBy(
                      w -> blocks.columns[w],
                      Collectors.averagingLong(
                          w -> rows.stream().filter(f -> table[f][w]).count())));
      int densest = Collections.max(density.keySet(), Comparator.comparing(density::get));
      List<Facet> group = rows.stream().map(facets::get).toList();
      all.add(group);
      String name =
          IntStream.range(0, words.length)
              .filter(w -> blocks.columns[w] == densest)
              .mapToObj(w -> words[w])
              .sorted(
                  Comparator.comparingInt(
                      term ->
                          -group.stream()
                              .mapToInt(facet -> common(postings.get(term), facet.documents))
                              .sum()))
              .limit(2)
              .map(bags::word)
              .collect(Collectors.joining("・"));
      Bench.print("%s, IRM, %s: %s", corpus.name, name, labels(group));
    }
    judgeGroups("IRM", all);
  }

  private boolean isTypical(int term, Facet facet) {
    double share =
        (double) common(postings.get(term), facet.documents) / facet.documents.cardinality();
    return share >= Math.max(TYPICAL, LIFT * postings.get(term).cardinality() / terms.length);
  }

  private void judgeGroups(String rule, List<List<Facet>> groups) {
    double pairs = 0;
    double alike = 0;
    for (List<Facet> group : groups) {
      List<String> categories = group.stream().map(facet -> commonest(facet).getKey()).toList();
      pairs += group.size() * (group.size() - 1.0);
      alike +=
          categories.stream().mapToInt(one -> Collections.frequency(categories, one) - 1).sum();
    }
    figures.accept(rule + ", groups", groups.size());
    figures.accept(rule + ", facets in one", groups.stream().mapToInt(List::size).sum());
    figures.accept(
        rule + ", siblings of one category", corpus.isJudged() ? alike / pairs : Double.NaN);
  }

  private void judge(String rule, Collection<Facet> facets) {
    BitSet covered = new BitSet();
    facets.forEach(facet -> covered.or(facet.documents));
    figures.accept(
        rule + ", documents with a facet", (double) covered.cardinality() / terms.length);
    figures.accept(
        rule + ", with the label's name",
        facets.stream()
            .mapToDouble(facet -> corpus.shareWith(facet.label, facet.documents))
            .average()
            .orElse(0));
    figures.accept(
        rule + ", of the commonest category",
        facets.stream().mapToDouble(facet -> commonest(facet).getValue()).average().orElse(0));
    Bench.print("%s, %s: %s", corpus.name, rule, labels(facets));
  }

  private Map.Entry<String, Double> commonest(Facet facet) {
    Map<String, Double> shares = new TreeMap<>(Map.of("", 0.0));
    double each = 1.0 / facet.documents.cardinality();
    facet.documents.stream()
        .forEach(
            d ->
                corpus.tags.get(d).stream()
                    .limit(1)
                    .forEach(tag -> shares.merge(tag, each, Double::sum)));
    return Collections.max(shares.entrySet(), Map.Entry.comparingByValue());
  }

  private Map<Integer, Facet> shipped() {
    Map<Integer, Facet> facets = new TreeMap<>();
    for (Topic topic : model.topics().stream().filter(Topic::facet).toList()) {
      facets.put(
          topic.id(), new Facet(topic.label(), where(d -> mixtures.get(d).isIn(topic.id()))));
    }
    return facets;
  }

  /** The largest sets, each under the word with the best F1 in it. */
  private List<Facet> named(List<BitSet> sets) {
    List<Facet> facets = new ArrayList<>();
    for (BitSet set :
        sets.stream()
            .sorted(Comparator.comparingInt(one -> -one.cardinality()))
            .limit(FACETS)
            .toList()) {
      Map<Integer, Integer> counts = new HashMap<>();
      set.stream()
          .forEach(
              d -> Arrays.stream(terms[d]).forEach(term -> counts.merge(term, 1, Integer::sum)));
      int size = set.cardinality();
      counts.keySet().stream()
          .filter(term -> bags.word(term).length() > 1)
          .max(
              Comparator.comparingDouble(
                  term -> (double) counts.get(term) / (size + postings.get(term).cardinality())))
          .ifPresent(term -> facets.add(new Facet(bags.word(term), set)));
    }
    return facets;
  }

  private BitSet where(IntPredicate test) {
    return where(test, terms.length);
  }

  private static BitSet where(IntPredicate test, int size) {
    BitSet found = new BitSet();
    IntStream.range(0, size).filter(test).forEach(found::set);
    return found;
  }

  private static int common(BitSet one, BitSet other) {
    BitSet both = (BitSet) one.clone();
    both.and(other);
    return both.cardinality();
  }

  private static String labels(Collection<Facet> facets) {
    return facets.stream().map(Facet::label).collect(Collectors.joining(" / "));
  }
}
