package dev.kugiri.lucene;

import dev.kugiri.words.WordModel;
import org.apache.lucene.util.Attribute;

/** What the word model knows about a token. */
public interface WordAttribute extends Attribute {
  /** The model that cut the token; the empty one if the token is not Kugiri's. */
  WordModel model();

  /** The token's id in {@link #model}, or {@link WordModel#UNKNOWN}. */
  int wordId();

  /** Whether the token is a content word, as against a particle or an ending. */
  boolean isContent();

  /** Sets all three. */
  void set(WordModel model, int wordId, boolean content);
}
