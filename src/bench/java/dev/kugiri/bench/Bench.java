package dev.kugiri.bench;

import dev.kugiri.cli.SourceOptions;
import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.Document;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What the benchmarks share: any corpus as the command line takes it, and a way to time rivals. */
@Command(mixinStandardHelpOptions = true)
abstract class Bench implements Callable<Integer> {
  /** With two cores, the compiler takes about this long over a search's code. */
  private static final int WARM_UP_SECONDS = 15;

  @Mixin final SourceOptions source = new SourceOptions();

  @Option(names = "--characters", description = "Sample the source down to this size.")
  long characters = Long.MAX_VALUE;

  /** Work to be timed. */
  interface Work {
    void run() throws Exception;
  }

  abstract void run() throws Exception;

  @Override
  public final Integer call() throws Exception {
    run();
    return 0;
  }

  static void launch(Bench bench, String[] args) {
    System.exit(new CommandLine(bench).execute(args));
  }

  Corpus corpus() throws IOException {
    return Corpus.load(source.open(), characters, 1);
  }

  List<Document> documents() throws IOException {
    return corpus().documents();
  }

  static double seconds(Work work) throws Exception {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e9;
  }

  /** Warms both up, then runs them in turn, and prints the ratio of their median times. */
  static void race(String name, int rounds, Work kugiri, Work peer) throws Exception {
    double warmed = 0;
    while (warmed < WARM_UP_SECONDS) {
      warmed += seconds(kugiri) + seconds(peer);
    }
    double[] ours = new double[rounds];
    double[] theirs = new double[rounds];
    for (int round = 0; round < rounds; round++) {
      ours[round] = seconds(kugiri);
      theirs[round] = seconds(peer);
    }
    Arrays.sort(ours);
    Arrays.sort(theirs);
    print(
        "%s: %.2f s against %.2f s, %.2f times as fast",
        name, ours[rounds / 2], theirs[rounds / 2], theirs[rounds / 2] / ours[rounds / 2]);
  }

  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  /** All documents, with each one's first value of a field beside its text. */
  List<Document> documents(String field, List<String> values) throws IOException {
    List<Document> documents = new ArrayList<>();
    source
        .open()
        .forEach(
            field,
            (document, found) -> {
              documents.add(document);
              values.add(found.isEmpty() ? "" : found.get(0));
            });
    return documents;
  }
}
