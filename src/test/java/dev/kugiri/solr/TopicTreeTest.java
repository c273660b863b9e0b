package dev.kugiri.solr;

import static dev.kugiri.facets.TestTree.LEISURE;
import static dev.kugiri.facets.TestTree.MERGED_GROUP;
import static dev.kugiri.facets.TestTree.SITE;
import static dev.kugiri.facets.TestTree.TRAVEL;
import static dev.kugiri.solr.Requests.doc;
import static dev.kugiri.solr.TestModels.BASEBALL;
import static dev.kugiri.solr.TestModels.NOTICES;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.TEMPLES;
import static dev.kugiri.solr.TestModels.about;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.kugiri.facets.TestTree;
import dev.kugiri.facets.TopicCounts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.solr.common.SolrDocument;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Groups in the component, the parser and the transformer. */
final class TopicTreeTest {
  private static final String NAMED = "kind_s:named";

  @TempDir static Path home;
  private static TestConfigset configset;
  private static TestCore core;

  @BeforeAll
  static void index() throws Exception {
    configset = TestCore.prepare(home).models(TestModels.WORDS, TestTree.MODEL);
    core = TestCore.start(home);
    core.index(
        doc("id", "rail", "text", about(RAILWAYS), "kind_s", "named"),
        doc("id", "temple", "text", about(TEMPLES), "kind_s", "named"),
        doc("id", "pilgrimage", "text", about(RAILWAYS) + about(TEMPLES), "kind_s", "named"),
        doc("id", "game", "text", about(BASEBALL), "kind_s", "named"),
        doc("id", "notice", "text", about(NOTICES), "kind_s", "named"));
    Random random = new Random(1);
    core.index(
        IntStream.range(0, 200)
            .mapToObj(id -> doc("id", "r" + id, "text", TestModels.randomText(random)))
            .toList());
  }

  @AfterAll
  static void stop() {
    core.close();
  }

  @Test
  void aGroupCountsADocumentOfTwoOfItsFacetsOnce() throws Exception {
    assertEquals("20=3(3=2 7=2) 21=1(15=1)", outline(tree("fq", NAMED)));
    assertEquals("20=3(3=2)", outline(tree("fq", NAMED, "topics.limit", "1")));
    assertEquals(
        "20=3(3=2 7=2) 21=1(15=1 12=0)", outline(tree("fq", NAMED, "topics.mincount", "0")));
    assertEquals(
        Map.of(
            "id",
            LEISURE,
            "label",
            "趣味",
            "count",
            1L,
            "children",
            List.of(
                Map.of(
                    "id",
                    BASEBALL,
                    "label",
                    "野球",
                    "description",
                    "投手・打者・走者",
                    "words",
                    TestTree.MODEL.topic(BASEBALL).words(),
                    "count",
                    1L))),
        tree("q", NAMED).get(1));
    assertEquals("{3=2, 7=2, 15=1}", core.facets("fq", NAMED, "topics", "true").toString());
  }

  @Test
  void aGroupsIdWorksWhereATopicsDoes() throws Exception {
    assertEquals(3, core.count("fq", NAMED, "fq", "{!topic}" + MERGED_GROUP));
    assertEquals(4, core.count("fq", NAMED, "fq", "{!topic}" + TRAVEL + " " + BASEBALL));
    assertEquals(0, core.count("fq", "{!topic}" + SITE));
    assertEquals(2, core.count("fq", NAMED, "q", "{!topic word=列車}" + TRAVEL));
    assertEquals(tree(), tree("fq", "{!topic tag=t}" + TRAVEL, "topics.excludeTags", "t"));
    assertCountsFiltersAndHitsAgree();
  }

  @Test
  void theCountsOfTwoHalvesAddUpToTheWholeAsThoseOfShardsMust() throws Exception {
    TopicCounts sum = new TopicCounts();
    sum.addShard(tree("q", NAMED));
    sum.addShard(tree("q", "-" + NAMED));
    assertEquals(tree(), sum.largest(-1, 1));
  }

  @Test
  void theLabelFileShowsMovesAndApprovesWithNoReindexing() throws Exception {
    try {
      reloadWith("show 9\nmove 7 to 21");
      assertEquals("21=3(7=2 15=1) 20=2(3=2) 22=1(9=1)", outline(tree("fq", NAMED)));
      assertCountsFiltersAndHitsAgree();

      reloadWith("hide others\nshow 3 15 20\nmerge 9 into 15");
      assertEquals("15=2 20=2(3=2)", outline(tree("fq", NAMED)));
      assertEquals(0, core.count("fq", "{!topic}" + TEMPLES + " " + LEISURE));
      assertCountsFiltersAndHitsAgree();
      assertEquals(0L, core.status().get("pending"));
    } finally {
      reloadWith("");
    }
  }

  /**
   * For each facet, group and threshold: its count, the filter's hits and the hits that list it.
   */
  private static void assertCountsFiltersAndHitsAgree() throws Exception {
    for (String weight : List.of("", "0.1", "0.6")) {
      String least = weight.isEmpty() ? "" : "minWeight=" + weight;
      Map<Object, Set<Object>> listed = new HashMap<>();
      for (SolrDocument hit :
          core.select("rows", "1000", "fl", "id,t:[topics " + least + "]").getResults()) {
        for (Object topic : (List<?>) hit.get("t")) {
          for (String key : List.of("id", "group")) {
            listed
                .computeIfAbsent(((Map<?, ?>) topic).get(key), id -> new HashSet<>())
                .add(hit.get("id"));
          }
        }
      }
      listed.remove(null);
      Map<Object, Object> counts = new HashMap<>();
      addCounts(weight.isEmpty() ? tree() : tree("topics.minWeight", weight), counts);
      assertFalse(counts.isEmpty());
      assertEquals(listed.keySet(), counts.keySet());
      for (Object id : counts.keySet()) {
        List<String> found = core.ids("fq", "{!topic " + least + "}" + id, "rows", "1000");
        assertEquals(listed.get(id), new HashSet<>(found));
        assertEquals(counts.get(id), (long) found.size());
      }
    }
  }

  private static void addCounts(List<?> entries, Map<Object, Object> counts) {
    for (Object element : entries) {
      Map<?, ?> entry = (Map<?, ?>) element;
      counts.put(entry.get("id"), entry.get("count"));
      if (entry.get("children") instanceof List<?> children) {
        addCounts(children, counts);
      }
    }
  }

  private static void reloadWith(String labels) throws Exception {
    configset.write("topic-labels.txt", labels);
    core.reload();
  }

  private static List<?> tree(String... more) throws Exception {
    List<String> params = new ArrayList<>(List.of("topics", "true", "topics.tree", "true"));
    params.addAll(List.of(more));
    return (List<?>) core.select(params.toArray(String[]::new)).getResponse().get("topics");
  }

  private static String outline(List<?> entries) {
    return entries.stream()
        .map(element -> (Map<?, ?>) element)
        .map(
            entry ->
                entry.get("id")
                    + "="
                    + entry.get("count")
                    + (entry.get("children") instanceof List<?> children
                        ? "(" + outline(children) + ")"
                        : ""))
        .collect(Collectors.joining(" "));
  }
}
