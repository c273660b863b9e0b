package dev.kugiri.lucene;

import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.jspecify.annotations.Nullable;

/**
 * Factory for {@link KugiriTokenizer}.
 *
 * <pre>{@code
 * <tokenizer name="kugiri" model="words.kugiri" mode="words" overrides="overrides.txt"/>
 * }</pre>
 */
public final class KugiriTokenizerFactory extends TokenizerFactory implements ResourceLoaderAware {
  /** The name in a schema. */
  public static final String NAME = "kugiri";

  private final @Nullable String modelName;
  private final @Nullable String overridesName;
  private WordModel model = WordModel.empty();
  private Overrides overrides = Overrides.none();

  /** Takes its arguments from the map, and refuses any that it does not know. */
  public KugiriTokenizerFactory(Map<String, String> args) {
    super(args);
    modelName = get(args, "model");
    overridesName = get(args, "overrides");
    get(args, "mode", List.of("words"), "words");
    if (!args.isEmpty()) {
      throw new IllegalArgumentException("Unknown parameters: " + args);
    }
  }

  /** Only for the service loader, which never calls it. */
  public KugiriTokenizerFactory() {
    throw defaultCtorException();
  }

  @Override
  public void inform(ResourceLoader loader) throws IOException {
    if (modelName != null) {
      try (InputStream in = loader.openResource(modelName)) {
        model = WordModel.load(in, modelName);
      }
    }
    if (overridesName != null) {
      try (InputStream in = loader.openResource(overridesName)) {
        overrides = Overrides.load(in, overridesName);
      }
    }
  }

  /** The word model in use. */
  public WordModel model() {
    return model;
  }

  /** The overrides in use. */
  public Overrides overrides() {
    return overrides;
  }

  @Override
  public Tokenizer create(AttributeFactory attributes) {
    return new KugiriTokenizer(attributes, model, overrides);
  }
}
