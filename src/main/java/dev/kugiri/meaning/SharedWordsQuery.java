package dev.kugiri.meaning;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.ScorerSupplier;
import org.apache.lucene.search.Weight;
import org.jspecify.annotations.Nullable;

/**
 * The documents that have two of some weighted words, scored by all that they have.
 *
 * <p>In a large index the commonest words would bring most of the work and few of the best hits. So
 * only the rarest, within a budget of postings, can make a document a hit.
 */
final class SharedWordsQuery extends Query {
  /** One shared word is often chance. Three leave too few hits among short texts. */
  private static final int MIN_SHARED = 2;

  /** So many postings are read in a few milliseconds. */
  private static final int LEAST_BUDGET = 20_000;

  /**
   * A larger index may read a posting for so many documents, as its keywords cost more too. That
   * keeps 96% of the first ten hits in a fifth of the time; one for 28 keeps 89%.
   */
  private static final int DOCUMENTS_A_POSTING = 16;

  /** So many words that another document has count whatever they cost. */
  private static final int MIN_WORDS = 4;

  private record Word(BoostQuery query, long postings) {
    double worth() {
      return query.getBoost() / Math.sqrt(1.0 + postings);
    }
  }

  private final List<BoostQuery> words;

  SharedWordsQuery(List<BoostQuery> words) {
    this.words = List.copyOf(words);
  }

  @Override
  public Query rewrite(IndexSearcher searcher) throws IOException {
    List<Word> best = new ArrayList<>();
    for (BoostQuery word : words) {
      Query rewritten = searcher.rewrite(word.getQuery());
      best.add(new Word(new BoostQuery(rewritten, word.getBoost()), postings(rewritten, searcher)));
    }
    best.sort(Comparator.comparingDouble(Word::worth).reversed());
    long left = Math.max(LEAST_BUDGET, searcher.getIndexReader().maxDoc() / DOCUMENTS_A_POSTING);
    int shared = 0;
    BooleanQuery.Builder rare = new BooleanQuery.Builder();
    BooleanQuery.Builder all = new BooleanQuery.Builder();
    for (Word word : best) {
      if (word.postings <= left || shared < MIN_WORDS) {
        rare.add(word.query, Occur.SHOULD);
        left -= word.postings;
        shared += word.postings > 1 ? 1 : 0;
      } else {
        all.add(word.query, Occur.SHOULD);
      }
    }
    rare.setMinimumNumberShouldMatch(Math.min(MIN_SHARED, words.size()));
    return all.add(rare.build(), Occur.MUST).build();
  }

  private static long postings(Query word, IndexSearcher searcher) throws IOException {
    Weight weight = word.createWeight(searcher, ScoreMode.COMPLETE_NO_SCORES, 1);
    long postings = 0;
    for (LeafReaderContext leaf : searcher.getIndexReader().leaves()) {
      ScorerSupplier scorer = weight.scorerSupplier(leaf);
      postings += scorer == null ? 0 : scorer.cost();
    }
    return postings;
  }

  @Override
  public void visit(QueryVisitor visitor) {
    QueryVisitor any = visitor.getSubVisitor(Occur.SHOULD, this);
    words.forEach(word -> word.visit(any));
  }

  @Override
  public String toString(String field) {
    return words.stream()
        .map(word -> word.toString(field))
        .collect(Collectors.joining(" ", "(", ")~" + MIN_SHARED));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SharedWordsQuery that && words.equals(that.words);
  }

  @Override
  public int hashCode() {
    return 31 * classHash() + words.hashCode();
  }
}
