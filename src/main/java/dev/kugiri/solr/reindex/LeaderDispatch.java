package dev.kugiri.solr.reindex;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.cloud.DocCollection;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.cloud.Slice;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.Utils;
import org.apache.solr.core.CoreContainer;

/**
 * Takes a request to the leader of the {@code shard} that it names, or its documents each to their
 * own. So the client needs to reach one node only, and no replica that lags can come between.
 *
 * @lucene.internal
 */
public final class LeaderDispatch {
  private final Shard here;
  private final CoreContainer node;

  /** A dispatch from the core that the request has reached. */
  public LeaderDispatch(Shard here) {
    this.here = here;
    this.node = here.core().getCoreContainer();
  }

  /** Carries out a request, whose body is this JSON. */
  public List<Object> run(Action action, Object json) throws IOException {
    Arguments arguments = Arguments.of(json);
    if (!node.isZooKeeperAware()) {
      return List.of(new ShardActions(here, arguments).run(action));
    }
    String name = here.core().getCoreDescriptor().getCollectionName();
    if (!name.equals(arguments.text("collection"))) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          "A request for "
              + arguments.text("collection")
              + " has reached "
              + name
              + ". Has an alias taken its name? Run the command again");
    }
    DocCollection collection = node.getZkController().getClusterState().getCollection(name);
    if (arguments.has("shard")) {
      return onLeader(action, collection, arguments);
    }
    Map<String, List<Object>> byShard = new LinkedHashMap<>();
    for (Arguments document : arguments.objects("documents")) {
      byShard
          .computeIfAbsent(shardOf(document, collection), shard -> new ArrayList<>())
          .add(document.members());
    }
    List<Object> answers = new ArrayList<>();
    for (Map.Entry<String, List<Object>> part : byShard.entrySet()) {
      Arguments some = arguments.with("shard", part.getKey()).with("documents", part.getValue());
      answers.addAll(onLeader(action, collection, some));
    }
    return answers;
  }

  /** The implicit router with no field keeps a document in the shard that it comes {@code from}. */
  private static String shardOf(Arguments document, DocCollection collection) {
    SolrInputDocument root = new SolrInputDocument();
    document.block("block").root().forEach((field, values) -> root.setField(field, values.get(0)));
    Slice shard =
        collection
            .getRouter()
            .getTargetSlice(
                document.text("id"), root, null, new ModifiableSolrParams(), collection);
    return shard != null ? shard.getName() : document.text("from");
  }

  private List<Object> onLeader(Action action, DocCollection collection, Arguments arguments)
      throws IOException {
    Slice shard = collection.getSlice(arguments.text("shard"));
    if (shard == null) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          collection.getName() + " has no shard " + arguments.text("shard"));
    }
    Replica leader = shard.getLeader();
    if (arguments.flag("forwarded") && action == Action.RECORD) {
      return List.of(new ShardActions(here, arguments).run(action));
    }
    if (leader == null || (arguments.flag("forwarded") && !isHere(leader))) {
      throw new SolrException(
          SolrException.ErrorCode.SERVICE_UNAVAILABLE, shard.getName() + " is electing a leader");
    }
    List<Object> answers = on(leader, action, arguments);
    if (action == Action.RECORD) {
      // Solr replicates only the index, and whichever replica leads next needs the ledger too.
      Set<String> live = node.getZkController().getClusterState().getLiveNodes();
      for (Replica other : shard.getReplicas(replica -> replica.isActive(live))) {
        if (!other.getName().equals(leader.getName())) {
          on(other, action, arguments);
        }
      }
    }
    return answers;
  }

  private boolean isHere(Replica replica) {
    return replica.getCoreName().equals(here.core().getName())
        && replica.getNodeName().equals(node.getZkController().getNodeName());
  }

  @SuppressWarnings("deprecation") // The one client that Solr 9.7 to 10.0 all hand out.
  private List<Object> on(Replica replica, Action action, Arguments arguments) throws IOException {
    if (isHere(replica)) {
      return List.of(new ShardActions(here, arguments).run(action));
    }
    GenericSolrRequest request =
        new GenericSolrRequest(
            SolrRequest.METHOD.POST,
            "/" + replica.getCoreName() + Protocol.PATH,
            new ModifiableSolrParams().set(Protocol.ACTION, action.name()));
    request.withContent(
        Utils.toJSON(arguments.with("forwarded", true).members(), -1), "application/json");
    try {
      return new ArrayList<>(
          (List<?>)
              node.getSolrClientCache()
                  .getHttpSolrClient(replica.getBaseUrl())
                  .request(request)
                  .get(Protocol.ANSWERS));
    } catch (SolrServerException e) {
      throw new SolrException(SolrException.ErrorCode.SERVICE_UNAVAILABLE, e.getMessage(), e);
    }
  }
}
