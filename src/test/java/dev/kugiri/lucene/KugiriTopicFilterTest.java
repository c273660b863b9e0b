package dev.kugiri.lucene;

import static dev.kugiri.solr.TestModels.BASEBALL;
import static dev.kugiri.solr.TestModels.COOKING;
import static dev.kugiri.solr.TestModels.MODEL;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.WORDS;
import static dev.kugiri.solr.TestModels.about;

import dev.kugiri.solr.TestModels;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.payloads.PayloadHelper;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.KeywordAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import org.apache.lucene.analysis.tokenattributes.PayloadAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;
import org.apache.lucene.util.BytesRef;

/** Payloads by context, and the contract of a token stream. */
public final class KugiriTopicFilterTest extends BaseTokenStreamTestCase {
  public void testContentWordsCarryTheirTopicAndParticlesNone() throws IOException {
    try (Analyzer analyzer = analyzer()) {
      assertEquals(List.of("特急|3", "の", "写真|3"), payloads(analyzer, "特急の写真"));
    }
  }

  public void testDistinctKeepsEachContentWordOnce() throws IOException {
    try (Analyzer analyzer =
        tokenizer(WORDS, MODEL)
            .addTokenFilter("kugiriTopics", "model", "topics.kugiri", "distinct", "true")
            .build()) {
      assertEquals(List.of("特急|3", "写真|3"), payloads(analyzer, "特急の写真の特急"));
      assertEquals(List.of("特急|3"), payloads(analyzer, "特急"));
      checkRandomData(random(), analyzer, 3, 8192);
    }
  }

  public void testAWordTakesItsTopicFromItsContext() throws IOException {
    try (Analyzer analyzer = analyzer()) {
      assertEquals(List.of("ホーム|3", "の", "列車|3"), payloads(analyzer, "ホームの列車"));
      assertEquals(List.of("ホーム|15", "の", "走者|15"), payloads(analyzer, "ホームの走者"));
    }
  }

  public void testWordsOfOnePassageCanHaveDifferentTopics() throws IOException {
    try (Analyzer analyzer = analyzer()) {
      assertEquals(List.of("駅|3", "で", "豆腐|" + COOKING), payloads(analyzer, "駅で豆腐"));
    }
  }

  public void testAPassageWithNoKnownWordHasTopicZero() throws IOException {
    try (Analyzer analyzer = analyzer()) {
      assertEquals(List.of("京都|0", "の", "写真|0"), payloads(analyzer, "京都の写真"));
    }
  }

  public void testTheContextMovesThroughALongValue() throws IOException {
    String text = "ホームの" + about(RAILWAYS).repeat(300) + about(BASEBALL).repeat(300) + "ホーム";
    try (Analyzer analyzer = analyzer()) {
      List<String> tokens = payloads(analyzer, text);
      assertEquals("ホーム|" + RAILWAYS, tokens.get(0));
      assertEquals("ホーム|" + BASEBALL, tokens.get(tokens.size() - 1));
    }
  }

  public void testAWordAloneAfterAFullPassageKeepsThatContext() throws IOException {
    try (Analyzer analyzer = analyzer()) {
      for (String context : List.of("列車", "走者")) {
        List<String> tokens =
            payloads(analyzer, (context + " ").repeat(KugiriTopicFilter.PASSAGE) + "ホーム");
        assertEquals(tokens.get(0).replace(context, "ホーム"), tokens.get(tokens.size() - 1));
      }
    }
  }

