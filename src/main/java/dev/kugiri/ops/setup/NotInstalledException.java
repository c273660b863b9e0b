package dev.kugiri.ops.setup;

import java.io.IOException;

/** A node lacks the plugin or a model, which the message names. Nothing was changed. */
public final class NotInstalledException extends IOException {
  private static final long serialVersionUID = 1L;

  private final boolean needsRestart;

  NotInstalledException(String message, boolean needsRestart) {
    super(message);
    this.needsRestart = needsRestart;
  }

  /** Whether it is the plugin, which Solr finds only when it starts. */
  public boolean needsRestart() {
    return needsRestart;
  }
}
