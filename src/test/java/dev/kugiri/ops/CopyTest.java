package dev.kugiri.ops;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.cli.CommandRun;
import dev.kugiri.solr.TestModels;
import dev.kugiri.topics.TopicModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.core.SolrCore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A copy undoes no write and no delete. {@code -Dkugiri.seeds=100} tries more histories. */
class CopyTest {
  private static final List<String> IDS =
      IntStream.range(0, 24).mapToObj(i -> (i % 5 == 0 ? "文書 \"" : "d") + i).toList();

  private static final Map<String, Boolean> RETRAINED = new HashMap<>();

  @TempDir static Path folder;
  private static StandaloneSolr node;
  private static Path otherModel;
  private static RunningSolr blue;
  private static RunningSolr green;

  /** What a client has put under an id. */
  private record Values(String body, long views) {}

  @BeforeAll
  static void start() throws Exception {
    node = StandaloneSolr.start(folder);
    otherModel =
        RunningSolr.install(
            folder.resolve("other"), TestModels.WORDS, TopicModel.empty(), List.of(node.home()));
    node.configset("blue");
    node.configset("green");
    blue = node.create("blue");
    green = node.create("green");
    for (RunningSolr solr : List.of(blue, green)) {
      solr.run("setup", "--model", node.model(), "--field", "body").succeeded();
    }
  }

  @AfterAll
  static void stop() throws Exception {
    node.jetty().stop();
  }

