package dev.kugiri.lucene;

import dev.kugiri.topics.TermFinder;
import dev.kugiri.topics.TopicInference;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import org.apache.lucene.analysis.TokenFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.payloads.PayloadHelper;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PayloadAttribute;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;
import org.apache.lucene.util.BytesRefHash;
import org.jspecify.annotations.Nullable;

/**
 * Gives each content word the id of its topic as a payload, judged from the passage around it, so
 * that one word can have different topics in different places.
 *
 * <p>The payload is the id as a float, as {@link PayloadHelper#decodeFloat} reads it, or 0 if the
 * topic model knows no word of the passage. Particles and endings get none. Use the filter at index
 * time, after a {@link KugiriTokenizer} that emits words with the word model that the topics were
 * trained with.
 */
public final class KugiriTopicFilter extends TokenFilter {
  /** The tokens of a passage, a few paragraphs. It bounds the memory that a value takes. */
  static final int PASSAGE = 512;

  /** The end of a value is judged with the tokens before it, if it has fewer than these. */
  private static final int LEAST_CONTEXT = PASSAGE / 2;

  private final CharTermAttribute term = addAttribute(CharTermAttribute.class);
  private final WordAttribute word = addAttribute(WordAttribute.class);
  private final PayloadAttribute payload = addAttribute(PayloadAttribute.class);

  private final TopicModel model;
  private final String modelName;
  private final TopicInference inference;
  private final TokenBuffer tokens = new TokenBuffer(this, PASSAGE);
  private final BytesRef topicBytes = new BytesRef(new byte[Float.BYTES]);

  // By place in the passage. Terms past its end are left from the passage before.
  private final int[] terms = new int[PASSAGE];
  private final int[] topicIds = new int[PASSAGE];

  /** The passage's words so far, each with its topic; null if repeats are emitted too. */
  private final @Nullable BytesRefHash emitted;

  private final BytesRefBuilder wordAndTopic = new BytesRefBuilder();

  /** Made at the first token, which says what the word model is. */
  private @Nullable TermFinder finder;

  private int size;
  private int next;
  private boolean exhausted;

  /** Adds this model's topics to the input's words. */
  public KugiriTopicFilter(TokenStream input, TopicModel model) {
    this(input, model, "The topic model", false);
  }

  KugiriTopicFilter(TokenStream input, TopicModel model, String modelName, boolean distinct) {
    super(input);
    this.emitted = distinct ? new BytesRefHash() : null;
    this.model = model;
    this.modelName = modelName;
    this.inference = new TopicInference(model);
  }

  /**
   * Refuses words that the topics were not trained on: most would be unknown, or mean otherwise.
   */
  static void checkFits(TopicModel topics, String topicsName, WordModel words, String wordsName) {
    if (!topics.fits(words.fingerprint())) {
      throw new IllegalArgumentException(
          topicsName
              + " does not match "
              + wordsName
              + ": it was trained with the word model "
              + topics.wordModelFingerprint()
              + ", not "
              + words.fingerprint()
              + "; use the two files of one training");
    }
  }

  @Override
  public boolean incrementToken() throws IOException {
    if (model.topics().isEmpty()) {
      return input.incrementToken();
    }
    while (next < size || readPassage()) {
      int token = next++;
      tokens.restore(token);
      boolean content = word.isContent() || terms[token] != TopicModel.UNKNOWN_WORD;
      if (content) {
        // Solr's decoders read a missing payload as 1, which is some topic's id.
        int id = topicIds[token] == TopicModel.NO_TOPIC ? 0 : topicIds[token];
        PayloadHelper.encodeFloat(id, topicBytes.bytes, 0);
        payload.setPayload(topicBytes);
      }
      if (emitted == null || (content && isNew(emitted))) {
        return true;
      }
    }
    return false;
  }

  private boolean isNew(BytesRefHash seen) {
    wordAndTopic.copyChars(term.buffer(), 0, term.length());
    wordAndTopic.append(topicBytes);
    return seen.add(wordAndTopic.get()) >= 0;
  }

  @Override
  public void reset() throws IOException {
    super.reset();
    tokens.reset();
    size = 0;
    next = 0;
    exhausted = false;
  }

  /** The token's term. A compound has its last known piece's, as a Japanese head comes last. */
  private int currentTerm() {
    if (finder == null) {
      finder = new TermFinder(word.model(), model);
    }
    int count = finder.find(term.buffer(), term.length());
    return count == 0 ? TopicModel.UNKNOWN_WORD : finder.term(count - 1);
  }

  private boolean readPassage() throws IOException {
    if (exhausted) {
      return false;
    }
    if (emitted != null) {
      emitted.clear();
      emitted.reinit();
    }
    boolean first = size == 0;
    size = 0;
    next = 0;
    while (size < PASSAGE && input.incrementToken()) {
      if (size == 0) {
        checkFits(model, modelName, word.model(), "the tokenizer's word model");
      }
      tokens.save(size);
      terms[size++] = currentTerm();
    }
    exhausted = size < PASSAGE;
    if (size == 0) {
      return false;
    }
    int context = first ? 0 : Math.max(0, LEAST_CONTEXT - size);
    System.arraycopy(terms, PASSAGE - context, terms, size, context);
    inference.assign(terms, size + context, topicIds);
    return true;
  }
}
