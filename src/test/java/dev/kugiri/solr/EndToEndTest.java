package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.cli.CommandRun;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.train.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole job on real text, in a Solr that runs throughout. */
class EndToEndTest {
  private static final List<SolrInputDocument> ARTICLES =
      Sample.DOCUMENTS.stream()
          .map(
              article ->
                  doc(
                      "id",
                      article.id(),
                      "title",
                      article.title(),
                      "text",
                      article.values().get(1),
                      "theme_s",
                      Sample.theme(article.id())))
          .toList();

  @Test
  void indexTrainReindexAndSearchByTopic(@TempDir Path home, @TempDir Path model) throws Exception {
    TestConfigset configset = TestCore.prepare(home);
    try (TestCore core = TestCore.start(home)) {
      core.index(ARTICLES);
      long hits = core.count("q", "コンテナ");
      assertEquals(Map.of(), core.facets("q", "コンテナ", "topics", "true"));

      Path index = home.resolve(TestCore.NAME);
      CommandRun.of(
              "train",
              "--index",
              index,
              "--base",
              Sample.STARTER.path(),
              "--topics",
              8,
              "--out",
              model)
          .succeeded();
      configset.models(new ModelFolder(model).words(), new ModelFolder(model).topics());
      core.reload();
      assertEquals(160L, core.status().get("pending"));
      core.index(ARTICLES);
      assertEquals(0L, core.status().get("pending"));

      // コンテナ is both a shipping container and a software one.
      assertEquals(hits, core.count("q", "コンテナ"));
      int cloud = topicOf(core, "cloud");
      int logistics = topicOf(core, "logistics");
      Map<Integer, Long> facets = core.facets("q", "コンテナ", "topics", "true");
      for (int topic : List.of(cloud, logistics)) {
        assertTrue(facets.get(topic) >= 3, facets::toString);
        assertEquals(facets.get(topic), core.count("q", "コンテナ", "fq", "{!topic}" + topic));
      }
      String inSense = "{!payload_check f=words payloads=" + logistics + "}コンテナ";
      assertTrue(core.count("fq", inSense, "fq", "theme_s:logistics") >= 8);
      assertEquals(0, core.count("fq", inSense, "fq", "theme_s:cloud"));

      Map<String, List<String>> marked =
          core.select("q", "コンテナ", "hl", "true", "fq", "id:002").getHighlighting().get("002");
      assertEquals(List.of("<em>コンテナ</em>で開発環境をそろえる"), marked.get("title"));

      JsonNode inferred =
          new ObjectMapper()
              .readTree(
                  CommandRun.of("infer", "--model", model, "--index", index).succeeded().out());
      assertEquals(
          inferred.at("/topics/0/id").asText(),
          core.stored(inferred.path("id").asText()).getFirstValue("topics"));

      core.index(
          doc(
              "id",
              "002",
              "title",
              Map.of("set", "港の通関"),
              "text",
              Map.of("set", "ドライバーは貨物をトラックで倉庫へ運ぶ。")));
      assertEquals(List.of(String.valueOf(logistics)), core.stored("002").getFieldValues("topics"));
    }
  }

  private static int topicOf(TestCore core, String theme) throws Exception {
    Map.Entry<Integer, Long> largest =
        core.facets("fq", "theme_s:" + theme, "topics", "true").entrySet().iterator().next();
    assertTrue(largest.getValue() >= 10, theme);
    return largest.getKey();
  }
}
