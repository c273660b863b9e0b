package dev.kugiri.solr.reindex;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Proves that documents can be made again from their stored values and doc values. */
final class RebuildRehearsal {
  private RebuildRehearsal() {}

  /**
   * Rehearses each block that has no proof yet, and reports whatever differs from the index.
   *
   * @param path null if the documents will be written elsewhere
   * @return the writes that would replace the blocks
   */
  static List<PageWriter.Write> rehearse(
      List<Block> blocks,
      ScratchIndex scratch,
      FieldRoles roles,
      Shard shard,
      @Nullable UpdatePath path,
      Findings findings)
      throws IOException {
    IndexComparison comparison = new IndexComparison(roles, shard.cache(), findings::loss);
    // An accepted loss is no proof, and a processor may do otherwise the next time.
    boolean provable =
        roles.expendable().isEmpty() && (path == null || !path.hasUnavoidableProcessors());
    Set<String> proven = new HashSet<>();
    Map<String, BlockValues> sentById = new LinkedHashMap<>();
    for (Block block : blocks) {
      BlockValues sent = sent(block, roles);
      if (provable && shard.proofs().has(block, roles)) {
        proven.add(block.id());
        sentById.put(block.id(), sent);
        continue;
      }
      Set<String> measured = comparison.unstoredKugiriFields(block);
      try {
        scratch.add(
            block.id(),
            path == null ? sent : path.afterUnavoidableProcessors(sent),
            measured::contains);
        sentById.put(block.id(), sent);
      } catch (DocumentRefusal e) {
        findings.refusal(block.id(), e);
      }
    }
    List<PageWriter.Write> writes = new ArrayList<>();
    for (Block block : blocks) {
      BlockValues sent = sentById.get(block.id());
      if (sent != null) {
        List<IndexedDocument> rehearsed = block.documents();
        if (!proven.contains(block.id())) {
          rehearsed = scratch.documents(block.id());
          comparison.compare(block, rehearsed);
          comparison.compareLengths(block, scratch.lengths(block.id()));
        }
        CopyMark mark =
            roles.expendable().isEmpty()
                ? block.mark()
                : CopyMark.keeping(block.state(comparison), block.mark());
        writes.add(new PageWriter.Write(block.id(), sent, rehearsed, block.version(), mark));
      }
    }
    comparison.finish();
    if (provable && findings.allowWriting()) {
      blocks.forEach(block -> shard.proofs().add(block, roles));
    }
    return writes;
  }

  /** With the generated fields as they were, since a copyField may have copied those too. */
  private static BlockValues sent(Block block, FieldRoles roles) {
    return block.heldWithTerms(roles.schema()).map(held -> SentValues.of(roles.schema(), held));
  }
}
