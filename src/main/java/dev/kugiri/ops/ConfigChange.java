package dev.kugiri.ops;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One request to the Schema or the Config API, which Solr applies whole or not at all.
 *
 * @param inverse the commands that take it back
 */
public record ConfigChange(String summary, String path, JsonNode commands, JsonNode inverse) {
  /** Adds these entries: a change of the schema, then one of the configuration, where needed. */
  public static List<ConfigChange> adding(List<ConfigEntry> entries) {
    return byApi(entries).stream()
        .map(
            some ->
                new ConfigChange(
                    "Add " + names(some), path(some), additions(some), deletions(some)))
        .toList();
  }

  /** Deletes these entries, the configuration's first. */
  public static List<ConfigChange> deleting(List<ConfigEntry> entries) {
    return reversed(byApi(entries)).stream()
        .map(
            some ->
                new ConfigChange(
                    "Delete " + names(some), path(some), deletions(some), additions(some)))
        .toList();
  }

  /** Gives new definitions to entries, in the same order in both lists. */
  public static List<ConfigChange> replacing(List<ConfigEntry> before, List<ConfigEntry> after) {
    List<ConfigChange> changes = new ArrayList<>();
    for (List<ConfigEntry> some : byApi(after)) {
      List<ConfigEntry> earlier =
          some.stream().map(entry -> before.get(after.indexOf(entry))).toList();
      changes.add(
          new ConfigChange(
              "Change " + names(some), path(some), replacements(some), replacements(earlier)));
    }
    return changes;
  }

  /** Sets a user property, which had this value before, or none. */
  public static ConfigChange setting(
      String summary, String name, String value, @Nullable String before) {
    return new ConfigChange(summary, "/config", property(name, value), property(name, before));
  }

  private static ObjectNode property(String name, @Nullable String value) {
    return value == null
        ? Json.object().put("unset-user-property", name)
        : Json.object().set("set-user-property", Json.object().put(name, value));
  }

  public ConfigChange inverted(String newSummary) {
    return new ConfigChange(newSummary, path, /* commands= */ inverse, /* inverse= */ commands);
  }

  private static List<List<ConfigEntry>> byApi(List<ConfigEntry> entries) {
    List<ConfigEntry> ordered =
        entries.stream().sorted(Comparator.comparing(ConfigEntry::kind)).toList();
    return Stream.of(true, false)
        .map(
            schema ->
                ordered.stream().filter(entry -> entry.kind().isInSchema() == schema).toList())
        .filter(group -> !group.isEmpty())
        .toList();
  }

  private static String path(List<ConfigEntry> entries) {
    return entries.get(0).kind().isInSchema() ? "/schema" : "/config";
  }

  private static String names(List<ConfigEntry> entries) {
    return entries.stream().map(ConfigEntry::toString).collect(Collectors.joining(", "));
  }

  private static ObjectNode additions(List<ConfigEntry> entries) {
    ObjectNode commands = Json.object();
    for (ConfigEntry entry : entries) {
      commands.withArrayProperty("add-" + entry.kind().noun).add(entry.definition());
    }
    return commands;
  }

  /** The Config API deletes by a bare name, not a list, so its object repeats a key. */
  private static JsonNode deletions(List<ConfigEntry> entries) {
    return new POJONode(
        new RawValue(
            reversed(entries).stream()
                .map(entry -> "  \"delete-" + entry.kind().noun + "\" : " + entry.reference())
                .collect(Collectors.joining(",\n", "{\n", "\n}"))));
  }

  private static ObjectNode replacements(List<ConfigEntry> entries) {
    ObjectNode commands = Json.object();
    for (ConfigEntry entry : entries) {
      String verb = entry.kind().isInSchema() ? "replace-" : "update-";
      commands.withArrayProperty(verb + entry.kind().noun).add(entry.definition());
    }
    return commands;
  }

  private static <T> List<T> reversed(List<T> list) {
    List<T> reversed = new ArrayList<>(list);
    Collections.reverse(reversed);
    return reversed;
  }
}
