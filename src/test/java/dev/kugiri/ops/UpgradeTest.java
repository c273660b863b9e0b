package dev.kugiri.ops;

import static dev.kugiri.solr.Requests.doc;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.corpus.Document;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.meaning.SampleMeaning;
import dev.kugiri.solr.Requests;
import dev.kugiri.solr.TestConfigset;
import dev.kugiri.solr.TestModels;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.task.Progress;
import dev.kugiri.train.Sample;
import dev.kugiri.train.suggest.PhraseSettings;
import dev.kugiri.train.suggest.PhraseTrainer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a Kuromoji core, or one that a release set up, to all that setup adds now. */
class UpgradeTest {
  private static final String TITLE = "<field name='title' type='text_ja'/>";
  private static final List<Document> ARTICLES = Sample.DOCUMENTS.subList(0, 40);

  @TempDir static Path folder;
  private static StandaloneSolr node;

  /** With both optional models. */
  private static Path whole;

  @BeforeAll
  static void start() throws Exception {
    node = StandaloneSolr.start(folder);
    whole = folder.resolve("whole");
    new ModelFolder(whole)
        .replace(
            TestModels.WORDS,
            TestModels.MODEL,
            "",
            Map.of(
                ModelFolder.MEANING,
                SampleMeaning.MODEL.toBytes(),
                ModelFolder.PHRASES,
                PhraseTrainer.train(
                        ARTICLES, SampleMeaning.WORDS, new PhraseSettings(1, 1, 2), Progress.SILENT)
                    .toBytes()));
    RunningSolr.install(whole, List.of(node.home()));
  }

  @AfterAll
  static void stop() throws Exception {
    node.jetty().stop();
  }

  @ParameterizedTest
  @CsvSource({"1.0, 1", "1.1, 2"})
  void aReleasedSetupGoesToNewTermsInOneStepWithNoLostHit(String release, int terms)
      throws Exception {
    node.configset("released" + terms).addToSchema(TITLE);
    RunningSolr solr = node.create("released" + terms);
    setUpAsReleased(solr, release);
    fill(solr.requests());
    if (terms == 1) {
      assertEquals(
          "words=%s topics=%s settings=c947868240c3fe4f"
              .formatted(TestModels.WORDS.fingerprint(), TestModels.MODEL.fingerprint()),
          solr.requests().status().get("stamp"));
    }
    Path own = terms == 1 ? node.model() : whole;
    assertFalse(
        solr.run("setup", "--model", own, "--terms", terms).succeeded().out().contains("Next:"));

    assertTrue(solr.run("setup", "--model", whole).succeeded().out().contains("(40 documents)"));
    solr.requests().index(doc("id", "new", "body", "京都の写真"));
    assertFindsAll(solr.requests());
    solr.run("reindex").succeeded();
    assertFindsAll(solr.requests());
    String status = solr.run("status").succeeded().out();
    assertTrue(status.matches("(?s).*terms +3\\R.* 0 to reindex.*"), status);
    assertTrue(status.contains("meaning-") && status.contains("phrases-"), status);
    assertTrue(solr.requests().stored(ARTICLES.get(0).id()).containsKey("keyphrases"));
    assertEquals(ARTICLES.size(), solr.requests().count("q", "kugiri_titles:*"));
    assertHighlights(solr.requests());
    assertTrue(solr.run("setup", "--model", whole).out().contains("Nothing needs to change"));
    assertTrue(solr.refusal("setup", "--model", whole, "--terms", terms).contains("has terms 3"));
    assertFalse(
        Configuration.of(SolrEndpoint.of(solr.url()))
            .handler("/kugiri")
            .path("defaults")
            .has("relax"));
  }

