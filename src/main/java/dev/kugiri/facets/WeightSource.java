package dev.kugiri.facets;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.analysis.payloads.PayloadHelper;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DoubleValues;
import org.apache.lucene.search.DoubleValuesSource;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.util.BytesRef;

/**
 * The summed weight of some topics in each document, from the payloads of the weights field.
 *
 * <p>Unlike a query with a Weight of its own, a values source links against both Lucene 9 and 10.
 */
final class WeightSource extends DoubleValuesSource {
  private final String field;
  private final List<Integer> ids;
  private final boolean squareRoot;

  private WeightSource(String field, List<Integer> ids, boolean squareRoot) {
    this.field = field;
    this.ids = ids;
    this.squareRoot = squareRoot;
  }

  static WeightSource sum(String field, List<Integer> ids) {
    return new WeightSource(field, ids, false);
  }

  static WeightSource squareRoot(String field, int id) {
    return new WeightSource(field, List.of(id), true);
  }

  @Override
  public DoubleValues getValues(LeafReaderContext segment, DoubleValues scores) throws IOException {
    List<PostingsEnum> topics = new ArrayList<>();
    for (Integer id : ids) {
      PostingsEnum postings =
          segment.reader().postings(new Term(field, id.toString()), PostingsEnum.PAYLOADS);
      if (postings != null) {
        topics.add(postings);
      }
    }
    return new DoubleValues() {
      private int current = -1;
      private int thousandths;

      @Override
      public boolean advanceExact(int doc) throws IOException {
        // A position can be read only once, and a scorer may ask for a document twice.
        if (doc != current) {
          current = doc;
          thousandths = 0;
          for (PostingsEnum postings : topics) {
            thousandths += thousandthsAt(postings, doc);
          }
        }
        return thousandths > 0;
      }

      @Override
      public double doubleValue() {
        double weight = TopicWeights.fraction(thousandths);
        return squareRoot ? Math.sqrt(weight) : weight;
      }
    };
  }

  private static int thousandthsAt(PostingsEnum postings, int doc) throws IOException {
    if (postings.docID() < doc) {
      postings.advance(doc);
    }
    if (postings.docID() != doc) {
      return 0;
    }
    return thousandths(postings);
  }

  /** The weight in the document that a topic's postings stand on. It can be read once. */
  static int thousandths(PostingsEnum postings) throws IOException {
    postings.nextPosition();
    BytesRef payload = postings.getPayload();
    return payload == null
        ? 0
        : TopicWeights.thousandths(PayloadHelper.decodeFloat(payload.bytes, payload.offset));
  }

  @Override
  public boolean needsScores() {
    return false;
  }

  @Override
  public DoubleValuesSource rewrite(IndexSearcher searcher) {
    return this;
  }

  @Override
  public boolean isCacheable(LeafReaderContext segment) {
    return true;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof WeightSource that
        && field.equals(that.field)
        && ids.equals(that.ids)
        && squareRoot == that.squareRoot;
  }

  @Override
  public int hashCode() {
    return Objects.hash(field, ids, squareRoot);
  }

  @Override
  public String toString() {
    return (squareRoot ? "sqrt(" : "sum(") + field + ":" + ids + ")";
  }
}
