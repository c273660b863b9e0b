package dev.kugiri.solr;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.solr.common.cloud.ClusterState;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.cloud.Slice;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.handler.component.ShardHandler;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.SolrQueryRequest;
import org.jspecify.annotations.Nullable;

/** Asks every replica of a collection for its {@link CoreStatus}. */
final class ReplicaSurvey {
  private static final Pattern TITLE = Pattern.compile("<title>([^<]*)");

  private ReplicaSurvey() {}

  /**
   * An entry for each replica. One that is down or fails has an {@code error} instead of a status.
   *
   * @param path where the status handler is registered
   */
  static List<Map<String, Object>> of(SolrQueryRequest req, String collection, String path) {
    CoreContainer node = req.getCoreContainer();
    ClusterState cluster = node.getZkController().getClusterState();
    ShardHandler requests = node.getShardHandlerFactory().getShardHandler();
    Map<String, Map<String, Object>> byUrl = new LinkedHashMap<>();
    for (Slice shard : cluster.getCollection(collection).getActiveSlices()) {
      for (Replica replica : shard.getReplicas()) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("core", replica.getCoreName());
        entry.put("shard", shard.getName());
        entry.put("node", replica.getNodeName());
        entry.put("type", replica.getType().name());
        entry.put("leader", replica.equals(shard.getLeader()));
        byUrl.put(replica.getCoreUrl(), entry);
        if (cluster.liveNodesContain(replica.getNodeName())) {
          ask(requests, replica.getCoreUrl(), path, req.getParams().getParams(StatusHandler.CHECK));
        } else {
          entry.put("error", "its node is down");
        }
      }
    }
    for (ShardResponse answer = requests.takeCompletedIncludingErrors();
        answer != null;
        answer = requests.takeCompletedIncludingErrors()) {
      read(answer, Objects.requireNonNull(byUrl.get(answer.getShard())));
    }
    return new ArrayList<>(byUrl.values());
  }

  private static void ask(
      ShardHandler requests, String url, String path, String @Nullable [] needs) {
    ShardRequest request = new ShardRequest();
    request.shards = new String[] {url};
    request.actualShards = request.shards;
    request.params = new ModifiableSolrParams();
    // The shard handler has no other way to name a path, in Solr 9 or 10.
    request.params.set("qt", path);
    request.params.set(StatusHandler.CHECK, needs);
    request.params.set(CommonParams.DISTRIB, false);
    requests.submit(request, url, request.params);
  }

  private static void read(ShardResponse answer, Map<String, Object> entry) {
    if (answer.getException() != null) {
      entry.put("error", cause(answer.getException()));
    } else if (answer.getSolrResponse().getResponse().get(StatusHandler.REPLICAS)
            instanceof List<?> replicas
        && replicas.get(0) instanceof Map<?, ?> status) {
      status.forEach((key, value) -> entry.put(key.toString(), value));
    } else {
      entry.put("error", "it gave no status");
    }
  }

  /** A core that did not load answers with a page of HTML, whose title has the cause. */
  private static String cause(Throwable failure) {
    String message = String.valueOf(failure.getMessage());
    Matcher title = TITLE.matcher(message);
    return (title.find() ? title.group(1).replace("&apos;", "'") : message)
        .lines()
        .findFirst()
        .orElse("");
  }
}
