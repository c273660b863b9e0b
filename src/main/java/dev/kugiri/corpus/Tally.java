package dev.kugiri.corpus;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * What one pass over a source found.
 *
 * @param documents how many documents it handed on
 * @param characters their length together, in UTF-16 units
 * @param fields the fields that had text
 * @param skipped how many of each kind it left out, such as "documents with no text"
 * @param notes what else the operator should know of the source, in a sentence each
 */
public record Tally(
    long documents,
    long characters,
    List<String> fields,
    Map<String, Long> skipped,
    List<String> notes) {
  /** Copies the collections; the kinds are in alphabetical order. */
  public Tally {
    fields = List.copyOf(fields);
    skipped = Collections.unmodifiableMap(new TreeMap<>(skipped));
    notes = List.copyOf(notes);
  }

  /** Lines for the operator on what was left out; none if nothing was. */
  public List<String> warnings() {
    List<String> lines = new ArrayList<>(notes);
    if (!skipped.isEmpty()) {
      lines.add(
          skipped.entrySet().stream()
              .map(kind -> String.format(Locale.ROOT, "%s: %,d", kind.getKey(), kind.getValue()))
              .collect(Collectors.joining("; ", "Skipped ", ".")));
    }
    return lines;
  }
}
