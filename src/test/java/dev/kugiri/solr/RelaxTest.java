package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.suggest.SmallSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.request.json.JsonQueryRequest;
import org.apache.solr.client.solrj.response.FacetField;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code relax=true} searches, which is the same on one shard as on three. */
class RelaxTest {
  private static final String PLAIN_HANDLER =
      """
      <requestHandler name="/plain" class="solr.SearchHandler">
        <lst name="defaults"><str name="defType">kugiri</str><str name="qf">search</str></lst>
        <arr name="last-components"><str>kugiriSuggest</str></arr>
      </requestHandler>
      """;

  private static TestCluster cluster;
  private static List<Requests> sites;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    cluster = TestCluster.start(folder.resolve("cluster"), 1);
    TestConfigset configset =
        TestConfigset.copyTo(folder.resolve("conf"))
            .write("words.kugiri", SmallSite.WORDS.toBytes())
            .write("phrases.kugiri", SmallSite.PHRASES.toBytes())
            .addToConfig(PLAIN_HANDLER);
    sites =
        List.of(
            cluster.create("one", configset, 1, 1, 0, 0),
            cluster.create("three", configset, 3, 1, 0, 0));
    List<SolrInputDocument> documents = new ArrayList<>();
    SmallSite.DOCUMENTS.forEach(each -> documents.add(page(each.id(), each.values().get(0))));
    documents.add(page("tar", "tar -czf で固める。"));
    documents.add(page("apart", "電話と携帯を見た。"));
    documents.add(page("pill1", "アモキサピン"));
    documents.add(page("pill2", "アモキサビン"));
    documents.add(page("pill3", "ノルバデックス"));
    documents.add(page("pill4", "ノルバテックス"));
    for (Requests site : sites) {
      site.index(documents);
    }
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  @ParameterizedTest
  @CsvSource({
    "ダルビシュ, ダルビッシュ",
    "ダルビシュ 投手, ダルビッシュ 投手",
    "ぶしょう, 武将",
    "アルデパラン, アルデバラン",
    "ダイエットの費用, ダイエット",
    "ダイエット 体重 野球, ダイエット 体重",
    "ダルビシュの年俸, ダルビッシュ",
    "tar -czf, '\"tar -czf\"'"
  })
  void answersAsASearchForTheRelaxedText(String typed, String searched) throws Exception {
    for (Requests site : sites) {
      String[] features = {"hl", "true", "facet", "true", "facet.field", "id", "fl", "id,score"};
      NamedList<Object> relaxed = site.select(with(features, "q", typed)).getResponse();
      NamedList<Object> plain = site.select(with(features, "q", searched)).getResponse();
      assertEquals(searched, ((NamedList<?>) relaxed.remove("relaxed")).get("q"));
      relaxed.remove("responseHeader");
      plain.remove("responseHeader");
      assertEquals(plain.jsonStr(), relaxed.jsonStr());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "シンガポール",
        "シンガポールの野球",
        "\"ダルビシュ\"",
        "\"ダイエット\" 野球",
        "ダイエット AND 野球",
        "+ダイエット +野球",
        "ダイエット -体重",
        "title:ダルビシュ",
        "{!lucene df=search}ダルビシュ"
      })
  void anAbsentNameAndSyntaxStayEmpty(String query) throws Exception {
    assertEmpty("q", query);
  }

  @Test
  void aChosenOperatorAndFiltersAreNotLoosened() throws Exception {
    assertEmpty("q", "ダイエット 野球", "q.op", "AND");
    assertEmpty("q", "ダイエット 野球", "mm", "100%");
    assertEmpty("q", "ダイエット 野球", "relax", "false");
    assertEmpty("q", "*:*", "fq", "{!kugiri}ダイエット 野球");
    assertEmpty("q", "ダルビシュ", "fq", "id:tar");
  }

