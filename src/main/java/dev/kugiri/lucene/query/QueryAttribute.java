package dev.kugiri.lucene.query;

import dev.kugiri.lucene.terms.TermsVersion;
import dev.kugiri.words.Segmenter;
import org.apache.lucene.util.Attribute;
import org.apache.lucene.util.AttributeImpl;
import org.apache.lucene.util.AttributeReflector;
import org.jspecify.annotations.Nullable;

/**
 * How query building reaches the tokenizer at the head of any analyzer. It needs the tokenizer's
 * models, and the filters on both sides of it must still apply.
 *
 * @lucene.internal
 */
public interface QueryAttribute extends Attribute {
  /** What the tokenizer cuts with. */
  Segmenter segmenter();

  /** The version of the terms that the field's new documents get. */
  TermsVersion version();

  /** Another version that its documents are said to have; the same if none is named. */
  TermsVersion previousVersion();

  /**
   * Has the tokenizer pass the next text through: it keeps what it reads for {@link #textRead}, and
   * emits this one term, or none if it is empty. To be called before {@code reset}.
   */
  void passThrough(String term);

  /** What the character filters made of the text that was last passed through. */
  String textRead();

  /** The state belongs to the stream, and not to a token: so nothing is cleared or copied. */
  final class Impl extends AttributeImpl implements QueryAttribute {
    private final Segmenter segmenter;
    private final TermsVersion version;
    private final TermsVersion previousVersion;
    private @Nullable String term;
    private String textRead = "";

    /** The attribute of a tokenizer with these settings. */
    public Impl(Segmenter segmenter, TermsVersion version, TermsVersion previousVersion) {
      this.segmenter = segmenter;
      this.version = version;
      this.previousVersion = previousVersion;
    }

    @Override
    public Segmenter segmenter() {
      return segmenter;
    }

    @Override
    public TermsVersion version() {
      return version;
    }

    @Override
    public TermsVersion previousVersion() {
      return previousVersion;
    }

    @Override
    public void passThrough(String term) {
      this.term = term;
    }

    /** The term to emit for the text that starts now, or null if that is to be cut as usual. */
    @Nullable String takeTerm() {
      String taken = term;
      term = null;
      return taken;
    }

    @Override
    public String textRead() {
      return textRead;
    }

    void setTextRead(String textRead) {
      this.textRead = textRead;
    }

    @Override
    public void clear() {}

    @Override
    public void copyTo(AttributeImpl target) {}

    @Override
    public void reflectWith(AttributeReflector reflector) {}
  }
}
