package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.ops.ConfigEntry;
import java.io.IOException;
import java.util.List;

/** Brings the entries of an earlier setup up to date. The operator's own edits stay. */
final class Upgrade {
  private Upgrade() {}

  /** Edits a present entry, given the one that a first setup would add. */
  static void apply(ConfigEntry present, ConfigEntry wanted, Additions additions)
      throws IOException {
    if (wanted.name().equals(Setup.HANDLER)) {
      upgradeHandler(present.definition(), wanted.definition(), additions);
    } else if (wanted.kind() == ConfigEntry.Kind.PROCESSOR && !additions.search()) {
      present.definition().set("source", wanted.definition().path("source"));
    } else if (wanted.kind() == ConfigEntry.Kind.TYPE && wanted.definition().has("title")) {
      present.definition().putIfAbsent("title", wanted.definition().path("title"));
    }
  }

  private static void upgradeHandler(ObjectNode handler, ObjectNode wanted, Additions additions)
      throws IOException {
    ObjectNode defaults = handler.withObjectProperty("defaults");
    if (!handler.path("class").equals(wanted.path("class"))) {
      if (!Additions.isStockSearchHandler(handler)) {
        throw new IOException(
            "%s has a class of your own, so it cannot be made to follow %s. Delete it, and run setup again."
                .formatted(Setup.HANDLER, additions.followed()));
      }
      handler.set("class", wanted.path("class"));
      // Earlier releases wrote these, which would now stand in front of the followed handler's.
      removeIf(defaults, "expandMacros", "false");
      removeIf(defaults, "q.alt", "*:*");
      if (additions.text().all().containsAll(List.of(defaults.path("hl.fl").asText().split(",")))) {
        defaults.remove("hl.fl");
      }
    }
    handler.set("like", wanted.path("like"));
    if (defaults.path("qf").equals(defaults.path("df"))) {
      defaults.set("qf", wanted.at("/defaults/qf"));
    }
    Additions.boost(handler, additions.boosts());
    if (defaults.path("qf").asText().contains(" ")) {
      defaults.putIfAbsent("tie", wanted.at("/defaults/tie"));
    }
    String list = handler.has("components") ? "components" : "last-components";
    List<JsonNode> present = SolrSchema.values(handler, list);
    ArrayNode components = handler.putArray(list).addAll(present);
    for (JsonNode component : wanted.path("last-components")) {
      if (!present.contains(component)) {
        components.add(component);
        if (component.asText().equals("meaning")) {
          defaults.putIfAbsent("meaning", wanted.at("/defaults/meaning"));
        }
      }
    }
  }

  private static void removeIf(ObjectNode defaults, String name, String value) {
    if (defaults.path(name).asText().equals(value)) {
      defaults.remove(name);
    }
  }
}
