package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.solr.client.solrj.request.json.DirectJsonQueryRequest;
import org.apache.solr.common.SolrException;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Handlers of an application's own, each with one of Kugiri's that follows it. */
class KugiriSearchHandlerTest {
  private static final Map<String, String> HANDLERS =
      Map.ofEntries(
          Map.entry("appends", params("appends", "fq=access_s:public")),
          Map.entry("defaults", params("defaults", "fq=access_s:public")),
          Map.entry("invariants", params("invariants", "fq=access_s:public", "echoParams=none")),
          Map.entry("macro", params("appends", "fq=-access_s:$${hide:private}")),
          Map.entry("component", "<arr name='last-components'><str>acl</str></arr>"),
          Map.entry(
              "operator",
              params("defaults", "q.op=AND", "df=access_s") + params("appends", "fq=public id:*")),
          Map.entry(
              "fields", params("invariants", "fl=id", "defType=edismax", "uf=title", "qf=body")),
          Map.entry("dismax", params("defaults", "defType=dismax", "qf=body")),
          Map.entry("pins", "<arr name='last-components'><str>elevator</str></arr>"),
          Map.entry("plain", params("defaults", "df=body")),
          Map.entry("fixed", params("invariants", "q=access_s:public")),
          Map.entry("elsewhere", params("defaults", "shards.qt=/appends")));

  @TempDir static Path folder;
  private static TestCore core;

  @BeforeAll
  static void start() throws Exception {
    TestConfigset configset =
        TestCore.prepare(folder)
            .write("elevate.xml", "<elevate><query text='京都'><doc id='c'/></query></elevate>")
            .addToSchema(
                """
                <fieldType name='text_ja' class='solr.TextField'>
                  <analyzer><tokenizer name='japanese'/><filter name='japaneseBaseForm'/></analyzer>
                </fieldType>
                <field name='body' type='text_ja'/><copyField source='body' dest='search'/>
                """)
            .addToConfig(
                """
                <searchComponent name='kugiriHighlight' class='dev.kugiri.solr.KugiriHighlightComponent'/>
                <searchComponent name='highlight' class='solr.HighlightComponent'><highlighting>
                  <formatter name='own' default='true' class='solr.highlight.HtmlFormatter'>
                    <lst name='defaults'><str name='hl.simple.pre'>[</str><str name='hl.simple.post'>]</str></lst>
                  </formatter>
                </highlighting></searchComponent>
                <searchComponent name='elevator' class='solr.QueryElevationComponent'>
                  <str name='queryFieldType'>string</str><str name='config-file'>elevate.xml</str>
                </searchComponent>
                <searchComponent name='acl' class='%s'/>
                """
                    .formatted(PublicOnly.class.getName()));
    for (Map.Entry<String, String> handler : HANDLERS.entrySet()) {
      configset.addToConfig(
          "<requestHandler name='/%s' class='solr.SearchHandler'>%s</requestHandler>"
                  .formatted(handler.getKey(), handler.getValue())
              + following(handler.getKey()));
    }
    configset.addToConfig(following("absent") + following("get"));
    core = TestCore.start(folder);
    core.index(
        doc("id", "a", "access_s", "public", "title", "写真", "body", "京都で発表した ${price} の話"),
        doc("id", "b", "access_s", "private", "body", "京都の秘密"),
        doc("id", "c", "access_s", "public", "body", "大阪の橋"));
  }

