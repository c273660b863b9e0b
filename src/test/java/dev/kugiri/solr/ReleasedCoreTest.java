package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cores that the releases wrote, each with its own configset, under the present code. */
class ReleasedCoreTest {
  private static final Path FIXTURES = Path.of("src/test/resources/dev/kugiri/fixtures");

  @Test
  void release10IsSearchedWrittenToAndTakenToTheNextTerms(@TempDir Path home) throws Exception {
    Path conf = layOut("1", home);
    try (TestCore core = TestCore.start(home)) {
      findsTheReleasedDocuments(core);
      assertEquals(Map.of(1, 1L, 2, 1L, 3, 1L, 5, 1L), core.facets("q", "*:*", "topics", "true"));
      assertEquals(List.of("port"), core.ids("q", "コンテナ", "fq", "{!topic}3"));
      assertEquals(
          true, core.select("q", "豆", "match", "words").getHeader().get("kugiriMatchIgnored"));
      core.index(doc("id", "added", "text", "京都の倉庫"));

      Path schema = conf.resolve("managed-schema.xml");
      Files.writeString(
          schema,
          Files.readString(schema)
              .replace("mode=\"index\"", "mode=\"index\" terms=\"2\"")
              .replace("mode=\"query\"", "mode=\"query\" terms=\"2\" previousTerms=\"1\""));
      core.reload();
      core.index(doc("id", "marked", "text", "奈良の倉庫"));
      findsTheReleasedDocuments(core);
      assertEquals(Set.of("port", "added", "marked"), Set.copyOf(core.ids("q", "倉庫")));
    }
  }

  @Test
  void release11IsSearchedAndWrittenTo(@TempDir Path home) throws Exception {
    layOut("1.1", home);
    try (TestCore core = TestCore.start(home)) {
      findsTheReleasedDocuments(core);
      assertEquals(0L, core.status().get("pending"));
      assertEquals(Map.of(1, 1L, 2, 1L, 3, 1L, 6, 1L, 7, 2L, 8, 1L), core.facets("topics", "true"));
      assertEquals(List.of("port"), core.ids("q", "コンテナ", "fq", "{!topic}1"));
      assertEquals(List.of("cafe"), core.ids("fq", "{!term f=keyphrases}喫茶店"));
      assertEquals(List.of("cafe"), core.ids("q", "{!related}coffee"));
      assertEquals(List.of("server"), core.ids("q", "障害", "match", "words"));
      assertEquals(List.of("server"), core.ids("q", "ログ", "match", "words"));
      assertEquals(List.of("coffee"), core.ids("q", "ドドリ"));
      assertEquals(List.of(), core.ids("q", "ドドリ", "match", "words"));
      String explained =
          core.select("q", "生豆はどのように焙煎するのですか", "debug", "results")
              .getExplainMap()
              .get("cafe")
              .toString();
      assertTrue(explained.contains("rescored by meaning"), explained);
      List<String> completions =
          core.request("/suggest", "suggest.q", "ぼうえん")
              .getSuggesterResponse()
              .getSuggestedTerms()
              .get("kugiri");
      assertTrue(completions.contains("望遠鏡"), completions.toString());

      core.index(doc("id", "added", "title", "自家焙煎", "text", "生豆を焙煎し、コーヒーを抽出して飲んだ。"));
      findsTheReleasedDocuments(core);
      assertEquals(List.of("added"), core.ids("q", "飲む"));
      assertEquals(Set.of("coffee", "cafe", "added"), Set.copyOf(core.ids("fq", "{!topic}7")));
      assertEquals(Set.of("cafe", "added"), Set.copyOf(core.ids("q", "{!related}coffee")));
    }
  }

  /** What both releases have: spans, widths, conjugated forms and operators as typed. */
  private static void findsTheReleasedDocuments(TestCore core) throws Exception {
    Map<String, String> hits =
        Map.of(
            "\"ヤードから倉\"", "port",
            "qx480b 1200円 C++", "server",
            "第23条 𩸽", "rule",
            "安い", "coffee",
            "運ぶ", "port",
            "コンテナ　－障害", "port");
    for (Map.Entry<String, String> hit : hits.entrySet()) {
      assertEquals(List.of(hit.getValue()), core.ids("q", hit.getKey()), hit.getKey());
    }
    assertEquals(
        List.of("港のコンテナヤードから倉庫へ、荷主の貨物をトラックで運んだ。通関の書類を<em>読みました</em>。"),
        core.select("q", "読む", "hl", "true").getHighlighting().get("port").get("text"));
  }

  /** Puts a release's core into a Solr home, and gives the folder of its configset. */
  private static Path layOut(String release, Path home) throws IOException {
    Path fixture = FIXTURES.resolve(release);
    Path conf = home.resolve(TestCore.NAME).resolve("conf");
    copyFiles(fixture.resolve("core/conf"), "*", conf);
    copyFiles(fixture, "*.kugiri", conf);
    copyFiles(fixture.resolve("core/index"), "*", conf.resolveSibling("data/index"));
    Files.writeString(conf.resolveSibling("core.properties"), "name=" + TestCore.NAME);
    return conf;
  }

  private static void copyFiles(Path from, String glob, Path to) throws IOException {
    Files.createDirectories(to);
    try (DirectoryStream<Path> files = Files.newDirectoryStream(from, glob)) {
      for (Path file : files) {
        Files.copy(file, to.resolve(file.getFileName()));
      }
    }
  }
}
