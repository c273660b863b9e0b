package dev.kugiri.lucene;

import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import dev.kugiri.words.WordReader;
import java.io.IOException;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.util.AttributeFactory;

/** Normalises text and cuts it with a word model. */
public final class KugiriTokenizer extends Tokenizer {
  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final OffsetAttribute offsets = addAttribute(OffsetAttribute.class);
  private final WordAttribute word = addAttribute(WordAttribute.class);
  private final WordModel model;
  private final WordReader words;

  /** A tokenizer that emits the best path. */
  public KugiriTokenizer(AttributeFactory attributes, WordModel model, Overrides overrides) {
    super(attributes);
    this.model = model;
    this.words = new WordReader(new Segmenter(model, overrides));
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (!words.next()) {
      return false;
    }
    clearAttributes();
    term.setLength(words.copyTo(term.resizeBuffer(2 * WordModel.MAX_WORD_LENGTH)));
    offsets.setOffset(correctOffset(words.startOffset()), correctOffset(words.endOffset()));
    word.set(model, words.wordId(), words.isContent());
    return true;
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    words.reset(input);
  }

  @Override
  public void end() throws IOException {
    super.end();
    int finalOffset = correctOffset(words.finalOffset());
    offsets.setOffset(finalOffset, finalOffset);
  }

  @Override
  public void close() throws IOException {
    super.close();
    // Lets go of the text: input is now Lucene's placeholder, which refuses to be read.
    words.reset(input);
  }
}
