package dev.kugiri.ops.reindex;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.client.SolrFailure;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.ConfigChange;
import dev.kugiri.ops.ConfigEditor;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Json;
import dev.kugiri.solr.reindex.Action;
import dev.kugiri.solr.reindex.CopyMark;
import dev.kugiri.solr.reindex.Protocol;
import dev.kugiri.task.Progress;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Speaks to the plugin's handler for one collection's documents. */
public final class DocumentsClient implements Closeable {
  /** Takes each page's answer. */
  interface PageSink {
    void accept(JsonNode page) throws IOException;
  }

  /**
   * A top-level document in a listing.
   *
   * @param written when it or a child was last written
   * @param digest of the user's values
   * @param state changes with whatever the user can change, in fields without values too
   * @param mark null unless it is an unchanged copy
   */
  record Entry(
      String id, long version, long written, String digest, long state, @Nullable CopyMark mark) {
    static List<Entry> listedIn(JsonNode page) throws IOException {
      return List.of(Json.MAPPER.treeToValue(page.path("documents"), Entry[].class));
    }
  }

  private final CollectionLayout layout;
  private final List<String> dropped;
  private final Consumer<String> say;
  private boolean borrowed;

  /** A client for a collection that has the handler. The dropped fields count as Kugiri's. */
  public DocumentsClient(CollectionLayout layout, List<String> dropped, Consumer<String> say) {
    this.layout = layout;
    this.dropped = dropped;
    this.say = say;
  }

  /**
   * Makes sure of the handler. A collection that is not set up gets it until this is closed, which
   * needs the plugin on its nodes.
   */
  public void connect(boolean dryRun) throws IOException {
    try {
      describe();
      return;
    } catch (SolrFailure e) {
      if (e.status() != 404) {
        throw e;
      }
      layout.solr().requireExists();
    }
    String why =
        layout
            + " does not serve "
            + Protocol.PATH
            + ", and through Solr's own handlers no reading or writing can be shown to be exact. ";
    if (dryRun) {
      throw new IOException(
          why + "A real run adds it for its duration, if this release's plugin is installed.");
    }
    try {
      new ConfigEditor(layout, false, say).apply(ConfigChange.adding(handler()));
      borrowed = true;
      describe();
    } catch (IOException e) {
      throw new IOException(why + "Adding it failed:\n" + e.getMessage(), e);
    }
  }

  /** Lazy, so that another collection with this configset never has to load the class. */
  private static List<ConfigEntry> handler() {
    ObjectNode handler = Json.object().put("name", Protocol.PATH).put("startup", "lazy");
    handler.put("class", "dev.kugiri.solr.DocumentsHandler");
    return List.of(new ConfigEntry(ConfigEntry.Kind.HANDLER, handler));
  }

  CollectionLayout layout() {
    return layout;
  }

  /** The unique {@code key}, and whether the schema has the field of {@code marked} copies. */
  JsonNode describe() throws IOException {
    return call(Action.DESCRIBE, layout.shards().get(0), Json.object());
  }

  /**
   * Names the collection's documents, whatever URL leads to them. A standalone core can be renamed
   * or swapped, so it keeps a name beside its index.
   */
  String identity(boolean dryRun) throws IOException {
    String own = ownName(dryRun);
    return own.isEmpty() || layout.isCloud() ? layout.identity() : own;
  }

  /** Whether it has been on either side of a copy, which gives it a name. */
  boolean isCopied() throws IOException {
    return !ownName(true).isEmpty();
  }

  private String ownName(boolean dryRun) throws IOException {
    ObjectNode asking = Json.object().put("identify", true).put("dryRun", dryRun);
    return call(Action.DESCRIBE, layout.shards().get(0), asking).path("identity").asText();
  }

  /** Adds the field for the marks of copies, unless the schema has it. */
  void addMarkField() throws IOException {
    if (!describe().path("marked").asBoolean()) {
      new ConfigEditor(layout, false, say).apply(ConfigChange.adding(markField()));
    }
  }

