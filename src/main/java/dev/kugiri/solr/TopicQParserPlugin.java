package dev.kugiri.solr;

import dev.kugiri.solr.TopicFacets.Facet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * Finds documents by topic.
 *
 * <pre>
 * {!topic}12                  the documents that facet 12 counts, scored by weight
 * {!topic}12 7                those of either
 * {!topic minWeight=0.5}12    those that are at least half about it
 * {!topic like=ID}            the documents whose mixtures are closest to that one's
 * </pre>
 *
 * <p>A saved link keeps working: a merged id follows the merge, and a hidden or retired id matches
 * nothing. Only an id that never existed is an error.
 */
public final class TopicQParserPlugin extends QParserPlugin {
  /** Called by Solr. */
  public TopicQParserPlugin() {}

  @Override
  public QParser createParser(
      @Nullable String text,
      @Nullable SolrParams localParams,
      SolrParams params,
      SolrQueryRequest req) {
    return new QParser(text, localParams, params, req) {
      @Override
      public Query parse() throws SyntaxError {
        return TopicQParserPlugin.parse(
            IdLists.split(Objects.requireNonNullElse(getString(), "")),
            Objects.requireNonNullElse(getLocalParams(), SolrParams.of()),
            getReq());
      }
    };
  }

  private static Query parse(List<String> items, SolrParams local, SolrQueryRequest req)
      throws SyntaxError {
    CoreTopics topics = CoreTopics.of(req);
    TopicQueries queries = new TopicQueries(topics);
    Integer minWeight = TopicWeights.least(local, "minWeight");
    String like = local.get("like");
    if (like != null) {
      if (!items.isEmpty() || minWeight != null) {
        throw new SyntaxError("{!topic like=ID} takes no topic ids and no minWeight");
      }
      SchemaField key = req.getSchema().getUniqueKeyField();
      if (key == null) {
        throw new SyntaxError("{!topic like=ID} needs a schema with a uniqueKey");
      }
      TopicWeights mixture = MixtureLookup.mixture(req, like, topics.fields().weights());
      return queries.like(key.getType().getFieldTermQuery(null, key, like), mixture);
    }
    if (items.isEmpty()) {
      throw new SyntaxError("{!topic} needs a topic id, as in {!topic}12");
    }
    Map<Integer, Facet> facets = new TreeMap<>();
    for (String item : items) {
      OptionalInt id = IdLists.parse(item);
      if (id.isEmpty() || !topics.model().hasIssued(id.getAsInt())) {
        throw new SyntaxError("There has never been a topic " + IdLists.quote(item));
      }
      Facet facet = topics.facets().of(id.getAsInt());
      if (facet != null) {
        facets.put(facet.id(), facet);
      }
    }
    return queries.inAny(facets.values(), minWeight);
  }
}
