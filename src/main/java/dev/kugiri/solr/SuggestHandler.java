package dev.kugiri.solr;

import dev.kugiri.solr.suggest.VisitorSearch;
import java.util.List;
import java.util.Objects;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;

/**
 * {@code /suggest}: completions, from the core's {@link SuggestionComponent}.
 *
 * <pre>{@code
 * <requestHandler name="/suggest" class="dev.kugiri.solr.SuggestHandler">
 *   <str name="searchHandler">/select</str>
 * </requestHandler>
 * }</pre>
 *
 * <p>A completion must find something where the visitor will submit it. So each request takes on
 * the parameters of that search handler, and the filters that its components add.
 */
public final class SuggestHandler extends KugiriSearchHandler {
  private static final String SEARCH_HANDLER = "searchHandler";

  /** For Solr. */
  public SuggestHandler() {}

  @Override
  protected List<String> getDefaultComponents() {
    return List.of(SuggestionComponent.NAME);
  }

  @Override
  protected String followedPath() {
    return Objects.toString(getInitArgs().get(SEARCH_HANDLER), "/select");
  }

  @Override
  public List<SearchComponent> getComponents() {
    return ownComponents();
  }

  @Override
  protected void search(SolrQueryRequest req, SolrQueryResponse rsp) throws Exception {
    VisitorSearch.attach(followed(), req);
    super.search(req, rsp);
  }

  @Override
  public String getDescription() {
    return "Kugiri's completions";
  }
}