  @Test
  void setupAddsTheShippedSchemasTypesAndAHandlerThatRelaxes() throws Exception {
    TestConfigset.copyTo(node.home().resolve("shipped/conf"));
    node.configset("added").addToSchema(TITLE);
    RunningSolr shipped = node.create("shipped");
    RunningSolr added = node.create("added");
    shipped.run("setup", "--model", whole).succeeded();
    added.run("setup", "--model", whole, "--field=body", "--overrides=overrides.txt").succeeded();
    assertEquals(kugiriTypes(shipped), kugiriTypes(added));
    JsonNode handler = Configuration.of(SolrEndpoint.of(added.url())).handler("/kugiri");
    assertTrue(handler.at("/defaults/relax").asBoolean());
  }

  private static List<JsonNode> kugiriTypes(RunningSolr solr) throws IOException {
    return SolrSchema.of(SolrEndpoint.of(solr.url())).types().stream()
        .filter(type -> type.path("name").asText().matches("(text_)?kugiri(?!_string).*"))
        .toList();
  }

  @Test
  void theNextSetupMakesAReleasedHandlerFollowAndKeepsItsEdits() throws Exception {
    node.configset("leaking")
        .addToSchema(TITLE)
        .replace(
            "solrconfig.xml",
            "</requestHandler>",
            "<lst name='appends'><str name='fq'>-id:$${hidden:002}</str></lst></requestHandler>");
    RunningSolr solr = node.create("leaking");
    setUpAsReleased(solr, "1.1");
    fill(solr.requests());
    JsonNode handler = Configuration.of(SolrEndpoint.of(solr.url())).handler("/kugiri");
    handler.withObjectProperty("defaults").put("rows", "77");
    solr.configure("{'update-requesthandler':" + handler + "}");
    assertEquals(ARTICLES.size(), solr.found().size());
    // The plugin alone gives /select its own highlighter back.
    assertFalse(
        solr.requests().select("q", "body:コーヒー", "hl", "true").getHighlighting().values().stream()
            .anyMatch(Map::isEmpty));

    solr.run("setup", "--model", whole).succeeded();
    assertEquals(ARTICLES.size() - 1, solr.found().size());
    assertFalse(solr.found().contains("002"));
    assertFalse(solr.found("hidden", "003").contains("003"));
    assertHighlights(solr.requests());
    assertTrue(solr.run("setup", "--model", whole).out().contains("Nothing needs to change"));
  }

  @Test
  void aKuromojiCoreGetsEverythingBesideWhatItHas() throws Exception {
    node.configset("site")
        .addToSchema(
            TITLE
                + "<field name='all' type='text_ja' stored='false' multiValued='true'/>"
                + "<copyField source='*' dest='all'/>")
        .replace(
            "managed-schema.xml",
            "</analyzer>",
            "<filter name='synonymGraph' synonyms='synonyms.txt'/></analyzer>")
        .addToConfig("<requestHandler name='/suggest' class='solr.SearchHandler'/>");
    RunningSolr solr = node.create("site");
    Requests requests = solr.requests();
    fill(requests);
    requests.index(
        doc("id", "a", "title", "写真", "body", "京都の鴨川"),
        doc("id", "b", "title", "鴨川", "body", "京都の写真"));
    IndexContents before = node.contents(solr);

    String said = solr.run("setup", "--model", whole, "--field", "body").succeeded().out();
    assertTrue(said.contains("--synonyms synonyms.txt") && said.contains("/kugiri/suggest"), said);
    solr.run("reindex").succeeded();
    assertHighlights(requests);
    assertEquals(
        List.of("b", "a"), ids(requests.request("/kugiri", "q", "鴨川", "meaning", "false")));
    assertFalse(ids(requests.request("/kugiri", "q", "{!related}002")).isEmpty());
    assertFalse(
        requests
            .request("/kugiri/suggest", "suggest.q", "コーヒ")
            .getSuggesterResponse()
            .getSuggestedTerms()
            .get("kugiri")
            .isEmpty());

    assertKuromojiCanBeDropped(solr);

    solr.run("setup", "--undo").succeeded();
    // The catch-all has each document's version among its terms.
    assertEquals(List.of(), before.differences(node.contents(solr), "_version_|all"));
    assertEquals(List.of("a", "b"), requests.ids("q", "all:鴨川", "sort", "id asc"));
    JsonNode config = SolrEndpoint.of(solr.url()).get("/config", SolrParameters.NONE);
    assertFalse(config.toString().contains("kugiri"));
    assertTrue(config.at("/config/requestHandler").has("/suggest"));
  }

