package dev.kugiri.lucene.query;

import java.util.List;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Query;

/**
 * Combines queries, and leaves one that stands alone as it is.
 *
 * @lucene.internal
 */
public final class Queries {
  private Queries() {}

  static Query all(List<Query> queries) {
    return combine(queries, Occur.MUST);
  }

  static Query any(List<Query> queries) {
    return combine(queries, Occur.SHOULD);
  }

  static Query combine(List<Query> queries, Occur occur) {
    if (queries.size() == 1) {
      return queries.get(0);
    }
    BooleanQuery.Builder combined = new BooleanQuery.Builder();
    queries.forEach(query -> combined.add(query, occur));
    return combined.build();
  }

  static Query best(List<Query> queries, float tieBreaker) {
    return queries.size() == 1 ? queries.get(0) : new DisjunctionMaxQuery(queries, tieBreaker);
  }

  /** The query's hits, of which those that also match the others score higher. */
  static Query preferring(Query query, List<Query> others) {
    if (others.isEmpty()) {
      return query;
    }
    BooleanQuery.Builder combined = new BooleanQuery.Builder().add(query, Occur.MUST);
    others.forEach(other -> combined.add(other, Occur.SHOULD));
    return combined.build();
  }

  /** Asks for this share of a query's optional clauses. */
  public static BooleanQuery withShare(BooleanQuery query, double share) {
    BooleanQuery.Builder some = new BooleanQuery.Builder();
    query.clauses().forEach(some::add);
    return some.setMinimumNumberShouldMatch((int) (share * query.clauses().size())).build();
  }

  static Query boosted(Query query, double boost) {
    return boost == 1 ? query : new BoostQuery(query, (float) boost);
  }
}
