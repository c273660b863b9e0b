package dev.kugiri.lucene.terms;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttributeImpl;
import org.apache.lucene.util.ArrayUtil;

/**
 * Terms that wait to be emitted, each a range of units, in the order of their starts.
 *
 * @lucene.internal
 */
public final class TermList {
  private static final int FIELDS = 3;

  /**
   * For each term: its first unit, the one after its last, and its spelling. That is the mark to
   * put after the units' own, or the complement of an index into {@link #spellings}.
   */
  private int[] terms = new int[0];

  private final List<String> spellings = new ArrayList<>();
  private int length;

  void clear() {
    length = 0;
    spellings.clear();
  }

  /** The number of terms. */
  public int size() {
    return length / FIELDS;
  }

  /** Adds a term that is spelled as its units are, with one of {@link TermMarks}. */
  public void add(int from, int to, char mark) {
    append(from, to, mark);
  }

  /** Adds a term that is spelled otherwise, as few are. */
  public void add(int from, int to, String spelling) {
    append(from, to, ~spellings.size());
    spellings.add(spelling);
  }

  private void append(int from, int to, int spelling) {
    if (length + FIELDS > terms.length) {
      terms = ArrayUtil.grow(terms, length + FIELDS);
    }
    terms[length] = from;
    terms[length + 1] = to;
    terms[length + 2] = spelling;
    length += FIELDS;
  }

  /** A term's first unit. */
  public int from(int term) {
    return terms[FIELDS * term];
  }

  /** The unit after its last. */
  public int to(int term) {
    return terms[FIELDS * term + 1];
  }

  /** A term's text. */
  public String text(int term, PositionedText units) {
    CharTermAttribute text = new CharTermAttributeImpl();
    spell(term, units, text);
    return text.toString();
  }

  /** Writes a term's text into an empty attribute. */
  void spell(int term, PositionedText units, CharTermAttribute text) {
    int spelling = terms[FIELDS * term + 2];
    if (spelling < 0) {
      text.append(spellings.get(~spelling));
      return;
    }
    int first = units.firstChar(from(term));
    int limit = units.charLimit(to(term));
    char[] chars = units.chars();
    char[] buffer = text.resizeBuffer(limit - first + 1);
    int at = 0;
    // Most terms are two characters, for which a loop beats System.arraycopy.
    for (int i = first; i < limit; i++) {
      buffer[at++] = chars[i];
    }
    buffer[at] = (char) spelling;
    text.setLength(spelling == TermMarks.NONE ? at : at + 1);
  }
}
