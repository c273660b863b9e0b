package dev.kugiri.topics;

import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordCursor;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.jspecify.annotations.Nullable;

/**
 * The way from a document's text to its topics, for the command line and Solr alike. An instance
 * belongs to one thread, and is reused: {@link #reset()}, each value, then {@link #mixture()}.
 *
 * @lucene.internal
 */
public final class DocumentTopics {
  private final WordModel words;
  private final Overrides overrides;
  private final TermFinder terms;
  private final TopicInference inference;

  /** Made when first needed, as a caller may bring its own words. */
  private @Nullable WordCursor cursor;

  /** For this pair of models, with no overrides. */
  public DocumentTopics(WordModel words, TopicModel model) {
    this(words, Overrides.none(), model);
  }

  /** For this pair of models. The overrides apply to the text that this class cuts itself. */
  public DocumentTopics(WordModel words, Overrides overrides, TopicModel model) {
    this.words = words;
    this.overrides = overrides;
    this.terms = new TermFinder(words, model);
    this.inference = new TopicInference(model);
  }

  /** The topics of a document with these values. */
  public Mixture of(List<String> values) {
    reset();
    values.forEach(this::addValue);
    return mixture();
  }

  /** Starts a document. */
  public void reset() {
    inference.reset();
  }

  /** Cuts a value, and adds its words. */
  public void addValue(String value) {
    if (cursor == null) {
      cursor = new WordCursor(new Segmenter(words, overrides));
    }
    startValue();
    cursor.reset(value);
    while (cursor.next()) {
      addWord(cursor.chars, cursor.copy());
    }
  }

  /** Adds a value that an analyzer cuts into words. This consumes the stream, and closes it. */
  public void addValue(TokenStream value) throws IOException {
    try (value) {
      CharTermAttribute word = value.addAttribute(CharTermAttribute.class);
      startValue();
      value.reset();
      while (value.incrementToken()) {
        addWord(word.buffer(), word.length());
      }
      value.end();
    }
  }

  /** Starts a value whose words the caller adds. */
  public void startValue() {
    inference.startValue();
  }

  /** Adds the value's next word, normalised. */
  public void addWord(char[] word, int length) {
    inference.spell(word, length);
    int count = terms.findWithKanji(word, length);
    for (int i = 0; i < count; i++) {
      inference.add(terms.term(i));
    }
  }

  /** The topics of what was added since {@link #reset()}. */
  public Mixture mixture() {
    return inference.mixture();
  }
}
