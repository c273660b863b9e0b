package dev.kugiri.lucene;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.text.NormalizedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.DisjunctionMaxQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.QueryBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Builds queries for a field that was indexed with {@link Mode#INDEX}. Beyond Lucene's own builder,
 * it makes phrases exact, expands {@link Synonyms}, and searches Japanese prefixes.
 *
 * <pre>{@code
 * QueryBuilder queries = new KugiriQueryBuilder(new KugiriAnalyzer(Mode.QUERY, model));
 * Query all = queries.createBooleanQuery("text", "京都の紅葉", Occur.MUST);
 * Query exact = queries.createPhraseQuery("text", "参加しない");
 * }</pre>
 *
 * <p>As in Lucene, a text with no terms gives null. An instance belongs to one thread.
 */
public final class KugiriQueryBuilder extends QueryBuilder {
  /** The most synonyms that one text is expanded to. */
  private static final int MAX_SYNONYMS = 100;

  private final Synonyms synonyms;
  private boolean truncated;

  /** A builder with no synonyms, for an analyzer whose tokenizer is in {@link Mode#QUERY}. */
  public KugiriQueryBuilder(Analyzer analyzer) {
    this(analyzer, Synonyms.none());
  }

  /** A builder that expands these synonyms, but not in phrases. */
  public KugiriQueryBuilder(Analyzer analyzer, Synonyms synonyms) {
    super(analyzer);
    this.synonyms = synonyms;
  }

  /** Whether the analyzer is Kugiri's for this field, in a mode for searching. */
  public boolean handles(String field) {
    try (TokenStream stream = analyzer.tokenStream(field, "")) {
      return stream.hasAttribute(QueryAttribute.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether any text so far went past one of {@link KugiriTokenizer}'s caps, and was cut short. */
  public boolean wasTruncated() {
    return truncated;
  }

  /**
   * Finds text that goes on from this prefix. Japanese is found anywhere, as a phrase; a last run
   * of Latin letters or digits must begin a term.
   */
  public @Nullable Query createPrefixQuery(String field, String prefix) {
    NormalizedText text = NormalizedText.of(prefix);
    int run = text.length();
    while (run > 0 && text.script(run - 1).isAlphanumeric() && text.codePoint(run - 1) < 0x250) {
      run--;
    }
    Query phrase = createPhraseQuery(field, text.substring(0, run));
    if (run == text.length()) {
      return phrase;
    }
    Query last = new PrefixQuery(new Term(field, text.substring(run, text.length())));
    return phrase == null ? last : combine(List.of(phrase, last), Occur.MUST);
  }

  /**
   * Whether a text reads as keywords, all of which a hit should have, and not as a sentence: it has
   * hardly any particles or endings, and few words between its spaces.
   */
  public boolean readsAsKeywords(String field, String text) {
    return Keywords.areAll(text, tokens(field, text, Mode.WORDS), tokens(field, text, Mode.QUERY));
  }

  @Override
  protected @Nullable Query createFieldQuery(
      Analyzer analyzer, Occur operator, String field, String text, boolean quoted, int slop) {
    List<Synonyms.Match> matches =
        quoted || synonyms.isEmpty() ? List.of() : findSynonyms(field, text);
    if (!matches.isEmpty()) {
      return combine(expand(field, text, matches), operator);
    }
    try (TokenStream stream = analyzer.tokenStream(field, text)) {
      if (!stream.hasAttribute(QueryAttribute.class)) {
        return createFieldQuery(stream, operator, field, quoted, slop);
      }
      QueryAttribute query = stream.getAttribute(QueryAttribute.class);
      query.request(quoted ? Mode.PHRASE : query.configuredMode());
      Query built = createFieldQuery(stream, operator, field, quoted, slop);
      truncated |= query.isTruncated();
      return built;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Synonyms.Match> findSynonyms(String field, String text) {
    if (text.length() > KugiriTokenizer.MAX_QUERY_TERMS || !handles(field)) {
      return List.of();
    }
    BitSet edges = new BitSet();
    for (QueryToken word : tokens(field, text, Mode.WORDS)) {
      edges.set(word.start());
      edges.set(word.end());
    }
    return synonyms.find(text, edges);
  }

  /** A clause for each match, and one for each term of the text between them. */
  private List<Query> expand(String field, String text, List<Synonyms.Match> matches) {
    List<QueryToken> whole = tokens(field, text, Mode.QUERY);
    List<Query> clauses = new ArrayList<>();
    int left = MAX_SYNONYMS;
    int done = 0;
    for (Synonyms.Match match : matches) {
      clauses.addAll(between(field, text, whole, done, match.start()));
      List<Query> meanings = new ArrayList<>();
      meanings.add(combine(terms(field, text.substring(match.start(), match.end())), Occur.MUST));
      truncated |= match.others().size() > left;
      for (String other : match.others().subList(0, Math.min(left, match.others().size()))) {
        Query phrase = createPhraseQuery(field, other);
        if (phrase != null) {
          meanings.add(phrase);
        }
        left--;
      }
      clauses.add(new DisjunctionMaxQuery(meanings, 0));
      done = match.end();
    }
    clauses.addAll(between(field, text, whole, done, text.length()));
    return clauses;
  }

  /**
   * Read alone, a stretch of particles would be searched for; the whole text shows that it is one.
   */
  private List<Query> between(String field, String text, List<QueryToken> whole, int from, int to) {
    boolean searched =
        from < to && whole.stream().anyMatch(token -> token.start() < to && token.end() > from);
    return searched ? terms(field, text.substring(from, to)) : List.of();
  }

  private List<Query> terms(String field, String text) {
    return tokens(field, text, Mode.QUERY).stream()
        .<Query>map(token -> new TermQuery(new Term(field, token.term())))
        .toList();
  }

  private List<QueryToken> tokens(String field, String text, Mode mode) {
    List<QueryToken> tokens = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream(field, text)) {
      TermToBytesRefAttribute term = stream.getAttribute(TermToBytesRefAttribute.class);
      OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
      if (stream.hasAttribute(QueryAttribute.class)) {
        stream.getAttribute(QueryAttribute.class).request(mode);
      }
      stream.reset();
      while (stream.incrementToken()) {
        tokens.add(
            new QueryToken(
                BytesRef.deepCopyOf(term.getBytesRef()),
                offsets.startOffset(),
                offsets.endOffset()));
      }
      stream.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return tokens;
  }

  private static Query combine(List<Query> clauses, Occur occur) {
    BooleanQuery.Builder combined = new BooleanQuery.Builder();
    clauses.forEach(clause -> combined.add(clause, occur));
    return clauses.size() == 1 ? clauses.get(0) : combined.build();
  }
}
