package dev.kugiri.ops.reindex;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.Json;
import dev.kugiri.ops.reindex.DocumentsClient.Entry;
import dev.kugiri.ops.reindex.Ledger.Base;
import dev.kugiri.ops.reindex.Merge.Pair;
import dev.kugiri.solr.reindex.Action;
import dev.kugiri.solr.reindex.Protocol;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Carries into one collection what another has changed since the two last agreed, as the {@link
 * Ledger} records it. It never writes over a change of the target's own.
 */
final class Copy {
  /** The version that Solr takes to mean "only if there is no such document". */
  private static final long NO_VERSION = -1;

  /** What one pass has found. */
  private static final class Tally {
    long originals;
    long due;
    long gone;
    long current;
    long kept;
    final List<String> conflicts = new ArrayList<>();

    void add(Pair pair) {
      originals += pair.original() == null ? 0 : 1;
      switch (pair.change()) {
        case NEITHER -> current++;
        case TARGET -> kept++;
        case BOTH -> conflicts.add(pair.id());
        case SOURCE -> {
          due += pair.original() == null ? 0 : 1;
          gone += pair.original() == null ? 1 : 0;
        }
      }
    }
  }

  private final DocumentsClient source;
  private final DocumentsClient target;
  private final Reindex.Options options;
  private final Reindex.Prefer prefer;
  private final LossCheck check;
  private final Progress progress;
  private final String identity;
  private final Ledger ledger;

  /** The places in the ledger of the documents that this run has written. */
  private final BitSet written = new BitSet();

  private long firstVersion = Long.MAX_VALUE;
  private long copied;
  private long deleted;

  Copy(
      DocumentsClient source,
      DocumentsClient target,
      Reindex.Options options,
      Reindex.Prefer prefer,
      Progress progress)
      throws IOException {
    this.source = source;
    this.target = target;
    this.options = options;
    this.prefer = prefer;
    this.check = new LossCheck(options.expendable());
    this.progress = progress;
    this.identity = source.identity(options.dryRun());
    String other = target.identity(options.dryRun());
    if (other.equals(identity)) {
      throw new IOException(
          target.layout()
              + " is the source itself; to reindex in place, leave --to out. If its data folder is"
              + " a copy of the source's, delete kugiri-copies in it.");
    }
    // To empty the target is the way to start again.
    this.ledger =
        Ledger.recall(
            new Ledger.Side(source, identity),
            new Ledger.Side(target, other),
            target.count(Json.object()) == 0);
  }

  Reindex.Copied run(Consumer<String> say) throws IOException {
    requireCompatible(target.describe().path("key").asText());
    if (ledger.isLost()) {
      say.accept(
          "The ledger of earlier copies is not there, so a doubtful document is left alone.");
    }
    Merge rehearsal = new Merge(ledger, check, prefer);
    Tally plan = pass("Checking", rehearsal, this::carry);
    check.beginWriting();
    if (plan.originals == 0 && plan.gone > 0) {
      throw new IOException(
          "%s is empty, so this would delete all that was copied from it. Nothing was changed."
              .formatted(source.layout()));
    }
    if (options.dryRun()) {
      say.accept(
          summary("Would copy %,d documents to %s and delete %,d.", plan.due, plan.gone, plan));
      return new Reindex.Copied(plan.due, plan.gone, plan.current, plan.kept, plan.conflicts);
    }
    target.addMarkField();
    ledger.begin(rehearsal.present());
    Tally done = pass("Copying", new Merge(ledger, check, prefer), this::carry);
    target.commit(progress);
    say.accept(summary("Copied %,d documents to %s and deleted %,d.", copied, deleted, done));
    Tally end = pass("Comparing", new Merge(ledger, check, Reindex.Prefer.NEITHER), this::verify);
    ledger.save();
    long meanwhile = end.due + end.gone;
    say.accept(
        String.format(
            Locale.ROOT,
            "Checked: the target has %,d of the source's %,d documents as they are there.%s",
            end.current,
            end.originals,
            meanwhile == 0
                ? ""
                : " Others changed " + meanwhile + " meanwhile; a further run copies those."));
    return new Reindex.Copied(copied, deleted, done.current, done.kept, end.conflicts);
  }

  private String summary(String start, long writes, long deletes, Tally tally) {
    return String.format(
        Locale.ROOT,
        start + " %,d were up to date, and %,d had been written or deleted there since.",
        writes,
        target.layout(),
        deletes,
        tally.current,
        tally.kept);
  }

  private void requireCompatible(String targetKey) throws IOException {
    String key = source.describe().path("key").asText();
    CollectionLayout to = target.layout();
    if (!targetKey.equals(key)) {
      throw new IOException(to + " needs the unique key " + key + ".");
    }
    if (to.isRoutedBySender() && !to.shards().containsAll(source.layout().shards())) {
      throw new IOException(
          to + " has the implicit router, so it needs every shard name of the source.");
    }
  }

