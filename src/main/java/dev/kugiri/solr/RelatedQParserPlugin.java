package dev.kugiri.solr;

import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.jspecify.annotations.Nullable;

/**
 * {@code {!related}ID}: the documents on the same subject as this one, the closest first.
 *
 * <pre>{@code
 * <queryParser name="related" class="dev.kugiri.solr.RelatedQParserPlugin"/>
 * }</pre>
 *
 * <p>It reads the stored text of the update processor's source fields, and takes its model from the
 * schema's {@link MeaningField}. It has three local parameters:
 *
 * <dl>
 *   <dt>f
 *   <dd>The field to search for the document's words. By default the widest of Kugiri's fields in
 *       {@code qf} or {@code df}.
 *   <dt>minCloseness
 *   <dd>How close a hit must be, from 0 to 1. Default 0.25.
 *   <dt>excludeTags
 *   <dd>The tags of topic filters that the document itself need not pass. The request parameter
 *       {@code related.excludeTags} does that for any filter.
 * </dl>
 */
public final class RelatedQParserPlugin extends QParserPlugin {
  /** Called by Solr. */
  public RelatedQParserPlugin() {}

  @Override
  public QParser createParser(
      @Nullable String query,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request) {
    return new RelatedQParser(query, local, params, request);
  }
}
