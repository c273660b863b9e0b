package dev.kugiri.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.suggest.SmallSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.client.solrj.response.SpellCheckResponse;
import org.apache.solr.client.solrj.response.SpellCheckResponse.Collation;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Completion and correction through SolrJ's own classes, on one shard and on two. */
class SuggestionTest {
  private static final String ONE = "one";
  private static final String TWO = "two";
  private static final String PUBLIC = "secret_s:false";

  /** Two searches that hide the secret documents, each with its completions. */
  private static final String GUARDED =
      """
      <requestHandler name="/appending" class="solr.SearchHandler">
        <lst name="defaults"><str name="defType">edismax</str><str name="qf">search</str></lst>
        <lst name="appends"><str name="fq">secret_s:false</str></lst>
      </requestHandler>
      <requestHandler name="/appending/suggest" class="dev.kugiri.solr.SuggestHandler">
        <str name="searchHandler">/appending</str>
      </requestHandler>
      <searchComponent name="guard" class="dev.kugiri.solr.SuggestionTest$Guard"/>
      <requestHandler name="/guarded" class="solr.SearchHandler">
        <lst name="defaults"><str name="df">search</str></lst>
        <arr name="last-components"><str>guard</str></arr>
      </requestHandler>
      <requestHandler name="/guarded/suggest" class="dev.kugiri.solr.SuggestHandler">
        <str name="searchHandler">/guarded</str>
      </requestHandler>
      """;

  private static TestCluster cluster;

  /** Access control as a component. */
  public static final class Guard extends SearchComponent {
    public Guard() {}

    @Override
    public void prepare(ResponseBuilder rb) {
      List<Query> filters = new ArrayList<>(Objects.requireNonNullElse(rb.getFilters(), List.of()));
      filters.add(new TermQuery(new Term("secret_s", "false")));
      rb.setFilters(filters);
    }

    @Override
    public void process(ResponseBuilder rb) {}

    @Override
    public String getDescription() {
      return "guard";
    }
  }

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    cluster = TestCluster.start(folder.resolve("cluster"), 1);
    TestConfigset configset =
        TestConfigset.copyTo(folder.resolve("conf"))
            .write("words.kugiri", SmallSite.WORDS.toBytes())
            .write("phrases.kugiri", SmallSite.PHRASES.toBytes())
            .addToConfig(GUARDED);
    for (Requests site :
        List.of(
            cluster.create(ONE, configset, 1, 1, 0, 0),
            cluster.create(TWO, configset, 2, 1, 0, 0))) {
      site.index(
          SmallSite.DOCUMENTS.stream()
              .map(
                  each ->
                      Requests.doc(
                          "id",
                          each.id(),
                          "text",
                          each.values().get(0),
                          "secret_s",
                          "" + SmallSite.isSecret(each),
                          "secret_i",
                          SmallSite.isSecret(each) ? 1 : 0))
              .toList());
    }
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  @ParameterizedTest
  @ValueSource(strings = {ONE, TWO})
  void completesAsSolrsSuggesterAnswers(String site) throws Exception {
    assertEquals(List.of("携帯", "携帯電話"), complete(site, "/suggest", "けいたいd"));
    assertEquals(List.of("携帯"), complete(site, "/suggest", "けいたい", "suggest.count", "1"));
    assertEquals(List.of("ダルビッシュ 移籍"), complete(site, "/suggest", "ダルビッシュ い"));
    assertEquals(List.of(), complete(site, "/suggest", ""));
    assertEquals(List.of(), complete(site, "/suggest", "{!lucene v=( }\" ダル x"));
    assertEquals(
        Map.of("mine", List.of("ゴミ")),
        cluster
            .collection(site)
            .request("/suggest", "suggest", "true", "suggest.dictionary", "mine", "suggest.q", "ごみ")
            .getSuggesterResponse()
            .getSuggestedTerms());
  }

  /** Each document is on one shard, so a shard that has no hit must not hide another's. */
  @Test
  void oneHitOnAnyShardIsEnough() throws Exception {
    for (int copy = 0; copy < SmallSite.COPIES; copy++) {
      assertEquals(List.of("前田健太"), complete(TWO, "/suggest", "前田健", "fq", "id:d" + copy));
    }
    assertEquals("アルデバラン", correct(TWO, "アルデパラン").getCollatedResult());
  }

  @ParameterizedTest
  @ValueSource(strings = {ONE, TWO})
  void everyKindOfFilterHidesWhatOnlyHiddenDocumentsHave(String site) throws Exception {
    assertEquals(List.of(SmallSite.SECRET), complete(site, "/suggest", "前田利"));
    for (String filter :
        List.of(PUBLIC, "-secret_s:true", "{!frange u=0 cache=false cost=200}secret_i")) {
      assertEquals(List.of(), complete(site, "/suggest", "前田利", "fq", filter), filter);
      assertEquals(List.of("前田健太"), complete(site, "/suggest", "前田健", "fq", filter), filter);
      assertNull(correct(site, "ぶしょう", "fq", filter).getCollatedResult(), filter);
    }
    for (String path : List.of("/appending/suggest", "/guarded/suggest")) {
      assertEquals(List.of(), complete(site, path, "前田利"), path);
      assertEquals(List.of("前田健太"), complete(site, path, "前田健"), path);
    }
    assertEquals("武将", correct(site, "ぶしょう").getCollatedResult());
  }

