package dev.kugiri.lucene.query;

import dev.kugiri.lucene.query.TextQueries.Clauses;
import dev.kugiri.lucene.syntax.Clause;
import dev.kugiri.lucene.syntax.Clause.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/** Turns a query's syntax into a Lucene query, once. A clause with nothing to search gives null. */
final class ClauseQueries {
  /** The rest of Lucene's limit is for what a request adds: boosting phrases and queries. */
  private static final double SHARE_OF_CLAUSES = 0.7;

  /**
   * A wildcard, a fuzzy word or a regular expression may read every Latin term of a field. A query
   * has no more of them than this, and any others are text.
   */
  private static final int MAX_PATTERNS = 4;

  private final String source;
  private final Function<String, @Nullable QueriedField> fields;
  private final QuerySettings settings;
  private final OtherFields otherFields;
  private final ClauseBudget budget = new ClauseBudget(SHARE_OF_CLAUSES);
  private final TextQueries texts;

  /** A highlighter marks whatever was sought, in a field that need not have all of it. */
  private final boolean highlighting;

  private @Nullable QueryText plainText;
  private int patterns;
  private boolean excluding;

  ClauseQueries(
      String source,
      Function<String, @Nullable QueriedField> fields,
      QuerySettings settings,
      OtherFields otherFields,
      Detail detail,
      int maxSynonyms) {
    this.source = source;
    this.fields = fields;
    this.settings = settings;
    this.otherFields = otherFields;
    texts = new TextQueries(settings, otherFields, detail, maxSynonyms, budget);
    highlighting = detail == Detail.HIGHLIGHT;
  }

  /** The outermost group's plain text, if it has any. */
  @Nullable QueryText plainText() {
    return plainText;
  }

  boolean isOverBudget() {
    return budget.isExceeded();
  }

  boolean isTruncated() {
    return budget.isExceeded() || texts.isTruncated() || patterns > MAX_PATTERNS;
  }

  /** The query of the outermost group, to which the request's minimum match applies. */
  @Nullable Query build(Clause root, Map<String, Float> boosts) {
    return group(root.children(), FieldScope.of(boosts, fields), defaultOperator(), true);
  }

  private Occur defaultOperator() {
    return settings.operator() == null ? Occur.MUST : settings.operator();
  }

  private @Nullable Query group(
      List<Clause> clauses, FieldScope scope, Occur operator, boolean outermost) {
    Occur occur = highlighting ? Occur.SHOULD : operator;
    BooleanQuery.Builder group = new BooleanQuery.Builder();
    List<Query> sought = new ArrayList<>();
    List<Query> excluded = new ArrayList<>();
    StringBuilder words = new StringBuilder();
    int wordsEnd = 0;
    // Operators go first, so that a long text cannot crowd them out.
    for (Clause clause : clauses) {
      if (clause.kind() == Kind.WORDS) {
        // White space stays as it is, since the normaliser joins a wrapped line as it did in the
        // index.
        String gap = source.substring(wordsEnd, clause.source().from());
        words
            .append(words.isEmpty() ? "" : !gap.isEmpty() && gap.isBlank() ? gap : " ")
            .append(clause.text());
        wordsEnd = clause.source().to();
      } else if (clause.kind() == Kind.EXCLUDED) {
        boolean outer = excluding;
        excluding = true;
        addTo(excluded, highlighting ? null : marked(clause.child(), scope));
        excluding = outer;
      } else {
        Query query = clause(clause, scope);
        if (query != null) {
          sought.add(query);
          group.add(query, clause.kind() == Kind.REQUIRED && !highlighting ? Occur.MUST : occur);
        }
      }
    }
    Clauses text = text(words.toString(), scope, operator, outermost);
    text.required().forEach(query -> group.add(query, occur));
    sought.addAll(text.required());
    if (highlighting) {
      sought.addAll(text.preferred());
      return sought.isEmpty() ? null : Queries.any(sought);
    }
    if (excluded.isEmpty() && sought.size() <= 1) {
      return sought.isEmpty() ? null : Queries.preferring(sought.get(0), text.preferred());
    }
    excluded.forEach(query -> group.add(query, Occur.MUST_NOT));
    if (sought.isEmpty()) {
      group.add(new MatchAllDocsQuery(), Occur.MUST);
    }
    BooleanQuery built = outermost ? settings.minimumMatch().apply(group.build()) : group.build();
    return Queries.preferring(built, text.preferred());
  }

  private Clauses text(String words, FieldScope scope, Occur operator, boolean outermost) {
    Clauses clauses = new Clauses(new ArrayList<>(), new ArrayList<>());
    if (words.isEmpty() || budget.isExceeded()) {
      return clauses;
    }
    if (scope.kugiri().isEmpty()) {
      addTo(clauses.required(), admitted(texts.inOthers(words, scope, operator, 1)));
      return clauses;
    }
    QueryText text = texts.read(words, scope, false);
    plainText = outermost ? text : plainText;
    // Words that an operator or a field's name acts on are never loosened.
    boolean loose = outermost && settings.operator() == null && text.isSentence() && !highlighting;
    return new Clauses(
        loose ? texts.share(text, scope) : texts.keywords(text, scope, operator, excluding),
        excluding ? List.of() : texts.preferred(text, scope));
  }

