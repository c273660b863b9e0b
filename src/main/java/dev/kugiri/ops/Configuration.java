package dev.kugiri.ops;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.StringUtils;

/**
 * A collection's schema and solrconfig, as they are now.
 *
 * @param config what solrconfig.xml and the Config API give together
 * @param overlay what the Config API gave
 */
public record Configuration(SolrSchema schema, JsonNode config, JsonNode overlay) {
  public static Configuration of(SolrEndpoint solr) throws IOException {
    return new Configuration(
        SolrSchema.of(solr),
        solr.get("/config", SolrParameters.NONE).path("config"),
        solr.get("/config/overlay", SolrParameters.NONE).path("overlay"));
  }

  /** A user property's value. */
  public Optional<String> property(String name) {
    return Optional.ofNullable(overlay.path("userProps").path(name).textValue());
  }

  /** A request handler's definition, or a missing node. */
  public JsonNode handler(String path) {
    return config.path("requestHandler").path(path);
  }

  /** The collection's own entry of this one's kind and name. */
  public Optional<ConfigEntry> find(ConfigEntry entry) {
    return all(entry.kind()).stream().filter(own -> own.name().equals(entry.name())).findFirst();
  }

  /** Every entry that is in force. */
  public List<ConfigEntry> all() {
    Map<String, ConfigEntry> byName = new LinkedHashMap<>();
    for (ConfigEntry.Kind kind : ConfigEntry.Kind.values()) {
      all(kind).forEach(entry -> byName.putIfAbsent(entry.toString(), entry));
    }
    return List.copyOf(byName.values());
  }

  public List<ConfigEntry> all(ConfigEntry.Kind kind) {
    List<JsonNode> definitions =
        switch (kind) {
          case TYPE -> schema.types();
          case FIELD -> schema.fieldDefinitions();
          case COPY -> schema.copyDefinitions();
          default -> plugins(kind);
        };
    return definitions.stream()
        .map(definition -> new ConfigEntry(kind, (ObjectNode) definition))
        .toList();
  }

  /** Solr lists some kinds by name and others in arrays, and the overlay has the newer word. */
  private List<JsonNode> plugins(ConfigEntry.Kind kind) {
    List<JsonNode> plugins = new ArrayList<>();
    overlay.path(kind.section).forEach(plugins::add);
    config.path(kind.section).forEach(plugins::add);
    plugins.removeIf(plugin -> !plugin.isObject());
    return plugins;
  }

  /** A handler's definition, after the initParams that apply to it and that it overrides. */
  private List<JsonNode> arguments(String path) {
    List<JsonNode> sources = plugins(ConfigEntry.Kind.INIT_PARAMS);
    sources.removeIf(
        params ->
            Stream.of(params.path("path").asText().split(","))
                .noneMatch(pattern -> FilenameUtils.wildcardMatch(path, pattern.strip())));
    sources.add(handler(path));
    return sources;
  }

  /** The parameters that a handler gives a request which sends none. */
  public JsonNode parameters(SolrEndpoint solr, String path) throws IOException {
    List<JsonNode> sources = arguments(path);
    JsonNode sets = solr.get("/config/params", SolrParameters.NONE).at("/response/params");
    for (String name : StringUtils.split(handler(path).path("useParams").asText(), ", ")) {
      JsonNode set = sets.path(name);
      sources.add(
          Json.object()
              .setAll(
                  Map.of(
                      "defaults", set,
                      "appends", set.path("_appends_"),
                      "invariants", set.path("_invariants_"))));
    }
    ObjectNode parameters = Json.object();
    for (String kind : List.of("appends", "defaults", "invariants")) {
      for (JsonNode source : sources) {
        if (source.path(kind) instanceof ObjectNode some) {
          parameters.setAll(some);
        }
      }
    }
    return parameters;
  }

  /** Whether /select names its own components, so that initParams cannot add one. */
  public boolean selectListsComponents() {
    return arguments("/select").stream()
        .anyMatch(args -> args.has("components") || args.has("last-components"));
  }
}
