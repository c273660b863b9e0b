package dev.kugiri.lucene;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import org.apache.lucene.util.Attribute;
import org.apache.lucene.util.AttributeImpl;
import org.apache.lucene.util.AttributeReflector;
import org.jspecify.annotations.Nullable;

/**
 * How {@link KugiriQueryBuilder} talks to the tokenizer at the head of any analyzer. An analyzer
 * cannot see quotes, so the builder asks for another mode, and the filters around it stay.
 */
interface QueryAttribute extends Attribute {
  /** The mode that the tokenizer was made with. */
  Mode configuredMode();

  /** Has the next text read in this mode. To be called before {@code reset}. */
  void request(Mode mode);

  /** Whether the last query went past a cap. To be called after {@code end}. */
  boolean isTruncated();

  /** The state belongs to the stream, and not to a token: so nothing is cleared or copied. */
  final class Impl extends AttributeImpl implements QueryAttribute {
    private final Mode configured;
    private @Nullable Mode requested;
    private boolean truncated;

    Impl(Mode configured) {
      this.configured = configured;
    }

    @Override
    public Mode configuredMode() {
      return configured;
    }

    @Override
    public void request(Mode mode) {
      requested = mode;
    }

    /** The mode for the text that starts now. */
    Mode takeMode() {
      Mode mode = requested == null ? configured : requested;
      requested = null;
      return mode;
    }

    @Override
    public boolean isTruncated() {
      return truncated;
    }

    void setTruncated(boolean truncated) {
      this.truncated = truncated;
    }

    @Override
    public void clear() {}

    @Override
    public void copyTo(AttributeImpl target) {}

    @Override
    public void reflectWith(AttributeReflector reflector) {}
  }
}
