package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static dev.kugiri.solr.TestModels.BASEBALL;
import static dev.kugiri.solr.TestModels.COOKING;
import static dev.kugiri.solr.TestModels.MERGED;
import static dev.kugiri.solr.TestModels.MODEL;
import static dev.kugiri.solr.TestModels.NOTICES;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.RETIRED;
import static dev.kugiri.solr.TestModels.TEMPLES;
import static dev.kugiri.solr.TestModels.WORDS;
import static dev.kugiri.solr.TestModels.about;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.common.SolrInputDocument;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every kind of update leaves a document with the topics of its present text. */
final class TopicUpdateTest {
  @TempDir static Path home;
  private static TestCore core;

  @BeforeAll
  static void start() throws IOException {
    TestCore.prepare(home)
        .models(WORDS, MODEL)
        .addToSchema("<field name='views' type='pint' indexed='false' stored='false'/>")
        .addToConfig(
            """
            <updateRequestProcessorChain name="own">
              <processor class="solr.TrimFieldUpdateProcessorFactory"/>
              <processor class="solr.RunUpdateProcessorFactory"/>
            </updateRequestProcessorChain>
            <updateProcessor name="addText" class="solr.DefaultValueUpdateProcessorFactory">
              <str name="fieldName">text</str>
              <str name="value">出汁と味噌と豆腐</str>
            </updateProcessor>
            """);
    core = TestCore.start(home);
  }

  @AfterAll
  static void stop() {
    core.close();
  }

  @BeforeEach
  void clear() throws Exception {
    core.clear();
  }

  @Test
  void writesTheFacetsAndTheWholeMixture() throws Exception {
    core.index(doc("id", "1", "text", "本堂と仏像と僧侶と境内と参拝と列車と駅と線路と特急と豆腐"));
    assertTopics("1", List.of("7", "3"), "7|0.5 3|0.4 12|0.1");
  }

  @Test
  void readsEveryValueOfEverySourceAndNoOtherField() throws Exception {
    core.index(doc("id", "1", "title", "列車", "text", "駅", "text", "線路", "other_t", about(TEMPLES)));
    assertTopics("1", List.of("3"), "3|1.0");
  }

  @Test
  void tooFewKnownWordsOrNoFacetGiveNoTopics() throws Exception {
    core.index(doc("id", "few", "text", "列車と駅と京都の写真"), doc("id", "notice", "text", about(NOTICES)));
    assertTopics("few", null, null);
    assertTopics("notice", null, NOTICES + "|1.0");
  }

  @Test
  void discardsWhatAClientSendsForTheDerivedFields() throws Exception {
    core.index(
        doc("id", "1", "topics", "7", "topic_weights", "7|x", "kugiri_models", List.of("a", "b")));
    assertTopics("1", null, null);
    assertEquals(0L, core.status().get("pending"));
  }

  @Test
  void atomicUpdatesSeeTheWholeDocument() throws Exception {
    core.index(doc("id", "1", "text", about(RAILWAYS)));
    core.index(doc("id", "1", "other_s", Map.of("set", "x")));
    assertTopics("1", List.of("3"), "3|1.0");
    core.index(doc("id", "1", "text", Map.of("add", about(TEMPLES))));
    assertTopics("1", List.of("3", "7"), "3|0.5 7|0.5");
    core.index(doc("id", "1", "text", Map.of("remove", about(RAILWAYS))));
    assertTopics("1", List.of("7"), "7|1.0");
    core.index(doc("id", "1", "text", Collections.singletonMap("set", null)));
    assertTopics("1", null, null);
  }

  @Test
  void anUncommittedDocumentHasItsTopicsAndTakesAtomicUpdates() throws Exception {
    core.client().add(doc("id", "1", "text", about(RAILWAYS)));
    core.client().add(doc("id", "1", "text", Map.of("set", about(COOKING))));
    assertEquals(
        Map.of("t", List.of(Map.of("id", COOKING, "label", "料理", "weight", 1f))),
        core.request("/get", "id", "1", "fl", "t:[topics]").getResponse().get("doc"));
  }

  @Test
  void anInPlaceUpdateLeavesThem() throws Exception {
    core.index(doc("id", "1", "text", about(RAILWAYS), "views", 1));
    update(doc("id", "1", "views", Map.of("inc", 1)), "update.partial.requireInPlace", "true");
    assertEquals(2, core.stored("1").get("views"));
    assertTopics("1", List.of("3"), "3|1.0");
    assertEquals(0L, core.status().get("pending"));
  }

