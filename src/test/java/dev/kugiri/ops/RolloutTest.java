package dev.kugiri.ops;

import static dev.kugiri.solr.Requests.doc;
import static dev.kugiri.solr.TestModels.COOKING;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.about;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.solr.Requests;
import dev.kugiri.solr.TestCluster;
import dev.kugiri.solr.TestConfigset;
import dev.kugiri.solr.TestModels;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.embedded.JettySolrRunner;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** Both ways to roll new models out and back in SolrCloud, as docs/retraining.md gives them. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RolloutTest {
  private static final int DOCUMENTS = 30;
  private static final int SOUP = 21;

  /** Each model has a long term that the other does not index. */
  private static final WordModel OLD_WORDS = TestModels.words().add("ラーメン", 50, true).build();

  private static final WordModel NEW_WORDS = TestModels.words().add("スープカレー", 50, true).build();
  private static final String TEXT = "ラーメン。スープカレー。京都と写真。";

  @TempDir static Path folder;
  private static TestCluster cluster;
  private static Path oldModel;
  private static Path newModel;

  @BeforeAll
  static void start() throws Exception {
    cluster = TestCluster.start(folder.resolve("cluster"), 2);
    List<Path> homes = cluster.nodes().stream().map(node -> Path.of(node.getSolrHome())).toList();
    oldModel =
        RunningSolr.install(
            folder.resolve("old"), OLD_WORDS, TestModels.topics(OLD_WORDS).build(), homes);
    for (JettySolrRunner node : cluster.nodes()) {
      node.stop();
      node.start();
    }
    // With no restart.
    newModel =
        RunningSolr.install(
            folder.resolve("new"),
            NEW_WORDS,
            TestModels.topics(NEW_WORDS).topic(SOUP, "汁物", "スープカレー", "京都", "写真").build(),
            homes);
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  @Test
  void inPlaceNoSearchMissesAtAnyStep() throws Exception {
    RunningSolr news = collection("news", oldModel);
    fill(news.requests());
    for (Path model : List.of(newModel, oldModel)) {
      news.run("setup", "--model", model).succeeded();
      assertFindsAll(news.requests());
      news.requests().index(doc("id", "0", "text", TEXT));
      assertFindsAll(news.requests());
      assertTrue(news.run("status").succeeded().out().contains("30 documents, 29 to reindex"));
      news.run("reindex").succeeded();
      assertFindsAll(news.requests());
      assertTrue(news.run("setup", "--model", model).out().contains("Nothing needs to change"));
      assertEquals(
          model == newModel ? Map.of(SOUP, 30L) : Map.of(),
          news.requests().facets("topics", "true"));
    }
  }

  /** Last, so that no other test meets a replica that is recovering. */
  @Test
  @Order(Integer.MAX_VALUE)
  void aNodeThatLacksAFileIsNamedFirstAndGoingBackNeedsNoWordFromOneThatIsDown() throws Exception {
    RunningSolr solr = collection("uneven", oldModel);
    JettySolrRunner second = cluster.nodes().get(1);
    String name = second.getNodeName();
    WordModel words = TestModels.words().add("うどん", 50, true).build();
    Path partly =
        RunningSolr.install(
            folder.resolve("partly"),
            words,
            TestModels.topics(words).build(),
            List.of(Path.of(cluster.nodes().get(0).getSolrHome())));
    JsonNode before = Configuration.of(SolrEndpoint.of(solr.url())).overlay();
    for (String dryRun : List.of("--dry-run=true", "--dry-run=false")) {
      String refusal = solr.refusal("setup", "--model", partly, dryRun);
      assertTrue(
          refusal.contains(
              name + ": the model file words-" + words.fingerprint() + ".kugiri is missing"),
          refusal);
      assertFalse(refusal.contains(cluster.nodes().get(0).getNodeName() + ": "), refusal);
    }
    assertEquals(before, Configuration.of(SolrEndpoint.of(solr.url())).overlay());

    solr.run("setup", "--model", newModel).succeeded();
    second.stop();
    try {
      cluster
          .nodes()
          .get(0)
          .getCoreContainer()
          .getZkController()
          .getZkStateReader()
          .waitForLiveNodes(1, TimeUnit.MINUTES, (earlier, live) -> !live.contains(name));
      assertTrue(solr.refusal("status").contains("its node is down"));
      assertTrue(solr.refusal("setup", "--model", partly).contains(name + " is down"));
      assertTrue(
          solr.refusal("setup", "--model", oldModel, "--labels", "new.txt")
              .contains(name + " is down"));
      solr.run("setup", "--model", oldModel).succeeded();
    } finally {
      second.start();
    }
    cluster.awaitActive("uneven");
    String status = solr.run("status").succeeded().out();
    assertTrue(status.contains("words-" + OLD_WORDS.fingerprint()), status);
  }

  @Test
  void behindAnAliasOneSwitchChangesEverything() throws Exception {
    RunningSolr blue = collection("blue", oldModel);
    RunningSolr green = collection("green", newModel);
    Requests live = cluster.collection("live");
    cluster.run(CollectionAdminRequest.createAlias("live", "blue"));
    fill(live);

    assertTrue(
        blue.run("reindex", "--to", green.url()).succeeded().out().contains("Copied 30 documents"));
    live.client().deleteById("1");
    live.index(doc("id", "2", "text", about(RAILWAYS)));
    String catchUp = blue.run("reindex", "--to", green.url()).succeeded().out();
    assertTrue(catchUp.contains("Copied 1 documents") && catchUp.contains("deleted 1"), catchUp);
    assertEquals(Map.of(RAILWAYS, 1L), live.facets("topics", "true"));

    switchAlias("green");
    assertEquals(Map.of(RAILWAYS, 1L, SOUP, 28L), live.facets("topics", "true"));
    live.index(doc("id", "3", "text", about(COOKING)));
    blue.run("reindex", "--to", green.url()).succeeded();
    assertEquals(List.of("3"), live.ids("q", "味噌"));

    green.run("reindex", "--to", blue.url()).succeeded();
    switchAlias("blue");
    assertEquals(Map.of(RAILWAYS, 1L, COOKING, 1L), live.facets("topics", "true"));
    assertEquals(DOCUMENTS - 1, live.count("q", "*:*"));
  }

  @Test
  void anAliasMayTakeTheOldCollectionsNameAndAReplicaMayLag() throws Exception {
    // With no soft commit the PULL replica shows nothing. The new collection routes by a field.
    TestConfigset lagging =
        configset("old")
            .replace(
                "solrconfig.xml", "autoSoftCommit.maxTime:3000", "autoSoftCommit.maxTime:3000000");
    RunningSolr old =
        new RunningSolr(cluster.url("old"), cluster.create("old", lagging, 1, 0, 1, 1));
    Requests routed =
        cluster.create(
            configset("new"),
            CollectionAdminRequest.createCollection("new", "new", 2, 1).setRouterField("site_s"));
    old.requests()
        .client()
        .add(
            IntStream.range(0, DOCUMENTS)
                .mapToObj(id -> doc("id", "" + id, "site_s", "site" + id))
                .toList());
    old.run("reindex", "--to", cluster.url("new")).succeeded();
    assertEquals(DOCUMENTS, routed.count("q", "*:*"));

    old.requests().client().add(doc("id", "late", "site_s", "x"));
    old.requests().client().deleteById(List.of("1", "2", "3", "4"));
    cluster.run(CollectionAdminRequest.createAlias("old", "new"));
    cluster.refreshAliases();
    String catchUp = old.run("reindex", "--to", cluster.url("new")).succeeded().out();
    assertTrue(catchUp.contains("Copied 1 documents") && catchUp.contains("deleted 4"), catchUp);
    assertEquals(DOCUMENTS - 3, routed.count("q", "*:*"));
  }

  @Test
  void aProcessorThatReplicasRunIsRehearsedAndItsWorkChecked() throws Exception {
    TestConfigset configset =
        configset("meddling")
            .addToConfig(
                """
                <updateRequestProcessorChain name='own' default='true'>
                  <processor class='solr.DistributedUpdateProcessorFactory'/>
                  <processor class='%s'/>
                  <processor class='solr.RunUpdateProcessorFactory'/>
                </updateRequestProcessorChain>
                """
                    .formatted(Meddler.class.getName()));
    RunningSolr solr =
        new RunningSolr(cluster.url("meddling"), cluster.create("meddling", configset, 1, 2, 0, 0));
    fill(solr.requests());
    solr.run("setup", "--model", oldModel).succeeded();
    String refusal = solr.refusal("reindex");
    assertTrue(
        refusal.contains("--allow-loss always_i") && refusal.contains("Nothing was changed"),
        refusal);
    assertEquals(DOCUMENTS, solr.requests().count("q", "*:*", "fq", "always_i:1"));

    refusal = solr.refusal("reindex", "--allow-loss", "always_i");
    assertTrue(refusal.contains("the field written_i differs"), refusal);
    solr.requests().client().commit();
    assertEquals(10, solr.requests().count("q", "*:*", "fq", "written_i:2"));
  }

  /** Counts in one field how often it has run, and in another only the real writes. */
  public static final class Meddler extends UpdateRequestProcessorFactory {
    @Override
    public UpdateRequestProcessor getInstance(
        SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
      return new UpdateRequestProcessor(next) {
        @Override
        public void processAdd(AddUpdateCommand cmd) throws IOException {
          for (String field :
              cmd.getVersion() == 0 ? List.of("always_i") : List.of("always_i", "written_i")) {
            Object count = cmd.solrDoc.getFieldValue(field);
            cmd.solrDoc.setField(field, count == null ? 1 : Integer.parseInt(count.toString()) + 1);
          }
          super.processAdd(cmd);
        }
      };
    }
  }

  private static TestConfigset configset(String name) throws IOException {
    return TestConfigset.copyTo(folder.resolve("configsets").resolve(name));
  }

  private static void switchAlias(String collection) throws Exception {
    cluster.run(CollectionAdminRequest.createAlias("live", collection));
    cluster.refreshAliases();
  }

  private static void assertFindsAll(Requests solr) throws Exception {
    for (String query : List.of("ラーメン", "スープカレー", "\"スープカレー\"", "\"ラーメン\"")) {
      assertEquals(DOCUMENTS, solr.count("q", query), query);
    }
  }

  private static void fill(Requests solr) throws Exception {
    solr.index(
        IntStream.range(0, DOCUMENTS).mapToObj(id -> doc("id", "" + id, "text", TEXT)).toList());
  }

  private static RunningSolr collection(String name, Path model) throws Exception {
    RunningSolr solr =
        new RunningSolr(cluster.url(name), cluster.create(name, configset(name), 2, 1, 0, 0));
    solr.run("setup", "--model", model).succeeded();
    return solr;
  }
}
