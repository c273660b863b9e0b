package dev.kugiri.report;

import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;

/** What a log joint trace says of its chain. A flat trace is needed, but is no proof of mixing. */
enum Convergence {
  NOT_RUN("Not trained", "This training did not run the sampler."),
  TOO_SHORT("Too short to tell", "There are too few sweeps to judge by. Raise %s."),
  SETTLED("Settled", "The trace is flat at its end: more sweeps would change little."),
  RISING("Still improving", "The trace was still rising when training stopped. Raise %s."),
  FALLING("Still moving", "The trace was still falling when training stopped. Raise %s.");

  private static final int MIN_POINTS = 6;
  private static final int WINDOWS = 6;

  /** A step is flat if it is within this share of all that the trace moved. */
  private static final double FLAT = 0.02;

  /** Or within this share of the log joint itself, for a chain that began near its end. */
  private static final double NEGLIGIBLE = 0.001;

  /** Or within this many standard deviations of the trace's own jitter. */
  private static final double JITTER = 2;

  private final String verdict;
  private final String advice;

  Convergence(String verdict, String advice) {
    this.verdict = verdict;
    this.advice = advice;
  }

  /** Compares the mean of the trace's last sixth with that of the sixth before it. */
  static Convergence of(double[] trace) {
    if (trace.length < MIN_POINTS) {
      return trace.length == 0 ? NOT_RUN : TOO_SHORT;
    }
    int window = Math.max(2, trace.length / WINDOWS);
    double[] end = Arrays.copyOfRange(trace, trace.length - 2 * window, trace.length);
    double last = StatUtils.mean(end, window, window);
    double step = last - StatUtils.mean(end, 0, window);
    double moved = StatUtils.max(trace) - StatUtils.min(trace);
    double tolerance = Math.max(FLAT * moved, NEGLIGIBLE * Math.abs(last));
    if (Math.abs(step) <= Math.max(tolerance, JITTER * jitter(end))) {
      return SETTLED;
    }
    return step > 0 ? RISING : FALLING;
  }

  /** From successive differences, whose variance a steady slope does not change. */
  private static double jitter(double[] points) {
    double[] differences = new double[points.length - 1];
    Arrays.setAll(differences, i -> points[i + 1] - points[i]);
    return Math.sqrt(StatUtils.variance(differences) / 2);
  }

  String verdict() {
    return verdict;
  }

  /** What it means, and what to do with the flag that sets this sampler's sweeps. */
  String advice(String sweepsFlag) {
    return advice.replace("%s", sweepsFlag);
  }

  boolean needsAttention() {
    return this != SETTLED && this != NOT_RUN;
  }
}
