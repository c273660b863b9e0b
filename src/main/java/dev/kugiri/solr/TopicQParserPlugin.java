package dev.kugiri.solr;

import java.util.Objects;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.jspecify.annotations.Nullable;

/**
 * Finds documents by topic.
 *
 * <pre>
 * {!topic}12                  the documents that facet 12 counts, scored by weight
 * {!topic}12 7                those of either
 * {!topic}21                  those of any facet of group 21
 * {!topic minWeight=0.5}12    those that are at least half about it
 * {!topic word=ホーム}12       those that use the word in its sense; f names the payload field
 * {!topic like=ID}            the documents whose mixtures are closest to that one's
 * </pre>
 *
 * <p>The document of {@code like} must pass the request's filters, but for topic filters whose tags
 * are named in {@code excludeTags}, and any whose tags are in the request parameter {@code
 * related.excludeTags}.
 *
 * <p>A saved link keeps working: a merged id follows the merge, and a hidden or retired id matches
 * nothing. Only an id that never existed is an error.
 */
public final class TopicQParserPlugin extends QParserPlugin {
  /** Called by Solr. */
  public TopicQParserPlugin() {}

  @Override
  public QParser createParser(
      @Nullable String text, SolrParams localParams, SolrParams params, SolrQueryRequest req) {
    return new TopicQParser(Objects.requireNonNullElse(text, ""), localParams, params, req);
  }
}
