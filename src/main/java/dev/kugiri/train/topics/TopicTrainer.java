package dev.kugiri.train.topics;

import dev.kugiri.corpus.Document;
import dev.kugiri.task.Convergence;
import dev.kugiri.task.Progress;
import dev.kugiri.task.Workers;
import dev.kugiri.topics.Component;
import dev.kugiri.topics.DocumentTopics;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.TopicTraining.NoTopics;
import dev.kugiri.train.topics.evidence.Readings;
import dev.kugiri.train.topics.labels.PhraseTable;
import dev.kugiri.train.topics.labels.TopicDetail;
import dev.kugiri.train.topics.lineage.Lineage;
import dev.kugiri.train.topics.prepare.CutCorpus;
import dev.kugiri.train.topics.prepare.CutDocument;
import dev.kugiri.train.topics.prepare.CutGuidance;
import dev.kugiri.train.topics.prepare.SeededSubject;
import dev.kugiri.train.topics.prepare.TermBags;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordCursor;
import dev.kugiri.words.WordModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Trains a topic model: cuts the corpus, samples components, groups them into a draft of the
 * topics, and gives those their ids, labels and groups.
 *
 * @lucene.internal
 */
public final class TopicTrainer {
  private final List<Document> documents;
  private final WordModel words;
  private final TopicSettings settings;
  private final Workers workers;
  private final TopicModel earlier;
  private final List<Mixture> earlierMixtures;
  private final List<String> unusedSeeds = new ArrayList<>();

  private TopicTrainer(
      List<Document> documents, WordModel words, TopicSettings settings, Workers workers) {
    this.documents = documents;
    this.words = words;
    this.settings = settings;
    this.workers = workers;
    this.earlier = settings.earlierTopics();
    this.earlierMixtures = inferWithEarlier();
  }

  /** The same documents, words and settings give the same model. */
  public static TopicTraining train(
      List<Document> documents, WordModel words, TopicSettings settings, Progress progress) {
    try (Workers workers = new Workers(settings.threads())) {
      return new TopicTrainer(documents, words, settings, workers).train(progress);
    }
  }

  private TopicTraining train(Progress progress) {
    if (settings.topics() == 0) {
      return noTopics(null);
    }
    CutGuidance guidance =
        new CutGuidance(settings.guidance(), new Segmenter(words, settings.overrides()));
    int[] fitted = evenly(TopicTuning.MOST_DOCUMENTS);
    CutCorpus corpus =
        CutCorpus.of(
            pick(documents, fitted), words, settings.overrides(), guidance.seedWords(), workers);
    TermBags bags = new TermBags(corpus, guidance, workers);
    if (bags.usableDocuments() < 2) {
      NoTopics why = corpus.isOneText() ? NoTopics.COPIES : NoTopics.NO_COMMON_WORD;
      progress.note("There are no topics: " + why.reason + ".");
      return noTopics(why);
    }
    List<SeededSubject> subjects = SeededSubject.all(guidance, corpus, bags, progress, unusedSeeds);
    SamplerRun run = new SamplerRun(bags, subjects, settings, workers);
    double[] trace = run.sample(progress);
    progress.note("Choosing the facets.");
    Draft draft = Draft.of(run, bags, subjects, settings.topics());
    List<Mixture> drafted = corpus.mixtures(draft.model(), workers);
    List<Mixture> before = earlierMixtures.isEmpty() ? List.of() : pick(earlierMixtures, fitted);
    Lineage lineage = lineage(draft, before, drafted);
    PhraseTable phrases = new PhraseTable(corpus, bags, guidance::stops);
    TrainingSample sample =
        sample(
            corpus,
            phrases,
            draft,
            drafted.stream().map(lineage::renumbered).toList(),
            before,
            run.vectors);
    Map<Integer, String> seeded = new TreeMap<>();
    draft.seededLabels().forEach((id, label) -> seeded.put(lineage.id(id), label));
    List<Integer> ids =
        draft.model().topics().stream().map(topic -> lineage.id(topic.id())).toList();
    Catalogue catalogue = new Catalogue(sample, ids, seeded, settings, lineage);

    TopicModel.Builder builder =
        TopicModel.builder()
            .wordModel(words.fingerprint())
            .wordPrior(draft.model().wordPrior())
            .opening(TermBags.OPENING_WORDS)
            .membership(draft.model().membership());
    for (Component component : draft.components()) {
      builder.component(
          new Component(lineage.id(component.topicId()), component.prior(), component.counts()));
    }
    lineage.addTo(builder);
    Map<Integer, TopicDetail> details =
        catalogue.addTo(builder, shares(drafted.stream().map(lineage::renumbered).toList()));
    TopicModel model = builder.build();
    boolean converged = Convergence.of(trace) == Convergence.SETTLED;
    return new TopicTraining(
        model,
        trace,
        converged,
        infer(words, model),
        details,
        lineage.parents(),
        earlierMixtures,
        unusedSeeds,
        null);
  }

