package dev.kugiri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.eval.replay.QueryLogTest;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.solr.Requests;
import dev.kugiri.solr.TestCore;
import dev.kugiri.solr.TestModels;
import dev.kugiri.suggest.SmallSite;
import dev.kugiri.topics.TopicModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.embedded.JettySolrRunner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each measure, on files small enough to work it out. */
class EvalCommandTest {
  @TempDir Path folder;

  @BeforeEach
  void writeModelAndDocuments() throws IOException {
    new ModelFolder(folder).replace(TestModels.WORDS, TestModels.MODEL, "");
    Files.writeString(
        folder.resolve("corpus.jsonl"),
        """
        {"_id": "a", "text": "特急と列車"}
        {"_id": "b", "text": "列車の写真と線路と車両"}
        {"_id": "c", "text": "東京都の子猫"}
        """);
  }

  @Test
  void wordF1ComparesSpansAndLeavesSignsOut() throws IOException {
    // The model gives 京都 の 駅 と 線路: three of its five words are among these four.
    JsonNode result =
        eval(
            "--segmented", Files.writeString(folder.resolve("gold.txt"), "\uFEFF京都 の 駅と 線路 。\r\n"));
    assertEquals(0.6, result.at("/wordPrecision/kugiri").asDouble(), 1e-9);
    assertEquals(0.75, result.at("/wordRecall/kugiri").asDouble(), 1e-9);
    assertEquals(2 / 3.0, result.at("/wordF1/kuromoji").asDouble(), 1e-9);
  }

  @Test
  void spansAndNouns() throws IOException {
    JsonNode result =
        eval("--spans", Files.writeString(folder.resolve("gold.txt"), "京都 の 庭園\n東京 都 の 球場\n"));
    assertEquals(1, result.at("/spanFound/kugiri").asDouble());
    assertEquals(1, result.at("/nounFound/kugiri").asDouble());
    assertTrue(result.at("/spanFound/kuromoji").asDouble() < 1);
  }

  @Test
  void ndcgOnABeirFolder() throws IOException {
    Files.writeString(
        folder.resolve("queries.jsonl"),
        "{\"_id\": \"1\", \"text\": \"列車\"}\n{\"_id\": \"2\", \"text\": \"味噌\"}");
    Files.writeString(
        folder.resolve("qrels.tsv"), "query-id\tcorpus-id\tscore\n1\tb\t1\n2\tc\t1\n");
    JsonNode result = eval("--beir", folder);
    // The first query has its answer second, and the second finds nothing.
    assertEquals(Math.log(2) / Math.log(3) / 2, result.at("/ndcg10/kugiri").asDouble(), 1e-9);
    assertEquals(0.5, result.at("/zeroHits/both").asDouble());
    assertTrue(
        CommandRun.of("eval", "--model", folder, "--beir", folder)
            .succeeded()
            .out()
            .matches("(?s).*nDCG@10 +0.3155 .*"));
  }

  @Test
  void hitsGainedAndLost() throws IOException {
    JsonNode result =
        eval(
            "--queries",
            Files.writeString(folder.resolve("q.txt"), "猫\n"),
            "--input",
            folder.resolve("corpus.jsonl"));
    assertEquals("[\"c\"]", result.at("/queries/0/both/gainedIds").toString());
    assertEquals(0, result.at("/queries/0/both/lost").asInt(-1));
  }

  @Test
  void keywordsAreJudgedByKindOnTheirWholeHitLists() throws IOException {
    Files.writeString(
        folder.resolve("queries.jsonl"),
        """
        {"_id": "1", "text": "列車", "kind": "noun"}
        {"_id": "2", "text": "列車", "kind": "noun", "ignore": ["a"]}
        {"_id": "3", "text": "特急", "kind": "short"}
        """);
    Files.writeString(
        folder.resolve("qrels.tsv"),
        "query-id\tcorpus-id\tscore\n1\tb\t1\n2\tb\t1\n3\ta\t1\n3\tc\t1\n");
    JsonNode result = eval("--beir", folder);
    assertEquals(0.75, result.at("/precision:noun/kugiri").asDouble(), 1e-9);
    assertEquals(0.5, result.at("/recall:short/both").asDouble(), 1e-9);
    assertEquals((0.75 + 1) / 2, result.at("/precision/kugiri").asDouble(), 1e-9);
    assertEquals((1 + 0.5) / 2, result.at("/recall/kugiri").asDouble(), 1e-9);
  }

