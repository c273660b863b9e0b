package dev.kugiri.solr;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.NamedList;

/** Short ways to talk to a core or a collection. Parameters are names and values in turn. */
public interface Requests {
  /** A client whose default is the core or collection. */
  SolrClient client();

  /** A document of these field names and values in turn. */
  static SolrInputDocument doc(Object... fields) {
    SolrInputDocument doc = new SolrInputDocument();
    for (int i = 0; i < fields.length; i += 2) {
      doc.addField((String) fields[i], fields[i + 1]);
    }
    return doc;
  }

  /** Adds the documents in one batch, and commits. */
  default void index(SolrInputDocument... docs) throws IOException, SolrServerException {
    index(List.of(docs));
  }

  default void index(List<SolrInputDocument> docs) throws IOException, SolrServerException {
    client().add(docs);
    client().commit();
  }

  default void clear() throws IOException, SolrServerException {
    client().deleteByQuery("*:*");
    client().commit();
  }

  default QueryResponse request(String path, String... params)
      throws IOException, SolrServerException {
    ModifiableSolrParams all = new ModifiableSolrParams();
    for (int i = 0; i < params.length; i += 2) {
      all.add(params[i], params[i + 1]);
    }
    QueryRequest request = new QueryRequest(all, SolrRequest.METHOD.POST);
    request.setPath(path);
    return request.process(client());
  }

  default QueryResponse select(String... params) throws IOException, SolrServerException {
    return request("/select", params);
  }

  /** The ids on the first page of hits, in order. */
  default List<String> ids(String... params) throws IOException, SolrServerException {
    return select(params).getResults().stream().map(hit -> (String) hit.get("id")).toList();
  }

  default long count(String... params) throws IOException, SolrServerException {
    return select(params).getResults().getNumFound();
  }

  /** The stored fields of the committed document with this id. */
  default SolrDocument stored(String id) throws IOException, SolrServerException {
    return select("q", "*:*", "fq", "{!term f=id}" + id).getResults().get(0);
  }

  /** The counts by topic id, in the response's order. The parameters include topics=true. */
  default Map<Integer, Long> facets(String... params) throws IOException, SolrServerException {
    Map<Integer, Long> counts = new LinkedHashMap<>();
    for (Object element : (List<?>) select(params).getResponse().get("topics")) {
      Map<?, ?> facet = (Map<?, ?>) element;
      counts.put((Integer) facet.get("id"), (Long) facet.get("count"));
    }
    return counts;
  }

  default NamedList<Object> status() throws IOException, SolrServerException {
    return request("/admin/kugiri").getResponse();
  }
}
