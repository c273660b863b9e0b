package dev.kugiri.meaning;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.search.DoubleValues;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Rescorer;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.jspecify.annotations.Nullable;

/**
 * Multiplies each hit's score by 1 + weight × closeness, where closeness is the cosine of query and
 * document in the model's space, from 0 to 1.
 *
 * <pre>{@code
 * document.add(new BinaryDocValuesField("meaning", model.describe(title, body).vector()));
 * ...
 * TopDocs hits = searcher.search(query, MeaningRescorer.DEPTH);
 * hits = new MeaningRescorer(model, "meaning", question).rescore(searcher, hits, 10);
 * }</pre>
 *
 * <p>No score falls, and none depends on the other hits. So rescored hits stay above those that
 * were not, and scores of several shards can be merged. A document that has no vector, or one of
 * another model, keeps its score. Hits with equal scores keep their order.
 */
public final class MeaningRescorer extends Rescorer {
  /** How many hits are worth rescoring. More changed no set's first page measurably. */
  public static final int DEPTH = 100;

  /** The weight for a question. A FAQ gains up to here, and the other sets lose from here on. */
  public static final double QUESTION_WEIGHT = 1.5;

  /**
   * The weight for keywords. One that is a whole word scores four to five times as much as one
   * inside a word, and a factor of at most 1.3 does not make up for that.
   */
  public static final double KEYWORD_WEIGHT = 0.3;

  /**
   * A model of fewer than about 1,500 documents has seen few words together, and counts for less in
   * proportion. At full weight, one of 345 documents cost 0.02 of nDCG.
   */
  private static final double FULL_RESOLUTION = 600;

  private final Closeness closeness;
  private final double weight;

  /** Rescores for this question, by the vectors in this binary doc values field. */
  public MeaningRescorer(MeaningModel model, String field, String query) {
    this(model, field, query, QUESTION_WEIGHT);
  }

  /** The same with a weight of 0 or more. The higher it is, the less the first scores count. */
  public MeaningRescorer(MeaningModel model, String field, String query, double weight) {
    if (!(weight >= 0 && Double.isFinite(weight))) {
      throw new IllegalArgumentException(
          "the weight must be finite and not negative, but is " + weight);
    }
    this.closeness = new Closeness(field, model.vector(query));
    this.weight = weight * Math.min(1, model.gramWeights().resolution() / FULL_RESOLUTION);
  }

  @Override
  public TopDocs rescore(IndexSearcher searcher, TopDocs firstPass, int topN) throws IOException {
    ScoreDoc[] hits =
        Arrays.stream(firstPass.scoreDocs)
            .map(hit -> new ScoreDoc(hit.doc, hit.score, hit.shardIndex))
            .toArray(ScoreDoc[]::new);
    // Doc values can only be read forward.
    ScoreDoc[] inIndexOrder = hits.clone();
    Arrays.sort(inIndexOrder, Comparator.comparingInt(hit -> hit.doc));
    int next = 0;
    while (next < hits.length) {
      LeafReaderContext leaf = leafOf(searcher, inIndexOrder[next].doc);
      DoubleValues values = closeness.getValues(leaf, null);
      int end = leaf.docBase + leaf.reader().maxDoc();
      do {
        ScoreDoc hit = inIndexOrder[next++];
        values.advanceExact(hit.doc - leaf.docBase);
        hit.score = (float) (hit.score * factor(values));
      } while (next < hits.length && inIndexOrder[next].doc < end);
    }
    Arrays.sort(hits, (first, second) -> Float.compare(second.score, first.score));
    return new TopDocs(firstPass.totalHits, Arrays.copyOf(hits, Math.min(topN, hits.length)));
  }

  @Override
  public Explanation explain(IndexSearcher searcher, Explanation firstPass, int doc)
      throws IOException {
    if (!firstPass.isMatch()) {
      return firstPass;
    }
    LeafReaderContext leaf = leafOf(searcher, doc);
    DoubleValues values = closeness.getValues(leaf, null);
    values.advanceExact(doc - leaf.docBase);
    return Explanation.match(
        (float) (firstPass.getValue().floatValue() * factor(values)),
        "rescored by meaning, product of:",
        firstPass,
        Explanation.match(
            (float) factor(values),
            this + ", from:",
            Explanation.match((float) values.doubleValue(), "closeness of query and document")));
  }

  private double factor(DoubleValues values) throws IOException {
    return 1 + weight * values.doubleValue();
  }

  private static LeafReaderContext leafOf(IndexSearcher searcher, int doc) {
    List<LeafReaderContext> leaves = searcher.getIndexReader().leaves();
    return leaves.get(ReaderUtil.subIndex(doc, leaves));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MeaningRescorer that
        && closeness.equals(that.closeness)
        && weight == that.weight;
  }

  @Override
  public int hashCode() {
    return Objects.hash(closeness, weight);
  }

  @Override
  public String toString() {
    return "(1 + " + weight + " * " + closeness + ")";
  }
}
