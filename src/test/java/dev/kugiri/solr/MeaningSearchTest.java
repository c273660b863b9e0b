package dev.kugiri.solr;

import static dev.kugiri.solr.MeaningFixture.all;
import static dev.kugiri.solr.MeaningFixture.asking;
import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.meaning.MeaningRescorer;
import dev.kugiri.meaning.SampleMeaning;
import dev.kugiri.solr.MeaningFixture.Hit;
import dev.kugiri.train.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.response.FacetField;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** meaning=true, {!related} and keyphrases on one core of the shipped configset. */
class MeaningSearchTest {
  private static final String STARS = MeaningFixture.firstOn("astronomy");

  @TempDir static Path home;
  private static TestConfigset configset;
  private static TestCore core;

  @BeforeAll
  static void start() throws Exception {
    configset = TestCore.prepare(home);
    MeaningFixture.configure(configset);
    core = TestCore.start(home);
    core.index(MeaningFixture.articles(3));
  }

  @AfterEach
  void deleteExtras() throws Exception {
    core.client().deleteByQuery("id:extra*");
    core.client().commit();
  }

  @AfterAll
  static void stop() {
    core.close();
  }

  @Test
  void onlyTheOrderOfTheTopHitsChanges() throws Exception {
    List<Hit> plain = all(core, asking("meaning", "false"));
    List<Hit> rescored = all(core, asking());
    int depth = MeaningRescorer.DEPTH;
    assertTrue(plain.size() > 2 * depth);
    assertNotEquals(ids(plain), ids(rescored));
    assertEquals(Set.copyOf(ids(plain)), Set.copyOf(ids(rescored)));
    assertEquals(plain.subList(depth, plain.size()), rescored.subList(depth, plain.size()));
    assertEquals(
        rescored, rescored.stream().sorted(Comparator.comparing(Hit::score).reversed()).toList());
    assertEquals(themeCounts("false"), themeCounts("true"));
    assertTrue(onStars(rescored) < onStars(plain), onStars(rescored) + " and " + onStars(plain));
  }

  @Test
  void pagesArePartsOfOneList() throws Exception {
    assertEquals(all(core, asking()), MeaningFixture.paged(core, 7, asking()));
    String[] tiesById = asking("sort", "score desc,id desc");
    assertEquals(all(core, tiesById), MeaningFixture.paged(core, 30, tiesById));
    assertEquals(Set.copyOf(all(core, asking())), Set.copyOf(all(core, tiesById)));
  }

  @Test
  void copiesOfOneTextHaveOneScoreEvenAtTheCut() throws Exception {
    Map<String, Set<Float>> byArticle =
        all(core, asking()).stream()
            .collect(
                Collectors.groupingBy(
                    hit -> article(hit.id()), Collectors.mapping(Hit::score, Collectors.toSet())));
    byArticle.forEach((article, scores) -> assertEquals(1, scores.size(), article));
  }

  @Test
  void debugExplainsEachScoreAboveAndBelowTheCut() throws Exception {
    QueryResponse response =
        core.select(
            asking(
                "fq", "-copy_i:2",
                "rows", "120",
                "fl", "id,score",
                "debug", "results",
                "debug.explain.structured", "true"));
    List<Boolean> rescored = new ArrayList<>();
    for (SolrDocument hit : response.getResults()) {
      NamedList<?> explanation =
          (NamedList<?>) response.getExplainMap().get((String) hit.get("id"));
      assertEquals((Float) hit.get("score"), (Float) explanation.get("value"), 1e-4);
      rescored.add(explanation.get("description").toString().contains("meaning"));
    }
    assertTrue(rescored.get(0) && !rescored.get(119));
  }

