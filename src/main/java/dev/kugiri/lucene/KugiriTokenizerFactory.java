package dev.kugiri.lucene;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.TokenizerFactory;
import org.apache.lucene.util.AttributeFactory;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;

/**
 * Factory for {@link KugiriTokenizer}.
 *
 * <pre>{@code
 * <tokenizer name="kugiri" model="words.kugiri" mode="index" terms="3"/>
 * }</pre>
 *
 * <p>Every argument is optional, and an empty one counts as absent.
 *
 * <dl>
 *   <dt>{@code mode}
 *   <dd>{@code words} (the default), {@code index}, {@code query} or {@code phrase}.
 *   <dt>{@code model}
 *   <dd>The word model. With none, text is cut by script alone.
 *   <dt>{@code overrides}
 *   <dd>The operator's {@link Overrides}.
 *   <dt>{@code terms}
 *   <dd>The version of the search field's terms: 3 for a new index, 2, or 1 (the default). It has
 *       no effect in mode {@code words}.
 *   <dt>{@code previousTerms}
 *   <dd>1, while an index of version 2 still has documents of version 1. Version 3 needs no such
 *       setting.
 * </dl>
 */
public final class KugiriTokenizerFactory extends TokenizerFactory implements ResourceLoaderAware {
  /** The name in a schema. */
  public static final String NAME = "kugiri";

  private static final List<String> MODES = List.of("words", "index", "query", "phrase");

  private final Mode mode;
  private final String modelName;
  private final String overridesName;
  private final int terms;
  private final int previousTerms;
  private WordModel model = WordModel.empty();
  private Overrides overrides = Overrides.none();

  /** Takes its arguments from the map, and refuses any that it does not know. */
  public KugiriTokenizerFactory(Map<String, String> args) {
    super(args);
    mode = Mode.valueOf(get(args, "mode", MODES, "words").toUpperCase(Locale.ROOT));
    modelName = get(args, "model", "");
    overridesName = get(args, "overrides", "");
    // Stored schemas may name the word model of older documents, which no query needs.
    args.remove("previous");
    terms = version(args, "terms", 1);
    previousTerms = version(args, "previousTerms", terms);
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
    if (!modelName.isEmpty()) {
      try (InputStream in = loader.openResource(modelName)) {
        model = WordModel.load(in, modelName);
      }
    }
    if (!overridesName.isEmpty()) {
      try (InputStream in = loader.openResource(overridesName)) {
        overrides = Overrides.load(in, overridesName);
      }
    }
  }

  private int version(Map<String, String> args, String name, int absent) {
    String version = get(args, name, List.of("1", "2", "3", ""), "");
    return version.isEmpty() ? absent : Integer.parseInt(version);
  }

  /** What its tokenizers emit. */
  public Mode mode() {
    return mode;
  }

  /** The word model in use. */
  public WordModel model() {
    return model;
  }

  /** The overrides in use. */
  public Overrides overrides() {
    return overrides;
  }

  /** The version of the search field's terms. */
  public int terms() {
    return terms;
  }

  /** The other version that queries find; the same as {@link #terms} if none is named. */
  public int previousTerms() {
    return previousTerms;
  }

  @Override
  public Tokenizer create(AttributeFactory attributes) {
    return new KugiriTokenizer(attributes, mode, model, overrides, terms, previousTerms);
  }
}
