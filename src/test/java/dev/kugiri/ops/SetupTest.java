package dev.kugiri.ops;

import static dev.kugiri.solr.Requests.doc;
import static dev.kugiri.solr.TestModels.COOKING;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.TEMPLES;
import static dev.kugiri.solr.TestModels.about;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.kugiri.cli.CommandRun;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.lucene.KugiriTokenizer;
import dev.kugiri.ops.reindex.Reindex;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.OperatorFiles;
import dev.kugiri.ops.setup.Setup;
import dev.kugiri.ops.setup.TextFields;
import dev.kugiri.solr.Requests;
import dev.kugiri.solr.TestConfigset;
import dev.kugiri.solr.TestModels;
import dev.kugiri.task.Progress;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Adding Kugiri to a standalone core that uses Kuromoji, reindexing it, and taking Kugiri out. */
class SetupTest {
  @TempDir static Path folder;
  private static StandaloneSolr node;
  private static Path model;

  @BeforeAll
  static void start() throws Exception {
    node = StandaloneSolr.start(folder);
    model = node.model();
  }

  @AfterAll
  static void stop() throws Exception {
    node.jetty().stop();
  }

  @Test
  void addsKugiriBesideKuromojiAndTakesItOutAgain() throws Exception {
    RunningSolr news = core("news");
    SolrInputDocument parent = doc("id", "2", "body", about(TEMPLES), "views", 5L);
    parent.addField("comments", List.of(doc("id", "2a", "body", about(COOKING))));
    news.requests().index(doc("id", "1", "body", about(RAILWAYS)), parent);
    String before = everything(news);

    String plan =
        news.run("setup", "--model", model, "--field", "body", "--dry-run").succeeded().out();
    assertTrue(plan.contains("add-field-type") && plan.contains("Nothing was changed"), plan);
    assertEquals(before, everything(news));

    assertTrue(
        news.run("setup", "--model", model, "--field", "body")
            .succeeded()
            .out()
            .contains("Next: kugiri reindex"));
    assertTrue(
        news.run("setup", "--model", model).succeeded().out().contains("Nothing needs to change"));
    assertTrue(news.run("status").succeeded().out().contains("3 documents, 3 to reindex"));
    news.run("reindex").succeeded();
    assertTrue(news.run("status", "--json").succeeded().out().contains("\"pending\" : 0"));
    assertEquals(
        Map.of(RAILWAYS, 1L, TEMPLES, 1L, COOKING, 1L), news.requests().facets("topics", "true"));
    assertEquals(1, news.requests().request("/kugiri", "q", "\"堂と仏\"").getResults().getNumFound());
    assertEquals(List.of("1"), news.requests().ids("q", "body:列車"));

    news.run("setup", "--undo").succeeded();
    assertEquals(before, everything(news));
    assertTrue(news.run("setup", "--undo").succeeded().out().contains("Nothing to undo"));
  }

  @Test
  void addsTheTopicsAloneUnderOtherNames() throws Exception {
    RunningSolr solr = core("topics");
    solr.run("setup", "--model", model, "--field", "body", "--topics-only", "--prefix", "k_")
        .succeeded();
    solr.requests().index(doc("id", "1", "body", about(RAILWAYS)));
    assertEquals(List.of("1"), solr.requests().ids("fq", "{!topic}" + RAILWAYS));
    assertEquals(List.of("" + RAILWAYS), solr.requests().stored("1").getFieldValues("k_topics"));
    assertFalse(everything(solr).contains("k_search"));
  }

  @Test
  void aModelThatIsNotInstalledOrAMissingFieldChangesNothing() throws Exception {
    RunningSolr solr = core("refused");
    String before = everything(solr);
    assertTrue(solr.run("setup", "--model", model).err().contains("--field: body"));
    WordModel other = TestModels.words().add("別", 1, true).build();
    Path missing =
        RunningSolr.install(
            folder.resolve("missing"), other, TestModels.topics(other).build(), List.of());
    CommandRun run = solr.run("setup", "--model", missing, "--field", "body");
    assertEquals(1, run.status());
    assertTrue(run.err().contains("kugiri install"), run.err());
    assertEquals(before, everything(solr));
  }

