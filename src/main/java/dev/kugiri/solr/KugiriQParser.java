package dev.kugiri.solr;

import dev.kugiri.lucene.KugiriQueryBuilder;
import dev.kugiri.lucene.KugiriQueryParser;
import dev.kugiri.lucene.ParsedQuery;
import dev.kugiri.lucene.Synonyms;
import dev.kugiri.lucene.query.ClauseBudget;
import dev.kugiri.lucene.query.QueriedField;
import dev.kugiri.lucene.query.WildcardQueries;
import dev.kugiri.lucene.syntax.Clause;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.Query;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.DisMaxParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.parser.QueryParser;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestInfo;
import org.apache.solr.search.DisMaxQParser;
import org.apache.solr.search.ExtendedDismaxQParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.util.SolrPluginUtils;
import org.jspecify.annotations.Nullable;

/**
 * Edismax, with the visitor's text read by a {@link KugiriQueryParser}. Edismax still adds the
 * boosts, and searches the fields that are not Kugiri's.
 */
final class KugiriQParser extends ExtendedDismaxQParser {
  /** In the response's header, if part of the query was not searched. */
  private static final String TRUNCATED = "kugiriQueryTruncated";

  /** In the response's header, if the index cannot answer {@code match=words}. */
  private static final String MATCH_IGNORED = "kugiriMatchIgnored";

  private static final String MATCH = "match";
  private static final String OPERATORS = "operators";
  private static final String ADAPTIVE = "mm.adaptive";

  // Shares of Lucene's limit on clauses: for the text where edismax reads it, and for pf.
  private static final double SHARE_OF_TEXT = 0.7;
  private static final double SHARE_OF_PHRASES = 0.2;

  private final SolrParams all;
  private final Analyzer analyzer;
  private final Synonyms synonyms;
  private final KugiriQueryBuilder builder;
  private final boolean wholeWords;
  private final ClauseBudget phrases = new ClauseBudget(SHARE_OF_PHRASES);
  private Map<String, Float> fields = Map.of();
  private @Nullable ParsedQuery parsed;
  private boolean truncated;
  private boolean madeMainParser;

