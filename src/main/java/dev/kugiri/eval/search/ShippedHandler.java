package dev.kugiri.eval.search;

import dev.kugiri.embedded.EmbeddedCore;
import java.io.IOException;
import java.util.List;
import org.apache.solr.common.SolrDocumentList;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;

/**
 * The shipped configset's /select in a real Solr, so that a measurement cannot drift from what a
 * visitor gets.
 *
 * @param core has each document under its place in {@code ids}, since a source may repeat an id
 * @param parameters are added to each request
 */
record ShippedHandler(EmbeddedCore core, List<String> ids, SolrParams parameters)
    implements Search {
  @Override
  public Hits find(String query, boolean keywords, int rows) throws IOException {
    ModifiableSolrParams request = new ModifiableSolrParams(parameters);
    SolrDocumentList found =
        core.search(query, request.set("fl", "id").set("rows", rows)).getResults();
    return new Hits(
        found.getNumFound(),
        found.stream()
            .map(hit -> ids.get(Integer.parseInt(String.valueOf(hit.get("id")))))
            .toList());
  }
}
