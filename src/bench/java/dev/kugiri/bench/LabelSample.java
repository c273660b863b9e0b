package dev.kugiri.bench;

import dev.kugiri.corpus.Document;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.topics.DocumentTopics;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** Prints a model's labels, and random documents of some facets, for a reader to judge. */
public final class LabelSample extends Bench {
  @Option(names = "--model", paramLabel = "DIR", required = true)
  private Path model = Path.of("");

  @Option(names = "--documents", description = "How many to print for each facet. Default: 10.")
  private int shown = 10;

  @Option(names = "--length", description = "The characters to print of each. Default: 160.")
  private int length = 160;

  @Option(names = "--facets", description = "How many to choose at random. Default: 12.")
  private int sampled = 12;

  @Option(names = "--seed")
  private long seed = 7;

  public static void main(String[] args) {
    launch(new LabelSample(), args);
  }

  @Override
  void run() throws Exception {
    ModelFolder folder = new ModelFolder(model);
    TopicModel topics = folder.topics();
    List<Document> documents = new ArrayList<>(documents());
    Collections.shuffle(documents, new Random(seed));
    DocumentTopics inference = new DocumentTopics(folder.words(), topics);
    List<Mixture> mixtures = documents.stream().map(d -> inference.of(d.values())).toList();
    List<Topic> facets = topics.topics().stream().filter(Topic::facet).toList();
    long covered =
        mixtures.stream()
            .filter(m -> facets.stream().anyMatch(facet -> m.isIn(facet.id())))
            .count();
    print(
        "%d facets of %d topics hold %.1f%% of the documents",
        facets.size(), topics.topics().size(), 100.0 * covered / documents.size());
    print("%nLabels of facets: %s", labels(facets));
    for (TopicGroup group : topics.groups()) {
      List<Topic> children =
          facets.stream().filter(f -> group.topicIds().contains(f.id())).toList();
      print("Label of a group: %s, which holds %s", group.label(), labels(children));
    }
    List<Topic> chosen = new ArrayList<>(facets);
    Collections.shuffle(chosen, new Random(seed));
    chosen.stream().limit(sampled).forEach(facet -> printFacet(facet, documents, mixtures));
  }

  private static String labels(List<Topic> facets) {
    return facets.stream().map(Topic::label).collect(Collectors.joining(" / "));
  }

  private void printFacet(Topic facet, List<Document> documents, List<Mixture> mixtures) {
    print("%n## %s", facet.label());
    IntStream.range(0, documents.size())
        .filter(d -> mixtures.get(d).isIn(facet.id()))
        .limit(shown)
        .mapToObj(d -> String.join(" / ", documents.get(d).values()).replaceAll("\\s+", " "))
        .forEach(text -> print("- %s", Document.of("", text).heading(length)));
  }
}
