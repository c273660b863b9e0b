package dev.kugiri.bench;

import cc.mallet.topics.ParallelTopicModel;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.corpus.Document;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.task.Progress;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.train.words.WordSettings;
import dev.kugiri.train.words.WordTrainer;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;

/**
 * A corpus with what its editors said of each document. Its words and MALLET's topics are costly,
 * and are kept in a folder for the next run.
 */
final class TopicCorpus {
  /** Rarer tags are too narrow for any topic to stand for. */
  private static final int COMMON_TAGS = 40;

  final String name;
  final List<Document> documents = new ArrayList<>();

  /** For each document, its category or its common tags, the rarest first. It may have none. */
  final List<List<String>> tags;

  private final Path cache;

  TopicCorpus(Path file, Path caches) throws IOException {
    name = file.getFileName().toString().replaceFirst("\\..*", "");
    cache = Files.createDirectories(caches.resolve(name));
    DocumentSource.files(file).forEach(documents::add);
    JsonNode first = firstRecord(file);
    tags = values(file, first, first.has("category") ? "category" : "tags");
  }

  /** The agreement with each document's category or rarest common tag; NaN if none has one. */
  double agreement(List<Integer> topics) {

    List<Integer> ours = new ArrayList<>();
    List<String> theirs = new ArrayList<>();
    for (int d = 0; d < tags.size(); d++) {
      if (!tags.get(d).isEmpty()) {
        ours.add(topics.get(d));
        theirs.add(tags.get(d).get(0));
      }
    }
    return ours.isEmpty() ? Double.NaN : Agreement.nmi(ours, theirs);
  }

  /** The share of these documents whose text has a name. */
  double shareWith(String name, BitSet among) {
    String sought = NormalizedText.of(name).toString();
    long having =
        among.stream()
            .mapToObj(
                d -> NormalizedText.of(String.join(" ", documents.get(d).values())).toString())
            .filter(text -> text.contains(sought))
            .count();
    return (double) having / among.cardinality();
  }

  boolean isJudged() {
    return !tags.stream().allMatch(List::isEmpty);
  }

  /** The words that {@code kugiri train} learns from this corpus. */
  WordModel words(int threads) throws IOException {
    Path file = cache.resolve(ModelFolder.WORDS);
    if (!Files.exists(file)) {
      WordSettings settings = WordSettings.defaults(1, threads);
      Files.write(file, WordTrainer.train(documents, settings, Progress.SILENT).model().toBytes());
    }
    return WordModel.read(file);
  }

  /** Each document's strongest topic under Kuromoji and MALLET. */
  List<Integer> mallet(int topics, int seed, int threads) throws IOException {
    Path file = cache.resolve("mallet-" + topics + "-" + seed + ".txt");
    if (!Files.exists(file)) {
      ParallelTopicModel model =
          Mallet.fit(Mallet.cut(documents), topics, Mallet.SWEEPS, threads, seed);
      Files.write(file, Mallet.strongest(model).stream().map(String::valueOf).toList());
    }
    return Files.readAllLines(file).stream().map(Integer::valueOf).toList();
  }

  private static JsonNode firstRecord(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new ObjectMapper().readTree(in);
    }
  }

  private List<List<String>> values(Path file, JsonNode first, String field) throws IOException {
    if (!first.has(field)) {
      return Collections.nCopies(documents.size(), List.of());
    }
    List<List<String>> all = new ArrayList<>();
    DocumentSource.files(file).forEach(field, (document, values) -> all.add(values));
    Map<String, Integer> uses = new TreeMap<>();
    all.forEach(values -> values.forEach(value -> uses.merge(value, 1, Integer::sum)));
    List<String> common =
        uses.keySet().stream()
            .sorted(Comparator.comparingInt(value -> -uses.get(value)))
            .limit(COMMON_TAGS)
            .toList();
    return all.stream()
        .map(
            values ->
                values.stream()
                    .filter(common::contains)
                    .distinct()
                    .sorted(Comparator.comparingInt(value -> -common.indexOf(value)))
                    .toList())
        .toList();
  }
}
