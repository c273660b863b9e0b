package dev.kugiri.solr;

import static dev.kugiri.topics.TopicModel.NO_TOPIC;

import dev.kugiri.facets.Disclosure;
import dev.kugiri.facets.IdLists;
import dev.kugiri.facets.TopicCounts;
import dev.kugiri.facets.TopicFacets;
import dev.kugiri.facets.TopicFacets.Facet;
import dev.kugiri.facets.TopicFacets.FacetGroup;
import dev.kugiri.facets.TopicQueries;
import dev.kugiri.facets.WeightCounts;
import dev.kugiri.store.SegmentCache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.Query;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.SolrIndexSearcher;

/**
 * With {@code topics=true}, adds {@code topics: [{id, label, description, words, count}]} to a
 * search response, the largest first.
 *
 * <dl>
 *   <dt>topics.tree
 *   <dd>Nests the facets in their groups, as {@code {id, label, count, children}}. A facet that has
 *       no group stays on the top level.
 *   <dt>topics.limit
 *   <dd>The most entries to list on each level. By default, or if negative, all.
 *   <dt>topics.mincount
 *   <dd>The least count of a listed facet. Default 1; 0 lists every facet.
 *   <dt>topics.excludeTags
 *   <dd>Tags of filters to leave out of the counts, for multi-select.
 *   <dt>topics.minWeight
 *   <dd>Counts the documents that {@code {!topic minWeight=...}} finds.
 * </dl>
 *
 * <p>Labels and words are shown as far as {@link VisibleText} allows.
 *
 * <p>If the shards that answered have different topic models or label files, the response header
 * has {@code topicModelsDiffer: true}.
 */
public final class TopicComponent extends SearchComponent {
  private static final String TOPICS = "topics";
  private static final String TREE = "topics.tree";
  private static final String LIMIT = "topics.limit";
  private static final String MIN_COUNT = "topics.mincount";
  private static final String EXCLUDE_TAGS = "topics.excludeTags";
  private static final String MIN_WEIGHT = "topics.minWeight";
  private static final String SHARD_MODELS = "topics.models";

  /** Asks a shard for the phrases that its visible documents have. */
  private static final String FIND_VISIBLE = "topics.findVisible";

  /** How many of one core's hits are in a facet, or in any facet of a group. */
  private interface Count {
    int of(int id, List<Facet> facets) throws IOException;
  }

  private record Counter(Count count, Disclosure disclosure) {
    TopicCounts flat(Collection<Facet> facets) throws IOException {
      TopicCounts counts = new TopicCounts();
      for (Facet facet : facets) {
        counts.add(disclosure.of(facet), count.of(facet.id(), List.of(facet)));
      }
      return counts;
    }

    TopicCounts tree(TopicFacets facets) throws IOException {
      TopicCounts counts =
          flat(facets.all().stream().filter(facet -> facet.group() == NO_TOPIC).toList());
      for (FacetGroup group : facets.groups()) {
        counts.add(
            disclosure.of(group), count.of(group.id(), group.facets()), flat(group.facets()));
      }
      return counts;
    }
  }

  private final SegmentCache mixtures = new SegmentCache();

  /** Called by Solr. */
  public TopicComponent() {}

  @Override
  public void prepare(ResponseBuilder rb) {
    if (isOn(rb)) {
      rb.setNeedDocSet(true);
    }
  }

  @Override
  public void process(ResponseBuilder rb) throws IOException {
    boolean isShard = rb.req.getParams().getBool(ShardParams.IS_SHARD, false);
    if (isShard
        && rb.req.getParams().getBool(FIND_VISIBLE, false)
        && VisibleText.of(rb).isFiltered()) {
      rb.rsp.add(VisibleText.FOUND, VisibleText.of(rb).all());
    }
    // A search that ran out of time has no document set, and is marked as partial.
    if (!isOn(rb) || rb.getResults() == null || rb.getResults().docSet == null) {
      return;
    }
    CoreTopics topics = CoreTopics.of(rb.req);
    Counter counter = new Counter(count(rb, topics), VisibleText.of(rb).disclosure());
    TopicCounts counts =
        rb.req.getParams().getBool(TREE, false)
            ? counter.tree(topics.facets())
            : counter.flat(topics.facets().all());
    respond(rb, counts);
    if (isShard) {
      rb.rsp.add(SHARD_MODELS, topics.models().facetsFingerprint());
    }
  }

