package dev.kugiri.ops;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrFailure;
import dev.kugiri.client.SolrParameters;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Makes changes to a collection, all of them or none; or only shows them. */
public final class ConfigEditor {
  /** In a failure's message, if Solr has not loaded this release's plugin. */
  public static final String NEEDS_PLUGIN =
      "Run this release's kugiri install on every node, and restart Solr. ";

  private final CollectionLayout layout;
  private final boolean dryRun;
  private final Consumer<String> say;

  /** An editor that says what it does, line by line. */
  public ConfigEditor(CollectionLayout layout, boolean dryRun, Consumer<String> say) {
    this.layout = layout;
    this.dryRun = dryRun;
    this.say = say;
  }

  /** A test that the collection must pass. */
  public interface Check {
    /** Fails with the cause if it does not. */
    void run() throws IOException;
  }

  /** Every active replica has each change before any gets the next. */
  public void apply(List<ConfigChange> changes) throws IOException {
    apply(List.of(), () -> {}, changes);
  }

  /**
   * Makes the changes that the check needs, and the others if it passes. A failure takes all of
   * them back, and so does Ctrl-C.
   */
  public void apply(List<ConfigChange> preparation, Check check, List<ConfigChange> changes)
      throws IOException {
    List<ConfigChange> tried = new ArrayList<>();
    try (ShutdownDelay delay = new ShutdownDelay()) {
      try {
        make(preparation, tried);
        check.run();
        make(changes, tried);
      } catch (IOException e) {
        // The requests that take back must not be cut short in their turn.
        Thread.interrupted();
        String outcome = tried.isEmpty() ? "Nothing was changed." : takeBack(tried);
        if (delay.isShuttingDown()) {
          say.accept("Interrupted. " + outcome);
        }
        throw new IOException(e.getMessage() + "\n" + advice(e) + outcome, e);
      }
    }
  }

  private void make(List<ConfigChange> changes, List<ConfigChange> tried) throws IOException {
    for (ConfigChange change : changes) {
      say.accept(change.summary() + ".");
      if (dryRun) {
        say.accept("POST " + layout + change.path() + "\n" + change.commands().toPrettyString());
        continue;
      }
      tried.add(change);
      send(change.path(), change.commands());
      layout.reload();
      if (Thread.interrupted()) {
        throw new InterruptedIOException("Interrupted.");
      }
    }
  }

  /** When Solr runs out of time it answers with an error, though it may have made the change. */
  private void send(String path, JsonNode commands) throws IOException {
    JsonNode before = state(path);
    // Less than the client waits, so that Solr's own account of the delay arrives.
    long seconds = Math.max(1, layout.solr().timeout().toSeconds() * 3 / 4);
    try {
      layout.solr().change(path, SolrParameters.of("updateTimeoutSecs", seconds), commands);
    } catch (SolrFailure e) {
      if (isRefusal(e)) {
        throw e;
      }
      layout.reload();
      if (state(path).equals(before)) {
        throw e;
      }
    }
  }

  private static boolean isRefusal(SolrFailure e) {
    return e.status() / 100 == 4 && !String.valueOf(e.getMessage()).contains("Timed out");
  }

  private JsonNode state(String path) throws IOException {
    return path.equals("/schema")
        ? layout.solr().get(path, SolrParameters.NONE).path("schema")
        : layout.solr().get("/config/overlay", SolrParameters.NONE).path("overlay");
  }

  /** Even a change that failed may have been saved, and would stop the core's next start. */
  private String takeBack(List<ConfigChange> tried) {
    try {
      for (int i = tried.size() - 1; i >= 0; i--) {
        try {
          send(tried.get(i).path(), tried.get(i).inverse());
        } catch (SolrFailure e) {
          boolean wasNeverSaved = i == tried.size() - 1 && isRefusal(e);
          if (!wasNeverSaved) {
            throw e;
          }
        }
      }
      layout.reload();
      return "The collection is as it was before these changes.";
    } catch (IOException e) {
      return "Taking the changes back failed too: "
          + e.getMessage()
          + "\nWhen Solr is well, run this command again, or with --undo.";
    }
  }

  private static String advice(IOException failure) {
    String message = String.valueOf(failure.getMessage());
    if (message.contains("not editable")) {
      return "The schema is a classic schema.xml, not a managed one. --dry-run shows what to add"
          + " to it yourself. ";
    }
    if (message.contains("Error loading class")
        || message.contains("A SPI class")
        || message.contains("Unknown parameters")) {
      return NEEDS_PLUGIN;
    }
    return "";
  }
}
