package dev.kugiri.lucene.grammar;

import dev.kugiri.lucene.terms.Span;
import java.util.List;

/**
 * What a hit must have in one piece, if it has it at all.
 *
 * @param words the words that it was joined from, each with its ending
 * @lucene.internal
 */
public record Keyword(List<Span> words) {
  /** All its units. */
  public Span units() {
    return new Span(words.get(0).from(), words.get(words.size() - 1).to());
  }
}
