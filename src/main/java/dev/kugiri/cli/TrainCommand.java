package dev.kugiri.cli;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.facets.FacetChanges.Change;
import dev.kugiri.folder.LabelFile;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.report.Report;
import dev.kugiri.report.Summary;
import dev.kugiri.task.Progress;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.Training;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code kugiri train}. */
@Command(
    name = "train",
    description = "Learn words and topics from documents, which are only read.",
    footer = {
      "",
      "Example:",
      "  kugiri train --index /var/solr/data/articles --field body --out model",
      "  kugiri train --input docs.jsonl --previous model --out model-2"
    })
final class TrainCommand extends TrainingCommand {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "The folder for the models, report.html and a starter topic-labels.txt.")
  private @Nullable Path out;

  @Option(
      names = "--labels",
      paramLabel = "FILE",
      description = "The label file to review from. Default: that of --previous, if you edited it.")
  private @Nullable Path labels;

  @Option(
      names = "--json",
      description = "Print the result as JSON, and all else on standard error.")
  private boolean json;

  /** What {@code --json} prints. The counts of facets and changes are of the sampled documents. */
  record Result(
      long documents, int sampled, int words, List<Summary.Count> facets, List<Change> changes) {
    static Result of(TrainedModels trained, Summary summary) {
      return new Result(
          trained.corpus().tally().documents(),
          trained.corpus().documents().size(),
          trained.words().model().size(),
          summary.facets(),
          summary.changes());
    }
  }

  @Override
  void run() throws IOException {
    train(false);
  }

  /**
   * Trains, and writes the folder.
   *
   * @param deploying whether deploy runs it, and so nobody is there to take advice
   */
  void train(boolean deploying) throws IOException {
    DocumentSource documents = tagged(source.open());
    Training training = training();
    ModelFolder folder = new ModelFolder(Objects.requireNonNull(out));
    folder.requireWritable();
    LabelFile labelFile = LabelFile.find(labels, previous());
    Corpus corpus = sampling.load(documents);
    corpus.summary().forEach(err()::println);
    if (deploying) {
      training = startingSmall(training, corpus);
    } else if (training.wantsBase(corpus)) {
      err()
          .println(
              "That is little text to learn words from. They will be better with --base "
                  + starterModel());
    }
    TrainedModels trained = training.run(corpus, progress());
    try (Progress.Stage stage = progress().begin("Writing the report and the models", 1)) {
      folder.replace(
          trained.words().model(),
          trained.topics().model(),
          Report.html(trained, labelFile.rules()),
          trained.optionalFiles());
      stage.step();
    }
    Summary summary = Summary.of(trained, labelFile.rules());
    summary.lines().forEach((json ? err() : out())::println);
    if (deploying) {
      return;
    }
    err().println(labelFile.writeTo(folder.path(), trained.topics().model()));
    err().println("Done. Read " + folder.file(ModelFolder.REPORT) + " before you deploy.");
    if (json) {
      out().println(Json.line(Result.of(trained, summary)));
    }
  }
}
