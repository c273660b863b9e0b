package dev.kugiri.lucene.terms;

import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.TextReader;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.Reader;
import java.util.function.BiFunction;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/**
 * The index terms of a stream of any length, in bounded memory.
 *
 * @lucene.internal
 */
public final class IndexTermReader implements TermCursor {
  /** How many normalised characters are cut at once. */
  private static final int WINDOW = 4096;

  private final TextReader reader = new TextReader();
  private final NormalizedText text = reader.text();
  private final PositionedText units = new PositionedText();
  private final TermList terms = new TermList();
  private final Segmenter segmenter;
  private final TermLister indexTerms;
  private final boolean coversSigns;

  private boolean lastWindow;

  /** The units before this one have had their terms listed. */
  private int listed;

  private int current;

  /** The unit at which the last term started. */
  private int positioned;

  private int increment;

  /** A reader that has this segmenter to itself while it reads. */
  public IndexTermReader(
      Segmenter segmenter,
      TermsVersion version,
      BiFunction<PositionedText, TermList, TermLister> lister) {
    this.segmenter = segmenter;
    indexTerms = lister.apply(units, terms);
    coversSigns = version != TermsVersion.V1;
  }

  /** Starts on a new stream, which the caller closes. */
  public void reset(Reader input) {
    reader.reset(input);
    units.clear();
    terms.clear();
    indexTerms.reset();
    lastWindow = false;
    listed = 0;
    current = 0;
    positioned = -1;
  }

  @Override
  public boolean next() throws IOException {
    current++;
    while (current >= terms.size()) {
      if (lastWindow) {
        return false;
      }
      current = 0;
      terms.clear();
      listWindow();
    }
    increment = 0;
    for (int from = terms.from(current); positioned < from; ) {
      increment += units.distance(++positioned);
    }
    return true;
  }

  @Override
  public void spell(CharTermAttribute term) {
    terms.spell(current, units, term);
  }

  @Override
  public int positionIncrement() {
    return increment;
  }

  @Override
  public int positionLength() {
    return terms.to(current) - terms.from(current);
  }

  @Override
  public int startOffset() {
    return units.start(terms.from(current));
  }

  @Override
  public int endOffset() {
    // A highlight of C++ covers its signs, and Lucene wants one offset for the terms that end here.
    int last = terms.to(current) - 1;
    return coversSigns ? units.endWithSigns(last) : units.end(last);
  }

  @Override
  public int finalOffset() {
    return reader.offset();
  }

  private void listWindow() throws IOException {
    // The last listed units stay, as the left neighbours of the next.
    int done = Math.max(listed - TermLister.LOOK_BACK, 0);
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

    int end = lastWindow ? units.size() : wordStartBefore(units.size() - TermLister.REACH);
    indexTerms.list(listed, end);
    listed = end;
  }

  private int wordStartBefore(int limit) {
    int unit = Math.max(limit, listed);
    while (unit > listed && !units.startsWord(unit)) {
      unit--;
    }
    return unit;
  }
}
