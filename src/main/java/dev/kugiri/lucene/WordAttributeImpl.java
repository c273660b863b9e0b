package dev.kugiri.lucene;

import dev.kugiri.words.WordModel;
import org.apache.lucene.util.AttributeImpl;
import org.apache.lucene.util.AttributeReflector;

/**
 * The implementation of {@link WordAttribute}, which Lucene finds by this name.
 *
 * @lucene.internal
 */
public final class WordAttributeImpl extends AttributeImpl implements WordAttribute {
  private WordModel model = WordModel.empty();
  private int wordId = WordModel.UNKNOWN;
  private boolean content;

  @Override
  public WordModel model() {
    return model;
  }

  @Override
  public int wordId() {
    return wordId;
  }

  @Override
  public boolean isContent() {
    return content;
  }

  @Override
  public void set(WordModel model, int wordId, boolean content) {
    this.model = model;
    this.wordId = wordId;
    this.content = content;
  }

  @Override
  public void clear() {
    set(WordModel.empty(), WordModel.UNKNOWN, false);
  }

  @Override
  public void copyTo(AttributeImpl target) {
    ((WordAttribute) target).set(model, wordId, content);
  }

  @Override
  public void reflectWith(AttributeReflector reflector) {
    reflector.reflect(WordAttribute.class, "wordId", wordId);
    reflector.reflect(WordAttribute.class, "content", content);
  }
}
