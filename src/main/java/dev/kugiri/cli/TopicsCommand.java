package dev.kugiri.cli;

import dev.kugiri.topics.Topic;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kugiri topics}. */
@Command(
    name = "topics",
    description = "List a model's facets: id, share of the corpus, label and words.",
    footer = {"", "Example:", "  kugiri topics --model models/sample"})
final class TopicsCommand extends KugiriCommand {
  @Mixin private ModelOption model = new ModelOption();

  @Option(names = "--all", description = "List the topics that are no facets too.")
  private boolean all;

  @Option(names = "--json", description = "Print [{id, label, words, share, facet}].")
  private boolean json;

  @Override
  void run() throws IOException {
    List<Topic> topics = model.folder().topics().topics();
    List<Topic> listed = topics.stream().filter(topic -> all || topic.facet()).toList();
    if (json) {
      out().println(Json.indented(listed));
    } else {
      listed.forEach(this::print);
    }
    if (listed.size() < topics.size()) {
      err()
          .println(topics.size() - listed.size() + " more topics are no facets; --all lists them.");
    }
  }

  private void print(Topic topic) {
    out()
        .printf(
            Locale.ROOT,
            "%4d %5.1f%%  %s%s%n             %s%n",
            topic.id(),
            100 * topic.share(),
            topic.label(),
            topic.facet() ? "" : " (no facet)",
            String.join(" ", topic.words()));
  }
}
