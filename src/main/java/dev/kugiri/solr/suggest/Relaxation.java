package dev.kugiri.solr.suggest;

import java.util.HashMap;
import java.util.Map;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;

/**
 * {@code relax=true}: a search that finds nothing is run again, whole, with another text. The
 * suggestion component chooses that text during the first run, once for all shards. So hits, facets
 * and highlights are those of an ordinary search for it, and a search with hits costs no more.
 */
public final class Relaxation {
  private static final String RELAX = "relax";

  /** A handler's run of its components. */
  public interface Search {
    /** Answers the request. */
    void run(SolrQueryRequest req, SolrQueryResponse rsp) throws Exception;
  }

  private @Nullable String chosen;

  private Relaxation() {}

  /** Runs the search, and again if the first run chose a text. */
  public static void run(SolrQueryRequest req, SolrQueryResponse rsp, Search search)
      throws Exception {
    SolrParams params = req.getParams();
    if (!params.getBool(RELAX, false) || params.getBool(ShardParams.IS_SHARD, false)) {
      search.run(req, rsp);
      return;
    }
    Map<Object, Object> context = new HashMap<>(req.getContext());
    int values = rsp.getValues().size();
    int logged = rsp.getToLog().size();
    NamedList<Object> header = rsp.getResponseHeader();
    int headers = header == null ? 0 : header.size();
    Relaxation relaxation = new Relaxation();
    req.getContext().put(Relaxation.class, relaxation);
    search.run(req, rsp);
    if (relaxation.chosen == null || PartialResults.isMarked(header)) {
      return;
    }

    // All that the first run left behind goes, but for what it said of the text as it was typed.
    Object spellcheck = rsp.getValues().get(CorrectionRequest.SECTION);
    truncate(rsp.getValues(), values);
    truncate(rsp.getToLog(), logged);
    truncate(header, headers);
    req.getContext().clear();
    req.getContext().putAll(context);
    req.getRequestTimer().getChildren().clear();
    req.setParams(
        new ModifiableSolrParams(params)
            .set(CommonParams.Q, relaxation.chosen)
            .set(RELAX, false)
            .set(CorrectionRequest.SECTION, false));
    search.run(req, rsp);

    NamedList<Object> relaxed = new SimpleOrderedMap<>();
    relaxed.add(CommonParams.Q, relaxation.chosen);
    rsp.add("relaxed", relaxed);
    if (spellcheck != null) {
      rsp.add(CorrectionRequest.SECTION, spellcheck);
    }
  }

  /** Refuses {@code relax=true} where the handler would ignore it. */
  public static void requireHandler(SolrQueryRequest req) {
    if (req.getParams().getBool(RELAX, false) && !req.getContext().containsKey(Relaxation.class)) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          "relax=true needs a handler of the class dev.kugiri.solr.KugiriSearchHandler");
    }
  }

  /** Whether to choose a text. A search that was cut short, or missed a shard, may have hits. */
  public static boolean isWanted(ResponseBuilder rb) {
    return rb.req.getContext().containsKey(Relaxation.class)
        && !PartialResults.isMarked(rb.rsp.getResponseHeader());
  }

  /** Has the handler search for this text instead. */
  public static void choose(ResponseBuilder rb, String text) {
    if (rb.req.getContext().get(Relaxation.class) instanceof Relaxation relaxation) {
      relaxation.chosen = text;
    }
  }

  private static void truncate(@Nullable NamedList<?> list, int size) {
    while (list != null && list.size() > size) {
      list.remove(list.size() - 1);
    }
  }
}