  @Test
  void aCorrectionThatIsNotSureIsOnlyOffered() throws Exception {
    // Two names are as near, and they may be on different shards.
    assertEmpty("q", "アモキサヒン");
    // This name exists, though not under the filter.
    assertEmpty("q", "ノルバデックス", "fq", "id:pill4");
    for (Requests site : sites) {
      QueryResponse response = site.select("q", "ノルバデックス", "fq", "id:pill4", "spellcheck", "true");
      assertEquals("ノルバテックス", response.getSpellCheckResponse().getCollatedResult());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"けいたいでんわ", "けいたいでんわの値段", "野球 投手 体重", "ダルビシュ", "前田 野球 公園"})
  void aFacetsCountEqualsItsDrillDownAndPagesAgree(String query) throws Exception {
    for (Requests site : sites) {
      String[] sorted = {"q", query, "sort", "id asc", "facet.mincount", "1"};
      QueryResponse all = site.select(with(sorted, "facet", "true", "facet.field", "id"));
      assertTrue(all.getResults().getNumFound() > 1 && relaxed(all) != null, query);
      List<String> pages = new ArrayList<>();
      for (FacetField.Count facet : all.getFacetField("id").getValues()) {
        assertEquals(facet.getCount(), site.count("q", query, "fq", "id:" + facet.getName()));
        pages.addAll(site.ids(with(sorted, "start", "" + pages.size(), "rows", "1")));
      }
      assertEquals(site.ids(with(sorted, "rows", "100")), pages);
    }
  }

  @Test
  void theDecisionIsTakenUnderTheFilters() throws Exception {
    for (Requests site : sites) {
      assertNull(relaxed(site.select("q", "野球 移籍")));
      assertEquals("野球", relaxed(site.select("q", "野球 移籍", "fq", "id:d0")));
    }
  }

  @Test
  void spellcheckAnswersForTheTextAsItWasTyped() throws Exception {
    for (Requests site : sites) {
      QueryResponse response = site.select("q", "ダルビシュ", "spellcheck", "true");
      assertEquals(SmallSite.COPIES, response.getResults().getNumFound());
      assertEquals("ダルビッシュ", response.getSpellCheckResponse().getFirstSuggestion("ダルビシュ"));
    }
  }

  @Test
  void worksBesideOtherFeatures() throws Exception {
    for (Requests site : sites) {
      for (String[] feature :
          new String[][] {
            {"group", "true", "group.field", "group_s"},
            {"cursorMark", "*", "sort", "id asc"},
            {"fq", "{!collapse field=group_s}", "debug", "true"},
            {"json.facet", "{groups:{type:terms,field:group_s}}", "topics", "true"},
            {"omitHeader", "true", "rows", "0", "timeAllowed", "60000"}
          }) {
        assertEquals("ダルビッシュ", relaxed(site.select(with(feature, "q", "ダルビシュ"))), feature[0]);
        assertNull(relaxed(site.select(with(feature, "q", "ダルビッシュ"))), feature[0]);
      }
      assertEquals(
          "ダルビッシュ", relaxed(new JsonQueryRequest().setQuery("ダルビシュ").process(site.client())));
    }
  }

  @Test
  void aHandlerThatCannotRelaxSaysSo() {
    SolrException refusal =
        assertThrows(
            SolrException.class, () -> sites.get(0).request("/plain", "q", "野球", "relax", "true"));
    assertTrue(refusal.getMessage().contains("KugiriSearchHandler"), refusal.getMessage());
  }

  private static void assertEmpty(String... params) throws Exception {
    for (Requests site : sites) {
      QueryResponse response = site.select(params);
      assertNull(relaxed(response), List.of(params).toString());
      assertEquals(0, response.getResults().getNumFound(), List.of(params).toString());
    }
  }

  private static Object relaxed(QueryResponse response) {
    return response.getResponse().get("relaxed") instanceof NamedList<?> relaxed
        ? relaxed.get("q")
        : null;
  }

  private static SolrInputDocument page(String id, String text) {
    return doc("id", id, "text", text, "group_s", id);
  }

  private static String[] with(String[] params, String... more) {
    return Stream.concat(Stream.of(params), Stream.of(more)).toArray(String[]::new);
  }
}
