package dev.kugiri.lucene;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.Query;
import org.junit.jupiter.api.Test;

/** A span copied from a document finds that document, whatever the models and overrides. */
class SearchPromiseTest {
  /** For a longer search than the build has time for: -Dkugiri.seeds=5000. */
  private static final int SEEDS = Integer.getInteger("kugiri.seeds", 100);

  private static final int SPANS = 50;

  /** Which models a trial indexes and asks with. */
  private enum Models {
    ONE,
    TWO
  }

  @Test
  void copiedSpansFindTheirDocuments() throws IOException {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertNull(firstMiss(seed, Models.ONE, 6, 60), "seed " + seed);
    }
  }

  @Test
  void theyDoSoAcrossTheTokenizersWindows() throws IOException {
    for (int seed = 0; seed < SEEDS / 10; seed++) {
      assertNull(firstMiss(seed, Models.ONE, 1, 4500), "seed " + seed);
    }
  }

  @Test
  void theyDoSoInTheMiddleOfReindexing() throws IOException {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertNull(firstMiss(seed, Models.TWO, 6, 60), "seed " + seed);
    }
  }

  /** Describes the first span that misses its document, or returns null. */
  private static String firstMiss(int seed, Models models, int documents, int length)
      throws IOException {
    Random random = new Random(seed * 0x9E3779B97F4A7C15L);
    RandomWriting writing = new RandomWriting(random);
    WordModel model = writing.model();
    WordModel other = models == Models.ONE ? model : writing.model();

    Overrides overrides = writing.overrides();
    List<List<String>> pieces = new ArrayList<>();
    for (int document = 0; document < documents; document++) {
      pieces.add(writing.text(length));
    }
    List<String> texts = pieces.stream().map(text -> String.join("", text)).toList();
    // Each version of the terms alone, and each two in one index. Only 1 under 2 has to be named.
    int terms = 1 + seed % 3;
    int otherTerms = 1 + seed / 3 % 3;
    int named = terms == 2 && otherTerms == 1 ? 1 : terms;
    try (Analyzer index = new KugiriAnalyzer(Mode.INDEX, model, overrides).withTerms(terms);
        Analyzer otherIndex =
            new KugiriAnalyzer(Mode.INDEX, other, writing.overrides()).withTerms(otherTerms);
        Analyzer query = new KugiriAnalyzer(Mode.QUERY, model, overrides).withTerms(terms, named);
        Analyzer phrase =
            new KugiriAnalyzer(Mode.PHRASE, model, overrides).withTerms(terms, named)) {
      KugiriQueryParser parser = new KugiriQueryParser(query, SearchField.NAME);
      KugiriQueryBuilder builder = new KugiriQueryBuilder(query);
      SearchField field = new SearchField(i -> i % 2 == 0 ? index : otherIndex, texts);
      int tried = 0;
      // In a long text, the spans lie about the end of the first window.
      int last = length > 1000 ? edgeOfWindow(pieces.get(0)) : length - 1;
      for (int attempt = 0; attempt < SPANS; attempt++) {
        int document = random.nextInt(documents);
        int from = last - random.nextInt(Math.min(length, 150));
        int to = Math.min(length, from + 1 + random.nextInt(random.nextBoolean() ? 4 : 30));
        if (RandomWriting.isPromised(pieces.get(document).subList(from, to))) {
          tried++;
          String span = String.join("", pieces.get(document).subList(from, to));
          String text = texts.get(document);
          if (!field.findAll(query, span).contains(text)
              || !field.findPhrase(query, span).contains(text)
              || !field.findPhrase(phrase, span).contains(text)) {
            return "<%s> as %s and %s misses <%s>"
                .formatted(
                    span, SearchField.terms(query, span), SearchField.terms(phrase, span), text);
          }
          List<Query> queries =
              new ArrayList<>(List.of(builder.createPhraseQuery(SearchField.NAME, span)));
          if (RandomWriting.isPromisedInAQuery(pieces.get(document), from, to)) {
            queries.add(builder.createBooleanQuery(SearchField.NAME, span, Occur.MUST));
            queries.add(parser.parse(span).query());
          }
          for (Query built : queries) {
            if (!field.find(built).contains(text)) {
              return "<%s> as %s misses <%s>".formatted(span, built, text);
            }
          }
        }
      }
      assertFalse(tried == 0, "seed " + seed + " gave no span");
    }
    return null;
  }

  /** The piece in which the tokenizer's first window ends. */
  private static int edgeOfWindow(List<String> pieces) {
    String text = String.join("", pieces);
    NormalizedText normalized = NormalizedText.of(text);
    int offset =
        normalized.start(Math.min(normalized.length() - 1, KugiriTokenizer.MAX_QUERY_CHARACTERS));
    int piece = 0;
    while (offset > 0) {
      offset -= pieces.get(piece++).length();
    }
    return piece;
  }
}
