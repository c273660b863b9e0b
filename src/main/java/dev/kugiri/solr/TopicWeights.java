package dev.kugiri.solr;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.index.IndexableField;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.jspecify.annotations.Nullable;

/**
 * The value of the weights field, such as {@code 12|0.61 3|0.2}.
 *
 * <p>Weights are whole thousandths, so that sums and thresholds come out the same whether they are
 * taken from a fresh mixture, the stored value or the payloads.
 *
 * @param byId thousandths by topic id, the strongest first
 */
record TopicWeights(Map<Integer, Integer> byId) {
  /** The thousandths of a whole document. */
  static final int WHOLE = 1000;

  static final TopicWeights NONE = new TopicWeights(Map.of());

  private static final Pattern ENTRY = Pattern.compile("\\b(\\d{1,9})\\|([01](?:\\.\\d{1,3})?)\\b");

  /** Reads a field's value as Solr hands it out. */
  static TopicWeights parse(@Nullable Object value) {
    if (value == null) {
      return NONE;
    }
    String text = value instanceof IndexableField field ? field.stringValue() : value.toString();
    Map<Integer, Integer> byId = new LinkedHashMap<>();
    for (Matcher entry = ENTRY.matcher(text); entry.find(); ) {
      byId.put(Integer.parseInt(entry.group(1)), thousandths(Float.parseFloat(entry.group(2))));
    }
    return new TopicWeights(Collections.unmodifiableMap(byId));
  }

  static int thousandths(float weight) {
    return Math.round(weight * WHOLE);
  }

  static float fraction(int thousandths) {
    return (float) thousandths / WHOLE;
  }

  /** The least weight that this parameter asks for, in thousandths, if it is given. */
  static @Nullable Integer least(SolrParams params, String name) {
    Float weight = params.getFloat(name);
    if (weight == null) {
      return null;
    }
    if (!(weight >= 0 && weight <= 1)) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST, name + " must be from 0 to 1, not " + weight);
    }
    // Even at 0, a document that has none of a topic is not in it.
    return Math.max(1, thousandths(weight));
  }

  /** The field's value. */
  String format() {
    StringJoiner text = new StringJoiner(" ");
    byId.forEach((id, weight) -> text.add(id + "|" + fraction(weight)));
    return text.toString();
  }
}