  @Test
  void itStepsAsideForAnotherSortARerankQueryACursorAndGroups() throws Exception {
    for (List<String> other :
        List.of(
            List.of("sort", "copy_i desc,score desc"),
            List.of("sort", "score asc"),
            List.of("rq", "{!rerank reRankQuery=theme_s:shogi reRankDocs=50}"),
            List.of("sort", "score desc,id asc", "cursorMark", "*"),
            List.of("group", "true", "group.field", "theme_s", "group.main", "true"))) {
      List<String> off = new ArrayList<>(other);
      off.addAll(List.of("meaning", "false"));
      assertEquals(
          all(core, asking(off.toArray(String[]::new))),
          all(core, asking(other.toArray(String[]::new))),
          other.toString());
    }
  }

  @Test
  void queriesWithoutFreeTextAreLeftAlone() throws Exception {
    for (String query : List.of("*:*", "theme_s:astronomy", "-望遠鏡", "")) {
      assertEquals(all(core, "q", query, "meaning", "false"), all(core, "q", query), query);
    }
  }

  @Test
  void aWholeKeywordStaysAboveACloserTextThatHasItInsideAWord() throws Exception {
    core.index(
        doc("id", "extra-inside", "text", "惑星と彗星を望遠鏡で観測する。"),
        doc("id", "extra-whole", "text", "焙煎した豆の袋に星の印がある。"));
    assertEquals(List.of("extra-whole", "extra-inside"), core.ids("q", "星", "fq", "id:extra*"));
  }

  @Test
  void aDocumentThatAwaitsReindexingKeepsItsPlainScore() throws Exception {
    List<SolrInputDocument> fresh = List.of(doc("id", "extra", "text", "初めて望遠鏡で星を見る。"));
    try {
      useModel(SampleMeaning.train(Sample.DOCUMENTS.subList(1, Sample.DOCUMENTS.size())));
      core.index(fresh);
      Set<Hit> changed = new HashSet<>(all(core, asking()));
      all(core, asking("meaning", "false")).forEach(changed::remove);
      assertEquals(List.of("extra"), ids(List.copyOf(changed)));

      useModel(MeaningModel.empty());
      assertEquals(all(core, asking("meaning", "false")), all(core, asking()));
      assertRefused("needs a meaning model", "q", "{!related}" + STARS);
      core.index(doc("id", "extra", "text", "望遠鏡の話", "keyphrases", "sent"));
      assertNull(core.stored("extra").get("keyphrases"));
    } finally {
      useModel(SampleMeaning.MODEL);
    }
  }

  @Test
  void relatedDocumentsAreOnTheSubjectAndPassTheFilters() throws Exception {
    List<String> related = ids(all(core, "q", "{!related}" + STARS, "fq", "copy_i:0"));
    assertFalse(related.contains(STARS));
    assertTrue(related.size() >= 5 && related.size() <= 25, related.toString());
    related.subList(0, 5).forEach(id -> assertEquals("astronomy", Sample.theme(id)));
    assertEquals(
        Set.of(STARS + "-1", STARS + "-2"),
        Set.copyOf(core.ids("q", "{!related v=$like}", "like", STARS, "rows", "2")));
    assertEquals(related.size(), core.count("fq", "{!related}" + STARS, "fq", "copy_i:0"));
  }

  @Test
  void aHigherClosenessKeepsFewerOfTheRelatedDocuments() throws Exception {
    List<Hit> usual = all(core, "q", "{!related}" + STARS);
    List<Hit> closest = all(core, "q", "{!related minCloseness=0.95}" + STARS);
    assertEquals(usual.subList(0, 2), closest.subList(0, 2));
    assertTrue(usual.containsAll(closest) && closest.size() < usual.size());
    assertRefused("from 0 to 1", "q", "{!related minCloseness=2}" + STARS);
  }

  @Test
  void aDocumentThatTheFiltersHideIsAsUnknownAsAMissingOne() throws Exception {
    assertRefused("There is no document", "q", "{!related}missing");
    assertRefused("There is no document", "q", "{!related}" + STARS, "fq", "copy_i:1");
    assertRefused(
        "There is no document", "q", "{!related excludeTags=c}" + STARS, "fq", "{!tag=c}copy_i:1");
    assertEquals(
        STARS + "-1",
        core.ids("q", "{!related}" + STARS, "fq", "{!tag=c}copy_i:1", "related.excludeTags", "c")
            .get(0));
    assertRefused("unique key", "q", "{!related}");
    assertRefused("indexed field", "q", "{!related f=text}" + STARS);
  }

