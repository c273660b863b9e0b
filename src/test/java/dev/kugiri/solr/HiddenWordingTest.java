package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A facet quotes only documents that the request's filters pass, on one core as over shards. */
final class HiddenWordingTest {
  private static final String PUBLIC = "access_s:public";

  /** Only hidden documents have 特急, 本堂 and 仏像. The label 食 is a tag. */
  private static final TopicModel MODEL =
      TopicModel.builder()
          .wordModel(TestModels.WORDS.fingerprint())
          .plainTopic(topic(1, "特急・車両", "線路・特急・列車", "特急", "車両", "線路", "列車", "駅"))
          .plainTopic(topic(2, "本堂", "仏像", "本堂", "仏像", "僧侶", "境内", "参拝"))
          .plainTopic(topic(3, "食", "出汁", "食", "出汁", "味噌", "豆腐"))
          .group(new TopicGroup(4, "特急・本堂・食など", List.of(1, 2, 3)))
          .build();

  @TempDir static Path folder;
  private static TestConfigset configset;
  private static TestCore core;
  private static TestCluster cluster;
  private static Requests cloud;

  @BeforeAll
  static void index() throws Exception {
    configset = configure(TestCore.prepare(folder.resolve("core")));
    core = TestCore.start(folder.resolve("core"));
    cluster = TestCluster.start(folder.resolve("cluster"), 1);
    cloud =
        cluster.create(
            "hidden", configure(TestConfigset.copyTo(folder.resolve("conf"))), 3, 1, 0, 0);
    List<SolrInputDocument> documents = new ArrayList<>();
    IntStream.range(0, 9).forEach(i -> documents.add(document("rail" + i, "public", "列車と駅と線路。")));
    // The one public document with 車両 is in no facet, and on one shard.
    documents.add(document("witness", "public", "車両の写真。"));
    documents.add(document("temple", "public", "僧侶と境内と参拝。"));
    documents.add(doc("id", "food", "access_s", "public", "tag_s", "食", "text", "出汁と味噌と豆腐。"));
    documents.add(document("secret1", "private", "特急と車両と線路。"));
    documents.add(document("secret2", "private", "本堂と仏像と僧侶。"));
    core.index(documents);
    cloud.index(documents);
  }

  @AfterAll
  static void stop() throws Exception {
    core.close();
    cluster.stop();
  }

  @Test
  void whatOnlyHiddenDocumentsHaveIsLeftOut() throws Exception {
    for (Requests solr : List.of(core, cloud)) {
      assertEquals(
          "[{id=4, label=食など, count=11, children=["
              + "{id=1, label=車両, description=線路・列車, words=[車両, 線路, 列車, 駅], count=9}, "
              + "{id=2, label=僧侶・境内, words=[僧侶, 境内, 参拝], count=1}, "
              + "{id=3, label=食, description=出汁, words=[食, 出汁, 味噌, 豆腐], count=1}]}]",
          topics(solr, "fq", PUBLIC, "topics.tree", "true").toString());
      assertEquals(9, solr.count("fq", PUBLIC, "fq", "{!topic}1"));
    }
  }

  @Test
  void everyHitHasTheLabelThatTheFacetHas() throws Exception {
    for (Requests solr : List.of(core, cloud)) {
      List<String> hits =
          solr.select("q", "列車", "fq", PUBLIC, "fl", "t:[topics]").getResults().stream()
              .map(hit -> hit.get("t").toString())
              .toList();
      assertEquals(9, hits.size());
      assertTrue(hits.stream().allMatch(hit -> hit.contains("label=車両,")), hits::toString);
    }
  }

  @Test
  void noWayOfFilteringOrAskingShowsThem() throws Exception {
    List<List<String>> requests =
        List.of(
            List.of("fq", PUBLIC, "topics.mincount", "0", "q", "id:none"),
            List.of("fq", "-access_s:private", "topics.tree", "true"),
            List.of("fq", "{!frange cache=false cost=200 l=1}termfreq(access_s,public)"),
            List.of("fq", PUBLIC, "fq", "{!collapse field=access_s}"),
            List.of("fq", PUBLIC, "distrib.singlePass", "true"),
            List.of("fq", PUBLIC, "group", "true", "group.field", "access_s"),
            List.of("fq", PUBLIC, "topics.visible", "特急"),
            List.of("qt", "/appends", "topics.excludeTags", "access"),
            List.of("qt", "/component", "role", "public"),
            List.of("qt", "/get", "ids", "temple", "fq", PUBLIC));
    for (Requests solr : List.of(core, cloud)) {
      for (List<String> request : requests) {
        List<String> params = new ArrayList<>(request);
        params.addAll(List.of("topics", "true", "fl", "id,[topics]", "omitHeader", "true"));
        QueryResponse response = solr.select(params.toArray(String[]::new));
        String text = response.getResponse().jsonStr();
        assertTrue(text.contains("label"), request + text);
        assertFalse(text.matches("(?s).*(特急|本堂|仏像).*"), request + text);
      }
    }
  }

  @Test
  void aChoiceThatTheCountsLeaveOutHidesNothing() throws Exception {
    for (Requests solr : List.of(core, cloud)) {
      assertEquals(
          topics(solr, "fq", PUBLIC),
          topics(solr, "fq", PUBLIC, "fq", "{!topic tag=t}2", "topics.excludeTags", "t"));
      assertEquals(topics(solr), topics(solr, "fq", "*:*"));
    }
  }

  @Test
  void theOperatorsLabelIsAlwaysShownAndAFacetWithNoWordLeftHasItsId() throws Exception {
    try {
      configset.write("topic-labels.txt", "show 2 as 本堂");
      core.reload();
      List<?> all = topics(core, "fq", "id:food", "topics.mincount", "0");
      assertEquals(
          List.of("食", "#1", "本堂"),
          all.stream().map(facet -> ((Map<?, ?>) facet).get("label")).toList());
    } finally {
      configset.write("topic-labels.txt", "");
      core.reload();
    }
  }

  private static List<?> topics(Requests solr, String... more) throws Exception {
    List<String> params = new ArrayList<>(List.of("topics", "true"));
    params.addAll(List.of(more));
    return (List<?>) solr.select(params.toArray(String[]::new)).getResponse().get("topics");
  }

  private static TestConfigset configure(TestConfigset conf) throws Exception {
    return conf.models(TestModels.WORDS, MODEL)
        .addToConfig(
            """
            <requestHandler name="/appends" class="solr.SearchHandler">
              <lst name="defaults"><str name="q">*:*</str></lst>
              <lst name="appends"><str name="fq">{!tag=access}access_s:public</str></lst>
              <arr name="last-components"><str>topics</str></arr>
            </requestHandler>
            <searchComponent name="access" class="%s"/>
            <requestHandler name="/component" class="solr.SearchHandler">
              <lst name="defaults"><str name="q">*:*</str></lst>
              <arr name="last-components"><str>topics</str><str>access</str></arr>
            </requestHandler>
            """
                .formatted(DocumentLookupTest.AccessComponent.class.getName()));
  }

  private static SolrInputDocument document(String id, String access, String text) {
    return doc("id", id, "access_s", access, "text", text);
  }

  private static Topic topic(int id, String label, String description, String... words) {
    return new Topic(id, label, List.of(words), 0.3, true, description);
  }
}
