package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.facets.TopicFields;
import dev.kugiri.ops.ConfigChange;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.Json;
import dev.kugiri.ops.Status;
import dev.kugiri.suggest.NameTokenizer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * What setup adds to a collection. It is saved in the collection as a user property before anything
 * else, so that a later run adds the same, and undoing deletes this and no more.
 *
 * @param fields the fields whose text Kugiri reads
 * @param prefix put before the names of the fields that it adds
 * @param search whether it adds the search field and its parser, beside the topics
 * @param select whether it adds the topic component to /select
 * @param title the field that is boosted, and read too; empty for none, and null if not yet decided
 * @param meaning whether it adds ranking by meaning, related documents and key phrases
 * @param suggest the path of the handler for completions; null if it adds none
 * @param like the path of the handler that Kugiri's follow; null for /select
 * @param names whether it adds the fields of titles and names, which are suggested
 * @param weights the fields that have or had a weight
 */
record Additions(
    List<String> fields,
    String prefix,
    boolean search,
    boolean select,
    @Nullable String title,
    boolean meaning,
    @Nullable String suggest,
    @Nullable String like,
    boolean names,
    Map<String, Double> weights) {
  /** How much a title counts again, unless it has a weight. */
  private static final double TITLE_BOOST = 0.3;

  private static final String PROPERTY = "kugiri.setup";

  Additions {
    // Earlier releases saved none.
    weights = Objects.requireNonNullElse(weights, Map.of());
  }

  /** What an earlier setup saved. */
  static Optional<Additions> savedIn(Configuration configuration) throws IOException {
    Optional<String> saved = configuration.property(PROPERTY);
    return saved.isPresent()
        ? Optional.of(Json.MAPPER.readValue(saved.get(), Additions.class))
        : Optional.empty();
  }

  /** Lazy, so that a core loads with it on a node that lacks the plugin, and can be asked. */
  static ConfigEntry statusHandler() {
    ObjectNode handler = Json.object().put("name", Status.HANDLER).put("startup", "lazy");
    return new ConfigEntry(
        ConfigEntry.Kind.HANDLER, handler.put("class", "dev.kugiri.solr.StatusHandler"));
  }

  static boolean isStockSearchHandler(JsonNode handler) {
    return handler
        .path("class")
        .asText()
        .matches("(org.apache.)?solr.(handler.component.)?SearchHandler");
  }

  String followed() {
    return Objects.requireNonNullElse(like, "/select");
  }

  Additions withLike(String path) {
    return new Additions(
        fields, prefix, search, select, title, meaning, suggest, path, names, weights);
  }

  Additions withText(TextFields text) {
    return new Additions(
        text.fields(),
        prefix,
        search,
        select,
        text.title(),
        meaning,
        suggest,
        like,
        names,
        text.weights());
  }

  Additions withMeaning() {
    return new Additions(
        fields, prefix, search, select, title, true, suggest, like, names, weights);
  }

  Additions withSuggest(String path) {
    return new Additions(
        fields, prefix, search, select, title, meaning, path, like, names, weights);
  }

  Additions withNames() {
    return new Additions(
        fields, prefix, search, select, title, meaning, suggest, like, true, weights);
  }

  /** Saves this in the place of what was saved before, if anything was. */
  ConfigChange saving(@Nullable Additions earlier) throws IOException {
    return ConfigChange.setting(
        "Record what is added in the user property " + PROPERTY,
        PROPERTY,
        Json.MAPPER.writeValueAsString(this),
        earlier == null ? null : Json.MAPPER.writeValueAsString(earlier));
  }

  ConfigChange forgetting() throws IOException {
    return saving(null).inverted("Delete the user property " + PROPERTY);
  }

  String pinsField() {
    return TopicFields.withPrefix(prefix).pins();
  }

  private Stream<String> titles() {
    return Stream.ofNullable(title).filter(field -> !field.isEmpty());
  }

  TextFields text() {
    return new TextFields(fields, title, weights, false);
  }

  /** The field in which a match in this one counts again. No pattern such as *_t fits its name. */
  private String again(String field) {
    return prefix + (field.equals(title) ? "search_title" : "search_" + field + "_boost");
  }

  /** The boosts in {@code qf} that the weights call for. All text counts once in the catch-all. */
  Map<String, Double> boosts() {
    Map<String, Double> boosts = new LinkedHashMap<>();
    weights.forEach((field, weight) -> boosts.put(again(field), weight - 1));
    return boosts;
  }

  /** The entries, with no model named yet. */
  List<ConfigEntry> entries(SolrSchema schema) throws IOException {
    JsonNode groups =
        Json.MAPPER.readTree(
            IOUtils.resourceToString("/dev/kugiri/ops/additions.json", StandardCharsets.UTF_8)
                .replace("{prefix}", prefix)
                .replace("{suggest}", Objects.toString(suggest)));
    List<ConfigEntry> entries = new ArrayList<>(List.of(statusHandler()));
    for (String group : groups()) {
      for (ConfigEntry.Kind kind : ConfigEntry.Kind.values()) {
        for (JsonNode definition : groups.path(group).path(kind.noun)) {
          entries.add(new ConfigEntry(kind, (ObjectNode) definition));
        }
      }
    }
    for (ConfigEntry entry : entries) {
      if (entry.kind() == ConfigEntry.Kind.PROCESSOR) {
        entry
            .definition()
            .put("source", search ? prefix + "words" : String.join(",", text().all()));
      } else if (entry.kind() == ConfigEntry.Kind.TYPE && entry.name().equals("kugiri_meaning")) {
        titles().forEach(field -> entry.definition().put("title", field));
      } else if (entry.name().equals(Setup.HANDLER)) {
        groups()
            .forEach(group -> extend(entry.definition(), groups.path(group).path(Setup.HANDLER)));
        entry.definition().put("like", followed());
        titles().forEach(field -> boost(entry.definition(), Map.of(again(field), TITLE_BOOST)));
        boost(entry.definition(), boosts());
      }
    }
    if (search) {
      entries.addAll(searchFields(schema));
    }
    return entries;
  }

  private List<ConfigEntry> searchFields(SolrSchema schema) {
    List<ConfigEntry> entries = new ArrayList<>();
    entries.addAll(copies(schema, text().all(), prefix + "search"));
    entries.addAll(copies(schema, text().all(), prefix + "words"));
    for (String field : Stream.concat(titles(), weights.keySet().stream()).distinct().toList()) {
      ObjectNode definition = Json.object().put("name", again(field)).put("type", "text_kugiri");
      entries.add(
          new ConfigEntry(
              ConfigEntry.Kind.FIELD, definition.put("stored", false).put("multiValued", true)));
      entries.addAll(copies(schema, List.of(field), again(field)));
    }
    if (names) {
      List<String> others = fields.stream().filter(field -> !field.equals(title)).toList();
      entries.addAll(copies(schema, titles().toList(), NameTokenizer.TITLES));
      entries.addAll(copies(schema, others, NameTokenizer.NAMES));
    }
    return entries;
  }

  /** Gives these fields their boosts in a handler's {@code qf}. A boost of 0 takes one out. */
  static void boost(ObjectNode handler, Map<String, Double> boosts) {
    ObjectNode defaults = handler.withObjectProperty("defaults");
    Map<String, String> qf = new LinkedHashMap<>();
    for (JsonNode value : SolrSchema.values(defaults, "qf")) {
      for (String each : StringUtils.split(value.asText())) {
        qf.put(StringUtils.substringBefore(each, "^"), each);
      }
    }
    boosts.forEach((field, boost) -> qf.put(field, field + "^" + TextFields.format(boost)));
    qf.keySet().removeIf(field -> boosts.getOrDefault(field, 1.0) == 0);
    if (!boosts.isEmpty()) {
      defaults.put("qf", String.join(" ", qf.values()));
    }
  }

  /** The names of the groups of additions.json that it has. */
  private List<String> groups() {
    List<String> groups = new ArrayList<>(List.of("topics"));
    groups.addAll(select ? List.of("select") : List.of());
    groups.addAll(search ? List.of("search") : List.of());
    groups.addAll(names ? List.of("names") : List.of());
    groups.addAll(meaning ? List.of("meaning") : List.of());
    groups.addAll(suggest != null ? List.of("suggest") : List.of());
    return groups;
  }

  /** Gives a search handler a group's defaults and components. */
  private static void extend(ObjectNode handler, JsonNode group) {
    if (group.has("defaults")) {
      handler.withObjectProperty("defaults").setAll((ObjectNode) group.path("defaults"));
    }
    group.path("last-components").forEach(handler.withArrayProperty("last-components")::add);
  }

  /** Solr does not copy what was copied, so a catch-all's own sources are copied too. */
  private static List<ConfigEntry> copies(SolrSchema schema, List<String> from, String target) {
    Set<String> sources = new LinkedHashSet<>(from);
    from.forEach(field -> schema.copiesInto(field).forEach(copy -> sources.add(copy.source())));
    return sources.stream()
        .map(source -> Json.object().put("source", source).put("dest", target))
        .map(definition -> new ConfigEntry(ConfigEntry.Kind.COPY, definition))
        .toList();
  }
}
