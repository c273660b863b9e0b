package dev.kugiri.lucene;

import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.payloads.NumericPayloadTokenFilter;
import org.apache.lucene.analysis.payloads.NumericPayloadTokenFilterFactory;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;

/**
 * Factory for {@link KugiriTopicFilter}. With no {@code model}, the filter changes nothing.
 *
 * <pre>{@code
 * <analyzer type="index">
 *   <tokenizer name="kugiri" model="words.kugiri" mode="words"/>
 *   <filter name="kugiriTopics" model="topics.kugiri"/>
 * </analyzer>
 * }</pre>
 *
 * <p>With {@code distinct="true"} the field keeps only what payload queries need, at half the size:
 * each content word of a passage once for each of its topics. Phrases can then not be searched.
 *
 * <p>Solr's {@code payload_check}, {@code payload_score} and {@code payload()} decode a field's
 * payloads only if they find one of two stock factories in its index analyzer. This class extends
 * the one that stands for floats for that reason alone, and uses none of its behaviour.
 */
public final class KugiriTopicFilterFactory extends NumericPayloadTokenFilterFactory
    implements ResourceLoaderAware {
  /** The name in a schema. */
  public static final String NAME = "kugiriTopics";

  private static final String MODEL = "model";
  private static final String DISTINCT = "distinct";

  /** The token type whose payloads the superclass's filter would overwrite. No token has it. */
  private static final String NO_TYPE = "<no Kugiri token>";

  private final String modelName;
  private final boolean distinct;
  private TopicModel model = TopicModel.empty();

  /** Takes its arguments from the map, and refuses any that it does not know. */
  public KugiriTopicFilterFactory(Map<String, String> args) {
    super(args);
    modelName = getOriginalArgs().getOrDefault(MODEL, "");
    distinct = Boolean.parseBoolean(getOriginalArgs().get(DISTINCT));
  }

  /** Only for the service loader, which never calls it. */
  public KugiriTopicFilterFactory() {
    throw defaultCtorException();
  }

  /**
   * Answers the superclass's constructor, which demands arguments of its own and refuses ours.
   * Handing it another map would not do: Solr saves a managed schema from the map that it was
   * given.
   *
   * @lucene.internal
   */
  @Override
  public String require(Map<String, String> args, String name) {
    args.remove(MODEL);
    args.remove(DISTINCT);
    return "0";
  }

  @Override
  public void inform(ResourceLoader loader) throws IOException {
    if (!modelName.isEmpty()) {
      try (InputStream in = loader.openResource(modelName)) {
        model = TopicModel.load(in, modelName);
      }
    }
  }

  /** Whether a word is emitted once a passage and topic, and particles not at all. */
  public boolean isDistinct() {
    return distinct;
  }

  /** The topic model in use. */
  public TopicModel model() {
    return model;
  }

  /**
   * Throws an {@link IllegalArgumentException} that names both files, unless the topics were
   * trained with these words.
   *
   * @lucene.internal
   */
  public void checkFits(WordModel words, String wordsName) {
    KugiriTopicFilter.checkFits(model, modelName, words, wordsName);
  }

  @Override
  public NumericPayloadTokenFilter create(TokenStream input) {
    return new NumericPayloadTokenFilter(
        new KugiriTopicFilter(input, model, modelName, distinct), 0, NO_TYPE);
  }
}
