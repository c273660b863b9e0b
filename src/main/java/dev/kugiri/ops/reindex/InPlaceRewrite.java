package dev.kugiri.ops.reindex;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.ops.Json;
import dev.kugiri.ops.reindex.DocumentsClient.Entry;
import dev.kugiri.solr.reindex.Action;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Has a collection index some of its documents again. One that is done is no longer selected, so
 * the index itself is the record from which a later run goes on.
 */
public final class InPlaceRewrite {
  /** The first write is this small, and is read back before the next is sent. */
  static final int FIRST_BATCH = 10;

  /** A further pass is for documents that an in-place update changed under the one before. */
  private static final int MOST_PASSES = 5;

  private final DocumentsClient documents;
  private final ObjectNode selection;
  private final LossCheck check;
  private final Progress progress;
  private long selected;
  private long written;

  private InPlaceRewrite(
      DocumentsClient documents, ObjectNode selection, Set<String> expendable, Progress progress) {
    this.documents = documents;
    this.selection = selection;
    this.check = new LossCheck(expendable);
    this.progress = progress;
  }

  /** Of the documents that were not indexed with the models of this stamp. */
  static InPlaceRewrite lacking(
      String stamp, DocumentsClient documents, Set<String> expendable, Progress progress) {
    return new InPlaceRewrite(documents, Json.object().put("lacking", stamp), expendable, progress);
  }

  /** Of the documents that have this field, which must be one that the client drops. */
  public static InPlaceRewrite having(
      String field, DocumentsClient documents, Set<String> expendable, Progress progress) {
    return new InPlaceRewrite(documents, Json.object().put("having", field), expendable, progress);
  }

  /**
   * Rehearses every document, and writes none. It comes before {@link #write}.
   *
   * @param estimate how many there are, for the progress
   * @return how many top-level documents there are to do
   * @throws LossException if any would not stay as it is
   */
  public long rehearse(long estimate) throws IOException {
    pass("Checking", estimate, Writer.nullWriter());
    check.beginWriting();
    return selected;
  }

  /** Returns when none is left to do, with a line on how they compare with what they were. */
  public String write() throws IOException {
    // On disk, as it has a line for every page of a collection of any size.
    Path receipts = Files.createTempFile("kugiri-reindex", ".jsonl");
    try {
      try (Writer out = Files.newBufferedWriter(receipts)) {
        for (int pass = 0; selected > 0; pass++) {
          if (pass == MOST_PASSES) {
            throw new IOException("Some documents are still to do. Run this again.");
          }
          pass(pass == 0 ? "Reindexing" : "Looking for more", selected, out);
        }
      }
      documents.commit(progress);
      return verify(receipts);
    } finally {
      Files.delete(receipts);
    }
  }

  /** How many top-level documents it has written. */
  long written() {
    return written;
  }

  private void pass(String name, long steps, Writer receipts) throws IOException {
    selected = 0;
    try (Progress.Stage stage = progress.begin(name, steps)) {
      for (String shard : documents.layout().shards()) {
        ObjectNode arguments = check.addSettings(selection.deepCopy()).put("rows", FIRST_BATCH);
        documents.pages(
            Action.REWRITE,
            shard,
            arguments,
            page -> {
              check.add(page);
              check.addSettings(arguments);
              int count = page.path("selected").asInt();
              if (count > 0) {
                // The first batch has passed, so the pages may have their full size.
                arguments.remove("rows");
              }
              selected += count;
              IntStream.range(0, count).forEach(i -> stage.step());
              written += page.path("documents").size();
              receipts.write(page.path("documents") + "\n");
            });
      }
    }
  }

  /** Each receipt was read back and found equal to the original. This sees that it still is. */
  private String verify(Path receipts) throws IOException {
    long same = 0;
    Map<String, String> differences = new LinkedHashMap<>();
    try (Progress.Stage stage = progress.begin("Comparing", written);
        MappingIterator<Entry[]> pages =
            Json.MAPPER
                .readerFor(Entry[].class)
                .readValues(Json.MAPPER.createParser(receipts.toFile()))) {
      while (pages.hasNextValue()) {
        List<Entry> page = List.of(pages.nextValue());
        same += verify(page, differences);
        page.forEach(entry -> stage.step());
      }
    }
    LossCheck.requireSame(differences);
    return String.format(
        Locale.ROOT,
        "Checked: your fields are as they were in %,d; others have changed or deleted %,d since.",
        same,
        written - same);
  }

  private long verify(List<Entry> receipts, Map<String, String> differences) throws IOException {
    Map<String, Entry> now = documents.find(receipts.stream().map(Entry::id).toList(), check);
    List<String> missing = new ArrayList<>();
    long same = 0;
    for (Entry receipt : receipts) {
      Entry found = now.get(receipt.id());
      if (found == null) {
        missing.add(receipt.id());
      } else if (found.digest().equals(receipt.digest())) {
        same++;
      } else if (found.version() == receipt.version() && found.written() == receipt.written()) {
        differences.put(receipt.id(), "its values have changed");
      }
    }
    if (!missing.isEmpty() && !documents.mayHaveDeleted(missing, receipts.get(0).version())) {
      missing.forEach(id -> differences.put(id, "it is missing, and Solr's log has no delete"));
    }
    return same;
  }
}
