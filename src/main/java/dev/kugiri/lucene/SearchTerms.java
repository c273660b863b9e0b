package dev.kugiri.lucene;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.TextReader;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.Reader;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** The search field's terms for a stream of any length, one at a time, in bounded memory. */
final class SearchTerms {
  /** How many normalised characters are cut at once. A query is one window. */
  private static final int WINDOW = KugiriTokenizer.MAX_QUERY_CHARACTERS;

  private final TextReader reader = new TextReader();
  private final NormalizedText text = reader.text();
  private final Units units = new Units();
  private final TermList terms = new TermList();
  private final Segmenter segmenter;
  private final IndexTerms indexTerms;
  private final QueryPath path;

  private Mode mode = Mode.INDEX;
  private boolean lastWindow;
  private boolean truncated;

  /** The units before this one have had their terms listed. */
  private int listed;

  private int current;
  private int count;

  /** The unit at which the last term started. */
  private int positioned;

  private int increment;

  SearchTerms(Segmenter segmenter, WordModel previous) {
    this.segmenter = segmenter;
    LongTerms longTerms = LongTerms.of(segmenter.model());
    indexTerms = new IndexTerms(longTerms);
    path = new QueryPath(longTerms, LongTerms.of(previous));
  }

  /** Starts on a new stream, which the caller closes. */
  void reset(Reader input, Mode mode) {
    this.mode = mode;
    reader.reset(input);
    units.clear();
    indexTerms.reset();
    lastWindow = false;
    truncated = false;
    listed = 0;
    current = 0;
    count = 0;
    positioned = -1;
  }

  /** Moves to the next term, or returns false at the end of the stream. */
  boolean next() throws IOException {
    current++;
    while (current >= count) {
      if (lastWindow) {
        return false;
      }
      current = 0;
      terms.clear();
      if (mode == Mode.INDEX) {
        listWindow();
      } else {
        listQuery();
      }
    }
    increment = 0;
    for (int from = terms.from(current); positioned < from; ) {
      increment += units.distance(++positioned);
    }
    return true;
  }

  void spell(CharTermAttribute term) {
    terms.spell(current, units, term);
  }

  int positionIncrement() {
    return increment;
  }

  int positionLength() {
    return terms.to(current) - terms.from(current);
  }

  int startOffset() {
    return units.start(terms.from(current));
  }

  int endOffset() {
    return units.end(terms.to(current) - 1);
  }

  /** Whether the query went past a cap, once {@link #next} has returned false. */
  boolean isTruncated() {
    return truncated;
  }

  /** The length of the stream, once {@link #next} has returned false. */
  int finalOffset() {
    return reader.offset();
  }

  private void listWindow() throws IOException {
    // One listed unit stays, as the next one's left neighbour.
    int done = Math.max(listed - 1, 0);
    units.discard(done);
    listed -= done;
    positioned -= done;

    lastWindow = !reader.fill(WINDOW);
    int limit = Math.min(WINDOW, text.length());
    int words = segmenter.segment(text, 0, limit);
    // The last words are cut again with what follows them.
    while (!lastWindow
        && words > 0
        && segmenter.end(words - 1) > WINDOW - WordModel.MAX_WORD_LENGTH) {
      limit = segmenter.start(--words);
    }
    units.append(text, limit, segmenter, words);
    reader.discard(limit);

    int end = lastWindow ? units.size() : wordStartBefore(units.size() - IndexTerms.REACH);
    indexTerms.list(units, listed, end, terms);
    listed = end;
    count = terms.size();
  }

  private int wordStartBefore(int limit) {
    int unit = Math.max(limit, listed);
    while (unit > listed && units.role(unit) == Units.INSIDE_WORD) {
      unit--;
    }
    return unit;
  }

  private void listQuery() throws IOException {
    lastWindow = true;
    truncated = reader.fill(WINDOW);
    int limit = Math.min(WINDOW, text.length());
    units.append(text, limit, segmenter, segmenter.segment(text, 0, limit));
    if (truncated) {
      units.dropLast(); // it may be part of a run
      while (reader.fill(WINDOW)) {
        reader.discard(WINDOW);
      }
    }
    if (mode == Mode.PHRASE) {
      path.findPhrase(units);
    } else {
      path.findQuery(units);
    }
    for (int unit = 0; unit < units.size(); unit++) {
      if (path.length(unit) > 0) {
        terms.add(unit, unit + path.length(unit));
      }
    }
    count =
        mode == Mode.PHRASE
            ? terms.size()
            : Math.min(terms.size(), KugiriTokenizer.MAX_QUERY_TERMS);
    truncated |= count < terms.size();
  }
}
