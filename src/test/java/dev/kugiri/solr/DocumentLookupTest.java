package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static dev.kugiri.solr.TestModels.MODEL;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.TEMPLES;
import static dev.kugiri.solr.TestModels.WORDS;
import static dev.kugiri.solr.TestModels.about;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.suggest.SmallSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.solr.common.SolrException;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code {!topic like=ID}} tells nothing of a document that the request may not see. */
public final class DocumentLookupTest {
  private static final String PUBLIC = "access_s:public";
  private static final String ODD_ID = "${price} 'a,b' \\u0041";

  @TempDir static Path home;
  private static TestCore core;

  /** Adds a filter after the query has been parsed, as access control plugins do. */
  public static final class AccessComponent extends SearchComponent {
    /** Called by Solr. */
    public AccessComponent() {}

    @Override
    public void prepare(ResponseBuilder rb) {
      List<Query> filters = new ArrayList<>(Objects.requireNonNullElse(rb.getFilters(), List.of()));
      filters.add(new TermQuery(new Term("access_s", rb.req.getParams().get("role"))));
      rb.setFilters(filters);
    }

    @Override
    public void process(ResponseBuilder rb) {}

    @Override
    public String getDescription() {
      return "access";
    }
  }

  @BeforeAll
  static void index() throws Exception {
    TestCore.prepare(home)
        .models(WORDS, MODEL)
        .write("phrases.kugiri", SmallSite.PHRASES.toBytes())
        .addToConfig(
            """
            <requestHandler name="/appends" class="solr.SearchHandler">
              <lst name="appends"><str name="fq">{!tag=t}access_s:public</str></lst>
              <lst name="invariants"><str name="fl">id</str></lst>
            </requestHandler>
            <searchComponent name="access" class="%s"/>
            <requestHandler name="/component" class="solr.SearchHandler">
              <arr name="last-components"><str>access</str></arr>
            </requestHandler>
            """
                .formatted(AccessComponent.class.getName()));
    core = TestCore.start(home);
    core.index(
        doc("id", "open", "text", about(RAILWAYS), "access_s", "public"),
        doc("id", "both", "text", about(RAILWAYS) + about(TEMPLES) + "。携帯電話", "access_s", "public"),
        doc("id", "secret", "text", about(RAILWAYS), "access_s", "private"),
        doc("id", ODD_ID, "text", about(TEMPLES), "access_s", "public"));
  }

  @AfterAll
  static void stop() {
    core.close();
  }

  @Test
  void aFilteredDocumentIsRefusedAsAMissingOneIs() throws Exception {
    assertEquals(List.of("open", "both"), like("/select", "secret"));
    assertHidden("/select", "fq", PUBLIC);
    assertHidden("/select", "fq", "-access_s:private", "fq", "{!collapse field=id}");
    assertHidden("/select", "fq", "{!term f=access_s v=$role}", "role", "public");
    assertHidden("/select", "json", "{filter:{term:{f:access_s,query:public}},limit:5}");
    assertHidden("/appends");
    assertHidden("/component", "role", "public");
  }

  @Test
  void aTaggedFilterCanBeLeftOutUnlessTheHandlerAppendsIt() throws Exception {
    String temples = "{!topic tag=t}" + TEMPLES;
    assertEquals(refusal("/select", "nobody"), refusal("/select", "open", "fq", temples));
    assertEquals(List.of("both"), like("/select", "open excludeTags=t", "fq", temples));
    assertEquals(refusal("/select", "nobody"), refusal("/appends", "secret excludeTags=t"));
  }

  @Test
  void onlyAParameterOfTheRequestLiftsAFilterThatIsNoTopic() throws Exception {
    String tagged = "{!tag=acl}" + PUBLIC;
    assertEquals(
        refusal("/select", "nobody"), refusal("/select", "secret excludeTags=acl", "fq", tagged));
    assertEquals(
        List.of("open", "both"),
        like("/select", "secret", "fq", tagged, "related.excludeTags", "acl"));
    assertEquals(
        refusal("/select", "nobody"), refusal("/appends", "secret", "related.excludeTags", "t"));
  }

  @Test
  void aCompletionMayBeFilteredByADocument() throws Exception {
    assertTrue(completions("{!topic like=open}").contains("携帯電話"));
    assertEquals(List.of(), completions("-{!topic like=open}"));
    assertEquals(
        400, assertThrows(SolrException.class, () -> completions("{!topic like=secret}")).code());
  }

  private static List<String> completions(String filter) throws Exception {
    return core.request("/suggest", "suggest.q", "けいたいd", "fq", filter, "fq", PUBLIC)
        .getSuggesterResponse()
        .getSuggestedTerms()
        .get("kugiri");
  }

  @Test
  void aFilterMayNameADocumentItself() throws Exception {
    assertEquals(List.of("both"), core.ids("fq", "{!topic like=open}", "fq", PUBLIC));
    assertEquals(List.of("open", ODD_ID), core.ids("fq", "-{!topic like=open}", "fq", PUBLIC));
    for (String filter : List.of("+%s +{!topic like=secret}", "+%s -{!topic like=secret}")) {
      assertEquals(
          400,
          assertThrows(SolrException.class, () -> core.ids("fq", filter.formatted(PUBLIC))).code());
    }
  }

  @Test
  void anIdStaysText() throws Exception {
    assertEquals(List.of("both"), like("/select", "$doc", "doc", ODD_ID, "expandMacros", "false"));
    assertEquals(List.of("both"), like("/select", "'\\u0024{price} \\'a,b\\' \\\\u0041'"));
  }

  private static void assertHidden(String path, String... params) throws Exception {
    assertEquals(List.of("both"), like(path, "open", params));
    assertEquals("400 There is no document ID", refusal(path, "nobody", params));
    assertEquals(refusal(path, "nobody", params), refusal(path, "secret", params));
  }

  private static List<Object> like(String path, String id, String... params) throws Exception {
    Stream<String> all =
        Stream.concat(Stream.of("q", "{!topic like=" + id + "}"), Stream.of(params));
    return core.request(path, all.toArray(String[]::new)).getResults().stream()
        .map(hit -> hit.get("id"))
        .toList();
  }

  private static String refusal(String path, String id, String... params) {
    SolrException refusal = assertThrows(SolrException.class, () -> like(path, id, params));
    return refusal.code() + " " + refusal.getMessage().replaceAll("\".*\"", "ID");
  }
}
