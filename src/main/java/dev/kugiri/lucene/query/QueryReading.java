package dev.kugiri.lucene.query;

import dev.kugiri.lucene.syntax.Clause;
import dev.kugiri.lucene.syntax.Clause.Kind;
import dev.kugiri.lucene.syntax.QuerySyntax;
import dev.kugiri.lucene.terms.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/**
 * One query, read and built: the way into this package. It belongs to one thread.
 *
 * @lucene.internal
 */
public final class QueryReading {
  /**
   * The most synonyms of one keyword, for each attempt to stay under Lucene's limit on clauses.
   * They give way before the forms and spellings of what was typed, and those before any word.
   */
  private static final int[] MAX_SYNONYMS = {100, 20, 4, 0};

  private final Input input;
  private final Analyzer analyzer;
  private final Map<String, Float> boosts;
  private final QuerySettings settings;
  private final OtherFields otherFields;
  private final Built built;

  /** A query, what built it, and the fields of Kugiri that it searches. */
  private record Built(@Nullable Query query, ClauseQueries builder, List<QueriedField> fields) {}

  /**
   * A query's text, and how its signs are to be read.
   *
   * @lucene.internal
   */
  public static final class Input {
    private final String source;
    private final Clause root;

    private Input(String source, Clause root) {
      this.source = source;
      this.root = root;
    }

    /** What a visitor typed, with operators. */
    public static Input typed(String text, OtherFields fields, boolean lowercaseOperators) {
      return new Input(
          text,
          QuerySyntax.parse(text, name -> !fields.resolve(name).isEmpty(), lowercaseOperators));
    }

    /** Text in which no sign is an operator. */
    public static Input plain(String text, boolean phrase) {
      Clause only =
          Clause.leaf(phrase ? Kind.PHRASE : Kind.WORDS, text, new Span(0, text.length()));
      return new Input(text, Clause.of(Kind.GROUP, List.of(only)));
    }
  }

  /** Builds the query for these fields and their boosts. */
  public QueryReading(
      Input input,
      Analyzer analyzer,
      Map<String, Float> boosts,
      QuerySettings settings,
      OtherFields otherFields) {
    this.input = input;
    this.analyzer = analyzer;
    this.boosts = boosts;
    this.settings = settings;
    this.otherFields = otherFields;
    built = buildWithinLimit(Set.of());
  }

  private Built buildWithinLimit(Set<String> mixed) {
    for (int maxSynonyms : settings.synonyms() == null ? new int[1] : MAX_SYNONYMS) {
      Built attempt = build(Detail.FULL, maxSynonyms, mixed);
      if (!attempt.builder().isOverBudget()) {
        return attempt;
      }
    }
    return build(Detail.PLAIN, 0, mixed);
  }

  private Built build(Detail detail, int maxSynonyms, Set<String> mixed) {
    Map<String, QueriedField> fields = new HashMap<>();
    ClauseQueries builder =
        new ClauseQueries(
            input.source,
            name ->
                fields.computeIfAbsent(
                    name, absent -> QueriedField.of(analyzer, name, mixed.contains(name))),
            settings,
            otherFields,
            detail,
            maxSynonyms);
    Query query = builder.build(input.root, boosts);
    return new Built(query, builder, List.copyOf(fields.values()));
  }

  /** The query, or null if the text has nothing to search for. */
  public @Nullable Query query() {
    return built.query() == null
        ? null
        : new StoredTermsQuery(
            built.query(), built.fields(), mixed -> buildWithinLimit(mixed).query());
  }

  /** A query whose matches cover the words found, endings included; built on each call. */
  public @Nullable Query highlightQuery() {
    Built highlights = build(Detail.HIGHLIGHT, MAX_SYNONYMS[0], Set.of());
    return highlights.builder().isOverBudget() ? built.query() : highlights.query();
  }

  /** Whether the plain text is a sentence or a question. */
  public boolean isSentence() {
    QueryText text = built.builder().plainText();
    return text != null && text.isSentence();
  }

  /** Whether part of the text is not searched. */
  public boolean isTruncated() {
    return built.builder().isTruncated();
  }

  /** Whether the terms that all of Kugiri's fields write can tell whole words. */
  public boolean knowsWholeWords() {
    return built.fields().stream().allMatch(field -> field.terms().knowsWords());
  }

  /** Whether the query is plain words, and the request leaves it open how many a hit needs. */
  public boolean mayRelax() {
    return settings.operator() == null && isPlain(input.root);
  }

  private static boolean isPlain(Clause root) {
    return root.children().stream().allMatch(clause -> clause.kind() == Kind.WORDS);
  }

  /** The texts to search, in order, if this one finds nothing. */
  public List<String> looser() {
    QueryText text = built.builder().plainText();
    if (!mayRelax() || text == null) {
      return settings.operator() == null
          ? LooserTexts.asCommand(input.source, input.root)
          : List.of();
    }
    // A keyword that has lost its neighbours may read as an operator.
    return new LooserTexts(text)
        .list().stream()
            .filter(looser -> isPlain(Input.typed(looser, otherFields, false).root))
            .toList();
  }

  /** Where the words and phrases stand that are sought in the default fields. */
  public List<Span> spans() {
    List<Span> spans = new ArrayList<>();
    addSpans(input.root, spans);
    return spans;
  }

  private static void addSpans(Clause clause, List<Span> spans) {
    if (clause.kind() == Kind.WORDS || clause.kind() == Kind.PHRASE) {
      spans.add(clause.source());
    } else if (clause.kind() != Kind.EXCLUDED && clause.kind() != Kind.FIELD) {
      clause.children().forEach(child -> addSpans(child, spans));
    }
  }
}
