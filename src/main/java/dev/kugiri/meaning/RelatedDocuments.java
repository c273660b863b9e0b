package dev.kugiri.meaning;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.queries.function.FunctionMatchQuery;
import org.apache.lucene.queries.function.FunctionScoreQuery;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.QueryBuilder;

/**
 * The subject of one document, by which others on that subject are found. They have two of its most
 * distinctive words and are close to it in the model's space; both count toward the score.
 *
 * <pre>{@code
 * Query related =
 *     RelatedDocuments.of(model, wordsAnalyzer, title, body).query(queries, "text", "meaning");
 * }</pre>
 *
 * @param words the document's most distinctive words, each with its weight
 * @param vector its {@link Description#vector}
 */
public record RelatedDocuments(Map<String, Float> words, BytesRef vector) {
  /** A higher bound leaves fewer than ten hits where a subject has few documents. */
  public static final double DEFAULT_MIN_CLOSENESS = 0.25;

  private static final int MAX_WORDS = 25;

  /** Unlike a lambda it has equality, which a query needs to be cached. */
  private record AtLeast(double least) implements DoublePredicate {
    @Override
    public boolean test(double value) {
      return value >= least;
    }
  }

  /** Copies the words. */
  public RelatedDocuments {
    words = Collections.unmodifiableMap(new TreeMap<>(words));
  }

  /**
   * The subject of this document.
   *
   * @param analyzer cuts text into whole words
   */
  public static RelatedDocuments of(
      MeaningModel model, Analyzer analyzer, String title, List<String> body) throws IOException {
    return of(model, analyzer, title, body, new BytesRef());
  }

  /**
   * The same for a document that was indexed with this vector, which is used if the model made it.
   * It saves time, and tells of text that is not stored.
   */
  public static RelatedDocuments of(
      MeaningModel model, Analyzer analyzer, String title, List<String> body, BytesRef indexed)
      throws IOException {
    Map<String, Integer> counts = new HashMap<>();
    for (DocumentText.Value value : DocumentText.of(title, body).values()) {
      try (TokenStream stream = analyzer.tokenStream("", value.original())) {
        CharTermAttribute word = stream.addAttribute(CharTermAttribute.class);
        stream.reset();
        while (stream.incrementToken()) {
          counts.merge(word.toString(), 1, Integer::sum);
        }
        stream.end();
      }
    }
    Map<String, Float> weights = new TreeMap<>();
    counts.forEach(
        (word, count) ->
            weights.put(
                word,
                (float) (GramWeights.damped(count) * model.gramWeights().distinctiveness(word))));
    Map<String, Float> heaviest =
        weights.entrySet().stream()
            .filter(word -> word.getValue() > 0)
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(MAX_WORDS)
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    boolean current =
        indexed.length > Integer.BYTES
            && model
                .fingerprint()
                .startsWith(
                    HexFormat.of()
                        .formatHex(indexed.bytes, indexed.offset, indexed.offset + Integer.BYTES));
    return new RelatedDocuments(heaviest, current ? indexed : model.describe(title, body).vector());
  }

  /**
   * Finds the documents on this subject, among them the one that it came from.
   *
   * @param builder makes the phrase query for a word in the text field. Kugiri's is several times
   *     as fast if it is set to whole words.
   * @param vectorField the binary doc values that hold each document's vector
   */
  public Query query(QueryBuilder builder, String textField, String vectorField) {
    return query(builder, textField, vectorField, DEFAULT_MIN_CLOSENESS);
  }

  /** The same with the closeness that a hit must have, from 0 to 1. */
  public Query query(
      QueryBuilder builder, String textField, String vectorField, double minCloseness) {
    if (!(minCloseness >= 0 && minCloseness <= 1)) {
      throw new IllegalArgumentException("closeness is from 0 to 1, not " + minCloseness);
    }
    if (words.isEmpty() || vector.length == 0) {
      return new MatchNoDocsQuery("the model knows nothing of this document's text");
    }
    List<BoostQuery> weighted = new ArrayList<>();
    for (Map.Entry<String, Float> word : words.entrySet()) {
      Query phrase = builder.createPhraseQuery(textField, word.getKey());
      if (phrase != null) {
        weighted.add(new BoostQuery(phrase, word.getValue()));
      }
    }
    Closeness closeness = new Closeness(vectorField, vector);
    return new BooleanQuery.Builder()
        .add(FunctionScoreQuery.boostByValue(new SharedWordsQuery(weighted), closeness), Occur.MUST)
        .add(new FunctionMatchQuery(closeness, new AtLeast(minCloseness)), Occur.FILTER)
        .build();
  }
}
