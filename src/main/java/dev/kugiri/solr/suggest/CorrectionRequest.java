package dev.kugiri.solr.suggest;

import static org.apache.solr.common.params.SpellingParams.SPELLCHECK_COLLATE;
import static org.apache.solr.common.params.SpellingParams.SPELLCHECK_COLLATE_EXTENDED_RESULTS;
import static org.apache.solr.common.params.SpellingParams.SPELLCHECK_COUNT;
import static org.apache.solr.common.params.SpellingParams.SPELLCHECK_EXTENDED_RESULTS;
import static org.apache.solr.common.params.SpellingParams.SPELLCHECK_MAX_COLLATIONS;
import static org.apache.solr.common.params.SpellingParams.SPELLCHECK_MAX_RESULTS_FOR_SUGGEST;
import static org.apache.solr.common.params.SpellingParams.SPELLCHECK_Q;

import dev.kugiri.suggest.Advice;
import dev.kugiri.suggest.Advice.Offered;
import dev.kugiri.suggest.Proposal.Change;
import dev.kugiri.suggest.Site;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.handler.component.ResponseBuilder;

/** The parameters and the response of Solr's SpellCheckComponent. */
public final class CorrectionRequest {
  /** The parameter that asks for corrections, and their name in the response. */
  static final String SECTION = "spellcheck";

  private final ResponseBuilder rb;
  private final SolrParams params;
  private final int maxCollations;
  private final int maxAlternatives;

  private CorrectionRequest(ResponseBuilder rb) {
    this.rb = rb;
    this.params = rb.req.getParams();
    this.maxCollations = Counts.of(params, SPELLCHECK_MAX_COLLATIONS, 1);
    this.maxAlternatives = Counts.of(params, SPELLCHECK_COUNT, 1);
  }

  /** Whether the request asks for corrections. */
  public static boolean isOn(ResponseBuilder rb) {
    return rb.req.getParams().getBool(SECTION, false);
  }

  /** The text to correct. */
  public static String text(ResponseBuilder rb) {
    return rb.req.getParams().get(SPELLCHECK_Q, rb.req.getParams().get(CommonParams.Q, ""));
  }

  /** Adds the advice on that text to the response of a request that had so many hits. */
  public static void answer(ResponseBuilder rb, Site site, Advice advice, long hits)
      throws IOException {
    new CorrectionRequest(rb).answer(site, advice, hits);
  }

  private void answer(Site site, Advice advice, long hits) throws IOException {
    // A search that was cut short, or missed a shard, may well have hits.
    if (PartialResults.isMarked(rb.rsp.getResponseHeader())) {
      respond(List.of(), true);
    } else if (hits == 0 || hits <= mostHits(site)) {
      boolean counted =
          params.getBool(SPELLCHECK_COLLATE_EXTENDED_RESULTS, false)
              || params.getBool(SPELLCHECK_EXTENDED_RESULTS, false);
      respond(advice.offers(Math.max(maxCollations, maxAlternatives), hits, counted), false);
    } else {
      List<Offered> likelier = advice.despite(hits).stream().toList();
      respond(likelier, likelier.isEmpty());
    }
  }

  /** A fraction is a share of the documents that the filters pass. */
  private long mostHits(Site site) throws IOException {
    float most = params.getFloat(SPELLCHECK_MAX_RESULTS_FOR_SUGGEST, 0);
    return most == Math.rint(most)
        ? (long) most
        : Math.round((double) most * site.hits(List.of(CoreIndex.ALL_DOCUMENTS), true).get(0));
  }

  private void respond(List<Offered> passed, boolean fine) {
    NamedList<Object> response = new SimpleOrderedMap<>();
    response.add("suggestions", byKeyword(passed));
    response.add("correctlySpelled", fine);
    if (params.getBool(SPELLCHECK_COLLATE, true)) {
      NamedList<Object> collations = new NamedList<>();
      passed.stream()
          .limit(maxCollations)
          .forEach(each -> collations.add("collation", collation(each)));
      response.add("collations", collations);
    }
    rb.rsp.add(SECTION, response);
  }

  private Object collation(Offered passed) {
    if (!params.getBool(SPELLCHECK_COLLATE_EXTENDED_RESULTS, false)) {
      return passed.proposal().text();
    }
    NamedList<String> changes = new NamedList<>();
    passed.proposal().changes().forEach(each -> changes.add(each.typed(), each.replacement()));
    NamedList<Object> collation = new SimpleOrderedMap<>();
    collation.add("collationQuery", passed.proposal().text());
    collation.add("hits", passed.hits());
    collation.add("misspellingsAndCorrections", changes);
    return collation;
  }

  /** Each respelled keyword with its spellings, and the hits of the best query that has each. */
  private NamedList<Object> byKeyword(List<Offered> passed) {
    Map<Integer, Change> keywords = new TreeMap<>();
    Map<Integer, Map<String, Long>> spellings = new TreeMap<>();
    for (Offered each : passed) {
      for (Change change : each.proposal().changes()) {
        keywords.put(change.start(), change);
        spellings
            .computeIfAbsent(change.start(), start -> new LinkedHashMap<>())
            .putIfAbsent(change.replacement(), each.hits());
      }
    }
    NamedList<Object> entries = new NamedList<>();
    keywords.forEach(
        (start, keyword) ->
            entries.add(keyword.typed(), entry(keyword, spellings.getOrDefault(start, Map.of()))));
    return entries;
  }

  private NamedList<Object> entry(Change keyword, Map<String, Long> spellings) {
    boolean extended = params.getBool(SPELLCHECK_EXTENDED_RESULTS, false);
    List<Object> alternatives =
        spellings.entrySet().stream()
            .limit(maxAlternatives)
            .map(each -> extended ? withFrequency(each.getKey(), each.getValue()) : each.getKey())
            .toList();
    NamedList<Object> entry = new SimpleOrderedMap<>();
    entry.add("numFound", alternatives.size());
    entry.add("startOffset", keyword.start());
    entry.add("endOffset", keyword.end());
    if (extended) {
      entry.add("origFreq", 0);
    }
    entry.add("suggestion", alternatives);
    return entry;
  }

  private static Object withFrequency(String word, long hits) {
    NamedList<Object> alternative = new SimpleOrderedMap<>();
    alternative.add("word", word);
    alternative.add("freq", (int) Math.min(Integer.MAX_VALUE, hits));
    return alternative;
  }
}
