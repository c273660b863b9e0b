package dev.kugiri.corpus;

import dev.kugiri.task.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The documents to train on, in memory.
 *
 * @param name what the operator called the source
 * @param documents all of the source's documents or a uniform sample, in the source's order
 * @param tally what the whole source had, and what was skipped
 */
public record Corpus(String name, List<Document> documents, Tally tally) {
  /** Copies the list. */
  public Corpus {
    documents = List.copyOf(documents);
  }

  /**
   * Reads a source once, and never holds more than the budget and one document. Fails if that
   * leaves no document.
   *
   * @param budget the most characters to keep; a larger source is sampled uniformly
   * @param seed decides the sample
   */
  public static Corpus load(DocumentSource source, long budget, long seed) throws IOException {
    return load(source, budget, seed, () -> {});
  }

  /** The same, with a step of this stage for each document that is read. */
  public static Corpus load(DocumentSource source, long budget, long seed, Progress.Stage stage)
      throws IOException {
    Sample sample = new Sample(budget, seed);
    Tally read =
        source.forEach(
            document -> {
              sample.offer(document);
              stage.step();
            });
    Map<String, Long> skipped = new HashMap<>(read.skipped());
    if (sample.oversized() > 0) {
      skipped.put(
          String.format(Locale.ROOT, "documents over the budget of %,d characters", budget),
          sample.oversized());
    }
    Tally tally =
        new Tally(
            read.documents() - sample.oversized(),
            read.characters() - sample.oversizedCharacters(),
            read.fields(),
            skipped,
            read.notes());
    List<Document> documents = sample.documents();
    if (documents.isEmpty()) {
      throw new IOException(
          (source.name() + ": no document to use. " + String.join(" ", tally.warnings())).strip());
    }
    return new Corpus(source.name(), documents, tally);
  }

  private static long length(List<Document> documents) {
    return documents.stream().mapToLong(Document::length).sum();
  }

  /** The length of the documents that are held, in UTF-16 units. */
  public long characters() {
    return length(documents);
  }

  /** Whether the source was larger than the budget. */
  public boolean isSampled() {
    return documents.size() < tally.documents();
  }

  /** What was read, skipped and sampled, in a line each for the operator. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "Read %,d documents, %,d characters%s.",
            tally.documents(),
            tally.characters(),
            tally.fields().isEmpty() ? "" : ", from " + String.join(" and ", tally.fields())));
    lines.addAll(tally.warnings());
    if (isSampled()) {
      lines.add(
          String.format(
              Locale.ROOT,
              "That is over the budget: using a uniform sample of %,d documents, %,d characters.",
              documents.size(),
              characters()));
    }
    return lines;
  }
}