  private Tally pass(String name, Merge merge, Merge.Sink sink) throws IOException {
    Tally tally = new Tally();
    try (Progress.Stage stage = progress.begin(name, source.count(Json.object()))) {
      merge.run(
          source,
          target,
          stage,
          (shard, page) -> {
            page.forEach(tally::add);
            sink.accept(shard, page);
          });
    }
    return tally;
  }

  /** Makes the source's changes in the target, or only rehearses them. */
  private void carry(String shard, List<Pair> page) throws IOException {
    Map<String, Long> replaced = new LinkedHashMap<>();
    ObjectNode deleting = Json.object();
    ArrayNode gone = deleting.putArray("documents");
    for (Pair pair : page) {
      long version = pair.copy() == null ? NO_VERSION : pair.copy().version();
      if (pair.change() == Merge.Change.SOURCE && pair.original() == null) {
        gone.addObject().put("id", pair.id()).put("version", version);
      } else if (pair.change() == Merge.Change.SOURCE) {
        replaced.put(pair.id(), version);
      }
    }
    if (!replaced.isEmpty()) {
      send(shard, replaced);
    }
    if (check.isWriting() && !gone.isEmpty()) {
      // Each delete names its version, and so spares a document that someone has just written.
      for (JsonNode id : target.call(Action.DELETE, shard, deleting).path("documents")) {
        ledger.put(id.asText(), Base.NEITHER);
        deleted++;
      }
      ledger.save();
    }
  }

  /** Has the source read these documents, and the target write each over the version given. */
  private void send(String shard, Map<String, Long> replaced) throws IOException {
    ObjectNode reading = check.addSettings(DocumentsClient.withIds(List.copyOf(replaced.keySet())));
    if (check.isWriting() && copied == 0) {
      reading.put("rows", InPlaceRewrite.FIRST_BATCH);
    }
    source.pages(
        Action.READ,
        shard,
        reading,
        page -> {
          check.add(page);
          check.addSettings(reading).remove("rows");
          ObjectNode arguments = check.addSettings(Json.object());
          arguments.put("source", identity).put("run", ledger.run());
          arguments.put("process", options.runProcessors());
          ArrayNode documents = arguments.putArray("documents");
          Map<String, Long> states = new HashMap<>();
          for (JsonNode read : page.path("documents")) {
            String id = read.path("id").asText();
            states.put(id, read.path("state").asLong());
            documents.add(((ObjectNode) read).put("from", shard).put("replaces", replaced.get(id)));
          }
          JsonNode answers = target.route(Action.WRITE, arguments);
          if (check.isWriting()) {
            record(answers, states);
          }
          for (JsonNode answer : answers) {
            check.add(answer);
          }
        });
  }

  /** Enters a page's writes in the ledger, given the states of their originals. */
  private void record(JsonNode answers, Map<String, Long> originals) throws IOException {
    for (JsonNode answer : answers) {
      for (Entry entry : Entry.listedIn(answer)) {
        ledger.put(
            entry.id(),
            new Base(originals.getOrDefault(entry.id(), Protocol.UNKNOWN), entry.state()));
        written.set(ledger.place(entry.id()));
        firstVersion = Math.min(firstVersion, entry.version());
        copied++;
      }
      for (JsonNode id : answer.path("overtaken")) {
        long original = originals.getOrDefault(id.asText(), Protocol.UNKNOWN);
        ledger.put(id.asText(), new Base(original, Protocol.UNKNOWN));
      }
      answer.path("differences").fieldNames().forEachRemaining(id -> ledger.put(id, Base.UNKNOWN));
    }
    ledger.save();
  }

  /** Fails if a copy of this run is gone or old, and no one's delete or write explains it. */
  private void verify(String shard, List<Pair> page) throws IOException {
    Map<String, String> differences = new LinkedHashMap<>();
    List<String> missing = new ArrayList<>();
    for (Pair pair : page) {
      int place = ledger.place(pair.id());
      if (place >= 0 && written.get(place) && pair.change() == Merge.Change.TARGET) {
        if (pair.copy() == null) {
          missing.add(pair.id());
        } else if (pair.copy().written() < firstVersion) {
          differences.put(pair.id(), "the target has an earlier version");
        }
      }
    }
    if (!missing.isEmpty() && !target.mayHaveDeleted(missing, firstVersion)) {
      missing.forEach(id -> differences.put(id, "the target lacks it"));
    }
    differences.keySet().forEach(id -> ledger.put(id, Base.UNKNOWN));
    ledger.save();
    LossCheck.requireSame(differences);
  }
}