  /** The documents whose phrases were read, from lists that have all of the corpus. */
  private TrainingSample sample(
      CutCorpus corpus,
      PhraseTable phrases,
      Draft draft,
      List<Mixture> after,
      List<Mixture> before,
      float[][] vectors) {
    int[] places = phrases.sample();
    List<Document> sampled =
        pick(corpus.documents(), places).stream().map(CutDocument::source).toList();
    List<Mixture> mixtures = pick(after, places);
    Readings readings =
        new Readings(
            sampled,
            mixtures,
            corpus.terms(draft.model(), places, workers),
            draft.model().vocabulary(),
            phrases.names(),
            () -> new WordCursor(new Segmenter(words, settings.overrides())),
            workers);
    return new TrainingSample(
        phrases,
        readings,
        mixtures,
        before.isEmpty() ? before : pick(before, places),
        sampled.stream().map(Document::tags).toList(),
        pick(List.of(vectors), places).toArray(float[][]::new));
  }

  private Lineage lineage(Draft draft, List<Mixture> before, List<Mixture> drafted) {
    Map<Integer, Double> shares = shares(drafted);
    List<Integer> largestFirst =
        draft.model().topics().stream()
            .map(Topic::id)
            .sorted(Comparator.comparingDouble(id -> -shares.getOrDefault(id, 0.0)))
            .toList();
    return new Lineage(
        earlier, before, draft.components(), largestFirst, drafted, draft.seededBefore());
  }

  /** The earlier ids are retired, and still never used again. */
  private TopicTraining noTopics(@Nullable NoTopics why) {
    TopicModel model =
        TopicModel.builder().wordModel(words.fingerprint()).nextId(earlier.nextId()).build();
    List<Mixture> none = documents.stream().map(document -> new Mixture(List.of(), 0)).toList();

    return new TopicTraining(
        model, new double[0], true, none, Map.of(), Map.of(), earlierMixtures, unusedSeeds, why);
  }

  /** The earlier model has words of its own, so the corpus is cut with those. */
  private List<Mixture> inferWithEarlier() {
    TopicSettings.Previous previous = settings.previous();
    if (previous == null || earlier.topics().isEmpty()) {
      return List.of();
    }
    return infer(previous.words(), earlier);
  }

  /** What Solr will find in each document. */
  private List<Mixture> infer(WordModel cuts, TopicModel model) {
    return workers.mapInBatches(
        documents.size(),
        () -> {
          DocumentTopics topics = new DocumentTopics(cuts, settings.overrides(), model);
          return d -> topics.of(documents.get(d).values());
        });
  }

  /** By topic id, its mean weight. */
  private static Map<Integer, Double> shares(List<Mixture> mixtures) {
    Map<Integer, Double> shares = new HashMap<>();
    for (Mixture mixture : mixtures) {
      for (Mixture.Entry entry : mixture.topics()) {
        shares.merge(entry.id(), (double) entry.weight() / mixtures.size(), Double::sum);
      }
    }
    return shares;
  }

  /** The places of so many documents at most, spread over all. */
  private int[] evenly(int most) {
    int count = Math.min(most, documents.size());
    return IntStream.range(0, count)
        .map(i -> (int) ((long) i * documents.size() / count))
        .toArray();
  }

  private static <T> List<T> pick(List<T> all, int[] places) {
    return Arrays.stream(places).mapToObj(all::get).toList();
  }
}
