package dev.kugiri.eval.replay;

import dev.kugiri.embedded.EmbeddedCore;
import dev.kugiri.eval.replay.QueryLog.Asked;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.client.solrj.response.SpellCheckResponse;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.NamedList;
import org.jspecify.annotations.Nullable;

/**
 * A query that finds nothing as it was typed, and what would mend it.
 *
 * @param count how often the log has it
 * @param relaxed the text that {@code relax=true} searches instead, if there is one
 * @param hits that text's hits
 * @param synonyms lines for the synonym file, which lead from its words to the site's
 * @param absent its other words that no document has
 */
public record Miss(
    String query,
    long count,
    @Nullable String relaxed,
    long hits,
    List<String> synonyms,
    List<String> absent) {

  /** The misses among a log's queries, in its order, when each request has these parameters. */
  public static List<Miss> among(QueryLog log, EmbeddedCore core, Map<String, String> parameters)
      throws IOException {
    ModifiableSolrParams asTyped = new ModifiableSolrParams(new MapSolrParams(parameters));
    asTyped.set("rows", 0).set("relax", false);
    ModifiableSolrParams helped = new ModifiableSolrParams(asTyped);
    helped.set("relax", true).set("spellcheck", true);
    List<Miss> misses = new ArrayList<>();
    for (Asked query : log.queries()) {
      if (hits(core.search(query.text(), asTyped)) > 0) {
        continue;
      }
      QueryResponse answer = core.search(query.text(), helped);
      String rest = query.text();
      List<String> synonyms = new ArrayList<>();
      for (SpellCheckResponse.Suggestion correction : corrections(answer)) {
        String typed = escaped(correction.getToken());
        // One way only, and with the word itself, which a later document may have.
        synonyms.add(typed + " => " + typed + ", " + escaped(correction.getAlternatives().get(0)));
        rest = rest.replace(correction.getToken(), " ");
      }
      List<String> absent = new ArrayList<>();
      for (String word : words(rest)) {
        if (hits(core.search(word, asTyped)) == 0) {
          absent.add(word);
        }
      }
      misses.add(
          new Miss(query.text(), query.count(), relaxed(answer), hits(answer), synonyms, absent));
    }
    return misses;
  }

  /** What the operator can do, in a line each. */
  public List<String> advice() {
    List<String> lines = new ArrayList<>();
    synonyms.forEach(line -> lines.add("If that is what they mean, add the synonym:  " + line));
    for (String word : absent) {
      lines.add("No document has " + word + ". Write about it, or add a synonym for it.");
    }
    return lines.isEmpty() ? List.of("Each word is found, but no document has them all.") : lines;
  }

  private static long hits(QueryResponse answer) {
    return answer.getResults().getNumFound();
  }

  private static @Nullable String relaxed(QueryResponse answer) {
    return answer.getResponse().get("relaxed") instanceof NamedList<?> relaxed
        ? String.valueOf(relaxed.get("q"))
        : null;
  }

  private static List<SpellCheckResponse.Suggestion> corrections(QueryResponse answer) {
    SpellCheckResponse spelling = answer.getSpellCheckResponse();
    return spelling == null ? List.of() : spelling.getSuggestions();
  }

  /** What stands between spaces, but for operators and exclusions. */
  private static List<String> words(String text) {
    return Stream.of(text.split("[\\p{IsWhite_Space}\"()]+"))
        .filter(word -> !word.matches("|AND|OR|NOT|-.*"))
        .distinct()
        .toList();
  }

  /** With a backslash before each sign that means something in a synonym file. */
  private static String escaped(String word) {
    return word.replaceAll("[\\\\,、，､=＝⇒#＃]", "\\\\$0");
  }
}
