package dev.kugiri.solr;

import dev.kugiri.facets.IdLists;
import dev.kugiri.solr.suggest.VisitorSearch;
import java.io.IOException;
import java.security.Principal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.cloud.ClusterState;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.cloud.Slice;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.handler.ExportHandler;
import org.apache.solr.handler.RealTimeGetHandler;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchHandler;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrQueryRequestBase;
import org.apache.solr.request.SolrRequestHandler;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.response.ResultContext;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.search.FunctionRangeQParserPlugin;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SolrReturnFields;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * Fetches the document that a query names, from whichever shard has it, if the request may see it.
 *
 * <p>Whether it may is asked of the request's own handler, by a search for the id under the same
 * filters. So the handler's appends and invariants count too, and so does a component that adds
 * access filters. The values then come from the shard that found it, past any {@code fl} invariant.
 */
final class DocumentLookup {
  private static final String PARTIAL = SolrQueryResponse.RESPONSE_HEADER_PARTIAL_RESULTS_KEY;

  /** Marks the search for an id. Its value is what {@link #standIn} matches: all, or nothing. */
  private static final String STAND_IN = "kugiri.lookup";

  /** The request parameter with the tags of the filters that the document need not pass. */
  private static final String EXCLUDE_TAGS = "related.excludeTags";

  /** The stand-in's score, which passes a filter that asks for a least score. */
  private static final float ANY_SCORE = 1e9f;

  /** A function of nothing but the main query's score and numbers. */
  private static final Pattern OF_THE_SCORE =
      Pattern.compile("(?=.*\\$q\\b)(?:[a-z]++\\(|\\{!\\w*+ ?v=\\$q}|\\$q\\b|[-\\s\\d.,)])++");

  /** Goes before the name of a value that is passed on to the shards. */
  private static final String PASSED_ON = "kugiri.found.";

  /** Parameters that narrow a request to some shards or a page, or that would be applied twice. */
  private static final Pattern LEFT_OUT =
      Pattern.compile(
          "distrib|isShard|shards\\.(purpose|qt)|_route_|ids|fq|cursorMark|sort|rq|json(\\..*)?");

  /** Components that would only cost time, or change the form of the answer. */
  private static final List<String> SWITCHED_OFF =
      List.of(
          "group", "facet", "stats", "hl", "expand", "spellcheck", "topics", "meaning", "relax");

  private DocumentLookup() {}

  /**
   * These fields of the document. One that the filters hide is refused exactly as a missing one is.
   * If time runs out first, or a tolerant request misses a shard, it has no fields, and the
   * response is marked as partial.
   *
   * @param localParams whose {@code excludeTags} names the tags of topic filters that do not apply
   */
  static SolrDocument fetch(
      SolrQueryRequest req, String id, @Nullable SolrParams localParams, String... fields) {
    ModifiableSolrParams search =
        searchFor(
            req, id, IdLists.split(localParams == null ? "" : localParams.get("excludeTags", "")));
    boolean partial = false;
    // A filter that names a document itself, such as -{!topic like=7}, must not decide, either way.
    for (boolean standIn : new boolean[] {true, false}) {
      try (Inner inner = Inner.run(req, searchPath(req), search.set(STAND_IN, standIn))) {
        SolrDocument doc = found(req, inner, id, fields);
        if (doc != null) {
          return doc;
        }
        partial |= inner.response.getResponseHeader().get(PARTIAL) != null;
      }
    }
    SolrRequestInfo outer = SolrRequestInfo.getRequestInfo();
    NamedList<Object> header = outer == null ? null : outer.getRsp().getResponseHeader();
    if (!partial || header == null) {
      throw new SolrException(ErrorCode.BAD_REQUEST, "There is no document " + IdLists.quote(id));
    }
    header.remove(PARTIAL);
    header.add(PARTIAL, true);
    return new SolrDocument();
  }

  /**
   * What a parser returns instead of calling {@link #fetch}, if the request is itself a lookup.
   * Otherwise a filter that names a document would start lookups without end.
   */
  static @Nullable Query standIn(SolrQueryRequest req) {
    Boolean all = req.getParams().getBool(STAND_IN);
    if (all == null) {
      return null;
    }
    return all ? new BoostQuery(new MatchAllDocsQuery(), ANY_SCORE) : new MatchNoDocsQuery();
  }

  /** Sends a value to the shards, so that all rank by the same and none has to ask the others. */
  static void passOn(SolrQueryRequest req, String name, String value) {
    forShards(req).set(PASSED_ON + name, value);
  }

