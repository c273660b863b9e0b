package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.corpus.Fields;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.ConfigChange;
import dev.kugiri.ops.ConfigEditor;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.Status;
import dev.kugiri.ops.reindex.DocumentsClient;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds Kugiri to a collection beside what it has, or takes one that has it to other models. */
public final class Setup {
  /**
   * What the operator asked for. Whatever is empty, null or false stays as an earlier run set it.
   *
   * @param terms the version of the index's terms to go to
   * @param fields the fields with the text, and that with the title
   * @param prefix put before the names of the fields that are added
   * @param topicsOnly whether to leave the search field out
   * @param like the path of the handler that Kugiri's follow
   */
  public record Request(
      ModelFiles models,
      int terms,
      Fields fields,
      @Nullable String prefix,
      boolean topicsOnly,
      @Nullable String like,
      OperatorFiles files) {}

  private final CollectionLayout layout;
  private final Configuration now;
  private final boolean dryRun;
  private final boolean force;
  private final Consumer<String> say;

  /** Reads the collection's configuration, and changes nothing yet. */
  public Setup(SolrEndpoint solr, boolean dryRun, boolean force, Consumer<String> say)
      throws IOException {
    this.layout = CollectionLayout.of(solr);
    this.now = Configuration.of(layout.solr());
    this.dryRun = dryRun;
    this.force = force;
    this.say = say;
  }

  /** Makes whatever changes are still needed. */
  public void run(Request request) throws IOException {
    layout.requireSupportedSolr();
    requireOwnConfigset();
    ModelHistory history = new ModelHistory(now);
    requireAllActive(history.knows(request.models()));
    ModelSwitch modelSwitch = new ModelSwitch(now, request);
    Additions saved = Additions.savedIn(now).orElse(null);
    List<ConfigChange> preparation = new ArrayList<>();
    List<ConfigChange> changes = new ArrayList<>(history.recording(request.models()));
    List<String> needs = needs(request);
    if (saved != null || !modelSwitch.isPossible()) {
      Additions additions = new AdditionsChooser(layout.solr(), now, request, say).choose(saved);
      if (!additions.equals(saved)) {
        // A first record makes --undo possible. A later one must not outlive a failed check.
        (saved == null ? preparation : changes).add(additions.saving(saved));
      }
      changes.addAll(completing(additions, request));
      if (additions.followed().equals(Additions.HANDLER)) {
        throw new IOException("--like names the handler that " + Additions.HANDLER + " follows.");
      }
      needs.addAll(additions.search() ? List.of("like:" + additions.followed()) : List.of());
    } else {
      requireOnlyModels(request);
      modelSwitch.unusedModels().forEach(this::noteUnused);
    }
    Status.Counts counts = counts();
    changes.addAll(modelSwitch.plan(counts.documents(), counts.pending()));
    if (!Status.isServed(now)) {
      preparation.addAll(ConfigChange.adding(List.of(Additions.statusHandler())));
    }
    boolean unchanged = preparation.isEmpty() && changes.isEmpty();
    new ConfigEditor(layout, dryRun, say).apply(preparation, () -> check(needs), changes);
    if (dryRun || unchanged) {
      say.accept(unchanged ? "Nothing needs to change." : "Nothing was changed.");
    }
    if (!dryRun) {
      sayWhatIsNext(modelSwitch.isUnfinished());
    }
  }

  /** A replica that is away cannot show that it has the plugin and the files. */
  private void requireAllActive(boolean goingBack) throws IOException {
    if (!layout.absent().isEmpty() && !goingBack && !force) {
      throw new IOException(
          "%s: %s. Nothing was changed. Try again when all are active; going back to the models from before works now."
              .formatted(layout, String.join(", and ", layout.absent())));
    }
  }

  /** Every file that the collection will name, as the status handler takes them. */
  private List<String> needs(Request request) {
    List<String> needs = new ArrayList<>();
    request.models().contents().keySet().forEach(name -> needs.add("model:" + name));
    request
        .files()
        .over(OperatorFiles.namedIn(now))
        .byKind()
        .forEach((kind, name) -> needs.add(kind + ":" + name));
    return needs;
  }

  private void check(List<String> needs) throws IOException {
    if (dryRun && !Status.isServed(now)) {
      say.accept(
          "Note: only a real run can ask the replicas for their files, as that takes the handler"
              + " above.");
    } else {
      ReplicaCheck.require(layout, needs);
    }
  }

