package dev.kugiri.cli;

import dev.kugiri.task.Progress;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.LongSupplier;

/** A stage as lines for a log: its start, now and then its count and the time left, and its end. */
final class LoggedStage implements Progress.Stage {
  private static final double NANOS_A_SECOND = 1e9;

  /** The pauses grow with the time that has passed, so that hours of work fill only a page. */
  private static final double FIRST_PAUSE_SECONDS = 10;

  private static final double LONGEST_PAUSE_SECONDS = 300;

  private final String name;
  private final long steps;
  private final PrintWriter log;
  private final LongSupplier nanos;
  private final long began;
  private long done;
  private double nextLine = FIRST_PAUSE_SECONDS;

  LoggedStage(String name, long steps, PrintWriter log, LongSupplier nanos) {
    this.name = name;
    this.steps = steps;
    this.log = log;
    this.nanos = nanos;
    began = nanos.getAsLong();
    log.println(name + " ...");
  }

  @Override
  public synchronized void step() {
    done++;
    double seconds = seconds();
    if (seconds < nextLine) {
      return;
    }
    nextLine = seconds + Math.min(LONGEST_PAUSE_SECONDS, FIRST_PAUSE_SECONDS + seconds / 4);
    if (done < steps) {
      String left = duration(seconds * (steps - done) / done);
      log.printf(Locale.ROOT, "%s: %,d of %,d; about %s left%n", name, done, steps, left);
    } else {
      log.printf(Locale.ROOT, "%s: %,d so far%n", name, done);
    }
  }

  @Override
  public void close() {
    log.printf(Locale.ROOT, "%s: %.1f s%n", name, seconds());
  }

  private double seconds() {
    return (nanos.getAsLong() - began) / NANOS_A_SECOND;
  }

  private static String duration(double seconds) {
    return seconds < 100 ? (long) Math.ceil(seconds) + " s" : Math.round(seconds / 60) + " min";
  }
}
