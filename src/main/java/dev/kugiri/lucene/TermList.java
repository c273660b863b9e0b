package dev.kugiri.lucene;

import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.util.ArrayUtil;

/** Terms that wait to be emitted, each a range of {@link Units}, in the order of their starts. */
final class TermList {
  private static final int FIELDS = 3;

  /** In place of a spelling: the term is spelled as its units are. */
  private static final int AS_UNITS = 0;

  /** For each term: its first unit, the one after its last, and its spelling. */
  private int[] terms = new int[0];

  private int length;

  void clear() {
    length = 0;
  }

  int size() {
    return length / FIELDS;
  }

  void add(int from, int to) {
    add(from, to, AS_UNITS);
  }

  /** Adds a term whose first unit is spelled with the iteration mark that was written there. */
  void addWithMark(int from, int to, char mark) {
    add(from, to, mark);
  }

  /** Adds a term that is this number in digits, and then its last unit. */
  void addWithNumber(int from, int to, int number) {
    add(from, to, ~number);
  }

  private void add(int from, int to, int spelling) {
    if (length + FIELDS > terms.length) {
      terms = ArrayUtil.grow(terms, length + FIELDS);
    }
    terms[length] = from;
    terms[length + 1] = to;
    terms[length + 2] = spelling;
    length += FIELDS;
  }

  int from(int term) {
    return terms[FIELDS * term];
  }

  int to(int term) {
    return terms[FIELDS * term + 1];
  }

  /** Writes a term's text into an empty attribute. */
  void spell(int term, Units units, CharTermAttribute text) {
    int spelling = terms[FIELDS * term + 2];
    int first = units.firstChar(from(term));
    if (spelling > AS_UNITS) {
      text.append((char) spelling);
      first = units.charLimit(from(term) + 1);
    } else if (spelling < AS_UNITS) {
      text.append(Integer.toString(~spelling));
      first = units.firstChar(to(term) - 1);
    }
    int limit = units.charLimit(to(term));
    int at = text.length();
    char[] chars = units.chars();
    char[] buffer = text.resizeBuffer(at + limit - first);
    // Most terms are two characters, for which a loop beats System.arraycopy.
    for (int i = first; i < limit; i++) {
      buffer[at++] = chars[i];
    }
    text.setLength(at);
  }
}
