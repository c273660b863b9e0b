package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.lucene.RandomWriting;
import dev.kugiri.lucene.VisitorCases;
import dev.kugiri.train.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The search field and {@code defType=kugiri}, through the shipped {@code /select}. */
class SearchFieldTest {
  private static final String LONG =
      Sample.DOCUMENTS.stream()
          .limit(17)
          .map(document -> document.values().get(1))
          .collect(Collectors.joining());

  private static TestCore core;

  @BeforeAll
  static void index(@TempDir Path home) throws Exception {
    TestCore.prepare(home)
        .models(Sample.STARTER.words(), Sample.STARTER.topics())
        .write("overrides.txt", "東京 都\n")
        .write("synonyms.txt", "ゼルク, 超伝導量子干渉計\n");
    core = TestCore.start(home);
    core.index(
        doc("id", "kyoto", "title", "京都の紅葉", "text", "嵐山の寺を巡った。会議には参加しない。"),
        doc("id", "tokyo", "title", "散歩", "text", "東京大学でさくらを見た。会議には参加します。紅葉はまだ先だ。"),
        doc("id", "apart", "title", "案内", "text", "紅葉の名所は遠い京都", "text", "駅前のﾃﾞｼﾞﾀﾙｶﾒﾗ店"),
        doc("id", "device", "text", "超伝導量子干渉計とiPhone 15を修理。比率は1/2と3/4。", "kind_s", "tool?"),
        doc("id", "long", "text", LONG));
  }

