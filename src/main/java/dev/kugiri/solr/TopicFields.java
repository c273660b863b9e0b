package dev.kugiri.solr;

import org.apache.solr.common.SolrException;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.apache.solr.util.PayloadUtils;

/**
 * The names of the fields that hold a document's topics.
 *
 * @param topics the ids of the facets that it is in
 * @param weights its whole mixture, as {@link TopicWeights}
 * @param pins the topics that the operator gave it; the schema need not have this one
 */
record TopicFields(String topics, String weights, String pins) {
  /** The stamp of the models that the document was indexed with. */
  static final String MODELS = "kugiri_models";

  static TopicFields withPrefix(String prefix) {
    return new TopicFields(prefix + "topics", prefix + "topic_weights", prefix + "topic_pins");
  }

  /** Refuses a schema in which writing these fields would fail a batch or lose the topics. */
  void check(IndexSchema schema) {
    SchemaField ids = schema.getFieldOrNull(topics);
    require(
        ids != null
            && isIndexedString(ids)
            && ids.multiValued()
            && (ids.stored() || ids.hasDocValues()),
        topics,
        "an indexed, multi-valued string with doc values");
    SchemaField mixture = schema.getFieldOrNull(weights);
    require(
        mixture != null
            && mixture.indexed()
            && mixture.stored()
            && !mixture.omitPositions()
            && "float".equals(PayloadUtils.getPayloadEncoder(mixture.getType())),
        weights,
        "indexed, stored text with delimited float payloads");
    SchemaField stamp = schema.getFieldOrNull(MODELS);
    require(stamp != null && isIndexedString(stamp), MODELS, "an indexed string");
    SchemaField pinned = schema.getFieldOrNull(pins);
    require(
        pinned == null || pinned.stored() || pinned.hasDocValues(),
        pins,
        "stored, or it would not survive an atomic update");
  }

  private static boolean isIndexedString(SchemaField field) {
    return field.indexed() && field.getType() instanceof StrField;
  }

  private static void require(boolean met, String field, String kind) {
    if (!met) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "Kugiri needs the schema's field " + field + " to be " + kind);
    }
  }
}
