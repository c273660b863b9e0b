package dev.kugiri.ops.reindex;

import dev.kugiri.ops.Json;
import dev.kugiri.ops.reindex.DocumentsClient.Entry;
import dev.kugiri.ops.reindex.Ledger.Base;
import dev.kugiri.solr.reindex.Action;
import dev.kugiri.solr.reindex.Protocol;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One pass through every id of two collections, which decides for each what a copy must do. */
final class Merge {
  /** Which side has changed a document, by a write or a delete, since the two last agreed. */
  enum Change {
    NEITHER,
    SOURCE,
    TARGET,
    BOTH
  }

  /** What the source and the target have under an id. */
  record Pair(String id, @Nullable Entry original, @Nullable Entry copy, Change change) {}

  /** Takes a page. Its shard is the source's, or the target's if only that has the documents. */
  interface Sink {
    void accept(String shard, List<Pair> page) throws IOException;
  }

  private final Ledger ledger;
  private final LossCheck check;
  private final Reindex.Prefer prefer;
  private final BitSet present = new BitSet();

  Merge(Ledger ledger, LossCheck check, Reindex.Prefer prefer) {
    this.ledger = ledger;
    this.check = check;
    this.prefer = prefer;
  }

  /** Goes through the source's documents, and then through those that only the target has. */
  void run(DocumentsClient source, DocumentsClient target, Progress.Stage stage, Sink sink)
      throws IOException {
    pages(
        source,
        (shard, originals) -> {
          Map<String, Entry> copies = target.find(ids(originals), check);
          List<Pair> page = new ArrayList<>();
          originals.forEach(each -> page.add(pair(each.id(), each, copies.get(each.id()))));
          deliver(shard, page, sink);
          page.forEach(pair -> stage.step());
        });
    pages(
        target,
        (shard, listed) -> {
          List<Entry> copies = listed.stream().filter(copy -> !isPresent(copy.id())).toList();
          Map<String, Entry> originals = source.find(ids(copies), check);
          List<Pair> page = new ArrayList<>();
          for (Entry copy : copies) {
            if (originals.containsKey(copy.id())) {
              // It has come back since the pass went by, and is left to the next.
              notePresent(copy.id());
            } else {
              page.add(pair(copy.id(), null, copy));
            }
          }
          deliver(shard, page, sink);
        });
  }

  /** The places in the ledger of the ids that the pass has met. */
  BitSet present() {
    return present;
  }

  private void deliver(String shard, List<Pair> page, Sink sink) throws IOException {
    sink.accept(shard, page);
    page.forEach(pair -> notePresent(pair.id));
  }

  private boolean isPresent(String id) {
    int place = ledger.place(id);
    return place >= 0 && present.get(place);
  }

  private void notePresent(String id) {
    int place = ledger.place(id);
    if (place >= 0) {
      present.set(place);
    }
  }

  private Pair pair(String id, @Nullable Entry original, @Nullable Entry copy) {
    Base base = ledger.base(id, original, copy);
    Base now = new Base(state(original), state(copy));
    boolean inSource = now.source() != base.source();
    boolean inTarget = now.target() != base.target();
    if (inSource && inTarget) {
      if (original != null && copy != null && original.digest().equals(copy.digest())) {
        ledger.put(id, now);
        return new Pair(id, original, copy, Change.NEITHER);
      }
      if (prefer == Reindex.Prefer.TARGET) {
        // From now on only the target has changed, so that a copy back carries its document.
        ledger.put(id, new Base(now.source(), Protocol.UNKNOWN));
      }
      Change change =
          switch (prefer) {
            case NEITHER -> Change.BOTH;
            case SOURCE -> Change.SOURCE;
            case TARGET -> Change.TARGET;
          };
      return new Pair(id, original, copy, change);
    }
    return new Pair(
        id, original, copy, inSource ? Change.SOURCE : inTarget ? Change.TARGET : Change.NEITHER);
  }

  private static long state(@Nullable Entry entry) {
    return entry == null ? Protocol.ABSENT : entry.state();
  }

  private interface EntrySink {
    void accept(String shard, List<Entry> entries) throws IOException;
  }

  private void pages(DocumentsClient documents, EntrySink sink) throws IOException {
    for (String shard : documents.layout().shards()) {
      documents.pages(
          Action.LIST,
          shard,
          Json.object(),
          page -> {
            check.add(page);
            sink.accept(shard, Entry.listedIn(page));
          });
    }
  }

  private static List<String> ids(List<Entry> entries) {
    return entries.stream().map(Entry::id).toList();
  }
}
