package dev.kugiri.solr.reindex;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes rehearsed documents, and reads them back to see that the index holds the same. */
final class PageWriter {
  /**
   * One document to write.
   *
   * @param rehearsed what it left in the scratch index, or what it has been proven to equal
   * @param replaces the version that was read, or -1 if there was no such document
   * @param mark null if it is no copy
   */
  record Write(
      String id,
      BlockValues sent,
      List<IndexedDocument> rehearsed,
      long replaces,
      @Nullable CopyMark mark) {}

  /**
   * What became of a page.
   *
   * @param entries the listing of each document that was written and read back
   * @param overtaken the ids of those that were written, and at once changed or deleted by another
   */
  record Written(List<Map<String, Object>> entries, List<String> overtaken) {
    static final Written NOTHING = new Written(List.of(), List.of());
  }

  private final Shard shard;
  private final FieldRoles roles;
  private final Findings findings;

  PageWriter(Shard shard, FieldRoles roles, Findings findings) {
    this.shard = shard;
    this.roles = roles;
    this.findings = findings;
  }

  Written write(List<Write> writes) throws IOException {
    if (writes.isEmpty() || !findings.allowWriting()) {
      return Written.NOTHING;
    }
    Map<String, Long> versions = new LinkedHashMap<>();
    try (UpdatePath path = new UpdatePath(shard)) {
      for (Write write : writes) {
        try {
          versions.put(write.id(), path.add(marked(write), write.replaces()));
        } catch (DocumentRefusal e) {
          findings.refusal(write.id(), e);
        }
      }
    }
    List<Map<String, Object>> entries = readBack(writes, versions);
    entries.forEach(entry -> versions.remove(entry.get("id")));
    versions.values().removeIf(version -> version == 0);
    return new Written(entries, List.copyOf(versions.keySet()));
  }

  private BlockValues marked(Write write) throws IOException {
    BlockValues sent = write.sent().retain(field -> !roles.generated().contains(field));
    if (write.mark() != null && roles.schema().getFieldOrNull(Protocol.MARK_FIELD) != null) {
      String digest = Block.of(write.id(), write.rehearsed(), roles).digest();
      sent.root().put(Protocol.MARK_FIELD, List.of(write.mark().term(digest)));
    }
    return sent;
  }

  private List<Map<String, Object>> readBack(List<Write> writes, Map<String, Long> versions)
      throws IOException {
    List<Map<String, Object>> entries = new ArrayList<>();
    try (ShardIndex index = new ShardIndex(shard.core(), roles, shard.cache())) {
      IndexComparison comparison =
          new IndexComparison(
              roles.afterWrite(),
              shard.cache(),
              (field, id, reason) -> findings.difference(id, "the field " + field + " differs"));
      for (Write write : writes) {
        long version = versions.getOrDefault(write.id(), 0L);
        try {
          ShardIndex.Place place = version == 0 ? null : index.find(write.id());
          Block block = place == null ? null : index.read(place);
          if (block != null && isAllOfVersion(block, version)) {
            comparison.compare(block, write.rehearsed());
            entries.add(block.entry(comparison));
          } else if (block == null && version != 0 && !shard.mayHaveDeleted(write.id(), version)) {
            findings.difference(write.id(), "it is missing");
          }
        } catch (DocumentRefusal e) {
          findings.difference(write.id(), String.valueOf(e.getMessage()));
        }
      }
      comparison.finish();
    }
    return entries;
  }

  /** Whether no one has written since, not even in place to a child. */
  private static boolean isAllOfVersion(Block block, long version) {
    return block.version() == version && block.written() == version;
  }
}
