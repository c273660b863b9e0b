package dev.kugiri.ops;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrFailure;
import dev.kugiri.client.SolrParameters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The cores behind a URL: a standalone core, or a SolrCloud collection's shards and replicas. */
public final class CollectionLayout {
  private static final String COLLECTIONS = "/admin/collections";

  private final SolrEndpoint solr;
  private final String name;

  /** The collection's entry in CLUSTERSTATUS; missing for a standalone core. */
  private final JsonNode state;

  private CollectionLayout(SolrEndpoint solr, String name, JsonNode state) {
    this.solr = solr;
    this.name = name;
    this.state = state;
  }

  /**
   * What a search at this URL would reach. It follows an alias now, so that switching it later does
   * not move the work to another collection.
   */
  public static CollectionLayout of(SolrEndpoint solr) throws IOException {
    if (!isCloud(solr)) {
      return new CollectionLayout(solr, solr.name(), MissingNode.getInstance());
    }
    JsonNode aliases = solr.getFromNode(COLLECTIONS, SolrParameters.of("action", "LISTALIASES"));
    String name = solr.name();
    Set<String> seen = new HashSet<>();
    while (aliases.path("aliases").has(name) && seen.add(name)) {
      name = aliases.path("aliases").path(name).asText();
    }
    if (name.contains(",")) {
      throw new IOException(solr + " is an alias of several collections. Give the URL of one");
    }
    return new CollectionLayout(solr.sibling(name), name, state(solr, name));
  }

  /** CLUSTERSTATUS prefers a collection to an alias of the same name, unlike all else. */
  private static JsonNode state(SolrEndpoint solr, String name) throws IOException {
    return clusterStatus(solr, SolrParameters.of("collection", name)).path(name);
  }

  private static JsonNode clusterStatus(SolrEndpoint solr, SolrParameters which)
      throws IOException {
    return solr.getFromNode(COLLECTIONS, which.with("action", "CLUSTERSTATUS"))
        .at("/cluster/collections");
  }

  /** The collection of this name, if the name is an alias of this one as well and so hides it. */
  public Optional<CollectionLayout> hiddenBehind(String alias) throws IOException {
    JsonNode hidden = alias.equals(name) ? MissingNode.getInstance() : state(solr, alias);
    if (hidden.isMissingNode()) {
      return Optional.empty();
    }
    // Only a core's own name still leads there, and Solr 10 serves that on its own node alone.
    for (String core : hidden.findValuesAsText("core")) {
      try {
        solr.sibling(core).requireExists();
        return Optional.of(new CollectionLayout(solr.sibling(core), alias, hidden));
      } catch (SolrFailure e) {
        if (e.status() != 404) {
          throw e;
        }
      }
    }
    throw new IOException(
        "The alias %s hides the collection of that name. Give the URL of a node that has a replica of it: %s"
            .formatted(alias, String.join(", ", Set.copyOf(hidden.findValuesAsText("base_url")))));
  }

  /** Where requests go. */
  public SolrEndpoint solr() {
    return solr;
  }

  /** The name of the core or collection, never that of an alias. */
  public String name() {
    return name;
  }

  /** Tells it from another of the same name, on another server or deleted since. */
  public String identity() {
    return state.has("creationTimeMillis")
        ? name + "@" + state.path("creationTimeMillis").asText()
        : solr.toString();
  }

  /** Whether the node behind an endpoint belongs to a SolrCloud. */
  public static boolean isCloud(SolrEndpoint node) throws IOException {
    JsonNode system = node.getFromNode(NodeVersion.SYSTEM_INFO, SolrParameters.NONE);
    return !system.path("mode").asText().equals("std");
  }

  /** Whether it is a SolrCloud collection. */
  public boolean isCloud() {
    return !state.isMissingNode();
  }

