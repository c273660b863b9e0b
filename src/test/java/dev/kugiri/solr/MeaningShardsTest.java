package dev.kugiri.solr;

import static dev.kugiri.solr.MeaningFixture.all;
import static dev.kugiri.solr.MeaningFixture.asking;
import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.meaning.MeaningRescorer;
import dev.kugiri.meaning.SampleMeaning;
import dev.kugiri.solr.MeaningFixture.Hit;
import dev.kugiri.train.Sample;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.solr.client.solrj.request.CollectionAdminRequest;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.cloud.Slice;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ranking by meaning and related documents on two shards of two replicas. */
class MeaningShardsTest {
  private static final String NAME = "meaning";

  /** The second hides behind an id that the other collection shows. */
  private static final List<SolrInputDocument> MORE =
      List.of(
          doc("id", "stars", "text", "望遠鏡で星雲を撮影する。赤道儀で恒星を追う。", "copy_i", 0),
          doc("id", "001", "text", "望遠鏡で星雲を撮影する。赤道儀で恒星を追う。", "copy_i", -1));

  @TempDir static Path folder;
  private static TestCluster cluster;
  private static Requests cloud;

  @BeforeAll
  static void start() throws Exception {
    cluster = TestCluster.start(folder.resolve("cluster"), 1);
    TestConfigset configset = TestConfigset.copyTo(folder.resolve("conf"));
    // The sample's word model is too large for ZooKeeper.
    configset.write("meaning.kugiri", SampleMeaning.MODEL.toBytes());
    cloud = cluster.create(NAME, configset, 2, 2, 0, 0);
    cloud.index(MeaningFixture.articles(3));
    cluster.create("more", configset, 1, 1, 0, 0).index(MORE);
    cluster.run(CollectionAdminRequest.createAlias("both", NAME + ",more"));
    cluster.refreshAliases();
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  @Test
  void replicasAgreeAndTheCollectionMergesTheirLists() throws Exception {
    Set<Hit> ofShards = new HashSet<>();
    for (Slice shard : cluster.state(NAME).getSlices()) {
      Set<Set<Hit>> ofReplicas = new HashSet<>();
      for (Replica replica : shard.getReplicas()) {
        ofReplicas.add(Set.copyOf(all(cluster.replica(replica), asking("distrib", "false"))));
      }
      assertEquals(1, ofReplicas.size());
      assertTrue(ofReplicas.iterator().next().size() > MeaningRescorer.DEPTH);
      ofReplicas.forEach(ofShards::addAll);
    }
    List<Hit> merged = all(cloud, asking());
    assertEquals(ofShards, Set.copyOf(merged));
    assertEquals(
        merged, merged.stream().sorted(Comparator.comparing(Hit::score).reversed()).toList());
    assertEquals(
        merged.get(0).score(), cloud.select(asking("fl", "score")).getResults().getMaxScore());
    List<Hit> plain = all(cloud, asking("meaning", "false"));
    assertEquals(ids(plain), ids(merged));
    assertNotEquals(plain.get(0).score(), merged.get(0).score());
  }

  @Test
  void pagesArePartsOfOneList() throws Exception {
    String[] params = asking("sort", "score desc,id asc");
    assertEquals(all(cloud, params), MeaningFixture.paged(cloud, 37, params));
    assertEquals(scores(all(cloud, asking())), scores(MeaningFixture.paged(cloud, 37, asking())));
  }

  @Test
  void debugExplainsTheRescoredScores() throws Exception {
    QueryResponse response = cloud.select(asking("fl", "id,score", "debug", "results"));
    assertEquals(10, response.getResults().size());
    for (SolrDocument hit : response.getResults()) {
      String explanation = response.getExplainMap().get((String) hit.get("id")).toString().strip();
      assertTrue(explanation.startsWith(hit.get("score") + " = rescored by meaning"), explanation);
    }
  }

  @Test
  void relatedDocumentsComeFromBothShardsWhicheverHasTheFirst() throws Exception {
    for (Document article : Sample.DOCUMENTS.subList(0, 6)) {
      String id = article.id();
      List<Hit> related = all(cloud, "q", "{!related}" + id);
      assertEquals(Set.of(id + "-1", id + "-2"), ids(related.subList(0, 2)));
      assertFalse(ids(related).contains(id));
      for (String shard : cluster.state(NAME).getSlicesMap().keySet()) {
        Set<String> held = ids(all(cloud, "shards", shard));
        assertTrue(ids(related).stream().anyMatch(held::contains), shard);
      }
    }
  }

  @Test
  void anAliasOfTwoCollectionsRelatesTheDocumentThatTheRequestSees() throws Exception {
    Requests both = cluster.collection("both");
    String visible = "copy_i:0";
    for (int attempt = 0; attempt < 4; attempt++) {
      assertEquals(
          "astronomy", Sample.theme(both.ids("q", "{!related}stars", "fq", visible).get(0)));
      assertEquals("coffee", Sample.theme(both.ids("q", "{!related}001", "fq", visible).get(0)));
    }
    assertFalse(both.ids("q", "{!related}001", "timeAllowed", "60000").isEmpty());
  }

  @Test
  void aTolerantRequestNeedsOnlyTheShardThatHasTheDocument() throws Exception {
    TestConfigset configset = TestConfigset.copyTo(folder.resolve("half"));
    configset.write("meaning.kugiri", SampleMeaning.MODEL.toBytes());
    Requests half = cluster.create("half", configset, 2, 1, 0, 0);
    half.index(MeaningFixture.articles(1).subList(0, 48));
    String kept = half.ids("shards", "shard1").get(0);
    String gone = half.ids("shards", "shard2").get(0);
    cluster.run(
        CollectionAdminRequest.deleteReplica(
            "half", "shard2", cluster.state("half").getLeader("shard2").getName()));
    assertFalse(
        half.ids("q", "{!related minCloseness=0}" + kept, "shards.tolerant", "true").isEmpty());
    QueryResponse partial = half.select("q", "{!related}" + gone, "shards.tolerant", "true");
    assertEquals(0, partial.getResults().getNumFound());
    assertEquals(true, partial.getHeader().get("partialResults"));
  }

  private static Set<String> ids(List<Hit> hits) {
    return hits.stream().map(Hit::id).collect(Collectors.toSet());
  }

  private static List<Float> scores(List<Hit> hits) {
    return hits.stream().map(Hit::score).toList();
  }
}