  private void requireOnlyModels(Request request) throws IOException {
    OperatorFiles files = request.files();
    if (!request.fields().equals(Fields.DEFAULT)
        || request.topicsOnly()
        || Stream.of(
                request.prefix(), request.like(), files.labels(), files.synonyms(), files.blocked())
            .anyMatch(Objects::nonNull)) {
      throw new IOException(
          layout
              + " has Kugiri in its own configset, so setup changes only --model, --terms and"
              + " --overrides.");
    }
  }

  private void noteUnused(String model) {
    say.accept(
        "Note: your configset has no place for " + model + "; docs/solr.md shows what to add.");
  }

  /** Deletes what setup added, from the configuration and from the documents. */
  public void undo(Set<String> expendable, Progress progress) throws IOException {
    Optional<Additions> saved = Additions.savedIn(now);
    if (saved.isEmpty()) {
      say.accept("Nothing to undo: setup has added nothing to " + layout + ".");
      return;
    }
    if (!force) {
      layout.requireSupportedSolr();
    }
    requireOwnConfigset();
    new Undo(layout, now, saved.get(), dryRun, say).run(force, expendable, progress);
  }

  private void requireOwnConfigset() throws IOException {
    List<String> others = force ? List.of() : layout.sharingItsConfigset();
    if (!others.isEmpty()) {
      throw new IOException(
          layout
              + " shares its configset with "
              + String.join(", ", others)
              + ", which would change too. Give it a copy of its own, or say --force.");
    }
  }

  /** Adds the entries that are missing. In the others it keeps what the operator has edited. */
  private List<ConfigChange> completing(Additions additions, Request request) throws IOException {
    if (request.files().synonyms() != null && !additions.search()) {
      throw new IOException("Synonyms are for the search field, which --topics-only leaves out.");
    }
    if (request.files().blocked() != null && additions.suggest() == null) {
      throw new IOException("--blocked-words is for suggestions, which this setup does not have.");
    }
    List<ConfigEntry> missing = new ArrayList<>();
    List<ConfigChange> edits = new ArrayList<>();
    for (ConfigEntry wanted : additions.entries(now.schema())) {
      ConfigEntry present = now.find(wanted).orElse(null);
      if (wanted.name().equals(Status.HANDLER)) {
        continue;
      }
      if (present == null) {
        missing.add(ModelSwitch.finished(withFiles(wanted, request), request));
        continue;
      }
      ConfigEntry edited = withFiles(present, request);
      if (wanted.name().equals(Additions.HANDLER)) {
        HandlerUpgrade.apply(edited.definition(), wanted.definition(), additions);
      }
      if (!edited.equals(present)) {
        edits.add(ConfigChange.replacing("Change " + wanted, List.of(present), List.of(edited)));
      }
    }
    return Stream.concat(ConfigChange.adding(missing).stream(), edits.stream()).toList();
  }

  private static ConfigEntry withFiles(ConfigEntry entry, Request request) {
    ObjectNode named = entry.definition().deepCopy();
    if (entry.kind() == ConfigEntry.Kind.PROCESSOR && request.files().labels() != null) {
      named.put("labels", request.files().labels());
    }
    if (entry.kind() == ConfigEntry.Kind.PARSER
        && entry.name().equals("kugiri")
        && request.files().synonyms() != null) {
      named.put("synonyms", request.files().synonyms());
    }
    return new ConfigEntry(entry.kind(), named);
  }

  /** With no status handler to ask, every document may have other models. */
  private Status.Counts counts() throws IOException {
    if (!Status.isServed(now) || !Status.isCounted(now) || !layout.absent().isEmpty()) {
      return Status.Counts.UNKNOWN;
    }
    if (!dryRun) {
      try (DocumentsClient documents = new DocumentsClient(layout, List.of(), say)) {
        documents.connect(false);
        documents.commit();
      }
    }
    return Status.of(layout.solr()).counts();
  }

  private void sayWhatIsNext(boolean unfinished) throws IOException {
    if (!layout.absent().isEmpty()) {
      say.accept(
          "Next: start Solr again where %s; then kugiri reindex --solr %s."
              .formatted(String.join(", and ", layout.absent()), layout));
      return;
    }
    if (!Status.isCounted(Configuration.of(layout.solr()))) {
      say.accept("Next: index the documents again. With no update processor, none can be counted.");
      return;
    }
    long pending = Status.of(layout.solr()).counts().pending();
    if (pending > 0) {
      say.accept(
          String.format(
              Locale.ROOT, "Next: kugiri reindex --solr %s (%,d documents).", layout, pending));
    }
    if (unfinished) {
      say.accept(
          (pending > 0 ? "Then" : "Next")
              + ": run this same setup again, so that queries drop the earlier words and terms.");
    }
  }
}