  @Test
  void aClassicSchemaOrASharedConfigsetIsRefusedByName() throws Exception {
    TestConfigset classic =
        node.configset("classic").addToConfig("<schemaFactory class='ClassicIndexSchemaFactory'/>");
    Files.move(classic.path().resolve("managed-schema.xml"), classic.path().resolve("schema.xml"));
    String refusal = node.create("classic").refusal("setup", "--model", model, "--field", "body");
    assertTrue(refusal.contains("classic schema.xml") && refusal.contains("as it was"), refusal);

    node.configset("configsets/shared");
    node.create("twin", Map.of("configSet", "shared"));
    RunningSolr solr = node.create("sharing", Map.of("configSet", "shared"));
    refusal = solr.refusal("setup", "--model", model, "--field", "body");
    assertTrue(refusal.contains("shares its configset with twin,"), refusal);
  }

  @Test
  void readingSaysWhatTheSearchHandlerHidesAndKugirisHandlerHidesItToo() throws Exception {
    node.configset("hiding")
        .replace(
            "solrconfig.xml",
            "</requestHandler>",
            "<lst name='appends'><str name='fq'>views:1</str></lst></requestHandler>");
    RunningSolr solr = node.create("hiding");
    solr.requests().index(doc("id", "1", "body", "駅", "views", 1L), doc("id", "2", "body", "寺"));
    CommandRun run =
        solr.run("infer", "--model", model, "--field", "body", "--fq", "id:*").succeeded();
    assertEquals(1, run.out().lines().count());
    assertTrue(run.err().contains("/select adds fq=views:1 to every search"), run.err());
    solr.run("setup", "--model", model, "--field", "body").succeeded();
    solr.run("reindex").succeeded();
    assertEquals(List.of("1"), solr.found("q", "駅 OR 寺"));

    solr.configure(
        """
        {"update-requesthandler": {"name": "/select", "class": "solr.SearchHandler", "useParams": "acl"},
         "add-requesthandler": {"name": "/fixed", "class": "solr.SearchHandler", "invariants": {"q": "id:1"}},
         "add-requesthandler": {"name": "/staff", "class": "solr.SearchHandler"}}
        """);
    for (String id : List.of("2", "1")) {
      solr.post("/config/params", "{'set':{'acl':{'_appends_':{'fq':'id:" + id + "'}}}}");
      assertEquals(List.of(id), solr.found("q", "駅 OR 寺"));
    }
    for (String like : List.of("/fixed", "/get", "/absent")) {
      String refusal = solr.refusal("setup", "--model", model, "--like", like);
      assertTrue(refusal.contains("cannot follow " + like), refusal);
    }
    assertTrue(solr.run("setup", "--model", model).out().contains("Nothing needs to change"));
    solr.run("setup", "--model", model, "--like", "/staff").succeeded();
    assertEquals(2, solr.found("q", "駅 OR 寺").size());

    solr.configure("{'delete-requesthandler': '/staff'}");
    assertThrows(SolrException.class, () -> solr.found("q", "駅"));
    assertTrue(solr.refusal("status").contains("/kugiri answers no search"));
  }

  @Test
  void aMissingFileOrAnInterruptionChangesNothing() throws Exception {
    node.configset("interrupted");
    RunningSolr solr = node.create("interrupted");
    String before = everything(solr);
    String refusal =
        solr.refusal("setup", "--model", model, "--field", "body", "--labels", "absent.txt");
    assertTrue(refusal.contains("labels file absent.txt is missing"), refusal);
    assertEquals(before, everything(solr));

    Setup setup =
        new Setup(
            SolrEndpoint.of(solr.url()),
            false,
            false,
            line -> {
              if (line.contains("text_kugiri")) {
                Thread.currentThread().interrupt();
              }
            });
    Setup.Request request =
        new Setup.Request(
            ModelFiles.read(model),
            KugiriTokenizer.LATEST_TERMS,
            TextFields.parse(List.of("body"), null, false),
            null,
            false,
            null,
            OperatorFiles.UNCHANGED);
    refusal = assertThrows(IOException.class, () -> setup.run(request)).getMessage();
    assertTrue(refusal.contains("as it was before"), refusal);
    assertEquals(before, everything(solr));
  }

