package dev.kugiri.lucene;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.text.AwkwardText;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.charfilter.HTMLStripCharFilter;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;

/** The search field's three modes under Lucene's own checks. */
public class SearchModesTest extends BaseTokenStreamTestCase {
  private static final List<Mode> MODES = List.of(Mode.INDEX, Mode.QUERY, Mode.PHRASE);

  private static final WordModel MODEL =
      new WordModel.Builder()
          .add("東京", 100, true)
          .add("京都", 100, true)
          .add("都", 100, true)
          .add("図書館", 50, true)
          .add("の", 500, false)
          .add("へ", 500, false)
          .build();

  public void testAQueryKeepsTheDistancesBetweenItsContentWords() throws IOException {
    try (Analyzer query = new KugiriAnalyzer(Mode.QUERY, MODEL)) {
      assertAnalyzesTo(
          query, "京都の図書館へ", "京都 京都| 図書 図書| 書館 書館|".split(" "), new int[] {1, 0, 3, 0, 1, 0});
      assertAnalyzesTo(query, "の", new String[] {"の", "の<"}, new int[] {1, 0});
    }
  }

  public void testAPhraseCoversEveryCharacter() throws IOException {
    try (Analyzer phrase = new KugiriAnalyzer(Mode.PHRASE, MODEL)) {
      assertAnalyzesTo(phrase, "図書館の京都", "図書 図書| 館の 京都 京都|".split(" "), new int[] {1, 0, 2, 2, 0});
    }
  }

  public void testWholeWordsRankFirstEvenInALongerText() throws IOException {
    try (Analyzer index = new KugiriAnalyzer(Mode.INDEX, MODEL);
        Analyzer query = new KugiriAnalyzer(Mode.QUERY, MODEL)) {
      SearchField field = new SearchField(index, "東京都へ", "京都の図書館へ");
      assertEquals(List.of("京都の図書館へ", "東京都へ"), field.findAll(query, "京都"));
    }
  }

  public void testTermsThatEndAtANamesSignsAgreeOnTheirOffset() throws IOException {
    try (Analyzer index = new KugiriAnalyzer(Mode.INDEX, MODEL).withTerms(2)) {
      checkAnalysisConsistency(random(), index, false, "C++とC#、n50i++hと50%");
    }
  }

  public void testRandomText() throws IOException {
    for (Mode mode : MODES) {
      int terms = 1 + random().nextInt(KugiriTokenizer.LATEST_TERMS);
      try (Analyzer analyzer =
          new KugiriAnalyzer(mode, new RandomWriting(random()).model()).withTerms(terms)) {
        checkRandomData(random(), analyzer, 200);
        checkRandomData(random(), analyzer, 3, 9000);
        for (int i = 0; i < 100; i++) {
          checkAnalysisConsistency(
              random(), analyzer, random().nextBoolean(), AwkwardText.next(random(), 40));
        }
      }
    }
  }

  public void testRandomTextBehindACharFilter() throws IOException {
    for (Mode mode : MODES) {
      try (Analyzer analyzer =
          new Analyzer() {
            @Override
            protected TokenStreamComponents createComponents(String field) {
              return new TokenStreamComponents(
                  new KugiriTokenizer(
                      TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY,
                      mode,
                      MODEL,
                      Overrides.none(),
                      3,
                      3));
            }

            @Override
            protected Reader initReader(String field, Reader reader) {
              return new HTMLStripCharFilter(reader);
            }
          }) {
        checkRandomData(random(), analyzer, 200);
      }
    }
  }
}