  private @Nullable Query clause(Clause clause, FieldScope scope) {
    if (budget.isExceeded()) {
      return null;
    }
    return switch (clause.kind()) {
      case WORDS, EXCLUDED -> group(List.of(clause), scope, Occur.MUST, false);
      case GROUP -> group(clause.children(), scope, defaultOperator(), false);
      case AND -> group(clause.children(), scope, Occur.MUST, false);
      case OR -> any(clause.children(), scope);
      case REQUIRED -> marked(clause.child(), scope);
      case PHRASE ->
          texts.phrase(
              clause.text(),
              clause.number() < 0 ? settings.phraseSlop() : (int) clause.number(),
              scope);
      case PATTERN -> pattern(clause, scope);
      // A range of bigrams means nothing, and would read most of the index.
      case VALUE ->
          clause.text().equals("*") || clause.text().equals("[* TO *]")
              ? value(clause.text(), scope)
              : texts.phrase(clause.text(), 0, scope);
      case EVERYTHING -> admitted(List.of(new MatchAllDocsQuery()));
      case FIELD -> field(clause);
      case BOOSTED, CONSTANT -> boosted(clause, scope);
    };
  }

  private @Nullable Query any(List<Clause> operands, FieldScope scope) {
    List<Query> queries = new ArrayList<>();
    operands.forEach(operand -> addTo(queries, clause(operand, scope)));
    return queries.isEmpty() ? null : Queries.any(queries);
  }

  /** A plus or a minus acts on the whole word: -気象庁長官 leaves the hits that have 気象庁. */
  private @Nullable Query marked(Clause clause, FieldScope scope) {
    if (clause.kind() != Kind.WORDS || scope.kugiri().isEmpty() || budget.isExceeded()) {
      return clause(clause, scope);
    }
    List<Query> keywords =
        texts.keywords(texts.read(clause.text(), scope, true), scope, Occur.MUST, excluding);
    return keywords.isEmpty() ? null : Queries.all(keywords);
  }

  /** A pattern also finds its own text, which may have been copied: Why?, 10*20cm. */
  private @Nullable Query pattern(Clause clause, FieldScope scope) {
    if (!WildcardQueries.isNarrow(clause.text()) && ++patterns > MAX_PATTERNS) {
      return texts.phrase(clause.text(), 0, scope);
    }
    List<Query> choices = new ArrayList<>();
    for (QueriedField field : scope.kugiri()) {
      Query query = WildcardQueries.of(field, clause.text());
      addTo(choices, query == null ? null : Queries.boosted(query, scope.boost(field.name())));
    }
    for (String field : scope.others()) {
      Query query = otherFields.value(field, clause.text(), defaultOperator());
      addTo(choices, query == null ? null : Queries.boosted(query, scope.boost(field)));
    }
    List<Query> readings = new ArrayList<>();
    addTo(readings, texts.phrase(clause.text(), 0, scope));
    addTo(readings, admitted(choices));
    return readings.isEmpty() ? null : Queries.any(readings);
  }

  private @Nullable Query field(Clause clause) {
    FieldScope scope = FieldScope.of(otherFields.resolve(clause.text()), fields);
    if (!scope.kugiri().isEmpty()) {
      return clause(clause.child(), scope);
    }
    String value = source.substring(clause.source().from(), clause.source().to());
    int own = WildcardQueries.isNarrow(value) ? 0 : clause.count(Kind.PATTERN);
    patterns += own;
    return own > 0 && patterns > MAX_PATTERNS ? texts.phrase(value, 0, scope) : value(value, scope);
  }

  private @Nullable Query value(String value, FieldScope scope) {
    List<Query> choices = new ArrayList<>();
    for (String field : scope.boosts().keySet()) {
      Query query = otherFields.value(field, value, defaultOperator());
      addTo(choices, query == null ? null : Queries.boosted(query, scope.boost(field)));
    }
    return admitted(choices);
  }

  private @Nullable Query boosted(Clause clause, FieldScope scope) {
    Query query = clause(clause.child(), scope);
    if (query == null) {
      return null;
    }
    return new BoostQuery(
        clause.kind() == Kind.CONSTANT ? new ConstantScoreQuery(query) : query, clause.number());
  }

  /** The best of one clause's queries in several fields, if there is any and it fits. */
  private @Nullable Query admitted(List<Query> choices) {
    if (choices.isEmpty()) {
      return null;
    }
    Query query = Queries.best(choices, settings.tieBreaker());
    return budget.admits(query) ? query : null;
  }

  private static void addTo(List<Query> queries, @Nullable Query query) {
    if (query != null) {
      queries.add(query);
    }
  }
}
