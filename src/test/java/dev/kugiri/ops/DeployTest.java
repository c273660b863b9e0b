package dev.kugiri.ops;

import static dev.kugiri.solr.Requests.doc;
import static dev.kugiri.solr.TestModels.COOKING;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.TEMPLES;
import static dev.kugiri.solr.TestModels.about;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.cli.CommandRun;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.corpus.Document;
import dev.kugiri.deploy.Deploy;
import dev.kugiri.deploy.Outcome;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.lucene.KugiriTokenizer;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.OperatorFiles;
import dev.kugiri.ops.setup.Setup;
import dev.kugiri.ops.setup.TextFields;
import dev.kugiri.solr.TestConfigset;
import dev.kugiri.solr.TestModels;
import dev.kugiri.task.Progress;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The one command, from a Kuromoji core to live search, and on through retrainings. */
class DeployTest {
  @TempDir static Path folder;
  private static StandaloneSolr node;

  @BeforeAll
  static void start() throws Exception {
    node = StandaloneSolr.start(folder);
  }

  @AfterAll
  static void stop() throws Exception {
    node.jetty().stop();
  }

  /** A Kuromoji collection with weights, markup, synonyms and a user dictionary. */
  private static RunningSolr shop() throws Exception {
    node.configset("shop")
        .write("synonyms.txt", "珈琲豆,ビーンズ\n")
        .write("userdict.txt", "東京都庁,東京 都庁,トウキョウ トチョウ,名詞\n")
        .replace("managed-schema.xml", "<analyzer>", "<analyzer><charFilter name='htmlStrip'/>")
        .replace(
            "managed-schema.xml",
            "\"japanese\"/>",
            "'japanese' userDictionary='userdict.txt'/><filter name='synonymGraph' synonyms='synonyms.txt'/>")
        .addToSchema("<field name='name' type='text_ja'/><field name='maker' type='text_ja'/>")
        .replace(
            "solrconfig.xml", "<str name=\"df\">body</str>", "<str name='qf'>name^6 body^2</str>");
    RunningSolr solr = node.create("shop");
    solr.requests()
        .index(
            Sample.DOCUMENTS.stream()
                .limit(40)
                .map(
                    each ->
                        doc(
                            "id",
                            each.id(),
                            "name",
                            each.title(),
                            "body",
                            "<div class='honbun'>" + each.values().get(1) + "</div>"))
                .toList());
    solr.requests()
        .index(
            doc("id", "made", "name", "珈琲豆", "maker", "鶴亀堂"),
            doc("id", "told", "name", "便り", "body", "鶴亀堂"));
    return solr;
  }

  @Test
  void findsItsSettingsRetrainsAndRollsBack() throws Exception {
    RunningSolr solr = shop();
    Path models = folder.resolve("shop-models");
    String before = SetupTest.everything(solr);
    String plan = deploy(solr, "--dry-run").succeeded().out();
    assertTrue(
        plan.matches(
            "(?s).*fields +name\\^3 body\\R +title +name\\R +html.*your userdict.txt.*your synonyms.txt.*"),
        plan);
    assertEquals(before, SetupTest.everything(solr));
    assertFalse(Files.exists(models));

    JsonNode first =
        json(
            deploy(
                    solr,
                    "--json",
                    "--topics=3",
                    "--words-from=" + Sample.MODEL.path(),
                    "--topic-sweeps=20",
                    "--threads=1")
                .succeeded());
    assertEquals("deployed 42", first.path("result").asText() + " " + first.path("documents"));
    assertEquals(List.of("made"), solr.found("q", "ビーンズ"));
    assertEquals(List.of(), solr.found("q", "honbun"));
    assertEquals(List.of("told"), solr.found("q", "鶴亀堂"));
    Object stamp = solr.requests().status().get("stamp");

    // A field and the operator's files, under the same model.
    int facet = solr.requests().facets("topics", "true").keySet().iterator().next();
    Files.writeString(models.resolve("topic-labels.txt"), "hide " + facet + "\n");
    Files.writeString(models.resolve("synonyms.txt"), "珈琲豆,お豆さん\n");
    deploy(solr, "--no-train", "--field", "maker^9").succeeded();
    assertEquals(List.of("made", "told"), solr.found("q", "鶴亀堂", "meaning", "false"));
    assertTrue(solr.found("q", "お豆さん").contains("made"));
    assertFalse(solr.found("q", "ビーンズ").contains("made"));
    assertNotEquals(stamp, solr.requests().status().get("stamp"));
    stamp = solr.requests().status().get("stamp");

    String second = deploy(solr, "--accept", "--seed=2").succeeded().out();
    assertTrue(second.contains("--topics=3"), second);
    assertNotEquals(stamp, solr.requests().status().get("stamp"));
    deploy(solr, "--rollback").succeeded();
    assertEquals(stamp, solr.requests().status().get("stamp"));
    assertEquals(0L, solr.requests().status().get("pending"));
    assertFalse(solr.requests().facets("topics", "true").containsKey(facet));
    assertEquals("hide " + facet + "\n", Files.readString(models.resolve("topic-labels.txt")));
    assertTrue(deploy(solr, "--rollback").err().contains("no model from before"));

    Files.writeString(models.resolve("topic-labels.txt"), "rename 900 未来\n");
    String refusal = deploy(solr, "--no-train").err();
    assertTrue(refusal.contains("topic 900") && !refusal.contains("delete"), refusal);
  }

