package dev.kugiri.lucene;

import dev.kugiri.lucene.keys.GramsAndKeys;
import dev.kugiri.lucene.legacy.LegacyTerms;
import dev.kugiri.lucene.query.Limits;
import dev.kugiri.lucene.query.QueryAttribute;
import dev.kugiri.lucene.query.QueryTermReader;
import dev.kugiri.lucene.terms.IndexTermReader;
import dev.kugiri.lucene.terms.TermCursor;
import dev.kugiri.lucene.terms.TermsVersion;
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
  public static final int MAX_QUERY_CHARACTERS = Limits.MAX_CHARACTERS;

  /** A query gives at most this many terms, so three fields stay under Lucene's clause limit. */
  public static final int MAX_QUERY_TERMS = Limits.MAX_TERMS;

  /** The newest version of the search field's terms. Where none is named, the version is 1. */
  public static final int LATEST_TERMS = 3;

  /** What the tokenizer emits. */
  public enum Mode {
    /** The best cut alone, a position a word; for both sides of a field of whole words. */
    WORDS,
    /** All that the next two may ask for, a position a character. */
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

  private final WordModel model;
  private final WordReader words;

  // At most one of these is there; in mode words, neither.
  private final @Nullable IndexTermReader indexTerms;
  private final @Nullable QueryTermReader queryTerms;

  /** A tokenizer for version 1 of the terms. */
  public KugiriTokenizer(
      AttributeFactory attributes, Mode mode, WordModel model, Overrides overrides) {
    this(attributes, mode, model, overrides, 1, 1);
  }

  /**
   * A tokenizer for this version of the terms.
   *
   * @param previousTerms 1 if {@code terms} is 2 and some documents still have version 1, which no
   *     query can see by itself; otherwise the same as {@code terms}
   */
  public KugiriTokenizer(
      AttributeFactory attributes,
      Mode mode,
      WordModel model,
      Overrides overrides,
      int terms,
      int previousTerms) {
    super(attributes);
    this.model = model;
    TermsVersion version = TermsVersion.of(terms);
    Segmenter segmenter = new Segmenter(model, overrides);
    words = new WordReader(segmenter);
    word = mode == Mode.WORDS ? addAttribute(WordAttribute.class) : null;
    indexTerms =
        mode == Mode.INDEX
            ? new IndexTermReader(
                segmenter,
                version,
                (units, list) ->
                    version == TermsVersion.V3
                        ? new GramsAndKeys(units, list)
                        : new LegacyTerms(units, list, model, version))
            : null;
    if (mode == Mode.QUERY || mode == Mode.PHRASE) {
      QueryAttribute.Impl query =
          new QueryAttribute.Impl(segmenter, version, TermsVersion.of(previousTerms));
      addAttributeImpl(query);
      queryTerms = new QueryTermReader(query, mode == Mode.PHRASE);
    } else {
      queryTerms = null;
    }
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (indexTerms != null) {
      return nextTerm(indexTerms);
    }
    return queryTerms == null ? nextWord() : nextTerm(queryTerms);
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

  private boolean nextTerm(TermCursor terms) throws IOException {
    if (!terms.next()) {
      return false;
    }
    clearAttributes();
    terms.spell(term);
    offsets.setOffset(correctOffset(terms.startOffset()), correctOffset(terms.endOffset()));
    increment.setPositionIncrement(terms.positionIncrement());
    length.setPositionLength(terms.positionLength());
    return true;
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    startReading();
    if (queryTerms != null) {
      queryTerms.reset(input);
    }
  }

  @Override
  public void end() throws IOException {
    super.end();
    TermCursor terms = indexTerms == null ? queryTerms : indexTerms;
    int read = terms == null ? words.finalOffset() : terms.finalOffset();
    offsets.setOffset(correctOffset(read), correctOffset(read));
  }

  @Override
  public void close() throws IOException {
    super.close();
    // Lets go of the text: input is now Lucene's placeholder, which refuses to be read.
    startReading();
  }

  private void startReading() {
    if (indexTerms != null) {
      indexTerms.reset(input);
    } else if (queryTerms == null) {
      words.reset(input);
    }
  }
}
