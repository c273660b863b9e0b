package dev.kugiri.solr;

import static org.apache.solr.handler.RequestHandlerBase.getSolrParamsFromNamedList;

import dev.kugiri.facets.Disclosure;
import dev.kugiri.facets.IdLists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.index.ExitableDirectoryReader.ExitingReaderException;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.RequestParams;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrQueryRequestBase;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.search.CollapsingQParserPlugin.CollapsingPostFilter;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.QueryUtils;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.util.SolrPluginUtils;
import org.jspecify.annotations.Nullable;

/**
 * Which of a topic model's phrases one request may be shown: those of a document that passes its
 * filters, on this core or on another shard.
 */
final class VisibleText {
  /** In a shard's response, the phrases that it found. In a request, those that any shard found. */
  static final String FOUND = "topics.visible";

  private final SolrQueryRequest req;
  private final CoreTopics topics;
  private final List<Query> filters;
  private final Map<String, Boolean> known = new HashMap<>();
  private Witnesses.@Nullable Search search;

  private VisibleText(SolrQueryRequest req, List<Query> filters) {
    this.req = req;
    this.topics = CoreTopics.of(req);
    this.filters = filters;
    if (req.getParams().getBool(ShardParams.IS_SHARD, false)) {
      values(req.getParams().getParams(FOUND)).forEach(text -> known.put(text, true));
    }
  }

  /** That of a search whose components are all prepared, and so have added their filters. */
  static VisibleText of(ResponseBuilder rb) {
    return of(rb.req, Objects.requireNonNullElse(rb.getFilters(), List.of()));
  }

  /** That of a request whose documents are being written. It need not be a search. */
  static VisibleText of(SolrQueryRequest req) {
    if (req.getContext().get(VisibleText.class) instanceof VisibleText known) {
      return known;
    }
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    ResponseBuilder rb = info == null ? null : info.getResponseBuilder();
    if (rb != null && rb.req.equals(req) && rb.getFilters() != null) {
      return of(rb);
    }
    try {
      return of(req, QueryUtils.parseFilterQueries(req));
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e);
    }
  }

  private static VisibleText of(SolrQueryRequest req, List<Query> all) {
    return (VisibleText)
        req.getContext()
            .computeIfAbsent(VisibleText.class, key -> new VisibleText(req, hiding(req, all)));
  }

  /** What may be said of the facets. */
  Disclosure disclosure() {
    return filters.isEmpty() ? Disclosure.FULL : new Disclosure(this::has);
  }

  /** Every phrase of the facets and groups that may be shown. */
  List<String> all() {
    return topics.facets().quotations().stream().filter(this::has).toList();
  }

  /** Whether the request has a filter that could hide a document. */
  boolean isFiltered() {
    return !filters.isEmpty();
  }

  private boolean has(String text) {
    return known.computeIfAbsent(text, this::find);
  }

  private boolean find(String text) {
    try {
      if (search == null) {
        search = topics.witnesses().among(req.getSearcher(), passed());
      }
      return search.hasPhrase(text) || (topics.facets().isLabel(text) && search.hasTag(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private DocSet passed() throws IOException {
    try {
      return req.getSearcher().getDocSet(filters);
    } catch (ExitingReaderException e) {
      // The request is out of time, and can vouch for nothing.
      return DocSet.empty();
    }
  }

  /** A collapse hides no document, and nor does a visitor's choice that the counts leave out. */
  private static List<Query> hiding(SolrQueryRequest req, List<Query> filters) {
    List<String> tags = new ArrayList<>(TopicComponent.excludedTags(req));
    if (!tags.isEmpty()) {
      tags.removeAll(tagsOfHandler(req));
    }
    Set<Query> chosen = QueryUtils.getTaggedQueries(req, tags);
    return filters.stream()
        .filter(filter -> filter != null && !(filter instanceof CollapsingPostFilter))
        .filter(filter -> !chosen.contains(filter))
        .toList();
  }

  /** The tags of the filters that the handler forces on every request. */
  private static Collection<String> tagsOfHandler(SolrQueryRequest req) {
    String path = String.valueOf(req.getContext().get(CommonParams.PATH));
    List<String> tags = new ArrayList<>();
    if (!(req.getCore().getRequestHandler(path) instanceof RequestHandlerBase handler)
        || handler.getInitArgs() == null) {
      return tags;
    }
    ModifiableSolrParams none = new ModifiableSolrParams().set(CommonParams.FQ, "");
    try (SolrQueryRequest bare =
        new SolrQueryRequestBase(req.getCore(), none.set("expandMacros", false)) {}) {
      bare.getContext().put(RequestParams.USEPARAM, req.getContext().get(RequestParams.USEPARAM));
      SolrPluginUtils.setDefaults(
          handler,
          bare,
          null,
          getSolrParamsFromNamedList(handler.getInitArgs(), PluginInfo.APPENDS),
          getSolrParamsFromNamedList(handler.getInitArgs(), PluginInfo.INVARIANTS));
      for (String filter : values(bare.getParams().getParams(CommonParams.FQ))) {
        SolrParams local = QueryParsing.getLocalParams(filter, req.getParams());
        if (local != null) {
          tags.addAll(IdLists.split(local.get(CommonParams.TAG, "")));
        }
      }
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e);
    }
    return tags;
  }

  private static List<String> values(String @Nullable [] values) {
    return values == null ? List.of() : List.of(values);
  }
}
