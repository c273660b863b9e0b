package dev.kugiri.lucene.query;

import dev.kugiri.lucene.query.TermPattern.Slot;
import dev.kugiri.lucene.terms.TermMarks;
import dev.kugiri.lucene.terms.TermsVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.tokenattributes.TermToBytesRefAttribute;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.MultiPhraseQuery;
import org.apache.lucene.search.PhraseQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.SynonymQuery;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * One of Kugiri's search fields, which turns patterns into stock queries. It belongs to one thread.
 *
 * @lucene.internal
 */
public final class QueriedField {
  private final Analyzer analyzer;
  private final String name;
  private final boolean hasTokenFilters;

  /** The terms that the field's new documents get, and then those of the other kind. */
  private final FieldTerms terms;

  private final FieldTerms otherTerms;

  /** Whether the index has documents of both kinds. */
  private final boolean mixed;

  private QueriedField(Analyzer analyzer, String name, TokenStream stream, boolean mixed) {
    this.analyzer = analyzer;
    this.name = name;
    this.mixed = mixed;
    hasTokenFilters = !(stream instanceof Tokenizer);
    QueryAttribute settings = stream.getAttribute(QueryAttribute.class);
    FieldTerms keys = new FieldTerms(settings.segmenter(), Dialect.KEYS);
    FieldTerms older = new FieldTerms(settings.segmenter(), Dialect.ofOlder(settings));
    terms = settings.version() == TermsVersion.V3 ? keys : older;
    otherTerms = settings.version() == TermsVersion.V3 ? older : keys;
  }

  /**
   * The field, or null unless its tokenizer is Kugiri's in a mode for searching.
   *
   * @param mixed whether to search documents of version 3 and of the earlier ones alike
   */
  public static @Nullable QueriedField of(Analyzer analyzer, String name, boolean mixed) {
    try (TokenStream stream = analyzer.tokenStream(name, "")) {
      return stream.hasAttribute(QueryAttribute.class)
          ? new QueriedField(analyzer, name, stream, mixed)
          : null;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String name() {
    return name;
  }

  /** The terms that its new documents get. */
  FieldTerms terms() {
    return terms;
  }

  /** Whether this index has documents of the kind that the field's settings do not write. */
  boolean isMixedIn(IndexReader index) throws IOException {
    int withKeys = 0;
    for (Term marker : indexed(TermMarks.VERSION_3)) {
      withKeys = index.docFreq(marker);
    }
    return terms.dialect() == Dialect.KEYS ? withKeys < index.getDocCount(name) : withKeys > 0;
  }

  /** Asks each kind of document that the field has in its own terms. */
  Query inEachDialect(Function<FieldTerms, Query> query) {
    if (!mixed) {
      return query.apply(terms);
    }
    boolean keysFirst = terms.dialect() == Dialect.KEYS;
    BooleanQuery.Builder older = new BooleanQuery.Builder();
    older.add(query.apply(keysFirst ? otherTerms : terms), Occur.MUST);
    older.add(query(TermPattern.of(TermMarks.VERSION_3), 1), Occur.MUST_NOT);
    return Queries.best(List.of(query.apply(keysFirst ? terms : otherTerms), older.build()), 0);
  }

  /** A text as the field's character filters leave it. */
  String filtered(String text) {
    try (TokenStream stream = analyzer.tokenStream(name, text)) {
      QueryAttribute attribute = stream.getAttribute(QueryAttribute.class);
      attribute.passThrough("");
      stream.reset();
      while (stream.incrementToken()) {
        // A filter may add tokens of its own, and must be read to its end.
      }
      stream.end();
      return attribute.textRead();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What the field's token filters make of a term, as they did in the index. */
  private List<Term> indexed(String term) {
    if (!hasTokenFilters) {
      return List.of(new Term(name, term));
    }
    List<Term> indexed = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream(name, "")) {
      TermToBytesRefAttribute bytes = stream.getAttribute(TermToBytesRefAttribute.class);
      stream.getAttribute(QueryAttribute.class).passThrough(term);
      stream.reset();
      while (stream.incrementToken()) {
        indexed.add(new Term(name, BytesRef.deepCopyOf(bytes.getBytesRef())));
      }
      stream.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return indexed;
  }

  /**
   * Finds any of these patterns, each by its weight. Single terms are scored as one, so that a rare
   * spelling does not outweigh the usual one by its idf.
   */
  Query query(Map<TermPattern, Float> patterns, int maxClauses) {
    Map<String, Float> single = new LinkedHashMap<>();
    List<Query> choices = new ArrayList<>();
    patterns.forEach(
        (pattern, weight) -> {
          if (pattern.slots().size() == 1) {
            pattern.slots().get(0).terms().forEach(term -> single.merge(term, weight, Math::max));
          } else if (!pattern.slots().isEmpty()) {
            // Lucene sums the idf of a phrase's terms. A keyword weighs as one, however long.
            choices.add(Queries.boosted(query(pattern, maxClauses), weight / pattern.termCount()));
          }
        });
    if (!single.isEmpty()) {
      choices.add(anyOf(single.keySet(), term -> single.getOrDefault(term, 1f)));
    }
    return Queries.any(choices);
  }

  /** Finds the terms that start so. */
  Query startingWith(String prefix) {
    return Queries.any(indexed(prefix).stream().<Query>map(PrefixQuery::new).toList());
  }

  private Query anyOf(Collection<String> choices, ToDoubleFunction<String> weights) {
    SynonymQuery.Builder any = new SynonymQuery.Builder(name);
    for (String choice : choices) {
      for (Term term : indexed(choice)) {
        any.addTerm(term, (float) weights.applyAsDouble(choice));
      }
    }
    return any.build();
  }

  private Query query(TermPattern pattern) {
    if (pattern.slots().size() == 1) {
      return anyOf(pattern.slots().get(0).terms(), term -> 1);
    }
    MultiPhraseQuery.Builder choices = new MultiPhraseQuery.Builder().setSlop(pattern.slop());
    PhraseQuery.Builder phrase = new PhraseQuery.Builder().setSlop(pattern.slop());
    int most = 0;
    for (Slot slot : pattern.slots()) {
      List<Term> indexed = new ArrayList<>();
      for (String term : slot.terms()) {
        indexed.addAll(indexed(term));
      }
      // A filter may have removed the term.
      if (!indexed.isEmpty()) {
        choices.add(indexed.toArray(new Term[0]), slot.position());
        phrase.add(indexed.get(0), slot.position());
        most = Math.max(most, indexed.size());
      }
    }
    if (most == 0) {
      return new MatchNoDocsQuery("no terms");
    }
    return most == 1 ? phrase.build() : choices.build();
  }

  /**
   * Finds a pattern of any length in so many of Lucene's clauses. A phrase with choices takes one
   * for each position, so of the positions beyond that only those without a choice are checked.
   */
  Query query(TermPattern pattern, int maxClauses) {
    List<Slot> slots = pattern.slots();
    if (slots.size() <= maxClauses || pattern.termCount() == slots.size()) {
      return query(pattern);
    }
    List<Query> parts = new ArrayList<>();
    parts.add(
        query(new TermPattern(slots.subList(0, Math.max(1, maxClauses - 1)), pattern.slop())));
    List<Slot> certain = slots.stream().filter(slot -> slot.terms().size() == 1).toList();
    if (!certain.isEmpty()) {
      parts.add(query(new TermPattern(certain, pattern.slop())));
    }
    return Queries.all(parts);
  }
}
