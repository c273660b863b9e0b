package dev.kugiri.ops;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * One request to the Schema or the Config API, which Solr applies whole or not at all.
 *
 * @param inverse the commands that take it back
 */
record Change(String summary, String path, JsonNode commands, JsonNode inverse) {
  /** Adds these parts: a change of the schema, then one of the configuration, where needed. */
  static List<Change> adding(List<Part> parts) {
    return byApi(parts).stream()
        .map(some -> new Change("Add " + names(some), path(some), additions(some), deletions(some)))
        .toList();
  }

  /** Deletes these parts, the configuration's first. */
  static List<Change> deleting(List<Part> parts) {
    return reversed(byApi(parts)).stream()
        .map(
            some ->
                new Change("Delete " + names(some), path(some), deletions(some), additions(some)))
        .toList();
  }

  /** Gives new definitions to parts of one API. */
  static Change replacing(String summary, List<Part> before, List<Part> after) {
    return new Change(summary, path(after), replacements(after), replacements(before));
  }

  Change inverted(String newSummary) {
    return new Change(newSummary, path, /* commands= */ inverse, /* inverse= */ commands);
  }

  private static List<List<Part>> byApi(List<Part> parts) {
    List<Part> ordered = parts.stream().sorted(Comparator.comparing(Part::kind)).toList();
    List<List<Part>> groups = new ArrayList<>();
    groups.add(ordered.stream().filter(part -> part.kind().isInSchema()).toList());
    // The Config API deletes by a bare name, not a list, so one request holds one part of a kind.
    Map<Part.Kind, Integer> requests = new EnumMap<>(Part.Kind.class);
    for (Part part : ordered.stream().filter(part -> !part.kind().isInSchema()).toList()) {
      int request = requests.merge(part.kind(), 1, Integer::sum);
      if (request == groups.size()) {
        groups.add(new ArrayList<>());
      }
      groups.get(request).add(part);
    }
    groups.removeIf(List::isEmpty);
    return groups;
  }

  private static String path(List<Part> parts) {
    return parts.get(0).kind().isInSchema() ? "/schema" : "/config";
  }

  private static String names(List<Part> parts) {
    return parts.stream().map(Part::toString).collect(Collectors.joining(", "));
  }

  private static ObjectNode additions(List<Part> parts) {
    ObjectNode commands = Json.object();
    for (Part part : parts) {
      commands.withArrayProperty("add-" + part.kind().noun).add(part.definition());
    }
    return commands;
  }

  private static ObjectNode deletions(List<Part> parts) {
    ObjectNode commands = Json.object();
    for (Part part : reversed(parts)) {
      if (part.kind().isInSchema()) {
        commands.withArrayProperty("delete-" + part.kind().noun).add(part.reference());
      } else {
        commands.set("delete-" + part.kind().noun, part.reference());
      }
    }
    return commands;
  }

  private static ObjectNode replacements(List<Part> parts) {
    ObjectNode commands = Json.object();
    for (Part part : parts) {
      String verb = part.kind().isInSchema() ? "replace-" : "update-";
      commands.withArrayProperty(verb + part.kind().noun).add(part.definition());
    }
    return commands;
  }

  private static <T> List<T> reversed(List<T> list) {
    List<T> reversed = new ArrayList<>(list);
    Collections.reverse(reversed);
    return reversed;
  }
}
