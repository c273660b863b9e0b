package dev.kugiri.cli;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.ops.reindex.Reindex;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kugiri reindex}. */
@Command(
    name = "reindex",
    description = {
      "Index documents again with the present models, or copy them.",
      "It first proves that your fields stay as they are, and works while others write. Run it"
          + " again to go on after an interruption."
    },
    footer = {"", "Example:", "  kugiri reindex --solr http://localhost:8983/solr/news"})
final class ReindexCommand extends KugiriCommand {
  @Mixin private CollectionOption collection = new CollectionOption();

  @Option(
      names = "--to",
      paramLabel = "URL",
      converter = SolrUrl.class,
      description = "Copy to this core or collection. A later run copies only what has changed.")
  private @Nullable SolrEndpoint target;

  @Option(
      names = "--allow-loss",
      paramLabel = "F",
      description = "Go on though this field would change or be lost. Repeatable.")
  private Set<String> expendable = new HashSet<>();

  @Option(names = "--dry-run", description = "Check every document, and write none.")
  private boolean dryRun;

  @Option(
      names = "--run-processors",
      description = "With --to, let the target's own update processors change the copies.")
  private boolean runProcessors;

  @Option(
      names = "--prefer",
      paramLabel = "SIDE",
      description =
          "With --to, source or target: whose document counts where both have changed it. Default:"
              + " neither.")
  private Reindex.Prefer prefer = Reindex.Prefer.NEITHER;

  @Option(
      names = "--json",
      description = "Print the counts as JSON, and all else on standard error.")
  private boolean json;

  @Override
  void run() throws IOException {
    if (target == null && (runProcessors || prefer != Reindex.Prefer.NEITHER)) {
      throw wrongCall((runProcessors ? "--run-processors" : "--prefer") + " goes with --to.");
    }
    Reindex.Options options = new Reindex.Options(expendable, dryRun, runProcessors);
    Reindex reindex =
        new Reindex(collection.endpoint(), options, progress(), (json ? err() : out())::println);
    if (target == null) {
      print(reindex.inPlace());
    } else {
      Reindex.Copied result = reindex.copyTo(target, prefer);
      print(result);
      result.requireNoConflicts();
    }
  }

  private void print(Record result) throws IOException {
    if (json) {
      out().println(Json.line(result));
    }
  }
}
