package dev.kugiri.ops.reindex;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.ops.Json;
import dev.kugiri.ops.reindex.DocumentsClient.Entry;
import dev.kugiri.solr.reindex.Action;
import dev.kugiri.solr.reindex.CopyMark;
import dev.kugiri.solr.reindex.LedgerFiles.Step;
import dev.kugiri.solr.reindex.Protocol;
import dev.kugiri.store.ModelFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.List;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefHash;
import org.jspecify.annotations.Nullable;

/**
 * For each id, what two collections had when they last agreed on it: the base of a three-way merge.
 * Only against that can a new document on one side be told from a deleted one on the other.
 *
 * <p>A run stores it in its target, and the next run, in either direction, takes the latest that it
 * finds. A line is an array of entries {@code [id, state, state]}, with the sides in the order of
 * their identities, and a later entry replaces an earlier one. Each page is recorded just after it
 * was written; if the run is killed in between, the copies' own marks say the same.
 */
final class Ledger {
  /** The states in the source and in the target. */
  record Base(long source, long target) {
    static final Base NEITHER = new Base(Protocol.ABSENT, Protocol.ABSENT);
    static final Base UNKNOWN = new Base(Protocol.UNKNOWN, Protocol.UNKNOWN);
  }

  /** A collection and its identity. */
  record Side(DocumentsClient documents, String identity) {
    /** What a mark may call it. Release 1.1 knew a standalone core by its URL. */
    List<String> names() {
      return List.of(identity, documents.layout().identity());
    }
  }

  private static final int ENTRIES_A_LINE = 5_000;

  private final Side source;
  private final Side target;
  private final boolean sourceFirst;
  private final String name;

  private final BytesRefHash ids = new BytesRefHash();
  private long[] states = new long[0];

  /** The entries that are not yet stored. */
  private final BitSet unsaved = new BitSet();

  private long run;

  /** Whether marks tell of a run whose ledger is gone, as with the replicas that had it. */
  private boolean lost;

  /** The first run whose marks may know more than the entries. */
  private long marksFrom;

