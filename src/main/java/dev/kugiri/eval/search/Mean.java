package dev.kugiri.eval.search;

/** A running mean, which is NaN until it has a value. */
final class Mean {
  private double sum;
  private long count;

  void add(double value) {
    sum += value;
    count++;
  }

  void add(boolean value) {
    add(value ? 1.0 : 0.0);
  }

  double get() {
    return sum / count;
  }
}