  KugiriQParser(
      @Nullable String query,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request,
      Synonyms synonyms) {
    super(query, local, params, request);
    this.synonyms = synonyms;
    all = SolrParams.wrapDefaults(local, params);
    analyzer = request.getSchema().getQueryAnalyzer();
    builder = new KugiriQueryBuilder(analyzer, synonyms);
    String match = all.get(MATCH, "anywhere");
    wholeWords = match.equals("words");
    if (!wholeWords && !match.equals("anywhere")) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST, "match must be anywhere or words, not " + match);
    }
  }

  /** The visitor's text as it was read; null if there was none, or no field is Kugiri's. */
  @Nullable ParsedQuery parsed() {
    return parsed;
  }

  @Override
  public @Nullable Query parse() throws SyntaxError {
    madeMainParser = false;
    fields =
        KugiriQParserFields.withoutAliases(
            DisMaxQParser.parseQueryFields(req.getSchema(), all), all);
    Query query = super.parse();
    if (truncated || builder.wasTruncated() || (parsed != null && parsed.isTruncated())) {
      flag(TRUNCATED);
    }
    if (wholeWords && parsed != null && !parsed.knowsWholeWords()) {
      flag(MATCH_IGNORED);
    }
    return query;
  }

  private static void flag(String name) {
    SolrRequestInfo info = SolrRequestInfo.getRequestInfo();
    NamedList<Object> header = info == null ? null : info.getRsp().getResponseHeader();
    if (header != null && header.get(name) == null) {
      header.add(name, true);
    }
  }

  @Override
  protected @Nullable Query parseOriginalQuery(
      ExtendedSolrQueryParser edismax,
      String rebuilt,
      List<Clause> clauses,
      ExtendedDismaxConfiguration config) {
    if (fields.keySet().stream().noneMatch(builder::handles)) {
      return super.parseOriginalQuery(edismax, rebuilt, clauses, config);
    }
    edismax.setRemoveStopFilter(!all.getBool("stopwords", true));
    KugiriQueryParser parser = new KugiriQueryParser(analyzer, fields);
    parser.setOtherFields(new KugiriQParserFields(edismax, all, this::boostOfUserField));
    parser.setSynonyms(synonyms);
    parser.setWholeWords(wholeWords);
    parser.setQuestionWeights(MeaningField.termWeights(req.getSchema()));
    parser.setIdf(MeaningField.modelOf(req.getSchema())::idf);
    parser.setTieBreaker(all.getFloat(DisMaxParams.TIE, 0));
    parser.setPhraseSlop(all.getInt(DisMaxParams.QS, 0));
    parser.setOperators(all.getBool(OPERATORS, true));
    parser.setLowercaseOperators(all.getBool("lowercaseOperators", false));
    String operator = all.get(QueryParsing.OP);
    String minimum = all.get(DisMaxParams.MM);
    if (operator != null || minimum != null || !all.getBool(ADAPTIVE, false)) {
      boolean and = QueryParsing.parseOP(operator) == QueryParser.Operator.AND;
      parser.setOperator(and ? Occur.MUST : Occur.SHOULD);
    } else if (isFilter()) {
      parser.setOperator(Occur.MUST);
    }
    if (minimum != null) {
      parser.setMinimumMatch(words -> SolrPluginUtils.setMinShouldMatch(words, minimum));
    }
    parsed = parser.parse(getString());
    return forIndex(parsed.query());
  }

  /** Has a query see the index now: edismax and the caches then get Lucene's own queries. */
  private @Nullable Query forIndex(@Nullable Query query) {
    try {
      return query == null ? null : query.rewrite(req.getSearcher());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Edismax keeps {@code uf} to itself, so this shows it a field query and sees what remains. */
  private @Nullable Float boostOfUserField(String name) {
    String probe = name + ":x";
    String rebuilt = rebuildUserQuery(splitIntoClauses(probe, false), false).strip();
    // Under a dynamic field *, the https of a URL would be a field too.
    boolean unused =
        "*".equals(req.getSchema().getDynamicPattern(name))
            && !req.getSchema().hasExplicitField(name)
            && all.get("f." + name + ".qf") == null
            && !name.startsWith("_")
            && req.getSearcher().getFieldInfos().fieldInfo(name) == null;
    if (!rebuilt.startsWith(probe) || unused) {
      return null;
    }
    return rebuilt.equals(probe) ? 1 : Float.parseFloat(rebuilt.substring(probe.length() + 1));
  }

  @Override
  public @Nullable Query getHighlightQuery() throws SyntaxError {
    Query stock = super.getHighlightQuery();
    return parsed == null ? stock : parsed.highlightQuery();
  }

  @Override
  protected ExtendedSolrQueryParser createEdismaxQueryParser(QParser parser, String field) {
    // Edismax asks first for the query's own parser, and then for those of pf, pf2 and pf3.
    boolean boosting = madeMainParser;
    madeMainParser = true;
    return new Clauses(parser, field, boosting);
  }

  /**
   * Builds Kugiri's queries where edismax reads the text itself: for the boosting phrases, and for
   * a field query in a request whose own fields are all of other types.
   */
  private final class Clauses extends ExtendedSolrQueryParser {
    private final boolean boosting;
    private ClauseBudget budget = new ClauseBudget(SHARE_OF_TEXT);

    Clauses(QParser parser, String defaultField, boolean boosting) {
      super(parser, defaultField);
      this.boosting = boosting;
    }

    /** Edismax parses again, with the syntax escaped, when the first attempt fails. */
    @Override
    public Query parse(String query) throws SyntaxError {
      budget = boosting ? phrases : new ClauseBudget(SHARE_OF_TEXT);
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
      Query query;
      if (!builder.handles(field)) {
        query = super.newFieldQuery(analyzer, field, text, quoted, autoPhrase, graphQueries, style);
        if (!boosting) {
          return query;
        }
      } else if (quoted || autoPhrase) {
        query = forIndex(builder.createPhraseQuery(field, text));
      } else {
        Occur occur = getDefaultOperator() == QueryParser.Operator.AND ? Occur.MUST : Occur.SHOULD;
        query = forIndex(builder.createBooleanQuery(field, text, occur));
        // Unwrapped, a word's forms would be taken for words, and mm would require them all.
        query = query == null ? null : new DisjunctionMaxQuery(List.of(query), 0);
      }
      if (query == null || budget.admits(query)) {
        return query;
      }
      truncated |= !boosting;
      return null;
    }

    @Override
    protected @Nullable Query newPrefixQuery(Term prefix) {
      return builder.handles(prefix.field()) && !prefix.text().isEmpty()
          ? builder.createPrefixQuery(prefix.field(), prefix.text())
          : super.newPrefixQuery(prefix);
    }

    @Override
    protected @Nullable Query newWildcardQuery(Term pattern) {
      QueriedField field = QueriedField.of(analyzer, pattern.field(), true);
      return field == null
          ? super.newWildcardQuery(pattern)
          : WildcardQueries.of(field, pattern.text());
    }
  }
}
