package dev.kugiri.corpus;

import java.util.HashSet;
import java.util.Set;

/**
 * The fields that files turned out to have; a file has no schema to ask beforehand.
 *
 * @param wanted those that the pass wants, under the names that it wants them by
 * @param usable some of those with text, as the files spell them, to suggest in a message
 */
record FieldNames(Set<String> wanted, Set<String> usable) {
  private static final int MOST_USABLE = 100;
  private static final int LONGEST_USABLE = 100;

  FieldNames() {
    this(new HashSet<>(), new HashSet<>());
  }

  void suggest(String name) {
    if (usable.size() < MOST_USABLE && name.length() <= LONGEST_USABLE && !name.isBlank()) {
      usable.add(name.replace("\n", "").strip());
    }
  }

  void addAll(FieldNames other) {
    wanted.addAll(other.wanted);
    other.usable.forEach(this::suggest);
  }

  boolean isEmpty() {
    return wanted.isEmpty() && usable.isEmpty();
  }
}