  private Count count(ResponseBuilder rb, CoreTopics topics) throws IOException {
    SolrIndexSearcher searcher = rb.req.getSearcher();
    DocSet hits = hits(rb);
    Integer minWeight = WeightParams.least(rb.req.getParams(), MIN_WEIGHT);
    if (minWeight == null) {
      TopicQueries queries = new TopicQueries(topics.fields(), topics.settings().minWeight());
      return (id, facets) -> searcher.numDocs(queries.inAny(facets, null), hits);
    }
    WeightCounts counts =
        new WeightCounts(topics.facets().all(), topics.fields().weights(), minWeight, mixtures);
    for (LeafReaderContext leaf : searcher.getTopReaderContext().leaves()) {
      DocIdSetIterator inLeaf = hits.iterator(leaf);
      if (inLeaf != null) {
        counts.add(leaf.reader(), inLeaf);
      }
    }
    return (id, facets) -> counts.of(id);
  }

  @Override
  public void modifyRequest(ResponseBuilder rb, SearchComponent who, ShardRequest request) {
    DocumentLookup.forShards(rb.req)
        .forEach(found -> request.params.set(found.getKey(), found.getValue()));
    boolean labelsHits = TopicTransformerFactory.isUsedBy(rb.req);
    request.params.set(
        FIND_VISIBLE, carriesCounts(request) && (isOn(rb) || labelsHits) ? "true" : null);
    Set<String> visible = labelsHits ? foundByShards(rb) : Set.of();
    request.params.remove(VisibleText.FOUND);
    visible.forEach(text -> request.params.add(VisibleText.FOUND, text));
    if (!isOn(rb)) {
      return;
    }
    // There are few facets, so each shard gives all of its counts, and the sums need no refining.
    request.params.set(TOPICS, carriesCounts(request));
    request.params.set(LIMIT, -1);
    request.params.set(MIN_COUNT, Math.min(1, rb.req.getParams().getInt(MIN_COUNT, 1)));
  }

  @Override
  public void handleResponses(ResponseBuilder rb, ShardRequest request) {
    if (!carriesCounts(request)) {
      return;
    }
    TopicCounts counts = new TopicCounts();
    Set<Object> models = new HashSet<>();
    boolean filtered = false;
    for (ShardResponse shard : request.responses) {
      // With shards.tolerant, a shard that failed has no response, and Solr marks the whole
      // partial.
      NamedList<?> response = shard.getSolrResponse().getResponse();
      if (response != null && response.get(VisibleText.FOUND) instanceof List<?> texts) {
        filtered = true;
        texts.forEach(text -> foundByShards(rb).add(text.toString()));
      }
      if (response != null && response.get(TOPICS) instanceof List<?> entries) {
        counts.addShard(entries);
        models.add(response.get(SHARD_MODELS));
      }
    }
    if (!isOn(rb)) {
      return;
    }
    // In the middle of a rollout, each entry stays as the first shard that has it worded it.
    CoreTopics topics = CoreTopics.of(rb.req);
    if (filtered && models.equals(Set.of(topics.models().facetsFingerprint()))) {
      counts.reword(topics.facets(), new Disclosure(foundByShards(rb)::contains));
    }
    if (models.size() > 1 && rb.rsp.getResponseHeader() != null) {
      rb.rsp.getResponseHeader().add("topicModelsDiffer", true);
    }
    // Here and not in finishStage, as no way to ask for the stage links on both Solr 9.7 and 10.
    respond(rb, counts);
  }

  @Override
  public String getDescription() {
    return "Kugiri's labelled topic facets";
  }

  private static boolean isOn(ResponseBuilder rb) {
    return rb.req.getParams().getBool(TOPICS, false);
  }

  /** Whether this is the one request in which each shard runs the whole query. */
  private static boolean carriesCounts(ShardRequest request) {
    return (request.purpose & ShardRequest.PURPOSE_GET_TOP_IDS) != 0;
  }

  /** The tags of the filters that the counts leave out. */
  static List<String> excludedTags(SolrQueryRequest req) {
    String[] tags =
        Objects.requireNonNullElse(req.getParams().getParams(EXCLUDE_TAGS), new String[0]);
    return IdLists.split(String.join(",", tags));
  }

  @SuppressWarnings("unchecked") // only this method puts the value there
  private static Set<String> foundByShards(ResponseBuilder rb) {
    return (Set<String>)
        rb.req.getContext().computeIfAbsent(VisibleText.FOUND, key -> new TreeSet<String>());
  }

  private static DocSet hits(ResponseBuilder rb) throws IOException {
    Set<Query> excluded = QueryUtils.getTaggedQueries(rb.req, excludedTags(rb.req));
    if (excluded.isEmpty()) {
      return rb.getResults().docSet;
    }
    List<Query> kept = new ArrayList<>(Objects.requireNonNullElse(rb.getFilters(), List.of()));
    kept.add(rb.getQuery());
    kept.removeIf(excluded::contains);
    return rb.req.getSearcher().getDocSet(kept);
  }

  private static void respond(ResponseBuilder rb, TopicCounts counts) {
    SolrParams params = rb.req.getParams();
    rb.rsp.add(TOPICS, counts.largest(params.getInt(LIMIT, -1), params.getInt(MIN_COUNT, 1)));
  }
}
