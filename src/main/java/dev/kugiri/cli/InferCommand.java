package dev.kugiri.cli;

import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.topics.DocumentTopics;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code kugiri infer}. */
@Command(
    name = "infer",
    description =
        "Print each document's topics, the strongest first, and its facets as a line of JSON.",
    footer = {"", "Example:", "  kugiri infer --model model --input docs.jsonl"})
final class InferCommand extends KugiriCommand {
  /** One line of the output. */
  record Line(String id, List<Mixture.Entry> topics, List<Integer> facets) {}

  @Mixin private ModelOption model = new ModelOption();
  @Mixin private SourceOptions source = new SourceOptions();

  @Override
  void run() throws IOException {
    DocumentSource documents = source.open().includingEmpty();
    TopicModel trained = model.folder().topics();
    DocumentTopics topics = new DocumentTopics(model.folder().words(), trained);
    List<Integer> facets = trained.topics().stream().filter(Topic::facet).map(Topic::id).toList();
    documents
        .forEach(
            document -> {
              Mixture mixture = topics.of(document.values());
              List<Integer> own = facets.stream().filter(mixture::isIn).toList();
              out().append(Json.line(new Line(document.id(), mixture.topics(), own))).append('\n');
            })
        .warnings()
        .forEach(err()::println);
  }
}
