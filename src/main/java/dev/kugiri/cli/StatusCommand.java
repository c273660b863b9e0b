package dev.kugiri.cli;

import dev.kugiri.ops.Status;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kugiri status}. */
@Command(
    name = "status",
    description = {
      "Show each replica's models, and the documents still to reindex.",
      "It exits with 1 if replicas differ, one does not answer, or Solr reports another problem."
    },
    footer = {"", "Example:", "  kugiri status --solr http://localhost:8983/solr/news"})
final class StatusCommand extends KugiriCommand {
  @Mixin private CollectionOption collection = new CollectionOption();

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  void run() throws IOException {
    Status status = Status.of(collection.endpoint());
    if (json) {
      out().println(status.json());
    } else {
      status.lines().forEach(out()::println);
    }
    if (!status.problems().isEmpty()) {
      throw new IOException(String.join("\n", status.problems()));
    }
  }
}