  @Test
  void readsTheFieldsThroughParameterSetsAliasesAndCatchAlls() throws Exception {
    node.configset("routes")
        .addToSchema(
            """
            <dynamicField name='*_t' type='text_ja'/><field name='kind' type='string'/>
            <field name='all' type='text_ja' stored='false' multiValued='true'/>
            <copyField source='*' dest='all'/>
            """)
        .addToConfig(
            """
            <initParams path='/sea*'><lst name='defaults'><str name='f.head.qf'>lead_t^2 kind^4</str></lst></initParams>
            <requestHandler name='/search' class='solr.SearchHandler' useParams='site'/>
            """)
        .write("params.json", "{\"params\": {\"site\": {\"qf\": \"head^2 all absent\"}}}");
    RunningSolr solr = node.create("routes");
    solr.requests().index(doc("id", "1", "kind", "記事", "lead_t", "駅", "body", about(RAILWAYS)));
    assertEquals(
        "[\"lead_t^4\",\"kind^8\",\"body\"]",
        json(deploy(solr, "--dry-run", "--json", "--like", "/search").succeeded())
            .path("fields")
            .toString());
  }

  @Test
  void theGateHoldsAModelUntilItIsReviewedAndIdsAreNeverIssuedTwice() throws Exception {
    Site site = new Site("gated");
    site.deploy(TestModels.MODEL);
    Object stamp = site.solr.requests().status().get("stamp");
    TopicModel drifted =
        TopicModel.builder()
            .wordModel(TestModels.WORDS.fingerprint())
            .topic(RAILWAYS, "仏閣", "本堂", "仏像", "僧侶", "境内")
            .topic(COOKING, "料理", "出汁", "味噌", "豆腐", "昆布")
            .topic(40, "電車", "列車", "駅", "線路", "特急")
            .build();
    String refusal = assertThrows(IOException.class, () -> site.deploy(drifted)).getMessage();
    assertTrue(refusal.contains("3 鉄道: kept as 仏閣") && refusal.contains("7 寺院: retired"), refusal);
    assertFalse(refusal.contains("料理"), refusal);
    assertEquals(stamp, site.solr.requests().status().get("stamp"));

    Files.writeString(site.models.resolve("topic-labels.txt"), "hide 3 7 15\n");
    deploy(site.solr).succeeded();
    assertEquals(Map.of(COOKING, 6L, 40, 6L), site.solr.requests().facets("topics", "true"));
    deploy(site.solr, "--rollback").succeeded();
    site.deploy(TestModels.topics(TestModels.WORDS).nextId(41).build());
    assertEquals(41, site.startedFrom.nextId());
    try (Stream<Path> left = Files.list(site.models)) {
      assertEquals(2, left.filter(Files::isDirectory).count());
    }
    Path installed =
        node.home().resolve("lib/kugiri-models/topics-" + drifted.fingerprint() + ".kugiri");
    assertFalse(Files.exists(installed));
  }

