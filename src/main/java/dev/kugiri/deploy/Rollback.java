package dev.kugiri.deploy;

import dev.kugiri.folder.LabelFile;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.lucene.KugiriTokenizer;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.OperatorFiles;
import dev.kugiri.ops.setup.Setup;
import dev.kugiri.ops.setup.TextFields;
import java.io.IOException;

/**
 * Returns a collection to the model before. Only the models go back: the operator's files stay as
 * they are, or a facet that was hidden since would show.
 */
final class Rollback {
  private Rollback() {}

  /** Begins a rollback, or finishes one that was stopped. */
  static void run(Rollout rollout) throws IOException {
    Shelf shelf = rollout.shelf();
    Ledger ledger = shelf.ledger;
    int number = ledger.current;
    if (!ledger.returning) {
      boolean reads = rollout.options().dryRun() || ledger.collection.isEmpty();
      int live =
          reads
              ? shelf.find(rollout.target().fingerprints())
              : shelf.live(rollout.target(), rollout.say());
      number = live == 0 ? 0 : live == ledger.next ? ledger.current : ledger.previous;
    }
    if (number == 0) {
      throw new IOException(
          shelf.path()
              + " has no model from before the live one. To take Kugiri out, run kugiri setup --undo.");
    }
    ModelFolder model = shelf.model(number);
    rollout.outcome().model = model.path().toString();
    if (rollout.options().dryRun()) {
      rollout.end(
          Outcome.Result.PLANNED,
          "Would return to " + model.path() + ", and reindex. Nothing was changed.");
      return;
    }
    rollout.say().accept("== Returning to " + model.path());
    ModelFiles files = ModelFiles.read(model.path());
    if (!ledger.returning) {
      ledger.previous = number == ledger.current ? ledger.previous : 0;
      ledger.current = number;
      ledger.next = 0;
      ledger.returning = true;
    }
    // Without this release's plugin: a way back must not wait for a restart.
    rollout.install(model, null);
    rollout.switchTo(
        model,
        new Setup.Request(
            files,
            KugiriTokenizer.LATEST_TERMS,
            TextFields.USUAL,
            null,
            false,
            null,
            OperatorFiles.UNCHANGED));
    ledger.returning = false;
    LabelFile.find(null, null).writeTo(shelf.path(), model.topics());
    shelf.save();
    rollout.check();
    rollout.end(Outcome.Result.ROLLED_BACK, model.path() + " is live again.");
  }
}
