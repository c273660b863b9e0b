package dev.kugiri.solr.reindex;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;

/** Proves that this core, whose schema may differ, would hold the values of another's documents. */
final class CopyRehearsal {
  private final FieldRoles roles;
  private final IndexSchema schema;
  private final Findings findings;

  CopyRehearsal(FieldRoles roles, Findings findings) {
    this.roles = roles;
    this.schema = roles.schema();
    this.findings = findings;
  }

  /**
   * A document as it travels: the user's values, in the order of sending.
   *
   * @return its {@code id}, its {@code state}, the {@code block}, and the fields that were only
   *     {@code copied} by the schema and so need no place in the target
   */
  static Map<String, Object> export(Block block, long state, BlockValues sent, FieldRoles roles) {
    List<Map<String, List<String>>> documents = new ArrayList<>();
    List<List<String>> copied = new ArrayList<>();
    for (int i = 0; i < sent.documents().size(); i++) {
      Map<String, List<String>> values = new LinkedHashMap<>(sent.documents().get(i));
      List<String> onlyCopied = new ArrayList<>();
      SentValues.withoutSubfields(roles.schema(), block.held().documents().get(i))
          .forEach(
              (field, held) -> {
                if (roles.isStable(field) && values.put(field, held) == null) {
                  onlyCopied.add(field);
                }
              });
      values.keySet().removeAll(roles.generated());
      documents.add(values);
      copied.add(onlyCopied);
    }
    return Map.of(
        "id",
        block.id(),
        "state",
        state,
        "block",
        documents,
        "copied",
        copied.stream().map(fields -> Map.of("fields", fields)).toList());
  }

  /**
   * Rehearses each document, and reports the fields that would not hold what was read.
   *
   * @param source the name under which the copies are marked
   * @param run the number with which they are marked
   * @param process whether the application's processors run, and may change what they like
   */
  List<PageWriter.Write> rehearse(
      List<Arguments> documents,
      String source,
      long run,
      boolean process,
      ScratchIndex scratch,
      UpdatePath path)
      throws IOException {
    Map<String, BlockValues> wantedById = new HashMap<>();
    Map<String, BlockValues> sentById = new HashMap<>();
    for (Arguments document : documents) {
      String id = document.text("id");
      try {
        BlockValues wanted = wanted(document, process);
        BlockValues sent = wanted.map(values -> SentValues.of(schema, values));
        sent = process ? processed(id, sent, path) : sent;
        scratch.add(id, path.afterUnavoidableProcessors(sent), field -> false);
        wantedById.put(id, wanted);
        sentById.put(id, sent);
      } catch (DocumentRefusal e) {
        findings.refusal(id, e);
      }
    }
    List<PageWriter.Write> writes = new ArrayList<>();
    for (Arguments document : documents) {
      String id = document.text("id");
      BlockValues wanted = wantedById.get(id);
      BlockValues sent = sentById.get(id);
      if (wanted != null && sent != null) {
        List<IndexedDocument> rehearsed = scratch.documents(id);
        for (int i = 0; i < rehearsed.size() && !process; i++) {
          compare(id, wanted.documents().get(i), rehearsed.get(i).values(schema));
        }
        CopyMark mark = new CopyMark(run, source, document.number("state"), Protocol.ABSENT);
        writes.add(new PageWriter.Write(id, sent, rehearsed, document.number("replaces"), mark));
      }
    }
    return writes;
  }

  /** The values that this core must hold. */
  private BlockValues wanted(Arguments document, boolean process) {
    BlockValues block = document.block("block");
    List<Arguments> copied = document.objects("copied");
    for (int i = 0; i < block.documents().size(); i++) {
      Map<String, List<String>> values = block.documents().get(i);
      for (String name : List.copyOf(values.keySet())) {
        SchemaField field = schema.getFieldOrNull(name);
        if (copied.get(i).texts("fields").contains(name)
            && (field == null || !(field.stored() || field.hasDocValues()))) {
          values.remove(name);
        } else if (roles.generated().contains(name) || (field == null && !process)) {
          values.remove(name);
          loss(name, document.text("id"), "the target has no such field for your values");
        }
      }
    }
    return block;
  }

  private BlockValues processed(String id, BlockValues sent, UpdatePath path)
      throws IOException, DocumentRefusal {
    BlockValues processed = path.afterOptionalProcessors(sent);
    if (!List.of(id).equals(processed.root().get(schema.getUniqueKeyField().getName()))) {
      throw new DocumentRefusal("an update processor gives it another id");
    }
    return processed;
  }

  private void compare(
      String id, Map<String, List<String>> wanted, Map<String, List<String>> held) {
    wanted.forEach(
        (name, values) -> {
          List<String> found = held.getOrDefault(name, List.of());
          if (found.isEmpty()) {
            loss(name, id, "the target neither stores it nor has its doc values");
          } else if (!holds(schema.getField(name), found, values)) {
            loss(name, id, "the target would hold other values");
          }
        });
    Map<String, List<String>> expected = SentValues.of(schema, wanted);
    SentValues.of(schema, held)
        .forEach(
            (name, values) -> {
              if (values.size() > expected.getOrDefault(name, List.of()).size()) {
                loss(name, id, "the target would add a value to it");
              }
            });
  }

  /** Doc values are sorted, and the target's own copyFields may add values in between. */
  private boolean holds(SchemaField field, List<String> found, List<String> values) {
    List<Object> have = found.stream().map(text -> comparable(field, text)).toList();
    List<Object> need = values.stream().map(text -> comparable(field, text)).toList();
    if (field.stored() && have.size() == need.size()) {
      return have.equals(need);
    }
    Map<Object, Integer> left = new HashMap<>();
    have.forEach(value -> left.merge(value, 1, Integer::sum));
    return need.stream().allMatch(value -> left.merge(value, -1, Integer::sum) >= 0);
  }

  /** 5 and 5.0 are one number, but 0.123456789 in a float is not what was sent. */
  private static Object comparable(SchemaField field, String text) {
    try {
      return field.getType().getNumberType() == null
          ? text
          : new BigDecimal(text).stripTrailingZeros();
    } catch (NumberFormatException e) {
      return text;
    }
  }

  private void loss(String field, String id, String reason) {
    if (!roles.expendable().contains(field)) {
      findings.loss(field, id, reason);
    }
  }
}
