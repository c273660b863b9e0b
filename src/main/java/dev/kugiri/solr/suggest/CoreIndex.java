package dev.kugiri.solr.suggest;

import static org.apache.solr.common.params.SpellingParams.SPELLCHECK_MAX_RESULTS_FOR_SUGGEST_FQ;

import dev.kugiri.suggest.VisibleIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.DisMaxParams;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.PostFilter;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.search.QueryLimits;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.search.WrappedQuery;
import org.jspecify.annotations.Nullable;

/** One core, searched with a request's own query parser, filters and limits. */
public final class CoreIndex implements VisibleIndex {
  /** Stands for the documents of which a fraction in {@code maxResultsForSuggest} is a share. */
  static final String ALL_DOCUMENTS = "";

  /** Under these a phrase in quotes is found only as it stands, whatever the request says. */
  private static final SolrParams EXACT =
      new MapSolrParams(Map.of("operators", "true", DisMaxParams.QS, "0"));

  private final SolrQueryRequest req;
  private final SolrIndexSearcher searcher;

  /** The documents that the ordinary filters pass, or null if there are no such filters. */
  private final @Nullable Query filter;

  /** The filters that must see a query's own hits, such as a collapse. */
  private final List<Query> postFilters = new ArrayList<>();

  /** For the request of this builder. */
  public CoreIndex(ResponseBuilder rb) throws IOException {
    req = rb.req;
    searcher = req.getSearcher();
    List<Query> ordinary = new ArrayList<>();
    List<Query> filters = VisitorSearch.prepared(rb).getFilters();
    for (Query each : Objects.requireNonNullElse(filters, List.<Query>of())) {
      (each instanceof PostFilter post && !post.getCache() ? postFilters : ordinary).add(each);
    }
    filter = ordinary.isEmpty() ? null : searcher.getDocSet(ordinary).makeQuery();
  }

  /** The request's parser for another text, whose local parameters are text too. */
  public static QParser parser(SolrQueryRequest req, String text, SolrParams params) {
    String type = params.get(QueryParsing.DEFTYPE, QParserPlugin.DEFAULT_QTYPE);
    return req.getCore().getQueryPlugin(type).createParser(text, null, params, req);
  }

  @Override
  public SolrIndexSearcher searcher() {
    return searcher;
  }

  @Override
  public @Nullable Query filter() {
    return filter;
  }

  @Override
  public @Nullable Query keywords(String text) {
    return text.equals(ALL_DOCUMENTS) ? allDocuments() : parse(text, req.getParams());
  }

  @Override
  public @Nullable Query phrase(String text) {
    return parse(VisibleIndex.quoted(text), SolrParams.wrapDefaults(EXACT, req.getParams()));
  }

  @Override
  public boolean isOutOfTime() {
    return QueryLimits.getCurrentLimits().maybeExitWithPartialResults("Kugiri's suggestions");
  }

  @Override
  public boolean hasPostFilters() {
    return !postFilters.isEmpty();
  }

  @Override
  public long count(Query filtered) throws IOException {
    if (postFilters.isEmpty()) {
      return searcher.count(filtered);
    }
    WrappedQuery uncached = new WrappedQuery(filtered);
    uncached.setCache(false);
    List<Query> all = new ArrayList<>(postFilters);
    all.add(uncached);
    return searcher.getDocSet(all).size();
  }

  private Query allDocuments() {
    String among = req.getParams().get(SPELLCHECK_MAX_RESULTS_FOR_SUGGEST_FQ);
    try {
      Query query = among == null ? null : QParser.getParser(among, req).getQuery();
      return QueryUtils.makeQueryable(Objects.requireNonNullElseGet(query, MatchAllDocsQuery::new));
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e.getMessage(), e);
    }
  }

  private @Nullable Query parse(String text, SolrParams params) {
    try {
      Query query = parser(req, text, params).getQuery();
      return query == null ? null : QueryUtils.makeQueryable(query);
    } catch (SyntaxError e) {
      // What cannot be submitted is not offered.
      return null;
    } catch (SolrException e) {
      if (e.code() != SolrException.ErrorCode.BAD_REQUEST.code) {
        throw e;
      }
      return null;
    }
  }
}
