package dev.kugiri.bench;

import dev.kugiri.task.Progress;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.TopicSettings;
import dev.kugiri.train.topics.TopicTrainer;
import dev.kugiri.train.topics.TopicTraining;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The topics' figures on several corpora, each the mean over seeds, with MALLET's beside them. */
@Command(mixinStandardHelpOptions = true)
public final class TopicBenchmark implements Callable<Integer> {
  private static final int TOPICS = 20;
  private static final double SAMPLING_ERROR = 0.01;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "Corpora as .jsonl.gz, judged by their category or tags.")
  private List<Path> files = List.of();

  @Option(names = "--cache", description = "For words and MALLET's topics. Default: target/topics.")
  private Path cache = Path.of("target", "topics");

  @Option(names = "--seeds", description = "Default: 3.")
  private int seeds = 3;

  @Option(names = "--threads", description = "Default: 1.")
  private int threads = 1;

  @Option(names = "--rival-facets", description = "Also LDA, frequent words and an IBP as facets.")
  private boolean rivalFacets;

  @Option(names = "--rival-groups", description = "Also an infinite relational model as groups.")
  private boolean rivalGroups;

  @Option(names = "--no-peer", description = "Leave out MALLET, which takes most of the time.")
  private boolean noPeer;

  private final Map<String, DoubleSummaryStatistics> figures = new LinkedHashMap<>();

  public static void main(String[] args) {
    System.exit(new CommandLine(new TopicBenchmark()).execute(args));
  }

  @Override
  public Integer call() throws IOException {
    if (rivalFacets) {
      double distance = LatentFeatures.distanceFromExact();
      Bench.print("The IBP's sampler is %.4f from the enumerated posterior.", distance);
      if (distance > SAMPLING_ERROR) {
        return 1;
      }
    }
    for (Path file : files) {
      TopicCorpus corpus = new TopicCorpus(file, cache);
      figures.clear();
      for (int seed = 1; seed <= seeds; seed++) {
        measure(corpus, seed);
      }
      figures.forEach(
          (name, values) ->
              Bench.print(
                  "%s, %s: %.3f (%.3f to %.3f)",
                  corpus.name, name, values.getAverage(), values.getMin(), values.getMax()));
    }
    return 0;
  }

  private void measure(TopicCorpus corpus, int seed) throws IOException {
    WordModel words = corpus.words(threads);
    TopicSettings settings = TopicSettings.defaults(seed, threads);
    if (corpus.isJudged()) {
      TopicTraining fixed =
          TopicTrainer.train(corpus.documents, words, settings.withTopics(TOPICS), Progress.SILENT);
      add("agreement with 20 topics", corpus.agreement(strongest(fixed)));
      if (!noPeer) {
        add("MALLET's", corpus.agreement(corpus.mallet(TOPICS, seed, threads)));
      }
    }
    TopicTraining auto = TopicTrainer.train(corpus.documents, words, settings, Progress.SILENT);
    TopicModel model = auto.model();
    List<Integer> facets = model.topics().stream().filter(Topic::facet).map(Topic::id).toList();
    long listed = auto.mixtures().stream().filter(m -> facets.stream().anyMatch(m::isIn)).count();
    add("agreement under auto", corpus.agreement(strongest(auto)));
    add("topics", model.topics().size());
    add("facets", facets.size());
    add("groups", model.groups().size());
    add("documents with a facet", (double) listed / corpus.documents.size());
    if (seed == 1) {
      for (TopicGroup group : model.groups()) {
        List<String> labels =
            group.topicIds().stream()
                .filter(facets::contains)
                .map(id -> model.topic(id).label())
                .toList();
        Bench.print("%s, %s: %s", corpus.name, group.label(), String.join(" / ", labels));
      }
      List<String> alone =
          facets.stream()
              .filter(id -> model.groupOf(id) == null)
              .map(id -> model.topic(id).label())
              .toList();
      Bench.print("%s, in no group: %s", corpus.name, String.join(" / ", alone));
    }
    if (rivalFacets || rivalGroups) {
      TopicRivals rivals = new TopicRivals(corpus, words, model, auto.mixtures(), seed, this::add);
      if (rivalFacets) {
        rivals.compareFacets();
      }
      if (rivalGroups) {
        rivals.compareGroups();
      }
    }
  }

  private void add(String name, double value) {
    if (!Double.isNaN(value)) {
      figures.computeIfAbsent(name, absent -> new DoubleSummaryStatistics()).accept(value);
    }
  }

  private static List<Integer> strongest(TopicTraining training) {
    return training.mixtures().stream().map(Mixture::strongest).toList();
  }
}