  @BeforeEach
  void copyOnce() throws Exception {
    blue.requests().clear();
    green.requests().clear();
    blue.requests()
        .index(IDS.stream().map(id -> doc("id", id, "body", "公開", "views", 0L)).toList());
    assertEquals(IDS.size(), copy(blue, green).path("copied").asInt());
  }

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("kugiri.seeds", 2));
  }

  /** The expected documents follow from who has touched an id since the two last agreed on it. */
  @ParameterizedTest
  @MethodSource("seeds")
  void randomWritesAndDeletesOnBothSidesSurviveCopiesInBothDirections(long seed) throws Exception {
    Random random = new Random(seed);
    random.nextLong();
    Map<String, Values> agreed = read(blue);
    List<RunningSolr> sides = List.of(blue, green);
    for (int round = 0; round < 5; round++) {
      for (int change = 0; change < 12; change++) {
        change(sides.get(random.nextInt(2)), IDS.get(1 + random.nextInt(IDS.size() - 1)), random);
      }
      if (round == 2) {
        rewriteInPlace(sides.get(random.nextInt(2)));
      }
      int from = random.nextInt(2);
      Map<String, Values> source = read(sides.get(from));
      Map<String, Values> expected = read(sides.get(1 - from));
      Set<String> conflicts = new TreeSet<>();
      for (String id : IDS) {
        Values original = source.get(id);
        if (Objects.equals(original, expected.get(id))
            || Objects.equals(expected.get(id), agreed.get(id))) {
          expected.compute(id, (key, old) -> original);
          agreed.compute(id, (key, old) -> original);
        } else if (!Objects.equals(original, agreed.get(id))) {
          conflicts.add(id);
        }
      }
      assertEquals(conflicts, conflicts(copy(sides.get(from), sides.get(1 - from))));
      assertEquals(expected, read(sides.get(1 - from)), "round " + round);
      assertEquals(source, read(sides.get(from)));
    }
  }

  private static void change(RunningSolr solr, String id, Random random) throws Exception {
    SolrClient client = solr.requests().client();
    int kind = random.nextInt(5);
    if (kind == 0) {
      client.deleteById(id);
    } else if (kind == 1) {
      client.deleteByQuery("{!term f=id}" + id);
    } else if (kind == 2 && client.getById(id) != null) {
      countView(solr, id);
    } else {
      client.add(doc("id", id, "body", "本文" + random.nextInt(), "views", 0L));
    }
  }

  @Test
  void aConflictIsNamedUntilOneSideIsPreferred() throws Exception {
    blue.requests().index(doc("id", "d1", "body", "非公開", "views", 0L));
    countView(green, "d1");
    blue.requests().client().deleteById("d2");
    countView(green, "d2");
    assertTrue(blue.refusal("reindex", "--to", green.url()).lines().toList().contains("  d2"));
    assertEquals(Set.of("d1", "d2"), conflicts(copy(green, blue, "--dry-run")));
    assertEquals(Set.of(), conflicts(copy(blue, green, "--prefer", "source")));
    assertEquals(new Values("非公開", 0), read(green).get("d1"));
    assertEquals(read(blue), read(green));

    countView(blue, "d3");
    green.requests().client().deleteById("d3");
    assertEquals(Set.of(), conflicts(copy(blue, green, "--prefer", "target")));
    assertEquals(1, copy(green, blue).path("deleted").asInt());
    assertEquals(read(blue), read(green));
  }

  @Test
  void aChangeInAFieldThatHasOnlyTermsCounts() throws Exception {
    green.requests().index(doc("id", "d1", "body", "公開", "views", 0L, "secret", "yes"));
    countView(blue, "d1");
    assertEquals(Set.of("d1"), conflicts(copy(blue, green)));
    assertEquals(1, green.requests().count("q", "secret:yes"));
  }

  @Test
  void aDocumentThatWasWrittenSinceItsRehearsalIsRehearsedAgain() throws Exception {
    blue.requests().index(doc("id", "d1", "body", "公開", "views", 0L, "secret", "yes"));
    assertTrue(blue.refusal("reindex", "--to", green.url()).contains("--allow-loss secret"));
  }

  @Test
  void deletesPassUnderAnotherUrlAndAfterASwap() throws Exception {
    blue.requests().client().deleteById("d1");
    RunningSolr respelled =
        new RunningSolr(blue.url().replace("127.0.0.1", "localhost"), blue.requests());
    assertEquals(1, copy(respelled, green).path("deleted").asInt());
    assertTrue(respelled.refusal("reindex", "--to", blue.url()).contains("the source itself"));

    blue.requests().client().deleteById("d2");
    green.requests().client().deleteById("d3");
    node.jetty().getCoreContainer().swap("blue", "green");
    try {
      assertEquals(1, copy(green, blue).path("deleted").asInt());
      assertEquals(IDS.size() - 3, read(blue).size());
    } finally {
      node.jetty().getCoreContainer().swap("blue", "green");
    }
  }

  @Test
  void marksStandInForAPageThatWasWrittenAndNotRecorded() throws Exception {
    Path ledger = ledger(green);
    String lines = Files.readString(ledger);
    Files.writeString(ledger, lines.substring(0, lines.indexOf("d1")));
    countView(blue, "d1");
    blue.requests().client().deleteById("d2");
    assertEquals(Set.of(), conflicts(copy(blue, green)));
    assertEquals(read(blue), read(green));
  }

  @Test
  void withoutItsLedgerACopyLeavesWhatIsInDoubt() throws Exception {
    Files.delete(ledger(green));
    green.requests().client().deleteById("d1");
    countView(green, "d2");
    countView(blue, "d3");
    Map<String, Values> expected = read(green);
    expected.put("d3", new Values("公開", 1));
    for (int run = 0; run < 2; run++) {
      assertEquals(Set.of("d1", "d2"), conflicts(copy(blue, green)));
      assertEquals(expected, read(green));
    }
  }

  private static Path ledger(RunningSolr solr) throws Exception {
    String name = solr.url().substring(solr.url().lastIndexOf('/') + 1);
    try (SolrCore core = node.jetty().getCoreContainer().getCore(name);
        Stream<Path> files = Files.list(Path.of(core.getDataDir(), "kugiri-copies"))) {
      return files.filter(file -> !file.endsWith("identity")).findAny().orElseThrow();
    }
  }

  /** Switches between two models, so that every document is written again. */
  private static void rewriteInPlace(RunningSolr solr) throws Exception {
    boolean other = RETRAINED.merge(solr.url(), true, Boolean::logicalXor);
    solr.run("setup", "--model", other ? otherModel : node.model()).succeeded();
    JsonNode result = Json.MAPPER.readTree(solr.run("reindex", "--json").succeeded().out());
    assertEquals(read(solr).size(), result.path("reindexed").asInt());
  }

  private static void countView(RunningSolr solr, String id) throws Exception {
    UpdateRequest update = new UpdateRequest().add(doc("id", id, "views", Map.of("inc", 1L)));
    update.setParam("update.partial.requireInPlace", "true");
    update.process(solr.requests().client());
  }

  private static JsonNode copy(RunningSolr from, RunningSolr to, String... options)
      throws Exception {
    List<String> command = new ArrayList<>(List.of("reindex", "--json", "--to", to.url()));
    command.addAll(List.of(options));
    CommandRun run = from.run(command.toArray());
    JsonNode result = Json.MAPPER.readTree(run.out());
    assertEquals(result.path("conflicts").isEmpty() ? 0 : 1, run.status(), run.err());
    return result;
  }

  private static Set<String> conflicts(JsonNode result) {
    Set<String> ids = new TreeSet<>();
    result.path("conflicts").forEach(id -> ids.add(id.asText()));
    return ids;
  }

  private static Map<String, Values> read(RunningSolr solr) throws Exception {
    solr.requests().client().commit();
    Map<String, Values> values = new TreeMap<>();
    for (SolrDocument hit : solr.requests().select("rows", "99").getResults()) {
      values.put(
          (String) hit.get("id"), new Values((String) hit.get("body"), (Long) hit.get("views")));
    }
    return values;
  }
}