  @ParameterizedTest
  @ValueSource(strings = {ONE, TWO})
  void correctsAsSolrsSpellCheckerAnswers(String site) throws Exception {
    SpellCheckResponse response =
        correct(site, "体重 ダイエト", "spellcheck.collateExtendedResults", "true", "topics", "true");
    assertFalse(response.isCorrectlySpelled());
    assertEquals("ダイエット", response.getFirstSuggestion("ダイエト"));
    assertEquals(3, response.getSuggestion("ダイエト").getStartOffset());
    Collation collation = response.getCollatedResults().get(0);
    assertEquals("体重 ダイエット", collation.getCollationQueryString());
    assertEquals(SmallSite.COPIES, collation.getNumberOfHits());
    assertEquals("ダイエト", collation.getMisspellingsAndCorrections().get(0).getOriginal());
    assertEquals(
        List.of(SmallSite.COPIES),
        correct(site, "ダイエト", "spellcheck.extendedResults", "true")
            .getSuggestion("ダイエト")
            .getAlternativeFrequencies());
  }

  @ParameterizedTest
  @ValueSource(strings = {ONE, TWO})
  void correctsInsideTheSyntaxAndBesideOtherFeatures(String site) throws Exception {
    assertEquals("\"ダイエット\" -野球", correct(site, "\"ダイエト\" -野球").getCollatedResult());
    assertEquals("search:ダイエット", correct(site, "search:ダイエト").getCollatedResult());
    assertEquals("ダイエット 体重", correct(site, "ダイエット 野球 体重").getCollatedResult());
    for (List<String> feature :
        List.of(
            List.of("group", "true", "group.field", "secret_s"),
            List.of("group", "true", "group.query", PUBLIC),
            List.of("cursorMark", "*", "sort", "id asc"),
            List.of("fq", "{!collapse field=secret_s}", "debug", "true"),
            List.of("facet", "true", "facet.field", "secret_s", "hl", "true"))) {
      String[] params = feature.toArray(String[]::new);
      assertEquals("ダイエット", correct(site, "ダイエト", params).getCollatedResult(), "" + feature);
      assertTrue(correct(site, "ダイエット", params).isCorrectlySpelled(), "" + feature);
      assertEquals(List.of(), correct(site, "ダイエット", params).getCollatedResults());
    }
  }

  /** Eight of the 45 documents have 投手, and twelve have 野球. */
  @ParameterizedTest
  @ValueSource(strings = {ONE, TWO})
  void aFractionOfResultsIsAShareOfTheDocuments(String site) throws Exception {
    String most = "spellcheck.maxResultsForSuggest";
    assertEquals("野球", correct(site, "野球 投手", most, "0.2").getCollatedResult());
    assertEquals("野球", correct(site, "野球 投手", most, "8").getCollatedResult());
    assertNull(correct(site, "野球 投手", most, "0.1").getCollatedResult());
  }

  @ParameterizedTest
  @ValueSource(strings = {ONE, TWO})
  void aRequestThatIsOutOfTimeSuggestsNothingAndSaysSo(String site) throws Exception {
    for (String path : List.of("/suggest", "/select")) {
      NamedList<Object> response =
          cluster
              .collection(site)
              .request(path, "q", "けいたいでんわ", "spellcheck", "true", "timeAllowed", "0")
              .getResponse();
      assertFalse(response.jsonStr().contains("携帯"), response.jsonStr());
      assertTrue(response.jsonStr().contains("partialResults"), response.jsonStr());
    }
  }

  @Test
  void refusesWhatItCannotHonour() {
    for (List<String> params :
        List.of(List.of("suggest.cfq", "public"), List.of("suggest.count", "101"))) {
      SolrException refusal =
          assertThrows(
              SolrException.class,
              () -> complete(ONE, "/suggest", "前田", params.toArray(String[]::new)));
      assertEquals(400, refusal.code());
      assertTrue(refusal.getMessage().contains(params.get(0)));
    }
  }

  @Test
  void aReloadAppliesTheBlockedWordsAndTheModel() throws Exception {
    try {
      reload("ｺﾞﾐ\nダイエット\n", SmallSite.PHRASES);
      assertEquals(List.of(), complete(ONE, "/suggest", "ごみ"));
      assertNull(correct(ONE, "ダイエト").getCollatedResult());
      assertEquals(List.of("学校"), complete(ONE, "/suggest", "がっこう"));
      reload("", PhraseModel.empty());
      assertEquals(List.of(), complete(ONE, "/suggest", "がっこう"));
    } finally {
      reload("", SmallSite.PHRASES);
    }
  }

  private static void reload(String blocked, PhraseModel model) throws Exception {
    cluster.upload(ONE, "blocked-words.txt", blocked.getBytes(UTF_8));
    cluster.upload(ONE, "phrases.kugiri", model.toBytes());
    cluster.run(CollectionAdminRequest.reloadCollection(ONE));
  }

  private static List<String> complete(String site, String path, String typed, String... more)
      throws Exception {
    return cluster
        .collection(site)
        .request(path, with(more, "suggest.q", typed))
        .getSuggesterResponse()
        .getSuggestedTerms()
        .get("kugiri");
  }

  private static SpellCheckResponse correct(String site, String query, String... more)
      throws Exception {
    return cluster
        .collection(site)
        .select(with(more, "q", query, "spellcheck", "true"))
        .getSpellCheckResponse();
  }

  private static String[] with(String[] params, String... more) {
    return Stream.concat(Stream.of(params), Stream.of(more)).toArray(String[]::new);
  }
}