  /** The value of this name that this request, or the one that it is a shard of, passed on. */
  static @Nullable String passedOn(SolrQueryRequest req, String name) {
    String own = forShards(req).get(PASSED_ON + name);
    boolean isShard = req.getParams().getBool(ShardParams.IS_SHARD, false);
    return own == null && isShard ? req.getParams().get(PASSED_ON + name) : own;
  }

  /** The values to pass on, as parameters for the shard requests. */
  static ModifiableSolrParams forShards(SolrQueryRequest req) {
    return (ModifiableSolrParams)
        req.getContext().computeIfAbsent(DocumentLookup.class, key -> new ModifiableSolrParams());
  }

  /** Starts from all of the request's parameters, as a filter or a component may refer to any. */
  private static ModifiableSolrParams searchFor(
      SolrQueryRequest req, String id, List<String> topicTags) {
    ModifiableSolrParams params = new ModifiableSolrParams(req.getParams());
    params.getParameterNames().removeIf(LEFT_OUT.asMatchPredicate());
    if (req.getCore().getCoreDescriptor().getCloudDescriptor() != null) {
      params.remove(ShardParams.SHARDS);
    }
    SWITCHED_OFF.forEach(component -> params.set(component, false));
    params.set(CommonParams.Q, "*:*").set(QueryParsing.DEFTYPE, "lucene");
    params.set(CommonParams.START, 0).set(CommonParams.ROWS, 0);

    // Escaped, an id such as ${price} is no macro.
    String quoted = id.replace("\\", "\\\\").replace("'", "\\'").replace("$", "\\u0024");
    String key = req.getSchema().getUniqueKeyField().getName();
    List<String> filters = new ArrayList<>();
    filters.add("{!term cache=false f=" + key + " v='" + quoted + "'}");
    for (String filter :
        Objects.requireNonNullElse(req.getParams().getParams(CommonParams.FQ), new String[0])) {
      if (applies(filter, topicTags, req)) {
        filters.add(filter);
      }
    }
    return params.set(CommonParams.FQ, filters.toArray(String[]::new));
  }

  /**
   * Whether the document must pass a filter. Local parameters can be a visitor's text, so their
   * tags lift only a choice of topics; any other filter takes a parameter of the request.
   */
  private static boolean applies(String filter, List<String> topicTags, SolrQueryRequest req) {
    SolrParams local;
    try {
      local = QueryParsing.getLocalParams(filter, req.getParams());
    } catch (SyntaxError e) {
      throw new SolrException(ErrorCode.BAD_REQUEST, e);
    }
    if (local == null) {
      return true;
    }
    String type = local.get(QueryParsing.TYPE, "");
    if (type.equals(FunctionRangeQParserPlugin.NAME)
        && OF_THE_SCORE.matcher(function(filter, local)).matches()) {
      // It says how well a hit must match, and hides no document as such.
      return false;
    }
    List<String> lifted = new ArrayList<>(IdLists.split(req.getParams().get(EXCLUDE_TAGS, "")));
    if (!type.isEmpty() && req.getCore().getQueryPlugin(type) instanceof TopicQParserPlugin) {
      lifted.addAll(topicTags);
    }
    return Collections.disjoint(lifted, IdLists.split(local.get(CommonParams.TAG, "")));
  }

  private static String function(String filter, SolrParams local) {
    return local.get(QueryParsing.V, filter.substring(filter.indexOf('}') + 1));
  }

  /** The fields of the document, if the search has found it. */
  private static @Nullable SolrDocument found(
      SolrQueryRequest req, Inner search, String id, String... fields) {
    if (search.response.getResponse() instanceof ResultContext local) {
      return local.getDocList().matches() > 0 ? read(search.request, id, fields) : null;
    }
    String shard = search.shardWithHits();
    if (shard == null) {
      return null;
    }
    ModifiableSolrParams params = new ModifiableSolrParams();
    params.set(CommonParams.ID, id).set(CommonParams.FL, fields).set("expandMacros", false);
    try (Inner get = Inner.run(req, "/get", params.set(ShardParams.SHARDS, leader(req, shard)))) {
      return get.response.getValues().get("doc") instanceof SolrDocument doc ? doc : null;
    }
  }

