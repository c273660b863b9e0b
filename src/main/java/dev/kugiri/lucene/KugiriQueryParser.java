package dev.kugiri.lucene;

import dev.kugiri.lucene.query.OtherFields;
import dev.kugiri.lucene.query.QueryReading;
import dev.kugiri.lucene.query.QueryReading.Input;
import dev.kugiri.lucene.query.QuerySettings;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a visitor types into a search box, as {@code defType=kugiri} does in Solr: operators,
 * keywords with their forms and spellings, and questions. No text is a syntax error.
 *
 * <pre>{@code
 * KugiriQueryParser parser = new KugiriSearch(model).parser(Map.of("text", 1f));
 * Query query = parser.parse("京都の紅葉 -嵐山").query();
 * }</pre>
 *
 * <p>An instance belongs to one thread.
 */
public final class KugiriQueryParser {
  private final Analyzer analyzer;
  private final Map<String, Float> fields;
  private OtherFields otherFields;
  private Synonyms synonyms = Synonyms.none();
  private @Nullable Occur operator;
  private UnaryOperator<BooleanQuery> minimumMatch = UnaryOperator.identity();
  private ToDoubleFunction<String> questionWeights = word -> 1;
  private ToDoubleFunction<String> idf = word -> Double.NaN;
  private boolean wholeWords;
  private boolean operators = true;
  private boolean lowercaseOperators;
  private float tieBreaker;
  private int phraseSlop;

  /** A parser for one field, with an analyzer whose tokenizer is in {@code mode=query}. */
  public KugiriQueryParser(Analyzer analyzer, String field) {
    this(analyzer, Map.of(field, 1f));
  }

  /** A parser for several fields, each with its boost. Not all need be Kugiri's. */
  public KugiriQueryParser(Analyzer analyzer, Map<String, Float> fields) {
    if (fields.isEmpty()) {
      throw new IllegalArgumentException("There is no field to search");
    }
    this.analyzer = analyzer;
    this.fields = Map.copyOf(fields);
    otherFields = new AnalyzedFields(analyzer, this.fields.keySet());
  }

  /** Expands these synonyms, but not in phrases. */
  public void setSynonyms(Synonyms synonyms) {
    this.synonyms = synonyms;
  }

  /** Finds whole words alone, so that スキー is not found in ウイスキー. Version 1 of the terms cannot. */
  public void setWholeWords(boolean wholeWords) {
    this.wholeWords = wholeWords;
  }

  /**
   * Requires all words ({@code MUST}) or any ({@code SHOULD}). By default a hit has a share of the
   * words' weight, which is all of it for a few keywords.
   */
  public void setOperator(Occur operator) {
    if (operator != Occur.MUST && operator != Occur.SHOULD) {
      throw new IllegalArgumentException("The operator must be MUST or SHOULD");
    }
    this.operator = operator;
  }

  /** Under {@code SHOULD}, gives the query of optional words its minimum number to match. */
  public void setMinimumMatch(UnaryOperator<BooleanQuery> minimumMatch) {
    this.minimumMatch = minimumMatch;
  }

  /**
   * Says how much of a subject each normalised word is, from 0 to 1, for sentences and {@link
   * ParsedQuery#looser}.
   */
  public void setQuestionWeights(ToDoubleFunction<String> questionWeights) {
    this.questionWeights = questionWeights;
  }

  /**
   * Says how rare each normalised word is among the documents, as an inverse document frequency.
   * Where it gives NaN, as it does by default, the word model's counts stand in.
   */
  public void setIdf(ToDoubleFunction<String> idf) {
    this.idf = idf;
  }

  /** Adds this share of the other fields' scores to that of the best field; from 0 to 1. */
  public void setTieBreaker(float tieBreaker) {
    this.tieBreaker = tieBreaker;
  }

  /** Sets the slop, in characters, of a phrase that names none. */
  public void setPhraseSlop(int phraseSlop) {
    this.phraseSlop = phraseSlop;
  }

  /** With false, no sign or word is an operator, so that {@code tar -czf} is text. */
  public void setOperators(boolean operators) {
    this.operators = operators;
  }

  /** Takes {@code and} and {@code or} for operators too. */
  public void setLowercaseOperators(boolean lowercaseOperators) {
    this.lowercaseOperators = lowercaseOperators;
  }

  /**
   * Lets a search engine say which fields there are, and search those that are not Kugiri's.
   *
   * @lucene.internal
   */
  public void setOtherFields(OtherFields otherFields) {
    this.otherFields = otherFields;
  }

  /** Reads a visitor's text. */
  public ParsedQuery parse(String text) {
    Input input =
        operators ? Input.typed(text, otherFields, lowercaseOperators) : Input.plain(text, false);
    return new ParsedQuery(text, read(input));
  }

  QueryReading read(Input input) {
    QuerySettings settings =
        new QuerySettings(
            operator,
            minimumMatch,
            wholeWords,
            tieBreaker,
            phraseSlop,
            synonyms.isEmpty() ? null : synonyms::of,
            questionWeights,
            idf);
    return new QueryReading(input, analyzer, fields, settings, otherFields);
  }
}