  @AfterAll
  static void stop() {
    core.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"true", "false"})
  void keywordsAreAllRequiredUnlessTheRequestSaysOtherwise(String sow) throws Exception {
    assertFinds(Set.of("kyoto", "apart"), "q", "京都 紅葉", "sow", sow);
    assertFinds(Set.of("kyoto", "apart"), "q", "京都の紅葉", "sow", sow);
    assertFinds(Set.of("kyoto", "apart", "tokyo"), "q", "京都 紅葉", "sow", sow, "q.op", "OR");
    assertFinds(Set.of("kyoto", "apart"), "q", "京都 紅葉 修理", "sow", sow, "mm", "2");
    assertFinds(Set.of(), "q", "京都で紅葉を修理するには", "sow", sow, "q.op", "AND");
    assertFinds(Set.of("kyoto", "apart", "device"), "q", "京都 OR 修理", "sow", sow);
    assertFinds(Set.of("apart"), "q", "京都 紅葉 -嵐山", "sow", sow);
    assertFinds(Set.of("tokyo"), "q", "東京\u3000さくら", "sow", sow);
    assertFinds(Set.of("device"), "q", "ゼルク 修理", "sow", sow);
    assertFinds(Set.of("tokyo"), "q", "\"会議には参加します\" 紅葉", "sow", sow);
  }

  @Test
  void aQuestionFindsItsAnswerWhateverSignsItHas() throws Exception {
    assertEquals("kyoto", core.ids("q", "嵐山で有名な寺はどこにありますか?").get(0));
    assertEquals("kyoto", core.ids("q", "嵐山~嵯峨野の寺がすごい!本当?").get(0));
    assertFinds(Set.of("device"), "q", "1/2と3/4");
    assertFinds(Set.of("device"), "q", "kind_s:too?\\?");
  }

  @Test
  void kanaAloneIsSearchedFor() throws Exception {
    assertFinds(Set.of("kyoto", "apart", "long"), "q", "の");
    assertFinds(Set.of("long"), "q", "する");
  }

  @Test
  void qfAndPfWeigh() throws Exception {
    assertEquals(List.of("kyoto", "apart"), core.ids("q", "京都の紅葉"));
    assertEquals(
        List.of("apart", "kyoto"),
        core.ids("q", "遠い京都", "q.op", "OR", "pf", "search^10", "fq", "-id:long"));
    assertFinds(Set.of("kyoto"), "q", "紅葉", "qf", "title");
    assertEquals("kyoto", core.ids("q", "紅葉", "qf", "title^5 search", "tie", "0.1").get(0));
    assertEquals("tokyo", core.ids("q", "紅葉", "bq", "id:tokyo^10").get(0));
    assertFinds(Set.of("tokyo"), "q", "title:散歩 text:会議");
  }

  @Test
  void phrasesAreExactAndSlopCountsCharacters() throws Exception {
    assertFinds(Set.of("kyoto"), "q", "\"参加しない\"");
    assertFinds(Set.of(), "q", "\"会議 参加\"");
    assertFinds(Set.of("kyoto", "tokyo"), "q", "\"会議 参加\"~2");
    assertFinds(Set.of("kyoto", "tokyo"), "q", "\"会議 参加\"", "qs", "2");
  }

  @Test
  void noPhraseCrossesASentenceEndOrAValue() throws Exception {
    assertFinds(Set.of(), "q", "\"巡った会議\"~10");
    assertFinds(Set.of(), "q", "\"京都 駅前\"~100");
    assertFinds(Set.of("apart"), "q", "京都 駅前");
  }

  @Test
  void prefixesWildcardsAndSynonyms() throws Exception {
    assertFinds(Set.of("tokyo"), "q", "東京大*");
    assertFinds(Set.of("tokyo"), "q", "*京大学*");
    assertFinds(Set.of("device"), "q", "ｉＰｈ*");
    assertFinds(Set.of("device"), "q", "ip?one");
    assertFinds(Set.of(), "q", "ゼルク", "synonyms", "false");
  }

  @Test
  void highlightsTheOriginalCharacters() throws Exception {
    assertEquals("駅前の<em>ﾃﾞｼﾞﾀﾙｶﾒﾗ</em>店", highlights("デジタルカメラ", "apart"));
    assertTrue(highlights("\"参加しない\"", "kyoto").contains("は<em>参加しない</em>。"));
  }

  @Test
  void theAnalysisPageShowsBothSides() throws Exception {
    String analysis =
        core.request(
                "/analysis/field",
                "analysis.fieldname",
                "search",
                "analysis.fieldvalue",
                "東京都",
                "analysis.query",
                "京都",
                "analysis.showmatch",
                "true")
            .getResponse()
            .toString();
    assertTrue(
        analysis.matches("(?s).*index=.*text=京都[^}]*match=true.*query=.*text=京都.*"), analysis);
  }

  @Test
  void longQueriesFindTheirTextAndSayIfTheyWereCutShort() throws Exception {
    assertNull(findsLong(LONG.substring(0, 500)).getHeader().get("kugiriQueryTruncated"));
    assertEquals(true, findsLong(LONG.substring(0, 3000)).getHeader().get("kugiriQueryTruncated"));
    assertNull(
        findsLong('"' + LONG.substring(0, 3000) + '"').getHeader().get("kugiriQueryTruncated"));
    String spaced = LONG.substring(0, 3000).replaceAll("[、。]", " ");
    for (String sow : List.of("true", "false")) {
      assertEquals(
          List.of("long"),
          core.ids("q", spaced, "sow", sow, "q.op", "AND", "qf", "search title", "pf2", "search"));
    }
  }

  @Test
  void noLengthOrDepthIsAServerError() throws Exception {
    assertEquals("long", core.ids("q", LONG.substring(0, 1600), "qf", "search words").get(0));
    assertFinds(Set.of("long"), "q", LONG.substring(0, 1600), "qf", "search words", "q.op", "AND");
    assertFinds(Set.of("kyoto"), "q", "(".repeat(3000) + "嵐山" + ")".repeat(3000), "hl", "true");
    assertFinds(Set.of(), "q", "id:" + "(".repeat(3000) + "kyoto" + ")".repeat(3000));
    assertFinds(Set.of("kyoto"), "q", "巡る ".repeat(2000), "hl", "true", "pf2", "search words");
  }

  @Test
  void severalFieldsKeepEveryKeywordRequired() throws Exception {
    for (String fields : List.of("title^3 text", "title^3 search words", "search kind_s")) {
      assertFinds(Set.of("kyoto", "apart"), "q", "京都 紅葉", "qf", fields);
      assertFinds(Set.of("tokyo"), "q", "散歩 会議", "qf", fields);
    }
  }

  @Test
  void otherFieldsAreEdismaxs() throws Exception {
    assertFinds(Set.of("kyoto", "tokyo"), "q", "紅葉 id:(kyoto OR tokyo)");
    assertFinds(Set.of("apart", "tokyo"), "q", "紅葉 -id:[k TO l}");
    assertFinds(Set.of("device"), "q", "kind_s:*");
    assertFinds(Set.of("kyoto"), "q", "名:京都", "f.名.qf", "title");
    assertFinds(Set.of(), "q", "id:kyoto", "uf", "* -id");
    assertFinds(Set.of("tokyo"), "q", "search:東京大* id:tokyo", "qf", "kind_s", "q.op", "AND");
  }

  @Test
  void matchTakesOnlyItsTwoValues() throws Exception {
    assertFinds(Set.of("apart"), "q", "ジタル", "match", "anywhere");
    assertFinds(Set.of(), "q", "ジタル", "match", "words");
    assertEquals(
        400, assertThrows(SolrException.class, () -> core.ids("q", "寺", "match", "word")).code());
  }

  @Test
  void visitorsFindWhatTheyMean() throws Exception {
    // SynonymsTest has those with synonyms.
    List<JsonNode> cases =
        VisitorCases.ofSearch().stream().filter(one -> !one.has("synonyms")).toList();
    List<String> failed = new ArrayList<>();
    withDocuments(
        cases.stream().map(one -> one.path("doc").asText()).toList(),
        () -> {
          for (int i = 0; i < cases.size(); i++) {
            JsonNode one = cases.get(i);
            List<String> params =
                new ArrayList<>(
                    List.of("q", one.path("query").asText(), "fq", "id:t" + i, "relax", "false"));
            one.path("params")
                .properties()
                .forEach(
                    param -> params.addAll(List.of(param.getKey(), param.getValue().asText())));
            long found = core.count(params.toArray(String[]::new));
            if ((found == 1) != one.path("type").asText().equals("match")) {
              failed.add(one.path("id").asText());
            }
          }
          return null;
        });
    assertEquals(List.of(), failed);
  }

  @Test
  void copiedSpansFindTheirDocumentsWhateverSignsTheyHave() throws Exception {
    Random random = new Random(1);
    List<List<String>> texts = new ArrayList<>();
    while (texts.size() < 40) {
      texts.add(new RandomWriting(random).text(60));
    }
    withDocuments(
        texts.stream().map(text -> String.join("", text)).toList(),
        () -> {
          int tried = 0;
          while (tried < 400) {
            int text = random.nextInt(texts.size());
            int from = random.nextInt(40);
            int to = from + 1 + random.nextInt(20);
            if (RandomWriting.isPromisedInAQuery(texts.get(text), from, to)) {
              String span = String.join("", texts.get(text).subList(from, to));
              assertEquals(1, core.count("q", span, "fq", "id:t" + text), span);
              tried++;
            }
          }
          return null;
        });
  }

  /** Runs a check with these texts in the core too, as t0, t1 and so on. */
  private static void withDocuments(List<String> texts, Callable<?> check) throws Exception {
    List<String> ids = IntStream.range(0, texts.size()).mapToObj(i -> "t" + i).toList();
    core.index(
        IntStream.range(0, texts.size())
            .mapToObj(i -> doc("id", ids.get(i), "text", texts.get(i)))
            .toList());
    try {
      check.call();
    } finally {
      core.client().deleteById(ids);
      core.client().commit();
    }
  }

  @Test
  void highlightsCoverWholeWords() throws Exception {
    assertEquals("嵐山の寺を<em>巡った</em>。会議には参加しない。", highlights("巡る", "kyoto"));
    assertEquals(
        "<em>嵐山</em>の<em>寺</em>を<em>巡った</em>。会議には参加しない。", highlights("嵐山で寺は巡りたいのですが", "kyoto"));
    withDocuments(
        List.of("コーヒーを飲み、プリンターの売り上げとC++の本を読んでいました"),
        () -> {
          assertEquals(
              "<em>コーヒー</em>を飲み、<em>プリンター</em>の<em>売り上げ</em>と<em>C++</em>の本を<em>読んでいました</em>",
              highlights("コーヒー プリンタ 売上 C++ 読む", "t0"));
          return null;
        });
  }

  @Test
  void localParametersInAVisitorsQueryAreText() throws Exception {
    assertFinds(Set.of(), "q", "{!term f=id}kyoto");
    assertEquals(
        400,
        assertThrows(SolrException.class, () -> core.ids("q", "{!topic type=term f=id}kyoto"))
            .code());
  }

  @Test
  void stockParsersWorkToo() throws Exception {
    assertFinds(Set.of("kyoto", "apart"), "q", "京都の紅葉", "defType", "edismax", "q.op", "AND");
    assertFinds(Set.of("kyoto", "apart"), "q", "search:京都 AND search:紅葉", "defType", "lucene");
    assertFinds(Set.of("kyoto", "tokyo"), "q", "\"参加しない\"", "defType", "edismax");
  }

  @Test
  void anyQueryIsAnsweredOrIsABadRequest() throws Exception {
    String[] parts =
        "京都|の|ゼルク|ー|a|1| |\"|*|?|~|(|)|-|+|:|title:|\\|/|^|[|]|!| OR |。|\uD83D|ﷺ|$|{".split("\\|");
    Random random = new Random(1);
    int answered = 0;
    for (int trial = 0; trial < 800; trial++) {
      String query =
          random
              .ints(1 + random.nextInt(8), 0, parts.length)
              .mapToObj(i -> parts[i])
              .collect(Collectors.joining());
      try {
        core.select(
            "q",
            query,
            "qf",
            random.nextBoolean() ? "search" : "search words id",
            "hl",
            String.valueOf(trial % 5 == 0));
        answered++;
      } catch (SolrException e) {
        assertEquals(400, e.code(), query + ": " + e);
      }
    }
    assertTrue(answered > 780, answered + " answered");
  }

  private static QueryResponse findsLong(String query) throws Exception {
    QueryResponse response = core.select("q", query, "q.op", "AND");
    assertEquals(1, response.getResults().getNumFound());
    return response;
  }

  private static String highlights(String query, String id) throws Exception {
    return String.join(
        "", core.select("q", query, "hl", "true").getHighlighting().get(id).get("text"));
  }

  private static void assertFinds(Set<String> ids, String... params) throws Exception {
    assertEquals(ids, Set.copyOf(core.ids(params)), String.join(" ", params));
  }
}
