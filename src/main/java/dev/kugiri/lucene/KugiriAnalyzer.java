package dev.kugiri.lucene;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.lucene.terms.TermsVersion;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;

/**
 * {@link KugiriTokenizer} as an analyzer. Index with {@link Mode#INDEX}, and give one of {@link
 * Mode#QUERY} to a {@link KugiriQueryParser}, a {@link KugiriQueryBuilder} or any query parser. The
 * constructors give version 1 of the terms; for a new index, use {@link KugiriSearch}.
 */
public final class KugiriAnalyzer extends Analyzer {
  private static final int POSITIONS_BETWEEN_VALUES = 100;

  private final Mode mode;
  private final WordModel model;
  private final Overrides overrides;
  private final int terms;
  private final int previousTerms;

  /** An analyzer with no overrides. */
  public KugiriAnalyzer(Mode mode, WordModel model) {
    this(mode, model, Overrides.none());
  }

  /** An analyzer in which the overrides overrule the model. */
  public KugiriAnalyzer(Mode mode, WordModel model, Overrides overrides) {
    this(mode, model, overrides, 1, 1);
  }

  private KugiriAnalyzer(
      Mode mode, WordModel model, Overrides overrides, int terms, int previousTerms) {
    this.mode = mode;
    this.model = model;
    this.overrides = overrides;
    this.terms = terms;
    this.previousTerms = previousTerms;
  }

  /** A new analyzer like this one, for this version of the terms. */
  public KugiriAnalyzer withTerms(int version) {
    return withTerms(version, version);
  }

  /** The same, for an index of version 2 that still has documents of version 1. */
  public KugiriAnalyzer withTerms(int version, int previousVersion) {
    TermsVersion.of(version);
    TermsVersion.of(previousVersion);
    return new KugiriAnalyzer(mode, model, overrides, version, previousVersion);
  }

  @Override
  protected TokenStreamComponents createComponents(String field) {
    return new TokenStreamComponents(
        new KugiriTokenizer(attributeFactory(field), mode, model, overrides, terms, previousTerms));
  }

  @Override
  protected TokenStream normalize(String field, TokenStream in) {
    return new KugiriNormalizeFilter(in);
  }

  @Override
  public int getPositionIncrementGap(String field) {
    return POSITIONS_BETWEEN_VALUES;
  }
}
