package dev.kugiri.store;

import java.io.IOException;

/**
 * A model, or a text file that goes with one, cannot be used. The message names it and says why.
 */
public final class ModelException extends IOException {
  private static final long serialVersionUID = 1;

  /** Refuses the named file for this reason. */
  public ModelException(String name, String reason) {
    super(name + ": " + reason);
  }
}