  private static List<ConfigEntry> markField() {
    ObjectNode type = Json.object().put("name", Protocol.MARK_FIELD).put("class", "solr.StrField");
    ObjectNode field =
        Json.object()
            .put("name", Protocol.MARK_FIELD)
            .put("type", Protocol.MARK_FIELD)
            .put("multiValued", true);
    field.put("indexed", true).put("stored", false).put("docValues", false);
    return List.of(
        new ConfigEntry(ConfigEntry.Kind.TYPE, type),
        new ConfigEntry(ConfigEntry.Kind.FIELD, field));
  }

  /** How many documents, children included, have a term in this field. */
  public long countHaving(String field) throws IOException {
    return count(Json.object().put("having", field));
  }

  long count(ObjectNode which) throws IOException {
    long count = 0;
    for (String shard : layout.shards()) {
      count += call(Action.DESCRIBE, shard, which).path("count").asLong();
    }
    return count;
  }

  /** Makes every acknowledged update visible. */
  public void commit() throws IOException {
    call(Action.COMMIT, layout.shards().get(0), Json.object());
  }

  /** The same, as a stage of a run. */
  void commit(Progress progress) throws IOException {
    try (Progress.Stage stage = progress.begin("Committing", 1)) {
      commit();
      stage.step();
    }
  }

  /** Runs an action on a shard's leader. Each is safe to repeat, as writes name a version. */
  JsonNode call(Action action, String shard, ObjectNode arguments) throws IOException {
    return route(action, arguments.deepCopy().put("shard", shard)).path(0);
  }

  /** Runs an action on the leaders that its documents belong to, and gives each one's answer. */
  JsonNode route(Action action, ObjectNode arguments) throws IOException {
    arguments.put("collection", layout.name()).set("dropped", Json.MAPPER.valueToTree(dropped));
    return layout
        .solr()
        .post(Protocol.PATH, SolrParameters.of(Protocol.ACTION, action), arguments)
        .path(Protocol.ANSWERS);
  }

  /**
   * Runs an action on every page of a shard, or of the {@code ids} among the arguments. The sink
   * may change the other arguments for the pages that follow.
   */
  void pages(Action action, String shard, ObjectNode arguments, PageSink sink) throws IOException {
    ObjectNode place = Json.object();
    while (true) {
      JsonNode page = call(action, shard, arguments.deepCopy().setAll(place));
      sink.accept(page);
      if (!page.has("last")) {
        return;
      }
      if (arguments.has("ids")) {
        List<JsonNode> ids = new ArrayList<>();
        arguments.path("ids").forEach(ids::add);
        place.putArray("ids").addAll(ids.subList(ids.indexOf(page.path("last")) + 1, ids.size()));
      } else {
        place.set("after", page.path("last"));
      }
    }
  }

  /** Those of these documents that the collection has, on whichever shard. */
  Map<String, Entry> find(List<String> ids, LossCheck check) throws IOException {
    Map<String, Entry> found = new HashMap<>();
    for (String shard : ids.isEmpty() ? List.<String>of() : layout.shards()) {
      pages(
          Action.LIST,
          shard,
          withIds(ids),
          page -> {
            check.add(page);
            Entry.listedIn(page).forEach(entry -> found.put(entry.id(), entry));
          });
    }
    return found;
  }

  /** Whether someone's delete after this version can explain that these documents are missing. */
  boolean mayHaveDeleted(List<String> ids, long since) throws IOException {
    for (String shard : layout.shards()) {
      if (call(Action.LIST, shard, withIds(ids).put("since", since)).path("deleted").asBoolean()) {
        return true;
      }
    }
    return false;
  }

  static ObjectNode withIds(List<String> ids) {
    return Json.object().set("ids", Json.MAPPER.valueToTree(ids));
  }

  @Override
  public void close() throws IOException {
    if (borrowed) {
      new ConfigEditor(layout, false, say).apply(ConfigChange.deleting(handler()));
    }
  }
}
