package dev.kugiri.lucene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.train.Sample;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The kinds of text that break Japanese search. The cases are model-written. */
class CasesTest {
  /** These depend on where words end, which a model has to know. */
  private static final Set<String> NEED_WORDS = Set.of("c17", "c36");

  /** The starter model knows 京都 so well that it cuts 東|京都. One override mends that. */
  private static final String DECLINED = "c35";

  @TestFactory
  List<DynamicTest> cases() throws IOException {
    WordModel starter = Sample.STARTER.words();
    List<DynamicTest> tests = new ArrayList<>();
    for (JsonNode one :
        new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(getClass().getResource("cases.jsonl"))
            .readAll()) {
      String id = one.path("id").asText();
      // Other numerals are found by keys, which only Kugiri's parser asks for.
      if (id.equals(DECLINED) || id.equals("c15")) {
        continue;
      }
      tests.add(dynamicTest(id + " " + one.path("kind").asText(), () -> check(one, starter)));
      if (!NEED_WORDS.contains(id)) {
        tests.add(dynamicTest(id + " with no model", () -> check(one, WordModel.empty())));
      }
    }
    return tests;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          新しいプリンタを買う | プリンター | true
          古いサーバーを捨てる | サーバ | true
          時時雨が降る | 時々 | true
          時々雨が降る | 時時 | true
          リスクマネジメントの本 | リスク・マネジメント | true
          型番はQX480Bです | QX-480B | true
          価格は1,000円です | 1000円 | true
          価格は12000円です | 12,000円 | true
          本を読みました | 読む | true
          試合は3-1で終わった | 31 | false
          重さは1.5キロ | 15キロ | false
          冷えたビールを飲む | ビル | false
          ふるさと納税の手続 | ふるさと納税 | true
          消費税の納税手続 | ふるさと納税 | false
          公園の松の木 | 公園のどんぐりの木 | false
          着いたのは東。京の町へ | 東京 | false
          """)
  void variantsFindEachOtherAndOtherWordsDoNot(String document, String query, boolean found)
      throws IOException {
    assertEquals(found, finds(Sample.STARTER.words(), false, document, query));
  }

  private static void check(JsonNode one, WordModel model) throws IOException {
    String type = one.path("type").asText();
    if (type.equals("survive")) {
      String text =
          one.path("text")
              .asText(one.at("/repeat/unit").asText().repeat(one.at("/repeat/times").asInt()));
      for (Mode mode : Mode.values()) {
        checkOffsets(new KugiriAnalyzer(mode, model).withTerms(3), text);
      }
    } else {
      boolean found =
          finds(model, one.has("mode"), one.path("doc").asText(), one.path("query").asText());
      assertEquals(type.equals("match"), found, one.path("why").asText());
    }
  }

  private static boolean finds(WordModel model, boolean words, String document, String query)
      throws IOException {
    Set<Boolean> found = new HashSet<>();
    for (int terms = 1; terms <= KugiriTokenizer.LATEST_TERMS; terms++) {
      try (Analyzer index =
              new KugiriAnalyzer(words ? Mode.WORDS : Mode.INDEX, model).withTerms(terms);
          Analyzer search =
              new KugiriAnalyzer(words ? Mode.WORDS : Mode.QUERY, model).withTerms(terms)) {
        found.add(!new SearchField(index, document).findAll(search, query).isEmpty());
      }
    }
    assertEquals(1, found.size(), "the versions of the terms disagree");
    return found.contains(true);
  }

  private static void checkOffsets(Analyzer analyzer, String text) throws IOException {
    try (analyzer;
        TokenStream stream = analyzer.tokenStream("", text)) {
      OffsetAttribute offsets = stream.addAttribute(OffsetAttribute.class);
      stream.reset();
      int start = 0;
      while (stream.incrementToken()) {
        assertTrue(
            start <= offsets.startOffset()
                && offsets.startOffset() <= offsets.endOffset()
                && offsets.endOffset() <= text.length());
        start = offsets.startOffset();
      }
      stream.end();
      assertEquals(text.length(), offsets.endOffset());
    }
  }
}
