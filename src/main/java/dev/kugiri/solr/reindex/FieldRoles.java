package dev.kugiri.solr.reindex;

import dev.kugiri.lucene.KugiriTokenizer;
import dev.kugiri.lucene.KugiriTokenizerFactory;
import java.util.HashSet;
import java.util.Set;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.jspecify.annotations.Nullable;

/**
 * Tells the user's fields, which a rewrite must leave as they are, from those that it changes.
 *
 * @param generated the fields that Solr or Kugiri fills on each write
 * @param unstable the targets of copyFields from those, such as a catch-all that copies {@code *}
 *     and so holds each document's version
 * @param expendable the fields that the operator allows to change
 */
record FieldRoles(
    IndexSchema schema, Set<String> generated, Set<String> unstable, Set<String> expendable) {

  static FieldRoles of(IndexSchema schema, Set<String> derived, Set<String> expendable) {
    Set<String> generated = new HashSet<>(derived);
    generated.addAll(Set.of(CommonParams.VERSION_FIELD, IndexSchema.ROOT_FIELD_NAME));
    generated.add(Protocol.MARK_FIELD);
    Set<String> unstable = new HashSet<>();
    for (String field : generated) {
      if (schema.getFields().containsKey(field)) {
        schema.getCopyFieldsList(field).forEach(c -> unstable.add(c.getDestination().getName()));
      }
    }
    return new FieldRoles(schema, generated, unstable, expendable);
  }

  /** The roles for comparing a document with what a write has made of it. */
  FieldRoles afterWrite() {
    Set<String> changing = new HashSet<>(expendable);
    changing.addAll(unstable);
    return new FieldRoles(schema, generated, unstable, changing);
  }

  /** Whether the field's stored values and doc values must stay. */
  boolean keepsValues(String field) {
    return !generated.contains(field) && !expendable.contains(field);
  }

  /** Whether its terms must stay too. Those that Kugiri's tokenizer makes follow the models. */
  boolean keepsTerms(String field) {
    return keepsValues(field) && !followsModels(field);
  }

  /** Whether the field's values are the same after every write of the same document. */
  boolean isStable(String field) {
    return !generated.contains(field) && !unstable.contains(field);
  }

  /** Whether what a client sends for the field leaves no value, but only terms or points. */
  boolean isBare(String field) {
    SchemaField definition = schema.getFieldOrNull(field);
    return isStable(field)
        && !followsModels(field)
        && (definition == null
            || !(definition.stored()
                || definition.hasDocValues()
                || schema.isCopyFieldTarget(definition)));
  }

  /** Whether one of Kugiri's tokenizers makes its terms, which models and releases change. */
  boolean followsModels(String field) {
    TokenizerFactory tokenizer = tokenizer(field);
    return tokenizer != null && tokenizer.getClass().getName().startsWith("dev.kugiri.");
  }

  /** Whether the field's positions count characters, whatever the model. */
  boolean countsCharacters(String field) {
    return tokenizer(field) instanceof KugiriTokenizerFactory kugiri
        && kugiri.mode() == KugiriTokenizer.Mode.INDEX;
  }

  private @Nullable TokenizerFactory tokenizer(String field) {
    SchemaField definition = schema.getFieldOrNull(field);
    return definition != null
            && definition.getType().getIndexAnalyzer() instanceof TokenizerChain chain
        ? chain.getTokenizerFactory()
        : null;
  }
}
