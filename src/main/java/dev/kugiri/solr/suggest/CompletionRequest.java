package dev.kugiri.solr.suggest;

import dev.kugiri.suggest.Proposal;
import dev.kugiri.suggest.Site;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.handler.component.ResponseBuilder;

/** The parameters and the response of Solr's SuggestComponent. */
public final class CompletionRequest {
  private static final String TEXT = "suggest.q";
  private static final String COUNT = "suggest.count";
  private static final String DICTIONARY = "suggest.dictionary";
  private static final String CONTEXT = "suggest.cfq";
  private static final int DEFAULT_COUNT = 10;

  private CompletionRequest() {}

  /** Adds the site's completions to the response. */
  public static void answer(ResponseBuilder rb, Site site) throws IOException {
    SolrParams params = rb.req.getParams();
    String typed = params.get(TEXT, params.get(CommonParams.Q));
    if (typed == null) {
      throw new SolrException(ErrorCode.BAD_REQUEST, "Give the text to complete as " + TEXT);
    }
    // A filter that is ignored would show what it was meant to hide.
    if (params.get(CONTEXT) != null) {
      throw new SolrException(ErrorCode.BAD_REQUEST, CONTEXT + " is not supported; use fq");
    }
    respond(rb, typed, site.completions(typed, Counts.of(params, COUNT, DEFAULT_COUNT)));
  }

  private static void respond(ResponseBuilder rb, String typed, List<Proposal> passed) {
    List<NamedList<Object>> suggestions = new ArrayList<>();
    for (Proposal each : passed) {
      NamedList<Object> suggestion = new SimpleOrderedMap<>();
      suggestion.add("term", each.text());
      // Only the order: a frequency would count documents that the visitor may not see.
      suggestion.add("weight", (long) (passed.size() - suggestions.size()));
      suggestion.add("payload", "");
      suggestions.add(suggestion);
    }
    NamedList<Object> found = new SimpleOrderedMap<>();
    found.add("numFound", suggestions.size());
    found.add("suggestions", suggestions);
    NamedList<Object> byText = new SimpleOrderedMap<>();
    byText.add(typed, found);
    NamedList<Object> byDictionary = new SimpleOrderedMap<>();
    String[] names = rb.req.getParams().getParams(DICTIONARY);
    for (String name : Objects.requireNonNullElse(names, new String[] {"kugiri"})) {
      byDictionary.add(name, byText);
    }
    rb.rsp.add("suggest", byDictionary);
  }
}
