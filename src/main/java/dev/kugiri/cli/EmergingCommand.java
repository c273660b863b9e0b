package dev.kugiri.cli;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.Document;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.emerging.EmergingSubjects;
import dev.kugiri.train.emerging.EmergingSubjects.Group;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kugiri emerging}. */
@Command(
    name = "emerging",
    description =
        "Find subjects in recent documents that the model has not seen: a sign to retrain.",
    footer = {
      "",
      "Example:",
      "  kugiri emerging --model model --solr http://localhost:8983/solr/news \\",
      "      --fq 'date:[NOW-30DAYS TO *]'"
    })
final class EmergingCommand extends KugiriCommand {
  private static final int EXAMPLES = 3;
  private static final int EXAMPLE_LENGTH = 50;

  /** One group of the output, with the ids of all its documents. */
  record Listed(int size, List<String> words, List<String> examples, List<String> documents) {}

  @Mixin private ModelOption model = new ModelOption();
  @Mixin private SourceOptions source = new SourceOptions();
  @Mixin private SamplingOptions sampling = new SamplingOptions();

  @Option(names = "--json", description = "Print [{size, words, examples, documents}].")
  private boolean json;

  @Override
  void run() throws IOException {
    DocumentSource documents = source.open();
    WordModel words = model.folder().words();
    TopicModel topics = model.folder().topics();
    Corpus recent = sampling.load(documents);
    recent.summary().forEach(err()::println);
    List<Listed> groups =
        EmergingSubjects.find(
                recent.documents(), words, topics, sampling.seed(), sampling.threads(), progress())
            .stream()
            .map(EmergingCommand::listed)
            .toList();
    if (json) {
      out().println(Json.indented(groups));
    } else if (groups.isEmpty()) {
      out().println("No new subject was found.");
    } else {
      groups.forEach(group -> print(group, recent.documents().size()));
      err()
          .println(
              "To give a new subject its topic, train again with --previous "
                  + model.folder().path());
    }
  }

  private static Listed listed(Group group) {
    return new Listed(
        group.documents().size(),
        group.words(),
        group.documents().stream()
            .limit(EXAMPLES)
            .map(document -> document.heading(EXAMPLE_LENGTH))
            .toList(),
        group.documents().stream().map(Document::id).toList());
  }

  private void print(Listed group, int all) {
    out()
        .printf(
            Locale.ROOT,
            "%,d documents (%.1f%%): %s%n",
            group.size,
            100.0 * group.size / all,
            String.join(" ", group.words));
    for (int i = 0; i < group.examples.size(); i++) {
      out()
          .println(
              ("  " + group.documents.get(i) + "  " + group.examples.get(i))
                  .replaceAll("\\p{Cc}", " "));
    }
  }
}
