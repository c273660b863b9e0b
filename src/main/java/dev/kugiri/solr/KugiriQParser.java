package dev.kugiri.solr;

import dev.kugiri.lucene.KugiriQueryBuilder;
import dev.kugiri.text.Script;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.parser.QueryParser;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.search.ExtendedDismaxQParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/** Edismax, with the text of Kugiri's fields handed to a {@link KugiriQueryBuilder}. */
final class KugiriQParser extends ExtendedDismaxQParser {
  /** In the response's header, if part of the query was not searched. */
  private static final String TRUNCATED = "kugiriQueryTruncated";

  /**
   * No further clause is searched once all so far have this many terms. With the last clause's own
   * and the boosting phrases, that stays under Lucene's limit of 1,024.
   */
  private static final int MAX_TERMS = 500;

  private static final int MAX_BOOSTING_PHRASES = 100;

  private final KugiriQueryBuilder builder;
  private boolean truncated;
  private boolean madeMainParser;
  private int boostingPhrases;

  KugiriQParser(
      @Nullable String query,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request,
      KugiriQueryBuilder builder) {
    super(query, local, params, request);
    this.builder = builder;
  }

  @Override
  public @Nullable Query parse() throws SyntaxError {
    Query query = super.parse();
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    NamedList<Object> header = info == null ? null : info.getRsp().getResponseHeader();
    if ((truncated || builder.wasTruncated()) && header != null && header.get(TRUNCATED) == null) {
      header.add(TRUNCATED, true);
    }
    return query;
  }

  @Override
  protected ExtendedSolrQueryParser createEdismaxQueryParser(QParser parser, String field) {
    // Edismax asks first for the query's own parser, and then for those of pf, pf2 and pf3.
    boolean boosting = madeMainParser;
    madeMainParser = true;
    return new Clauses(parser, field, boosting);
  }

  /** Builds the query of each clause in each field. */
  private final class Clauses extends ExtendedSolrQueryParser {
    private final boolean boosting;
    private int terms;

    Clauses(QParser parser, String defaultField, boolean boosting) {
      super(parser, defaultField);
      this.boosting = boosting;
    }

    /** Edismax parses again, with the syntax escaped, when the first attempt fails. */
    @Override
    public Query parse(String query) throws SyntaxError {
      terms = 0;
      return super.parse(query);
    }

    @Override
    protected @Nullable Query newFieldQuery(
        Analyzer analyzer,
        String field,
        String text,
        boolean quoted,
        boolean autoPhrase,
        boolean graphQueries,
        SynonymQueryStyle style)
        throws SyntaxError {
      if (!builder.handles(field)) {
        return super.newFieldQuery(analyzer, field, text, quoted, autoPhrase, graphQueries, style);
      }
      if (boosting) {
        return boostingPhrases++ < MAX_BOOSTING_PHRASES
            ? builder.createPhraseQuery(field, text)
            : null;
      }
      if (terms >= MAX_TERMS) {
        truncated = true;
        return null;
      }
      Occur occur = getDefaultOperator() == QueryParser.Operator.AND ? Occur.MUST : Occur.SHOULD;
      Query query =
          quoted || autoPhrase
              ? builder.createPhraseQuery(field, text)
              : builder.createBooleanQuery(field, text, occur);
      if (query != null) {
        query.visit(
            new QueryVisitor() {
              @Override
              public void consumeTerms(Query leaf, Term... ofLeaf) {
                terms++;
              }
            });
      }
      return query;
    }

    @Override
    protected @Nullable Query newPrefixQuery(Term prefix) {
      return builder.handles(prefix.field()) && !prefix.text().isEmpty()
          ? builder.createPrefixQuery(prefix.field(), prefix.text())
          : super.newPrefixQuery(prefix);
    }

    /** Japanese terms are too short for a pattern, so its literal parts are each required. */
    @Override
    protected Query newWildcardQuery(Term pattern) {
      if (!builder.handles(pattern.field())
          || pattern.text().codePoints().noneMatch(c -> Script.of(c).isJapanese())) {
        return super.newWildcardQuery(pattern);
      }
      BooleanQuery.Builder parts = new BooleanQuery.Builder();
      for (String part : pattern.text().split("[*?]+", -1)) {
        Query query = builder.createPrefixQuery(pattern.field(), part);
        if (query != null) {
          parts.add(query, Occur.MUST);
        }
      }
      return parts.build();
    }
  }
}
