package dev.kugiri.suggest;

import java.util.Map;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;

/**
 * Factory for {@link NameTokenizer}. With {@code titles="true"}, each value is a title.
 *
 * <pre>{@code
 * <fieldType name="kugiri_titles" class="solr.TextField" omitNorms="true"
 *            omitTermFreqAndPositions="true">
 *   <analyzer><tokenizer name="kugiriNames" titles="true"/></analyzer>
 * </fieldType>
 * }</pre>
 */
public final class NameTokenizerFactory extends TokenizerFactory {
  /** The name in a schema. */
  public static final String NAME = "kugiriNames";

  private final boolean titles;

  /** Refuses any argument but {@code titles}. */
  public NameTokenizerFactory(Map<String, String> args) {
    super(args);
    titles = getBoolean(args, "titles", false);
    if (!args.isEmpty()) {
      throw new IllegalArgumentException("Unknown parameters: " + args);
    }
  }

  /** Only for the service loader, which never calls it. */
  public NameTokenizerFactory() {
    throw defaultCtorException();
  }

  @Override
  public Tokenizer create(AttributeFactory factory) {
    return new NameTokenizer(factory, titles);
  }
}
