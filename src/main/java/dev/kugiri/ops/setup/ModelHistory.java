package dev.kugiri.ops.setup;

import dev.kugiri.ops.ConfigChange;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The installed files that a collection names now, and those that it named before its last switch.
 * Every replica has loaded one of the two sets, so going back needs no word from one that is down.
 */
final class ModelHistory {
  private static final String PROPERTY = "kugiri.earlier";

  private final Configuration now;

  ModelHistory(Configuration now) {
    this.now = now;
  }

  /** The installed files that the schema and the plugins name. */
  Set<String> present() {
    return ModelFiles.namesIn(now.all().stream().map(ConfigEntry::definition).toList().toString());
  }

  /** Those from before the last switch. */
  Set<String> earlier() {
    return ModelFiles.namesIn(now.property(PROPERTY).orElse(""));
  }

  /**
   * Whether the collection has these terms, and has had these files. Release 1.1 kept only the
   * words' name.
   */
  boolean knows(Setup.Request request) {
    Set<String> known = new TreeSet<>(present());
    known.addAll(earlier());
    ModelFiles models = request.models();
    Collection<String> files = ModelSettings.filesIn(now).byKind().values();
    return ModelSettings.termsIn(now).stream().allMatch(terms -> terms == request.terms())
        && files.containsAll(request.files().byKind().values())
        && (known.containsAll(models.names())
            || now.schema().types().stream()
                .anyMatch(type -> type.findValuesAsText("previous").contains(models.wordsName())));
  }

  /** Records the present files, if a switch to these models leaves any. */
  List<ConfigChange> recording(ModelFiles models) {
    Set<String> present = present();
    if (present.isEmpty() || present.contains(models.topicsName())) {
      return List.of();
    }
    return List.of(
        ConfigChange.setting(
            "Record the present models in the user property " + PROPERTY,
            PROPERTY,
            String.join(" ", present),
            now.property(PROPERTY).orElse(null)));
  }

  List<ConfigChange> forgetting() {
    return now.property(PROPERTY).stream()
        .map(value -> ConfigChange.setting("", PROPERTY, value, null))
        .map(change -> change.inverted("Delete the user property " + PROPERTY))
        .toList();
  }
}
