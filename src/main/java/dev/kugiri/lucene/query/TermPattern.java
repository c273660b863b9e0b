package dev.kugiri.lucene.query;

import java.util.List;

/**
 * A phrase before it has a field: terms at positions, in order, with a choice at each.
 *
 * @param slop how many positions the terms may be out of place, all told
 */
record TermPattern(List<Slot> slots, int slop) {
  /** The terms of which one must stand at a position. Two slots may have the same position. */
  record Slot(int position, List<String> terms) {}

  TermPattern(List<Slot> slots) {
    this(slots, 0);
  }

  /** The pattern of one term. */
  static TermPattern of(String term) {
    return new TermPattern(List.of(new Slot(0, List.of(term))));
  }

  /** Whether two slots have one position. */
  boolean isStacked() {
    return slots.stream().map(Slot::position).distinct().count() < slots.size();
  }

  int termCount() {
    int count = 0;
    for (Slot slot : slots) {
      count += slot.terms().size();
    }
    return count;
  }
}
