package dev.kugiri.ops.setup;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The fields whose text Kugiri searches.
 *
 * @param title the field with the title; empty for none, and null for the usual one
 * @param weights how many times a match counts in a field, where that is said; at least 1
 * @param html whether the values are HTML, whose tags are no words
 */
public record TextFields(
    List<String> fields, @Nullable String title, Map<String, Double> weights, boolean html) {
  /** Says nothing. */
  public static final TextFields USUAL = new TextFields(List.of(), null, Map.of(), false);

  private static final Pattern WEIGHTED =
      Pattern.compile("([^^\\s]+)(?:\\^(\\d{1,6}(?:\\.\\d*)?))?");

  /** Copies the names, each once. */
  public TextFields {
    fields = fields.stream().distinct().toList();
    weights = Collections.unmodifiableMap(new TreeMap<>(weights));
  }

  /**
   * Reads names that may have a weight, as {@code maker^2} has.
   *
   * @throws IllegalArgumentException if a weight is no number from 1 up
   */
  public static TextFields parse(List<String> named, @Nullable String title, boolean html) {
    List<String> fields = new ArrayList<>();
    Map<String, Double> weights = new HashMap<>();
    for (String each : named) {
      Matcher parts = WEIGHTED.matcher(each);
      if (!parts.matches() || (parts.group(2) != null && Double.parseDouble(parts.group(2)) < 1)) {
        throw new IllegalArgumentException(
            "--field takes a name, or one with a weight of 1 or more such as maker^2, not " + each);
      }
      fields.add(parts.group(1));
      if (parts.group(2) != null) {
        weights.put(parts.group(1), Double.parseDouble(parts.group(2)));
      }
    }
    return new TextFields(fields, title, weights, html);
  }

  /** These and the others, whose title and weights win. */
  public TextFields and(TextFields others) {
    Map<String, Double> both = new HashMap<>(weights);
    both.putAll(others.weights);
    return new TextFields(
        Stream.concat(fields.stream(), others.fields.stream()).toList(),
        others.title == null ? title : others.title,
        both,
        html || others.html);
  }

  /** The title, if there is one, and then the others. */
  public List<String> all() {
    return Stream.concat(Stream.ofNullable(title), fields.stream())
        .filter(field -> !field.isEmpty())
        .distinct()
        .toList();
  }

  /** A weight with no more digits than it needs, and two decimals at most. */
  static String format(double weight) {
    return BigDecimal.valueOf(Math.round(100 * weight), 2).stripTrailingZeros().toPlainString();
  }

  /** As {@code --field} takes them. */
  public List<String> weighted() {
    return all().stream()
        .map(field -> field + (weights.containsKey(field) ? "^" + format(weights.get(field)) : ""))
        .toList();
  }
}
