package dev.kugiri.solr;

import dev.kugiri.facets.IdLists;
import dev.kugiri.facets.TopicFacets.Facet;
import dev.kugiri.facets.TopicQueries;
import dev.kugiri.facets.TopicWeights;
import dev.kugiri.topics.TopicModel;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.index.IndexableField;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.transform.DocTransformer;
import org.apache.solr.response.transform.TransformerFactory;
import org.apache.solr.search.DocIterationInfo;
import org.jspecify.annotations.Nullable;

/**
 * With {@code fl=id,[topics]}, gives each hit {@code [{id, label, weight, group}]} for the facets
 * that count it, the strongest first. {@code [topics minWeight=0.05]} gives those from that weight.
 */
public final class TopicTransformerFactory extends TransformerFactory {
  /** Called by Solr. */
  public TopicTransformerFactory() {}

  @Override
  public DocTransformer create(String name, SolrParams params, SolrQueryRequest req) {
    req.getContext().put(TopicTransformerFactory.class, true);
    return new Transformer(name, req, WeightParams.least(params, "minWeight"));
  }

  /** Whether the request's field list has this transformer. */
  static boolean isUsedBy(SolrQueryRequest req) {
    return req.getContext().containsKey(TopicTransformerFactory.class);
  }

  /** Reads the derived fields of each hit. */
  private static final class Transformer extends DocTransformer {
    private final String name;
    private final SolrQueryRequest req;
    private final CoreTopics topics;
    private final TopicQueries queries;
    private final @Nullable Integer minWeight;

    Transformer(String name, SolrQueryRequest req, @Nullable Integer minWeight) {
      this.name = name;
      this.req = req;
      this.topics = CoreTopics.of(req);
      this.queries = new TopicQueries(topics.fields(), topics.settings().minWeight());
      this.minWeight = minWeight;
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public String[] getExtraRequestFields() {
      return new String[] {topics.fields().topics(), topics.fields().weights()};
    }

    /** The abstract method in Solr 10. */
    @Override
    public void transform(SolrDocument doc, int docId, DocIterationInfo info) {
      addTopics(doc);
    }

    /** The abstract method in Solr 9. */
    @Override
    @SuppressWarnings("deprecation")
    public void transform(SolrDocument doc, int docId) {
      addTopics(doc);
    }

    private void addTopics(SolrDocument doc) {
      TopicWeights mixture = TopicWeights.parse(doc.getFirstValue(topics.fields().weights()));
      Set<Integer> ids = ids(doc);
      doc.setField(
          name,
          mixture.byId().keySet().stream()
              .map(topics.facets()::of)
              .filter(Objects::nonNull)
              .distinct()
              .filter(facet -> queries.isIn(facet, minWeight, ids, mixture))
              .sorted(
                  Comparator.comparingInt((Facet facet) -> -mixture.sum(facet.members()))
                      .thenComparingInt(Facet::id))
              .map(facet -> entry(facet, mixture.sum(facet.members())))
              .toList());
    }

    private Set<Integer> ids(SolrDocument doc) {
      Collection<Object> values = doc.getFieldValues(topics.fields().topics());
      Set<Integer> ids = new HashSet<>();
      for (Object value : Objects.requireNonNullElse(values, List.of())) {
        String id = value instanceof IndexableField field ? field.stringValue() : value.toString();
        IdLists.parse(id).ifPresent(ids::add);
      }
      return ids;
    }

    private Map<String, Object> entry(Facet facet, int thousandths) {
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put("id", facet.id());
      entry.put("label", VisibleText.of(req).disclosure().label(facet));
      entry.put("weight", TopicWeights.fraction(thousandths));
      if (facet.group() != TopicModel.NO_TOPIC) {
        entry.put("group", facet.group());
      }
      return entry;
    }
  }
}
