package dev.kugiri.lucene.syntax;

import dev.kugiri.lucene.terms.Span;
import java.util.List;

/**
 * A node of a query's syntax.
 *
 * @param text the words without their escapes, a pattern, or a field's name
 * @param source where the words, or a field's value, stand in the query
 * @param number a phrase's slop, or -1 if it names none; a boost; or a constant score
 * @lucene.internal
 */
public record Clause(Kind kind, String text, Span source, float number, List<Clause> children) {
  /** What a clause is. */
  public enum Kind {
    /** Text between two spaces. */
    WORDS,
    /** Text in quotes. */
    PHRASE,
    /** Text that may also be a wildcard, a fuzzy word or a regular expression. */
    PATTERN,
    /** A range, or anything else that only the search engine can read. */
    VALUE,
    EVERYTHING,
    /** Clauses side by side. */
    GROUP,
    AND,
    OR,
    REQUIRED,
    EXCLUDED,
    FIELD,
    BOOSTED,
    CONSTANT
  }

  private static final Span NOWHERE = new Span(0, 0);

  /** A clause with no children. */
  public static Clause leaf(Kind kind, String text, Span source) {
    return new Clause(kind, text, source, -1, List.of());
  }

  /** A clause of these others. */
  public static Clause of(Kind kind, List<Clause> children) {
    return new Clause(kind, "", NOWHERE, -1, children);
  }

  static Clause of(Kind kind, float number, Clause child) {
    return new Clause(kind, "", NOWHERE, number, List.of(child));
  }

  /** How many clauses of this kind it is or has. */
  public int count(Kind wanted) {
    return (kind == wanted ? 1 : 0)
        + children.stream().mapToInt(child -> child.count(wanted)).sum();
  }

  /** Its first child. */
  public Clause child() {
    return children.get(0);
  }
}
