package dev.kugiri.cli;

import dev.kugiri.folder.ModelFolder;
import dev.kugiri.train.topics.TopicSettings;
import dev.kugiri.train.topics.prepare.Guidance;
import dev.kugiri.words.Overrides;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how topics are learned. */
final class TopicOptions {
  @Option(
      names = "--topics",
      paramLabel = "N",
      description =
          "How many topics; 0 for words alone. Default: auto, which lets the corpus decide.")
  private String topics = "auto";

  @Option(
      names = "--previous",
      paramLabel = "DIR",
      description = "Start from this folder's topics, and keep the ids of those that survive.")
  private @Nullable Path previous;

  @Option(
      names = "--stop-words",
      paramLabel = "FILE",
      description = "Words and phrases that say nothing of a subject, one a line.")
  private @Nullable Path stopWords;

  @Option(
      names = "--seed-words",
      paramLabel = "FILE",
      description = "Subjects that must have a topic, one a line: LABEL: WORD WORD ...")
  private @Nullable Path seedWords;

  @Option(
      names = "--topic-sweeps",
      paramLabel = "N",
      description = "Default: until the log joint is flat.")
  private @Nullable Integer sweeps;

  @Option(
      names = "--overrides",
      paramLabel = "FILE",
      description = "The fixes to the cuts that Solr has, so that topics learn the same words.")
  private @Nullable Path overrides;

  @Option(
      names = "--label-field",
      paramLabel = "F",
      description = "Name a topic after one of this field's tags or categories, where one fits.")
  private @Nullable String labelField;

  @Nullable Path previous() {
    return previous;
  }

  @Nullable Path overrides() {
    return overrides;
  }

  @Nullable String labelField() {
    return labelField;
  }

  TopicSettings settings(long seed, int threads) throws IOException {
    if (!topics.matches("(?i)auto|[0-9]{1,9}")) {
      throw new IllegalArgumentException("--topics takes auto or a number, not " + topics);
    }
    if (sweeps != null && sweeps < 1) {
      throw new IllegalArgumentException("--topic-sweeps must be at least 1");
    }
    return new TopicSettings(
        seed,
        threads,
        topics.equalsIgnoreCase("auto") ? TopicSettings.AUTO : Integer.parseInt(topics),
        sweeps == null ? TopicSettings.UNTIL_FLAT : sweeps,
        new Guidance(
            stopWords == null ? List.of() : Guidance.readStopWords(stopWords),
            seedWords == null ? List.of() : Guidance.readSeeds(seedWords)),
        overrides == null ? Overrides.none() : Overrides.read(overrides),
        previous == null
            ? null
            : new TopicSettings.Previous(
                new ModelFolder(previous).words(), new ModelFolder(previous).topics()));
  }
}
