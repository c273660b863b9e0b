package dev.kugiri.solr.reindex;

import dev.kugiri.facets.TopicFields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermRangeQuery;
import org.apache.solr.common.SolrException;
import org.apache.solr.schema.IndexSchema;

/**
 * What a shard's leader does for one request. Each action takes a page of documents, named by
 * {@code ids} or else following the id {@code after}, and keeps no state for the next.
 *
 * <p>{@code dropped} names fields to treat as Kugiri's, and {@code expendable} those that may
 * change. An answer has {@code documents}, the {@link Findings}, and {@code last}, the id after
 * which to go on, unless there is no more.
 */
final class ShardActions {
  /** A page ends with the document that reaches either, so that it fits in a small heap. */
  private static final int PAGE_DOCUMENTS = 1_000;

  private static final int PAGE_CHARACTERS = 1 << 20;

  /** How many ids a request looks at, when few of them are wanted. */
  private static final int PAGE_IDS = 5_000;

  private final Shard shard;
  private final Arguments arguments;
  private final FieldRoles roles;
  private final Findings findings = new Findings();
  private final Map<String, Object> answer = findings.answer();

  ShardActions(Shard shard, Arguments arguments) {
    this.shard = shard;
    this.arguments = arguments;
    IndexSchema schema = shard.core().getLatestSchema();
    if (schema.getUniqueKeyField() == null) {
      throw badRequest("The schema has no uniqueKey");
    }
    Set<String> derived = new HashSet<>(shard.derived());
    derived.addAll(arguments.texts("dropped"));
    this.roles = FieldRoles.of(schema, derived, Set.copyOf(arguments.texts("expendable")));
  }

  Map<String, Object> run(Action action) throws IOException {
    if (action.writes() && action != Action.COMMIT && !hasUpdateLog()) {
      throw badRequest("The core has no updateLog, so a write could undo a concurrent one");
    }
    switch (action) {
      case DESCRIBE -> describe();
      case LIST -> list();
      case READ -> read();
      case RECALL -> recall();
      case RECORD -> record();
      case REWRITE -> rewrite();
      case WRITE -> write();
      case DELETE -> delete();
      case COMMIT -> commit();
    }
    return answer;
  }

  private boolean hasUpdateLog() {
    return shard.core().getUpdateHandler().getUpdateLog() != null;
  }

  private static SolrException badRequest(String message) {
    return new SolrException(SolrException.ErrorCode.BAD_REQUEST, message);
  }

  private ShardIndex open() {
    return new ShardIndex(shard.core(), roles, shard.cache());
  }

  /**
   * With {@code having}, it counts only the documents with a term in that field. With {@code
   * identify}, it gives the core's {@code identity}, which a {@code dryRun} does not create.
   */
  private void describe() throws IOException {
    if (arguments.flag("identify")) {
      answer.put("identity", new LedgerFiles(shard.core()).identity(!arguments.flag("dryRun")));
    }
    answer.put("key", roles.schema().getUniqueKeyField().getName());
    answer.put("marked", roles.schema().getFields().containsKey(Protocol.MARK_FIELD));
    try (ShardIndex index = open()) {
      answer.put(
          "count",
          arguments.has("having")
              ? new IndexSearcher(index.reader())
                  .count(new TermRangeQuery(arguments.text("having"), null, null, true, true))
              : index.reader().numDocs());
    }
  }

  /** With {@code since}, {@code deleted} says whether deletes can explain the missing ids. */
  private void list() throws IOException {
    try (ShardIndex index = open()) {
      List<Block> blocks = page(index);
      List<Map<String, Object>> entries = new ArrayList<>();
      for (Block block : blocks) {
        entries.add(block.entry(comparison()));
      }
      answer.put("documents", entries);
      if (arguments.has("since") && hasUpdateLog()) {
        List<String> missing = new ArrayList<>(arguments.texts("ids"));
        blocks.forEach(block -> missing.remove(block.id()));
        long since = arguments.number("since");
        answer.put("deleted", missing.stream().anyMatch(id -> shard.mayHaveDeleted(id, since)));
      }
    }
  }

  /** Gives the page for another core to write, if each document can be made from its values. */
  private void read() throws IOException {
    try (ShardIndex index = open();
        ScratchIndex scratch = new ScratchIndex(roles)) {
      List<Block> blocks = page(index);
      List<PageWriter.Write> proven =
          RebuildRehearsal.rehearse(blocks, scratch, roles, shard, null, findings);
      List<Map<String, Object>> documents = new ArrayList<>();
      for (int i = 0; i < blocks.size() && findings.allowWriting(); i++) {
        Block block = blocks.get(i);
        documents.add(
            CopyRehearsal.export(block, block.state(comparison()), proven.get(i).sent(), roles));
      }
      answer.put("documents", documents);
    }
  }

