package dev.kugiri.cli;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.task.Progress;
import dev.kugiri.train.Training;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of every command that holds a corpus in memory and runs a sampler on it. */
final class SamplingOptions {
  private static final int MAX_THREADS = 256;

  /** Words are counted in a table for each thread, and topics gain nothing from more. */
  private static final int USUAL_THREADS = 8;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "The same text, seed and threads give the same result. Default: 1.")
  private long seed = 1;

  private int threads = Math.min(USUAL_THREADS, Runtime.getRuntime().availableProcessors());
  private long budget = Training.budget(Runtime.getRuntime().maxMemory());

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: one a processor, up to " + USUAL_THREADS + ".")
  void setThreads(int count) {
    require(count >= 1 && count <= MAX_THREADS, "--threads must be from 1 to " + MAX_THREADS + ".");
    threads = count;
  }

  @Option(
      names = "--max-characters",
      paramLabel = "N",
      description =
          "Sample a larger source down to this. Default: what fits the heap, up to 50 million.")
  void setBudget(long characters) {
    require(characters >= 1, "--max-characters must be at least 1.");
    budget = characters;
  }

  long seed() {
    return seed;
  }

  int threads() {
    return threads;
  }

  Corpus load(DocumentSource source) throws IOException {
    Progress progress = ((KugiriCommand) Objects.requireNonNull(command).userObject()).progress();
    try (Progress.Stage stage = progress.begin("Reading documents", Progress.UNKNOWN)) {
      return Corpus.load(source, budget, seed, stage);
    }
  }

  private void require(boolean condition, String message) {
    if (!condition) {
      throw new ParameterException(Objects.requireNonNull(command).commandLine(), message);
    }
  }
}
