package dev.kugiri.deploy;

import dev.kugiri.client.SolrParameters;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.ConfigEditor;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.Status;
import dev.kugiri.ops.reindex.Reindex;
import dev.kugiri.ops.setup.Installer;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.NotInstalledException;
import dev.kugiri.ops.setup.Setup;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes one model folder to a collection: install, setup, reindex and status. Safe to repeat. */
record Rollout(
    Target target,
    Shelf shelf,
    Deploy.Options options,
    Progress progress,
    Consumer<String> say,
    Outcome outcome) {
  /** Installs a model. It fails if Solr must restart, before the collection is touched. */
  ModelFiles install(ModelFolder model, @Nullable Path plugin) throws IOException {
    say.accept("== Installing");
    ModelFiles files = ModelFiles.read(model.path());
    shelf.ledger.installed.addAll(files.contents().keySet());
    shelf.save();
    boolean restart = false;
    for (Installer home : target.homes) {
      restart |= home.install(plugin, List.of(files));
    }
    if (restart) {
      outcome.result = Outcome.Result.NEEDS_RESTART;
      throw new IOException(
          "Solr finds a plugin only when it starts. The collection was not changed."
              + advice(
                  model,
                  true,
                  CollectionLayout.isCloud(target.solr) ? "On each other node" : null));
    }
    return files;
  }

  /** Switches the collection to an installed model, and brings every document to it. */
  void switchTo(ModelFolder model, Setup.Request request) throws IOException {
    say.accept("== Setting up");
    try {
      new Setup(target.solr, false, options.force(), say).run(request);
    } catch (IOException e) {
      String message = String.valueOf(e.getMessage());
      boolean restart = true;
      if (e.getCause() instanceof NotInstalledException missing) {
        restart = missing.needsRestart();
        message = message.replace(missing.advice() + "\n", "");
      } else if (message.contains(ConfigEditor.NEEDS_PLUGIN)) {
        message = message.replace(ConfigEditor.NEEDS_PLUGIN, "");
      } else {
        throw e;
      }
      outcome.result = restart ? Outcome.Result.NEEDS_RESTART : Outcome.Result.NEEDS_INSTALL;
      boolean elsewhere = !restart || CollectionLayout.isCloud(target.solr);
      throw new IOException(message + advice(model, restart, elsewhere ? "There" : null), e);
    }
    say.accept("== Reindexing");
    try {
      new Reindex(
              target.solr, new Reindex.Options(options.expendable(), false, false), progress, say)
          .inPlace();
    } catch (IOException e) {
      throw new IOException(
          "%s\n%s has the models of %s, but not every document has. This command goes on from here when it is run again."
              .formatted(e.getMessage(), target.solr, model.path()),
          e);
    }
  }

  private String advice(ModelFolder model, boolean restart, @Nullable String where)
      throws IOException {
    List<String> steps = new ArrayList<>();
    target
        .otherHome()
        .ifPresent(
            home ->
                steps.add(
                    "See that --solr-home is right: Solr says that its home is " + home + "."));
    if (where != null) {
      steps.add(
          "%s, with a copy of %s: kugiri install --solr-home SOLR_HOME --model %2$s"
              .formatted(where, model.path().toAbsolutePath()));
    }
    if (restart) {
      steps.add(where == null ? "Restart Solr." : "Restart Solr, a node at a time.");
    }
    steps.add("Run this command again. It goes on from here.");
    return "\nNext:\n  " + String.join("\n  ", steps);
  }

  /** Fails unless the replicas agree and Kugiri's handler answers. */
  void check() throws IOException {
    say.accept("== Checking");
    Status status = Status.of(target.solr);
    status.requireConsistent();
    if (!Configuration.of(target.solr).handler(Setup.HANDLER).isMissingNode()) {
      target.solr.getOnce(Setup.HANDLER, SolrParameters.of("q", "*:*").with("rows", 0));
    }
    status.problems().forEach(this::warn);
    outcome.documents = status.counts().documents();
  }

  /** Deletes what this folder's runs made and nothing uses. The roll-out stands if that fails. */
  void prune() throws IOException {
    Set<String> installed = shelf.ledger.installed;
    try {
      for (Installer home : target.homes) {
        home.prune(target.solr, installed::contains);
      }
      installed.removeIf(
          name -> target.homes.stream().noneMatch(home -> Files.exists(home.place(name))));
    } catch (IOException e) {
      warn("Old models stay in the Solr home: " + e.getMessage());
    }
    shelf.prune(say);
  }

  void end(Outcome.Result result, String message) {
    outcome.result = result;
    outcome.message = message;
    say.accept(message);
  }

  void warn(String warning) {
    outcome.warnings.add(warning);
    say.accept("Warning: " + warning);
  }
}
