package dev.kugiri.suggest;

import java.util.function.BooleanSupplier;

/**
 * An allowance of steps. Counting steps and not time gives the same answer on every run, unless the
 * request's own time runs out first.
 */
final class Work {
  /** The clock is read once in so many steps. */
  private static final int STEPS_A_LOOK = 1024;

  private final BooleanSupplier outOfTime;
  private long left;
  private long nextLook;

  Work(long steps, BooleanSupplier outOfTime) {
    this.outOfTime = outOfTime;
    this.left = steps;
    this.nextLook = steps;
  }

  /** Takes so many steps, and says whether any are left. */
  boolean spend(long steps) {
    left -= steps;
    if (left > 0 && left <= nextLook) {
      nextLook = left - STEPS_A_LOOK;
      left = outOfTime.getAsBoolean() ? 0 : left;
    }
    return left > 0;
  }
}
