package dev.kugiri.lucene.grammar;

import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.text.Script;
import java.util.List;

/**
 * What a hit must have in one piece, if it has it at all.
 *
 * @param words the words that it was joined from, each with its ending
 * @lucene.internal
 */
public record Keyword(List<Span> words) {
  /** Whether it is a verb with 方, which asks how: 使い方. It says little of the subject. */
  public boolean isManner(PositionedText text) {
    int last = units().to() - 1;
    return last > units().from()
        && text.codePoint(last) == '方'
        && text.script(last - 1) == Script.HIRAGANA;
  }

  /** All its units. */
  public Span units() {
    return new Span(words.get(0).from(), words.get(words.size() - 1).to());
  }
}
