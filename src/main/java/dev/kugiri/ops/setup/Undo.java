package dev.kugiri.ops.setup;

import dev.kugiri.facets.TopicFields;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.ConfigChange;
import dev.kugiri.ops.ConfigEditor;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.Status;
import dev.kugiri.ops.reindex.DocumentsClient;
import dev.kugiri.ops.reindex.InPlaceRewrite;
import dev.kugiri.ops.reindex.LossException;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Takes back a setup. Stored topics must leave the documents while the schema still has their
 * fields, or they would show in results and fail later atomic updates. Each stage looks at what is
 * still there, so that an interrupted run can be repeated.
 */
final class Undo {
  private final CollectionLayout layout;
  private final Additions additions;
  private final ModelHistory history;
  private final boolean dryRun;
  private final Consumer<String> say;

  /** What fills Kugiri's fields or reads them. It goes first. */
  private final List<ConfigEntry> users = new ArrayList<>();

  /** The fields and types, and the handler through which the documents are cleaned. */
  private final List<ConfigEntry> rest = new ArrayList<>();

  Undo(
      CollectionLayout layout,
      Configuration now,
      Additions additions,
      boolean dryRun,
      Consumer<String> say)
      throws IOException {
    this.layout = layout;
    this.additions = additions;
    this.history = new ModelHistory(now);
    this.dryRun = dryRun;
    this.say = say;
    for (ConfigEntry entry : additions.entries(now.schema())) {
      if (entry.kind() == ConfigEntry.Kind.TYPE
          || entry.kind() == ConfigEntry.Kind.FIELD
          || entry.name().equals(Status.HANDLER)) {
        now.find(entry).ifPresent(rest::add);
      } else if (entry.kind() != ConfigEntry.Kind.COPY) {
        now.find(entry).ifPresent(users::add);
      }
    }
    // Rules that the operator has added since go too: their targets are about to.
    now.all(ConfigEntry.Kind.COPY).stream()
        .filter(copy -> ownFields().contains(copy.definition().path("dest").asText()))
        .forEach(users::add);
    requireTypesUnused(now);
  }

  void run(boolean force, Set<String> expendable, Progress progress) throws IOException {
    ConfigEditor editor = new ConfigEditor(layout, dryRun, say);
    try (DocumentsClient documents = new DocumentsClient(layout, ownFields(), say)) {
      boolean clean = false;
      if (ownFields().contains(TopicFields.MODELS)) {
        documents.connect(dryRun);
        clean = canClean(documents, force, expendable, progress);
      }
      editor.apply(ConfigChange.deleting(users));
      if (clean) {
        say.accept("Take Kugiri's fields out of the documents.");
        if (!dryRun) {
          // Rehearsed again: until now, every write by the application added a document to do.
          say.accept(rehearsed(documents, expendable, progress).write());
        }
      }
    }
    editor.apply(ConfigChange.deleting(rest));
    editor.apply(history.forgetting());
    editor.apply(List.of(additions.forgetting()));
    say.accept(dryRun ? "Nothing was changed." : "Kugiri is gone from " + layout + ".");
  }

  private void requireTypesUnused(Configuration now) throws IOException {
    for (ConfigEntry field : now.all(ConfigEntry.Kind.FIELD)) {
      String type = field.definition().path("type").asText();
      if (!rest.contains(field) && names(ConfigEntry.Kind.TYPE).contains(type)) {
        throw new IOException(
            "Your %s has the type %s, which setup added. Change or delete it first."
                .formatted(field, type));
      }
    }
  }

  private boolean canClean(
      DocumentsClient documents, boolean force, Set<String> expendable, Progress progress)
      throws IOException {
    long pinned = documents.countHaving(additions.pinsField());
    if (pinned > 0 && !force) {
      throw new IOException(
          "Undoing would lose the %s of %d documents. Say --force to go on."
              .formatted(additions.pinsField(), pinned));
    }
    try {
      rehearsed(documents, expendable, progress);
      return true;
    } catch (LossException e) {
      if (!force) {
        throw new IOException(
            "The stored topics cannot be taken out of the documents. "
                + e.getMessage()
                + "\nOr say --force to undo the rest, then index the documents again.",
            e);
      }
      say.accept("Note: documents keep their stored topics until you index them again.");
      return false;
    }
  }

  private static InPlaceRewrite rehearsed(
      DocumentsClient documents, Set<String> expendable, Progress progress) throws IOException {
    InPlaceRewrite rewrite =
        InPlaceRewrite.having(TopicFields.MODELS, documents, expendable, progress);
    rewrite.rehearse(documents.countHaving(TopicFields.MODELS));
    return rewrite;
  }

  private List<String> ownFields() {
    return names(ConfigEntry.Kind.FIELD);
  }

  private List<String> names(ConfigEntry.Kind kind) {
    return rest.stream().filter(entry -> entry.kind() == kind).map(ConfigEntry::name).toList();
  }
}