  private IndexComparison comparison() {
    return new IndexComparison(roles, shard.cache(), findings::loss);
  }

  /**
   * With {@code offset}, gives the {@code lines} of a {@code ledger} from there. Without, gives the
   * last {@code run} of that ledger, and the last that has {@code marked} copies of {@code
   * sources}.
   */
  private void recall() throws IOException {
    LedgerFiles files = new LedgerFiles(shard.core());
    String ledger = arguments.text("ledger");
    if (arguments.has("offset")) {
      answer.put("lines", files.read(ledger, arguments.number("run"), arguments.number("offset")));
      return;
    }
    answer.put("run", files.lastRun(ledger));
    try (ShardIndex index = open()) {
      answer.put("marked", CopyMark.lastRun(index.reader(), arguments.texts("sources")));
    }
  }

  /** Adds a {@code line} to the ledger of a {@code run}, and says whether that is {@code known}. */
  private void record() throws IOException {
    LedgerFiles.Step step = LedgerFiles.Step.valueOf(arguments.text("step"));
    answer.put(
        "known",
        new LedgerFiles(shard.core())
            .write(
                arguments.text("ledger"), arguments.number("run"), step, arguments.text("line")));
  }

  /** Unless {@code dryRun}, it writes the page, if nothing speaks against any of it. */
  private void rewrite() throws IOException {
    try (ShardIndex index = open();
        ScratchIndex scratch = new ScratchIndex(roles);
        UpdatePath path = new UpdatePath(shard)) {
      List<Block> blocks = page(index);
      answer.put("selected", blocks.size());
      writeUnlessDryRun(RebuildRehearsal.rehearse(blocks, scratch, roles, shard, path, findings));
    }
  }

  /** Takes {@code documents} that another core has read, each with the version it replaces. */
  private void write() throws IOException {
    try (ScratchIndex scratch = new ScratchIndex(roles);
        UpdatePath path = new UpdatePath(shard)) {
      writeUnlessDryRun(
          new CopyRehearsal(roles, findings)
              .rehearse(
                  arguments.objects("documents"),
                  arguments.text("source"),
                  arguments.number("run"),
                  arguments.flag("process"),
                  scratch,
                  path));
    }
  }

  private void writeUnlessDryRun(List<PageWriter.Write> writes) throws IOException {
    PageWriter.Written written =
        arguments.flag("dryRun")
            ? PageWriter.Written.NOTHING
            : new PageWriter(shard, roles, findings).write(writes);
    answer.put("documents", written.entries());
    answer.put("overtaken", written.overtaken());
  }

  private void delete() throws IOException {
    List<Object> deleted = new ArrayList<>();
    try (UpdatePath path = new UpdatePath(shard)) {
      for (Arguments document : arguments.objects("documents")) {
        if (path.delete(document.text("id"), document.number("version"))) {
          deleted.add(document.text("id"));
        }
      }
    }
    answer.put("documents", deleted);
  }

  private void commit() throws IOException {
    try (UpdatePath path = new UpdatePath(shard)) {
      path.commit();
    }
    shard.cache().clear();
    shard.proofs().clear();
  }

  /** Reads the page that the request asks for, and puts {@code last} into the answer. */
  private List<Block> page(ShardIndex index) throws IOException {
    boolean named = arguments.has("ids");
    List<String> ids =
        named
            ? arguments.texts("ids")
            : index.idsAfter(arguments.has("after") ? arguments.text("after") : null, PAGE_IDS);
    long rows = arguments.has("rows") ? arguments.number("rows") : PAGE_DOCUMENTS;
    List<Block> blocks = new ArrayList<>();
    long characters = 0;
    int done = 0;
    while (done < ids.size() && blocks.size() < rows && characters < PAGE_CHARACTERS) {
      String id = ids.get(done++);
      try {
        ShardIndex.Place place = index.find(id);
        if (place != null && isSelected(place)) {
          blocks.add(index.read(place));
          characters += blocks.get(blocks.size() - 1).held().characters();
        }
      } catch (DocumentRefusal e) {
        findings.refusal(id, e);
      }
    }
    if (done < ids.size() || (!named && done == PAGE_IDS)) {
      answer.put("last", ids.get(done - 1));
    }
    return blocks;
  }

  /** {@code lacking} selects by the stamp of the models, and {@code having} by a field. */
  private boolean isSelected(ShardIndex.Place place) throws IOException {
    if (arguments.has("lacking")) {
      return !place.allHave(new Term(TopicFields.MODELS, arguments.text("lacking")));
    }
    return !arguments.has("having") || place.anyHas(arguments.text("having"));
  }
}