  @Test
  void aLeastScoreNarrowsTheHitsAndNotTheDocument() throws Exception {
    List<Hit> usual = all(core, "q", "{!related}" + STARS);
    String range = "{!frange l=" + usual.get(3).score() + " u=" + usual.get(0).score() + "}";
    List<Hit> best = usual.stream().filter(hit -> hit.score() >= usual.get(3).score()).toList();
    assertEquals(best, all(core, "q", "{!related}" + STARS, "fq", range + "query($q)"));
    assertEquals(
        best.size(),
        core.count(
            "fq", range.replaceFirst(" u=.*}", "}") + "query($r)", "r", "{!related}" + STARS));
    assertRefused(
        "There is no document",
        "q",
        "{!related}" + STARS,
        "fq",
        "{!frange l=0.1}mul(query($q),copy_i)");
  }

  @Test
  void aLookupThatRunsOutOfTimeIsPartialAndNoRefusal() throws Exception {
    String related = "{!related}" + STARS;
    assertEquals(core.ids("q", related), core.ids("q", related, "timeAllowed", "60000"));
    assertEquals(
        true, core.select("q", related, "timeAllowed", "0").getHeader().get("partialResults"));
  }

  @Test
  void maxScoreIsTheTopScoreOnEveryPage() throws Exception {
    float top = all(core, asking()).get(0).score();
    for (String[] page : new String[][] {{"0", "10"}, {"0", "10"}, {"30", "5"}, {"0", "0"}}) {
      String[] params = asking("fl", "id,score", "start", page[0], "rows", page[1]);
      assertEquals(top, core.select(params).getResults().getMaxScore());
    }
  }

  @Test
  void theVectorsFieldMatchesNoText() throws Exception {
    for (String parser : List.of("kugiri", "lucene", "edismax")) {
      for (String text : List.of("x", "x*", "x?y", "x~1", "/x/", "\"x y\"", "[a TO b]", "(x y)")) {
        assertEquals(0, core.count("defType", parser, "q", "kugiri_meaning:" + text), text);
      }
    }
    assertRefused("kugiri_meaning", "sort", "kugiri_meaning asc");
  }

  @Test
  void anUnstoredFieldCountsForTheVectorAndGivesNoKeyPhrase() throws Exception {
    core.index(doc("id", "extra", "title", "望遠鏡", "words", "超新星を観測した。超新星の明るさは変わる。"));
    assertEquals(List.of("望遠鏡"), core.stored("extra").get("keyphrases"));
    core.index(doc("id", "extra-coffee", "title", "望遠鏡", "words", "生豆を焙煎し、コーヒーを抽出する。".repeat(9)));
    assertNotEquals(
        all(core, "q", "{!related}extra", "fq", "-id:extra-coffee"),
        all(core, "q", "{!related}extra-coffee", "fq", "-id:extra"));
  }

  @Test
  void markupCountsForNothingWhereTheTypeStripsIt(@TempDir Path other) throws Exception {
    TestConfigset stripping = TestCore.prepare(other);
    MeaningFixture.configure(stripping);
    String tokenizer = "<tokenizer name=\"kugiri\" mode=\"words\"";
    stripping.replace(
        "managed-schema.xml", tokenizer, "<charFilter name=\"htmlStrip\"/>" + tokenizer);
    String html = "<p title=\"超新星\"><b>望遠</b>鏡を買った。</p><!-- 超新星を見る。超新星の光。 -->";
    try (TestCore site = TestCore.start(other)) {
      site.index(doc("id", "html", "text", html), doc("id", "plain", "text", "望遠鏡を買った。"));
      assertEquals(List.of("望遠鏡"), site.stored("plain").get("keyphrases"));
      assertEquals(List.of("望遠鏡"), site.stored("html").get("keyphrases"));
    }
  }