  @Test
  void aRunThatStopsGoesOnAndTwoDoNotMeet() throws Exception {
    Site site = new Site("stopped");
    site.solr.requests().index(doc("id", "lossy", "body", "駅", "secret", "x"));
    site.whileTraining = () -> assertTrue(deploy(site.solr).err().contains("Another deploy"));
    String stop = assertThrows(IOException.class, () -> site.deploy(TestModels.MODEL)).getMessage();
    assertTrue(stop.contains("--allow-loss secret"), stop);
    String rest = deploy(site.solr, "--allow-loss", "secret").succeeded().out();
    assertTrue(rest.contains("Going on with") && !rest.contains("Training"), rest);
    assertEquals(0L, site.solr.requests().status().get("pending"));

    Object[] elsewhere = {
      "deploy",
      "--json",
      "--no-train",
      "--models",
      site.models,
      "--solr-home",
      Files.createDirectory(folder.resolve("other"))
    };
    CommandRun restart = site.solr.run(elsewhere);
    assertEquals("1 needs-restart", restart.status() + " " + json(restart).path("result").asText());
    // In the wrong home, Solr finds no new file.
    Files.writeString(site.models.resolve("synonyms.txt"), "駅,停車場\n");
    JsonNode missing = json(site.solr.run(elsewhere));
    assertEquals("needs-install", missing.path("result").asText());
    assertTrue(
        missing.path("message").asText().contains("its home is " + node.home()), missing::toString);
    assertEquals(2, deploy(site.solr, "--dryrun").status());
    assertEquals(2, deploy(site.solr, "--field", "body^0").status());
  }

  @Test
  void theShippedConfigsetsModelsAndFilesAreTakenOver() throws Exception {
    TestConfigset.copyTo(node.home().resolve("shipped/conf"))
        .models(TestModels.WORDS, TestModels.MODEL)
        .write("topic-labels.txt", "hide 7\n");
    RunningSolr solr = node.create("shipped");
    solr.requests()
        .index(doc("id", "1", "text", about(RAILWAYS)), doc("id", "2", "text", about(TEMPLES)));
    deploy(solr, "--no-train").succeeded();
    assertEquals(Map.of(RAILWAYS, 1L), solr.requests().facets("topics", "true"));
    Path master = folder.resolve("shipped-models/topic-labels.txt");
    Files.writeString(master, Files.readString(master).replace("hide 7", "hide 3"));
    deploy(solr, "--no-train").succeeded();
    assertEquals(Map.of(TEMPLES, 1L), solr.requests().facets("topics", "true"));
    Files.writeString(master, "hid 3\n");
    assertTrue(deploy(solr).err().contains(master + ": line 1"));
  }

  private static CommandRun deploy(RunningSolr solr, Object... options) {
    Path models = folder.resolve(StringUtils.substringAfterLast(solr.url(), "/") + "-models");
    return solr.run(
        Stream.concat(
                Stream.of("deploy", "--solr-home", node.home(), "--models", models),
                Stream.of(options))
            .toArray());
  }

  private static JsonNode json(CommandRun run) throws IOException {
    return Json.MAPPER.readTree(run.out());
  }

  /** A core with six documents on each of three subjects, whose trainings give chosen models. */
  private static final class Site implements Deploy.Trainer {
    final RunningSolr solr;
    final Path models;
    final List<Document> documents = new ArrayList<>();
    TopicModel startedFrom = TopicModel.empty();
    Runnable whileTraining = () -> {};
    private TopicModel trained = TopicModel.empty();

    Site(String name) throws Exception {
      node.configset(name);
      solr = node.create(name);
      models = folder.resolve(name + "-models");
      for (int i = 0; i < 18; i++) {
        documents.add(Document.of("" + i, about(List.of(RAILWAYS, TEMPLES, COOKING).get(i % 3))));
      }
      solr.requests()
          .index(
              documents.stream()
                  .map(each -> doc("id", each.id(), "body", each.values().get(0)))
                  .toList());
    }

    void deploy(TopicModel topics) throws IOException {
      trained = topics;
      Setup.Request request =
          new Setup.Request(
              ModelFiles.NONE,
              KugiriTokenizer.LATEST_TERMS,
              TextFields.USUAL,
              null,
              false,
              null,
              OperatorFiles.UNCHANGED);
      Deploy.Options options =
          new Deploy.Options(
              Deploy.Goal.RETRAIN, request, Map.of(), null, false, Set.of(), false, false);
      new Deploy(options, this, Progress.SILENT, line -> {}, new Outcome())
          .run(SolrEndpoint.of(solr.url()), List.of(node.home()), models);
    }

    @Override
    public void train(List<String> arguments) throws IOException {
      whileTraining.run();
      for (String argument : arguments) {
        ModelFolder named = new ModelFolder(Path.of(StringUtils.substringAfter(argument, "=")));
        if (argument.startsWith("--previous=")) {
          startedFrom = named.topics();
        } else if (argument.startsWith("--out=")) {
          named.replace(TestModels.WORDS, trained, "");
        }
      }
    }

    @Override
    public List<Document> sample(List<String> arguments) {
      return documents;
    }
  }
}
