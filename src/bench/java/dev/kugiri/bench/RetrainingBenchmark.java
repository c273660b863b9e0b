package dev.kugiri.bench;

import dev.kugiri.corpus.Document;
import dev.kugiri.task.Progress;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.train.emerging.EmergingSubjects;
import dev.kugiri.train.topics.TopicSettings;
import dev.kugiri.train.topics.TopicTrainer;
import dev.kugiri.train.topics.TopicTraining;
import dev.kugiri.train.words.WordSettings;
import dev.kugiri.train.words.WordTrainer;
import dev.kugiri.words.WordModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** How topics fare over time: their ids after a quarter more text, or a subject that is new. */
public final class RetrainingBenchmark extends Bench {

  private static final int BATCH = 2000;
  private static final int NEW_IN_BATCH = 60;

  @Option(names = "--category", paramLabel = "F", description = "Default: category.")
  private String category = "category";

  @Option(names = "--topics", description = "Default: auto.")
  private int topics = TopicSettings.AUTO;

  @Option(
      names = "--hold-out",
      paramLabel = "CATEGORY",
      description = "Measure emerging, with this as the new subject.")
  private String heldOut = "";

  @Option(names = "--seeds", description = "Default: 3.")
  private int seeds = 3;

  @Option(names = "--threads", description = "Default: 1.")
  private int threads = 1;

  private record Models(WordModel words, TopicTraining topics) {}

  private final Map<Document, String> categories = new HashMap<>();

  public static void main(String[] args) {
    launch(new RetrainingBenchmark(), args);
  }

  @Override
  void run() throws Exception {
    List<String> values = new ArrayList<>();
    List<Document> documents = documents(category, values);
    IntStream.range(0, documents.size())
        .forEach(d -> categories.put(documents.get(d), values.get(d)));
    for (int seed = 1; seed <= seeds; seed++) {
      Collections.shuffle(documents, new Random(seed));
      TopicSettings settings = TopicSettings.defaults(seed, threads).withTopics(topics);
      if (heldOut.isEmpty()) {
        retrain(documents, settings);
      } else {
        findEmerging(documents, settings);
      }
    }
  }

  private void retrain(List<Document> documents, TopicSettings settings) {
    Models first = train(documents.subList(0, documents.size() * 4 / 5), settings);
    Models second = train(documents, settings.withPrevious(first.words(), first.topics().model()));
    List<Integer> before = strongest(first.topics().mixtures());
    List<Integer> after = strongest(second.topics().mixtures());
    List<Integer> cold =
        strongest(
            TopicTrainer.train(documents, second.words(), settings, Progress.SILENT).mixtures());
    List<String> known = documents.stream().map(categories::get).toList();
    long kept =
        IntStream.range(0, before.size()).filter(d -> before.get(d).equals(after.get(d))).count();
    long listed = 0;
    long stayed = 0;
    for (Topic facet : first.topics().model().topics().stream().filter(Topic::facet).toList()) {
      for (int d = 0; d < before.size(); d++) {
        boolean was = first.topics().mixtures().get(d).isIn(facet.id());
        listed += was ? 1 : 0;
        stayed += was && second.topics().mixtures().get(d).isIn(facet.id()) ? 1 : 0;
      }
    }
    print(
        "Seed %d: %.1f%% keep their id, %.1f%% their facet; NMI %.4f, and %.4f from a cold start",
        settings.seed(),
        100.0 * kept / before.size(),
        100.0 * stayed / listed,
        Agreement.nmi(after, known),
        Agreement.nmi(cold, known));
  }

  private void findEmerging(List<Document> documents, TopicSettings settings) {
    List<Document> usual = documents.stream().filter(document -> !isNew(document)).toList();
    Models trained = train(usual.subList(BATCH, usual.size()), settings);
    for (int added : List.of(NEW_IN_BATCH, 0)) {
      List<Document> batch =
          Stream.concat(
                  usual.stream().limit(BATCH - added),
                  documents.stream().filter(this::isNew).limit(added))
              .toList();
      List<String> groups =
          EmergingSubjects.find(
                  batch,
                  trained.words(),
                  trained.topics().model(),
                  settings.seed(),
                  threads,
                  Progress.SILENT)
              .stream()
              .map(
                  group ->
                      group.documents().stream().filter(this::isNew).count()
                          + " of "
                          + group.documents().size())
              .toList();
      print(
          "Seed %d, %d new among %d; in each group, new of all: %s",
          settings.seed(), added, BATCH, groups);
    }
  }

  private boolean isNew(Document document) {
    return heldOut.equals(categories.get(document));
  }

  private static Models train(List<Document> documents, TopicSettings settings) {
    WordSettings wording = WordSettings.defaults(settings.seed(), settings.threads());
    WordModel words = WordTrainer.train(documents, wording, Progress.SILENT).model();
    return new Models(words, TopicTrainer.train(documents, words, settings, Progress.SILENT));
  }

  private static List<Integer> strongest(List<Mixture> mixtures) {
    return mixtures.stream().map(Mixture::strongest).toList();
  }
}