  @Test
  void aDocumentWithNoKnownTextHasNothingRelated() throws Exception {
    core.index(doc("id", "extra-empty"), doc("id", "extra-sign", "text", "🍣"));
    assertEquals(0, core.count("q", "{!related}extra-empty"));
    assertEquals(0, core.count("q", "{!related}extra-sign"));
  }

  @Test
  void keyPhrasesAreFacetsThatLeadToTheirDocuments() throws Exception {
    List<FacetField.Count> cloud =
        core.select("q", "焙煎", "facet", "true", "facet.field", "keyphrases", "facet.limit", "5")
            .getFacetField("keyphrases")
            .getValues();
    assertTrue(cloud.stream().anyMatch(tag -> tag.getName().contains("焙煎")), cloud.toString());
    for (FacetField.Count tag : cloud) {
      assertEquals(
          tag.getCount(), core.count("q", "焙煎", "fq", "{!term f=keyphrases}" + tag.getName()));
    }
  }

  @Test
  void anAtomicUpdateDerivesAgainWhateverTheClientSent() throws Exception {
    String text = "超新星を観測した。超新星の明るさは変わる。";
    core.client()
        .add(doc("id", "extra-a", "text", "焙煎機を買う。焙煎機は熱い。", "kugiri_meaning", "not Base64"));
    core.client()
        .add(doc("id", "extra-a", "text", Map.of("set", text), "title", Map.of("set", "夜")));
    SolrDocument uncommitted = core.client().getById("extra-a");
    assertEquals("超新星", uncommitted.getFirstValue("keyphrases"));
    assertNull(uncommitted.get("kugiri_meaning"));
    core.index(doc("keyphrases", "sent", "text", text, "title", "夜", "id", "extra-b"));
    assertEquals(
        core.stored("extra-a").get("keyphrases"), core.stored("extra-b").get("keyphrases"));
    List<Hit> hits = all(core, "q", "超新星を観測したいのですが", "fq", "id:extra*");
    assertEquals(hits.get(0).score(), hits.get(1).score());
    assertNull(core.stored("extra-a").get("kugiri_meaning"));
  }

  @Test
  void aMissingModelFileStopsTheCoreWithItsName(@TempDir Path other) throws Exception {
    TestCore.prepare(other).replace("managed-schema.xml", ":meaning.kugiri}", ":absent.kugiri}");
    IOException failure = assertThrows(IOException.class, () -> TestCore.start(other));
    assertTrue(failure.getMessage().contains("absent.kugiri"), failure.getMessage());
  }

  private static void useModel(MeaningModel model) throws IOException {
    configset.write("meaning.kugiri", model.toBytes());
    core.reload();
  }

  private static void assertRefused(String message, String... params) {
    SolrException refusal = assertThrows(SolrException.class, () -> core.select(params));
    assertEquals(400, refusal.code());
    assertTrue(refusal.getMessage().contains(message), refusal.getMessage());
  }

  private static String themeCounts(String meaning) throws Exception {
    return core.select(asking("meaning", meaning, "facet", "true", "facet.field", "theme_s"))
        .getFacetField("theme_s")
        .toString();
  }

  /** The sum of the ranks of the articles on astronomy. */
  private static int onStars(List<Hit> hits) {
    return IntStream.range(0, hits.size())
        .filter(rank -> "astronomy".equals(Sample.theme(article(hits.get(rank).id()))))
        .sum();
  }

  /** The id of the article that this is a copy of. */
  private static String article(String id) {
    return Sample.theme(id) != null ? id : id.substring(0, id.lastIndexOf('-'));
  }

  private static List<String> ids(List<Hit> hits) {
    return hits.stream().map(Hit::id).toList();
  }
}
