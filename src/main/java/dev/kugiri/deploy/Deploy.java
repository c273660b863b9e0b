package dev.kugiri.deploy;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.corpus.Document;
import dev.kugiri.facets.LabelCheck;
import dev.kugiri.folder.LabelFile;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.Status;
import dev.kugiri.ops.setup.Installer;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.Setup;
import dev.kugiri.task.Progress;
import dev.kugiri.topics.TopicModel;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Trains a collection's next model and rolls it out, or returns to the one before. Solr says which
 * model is live, and the {@link Ledger} which is under way, so every run goes on where the last one
 * stopped.
 */
public final class Deploy {
  /** Is the train command. */
  public interface Trainer {
    /** Trains as {@code kugiri train} does with these arguments. */
    void train(List<String> arguments) throws IOException;

    /** A sample of the documents that it would train on. */
    List<Document> sample(List<String> arguments) throws IOException;
  }

  /** What a run does. */
  public enum Goal {
    /** Rolls a new model out. */
    RETRAIN,
    /** Rolls out the operator's files and new fields, under the live model. */
    KEEP_MODEL,
    /** Returns to the model before. */
    ROLL_BACK
  }

  /**
   * What the operator asked for.
   *
   * @param request what setup is to add beyond what is found, with no models or files
   * @param training options for train, each with its values
   * @param queries a log or a list for the gate to replay, or null for the titles
   * @param accept whether what the gate finds has been reviewed
   * @param expendable the fields that a reindex may change or lose
   */
  public record Options(
      Goal goal,
      Setup.Request request,
      Map<String, List<String>> training,
      @Nullable Path queries,
      boolean accept,
      Set<String> expendable,
      boolean force,
      boolean dryRun) {}

  /** How many of the gate's findings a message has. */
  private static final int LISTED = 30;

  private final Options options;
  private final Trainer trainer;
  private final Progress progress;
  private final Consumer<String> say;
  private final Outcome outcome;

  /** A run that says what it does line by line, and keeps the outcome current. */
  public Deploy(
      Options options, Trainer trainer, Progress progress, Consumer<String> say, Outcome outcome) {
    this.options = options;
    this.trainer = trainer;
    this.progress = progress;
    this.say = say;
    this.outcome = outcome;
  }

  /** Runs. A stop that needs the operator is an exception that says what to do. */
  @SuppressWarnings("try") // The lock is only held.
  public void run(SolrEndpoint solr, List<Path> homes, Path models) throws IOException {
    try (Closeable lock = options.dryRun() ? null : Shelf.lock(models)) {
      Shelf shelf = new Shelf(models);
      String owner = shelf.ledger.collection;
      if (!owner.isEmpty() && !owner.equals(solr.name())) {
        throw new IOException(
            "%s has the models of %s. Give %s a folder of its own."
                .formatted(models, owner, solr.name()));
      }
      Rollout rollout =
          new Rollout(new Target(solr, homes, say), shelf, options, progress, say, outcome);
      if (options.goal() == Goal.ROLL_BACK || (shelf.ledger.returning && !options.dryRun())) {
        Rollback.run(rollout);
        if (options.goal() == Goal.ROLL_BACK) {
          return;
        }
        outcome.result = Outcome.Result.FAILED;
        rollout = new Rollout(new Target(solr, homes, say), shelf, options, progress, say, outcome);
      }
      deploy(rollout, solr.name());
    } catch (IOException e) {
      outcome.message = String.valueOf(e.getMessage());
      throw e;
    }
  }

  private void deploy(Rollout rollout, String collection) throws IOException {
    Shelf shelf = rollout.shelf();
    Target target = rollout.target();
    Ledger ledger = shelf.ledger;
    say.accept("== Reading the collection's settings");
    Settings settings = new Settings(target, shelf, options, say);
    outcome.fields = settings.text.weighted();
    outcome.files = settings.files.origins();
    settings.files.warnings().forEach(rollout::warn);
    Gate gate = new Gate(options.queries(), collection, progress, say);
    if (options.dryRun()) {
      sayPlan(shelf, target, settings);
      rollout.end(Outcome.Result.PLANNED, "Nothing was changed.");
      return;
    }
    settings.files.takeOver(say);
    ledger.collection = collection;
    int live = shelf.live(target, say);
    int number = choose(shelf, settings, live);
    ModelFolder model = shelf.model(number);
    outcome.model = model.path().toString();
    Map<MasterFiles.Kind, Path> copies = settings.files.copyInto(model);
    // A rule about an id that only a model which was given up had is harmless.
    TopicModel topics = model.topics().withNextId(ledger.freeId);
    List<String> findings =
        new ArrayList<>(new LabelCheck(topics, settings.files.labels()).problems());
    if (live != 0 && live != number && !ledger.passed.equals(settings.reviewed())) {
      say.accept("== Comparing with the live model");
      List<Document> sample = trainer.sample(settings.source());
      findings.addAll(
          gate.compare(shelf.model(live), model, settings.files.labels(), copies, sample));
    }
    requireReviewed(findings, model, shelf, number == live);
    if (number == ledger.next) {
      ledger.passed = settings.reviewed();
    }
    ModelFiles files = rollout.install(model, Installer.ownPluginJar().orElse(null));
    target.requireUnchanged();
    rollout.switchTo(model, settings.request.withModels(files));
    if (number == ledger.next) {
      ledger.previous = ledger.current;
      ledger.current = number;
      ledger.next = 0;
    }
    LabelFile.find(null, null).writeTo(shelf.path(), model.topics());
    shelf.save();
    rollout.check();
    if (ledger.next == 0) {
      rollout.prune();
    }
    boolean handler = !Configuration.of(target.solr).handler(Setup.HANDLER).isMissingNode();
    rollout.end(
        Outcome.Result.DEPLOYED,
        String.format(
            Locale.ROOT,
            "%s is live on %,d documents. Search at %s%s?q=...",
            model.path(),
            outcome.documents,
            target.solr,
            handler ? Setup.HANDLER : "/select"));
  }

