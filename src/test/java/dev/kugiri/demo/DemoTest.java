package dev.kugiri.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.cli.CommandRun;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.train.Sample;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The demo as a user runs it. */
@ExtendWith(RunningDemo.OfSample.class)
class DemoTest {
  @Test
  void printsTheFacetsThatSolrServes(RunningDemo demo) throws Exception {
    JsonNode topics = demo.select("q", "*:*", "topics", "true").path("topics");
    assertTrue(topics.size() >= 8, topics::toString);
    String printed = demo.program().out();
    assertTrue(printed.contains("finds 160 documents"), printed);
    for (JsonNode topic : topics) {
      assertTrue(printed.contains(topic.path("count") + "  " + topic.path("label").asText()));
    }
    assertTrue(printed.contains("fq={!topic}"), printed);
    assertFalse(
        demo.program().err().matches("(?s).*(Exception|WARN|INFO).*"), demo.program().err());
  }

  @Test
  void reindexesEveryDocumentWithTheTrainedModels(RunningDemo demo) throws Exception {
    JsonNode status = demo.solr().get("/admin/kugiri", SolrParameters.NONE);
    assertEquals(160, status.path("documents").asInt());
    assertEquals(0, status.path("pending").asInt(-1));
  }

  @Test
  void servesTheShippedConfigsetWithEveryTrainedModel(RunningDemo demo) throws Exception {
    Path conf = demo.folder().resolve("solr/kugiri/conf");
    try (Stream<Path> shipped = Files.list(Path.of("solr-config", "conf"))) {
      for (Path file : shipped.toList()) {
        String name = file.getFileName().toString();
        Path trained = demo.folder().resolve("model").resolve(name);
        assertEquals(
            -1,
            Files.mismatch(conf.resolve(name), name.endsWith(".kugiri") ? trained : file),
            name);
      }
    }
  }

  @Test
  void theFacetsFollowTheSamplesThemes(RunningDemo demo) throws Exception {
    Set<String> found = new HashSet<>();
    for (JsonNode topic : demo.select("q", "*:*", "topics", "true").path("topics")) {
      List<String> members =
          demo
              .select("q", "*:*", "fq", "{!topic}" + topic.path("id"), "fl", "id", "rows", "160")
              .path("response")
              .findValuesAsText("id")
              .stream()
              .map(Sample::theme)
              .toList();
      members.stream()
          .filter(theme -> Collections.frequency(members, theme) >= 0.8 * members.size())
          .forEach(found::add);
    }
    assertEquals(8, found.size(), found::toString);
  }

  @Test
  void aWordWithTwoSensesIsDividedBetweenTwoFacets(RunningDemo demo) throws Exception {
    JsonNode topics = demo.select("q", "コンテナ", "topics", "true").path("topics");
    assertTrue(topics.at("/1/count").asInt() >= 3, topics::toString);
  }

  @Test
  void keepsEveryDocumentOfASourceWithOddIdsAndLeavesNothingBehind(@TempDir Path folder)
      throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("odd.jsonl"),
            """
            {"id": "a", "title": "一番", "text": ["桜が咲いた。", "梅も咲いた。"]}
            {"id": "a", "text": "雨が降った。"}
            {"id": "a#2", "text": "雪が積もった。"}
            {"text": "風が吹いた。"}
            {"id": "#4", "title": "題だけの文書"}
            {"id": "%s", "text": "雲が流れた。"}
            {"id": "empty"}
            """
                .formatted("x".repeat(40_000)));
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    RunningDemo demo = RunningDemo.start(temporary, "--input", source);
    try {
      assertEquals(6, demo.count("q", "*:*"));
      for (String word : List.of("一番", "桜", "梅", "雨", "雪", "風", "題", "雲")) {
        assertEquals(1, demo.count("q", word), word);
      }
      assertFalse(Files.exists(demo.folder().resolve("solr/kuromoji")));
      assertEquals("a", demo.select("q", "梅").at("/response/docs/0/id").asText());
      String report = Files.readString(demo.folder().resolve("model/report.html"));
      assertTrue(report.contains("odd.jsonl"));
      assertTrue(
          report.replaceAll("<[^>]*>", "").matches("(?s).*documents with no text[^:]*: 1\\D.*"));
      assertTrue(demo.program().err().contains("repeated or too long: 4"), demo.program().err());
    } finally {
      demo.program().stop();
    }
    try (Stream<Path> left = Files.list(temporary)) {
      assertEquals(List.of(), left.toList());
    }
  }

  @Test
  void namesFacetsAfterTheSourcesCategoriesAndAppliesTheOperatorsFiles(@TempDir Path folder)
      throws Exception {
    RunningDemo demo =
        RunningDemo.start(
            folder,
            "--label-field=category",
            "--words-from=" + Sample.MODEL.path(),
            "--overrides=" + Files.writeString(folder.resolve("fixes.txt"), "東京 都\n"),
            "--labels=" + Files.writeString(folder.resolve("labels.txt"), "show 1 as 一番目\n"),
            "--synonyms=" + Files.writeString(folder.resolve("same.txt"), "遠眼鏡,望遠鏡\n"));
    try {
      List<String> labels = demo.select("q", "*:*", "topics", "true").findValuesAsText("label");
      assertTrue(labels.contains("shogi") || labels.contains("sauna"), labels::toString);
      assertTrue(labels.contains("一番目"), labels::toString);
      assertTrue(demo.count("q", "遠眼鏡", "relax", "false") >= 5);
      JsonNode status = demo.solr().get("/admin/kugiri", SolrParameters.NONE);
      assertTrue(status.path("stamp").asText().contains("overrides="), status::toString);
    } finally {
      demo.program().stop();
    }
  }

  @Test
  void aBusyPortIsRefusedBeforeAnyWork() throws Exception {
    try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      CommandRun run = CommandRun.of("demo", "--port", busy.getLocalPort());
      assertEquals(1, run.status());
      assertEquals(1, run.err().lines().count(), run.err());
      assertTrue(run.err().contains(":" + busy.getLocalPort()) && run.err().contains("--port"));
    }
  }

  @Test
  void aWrongCallIsRefused() {
    assertEquals(2, CommandRun.of("demo", "--port", 65_536).status());
    assertEquals(2, CommandRun.of("demo", "--port", -1).status());
  }

  @Test
  void aRenamedIdNeverTakesAnothersName() {
    UniqueIds ids = new UniqueIds();
    assertEquals("a#3", ids.claim("a#3"));
    assertEquals("a", ids.claim("a"));
    assertNotEquals("a#3", ids.claim("a"));
    assertEquals(1, ids.changed());
  }
}
