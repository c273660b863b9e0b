package dev.kugiri.lucene.query;

import dev.kugiri.lucene.grammar.Conjugation;
import dev.kugiri.lucene.grammar.Conjugation.Lemma;
import dev.kugiri.lucene.grammar.Keyword;
import dev.kugiri.lucene.grammar.KeywordSplitter;
import dev.kugiri.lucene.keys.Spelling;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.lucene.terms.TermCursor;
import dev.kugiri.text.Script;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/**
 * What {@code mode=query} and {@code mode=phrase} emit for a stock query parser: one path of terms,
 * with the marks that each may have stacked on it. Such a parser cannot look at the index, so the
 * terms are those that every version and every model has.
 *
 * @lucene.internal
 */
public final class QueryTermReader implements TermCursor {
  /** No more is kept than any text needs to reach the limit on normalised characters. */
  private static final int MAX_KEPT = 4 * Limits.MAX_CHARACTERS + 1;

  private record Token(String term, int increment, int start, int end) {}

  private final QueryAttribute.Impl attribute;
  private final FieldTerms terms;
  private final boolean phrase;
  private final char[] buffer = new char[256];
  private final List<Token> tokens = new ArrayList<>();
  private int current;
  private int length;

  /** A reader whose terms cover every character if {@code phrase} is set. */
  public QueryTermReader(QueryAttribute.Impl attribute, boolean phrase) {
    this.attribute = attribute;
    this.phrase = phrase;
    terms = new FieldTerms(attribute.segmenter(), Dialect.ofOlder(attribute));
  }

  /** Reads a whole stream, which the caller closes. */
  public void reset(Reader input) throws IOException {
    tokens.clear();
    current = -1;
    length = 0;
    String passed = attribute.takeTerm();
    StringBuilder text = new StringBuilder();
    for (int read = input.read(buffer); read >= 0; read = input.read(buffer)) {
      text.append(buffer, 0, Math.min(read, MAX_KEPT - text.length()));
      length += read;
    }
    if (passed == null) {
      list(terms.cut(Limits.shorten(text.toString())));
    } else {
      attribute.setTextRead(text.toString());
      if (!passed.isEmpty()) {
        tokens.add(new Token(passed, 1, 0, 0));
      }
    }
  }

  private void list(PositionedText text) {
    List<Span> path = phrase ? FieldTerms.grams(text, 0, text.size()) : stems(text);
    int unit = -1;
    // Lucene counts a phrase with stacked terms as one clause for each position.
    for (Span span : path.subList(0, Math.min(Limits.MAX_TERMS, path.size()))) {
      List<String> choices = new ArrayList<>(terms.gram(text, span.from(), span.to(), false));
      int position = span.from();
      // Version 3 has a kanji inside a run once a value, so a phrase finds it by a bigram.
      Span bigram = FieldTerms.grams(text, span.from(), span.to()).get(0);
      if (!bigram.equals(span)) {
        choices.addAll(terms.gram(text, bigram.from(), bigram.to(), false));
        position = bigram.from();
      }
      int increment = 0;
      while (unit < position) {
        increment += text.distance(++unit);
      }
      for (String term : choices) {
        tokens.add(new Token(term, increment, text.start(span.from()), text.end(span.to() - 1)));
        increment = 0;
      }
    }
  }

  /** The grams of each keyword without its ending: 泳 for 泳いだ, and プリ, リン and ンタ for プリンター. */
  private List<Span> stems(PositionedText text) {
    Set<Span> path = new LinkedHashSet<>();
    for (Keyword keyword : new KeywordSplitter(text, terms.segmenter().model(), false).keywords()) {
      int from = keyword.units().from();
      int to = endOfStem(text, keyword.units());
      if (to == from + 1 && text.script(from) == Script.KANJI) {
        path.add(new Span(from, to));
        continue;
      }
      for (Span gram : FieldTerms.grams(text, from, to)) {
        if (gram.from() > from && text.continuesJapanese(gram.from(), PositionedText.ADJACENT)) {
          path.add(new Span(gram.from() - 1, gram.from() + 1));
        }
        path.add(gram);
      }
    }
    return List.copyOf(path);
  }

  private static int endOfStem(PositionedText text, Span keyword) {
    String word = text.spell(keyword.from(), keyword.to());
    List<Lemma> lemmas = Conjugation.lemmas(word);
    if (!lemmas.isEmpty() && text.script(keyword.from()) != Script.HIRAGANA) {
      return keyword.to() - (word.length() - lemmas.get(0).stem().length());
    }
    boolean longVowel =
        word.endsWith("ー") && !Spelling.canonical(text, keyword.from(), keyword.to()).endsWith("ー");
    return keyword.to() - (longVowel ? 1 : 0);
  }

  @Override
  public boolean next() {
    return ++current < tokens.size();
  }

  @Override
  public void spell(CharTermAttribute term) {
    term.append(tokens.get(current).term());
  }

  @Override
  public int positionIncrement() {
    return tokens.get(current).increment();
  }

  /** Query parsers take a longer token for a graph, and find no way through its gaps. */
  @Override
  public int positionLength() {
    return 1;
  }

  @Override
  public int startOffset() {
    return tokens.get(current).start();
  }

  @Override
  public int endOffset() {
    return tokens.get(current).end();
  }

  @Override
  public int finalOffset() {
    return length;
  }
}
