package dev.kugiri.solr.reindex;

import dev.kugiri.store.SegmentCache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafReader;
import org.apache.solr.schema.SchemaField;

/** Finds the user's fields in which documents of the real index differ from their rehearsal. */
final class IndexComparison {
  /** Takes each difference. */
  interface Sink {
    void accept(String field, String id, String reason);
  }

  private record Pair(String id, IndexedDocument real, IndexedDocument rehearsed) {}

  private final FieldRoles roles;
  private final SegmentCache cache;
  private final Sink sink;

  /** The pairs whose terms differ somewhere. Finding the field takes a scan of their segments. */
  private final List<Pair> suspects = new ArrayList<>();

  IndexComparison(FieldRoles roles, SegmentCache cache, Sink sink) {
    this.roles = roles;
    this.cache = cache;
    this.sink = sink;
  }

  /** Compares values and terms. {@link #finish} reports the latter. */
  void compare(Block block, List<IndexedDocument> rehearsed) throws IOException {
    if (block.documents().size() != rehearsed.size()) {
      sink.accept("_root_", block.id(), "the number of children would change");
      return;
    }
    for (int i = 0; i < rehearsed.size(); i++) {
      Pair pair = new Pair(block.id(), block.documents().get(i), rehearsed.get(i));
      for (String field : pair.real.fieldsDifferingFrom(pair.rehearsed)) {
        if (roles.keepsValues(field)) {
          sink.accept(field, pair.id, reason(field, "its values would change"));
        }
      }
      if (total(pair.real) != total(pair.rehearsed)) {
        suspects.add(pair);
      }
    }
  }

  private int total(IndexedDocument document) throws IOException {
    LeafReader segment = document.segment();
    int[] totals =
        cache.get(
            segment,
            "terms but " + roles.expendable(),
            roles,
            () -> TermDigests.totals(segment, roles::keepsTerms));
    return totals[document.doc()];
  }

  /** A hash of the document's terms in the fields of which the index holds nothing else. */
  int sumOfBareTerms(IndexedDocument document) throws IOException {
    LeafReader segment = document.segment();
    return cache
        .get(
            segment,
            "bare terms",
            roles.schema(),
            () -> TermDigests.totals(segment, roles::isBare))[document.doc()];
  }

  /** The unstored fields in which Kugiri's tokenizer has left terms for this block. */
  Set<String> unstoredKugiriFields(Block block) throws IOException {
    Set<String> fields = new HashSet<>();
    for (FieldInfo field : block.documents().get(0).segment().getFieldInfos()) {
      if (field.getIndexOptions() != IndexOptions.NONE
          && roles.keepsValues(field.name)
          && roles.followsModels(field.name)) {
        for (IndexedDocument document : block.documents()) {
          if (!roles.schema().getField(field.name).stored() && length(document, field.name) > 0) {
            fields.add(field.name);
          }
        }
      }
    }
    return fields;
  }

  /**
   * Kugiri's terms follow the models, so they cannot be compared. But {@code mode=index} counts
   * positions in characters, and a lost value shortens the field by at least its position gap. A
   * field of whole words can only be seen to become empty.
   */
  void compareLengths(Block block, List<TextLengths> rehearsed) throws IOException {
    for (String field : unstoredKugiriFields(block)) {
      int gap = roles.schema().getIndexAnalyzer().getPositionIncrementGap(field);
      for (int i = 0; i < Math.min(rehearsed.size(), block.documents().size()); i++) {
        int before = length(block.documents().get(i), field);
        int after = rehearsed.get(i).of(field);
        // The versions of the terms may count a few characters differently.
        int tolerance = after == 0 ? 0 : after / 20 + Math.max(10, gap / 2);
        if (before > after + tolerance) {
          sink.accept(field, block.id(), "it has text that no stored field gives back");
        }
      }
    }
  }

  private int length(IndexedDocument document, String field) throws IOException {
    LeafReader segment = document.segment();
    boolean byPositions = roles.countsCharacters(field);
    int[] lengths =
        cache.get(
            segment,
            "length of " + field,
            byPositions,
            () -> TermDigests.lengths(segment, field, byPositions));
    return lengths[document.doc()];
  }

  /** Reports the fields whose terms differ, with one scan of each segment for the whole page. */
  void finish() throws IOException {
    Map<LeafReader, Set<Integer>> docs = new HashMap<>();
    for (Pair pair : suspects) {
      for (IndexedDocument document : List.of(pair.real, pair.rehearsed)) {
        docs.computeIfAbsent(document.segment(), key -> new HashSet<>()).add(document.doc());
      }
    }
    Map<LeafReader, Map<Integer, Map<String, Integer>>> sums = new HashMap<>();
    for (Map.Entry<LeafReader, Set<Integer>> each : docs.entrySet()) {
      sums.put(
          each.getKey(), TermDigests.byField(each.getKey(), roles::keepsTerms, each.getValue()));
    }
    for (Pair pair : suspects) {
      Map<String, Integer> before = sumsOf(pair.real, sums);
      Map<String, Integer> after = sumsOf(pair.rehearsed, sums);
      Set<String> fields = new TreeSet<>(before.keySet());
      fields.addAll(after.keySet());
      for (String field : fields) {
        if (!Objects.equals(before.get(field), after.get(field))) {
          sink.accept(field, pair.id, reason(field, "its indexed terms would change"));
        }
      }
    }
  }

  private static Map<String, Integer> sumsOf(
      IndexedDocument document, Map<LeafReader, Map<Integer, Map<String, Integer>>> sums) {
    return sums.getOrDefault(document.segment(), Map.of()).getOrDefault(document.doc(), Map.of());
  }

  /** The likeliest cause, for the operator. */
  private String reason(String name, String change) {
    SchemaField field = roles.schema().getFieldOrNull(name);
    if (field == null) {
      return "the schema no longer has it";
    }
    if (roles.schema().isCopyFieldTarget(field)) {
      return change + ": it does not hold just what its copyFields and stored values give now";
    }
    if (field.stored()) {
      return change + ": the schema or an update processor does not treat it as it did";
    }
    return field.hasDocValues()
        ? change + ": it is not stored, and its doc values do not give back what was sent"
        : "it is neither stored nor in doc values";
  }
}