  /** With the schema that the manual shows. */
  private static void assertKuromojiCanBeDropped(RunningSolr old) throws Exception {
    String fields =
        StringUtils.substringBetween(
            Files.readString(Path.of("docs/from-kuromoji.md")), "```xml", "```");
    node.configset("dropped")
        .replace("managed-schema.xml", "<field name=\"body\" type=\"text_ja\"/>", fields);
    RunningSolr solr = node.create("dropped");
    solr.run("setup", "--model", whole, "--field", "body").succeeded();
    old.run("reindex", "--to", solr.url()).succeeded();
    assertEquals(
        List.of("b", "a"),
        ids(
            solr.requests()
                .request("/kugiri", "q", "*:*", "fq", "{!kugiri}鴨川", "sort", "id desc")));
    assertHighlights(solr.requests());
  }

  /** The requests that a release sent. */
  private static void setUpAsReleased(RunningSolr solr, String release) throws IOException {
    JsonNode requests =
        Json.MAPPER.readTree(
            IOUtils.resourceToString("/dev/kugiri/ops/setup-" + release + ".json", UTF_8)
                .replace("{meaning}", installed("meaning"))
                .replace("{phrases}", installed("phrases"))
                .replace("{words}", "words-" + TestModels.WORDS.fingerprint() + ".kugiri")
                .replace("{topics}", "topics-" + TestModels.MODEL.fingerprint() + ".kugiri"));
    for (Map.Entry<String, JsonNode> request : requests.properties()) {
      SolrEndpoint.of(solr.url()).change(request.getKey(), SolrParameters.NONE, request.getValue());
    }
  }

  private static String installed(String kind) throws IOException {
    byte[] file = Files.readAllBytes(whole.resolve(kind + ".kugiri"));
    return kind + "-" + ModelFormat.fingerprint(file) + ".kugiri";
  }

  private static void fill(Requests solr) throws Exception {
    solr.index(
        ARTICLES.stream()
            .map(each -> doc("id", each.id(), "title", each.title(), "body", each.values().get(1)))
            .toList());
  }

  private static String span(Document article) {
    return article
        .values()
        .get(1)
        .substring(0, 40)
        .replaceAll("[^\\p{L}]+", " ")
        .strip()
        .split(" ")[0];
  }

  private static void assertFindsAll(Requests solr) throws Exception {
    assertTrue(ids(solr.request("/kugiri", "q", "京都の写真", "rows", "50")).contains("new"));
    for (Document article : ARTICLES) {
      for (String query : List.of(span(article), '"' + span(article) + '"')) {
        assertTrue(
            ids(solr.request("/kugiri", "q", query, "rows", "50")).contains(article.id()), query);
      }
    }
  }

  /** Kuromoji has no such terms: the match starts and ends inside its words. */
  private static void assertHighlights(Requests solr) throws Exception {
    solr.index(doc("id", "h", "title", "東京都庁", "body", "あの東京都庁へ行く"));
    Map<String, List<String>> snippets =
        solr.request("/kugiri", "q", "京都", "hl", "true", "fq", "id:h").getHighlighting().get("h");
    assertEquals(
        Map.of("title", List.of("東<em>京都</em>庁"), "body", List.of("あの東<em>京都</em>庁へ行く")), snippets);
    solr.client().deleteById("h");
  }

  private static List<String> ids(QueryResponse response) {
    return response.getResults().stream().map(hit -> (String) hit.get("id")).toList();
  }
}
