package dev.kugiri.solr;

import dev.kugiri.facets.TopicFields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.solr.cloud.CloudDescriptor;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.core.PluginBag;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.RequestHandlerBase;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestHandler;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.security.AuthorizationContext;
import org.jspecify.annotations.Nullable;

/**
 * Shows the models on every replica, and how many documents were indexed with others.
 *
 * <pre>{@code <requestHandler name="/admin/kugiri" class="dev.kugiri.solr.StatusHandler"/>}</pre>
 *
 * <p>In SolrCloud it asks the whole collection, unless {@code distrib=false}. The response has
 * {@code stamp}, {@code pendingQuery}, {@code documents}, {@code pending}, {@code consistent},
 * {@code problems} and {@code replicas}; docs/reference/deploy.md describes them. With {@code
 * check=KIND:NAME}, each replica says instead what would keep it from loading those files.
 */
public final class StatusHandler extends RequestHandlerBase {
  static final String REPLICAS = "replicas";
  static final String CHECK = "check";

  private final DocumentsHandler documents = new DocumentsHandler();

  /** Called by Solr. */
  public StatusHandler() {}

  @Override
  public @Nullable SolrRequestHandler getSubHandler(String path) {
    return path.equals("/documents") ? documents : null;
  }

  @Override
  public void handleRequestBody(SolrQueryRequest req, SolrQueryResponse rsp) throws IOException {
    // The answer changes with a reload, which leaves the index's version as it was.
    rsp.setHttpCaching(false);
    CloudDescriptor cloud = req.getCore().getCoreDescriptor().getCloudDescriptor();
    String[] needs = req.getParams().getParams(CHECK);
    List<Map<String, Object>> replicas =
        cloud != null && req.getParams().getBool(CommonParams.DISTRIB, true)
            ? ReplicaSurvey.of(req, cloud.getCollectionName(), getPluginInfo().name)
            : List.of(needs == null ? status(req) : readiness(req.getCore(), List.of(needs)));
    if (needs != null) {
      rsp.add(REPLICAS, replicas);
      return;
    }
    List<String> problems = disagreements(replicas);
    boolean consistent = problems.isEmpty();
    problems.addAll(takeProblems(replicas));

    String stamp = CoreTopics.of(req).models().stamp();
    rsp.add("stamp", stamp);
    rsp.add("pendingQuery", "*:* -" + TopicFields.MODELS + ":\"" + stamp + '"');
    rsp.add("documents", total(replicas, "documents"));
    rsp.add("pending", total(replicas, "pending"));
    rsp.add("consistent", consistent);
    rsp.add("problems", problems);
    rsp.add(REPLICAS, replicas);
  }

  @Override
  public String getDescription() {
    return "Kugiri's models on each replica, and the documents still to reindex";
  }

  @Override
  public Name getPermissionName(AuthorizationContext request) {
    // A check opens files of the configset, and its messages may quote them.
    return request.getParams().get(CHECK) == null ? Name.READ_PERM : Name.CONFIG_READ_PERM;
  }

  private static Map<String, Object> readiness(SolrCore core, List<String> needs) {
    return Map.of("core", core.getName(), "obstacles", Readiness.problems(core, needs));
  }

  /** The core's status, with the search handlers that refuse to answer among its problems. */
  private static Map<String, Object> status(SolrQueryRequest req) throws IOException {
    Map<String, Object> status = CoreStatus.of(req);
    Set<Object> problems = new LinkedHashSet<>();
    if (status.get("problems") instanceof List<?> own) {
      problems.addAll(own);
    }
    PluginBag<SolrRequestHandler> handlers = req.getCore().getRequestHandlers();
    for (String path : handlers.keySet()) {
      if (handlers.isLoaded(path) && handlers.get(path) instanceof KugiriSearchHandler ours) {
        try {
          ours.requireFollowable();
        } catch (SolrException e) {
          problems.add(path + " answers no search. " + e.getMessage());
        }
      }
    }
    status.put("problems", new ArrayList<>(problems));
    return status;
  }

  /** Replicas that did not answer, or whose models are not all the same. */
  private static List<String> disagreements(List<Map<String, Object>> replicas) {
    List<String> problems = new ArrayList<>();
    Map<String, List<Object>> coresByModels = new LinkedHashMap<>();
    for (Map<String, Object> replica : replicas) {
      if (replica.containsKey("error")) {
        problems.add(replica.get("core") + " did not answer: " + replica.get("error"));
      } else {
        String models = replica.get("models") + " (" + replica.get("stamp") + ")";
        coresByModels.computeIfAbsent(models, key -> new ArrayList<>()).add(replica.get("core"));
      }
    }
    if (coresByModels.size() > 1) {
      coresByModels.forEach(
          (models, cores) -> problems.add("the replicas differ: " + cores + " have " + models));
    }
    return problems;
  }

  /** Moves each replica's own problems out of its entry, and says each once. */
  private static List<String> takeProblems(List<Map<String, Object>> replicas) {
    Map<Object, List<Object>> coresByProblem = new LinkedHashMap<>();
    for (Map<String, Object> replica : replicas) {
      if (replica.remove("problems") instanceof List<?> problems) {
        for (Object problem : problems) {
          coresByProblem
              .computeIfAbsent(problem, key -> new ArrayList<>())
              .add(replica.get("core"));
        }
      }
    }
    List<String> problems = new ArrayList<>();
    coresByProblem.forEach(
        (problem, cores) ->
            problems.add(
                cores.size() == replicas.size() ? problem.toString() : cores + ": " + problem));
    return problems;
  }

  /** The sum over shards of the largest figure among a shard's replicas: one may lag behind. */
  private static long total(List<Map<String, Object>> replicas, String figure) {
    Map<String, Long> byShard = new HashMap<>();
    for (Map<String, Object> replica : replicas) {
      if (replica.get(figure) instanceof Number number) {
        byShard.merge(Objects.toString(replica.get("shard")), number.longValue(), Math::max);
      }
    }
    return byShard.values().stream().mapToLong(Long::longValue).sum();
  }
}
