package dev.kugiri.lucene;

import java.util.Map;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;

/**
 * Factory for {@link KugiriNormalizeFilter}.
 *
 * <pre>{@code
 * <analyzer type="multiterm">
 *   <tokenizer name="keyword"/>
 *   <filter name="kugiriNormalize"/>
 * </analyzer>
 * }</pre>
 */
public final class KugiriNormalizeFilterFactory extends TokenFilterFactory {
  /** The name in a schema. */
  public static final String NAME = "kugiriNormalize";

  /** Refuses any argument, as it has none. */
  public KugiriNormalizeFilterFactory(Map<String, String> args) {
    super(args);
    if (!args.isEmpty()) {
      throw new IllegalArgumentException("Unknown parameters: " + args);
    }
  }

  /** Only for the service loader, which never calls it. */
  public KugiriNormalizeFilterFactory() {
    throw defaultCtorException();
  }

  @Override
  public TokenStream create(TokenStream input) {
    return new KugiriNormalizeFilter(input);
  }

  @Override
  public TokenStream normalize(TokenStream input) {
    return create(input);
  }
}
