package dev.kugiri.suggest;

import dev.kugiri.suggest.Names.Name;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.apache.lucene.util.Bits;

/**
 * The searches that decide whether a proposal is shown.
 *
 * <p>That the proposal has hits is not enough: 前田健太 might find a document with 前田 and 健太 apart, and
 * so give away a name that only hidden documents have. A hit must have, as they stand, each phrase
 * that is proposed and each that the proposal was inferred from.
 */
final class Verifier {
  /** The searches that fail may together read so many postings for each document of the index. */
  private static final int POSTINGS_A_DOCUMENT = 2;

  /** On a small index, reading so many takes no time to speak of. */
  private static final int LEAST_POSTINGS = 200_000;

  /** Setting up a search costs about as much as reading so many postings. */
  private static final int SETUP = 100;

  private final VisibleIndex index;
  private final IndexSearcher searcher;
  private final Work work;
  private final Map<String, Query> phrases = new HashMap<>();
  private final Map<String, Boolean> shown = new HashMap<>();

  Verifier(VisibleIndex index) {
    this.index = index;
    this.searcher = index.searcher();
    long postings = (long) POSTINGS_A_DOCUMENT * searcher.getIndexReader().maxDoc();
    this.work = new Work(Math.max(LEAST_POSTINGS, postings), index::isOutOfTime);
  }

  /** Whether another search may be made. */
  boolean hasWorkLeft() {
    return work.spend(0) && !index.isOutOfTime();
  }

  /** Whether a visible document has this name as it is written. */
  boolean shows(Name name) throws IOException {
    return isVisible(new TermQuery(name.term()));
  }

  /** Whether a visible document has this phrase. */
  boolean shows(String phrase) throws IOException {
    Boolean known = shown.get(phrase);
    if (known == null) {
      known = isVisible(phrase(phrase));
      shown.put(phrase, known);
    }
    return known;
  }

  /** Whether a visible hit of the text has all these phrases. */
  boolean finds(String text, List<String> having) throws IOException {
    // What has a phrase also has its words, unless a sign in them is syntax.
    if (having.equals(List.of(text)) && text.chars().allMatch(Character::isLetterOrDigit)) {
      return shows(text);
    }
    BooleanQuery.Builder all = new BooleanQuery.Builder().add(keywords(text), Occur.FILTER);
    for (String each : having) {
      all.add(phrase(each), Occur.FILTER);
    }
    return isVisible(all.build());
  }

  /** The number of the text's visible hits. */
  long count(String text) throws IOException {
    return index.count(filtered(keywords(text)));
  }

  /** Whether any live document has this phrase, be it hidden. */
  boolean existsAnywhere(String phrase) throws IOException {
    return matchesAny(phrase(phrase));
  }

  private Query keywords(String text) throws IOException {
    return Objects.requireNonNullElseGet(index.keywords(text), MatchNoDocsQuery::new);
  }

  private Query phrase(String text) throws IOException {
    Query query = phrases.get(text);
    if (query == null) {
      query = Objects.requireNonNullElseGet(index.phrase(text), MatchNoDocsQuery::new);
      phrases.put(text, query);
    }
    return query;
  }

  private boolean isVisible(Query query) throws IOException {
    Query filtered = filtered(query);
    return matchesAny(filtered) && (!index.hasPostFilters() || index.count(filtered) > 0);
  }

  private Query filtered(Query query) {
    Query filter = index.filter();
    return filter == null
        ? query
        : new BooleanQuery.Builder().add(query, Occur.FILTER).add(filter, Occur.FILTER).build();
  }

  /** This stops at the first live match, and scores nothing. */
  private boolean matchesAny(Query query) throws IOException {
    Weight weight = searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
    work.spend(SETUP);
    for (LeafReaderContext leaf : searcher.getIndexReader().leaves()) {
      Scorer scorer = weight.scorer(leaf);
      DocIdSetIterator docs = scorer == null ? DocIdSetIterator.empty() : scorer.iterator();
      Bits live = leaf.reader().getLiveDocs();
      for (int doc = docs.nextDoc(); doc != DocIdSetIterator.NO_MORE_DOCS; doc = docs.nextDoc()) {
        if (live == null || live.get(doc)) {
          // Post filters see every hit.
          work.spend(index.hasPostFilters() ? docs.cost() : 0);
          return true;
        }
      }
      work.spend(docs.cost());
    }
    return false;
  }
}
