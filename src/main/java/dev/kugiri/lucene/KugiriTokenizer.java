package dev.kugiri.lucene;

import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import dev.kugiri.words.WordReader;
import java.io.IOException;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionLengthAttribute;
import org.apache.lucene.util.AttributeFactory;
import org.jspecify.annotations.Nullable;

/**
 * Normalises text and cuts it with a word model.
 *
 * <p>Index a field with {@link Mode#INDEX} and search it with {@link Mode#QUERY} or {@link
 * Mode#PHRASE}. Then, under any model and overrides, a span copied from a document finds that
 * document, provided that it cuts no character and no run of Latin letters or digits.
 */
public final class KugiriTokenizer extends Tokenizer {
  /** Of a query or a phrase, no more than this many normalised characters are searched. */
  public static final int MAX_QUERY_CHARACTERS = 4096;

  /** A query gives at most this many terms, so three fields stay under Lucene's clause limit. */
  public static final int MAX_QUERY_TERMS = 300;

  /** What the tokenizer emits. */
  public enum Mode {
    /** The best cut alone, a position a word; for both sides of a field of whole words. */
    WORDS,
    /** All that the next two may ask for, a position a character, with whole words repeated. */
    INDEX,
    /** A query's content words without their endings, as terms of {@link #INDEX}. */
    QUERY,
    /** Terms of {@link #INDEX} that cover every character, for a phrase query. */
    PHRASE
  }

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final PositionIncrementAttribute increment =
      addAttribute(PositionIncrementAttribute.class);
  private final PositionLengthAttribute length = addAttribute(PositionLengthAttribute.class);

  /** Null in the modes that are not for words, whose many tokens would each pay to clear it. */
  private final @Nullable WordAttribute word;

  private final QueryAttribute.Impl query;
  private final WordModel model;
  private final WordReader words;
  private final @Nullable SearchTerms terms;
  private Mode mode;

  /** A tokenizer for an index that was built with this model. */
  public KugiriTokenizer(
      AttributeFactory attributes, Mode mode, WordModel model, Overrides overrides) {
    this(attributes, mode, model, overrides, model);
  }

  /**
   * A tokenizer whose queries use only terms that {@code previous} indexes too, and so find
   * documents that were indexed with either model.
   */
  public KugiriTokenizer(
      AttributeFactory attributes,
      Mode mode,
      WordModel model,
      Overrides overrides,
      WordModel previous) {
    super(attributes);
    this.mode = mode;
    this.model = model;
    Segmenter segmenter = new Segmenter(model, overrides);
    words = new WordReader(segmenter);
    word = mode == Mode.WORDS ? addAttribute(WordAttribute.class) : null;
    terms = mode == Mode.WORDS ? null : new SearchTerms(segmenter, previous);
    query = new QueryAttribute.Impl(mode);
    if (mode == Mode.QUERY || mode == Mode.PHRASE) {
      addAttributeImpl(query);
    }
  }

  @Override
  public boolean incrementToken() throws IOException {
    return (terms == null || mode == Mode.WORDS) ? nextWord() : nextTerm(terms);
  }

  private boolean nextWord() throws IOException {
    if (!words.next()) {
      return false;
    }
    clearAttributes();
    term.setLength(words.copyTo(term.resizeBuffer(2 * WordModel.MAX_WORD_LENGTH)));
    offsets.setOffset(correctOffset(words.startOffset()), correctOffset(words.endOffset()));
    if (word != null) {
      word.set(model, words.wordId(), words.isContent());
    }
    return true;
  }

  private boolean nextTerm(SearchTerms terms) throws IOException {
    if (!terms.next()) {
      return false;
    }
    clearAttributes();
    terms.spell(term);
    offsets.setOffset(correctOffset(terms.startOffset()), correctOffset(terms.endOffset()));
    increment.setPositionIncrement(terms.positionIncrement());
    // Query parsers take a longer token for a graph, and find no way through its gaps.
    if (mode == Mode.INDEX) {
      length.setPositionLength(terms.positionLength());
    }
    return true;
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    mode = query.takeMode();
    startReading();
  }

  @Override
  public void end() throws IOException {
    super.end();
    int read = words.finalOffset();
    if (terms != null && mode != Mode.WORDS) {
      read = terms.finalOffset();
      query.setTruncated(terms.isTruncated());
    }
    offsets.setOffset(correctOffset(read), correctOffset(read));
  }

  @Override
  public void close() throws IOException {
    super.close();
    // Lets go of the text: input is now Lucene's placeholder, which refuses to be read.
    startReading();
  }

  private void startReading() {
    if (terms == null || mode == Mode.WORDS) {
      words.reset(input);
    } else {
      terms.reset(input, mode);
    }
  }
}
