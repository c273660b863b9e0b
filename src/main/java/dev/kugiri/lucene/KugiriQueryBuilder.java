package dev.kugiri.lucene;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.lucene.query.QueriedField;
import dev.kugiri.lucene.query.Queries;
import dev.kugiri.lucene.query.QueryReading;
import dev.kugiri.lucene.query.QueryReading.Input;
import dev.kugiri.lucene.query.WildcardQueries;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.QueryBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Builds queries for a field that was indexed with {@link Mode#INDEX}. Beyond Lucene's own builder,
 * it makes phrases exact, finds a word's forms, spellings and {@link Synonyms}, and searches
 * Japanese prefixes. No sign in its text is an operator: for a search box, use {@link
 * KugiriQueryParser}.
 *
 * <pre>{@code
 * QueryBuilder queries = new KugiriQueryBuilder(new KugiriAnalyzer(Mode.QUERY, model));
 * Query all = queries.createBooleanQuery("text", "京都の紅葉", Occur.MUST);
 * Query exact = queries.createPhraseQuery("text", "参加しない");
 * }</pre>
 *
 * <p>As in Lucene, a text with no terms gives null. An instance belongs to one thread.
 */
public final class KugiriQueryBuilder extends QueryBuilder {
  private final Synonyms synonyms;
  private boolean wholeWords;
  private boolean truncated;

  /** A builder with no synonyms, for an analyzer whose tokenizer is in {@link Mode#QUERY}. */
  public KugiriQueryBuilder(Analyzer analyzer) {
    this(analyzer, Synonyms.none());
  }

  /** A builder that expands these synonyms, but not in phrases. */
  public KugiriQueryBuilder(Analyzer analyzer, Synonyms synonyms) {
    super(analyzer);
    this.synonyms = synonyms;
  }

  /** Finds whole words alone, as {@link KugiriQueryParser#setWholeWords} does. */
  public void setWholeWords(boolean wholeWords) {
    this.wholeWords = wholeWords;
  }

  /** Whether the analyzer is Kugiri's for this field, in a mode for searching. */
  public boolean handles(String field) {
    return QueriedField.of(analyzer, field, false) != null;
  }

  /** Whether any text so far went past one of {@link KugiriTokenizer}'s caps, and was cut short. */
  public boolean wasTruncated() {
    return truncated;
  }

  /**
   * Finds text that goes on from this prefix. Japanese is found anywhere, as a phrase; a last run
   * of Latin letters or digits must begin a term.
   */
  public @Nullable Query createPrefixQuery(String field, String prefix) {
    QueriedField searched = QueriedField.of(analyzer, field, true);
    return searched == null
        ? new PrefixQuery(new Term(field, analyzer.normalize(field, prefix)))
        : WildcardQueries.prefix(searched, prefix);
  }

  /**
   * Whether a text reads as keywords, all of which a hit should have, and not as a sentence: it has
   * hardly any particles or endings.
   */
  public boolean readsAsKeywords(String field, String text) {
    return !new KugiriQueryParser(analyzer, field).read(Input.plain(text, false)).isSentence();
  }

  @Override
  public @Nullable Query createMinShouldMatchQuery(String field, String text, float fraction) {
    if (!handles(field) || !(fraction >= 0 && fraction < 1)) {
      return super.createMinShouldMatchQuery(field, text, fraction);
    }
    KugiriQueryParser parser = parser(field, Occur.SHOULD);
    parser.setMinimumMatch(words -> Queries.withShare(words, fraction));
    return build(parser, Input.plain(text, false));
  }

  @Override
  protected @Nullable Query createFieldQuery(
      Analyzer analyzer, Occur operator, String field, String text, boolean quoted, int slop) {
    if (!handles(field)) {
      return super.createFieldQuery(analyzer, operator, field, text, quoted, slop);
    }
    KugiriQueryParser parser = parser(field, operator);
    parser.setPhraseSlop(slop);
    return build(parser, Input.plain(text, quoted));
  }

  private KugiriQueryParser parser(String field, Occur operator) {
    KugiriQueryParser parser = new KugiriQueryParser(analyzer, field);
    parser.setSynonyms(synonyms);
    parser.setWholeWords(wholeWords);
    parser.setOperator(operator);
    return parser;
  }

  private @Nullable Query build(KugiriQueryParser parser, Input input) {
    QueryReading reading = parser.read(input);
    truncated |= reading.isTruncated();
    return reading.query();
  }
}
