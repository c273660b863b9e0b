package dev.kugiri.ops;

import java.util.Collection;
import java.util.stream.Collectors;
import org.apache.solr.client.solrj.util.ClientUtils;

/** Queries in Solr's standard syntax, in which names and values stay text. */
final class Queries {
  private Queries() {}

  static String has(String field) {
    return ClientUtils.escapeQueryChars(field) + ":*";
  }

  static String lacks(String field) {
    return "*:* -" + has(field);
  }

  static String anyOf(String field, Collection<String> values) {
    return values.stream()
        .map(value -> '"' + ClientUtils.escapeQueryChars(value) + '"')
        .collect(Collectors.joining(" OR ", ClientUtils.escapeQueryChars(field) + ":(", ")"));
  }

  /** A filter that is used once must not push the application's own out of the cache. */
  static String uncached(String query) {
    return "{!lucene cache=false}" + query;
  }
}
