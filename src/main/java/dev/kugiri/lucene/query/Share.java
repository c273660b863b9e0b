package dev.kugiri.lucene.query;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.Query;

/** How much of a text's weight a hit must have, and the query that asks for that much. */
final class Share {
  /** Up to so many keywords with no grammar between them are all required. */
  private static final int FEW_KEYWORDS = 6;

  /** So are two with one particle, 京都の紅葉: this is their number and the grammar's together. */
  private static final int SHORT_PHRASE = 3;

  /** So is a compound of up to this many keywords, whatever is asked about it. */
  private static final int SHORT_COMPOUND = 4;

  /**
   * The share of a long sentence. Below it, questions hit more of a corpus and find no more
   * answers; above it, they lose those that word the matter otherwise.
   */
  private static final double LEAST = 0.21;

  /** How fast the share falls with each further keyword or piece of grammar. */
  private static final double DECAY = 0.8;

  /** The bar is at least this many votes. Fewer round the weights too coarsely. */
  private static final int LEAST_VOTES = 3;

  /** The weight of a usual clause against the heaviest, which sets the worth of a vote. */
  private static final double USUAL_WEIGHT = 0.7;

  /** A clause that lacks less than this of a vote gets it. */
  private static final double ROUNDING = 0.4;

  /** A query, and how much it tells of a document that it matches. */
  record Weighted(Query query, double weight) {}

  private Share() {}

  /**
   * The share for a text with so many keywords and so much grammar.
   *
   * @param compound whether no grammar stands between the keywords
   */
  static double of(int keywords, int grammar, boolean compound) {
    int beyond = keywords + grammar - (grammar == 0 ? FEW_KEYWORDS : SHORT_PHRASE);
    return beyond <= 0 || (compound && keywords <= SHORT_COMPOUND)
        ? 1
        : LEAST + (1 - LEAST) * Math.exp(-DECAY * beyond);
  }

  /**
   * Finds the documents whose clauses weigh about as much as the bar, and scores all that they
   * have. Lucene can only count clauses, so a clause is repeated, unscored, for each of its votes.
   */
  static Query query(List<Weighted> clauses, double bar, ClauseBudget budget) {
    double spare = clauses.stream().mapToDouble(Weighted::weight).sum() - bar;
    BooleanQuery.Builder query = new BooleanQuery.Builder();
    List<Weighted> optional = new ArrayList<>();
    double needed = bar;
    for (Weighted clause : clauses) {
      if (clause.weight() > spare) {
        query.add(clause.query(), Occur.MUST);
        needed -= clause.weight();
      } else {
        optional.add(clause);
      }
    }
    double heaviest = optional.stream().mapToDouble(Weighted::weight).max().orElse(1);
    long quorum =
        needed <= 0 ? 0 : Math.max(LEAST_VOTES, Math.round(needed / heaviest / USUAL_WEIGHT));
    BooleanQuery.Builder voters = new BooleanQuery.Builder();
    int votes = 0;
    for (Weighted clause : optional) {
      int own =
          quorum == 0
              ? 0
              : (int) Math.min((double) quorum, clause.weight() / needed * quorum + ROUNDING);
      (own == 0 ? query : voters).add(clause.query(), Occur.SHOULD);
      for (int vote = 1; vote < own && budget.admits(clause.query()); vote++) {
        voters.add(new BoostQuery(clause.query(), 0), Occur.SHOULD);
      }
      votes += own;
    }
    if (votes > 0) {
      voters.setMinimumNumberShouldMatch((int) Math.min(votes, quorum));
      query.add(voters.build(), Occur.MUST);
    }
    return query.build();
  }
}
