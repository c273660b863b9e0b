package dev.kugiri.lucene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.train.Sample;
import dev.kugiri.words.WordModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.BooleanClause.Occur;
import org.junit.jupiter.api.Test;

/** What a plain Lucene program gets. */
class KugiriQueryBuilderTest {
  private static final String FIELD = SearchField.NAME;

  private final WordModel model;
  private final Analyzer index;
  private final Analyzer query;

  KugiriQueryBuilderTest() throws IOException {
    model = Sample.STARTER.words();
    index = new KugiriAnalyzer(Mode.INDEX, model);
    query = new KugiriAnalyzer(Mode.QUERY, model);
  }

  @Test
  void aPhraseIsExactWhereLucenesOwnBuilderLeavesGaps() throws IOException {
    SearchField field = new SearchField(index, "会議に参加しない", "会議に参加します");
    assertEquals(
        List.of("会議に参加しない"),
        field.find(new KugiriQueryBuilder(query).createPhraseQuery(FIELD, "参加しない")));
    assertEquals(2, field.findPhrase(query, "参加しない").size());
  }

  @Test
  void findsJapaneseAndMixedPrefixes() throws IOException {
    SearchField field = new SearchField(index, "東京大学の新型iPhone", "東京の大学の新型iPad");
    KugiriQueryBuilder builder = new KugiriQueryBuilder(query);
    assertEquals(List.of("東京大学の新型iPhone"), field.find(builder.createPrefixQuery(FIELD, "東京大")));
    assertEquals(List.of("東京の大学の新型iPad"), field.find(builder.createPrefixQuery(FIELD, "新型ＩＰａ")));
    assertEquals(2, field.find(builder.createPrefixQuery(FIELD, "iP")).size());
  }

  @Test
  void synonymsOfUnknownWordsOfDifferentLengthsFindEachOther() throws IOException {
    assertEquals(WordModel.UNKNOWN, model.find("ゼルク"));
    KugiriQueryBuilder builder =
        new KugiriQueryBuilder(query, synonyms("\uFEFF# 略称\r\nゼルク, 超伝導量子干渉計, ZQ unit\r\n"));
    String[] texts = {"ゼルクを修理した", "超伝導量子干渉計を修理した", "修理したＺＱ Ｕｎｉｔ", "量子と伝導の超干渉計を修理", "ゼルクを買った"};
    SearchField field = new SearchField(index, texts);
    for (String text : List.of("ゼルクの修理", "超伝導量子干渉計の修理", "修理 zq unit")) {
      List<String> found = field.find(builder.createBooleanQuery(FIELD, text, Occur.MUST));
      assertEquals(Set.of(texts[0], texts[1], texts[2]), Set.copyOf(found), text);
    }
    assertEquals(List.of(texts[0]), field.find(builder.createPhraseQuery(FIELD, "ゼルクを修理")));
  }

  @Test
  void aOneWayRuleKeepsTheLiteralAndStartsOnlyAtAWordsEdge() throws IOException {
    KugiriQueryBuilder builder = new KugiriQueryBuilder(query, synonyms("京都 => 平安京\nスキー => 雪山"));
    SearchField field = new SearchField(index, "京都の寺", "平安京の寺", "雪山とウイ");
    assertEquals(2, field.find(builder.createBooleanQuery(FIELD, "京都", Occur.MUST)).size());
    assertEquals(1, field.find(builder.createBooleanQuery(FIELD, "平安京", Occur.MUST)).size());
    assertEquals(List.of(), field.find(builder.createBooleanQuery(FIELD, "ウイスキー", Occur.MUST)));
  }

  @Test
  void synonymsNeverLoseACopiedSpan() throws IOException {
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      RandomWriting writing = new RandomWriting(random);
      WordModel any = writing.model();
      List<String> pieces = writing.text(40);
      String rules =
          String.join("", pieces.subList(10, 11 + random.nextInt(3)))
              .replaceAll("[^\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]", "");
      KugiriQueryBuilder builder =
          new KugiriQueryBuilder(
              new KugiriAnalyzer(Mode.QUERY, any), synonyms(rules.isEmpty() ? "" : rules + ", 別名"));
      SearchField field =
          new SearchField(new KugiriAnalyzer(Mode.INDEX, any), String.join("", pieces));
      for (int trial = 0; trial < 30; trial++) {
        List<String> span = pieces.subList(random.nextInt(11), 13 + random.nextInt(20));
        if (RandomWriting.isPromised(span)) {
          String text = String.join("", span);
          assertEquals(
              1,
              field.find(builder.createBooleanQuery(FIELD, text, Occur.MUST)).size(),
              text + " with " + rules);
        }
      }
    }
  }

  @Test
  void tellsKeywordsFromSentencesAndTakesNoSignForAnOperator() throws IOException {
    KugiriQueryBuilder builder = new KugiriQueryBuilder(query);
    assertTrue(builder.readsAsKeywords(FIELD, "京都の紅葉"));
    assertFalse(builder.readsAsKeywords(FIELD, "日本の首都はどこ？"));
    SearchField field = new SearchField(index, "京都の紅葉", "京都の寺", "奈良の鹿");
    assertEquals(
        List.of("京都の寺"), field.find(builder.createBooleanQuery(FIELD, "京都 -寺", Occur.MUST)));
    assertEquals(
        List.of("京都の寺"), field.find(builder.createMinShouldMatchQuery(FIELD, "京都 寺 鹿 川", 0.5f)));
  }

  @Test
  void saysWhenAQueryWasCutShort() {
    KugiriQueryBuilder builder = new KugiriQueryBuilder(query);
    builder.createBooleanQuery(FIELD, "政府の発表。".repeat(100), Occur.MUST);
    assertFalse(builder.wasTruncated());
    builder.createBooleanQuery(FIELD, "政府の発表。".repeat(800), Occur.MUST);
    assertTrue(builder.wasTruncated());
  }

  private static Synonyms synonyms(String file) throws IOException {
    return Synonyms.load(new ByteArrayInputStream(file.getBytes(UTF_8)), "synonyms.txt");
  }
}