  @Test
  void textThatOnlyKugirisFieldHoldsIsNotLostInSilence() throws Exception {
    node.configset("unstored")
        .addToSchema("<field name='attached' type='text_ja' indexed='false' stored='false'/>");
    RunningSolr solr = node.create("unstored");
    solr.run("setup", "--model", model, "--field", "body", "--field", "attached").succeeded();
    solr.requests().index(doc("id", "1", "body", about(RAILWAYS), "attached", "味噌"));
    Files.writeString(node.home().resolve("unstored/conf/fixes.txt"), "東京 都\n");
    solr.run("setup", "--model", model, "--overrides", "fixes.txt").succeeded();
    String refusal = solr.refusal("reindex");
    assertTrue(refusal.contains("search: it has text that no stored field gives back"), refusal);
  }

  @Test
  void documentsThatAWriteWouldNotReplaceOneForOneAreRefused() throws Exception {
    RunningSolr solr = core("odd");
    SolrInputDocument parent = doc("id", "parent");
    parent.addChildDocument(doc("id", "orphan"));
    solr.requests().index(parent, doc("id", "twice", "body", "駅"));
    solr.requests().client().deleteByQuery("id:parent");
    new UpdateRequest()
        .add(doc("id", "twice", "body", "寺"), false)
        .process(solr.requests().client());
    solr.run("setup", "--model", model, "--field", "body").succeeded();
    String refusal = solr.refusal("reindex");
    assertTrue(
        refusal.contains("orphan: it is a child") && refusal.contains("twice: several"), refusal);
    assertEquals(3, node.contents(solr).byId().size());
  }

  @Test
  void aCopyNeedsNoSetupAndStoresWhatItRead() throws Exception {
    node.configset("from")
        .addToSchema("<field name='price' type='string'/><field name='old' type='string'/>");
    node.configset("to")
        .addToSchema(
            "<field name='price' type='float'/><fieldType name='float'"
                + " class='solr.FloatPointField'/><field name='access' type='string'"
                + " default='public'/><field name='seen' type='string'/>")
        .addToConfig(
            """
            <updateRequestProcessorChain name='own' default='true'>
              <processor class='solr.UUIDUpdateProcessorFactory'><str name='fieldName'>seen</str></processor>
              <processor class='solr.RunUpdateProcessorFactory'/>
            </updateRequestProcessorChain>
            """);
    RunningSolr from = node.create("from");
    RunningSolr to = node.create("to");
    from.requests().index(doc("id", "1", "price", "0.123456789", "old", "x"));
    String refusal = from.refusal("reindex", "--to", to.url());
    assertTrue(
        refusal.contains("--allow-loss access --allow-loss old --allow-loss price"), refusal);
    assertEquals(Map.of(), node.contents(to).byId());
    assertFalse(everything(from).contains("kugiri"));

    to.run("setup", "--model", model, "--field", "body").succeeded();
    from.run("setup", "--model", model, "--field", "body").succeeded();
    Object[] copy = {
      "reindex",
      "--to",
      to.url(),
      "--allow-loss=access",
      "--allow-loss=old",
      "--allow-loss=price",
      "--dry-run"
    };
    assertTrue(from.run(copy).succeeded().out().contains("Would copy 1 documents"));
    assertEquals(Map.of(), node.contents(to).byId());
    from.run(Arrays.copyOf(copy, copy.length - 1)).succeeded();
    assertFalse(to.requests().stored("1").containsKey("seen"));

    from.requests().index(doc("id", "2", "price", "5"));
    from.run("reindex", "--to", to.url(), "--run-processors").succeeded();
    assertTrue(to.requests().stored("2").containsKey("seen"));

    from.requests().clear();
    assertTrue(from.refusal("reindex", "--to", to.url()).contains("is empty"));
    assertEquals(2, node.contents(to).byId().size());
  }

