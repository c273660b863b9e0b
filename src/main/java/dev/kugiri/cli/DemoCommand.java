package dev.kugiri.cli;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.corpus.Tally;
import dev.kugiri.demo.Demo;
import dev.kugiri.folder.LabelFile;
import dev.kugiri.lucene.Synonyms;
import dev.kugiri.suggest.BlockedWords;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.Training;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code kugiri demo}. */
@Command(
    name = "demo",
    description = {
      "Try Kugiri on a copy of your documents, or on its own sample.",
      "Starts a throwaway Solr on 127.0.0.1, trains, and serves a search page. The source is only read."
    },
    footer = {
      "",
      "Example:",
      "  kugiri demo",
      "  kugiri demo --solr http://localhost:8983/solr/articles --field body"
    })
final class DemoCommand extends TrainingCommand {
  private static final int MAX_PORT = 65_535;

  @Option(names = "--port", paramLabel = "N", description = "0 takes any free port. Default: 8765.")
  private int port = 8765;

  @Option(names = "--labels", paramLabel = "FILE", description = "A topic label file to apply.")
  private @Nullable Path labels;

  @Option(names = "--synonyms", paramLabel = "FILE", description = "A synonym file to apply.")
  private @Nullable Path synonyms;

  @Option(names = "--blocked-words", paramLabel = "FILE", description = "Words never to suggest.")
  private @Nullable Path blocked;

  @Override
  void run() throws IOException {
    if (port < 0 || port > MAX_PORT) {
      throw wrongCall("--port must be from 0 to " + MAX_PORT + ".");
    }
    DocumentSource given = source.isGiven() ? source.open() : null;
    Training training = training();
    try (Demo demo = new Demo(port, files(), LabelFile.find(labels, previous()))) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(demo)));
      serve(demo, tagged(given == null ? demo.sample() : given), training, given == null);
    }
  }

  /** The operator's files, checked, by their names in the shipped configset. */
  private Map<String, Path> files() throws IOException {
    Map<String, Path> files = new HashMap<>();
    Optional.ofNullable(overrides()).ifPresent(file -> files.put("overrides.txt", file));
    if (synonyms != null) {
      try (InputStream in = Files.newInputStream(synonyms)) {
        Synonyms.load(in, synonyms.toString()).warnings().forEach(err()::println);
      }
      files.put("synonyms.txt", synonyms);
    }
    if (blocked != null) {
      BlockedWords.read(blocked);
      files.put("blocked-words.txt", blocked);
    }
    return files;
  }

  private void serve(Demo demo, DocumentSource documents, Training training, boolean sample)
      throws IOException {
    String name = sample ? "the bundled sample (model-written)" : documents.name();
    try {
      demo.run(documents, (index, read) -> train(training, name, index, read), progress(), out());
      demo.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IOException | RuntimeException e) {
      if (!demo.isClosed()) {
        throw e;
      }
    }
  }

  /** The corpus comes from the copy, but what the operator is told is about their source. */
  private TrainedModels train(Training training, String name, DocumentSource index, Tally read)
      throws IOException {
    Corpus copy = sampling.load(index);
    Map<String, Long> skipped = new HashMap<>(read.skipped());
    skipped.putAll(copy.tally().skipped());
    Tally tally =
        new Tally(
            copy.tally().documents(),
            copy.tally().characters(),
            read.fields(),
            skipped,
            read.notes());
    Corpus corpus = new Corpus(name, copy.documents(), tally);
    corpus.summary().forEach(err()::println);
    return startingSmall(training, corpus).run(corpus, progress());
  }

  private void stop(Demo demo) {
    try {
      demo.close();
    } catch (IOException e) {
      err().println("kugiri demo: " + e.getMessage());
    }
  }
}