  /** The active shards; a split leaves its parent behind. A standalone core has one, unnamed. */
  public List<String> shards() {
    if (!isCloud()) {
      return List.of("");
    }
    return state.path("shards").properties().stream()
        .filter(shard -> shard.getValue().path("state").asText().equals("active"))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Whether an update goes to whichever shard its sender names. */
  public boolean isRoutedBySender() {
    return state.at("/router/name").asText().equals("implicit")
        && state.at("/router/field").asText().isEmpty();
  }

  /** The replicas that are down or recovering, each with its node and state. */
  public List<String> absent() {
    return absentReplicas()
        .map(
            replica ->
                "the replica %s on %s is %s"
                    .formatted(
                        replica.path("core").asText(),
                        replica.path("node_name").asText(),
                        replica.path("state").asText()))
        .toList();
  }

  /** Whether the core of this name is one of them. */
  public boolean isAbsent(String core) {
    return absentReplicas().anyMatch(replica -> replica.path("core").asText().equals(core));
  }

  private Stream<JsonNode> absentReplicas() {
    return shards().stream()
        .flatMap(shard -> state.path("shards").path(shard).path("replicas").properties().stream())
        .map(Map.Entry::getValue)
        .filter(replica -> !replica.path("state").asText().equals("active"));
  }

  /** Fails unless every node runs a Solr that the plugin supports. */
  public void requireSupportedSolr() throws IOException {
    for (NodeVersion node : NodeVersion.of(solr, isCloud())) {
      node.requireSupported();
    }
  }

  /** The other collections or cores that a change to this one's schema would change too. */
  public List<String> sharingItsConfigset() throws IOException {
    if (!isCloud()) {
      return coresSharingItsFolder();
    }
    return clusterStatus(solr, SolrParameters.NONE).properties().stream()
        .filter(other -> !other.getKey().equals(name))
        .filter(other -> other.getValue().path("configName").equals(state.path("configName")))
        .map(Map.Entry::getKey)
        .sorted()
        .toList();
  }

  private List<String> coresSharingItsFolder() throws IOException {
    JsonNode cores =
        solr.getFromNode("/admin/cores", SolrParameters.of("indexInfo", false)).path("status");
    String folder = cores.size() > 1 ? configFolder(solr) : "";
    String own = cores.path(name).path("instanceDir").asText();
    List<String> sharing = new ArrayList<>();
    if (!folder.isEmpty() && !folder.matches(Pattern.quote(own) + "[/\\\\].*")) {
      for (Map.Entry<String, JsonNode> core : cores.properties()) {
        if (!core.getKey().equals(name)
            && configFolder(solr.sibling(core.getKey())).equals(folder)) {
          sharing.add(core.getKey());
        }
      }
    }
    return sharing;
  }

  /**
   * No API gives a core's configSet, but the error for a missing file has its whole path, as in
   * "Can not find: NAME [/var/solr/data/configsets/shared/conf/NAME]".
   */
  private static String configFolder(SolrEndpoint core) throws IOException {
    try {
      core.get("/admin/file", SolrParameters.of("file", "kugiri-asks-for-this-folder"));
      return "";
    } catch (SolrFailure e) {
      return StringUtils.defaultString(StringUtils.substringBetween(e.getMessage(), " [", "]"));
    }
  }

  /** Returns once every active replica runs the present configuration, and fails if one cannot. */
  void reload() throws IOException {
    if (!isCloud()) {
      // The Schema and Config APIs have reloaded a standalone core before they answer.
      return;
    }
    JsonNode answer =
        solr.getFromNode(COLLECTIONS, SolrParameters.of("action", "RELOAD").with("name", name));
    // The status is 0 even so, and the replica goes on with its old configuration.
    for (Map.Entry<String, JsonNode> failure : answer.path("failure").properties()) {
      if (absentReplicas()
          .noneMatch(replica -> failure.getKey().startsWith(replica.path("node_name").asText()))) {
        throw new IOException(this + ": a replica could not reload: " + failure);
      }
    }
  }

  /** The URL. */
  @Override
  public String toString() {
    return solr.sibling(name).toString();
  }
}