  @AfterAll
  static void stop() throws Exception {
    core.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"appends", "defaults", "invariants", "macro", "component", "operator"})
  void hidesWhatTheOtherHides(String handler) throws Exception {
    assertEquals(List.of("a", "c"), ids("/" + handler, "q", "*:*"));
    assertEquals(List.of("a", "c"), ids("/like-" + handler));
    assertEquals(List.of("a"), ids("/like-" + handler, "q", "京都"));
  }

  @Test
  void showsAndSearchesNoMoreFields() throws Exception {
    assertEquals(
        Set.of("id"),
        Set.copyOf(
            core.request("/like-fields", "q", "橋", "fl", "*").getResults().get(0).getFieldNames()));
    assertEquals(List.of("b"), ids("/like-plain", "q", "access_s:private"));
    assertEquals(List.of("a"), ids("/like-fields", "q", "title:写真"));
    assertEquals(List.of(), ids("/like-fields", "q", "access_s:private", "defType", "lucene"));
    assertEquals(List.of(), ids("/like-fields", "q", "private", "qf", "access_s"));
    assertEquals(List.of(), ids("/like-dismax", "q", "access_s:private"));
  }

  @Test
  void theOperatorOfTheFiltersIsNotThatOfTheText() throws Exception {
    assertEquals(List.of(), ids("/like-operator", "fq", "id:a id:c"));
    String question = "大阪の橋はどこにありますか、名前も教えてください";
    assertEquals(List.of("c"), ids("/like-operator", "q", question));
    assertEquals(List.of(), ids("/like-operator", "q", question, "q.op", "AND"));
  }

  @Test
  void keepsThePins() throws Exception {
    assertEquals("c", ids("/like-pins", "q", "京都").get(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"fixed", "elsewhere", "absent", "get"})
  void answersNothingWhereItCannotFollow(String handler) throws Exception {
    String message = assertThrows(SolrException.class, () -> ids("/like-" + handler)).getMessage();
    assertTrue(message.contains("cannot follow /" + handler), message);
    assertTrue(core.status().get("problems").toString().contains(message));
  }

  @ParameterizedTest
  @ValueSource(strings = {"/select", "/like-plain"})
  void theVisitorsTextStaysTextAndTheApplicationsMacrosWork(String path) throws Exception {
    assertEquals(List.of("a"), ids(path, "q", "${price}"));
    assertEquals(List.of(), ids(path, "q", "${q}"));
    assertEquals(List.of("a"), ids(path, "q", "京都", "fq", "-id:${x}", "x", "b"));
    assertEquals(List.of("a"), ids(path, "q", "${price}", "fq", "{!kugiri}${q}", "price", "橋"));
    assertEquals(List.of("c"), ids(path, "q", "${price}", "price", "橋", "expandMacros", "true"));
    for (String json :
        List.of(
            "{query:'${price}', filter:'-id:${x}', params:{x:'b'}}", "{params:{q:'${price}'}}")) {
      assertEquals(List.of("a"), ids(path, "json", json));
      DirectJsonQueryRequest body = new DirectJsonQueryRequest(json);
      body.setPath(path);
      assertEquals(1, body.process(core.client()).getResults().getNumFound());
    }
  }

  @Test
  void highlightsWithoutChangingHowTheOtherDoes() throws Exception {
    Map<String, List<String>> stemmed = Map.of("body", List.of("京都で発表<em>し</em>た ${price} の話"));
    assertEquals(stemmed, snippets("/plain", "q", "body:する"));
    assertEquals(stemmed, snippets("/like-plain", "q", "body:する"));
    for (String path : List.of("/plain", "/like-plain")) {
      assertEquals(
          Map.of("body", List.of("京都で[発表]した ${price} の話")),
          snippets(path, "q", "body:発表", "hl.method", "original"));
    }
    for (String match : List.of("false", "true")) {
      assertEquals(
          Map.of("body", List.of("京<em>都で</em>発表した ${price} の話")),
          snippets("/like-plain", "q", "\"都で\"", "hl.requireFieldMatch", match));
    }
    assertEquals(
        Set.of("title"),
        snippets("/like-plain", "q", "title:写真 OR title:京都", "hl.requireFieldMatch", "true")
            .keySet());
  }

  private static Map<String, List<String>> snippets(String path, String... params)
      throws Exception {
    List<String> all = new ArrayList<>(List.of("hl", "true"));
    all.addAll(List.of(params));
    return core.request(path, all.toArray(String[]::new)).getHighlighting().get("a");
  }

  private static List<String> ids(String path, String... params) throws Exception {
    return core.request(path, params).getResults().stream()
        .map(hit -> (String) hit.get("id"))
        .toList();
  }

  private static String following(String name) {
    return """
    <requestHandler name='/like-%1$s' class='dev.kugiri.solr.KugiriSearchHandler'>
      <str name='like'>/%1$s</str>%2$s<arr name='last-components'><str>kugiriHighlight</str></arr>
    </requestHandler>
    """
        .formatted(
            name,
            params(
                "defaults",
                "defType=kugiri",
                "qf=search",
                "df=search",
                "mm.adaptive=true",
                "fq=*:*"));
  }

  private static String params(String kind, String... pairs) {
    StringBuilder xml = new StringBuilder("<lst name='" + kind + "'>");
    for (String pair : pairs) {
      xml.append("<str name='").append(pair.replaceFirst("=", "'>")).append("</str>");
    }
    return xml + "</lst>";
  }

  /** Access control as applications write it. */
  public static final class PublicOnly extends SearchComponent {
    @Override
    public void prepare(ResponseBuilder rb) {
      List<Query> filters = new ArrayList<>(Objects.requireNonNullElse(rb.getFilters(), List.of()));
      filters.add(new TermQuery(new Term("access_s", "public")));
      rb.setFilters(filters);
    }

    @Override
    public void process(ResponseBuilder rb) {}

    @Override
    public String getDescription() {
      return "public documents only";
    }
  }
}