  /** The number of the model to roll out, which is trained if none is waiting. */
  private int choose(Shelf shelf, Settings settings, int live) throws IOException {
    Ledger ledger = shelf.ledger;
    if (options.goal() == Goal.KEEP_MODEL) {
      if (live == 0) {
        throw new IOException("The collection has no model yet. Leave --no-train out.");
      }
      return live;
    }
    if (isWaiting(shelf, settings, live)) {
      say.accept(
          "Going on with " + shelf.model(ledger.next).path() + ", which an earlier run trained.");
      return ledger.next;
    }
    ledger.next = 0;
    shelf.prune(say);
    int number = shelf.create();
    ModelFolder model = shelf.model(number);
    say.accept("== Training " + model.path());
    List<String> arguments = settings.training(model, settings.files.copyInto(model));
    Path start = model.path().resolve(".previous");
    if (ledger.current != 0 && Files.exists(shelf.model(ledger.current).path())) {
      // Links and the label file may still have the ids of a model that was given up.
      ModelFolder last = shelf.model(ledger.current);
      new ModelFolder(start).replace(last.words(), last.topics().withNextId(ledger.freeId), "");
      arguments.add("--previous=" + start);
    }
    trainer.train(arguments);
    IOUtils.rm(start);
    ledger.next = number;
    ledger.nextSettings = settings.fingerprint();
    ledger.passed = "";
    ledger.training = settings.given;
    ledger.freeId = Math.max(ledger.freeId, model.topics().nextId());
    shelf.save();
    say.accept("Its report is " + model.file(ModelFolder.REPORT) + ".");
    return number;
  }

  private static boolean isWaiting(Shelf shelf, Settings settings, int live) throws IOException {
    Ledger ledger = shelf.ledger;
    return ledger.next != 0
        && Files.exists(shelf.model(ledger.next).path())
        && (ledger.next == live || ledger.nextSettings.equals(settings.fingerprint()));
  }

  private void requireReviewed(List<String> findings, ModelFolder model, Shelf shelf, boolean live)
      throws IOException {
    outcome.findings = findings;
    if (options.accept() || findings.isEmpty()) {
      findings.forEach(finding -> say.accept("Accepted: " + finding));
      return;
    }
    outcome.result = Outcome.Result.NEEDS_REVIEW;
    throw new IOException(
        """
        %s was not rolled out:
          %s
        Read %s, and edit %s as you see fit.
        Then run this command again, with --accept if what remains is right.%s"""
            .formatted(
                live ? "The change" : model.path(),
                String.join("\n  ", findings.subList(0, Math.min(LISTED, findings.size())))
                    + (findings.size() > LISTED
                        ? "\n  --json lists all " + findings.size() + "."
                        : ""),
                model.file(ModelFolder.REPORT),
                shelf.path().resolve(LabelFile.NAME),
                live ? "" : " To train anew, delete " + model.path() + "."));
  }

  private void sayPlan(Shelf shelf, Target target, Settings settings) throws IOException {
    int live = shelf.find(target.fingerprints());
    boolean retraining = target.hasTrainedModel();
    say.accept("== Plan");
    if (options.goal() == Goal.RETRAIN) {
      say.accept(
          isWaiting(shelf, settings, live)
              ? "Go on with " + shelf.model(shelf.ledger.next).path() + "."
              : "Train a model" + (retraining ? " from the live one, keeping its ids." : "."));
      if (retraining) {
        say.accept("Compare its hits and facets with the live model's, and stop if any are lost.");
      }
    }
    for (Installer home : target.homes) {
      say.accept(
          "Install into %s%s."
              .formatted(
                  home,
                  home.needsRestart(Installer.ownPluginJar().orElse(null))
                      ? ", and stop for Solr's restart"
                      : ""));
    }
    say.accept(
        (Status.isServed(target.configuration) ? "Switch " : "Add Kugiri's fields and handlers to ")
            + target.solr
            + ", reindex its documents in place, check it, and delete unused models.");
  }
}
