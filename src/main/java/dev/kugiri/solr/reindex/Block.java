package dev.kugiri.solr.reindex;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.schema.IndexSchema;
import org.jspecify.annotations.Nullable;

/**
 * A top-level document and its children, as the index holds them.
 *
 * @param documents the top-level one last
 * @param held their values, those of the generated fields too
 * @param digest of the user's values
 * @param mark null unless it is an unchanged copy
 */
record Block(
    String id,
    List<IndexedDocument> documents,
    BlockValues held,
    String digest,
    @Nullable CopyMark mark) {

  static Block of(String id, List<IndexedDocument> documents, FieldRoles roles) throws IOException {
    List<Map<String, List<String>>> values = new ArrayList<>();
    documents.forEach(document -> values.add(document.values(roles.schema())));
    BlockValues held = new BlockValues(values);
    String digest = held.retain(roles::isStable).digest();
    CopyMark mark = CopyMark.find(documents.get(documents.size() - 1), digest);
    return new Block(id, documents, held, digest, mark);
  }

  /** The version that a write must name to replace it. */
  long version() {
    return version(held.root());
  }

  /** When it was last written. An in-place update of a child changes that alone. */
  long written() {
    return held.documents().stream().mapToLong(Block::version).max().orElse(0);
  }

  private static long version(Map<String, List<String>> values) {
    return Long.parseLong(values.getOrDefault(CommonParams.VERSION_FIELD, List.of("0")).get(0));
  }

  /** The held values, with the generated ones that only terms record. */
  BlockValues heldWithTerms(IndexSchema schema) {
    BlockValues all = held.map(LinkedHashMap::new);
    if (schema.isUsableForChildDocs()) {
      all.documents().forEach(values -> values.put(IndexSchema.ROOT_FIELD_NAME, List.of(id)));
    }
    if (mark != null && schema.getFieldOrNull(Protocol.MARK_FIELD) != null) {
      all.root().put(Protocol.MARK_FIELD, List.of(mark.term(digest)));
    }
    return all;
  }

  /**
   * Changes with whatever the user can change, and stays when the document is indexed again.
   *
   * @param comparison knows the fields that hold nothing but terms
   */
  long state(IndexComparison comparison) throws IOException {
    if (mark != null && mark.own() != Protocol.ABSENT) {
      return mark.own();
    }
    long state = Long.parseUnsignedLong(digest, 16);
    for (IndexedDocument document : documents) {
      state = 31 * state + comparison.sumOfBareTerms(document);
    }
    return state;
  }

  /** What a listing says of it. */
  Map<String, Object> entry(IndexComparison comparison) throws IOException {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("id", id);
    entry.put("version", version());
    entry.put("written", written());
    entry.put("digest", digest);
    entry.put("state", state(comparison));
    if (mark != null) {
      entry.put(
          "mark",
          Map.of(
              "run",
              mark.run(),
              "source",
              mark.source(),
              "original",
              mark.original(),
              "own",
              mark.own()));
    }
    return entry;
  }
}
