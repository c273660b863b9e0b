package dev.kugiri.lucene;

import com.sun.management.ThreadMXBean;
import dev.kugiri.text.AwkwardText;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;
import org.apache.lucene.util.BytesRef;

/** The tokenizer's {@code words} mode, through its factory. */
public class WordsModeTest extends BaseTokenStreamTestCase {
  private Path config;
  private Analyzer analyzer;

  @Override
  public void setUp() throws Exception {
    super.setUp();
    WordModel.Builder model = new WordModel.Builder().add("の", 900, false).add("を", 900, false);
    for (String word : "東京 都 京都 水道 料金 デジタル カメラ 株式 会社 点検".split(" ")) {
      model.add(word, 100, true);
    }
    config = createTempDir();
    Files.write(config.resolve("words.kugiri"), model.build().toBytes());
    Files.writeString(config.resolve("overrides.txt"), "部 分\n!京都\na-1\n");
    analyzer = builder(Map.of()).build();
  }

  @Override
  public void tearDown() throws Exception {
    analyzer.close();
    super.tearDown();
  }

  public void testBestPath() throws IOException {
    assertAnalyzesTo(
        analyzer,
        "東京都の「水道料金」。",
        new String[] {"東京", "都", "の", "水道", "料金"},
        new int[] {0, 2, 3, 5, 7},
        new int[] {2, 3, 4, 7, 9},
        new int[] {1, 1, 1, 1, 1});
  }

  public void testOffsetsAreOnTheOriginalCharacters() throws IOException {
    assertAnalyzesTo(
        analyzer,
        "\uFEFFﾃﾞｼﾞﾀﾙｶﾒﾗを点\r\n検㍿",
        new String[] {"デジタル", "カメラ", "を", "点検", "株式", "会社"},
        new int[] {1, 7, 10, 11, 15, 15},
        new int[] {7, 10, 11, 15, 16, 16});
  }

  public void testOtherScriptsAndUnknownWordsAreKept() throws IOException {
    assertAnalyzesTo(
        analyzer,
        "Ｗｉｋｉの서울を𩸽の1,280.5🍣👨\u200D👩🇯🇵 Москва",
        "wiki の 서울 を 𩸽 の 1,280.5 🍣 👨\u200D👩 🇯🇵 москва".split(" "));
  }

  public void testALongRunIsCutAtTheLimit() throws IOException {
    assertAnalyzesTo(analyzer, "x".repeat(70), new String[] {"x".repeat(64), "x".repeat(6)});
  }

  public void testRandomText() throws IOException {
    checkRandomData(random(), analyzer, 300);
    checkRandomData(random(), analyzer, 3, 10_000);
  }

  public void testRandomTextBehindACharFilter() throws IOException {
    try (Analyzer html = builder(Map.of()).addCharFilter("htmlStrip").build()) {
      assertAnalyzesTo(
          html, "<p>東京&#37117;", new String[] {"東京", "都"}, new int[] {3, 5}, new int[] {5, 13});
      checkRandomData(random(), html, 200);
    }
  }

  public void testAwkwardTextWithOverrides() throws IOException {
    try (Analyzer fixed = builder(Map.of("overrides", "overrides.txt")).build()) {
      for (int round = 0; round < 200; round++) {
        String text = AwkwardText.next(random(), round == 0 ? 9000 : 30);
        checkAnalysisConsistency(random(), fixed, random().nextBoolean(), text);
      }
    }
  }

  public void testOffsetsGoOnAcrossTheValuesOfAField() throws IOException {
    FieldType withOffsets = new FieldType(TextField.TYPE_NOT_STORED);
    withOffsets.setIndexOptions(IndexOptions.DOCS_AND_FREQS_AND_POSITIONS_AND_OFFSETS);
    Document document = new Document();
    document.add(new Field("f", "ﾃﾞｼﾞﾀﾙ。。", withOffsets));
    document.add(new Field("f", "水道", withOffsets));
    try (Directory directory = newDirectory();
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
      writer.addDocument(document);
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        PostingsEnum postings = MultiTerms.getTermPostingsEnum(reader, "f", new BytesRef("水道"));
        postings.nextDoc();
        assertEquals(1, postings.nextPosition());
        assertEquals(8 + analyzer.getOffsetGap("f"), postings.startOffset());
      }
    }
  }

  public void testNothingIsAllocatedForEachToken() throws IOException {
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    String text = "東京都のﾃﾞｼﾞﾀﾙカメラーを鰤起Ａ1、つゝじ。\n".repeat(20_000);
    countTokens(text);
    long before = thread.getCurrentThreadAllocatedBytes();
    int tokens = countTokens(text);
    long allocated = thread.getCurrentThreadAllocatedBytes() - before;
    assertTrue(allocated + " bytes for " + tokens + " tokens", allocated < tokens / 4);
  }

  private int countTokens(String text) throws IOException {
    try (TokenStream tokens = analyzer.tokenStream("f", text)) {
      tokens.reset();
      int count = 0;
      while (tokens.incrementToken()) {
        count++;
      }
      tokens.end();
      return count;
    }
  }

  private CustomAnalyzer.Builder builder(Map<String, String> more) throws IOException {
    Map<String, String> arguments = new HashMap<>(more);
    arguments.putAll(Map.of("model", "words.kugiri", "mode", "words"));
    return CustomAnalyzer.builder(config).withTokenizer("kugiri", arguments);
  }
}
