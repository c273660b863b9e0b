package dev.kugiri.suggest;

import java.io.IOException;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/**
 * One index, as one request searches it.
 *
 * @lucene.internal
 */
public interface VisibleIndex {
  /** The text as a phrase of the query syntax, which it cannot close. */
  static String quoted(String text) {
    return '"' + text.replaceAll("[\"“”＂\\\\]", " ") + '"';
  }

  /** The index. */
  IndexSearcher searcher();

  /** The documents that the visitor may see, or null for all. */
  @Nullable Query filter();

  /** The query of what a visitor submits. Null stands for one that finds nothing. */
  @Nullable Query keywords(String text) throws IOException;

  /** The query of an exact phrase, in the same fields. */
  @Nullable Query phrase(String text) throws IOException;

  /** Whether the request's time is up. */
  boolean isOutOfTime();

  /** Whether {@link #count} hides documents that the filter passes. */
  default boolean hasPostFilters() {
    return false;
  }

  /** The number of hits of a query that includes the filter. */
  default long count(Query filtered) throws IOException {
    return searcher().count(filtered);
  }
}
