package dev.kugiri.lucene.terms;

/**
 * A stretch of a text, from one index up to another.
 *
 * @lucene.internal
 */
public record Span(int from, int to) {
  /** How many indexes it covers. */
  public int length() {
    return to - from;
  }

  /** Whether the two share an index, or an empty one lies inside the other. */
  public boolean overlaps(Span other) {
    return from < other.to && other.from < to;
  }
}
