package dev.kugiri.bench;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.Document;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.report.Report;
import dev.kugiri.task.Progress;
import dev.kugiri.topics.Mixture;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.Training;
import dev.kugiri.train.topics.TopicSettings;
import dev.kugiri.train.words.WordSettings;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Raw text to topics, beside Kuromoji and MALLET: time, and agreement with known categories. */
public final class TrainingBenchmark extends Bench {
  private static final int TOPICS = 20;
  private static final int THREADS = 2;

  @Option(names = "--category", paramLabel = "F", description = "Default: category.")
  private String category = "category";

  @Option(names = "--seeds", description = "Default: 3.")
  private int seeds = 3;

  public static void main(String[] args) {
    launch(new TrainingBenchmark(), args);
  }

  @Override
  void run() throws Exception {
    List<String> categories = new ArrayList<>();
    List<Document> documents = documents(category, categories);
    Corpus corpus = corpus();
    for (int seed = 1; seed <= seeds; seed++) {
      int current = seed;
      List<Integer> theirs = new ArrayList<>();
      double peer =
          seconds(
              () ->
                  theirs.addAll(
                      Mallet.strongest(
                          Mallet.fit(
                              Mallet.cut(documents), TOPICS, Mallet.SWEEPS, THREADS, current))));
      print(
          "Seed %d, Kuromoji and MALLET: %.1f s, NMI %.4f",
          seed, peer, Agreement.nmi(theirs, categories));
      for (int topics : List.of(TOPICS, TopicSettings.AUTO)) {
        Training training =
            new Training(
                WordSettings.defaults(seed, THREADS),
                null,
                TopicSettings.defaults(seed, THREADS).withTopics(topics));
        List<Integer> ours = new ArrayList<>();
        double own =
            seconds(
                () -> {
                  TrainedModels trained = training.run(corpus, Progress.SILENT);
                  Report.html(trained, TopicLabels.NONE);
                  trained.topics().mixtures().stream().map(Mixture::strongest).forEach(ours::add);
                });
        print(
            "Seed %d, --topics %s: %.1f s, %.2f times as fast, NMI %.4f",
            seed,
            topics == TOPICS ? topics : "auto",
            own,
            peer / own,
            Agreement.nmi(ours, categories));
      }
    }
  }
}
