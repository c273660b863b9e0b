package dev.kugiri.solr.suggest;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.search.Query;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.SearchHandler;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;

/**
 * The search handler to which a visitor will submit a completion. The completion must find
 * something there, so its request takes on that handler's parameters, and the filters that its
 * components add.
 */
public final class VisitorSearch {
  private VisitorSearch() {}

  /** Makes this a request for completions that are meant for this handler. */
  public static void attach(SearchHandler search, SolrQueryRequest req) {
    req.getContext().put(VisitorSearch.class, search);
  }

  /** Whether this is a request for completions. */
  public static boolean isAttached(SolrQueryRequest req) {
    return req.getContext().containsKey(VisitorSearch.class);
  }

  /** The filters of a request, for completions or of a search. */
  static @Nullable List<Query> filters(ResponseBuilder rb) throws IOException {
    if (!(rb.req.getContext().get(VisitorSearch.class) instanceof SearchHandler search)) {
      return rb.getFilters();
    }
    // Access control is often a component that adds a filter as a search is prepared.
    ResponseBuilder prepared =
        new ResponseBuilder(rb.req, new SolrQueryResponse(), search.getComponents());
    for (SearchComponent component : search.getComponents()) {
      component.prepare(prepared);
    }
    return prepared.getFilters();
  }
}
