package dev.kugiri.solr.suggest;

import static org.apache.solr.response.SolrQueryResponse.RESPONSE_HEADER_PARTIAL_RESULTS_KEY;

import org.apache.solr.common.util.NamedList;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;

/**
 * The mark of a response that was cut short or missed a shard. Solr's own setter differs in 9.7.
 */
final class PartialResults {
  private PartialResults() {}

  static boolean isMarked(@Nullable NamedList<?> header) {
    return header != null && header.get(RESPONSE_HEADER_PARTIAL_RESULTS_KEY) != null;
  }

  static void mark(SolrQueryResponse rsp) {
    NamedList<Object> header = rsp.getResponseHeader();
    if (header != null && !isMarked(header)) {
      header.add(RESPONSE_HEADER_PARTIAL_RESULTS_KEY, true);
    }
  }
}
