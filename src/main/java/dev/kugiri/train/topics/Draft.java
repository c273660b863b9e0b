package dev.kugiri.train.topics;

import dev.kugiri.topics.Component;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.lda.ChainState;
import dev.kugiri.train.topics.lda.ComponentCounts;
import dev.kugiri.train.topics.lda.SparseCounts;
import dev.kugiri.train.topics.lineage.Lineage;
import dev.kugiri.train.topics.prepare.SeededSubject;
import dev.kugiri.train.topics.prepare.TermBags;
import dev.kugiri.train.topics.tree.Likeness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * The sampler's result as a model whose topics have passing ids, no words yet, and are not listed.
 *
 * @param seededLabels the seeds' labels by those ids; one may be empty
 * @param seededBefore for each subject that was seeded before too, its earlier id by its passing
 *     one
 */
record Draft(
    TopicModel model,
    List<Component> components,
    Map<Integer, String> seededLabels,
    Map<Integer, Integer> seededBefore) {
  /** HDP-LDA can leave a component a prior that is as good as 0, which a model file refuses. */
  private static final double MIN_PRIOR = 1e-6;

  /** Groups the run's components into so many topics, or {@link TopicSettings#AUTO}. */
  static Draft of(SamplerRun run, TermBags bags, List<SeededSubject> subjects, int topics) {
    ChainState state = run.state;
    List<ComponentCounts> counts = List.of(state.counts());
    List<Map<String, Integer>> words = counts.stream().map(bags::countsByWord).toList();
    ComponentGrouping grouping =
        new ComponentGrouping(
            Likeness.ofComponents(counts, bags.terms(), run.vectors),
            counts.stream().mapToDouble(ComponentCounts::total).toArray(),
            (double) state.tokens().size() / bags.usableDocuments(),
            subjects.size());
    List<List<Integer>> groups =
        grouping.group(topics, heritage(run, counts, words, parted(run.earlier, subjects, bags)));

    SteadyCounts steady = new SteadyCounts(run.earlier, bags, subjects);
    TopicModel.Builder builder =
        TopicModel.builder()
            .wordPrior(state.beta() * steady.states())
            .opening(TermBags.OPENING_WORDS)
            .membership(TopicTuning.MEMBERSHIP);
    int[] topicId = new int[counts.size()];
    Arrays.fill(topicId, TopicModel.NO_TOPIC);
    for (int id = 1; id <= groups.size(); id++) {
      builder.topic(new Topic(id, "#" + id, List.of(), 0, false));
      for (int k : groups.get(id - 1)) {
        topicId[k] = id;
      }
    }
    List<Component> components = new ArrayList<>();
    Map<Integer, String> seededLabels = new HashMap<>();
    Map<Integer, Integer> seededBefore = new HashMap<>();
    for (int k = 0; k < counts.size(); k++) {
      if (counts.get(k).total() > 0) {
        components.add(
            new Component(
                topicId[k], Math.max(MIN_PRIOR, state.alpha(k)), steady.of(k, words.get(k))));
        if (k < subjects.size()) {
          seededLabels.put(topicId[k], subjects.get(k).label());
          if (k < run.earlier.size() && run.earlier.get(k).topicId() != TopicModel.NO_TOPIC) {
            seededBefore.put(topicId[k], run.earlier.get(k).topicId());
          }
        }
      }
    }
    components.forEach(builder::component);
    return new Draft(builder.build(), components, seededLabels, seededBefore);
  }

  /** The earlier topics that had the words of a new seed. Their components are grouped afresh. */
  private static Set<Integer> parted(
      List<Component> earlier, List<SeededSubject> subjects, TermBags bags) {
    Set<Integer> parted = new HashSet<>();
    for (int s = 0; s < Math.min(subjects.size(), earlier.size()); s++) {
      List<String> seeds = subjects.get(s).terms().stream().map(bags::word).toList();
      ToIntFunction<Component> uses =
          was -> seeds.stream().mapToInt(word -> was.counts().getOrDefault(word, 0)).sum();
      if (earlier.get(s).counts().isEmpty()) {
        parted.add(Collections.max(earlier, Comparator.comparingInt(uses)).topicId());
      }
    }
    return parted;
  }

  private static int[] heritage(
      SamplerRun run,
      List<ComponentCounts> counts,
      List<Map<String, Integer>> words,
      Set<Integer> parted) {
    int[] heritage = new int[words.size()];
    for (int k = 0; k < heritage.length; k++) {
      if (run.state.isBackground(k) && !fillsItsDocuments(counts.get(k), run.state)) {
        heritage[k] = ComponentGrouping.BACKGROUND;
      } else if (k < run.earlier.size()
          && !parted.contains(run.earlier.get(k).topicId())
          && Lineage.carriesOn(run.earlier.get(k), words.get(k))) {
        heritage[k] = run.earlier.get(k).topicId();
      }
    }
    return heritage;
  }

  /** Whether a component's usual token is in a document that is mostly of that component. */
  private static boolean fillsItsDocuments(ComponentCounts component, ChainState state) {
    SparseCounts documents = component.documents();
    double filled = 0;
    for (int i = 0; i < documents.size(); i++) {
      double count = documents.count(i);
      filled += count * count / state.tokens().length(documents.key(i));
    }
    return filled > TopicTuning.FILLED * component.total();
  }
}
