package dev.kugiri.solr.suggest;

import java.io.IOException;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.SearchHandler;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;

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

  /** The search that a request is, or that a request for completions is meant for, prepared. */
  static ResponseBuilder prepared(ResponseBuilder rb) throws IOException {
    if (!(rb.req.getContext().get(VisitorSearch.class) instanceof SearchHandler search)) {
      return rb;
    }
    // Access control is often a component that adds a filter as a search is prepared.
    ResponseBuilder prepared =
        new ResponseBuilder(rb.req, new SolrQueryResponse(), search.getComponents());
    for (SearchComponent component : search.getComponents()) {
      component.prepare(prepared);
    }
    return prepared;
  }
}