  @Test
  void aQueryIsReadAsTheHandlerReadsIt() throws IOException {
    JsonNode result =
        eval(
            "--queries",
            Files.writeString(folder.resolve("q.txt"), "列車 -特急\n電車\n${price}\n子猫"),
            "--input",
            folder.resolve("corpus.jsonl"),
            "--synonyms",
            Files.writeString(folder.resolve("own.txt"), "電車 => 車両"),
            "--param",
            "fq=-search:東京");
    assertEquals(List.of("b"), result.at("/queries/0/top").findValuesAsText("id"));
    assertEquals(List.of("b"), result.at("/queries/1/top").findValuesAsText("id"));
    assertEquals(0, result.at("/queries/2/hits").asInt(-1));
    assertEquals("[\"c\"]", result.at("/queries/3/both/lostIds").toString());
  }

  @Test
  void theMissesOfALogComeWithLinesThatMendThem() throws IOException {
    new ModelFolder(folder)
        .replace(
            SmallSite.WORDS,
            TopicModel.empty(),
            "",
            Map.of(ModelFolder.PHRASES, SmallSite.PHRASES.toBytes()));
    Path site =
        Files.write(
            folder.resolve("site.txt"),
            SmallSite.DOCUMENTS.stream().map(each -> each.values().get(0)).toList());
    Path log =
        Files.write(
            folder.resolve("solr.log"),
            Stream.of("野球+火星", "けいたいでんわ", "野球", "けいたいでんわ", "野球+選挙")
                .map(QueryLogTest::solrLine)
                .toList());
    JsonNode misses = eval("--queries", log, "--input", site).path("misses");
    assertEquals(List.of("けいたいでんわ", "野球 火星", "野球 選挙"), misses.findValuesAsText("query"));
    assertEquals(2, misses.at("/0/count").asInt());
    assertEquals("[\"火星\"]", misses.at("/1/absent").toString());
    assertEquals("[]", misses.at("/2/absent").toString());

    Path synonyms =
        Files.writeString(folder.resolve("own.txt"), misses.at("/0/synonyms/0").asText());
    String tables =
        CommandRun.of(
                "eval",
                "--model",
                folder,
                "--queries",
                log,
                "--input",
                site,
                "--synonyms",
                synonyms)
            .succeeded()
            .out();
    assertTrue(tables.contains("2 of 4 queries find nothing as typed."), tables);
    assertTrue(tables.contains("No document has 火星."), tables);
  }

  @Test
  void theTopTenStandBesideThoseOfTheOperatorsOwnHandler() throws Exception {
    Path home = Files.createDirectory(folder.resolve("home"));
    TestCore.prepare(home);
    Files.writeString(home.resolve("solr.xml"), "<solr/>");
    JettySolrRunner jetty = new JettySolrRunner(home.toString(), JettyConfig.builder().build());
    jetty.start();
    try (SolrClient client = jetty.newClient()) {
      client.add(TestCore.NAME, Requests.doc("id", "a", "text", "特急と列車"));
      client.add(TestCore.NAME, Requests.doc("id", "b", "text", "列車の写真と線路と車両"));
      client.commit(TestCore.NAME);
      String core = jetty.getBaseUrl() + "/" + TestCore.NAME;
      Path queries = Files.writeString(folder.resolve("q.txt"), "列車");
      String tables =
          CommandRun.of(
                  "eval",
                  "--model",
                  folder,
                  "--queries",
                  queries,
                  "--solr",
                  core,
                  "--handler",
                  core + "/select?fq=id%3Ab")
              .succeeded()
              .out();
      assertTrue(tables.contains(" 1 +1 -0  列車"), tables);
      assertTrue(tables.contains(" 1  a 特急と列車" + " ".repeat(36) + "b 列車の写真と線路と車両\n"), tables);
    } finally {
      jetty.stop();
    }
  }

  @Test
  void saysWhatIsMissing() throws IOException {
    assertEquals(2, CommandRun.of("eval", "--model", folder).status());
    assertTrue(
        CommandRun.of("eval", "--model", folder, "--beir", folder)
            .err()
            .contains("no queries.jsonl"));
    Path raw = Files.writeString(folder.resolve("raw.txt"), "京都の駅");
    assertTrue(
        CommandRun.of("eval", "--model", folder, "--segmented", raw)
            .err()
            .contains("not segmented"));
  }

  private JsonNode eval(Object... options) throws IOException {
    Object[] command =
        Stream.concat(Stream.of("eval", "--json", "--model", folder), Stream.of(options)).toArray();
    return new ObjectMapper().readTree(CommandRun.of(command).succeeded().out());
  }
}
