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
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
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
 */
record Additions(
    List<String> fields,
    String prefix,
    boolean search,
    boolean select,
    @Nullable String title,
    boolean meaning,
    @Nullable String suggest,
    @Nullable String like) {
  static final String HANDLER = "/kugiri";

  private static final String PROPERTY = "kugiri.setup";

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
    return new Additions(fields, prefix, search, select, title, meaning, suggest, path);
  }

  Additions withTitle(String field) {
    return new Additions(fields, prefix, search, select, field, meaning, suggest, like);
  }

  Additions withMeaning() {
    return new Additions(fields, prefix, search, select, title, true, suggest, like);
  }

  Additions withSuggest(String path) {
    return new Additions(fields, prefix, search, select, title, meaning, path, like);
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

  /** The fields with text, the title first. */
  List<String> text() {
    return Stream.concat(titles(), fields.stream()).distinct().toList();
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
        entry.definition().put("source", search ? prefix + "words" : String.join(",", text()));
      } else if (entry.kind() == ConfigEntry.Kind.TYPE && entry.name().equals("kugiri_meaning")) {
        titles().forEach(field -> entry.definition().put("title", field));
      } else if (entry.name().equals(HANDLER)) {
        groups().forEach(group -> extend(entry.definition(), groups.path(group).path(HANDLER)));
        entry.definition().put("like", followed());
      }
    }
    if (search) {
      entries.addAll(copies(schema, text(), "search"));
      entries.addAll(copies(schema, text(), "words"));
      entries.addAll(copies(schema, titles().toList(), "search_title"));
    }
    return entries;
  }

  /** The names of the groups of additions.json that it has. */
  private List<String> groups() {
    List<String> groups = new ArrayList<>(List.of("topics"));
    groups.addAll(select ? List.of("select") : List.of());
    groups.addAll(search ? List.of("search") : List.of());
    groups.addAll(search && titles().findAny().isPresent() ? List.of("title") : List.of());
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
  private List<ConfigEntry> copies(SolrSchema schema, List<String> from, String target) {
    Set<String> sources = new LinkedHashSet<>(from);
    from.forEach(field -> schema.copiesInto(field).forEach(copy -> sources.add(copy.source())));
    return sources.stream()
        .map(source -> Json.object().put("source", source).put("dest", prefix + target))
        .map(definition -> new ConfigEntry(ConfigEntry.Kind.COPY, definition))
        .toList();
  }
}
