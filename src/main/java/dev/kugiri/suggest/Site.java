package dev.kugiri.suggest;

import java.io.IOException;
import java.util.List;

/**
 * What is asked of the documents that a visitor may see, be they one index or many shards. Each
 * answer for all shards follows from the answers of each.
 *
 * @lucene.internal
 */
public interface Site {
  /**
   * A correction whose new words all stand in visible documents.
   *
   * @param hasHits whether one of those is a hit of the whole query
   */
  record Finding(Proposal proposal, boolean hasHits) {}

  /** Up to so many ways for the text in a search box to go on, the likeliest first. */
  List<Proposal> completions(String typed, int count) throws IOException;

  /** What the query may have been meant to be, the likeliest first. */
  List<Finding> corrections(String query, Reach reach) throws IOException;

  /** The hits of each query; or, unless they are counted, more than 0 for one that has any. */
  List<Long> hits(List<String> queries, boolean counted) throws IOException;

  /** Whether a document has any of these phrases, be it one that the filters hide. */
  boolean hasAny(List<String> phrases) throws IOException;
}