  private Ledger(Side source, Side target) {
    this.source = source;
    this.target = target;
    sourceFirst = source.identity.compareTo(target.identity) < 0;
    String pair =
        sourceFirst
            ? source.identity + " " + target.identity
            : target.identity + " " + source.identity;
    name = ModelFormat.fingerprint(pair.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * The latest ledger of these two.
   *
   * @param afresh whether to forget all earlier runs
   */
  static Ledger recall(Side source, Side target, boolean afresh) throws IOException {
    Ledger ledger = new Ledger(source, target);
    long marked = 0;
    Side keeper = target;
    String keeperShard = "";
    for (Side side : List.of(source, target)) {
      ObjectNode asking = Json.object().put("ledger", ledger.name);
      asking.set(
          "sources", Json.MAPPER.valueToTree((side.equals(source) ? target : source).names()));
      for (String shard : side.documents.layout().shards()) {
        JsonNode answer = side.documents.call(Action.RECALL, shard, asking);
        marked = Math.max(marked, answer.path("marked").asLong());
        if (answer.path("run").asLong() > ledger.run) {
          ledger.run = answer.path("run").asLong();
          keeper = side;
          keeperShard = shard;
        }
      }
    }
    ledger.lost = !afresh && marked > ledger.run;
    if (!afresh && !ledger.lost && ledger.run > 0) {
      ledger.read(keeper.documents, keeperShard);
      ledger.marksFrom = ledger.run;
    }
    ledger.run = Math.max(ledger.run, marked) + 1;
    ledger.marksFrom = afresh ? ledger.run : ledger.marksFrom;
    return ledger;
  }

  private void read(DocumentsClient keeper, String shard) throws IOException {
    for (long offset = 0; ; ) {
      ObjectNode asking = Json.object().put("ledger", name).put("run", run).put("offset", offset);
      JsonNode lines = keeper.call(Action.RECALL, shard, asking).path("lines");
      if (lines.isEmpty()) {
        return;
      }
      for (JsonNode line : lines) {
        offset += line.asText().length() + 1;
        for (JsonNode entry : entries(line.asText())) {
          long first = entry.path(1).asLong();
          long second = entry.path(2).asLong();
          put(
              entry.path(0).asText(),
              sourceFirst ? new Base(first, second) : new Base(second, first));
        }
      }
    }
  }

  private static JsonNode entries(String line) {
    try {
      return Json.MAPPER.readTree(line);
    } catch (JsonProcessingException e) {
      // Solr stopped while it wrote this page's line, so the marks stand for it.
      return Json.array();
    }
  }

  /** The number of the present run. */
  long run() {
    return run;
  }

  /** Whether the two were copied before, and the record of that is gone. */
  boolean isLost() {
    return lost;
  }

  /** The base for an id under which the two have these documents, which it also remembers. */
  Base base(String id, @Nullable Entry original, @Nullable Entry copy) {
    CopyMark forward = markFrom(source, copy);
    CopyMark backward = markFrom(target, original);
    if (copy != null && forward != null && (backward == null || backward.run() < forward.run())) {
      put(id, new Base(forward.original(), copy.state()));
    } else if (original != null && backward != null) {
      put(id, new Base(original.state(), backward.original()));
    } else if (lost && place(id) < 0) {
      put(id, Base.UNKNOWN);
    }
    return at(place(id));
  }

  private @Nullable CopyMark markFrom(Side side, @Nullable Entry entry) {
    CopyMark mark = entry == null ? null : entry.mark();
    return mark != null && mark.run() >= marksFrom && side.names().contains(mark.source())
        ? mark
        : null;
  }

  /** A small number for each id that has an entry; -1 for any other. */
  int place(String id) {
    return ids.find(new BytesRef(id));
  }

  private Base at(int place) {
    return place < 0 ? Base.NEITHER : new Base(states[2 * place], states[2 * place + 1]);
  }

  void put(String id, Base base) {
    int added = ids.add(new BytesRef(id));
    int place = added < 0 ? -added - 1 : added;
    states = ArrayUtil.grow(states, 2 * place + 2);
    if (!at(place).equals(base)) {
      states[2 * place] = base.source;
      states[2 * place + 1] = base.target;
      unsaved.set(place);
    }
  }

  /**
   * Stores the entries as those of the present run, before its first write.
   *
   * @param present the places of the ids that either side still has
   */
  void begin(BitSet present) throws IOException {
    for (int gone = present.nextClearBit(0);
        gone < ids.size();
        gone = present.nextClearBit(gone + 1)) {
      states[2 * gone] = Protocol.ABSENT;
      states[2 * gone + 1] = Protocol.ABSENT;
    }
    unsaved.clear();
    unsaved.or(present);
    record(Step.START, Json.array());
    save(Step.DRAFT);
    record(Step.PUBLISH, Json.array());
    lost = false;
    marksFrom = run;
  }

  /** Stores what has been put since. */
  void save() throws IOException {
    save(Step.APPEND);
  }

  private void save(Step step) throws IOException {
    ArrayNode line = Json.array();
    for (int place = unsaved.nextSetBit(0); place >= 0; ) {
      Base base = at(place);
      line.addArray()
          .add(ids.get(place, new BytesRef()).utf8ToString())
          .add(sourceFirst ? base.source : base.target)
          .add(sourceFirst ? base.target : base.source);
      place = unsaved.nextSetBit(place + 1);
      if (place < 0 || line.size() == ENTRIES_A_LINE) {
        record(step, line);
        line.removeAll();
      }
    }
    unsaved.clear();
  }

  private void record(Step step, ArrayNode line) throws IOException {
    ObjectNode arguments = Json.object().put("ledger", name).put("run", run);
    arguments.put("step", step.name());
    arguments.put(
        "line",
        Json.MAPPER.writer().with(JsonWriteFeature.ESCAPE_NON_ASCII).writeValueAsString(line));
    DocumentsClient keeper = target.documents;
    if (!keeper
        .call(Action.RECORD, keeper.layout().shards().get(0), arguments)
        .path("known")
        .asBoolean()) {
      throw new IOException(
          "Another copy into %s has begun, or its leader has changed. Run this again."
              .formatted(keeper.layout()));
    }
  }
}