  public void testChangesNothingButPayloads() throws IOException {
    try (Analyzer plain = tokenizer(WORDS, MODEL).addTokenFilter("keywordRepeat").build();
        Analyzer filtered =
            withTopics(tokenizer(WORDS, MODEL).addTokenFilter("keywordRepeat")).build()) {
      for (int sentences : List.of(0, 1, 400, 2)) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < sentences; i++) {
          text.append(TestModels.randomText(random()));
        }
        assertEquals(attributes(plain, text.toString()), attributes(filtered, text.toString()));
      }
    }
  }

  public void testRandomText() throws IOException {
    try (Analyzer analyzer = analyzer()) {
      checkRandomData(random(), analyzer, 200);
      checkRandomData(random(), analyzer, 3, 8192);
      for (int i = 0; i < 50; i++) {
        String text = TestModels.randomText(random()).repeat(1 + random().nextInt(60));
        checkAnalysisConsistency(random(), analyzer, random().nextBoolean(), text);
      }
    }
  }

  public void testRandomTextBehindACharFilter() throws IOException {
    try (Analyzer analyzer =
        withTopics(tokenizer(WORDS, MODEL).addCharFilter("htmlStrip")).build()) {
      assertAnalyzesTo(
          analyzer, "<p>駅</p>列車", new String[] {"駅", "列車"}, new int[] {3, 8}, new int[] {4, 10});
      checkRandomData(random(), analyzer, 200);
    }
  }

  public void testEachValueOfAFieldHasItsOwnContextInARealIndex() throws IOException {
    try (Analyzer analyzer = analyzer();
        Directory directory = new ByteBuffersDirectory();
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
      Document doc = new Document();
      doc.add(new TextField("words", "列車のホーム", Field.Store.NO));
      doc.add(new TextField("words", "走者がホーム", Field.Store.NO));
      writer.addDocument(doc);
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        PostingsEnum postings =
            MultiTerms.getTermPostingsEnum(reader, "words", new BytesRef("ホーム"), PostingsEnum.ALL);
        assertEquals(0, postings.nextDoc());
        assertEquals(2, postings.nextPosition());
        assertEquals(RAILWAYS, topic(postings.getPayload()));
        assertEquals(5, postings.nextPosition());
        assertEquals(BASEBALL, topic(postings.getPayload()));
      }
    }
  }

  public void testReadsOnlyAPassageAhead() throws IOException {
    String text = about(RAILWAYS).repeat(100_000);
    StringReader reader = new StringReader(text);
    try (Analyzer analyzer = analyzer();
        TokenStream tokens = analyzer.tokenStream("words", reader)) {
      tokens.reset();
      assertTrue(tokens.incrementToken());
      assertTrue(text.length() - reader.skip(text.length()) < 20_000);
    }
  }

  public void testTheEmptyModelGivesNoPayloads() throws IOException {
    try (Analyzer analyzer = withTopics(tokenizer(WORDS, TopicModel.empty())).build()) {
      assertEquals(List.of("特急", "の", "写真"), payloads(analyzer, "特急の写真"));
    }
  }

  public void testWordsOfAnotherTrainingAreRefused() throws IOException {
    WordModel other = TestModels.words().add("新幹線", 50, true).build();
    try (Analyzer analyzer = withTopics(tokenizer(other, MODEL)).build()) {
      String message =
          expectThrows(IllegalArgumentException.class, () -> payloads(analyzer, "駅")).getMessage();
      assertTrue(message, message.startsWith("topics.kugiri does not match"));
    }
  }

  public void testTheFactoryKeepsItsArgumentsAndRefusesOthers() {
    Map<String, String> args = Map.of("model", "topics.kugiri");
    assertEquals(
        args, TokenFilterFactory.forName("kugiriTopics", new HashMap<>(args)).getOriginalArgs());
    for (String unknown : List.of("modle", "payload")) {
      IllegalArgumentException refusal =
          expectThrows(
              IllegalArgumentException.class,
              () ->
                  TokenFilterFactory.forName("kugiriTopics", new HashMap<>(Map.of(unknown, "1"))));
      assertTrue(refusal.getMessage(), refusal.getMessage().contains(unknown));
    }
  }

  private static Analyzer analyzer() throws IOException {
    return withTopics(tokenizer(WORDS, MODEL)).build();
  }

  private static CustomAnalyzer.Builder tokenizer(WordModel words, TopicModel topics)
      throws IOException {
    Path conf = createTempDir();
    Files.write(conf.resolve("words.kugiri"), words.toBytes());
    Files.write(conf.resolve("topics.kugiri"), topics.toBytes());
    return CustomAnalyzer.builder(conf)
        .withTokenizer("kugiri", "model", "words.kugiri", "mode", "words");
  }

  private static CustomAnalyzer.Builder withTopics(CustomAnalyzer.Builder analyzer)
      throws IOException {
    return analyzer.addTokenFilter("kugiriTopics", "model", "topics.kugiri");
  }

  private static int topic(BytesRef payload) {
    return (int) PayloadHelper.decodeFloat(payload.bytes, payload.offset);
  }

  private static List<String> payloads(Analyzer analyzer, String text) throws IOException {
    List<String> tokens = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream("words", text)) {
      CharTermAttribute term = stream.getAttribute(CharTermAttribute.class);
      PayloadAttribute payload = stream.getAttribute(PayloadAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        tokens.add(term + (payload.getPayload() == null ? "" : "|" + topic(payload.getPayload())));
      }
      stream.end();
    }
    return tokens;
  }

  private static List<List<Object>> attributes(Analyzer analyzer, String text) throws IOException {
    List<List<Object>> tokens = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream("words", text)) {
      OffsetAttribute offsets = stream.getAttribute(OffsetAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        tokens.add(
            List.of(
                stream.getAttribute(CharTermAttribute.class).toString(),
                offsets.startOffset(),
                offsets.endOffset(),
                stream.getAttribute(PositionIncrementAttribute.class).getPositionIncrement(),
                stream.getAttribute(KeywordAttribute.class).isKeyword(),
                stream.getAttribute(WordAttribute.class).wordId()));
      }
      stream.end();
      tokens.add(List.of(offsets.endOffset()));
    }
    return tokens;
  }
}