  private static @Nullable SolrDocument read(SolrQueryRequest req, String id, String... fields) {
    IndexSchema schema = req.getSchema();
    SolrIndexSearcher searcher = req.getSearcher();
    try {
      int doc =
          searcher.getFirstMatch(
              new Term(schema.getUniqueKeyField().getName(), schema.indexableUniqueKey(id)));
      return doc < 0
          ? null
          : searcher.getDocFetcher().solrDoc(doc, new SolrReturnFields(fields, req));
    } catch (IOException e) {
      throw new SolrException(ErrorCode.SERVER_ERROR, "Could not read a document", e);
    }
  }

  /**
   * Real-time get is not served by every replica, so the leader stands for a shard's addresses. The
   * shard may be of any collection of an alias.
   */
  private static String leader(SolrQueryRequest req, String addresses) {
    CloudDescriptor cloud = req.getCore().getCoreDescriptor().getCloudDescriptor();
    if (cloud == null) {
      return addresses;
    }
    ClusterState cluster = req.getCoreContainer().getZkController().getClusterState();
    List<String> cores =
        Stream.of(addresses.split("/?(\\||$)")).map(url -> url.replaceFirst(".*/", "")).toList();
    return Stream.of(req.getParams().get("collection", cloud.getCollectionName()).split(","))
        .map(cluster::getCollectionOrNull)
        .filter(Objects::nonNull)
        .flatMap(collection -> collection.getSlices().stream())
        .filter(shard -> !shard.getReplicas(each -> cores.contains(each.getCoreName())).isEmpty())
        .map(Slice::getLeader)
        .filter(leader -> leader != null && leader.isActive(cluster.getLiveNodes()))
        .map(Replica::getCoreUrl)
        .findFirst()
        .orElse(addresses);
  }

  /**
   * The handler whose filters count: the request's own, or the one that a completion is meant for.
   * Where that answers no plain searches, as with a delete, it is {@code /select}.
   */
  private static String searchPath(SolrQueryRequest req) {
    if (req.getContext().get(VisitorSearch.class) instanceof SearchHandler visited) {
      return visited.getPluginInfo().name;
    }
    String path = String.valueOf(req.getContext().get(CommonParams.PATH));
    SolrRequestHandler handler = req.getCore().getRequestHandler(path);
    boolean searches =
        handler instanceof SearchHandler
            && !(handler instanceof RealTimeGetHandler || handler instanceof ExportHandler);
    return searches ? path : "/select";
  }

  /**
   * A request of this core that has run in the name of the outer one's user.
   *
   * @param shardWithHits the addresses of a shard that has answered it with a hit, if any has
   */
  private record Inner(
      SolrQueryRequest request, SolrQueryResponse response, @Nullable String shardWithHits)
      implements AutoCloseable {
    static Inner run(SolrQueryRequest outer, String path, SolrParams params) {
      SolrRequestHandler handler = outer.getCore().getRequestHandler(path);
      if (handler == null) {
        throw new SolrException(
            ErrorCode.SERVER_ERROR, "Looking a document up here needs the handler " + path);
      }
      SolrQueryResponse response = new SolrQueryResponse();
      response.addResponseHeader(new SimpleOrderedMap<>());
      SolrQueryRequest request =
          new SolrQueryRequestBase(outer.getCore(), new ModifiableSolrParams(params)) {
            @Override
            public Principal getUserPrincipal() {
              return outer.getUserPrincipal();
            }
          };
      request.getContext().put(CommonParams.PATH, path);
      SolrRequestInfo info = new SolrRequestInfo(request, response);
      SolrRequestInfo.setRequestInfo(info);
      try {
        handler.handleRequest(request, response);
      } finally {
        SolrRequestInfo.clearRequestInfo();
      }
      Exception failure = response.getException();
      if (failure != null) {
        request.close();
        throw failure instanceof SolrException refusal
            ? refusal
            : new SolrException(ErrorCode.SERVER_ERROR, "Could not look a document up", failure);
      }
      return new Inner(request, response, shardWithHits(info.getResponseBuilder()));
    }

    private static @Nullable String shardWithHits(@Nullable ResponseBuilder rb) {
      if (rb == null || rb.finished == null) {
        return null;
      }
      for (ShardRequest asked : rb.finished) {
        for (ShardResponse answer : asked.responses) {
          if (answer.getException() == null
              && answer.getSolrResponse().getResponse().get("response")
                  instanceof SolrDocumentList hits
              && hits.getNumFound() > 0) {
            return answer.getShard();
          }
        }
      }
      return null;
    }

    @Override
    public void close() {
      request.close();
    }
  }
}
