package dev.kugiri.ops.setup;

import java.io.IOException;

/** A node lacks the plugin or a model, which the message names. Nothing was changed. */
public final class NotInstalledException extends IOException {
  private static final long serialVersionUID = 1L;

  private final String advice;
  private final boolean needsRestart;

  NotInstalledException(String obstacles, String advice, boolean needsRestart) {
    super(obstacles + "\n" + advice);
    this.advice = advice;
    this.needsRestart = needsRestart;
  }

  /** The message's last line, which says what to run. */
  public String advice() {
    return advice;
  }

  /** Whether it is the plugin, which Solr finds only when it starts. */
  public boolean needsRestart() {
    return needsRestart;
  }
}
