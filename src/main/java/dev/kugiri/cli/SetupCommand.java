package dev.kugiri.cli;

import dev.kugiri.lucene.KugiriTokenizer;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.OperatorFiles;
import dev.kugiri.ops.setup.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kugiri setup}. */
@Command(
    name = "setup",
    description = {
      "Add Kugiri to a collection, or switch it to other models.",
      "What the collection has stays as it is, and running it again is safe."
    },
    footer = {
      "",
      "Example:",
      "  kugiri setup --solr http://localhost:8983/solr/news --model model --dry-run"
    })
final class SetupCommand extends KugiriCommand {
  @Mixin private CollectionOption collection = new CollectionOption();

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "The model folder, which install has put on every node.")
  private @Nullable Path model;

  @Mixin private SetupOptions options = new SetupOptions();

  @Option(
      names = "--terms",
      paramLabel = "N",
      description =
          "The version of the index's terms: 3, the default, or the collection's own to stay on it.")
  private int terms = KugiriTokenizer.LATEST_TERMS;

  @Option(
      names = "--overrides",
      paramLabel = "NAME",
      description = "An overrides file in the configset.")
  private @Nullable String overrides;

  @Option(
      names = "--labels",
      paramLabel = "NAME",
      description = "A topic label file in the configset.")
  private @Nullable String labels;

  @Option(
      names = "--synonyms",
      paramLabel = "NAME",
      description = "A synonym file in the configset.")
  private @Nullable String synonyms;

  @Option(
      names = "--blocked-words",
      paramLabel = "NAME",
      description = "A file in the configset of words never to suggest.")
  private @Nullable String blocked;

  @Option(
      names = "--dry-run",
      description = "Show the requests, and send none that changes anything.")
  private boolean dryRun;

  @Option(names = "--undo", description = "Delete all that setup added, from the documents too.")
  private boolean undo;

  @Option(
      names = "--force",
      description =
          "Go on though other collections share the configset, a replica is down, or --undo loses"
              + " pins or cannot clean the documents.")
  private boolean force;

  @Option(
      names = "--allow-loss",
      paramLabel = "F",
      description = "Let --undo go on though this field would change or be lost. Repeatable.")
  private Set<String> expendable = new HashSet<>();

  @Override
  void run() throws IOException {
    if (undo) {
      setup().undo(expendable, progress());
      return;
    }
    if (model == null) {
      throw wrongCall("Give --model DIR, or --undo.");
    }
    if (terms < 1 || terms > KugiriTokenizer.LATEST_TERMS) {
      throw wrongCall("--terms takes 1 to " + KugiriTokenizer.LATEST_TERMS + ".");
    }
    OperatorFiles files = new OperatorFiles(overrides, labels, synonyms, blocked);
    Setup.Request request =
        options.request(terms).withFiles(files).withModels(ModelFiles.read(model));
    Setup setup = setup();
    setup.run(request);
    if (!dryRun) {
      setup.nextStep().ifPresent(step -> out().println("Next: " + step + "."));
    }
  }

  private Setup setup() throws IOException {
    return new Setup(collection.endpoint(), dryRun, force, out()::println);
  }
}
