package dev.kugiri.cli;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.Document;
import dev.kugiri.deploy.Deploy;
import dev.kugiri.deploy.Outcome;
import dev.kugiri.eval.replay.Replay;
import dev.kugiri.lucene.KugiriTokenizer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Unmatched;

/** {@code kugiri deploy}. */
@Command(
    name = "deploy",
    description = {
      "Train on a collection and roll the model out, the first time and every night.",
      "It finds its settings in the collection, and goes on where an earlier run stopped. Your own"
          + " files are in --models: topic-labels.txt, synonyms.txt, overrides.txt,"
          + " blocked-words.txt, stop-words.txt and seed-words.txt.",
      "It also takes train's options, such as --topics, --label-field, --fq and --threads, and"
          + " remembers them."
    },
    footer = {
      "",
      "Example:",
      "  kugiri deploy --solr http://localhost:8983/solr/news --solr-home /var/solr/data --models models"
    })
final class DeployCommand extends KugiriCommand {
  /** The options of train that deploy sets, each with what stands for it in --models. */
  private static final Map<String, String> TAKEN =
      Map.of(
          "--out", "a numbered folder",
          "--previous", "the live model",
          "--labels", "topic-labels.txt",
          "--overrides", "overrides.txt",
          "--synonyms", "synonyms.txt",
          "--blocked-words", "blocked-words.txt",
          "--stop-words", "stop-words.txt",
          "--seed-words", "seed-words.txt");

  @Mixin private CollectionOption collection = new CollectionOption();

  @Option(
      names = "--solr-home",
      paramLabel = "DIR",
      required = true,
      description = "The folder that holds Solr's cores. Repeat it for each node that is in reach.")
  private List<Path> homes = new ArrayList<>();

  @Option(
      names = "--models",
      paramLabel = "DIR",
      required = true,
      description = "The folder for this collection's models and your files.")
  private @Nullable Path models;

  @Mixin private SetupOptions additions = new SetupOptions();

  @Option(
      names = "--queries",
      paramLabel = "FILE",
      description = "Solr's log or a query a line, to replay before a switch. Default: the titles.")
  private @Nullable Path queries;

  @Option(
      names = "--accept",
      description = "Switch though hits or facets change: you have reviewed it.")
  private boolean accept;

  @Option(
      names = "--no-train",
      description = "Keep the live model, and roll out your files and fields.")
  private boolean keepModel;

  @Option(names = "--rollback", description = "Return to the model before.")
  private boolean rollback;

  @Option(names = "--dry-run", description = "Show the settings and the plan, and change nothing.")
  private boolean dryRun;

  @Option(
      names = "--allow-loss",
      paramLabel = "F",
      description = "Reindex though this field would change or be lost. Repeatable.")
  private Set<String> expendable = new HashSet<>();

  @Option(
      names = "--force",
      description = "Go on though other collections share the configset, or a replica is down.")
  private boolean force;

  @Option(
      names = "--json",
      description = "Print the result as JSON, and all else on standard error.")
  private boolean json;

  @Unmatched private List<String> forTraining = new ArrayList<>();

  @Override
  void run() throws IOException {
    if (rollback && keepModel) {
      throw wrongCall("Give --rollback or --no-train, not both.");
    }
    Deploy.Options options =
        new Deploy.Options(
            rollback
                ? Deploy.Goal.ROLL_BACK
                : keepModel ? Deploy.Goal.KEEP_MODEL : Deploy.Goal.RETRAIN,
            additions.request(KugiriTokenizer.LATEST_TERMS),
            trainingOptions(),
            queries,
            accept,
            expendable,
            force,
            dryRun);
    Outcome outcome = new Outcome();
    try {
      new Deploy(options, new Train(), progress(), lines()::println, outcome)
          .run(collection.endpoint(), homes, Objects.requireNonNull(models));
    } finally {
      if (json) {
        out().println(Json.indented(outcome));
      }
    }
  }

  private PrintWriter lines() {
    return json ? err() : out();
  }

  /** Has train read its options, so that a mistake in one shows at once. */
  private Map<String, List<String>> trainingOptions() throws IOException {
    for (String argument : forTraining) {
      String name = argument.split("=", 2)[0];
      if (TAKEN.containsKey(name)) {
        throw wrongCall(
            "deploy takes no %s: it uses %s in --models.".formatted(name, TAKEN.get(name)));
      }
    }
    CommandLine train = train(withOut(forTraining));
    train.<TrainCommand>getCommand().training();
    Map<String, List<String>> given = new TreeMap<>();
    for (OptionSpec option : train.getParseResult().matchedOptions()) {
      List<String> values = new ArrayList<>();
      for (String value : option.stringValues()) {
        // A later run may start in another folder.
        boolean isPath = option.auxiliaryTypes()[0] == Path.class;
        values.add(isPath ? Path.of(value).toAbsolutePath().toString() : value);
      }
      given.put(option.longestName(), values);
    }
    given.remove("--out");
    return given;
  }

  private List<String> withOut(List<String> arguments) {
    return Stream.concat(Stream.of("--out=" + models), arguments.stream()).toList();
  }

  private CommandLine train(List<String> arguments) {
    try {
      return sibling("train", arguments, lines());
    } catch (ParameterException e) {
      throw wrongCall(String.valueOf(e.getMessage()));
    }
  }

  /** The train command. */
  private final class Train implements Deploy.Trainer {
    @Override
    public void train(List<String> arguments) throws IOException {
      DeployCommand.this.train(arguments).<TrainCommand>getCommand().train(true);
    }

    @Override
    public List<Document> sample(List<String> arguments) throws IOException {
      TrainCommand train = DeployCommand.this.train(withOut(arguments)).getCommand();
      return Corpus.load(train.source.open(), Replay.SAMPLE_CHARACTERS, train.sampling.seed())
          .documents();
    }
  }
}