  @Test
  void reindexRefusesToLoseAFieldThatIsNotStored() throws Exception {
    RunningSolr solr = core("lossy");
    solr.requests().index(doc("id", "1", "body", about(RAILWAYS), "secret", "x"));
    solr.run("setup", "--model", model, "--field", "body").succeeded();
    CommandRun refused = solr.run("reindex");
    assertEquals(1, refused.status());
    assertTrue(refused.err().contains("secret"), refused.err());
    assertEquals(1, solr.requests().count("q", "secret:x"));
    solr.run("reindex", "--allow-loss", "secret").succeeded();
    assertEquals(0L, solr.requests().status().get("pending"));
  }

  @Test
  void reindexResumesAndKeepsWhatOthersWriteMeanwhile() throws Exception {
    RunningSolr solr = core("busy");
    Requests requests = solr.requests();
    requests.index(
        IntStream.range(1000, 2500)
            .mapToObj(id -> doc("id", "" + id, "body", about(RAILWAYS)))
            .toList());
    solr.run("setup", "--model", model, "--field", "body").succeeded();

    // After the first page: writes that its snapshot of the index does not show, and then a crash.
    int[] steps = {0};
    Progress.Stage interfering =
        () -> {
          if (++steps[0] == 1) {
            write(requests.client());
          } else if (steps[0] == 600) {
            throw new IllegalStateException("killed");
          }
        };
    Reindex reindex =
        new Reindex(
            SolrEndpoint.of(solr.url()),
            new Reindex.Options(Set.of(), false, false),
            progress(interfering),
            line -> {});
    assertEquals(
        "killed", assertThrows(IllegalStateException.class, reindex::inPlace).getMessage());
    requests.client().commit();
    long pending = (Long) requests.status().get("pending");
    assertTrue(pending > 0 && pending < 1000, pending + " pending");
    assertTrue(
        solr.run("reindex").succeeded().out().startsWith("Reindexed " + pending + " documents"));
    assertEquals(Map.of(RAILWAYS, 1498L, COOKING, 1L), requests.facets("topics", "true"));
    assertEquals(9L, requests.stored("1552").get("views"));
  }

  private static void write(SolrClient client) {
    try {
      client.add(doc("id", "1550", "body", about(COOKING)));
      client.deleteById("1551");
      client.add(doc("id", "1552", "views", Map.of("set", 9L)));
    } catch (SolrServerException | IOException e) {
      throw new AssertionError(e);
    }
  }

  private static Progress progress(Progress.Stage stage) {
    return new Progress() {
      @Override
      public Stage begin(String name, long steps) {
        return name.equals("Reindexing") ? stage : () -> {};
      }

      @Override
      public void note(String message) {}
    };
  }

  /** The schema, the plugins and the documents, but for versions. */
  static String everything(RunningSolr solr) throws IOException {
    SolrEndpoint endpoint = SolrEndpoint.of(solr.url());
    SolrParameters roots =
        SolrParameters.of("fl", "*,[child]")
            .with("sort", "id asc")
            .with("fq", "*:* -_nest_path_:*");
    Object schema =
        new ObjectMapper()
            .convertValue(
                endpoint.get("/schema", SolrParameters.NONE).path("schema"), Object.class);
    return (new ObjectMapper()
                .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(schema)
            + "\n"
            + endpoint.get("/config", SolrParameters.NONE).path("config").findValuesAsText("class")
            + "\n"
            + endpoint.get("/select", roots).at("/response/docs"))
        .replaceAll("\"_version_\":\\d+", "");
  }

  private static RunningSolr core(String name) throws IOException {
    node.configset(name);
    return node.create(name);
  }
}
