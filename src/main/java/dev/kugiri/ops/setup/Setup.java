package dev.kugiri.ops.setup;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.lucene.KugiriTokenizer;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.ConfigChange;
import dev.kugiri.ops.ConfigEditor;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.Status;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds Kugiri to a collection beside what it has, or takes one that has it to other models. */
public final class Setup {
  /** The search handler that it adds. */
  public static final String HANDLER = "/kugiri";

  /**
   * What the operator asked for. Whatever is empty, null or false stays as an earlier run set it.
   *
   * @param terms the version of the index's terms to go to
   * @param text the fields to add, or to give a weight
   * @param prefix put before the names of the fields that are added
   * @param topicsOnly whether to leave the search field out
   * @param like the path of the handler that Kugiri's follow
   */
  public record Request(
      ModelFiles models,
      int terms,
      TextFields text,
      @Nullable String prefix,
      boolean topicsOnly,
      @Nullable String like,
      OperatorFiles files) {
    /** The same with other models. */
    public Request withModels(ModelFiles others) {
      return new Request(others, terms, text, prefix, topicsOnly, like, files);
    }

    /** The same with other fields. */
    public Request withText(TextFields others) {
      return new Request(models, terms, others, prefix, topicsOnly, like, files);
    }

    /** The same with other files. */
    public Request withFiles(OperatorFiles others) {
      return new Request(models, terms, text, prefix, topicsOnly, like, others);
    }
  }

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

  /** Fails where {@link #run} would before it asks the replicas. It needs no models. */
  public void requirePossible(Request request) throws IOException {
    choose(request, line -> {});
  }

  /** What is to be added; nothing if the collection has Kugiri in its own configset. */
  private Optional<Additions> choose(Request request, Consumer<String> notes) throws IOException {
    layout.requireSupportedSolr();
    requireOwnConfigset();
    requireReachableTerms(request.terms());
    Additions saved = Additions.savedIn(now).orElse(null);
    if (saved == null && ModelSettings.usesKugiri(now)) {
      requireNoAdditions(request);
      for (String file : ModelSettings.unused(now, request)) {
        notes.accept(
            "Note: your configset has no place for %s; docs/reference/configset.md shows what to add."
                .formatted(file));
      }
      return Optional.empty();
    }
    Additions additions = new AdditionsChooser(layout.solr(), now, request, notes).choose(saved);
    if (additions.followed().equals(HANDLER)) {
      throw new IOException("--like names the handler that " + HANDLER + " follows.");
    }
    return Optional.of(additions);
  }

  /** Makes whatever changes are still needed. */
  public void run(Request request) throws IOException {
    Additions additions = choose(request, say).orElse(null);
    Additions saved = Additions.savedIn(now).orElse(null);
    ModelHistory history = new ModelHistory(now);
    List<ConfigChange> preparation = new ArrayList<>();
    List<ConfigChange> changes = new ArrayList<>(history.recording(request.models()));
    List<String> needs = needs(request);
    boolean adds = additions != null && !additions.equals(saved);
    requireAllActive(!adds && history.knows(request));
    if (additions != null && adds) {
      // A first record makes --undo possible. A later one must not outlive a failed check.
      (saved == null ? preparation : changes).add(additions.saving(saved));
    }
    if (additions != null && additions.search()) {
      needs.add("like:" + additions.followed());
    }
    changes.addAll(changes(additions, request));
    if (!Status.isServed(now)) {
      preparation.addAll(ConfigChange.adding(List.of(Additions.statusHandler())));
    }
    boolean unchanged = preparation.isEmpty() && changes.isEmpty();
    new ConfigEditor(layout, dryRun, say).apply(preparation, () -> check(needs), changes);
    if (dryRun || unchanged) {
      say.accept(unchanged ? "Nothing needs to change." : "Nothing was changed.");
    }
  }

  /** Queries of one version find the documents of earlier ones, and only the latest does all. */
  private void requireReachableTerms(int terms) throws IOException {
    Set<Integer> present = ModelSettings.termsIn(now);
    if (terms != KugiriTokenizer.LATEST_TERMS && !Set.of(terms).containsAll(present)) {
      throw new IOException(
          "%s has terms %s. It can stay on those or go to %d; for others, copy it to a new collection."
              .formatted(layout, Collections.max(present), KugiriTokenizer.LATEST_TERMS));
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
    request.models().names().forEach(name -> needs.add("model:" + name));
    request
        .files()
        .over(ModelSettings.filesIn(now))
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

  private void requireNoAdditions(Request request) throws IOException {
    if (!request.text().all().isEmpty()
        || request.topicsOnly()
        || request.prefix() != null
        || request.like() != null) {
      throw new IOException(
          layout
              + " has Kugiri in its own configset, so its fields and handlers are yours to edit;"
              + " see docs/reference/configset.md. Only its models and files can be changed here.");
    }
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
  private List<ConfigChange> changes(@Nullable Additions additions, Request request)
      throws IOException {
    boolean html =
        request.text().html()
            || (additions != null
                && request.terms() == KugiriTokenizer.LATEST_TERMS
                && new UserAnalysis(now.schema(), additions.text()).stripsHtml());
    Map<String, ConfigEntry> wanted = new LinkedHashMap<>();
    if (additions != null) {
      additions.entries(now.schema()).forEach(entry -> wanted.put(entry.toString(), entry));
    }
    wanted.remove(Additions.statusHandler().toString());
    List<ConfigEntry> before = new ArrayList<>();
    List<ConfigEntry> after = new ArrayList<>();
    for (ConfigEntry present : now.all()) {
      ConfigEntry edited = ModelSettings.rewritten(present, request, html);
      ConfigEntry fresh = wanted.remove(present.toString());
      if (additions != null && fresh != null) {
        Upgrade.apply(edited, fresh, additions);
      }
      if (!edited.equals(present)) {
        before.add(present);
        after.add(edited);
      }
    }
    Request named = request.withFiles(request.files().over(ModelSettings.filesIn(now)));
    List<ConfigEntry> missing =
        wanted.values().stream().map(entry -> ModelSettings.rewritten(entry, named, html)).toList();
    return Stream.concat(
            ConfigChange.adding(missing).stream(), ConfigChange.replacing(before, after).stream())
        .toList();
  }

  /** What the operator must do after {@link #run}, if anything. */
  public Optional<String> nextStep() throws IOException {
    if (!layout.absent().isEmpty()) {
      return Optional.of(
          "start Solr again where %s; then kugiri reindex --solr %s"
              .formatted(String.join(", and ", layout.absent()), layout));
    }
    if (ModelSettings.processor(Configuration.of(layout.solr())).isEmpty()) {
      return Optional.of(
          "index the documents again. With no update processor, none can be counted");
    }
    long pending = Status.of(layout.solr()).counts().pending();
    return pending == 0
        ? Optional.empty()
        : Optional.of(
            String.format(
                Locale.ROOT, "kugiri reindex --solr %s (%,d documents)", layout, pending));
  }
}