  @Test
  void eachNestedDocumentHasItsOwn() throws Exception {
    SolrInputDocument grandchild = doc("id", "3", "text", about(COOKING));
    SolrInputDocument child = doc("id", "2", "text", about(TEMPLES), "reply", grandchild);
    SolrInputDocument anonymous = doc("id", "4");
    anonymous.addChildDocument(doc("id", "5", "text", about(BASEBALL)));
    core.index(doc("id", "1", "text", about(RAILWAYS), "comments", List.of(child)), anonymous);
    assertEquals(Map.of(3, 1L, 7, 1L, 12, 1L, 15, 1L), facets());

    core.index(doc("id", "3", "_root_", "1", "text", Map.of("set", about(BASEBALL))));
    assertEquals(Map.of(3, 1L, 7, 1L, 15, 2L), facets());
    assertEquals(0L, core.status().get("pending"));
  }

  @Test
  void deletedDocumentsLeaveTheCounts() throws Exception {
    core.index(
        doc("id", "1", "text", about(RAILWAYS)),
        doc("id", "2", "text", about(RAILWAYS)),
        doc("id", "3", "text", about(TEMPLES)));
    core.client().deleteById("1");
    core.client().deleteByQuery("{!topic}" + TEMPLES);
    core.client().commit();
    assertEquals(Map.of(RAILWAYS, 1L), facets());
  }

  @Test
  void runsInAChainThatTheRequestNamesAndAfterItsPostProcessors() throws Exception {
    update(doc("id", "1", "text", about(RAILWAYS)), "update.chain", "own");
    assertTopics("1", List.of("3"), "3|1.0");
    update(doc("id", "2"), "post-processor", "addText");
    assertTopics("2", List.of("12"), "12|1.0");
  }

  @Test
  void pinsReplaceTheInferredTopicsUntilTheyAreRemoved() throws Exception {
    core.index(doc("id", "1", "text", about(RAILWAYS), "topic_pins", COOKING));
    assertTopics("1", List.of("12"), "12|1.0");
    core.index(doc("id", "1", "text", Map.of("set", about(TEMPLES))));
    assertTopics("1", List.of("12"), "12|1.0");
    core.index(doc("id", "1", "topic_pins", Map.of("add", List.of("１５, 7", MERGED))));
    assertTopics("1", List.of("3", "7", "12", "15"), "3|0.25 7|0.25 12|0.25 15|0.25");
    core.index(doc("id", "1", "topic_pins", Map.of("set", "None")));
    assertTopics("1", null, null);
    core.index(doc("id", "1", "topic_pins", Collections.singletonMap("set", null)));
    assertTopics("1", List.of("7"), "7|1.0");
  }

  @Test
  void aPinThatNamesNoTopicIsIgnoredAndReported() throws Exception {
    core.index(
        doc("id", "1", "text", about(RAILWAYS), "topic_pins", List.of("鉄道", RETIRED)),
        doc("id", "2", "text", about(RAILWAYS), "topic_pins", List.of("鉄道", TEMPLES)));
    assertTopics("1", List.of("3"), "3|1.0");
    assertTopics("2", List.of("7"), "7|1.0");
    assertEquals(
        List.of(
            "the pin \"2\" on 1 document names no topic of this model, and is ignored",
            "the pin \"鉄道\" on 2 documents names no topic of this model, and is ignored"),
        core.status().get("problems"));
  }

  @Test
  void noOddDocumentFailsItsBatch() throws Exception {
    core.index(
        doc("id", "empty", "text", "", "title", "　"),
        doc("id", "null", "text", null, "topic_pins", null),
        doc("id", "nulls", "text", Arrays.asList(null, "駅"), "topic_pins", Arrays.asList(null, "")),
        doc("id", "no-values", "text", List.of(), "topic_pins", List.of()),
        doc("id", "numbers", "text", List.of(1, 2.5, true), "topic_pins", List.of(-1, 1e99)),
        doc("id", "broken", "text", "\uD800駅\uDC00\0\uFFFF゙゙゙"),
        doc("id", "long-words", "text", "a".repeat(40_000) + "ー".repeat(40_000)),
        doc("id", "last", "text", about(RAILWAYS)));
    assertEquals(8, core.count("q", "*:*"));
    assertEquals(Map.of(RAILWAYS, 1L), facets());
    assertNull(core.stored("numbers").get("topics"));
  }

  private static void update(SolrInputDocument doc, String param, String value) throws Exception {
    UpdateRequest request = new UpdateRequest().add(doc);
    request.setParam(param, value);
    request.commit(core.client(), null);
  }

  private static Map<Integer, Long> facets() throws Exception {
    return core.facets("q", "*:*", "topics", "true");
  }

  private static void assertTopics(
      String id, @Nullable List<String> topics, @Nullable String weights) throws Exception {
    assertEquals(topics, core.stored(id).get("topics"));
    assertEquals(weights, core.stored(id).get("topic_weights"));
  }
}
