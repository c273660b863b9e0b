package dev.kugiri.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.corpus.Document;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.topics.Topic;
import dev.kugiri.train.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Training, and the commands that use its topics. */
class TrainCommandTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  @Test
  void theSampleModelIsWhatItsDocumentedCommandGives() throws IOException {
    CommandRun run = train("--base", Sample.STARTER.path(), "--threads", 1).succeeded();
    assertFalse(run.err().contains("--base") || run.err().contains("\r"), run.err());
    assertEquals(
        Sample.MODEL.topics().topics().stream().map(Topic::label).toList(),
        out().topics().topics().stream().map(Topic::label).toList());
    assertEquals(Sample.MODEL.words().size(), out().words().size());
    assertTrue(
        Files.readString(out().file(ModelFolder.REPORT)).contains(out().topics().fingerprint()));
  }

  @Test
  void advisesABaseForLittleTextAndSaysWhenItSamples() {
    String said = train("--topics", 0, "--max-characters", 10_000).succeeded().err();
    assertTrue(said.contains("--base") && said.contains("uniform sample"), said);
    assertEquals(
        "[ ]",
        CommandRun.of("topics", "--model", out().path(), "--json").succeeded().out().strip());
  }

  @Test
  void jsonIsAllThatStandardOutputGets() throws IOException {
    CommandRun run =
        train("--topics", 3, "--max-characters", 10_000, "--json", "--field", "text^2");
    JsonNode result = JSON.readTree(run.succeeded().out());
    assertEquals(1, run.out().lines().count());
    assertTrue(run.err().contains("from title and text"), run.err());
    assertEquals(Sample.DOCUMENTS.size(), result.path("documents").asInt());
    assertEquals(out().words().size(), result.path("words").asInt());
    assertEquals(
        out().topics().topics().stream().filter(Topic::facet).map(Topic::label).toList(),
        result.path("facets").findValuesAsText("label"));
  }

  @Test
  void stopWordsInJsonAreRefused() throws IOException {
    Path json = Files.writeString(folder.resolve("stop.json"), "[\n  \"会社\", \"台風\"]");
    assertTrue(train("--stop-words", json).err().contains("this is JSON"));
  }

  @Test
  void wordsFromKeepsTheWordsAndPreviousSaysWhatBecameOfEachFacet() throws IOException {
    String changes =
        train("--words-from", Sample.MODEL.path(), "--previous", Sample.MODEL.path(), "--seed", 7)
            .succeeded()
            .out();
    assertArrayEquals(
        Files.readAllBytes(Sample.MODEL.file(ModelFolder.WORDS)),
        Files.readAllBytes(out().file(ModelFolder.WORDS)));
    assertEquals(8, changes.lines().filter(line -> line.contains(": kept; ")).count(), changes);
  }

  @Test
  void takesStopWordsAndSeedWordsAsPeopleSaveThem() throws IOException {
    Path stop = Files.writeString(folder.resolve("stop.txt"), "\uFEFFコンテナ\r\n# 注記\r\n");
    Path seeds = Files.writeString(folder.resolve("seeds.txt"), "\uFEFF珈琲：焙煎、抽出\u3000生豆\r\n\r\n");
    train(
            "--words-from",
            Sample.MODEL.path(),
            "--topics",
            8,
            "--stop-words",
            stop,
            "--seed-words",
            seeds)
        .succeeded();
    String topics = CommandRun.of("topics", "--model", out().path()).succeeded().out();
    assertTrue(topics.contains("%  珈琲\n") && !topics.contains(" コンテナ "), topics);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--topics many",
        "--topics 5000",
        "--word-alpha 0",
        "--word-alpha NaN",
        "--word-sweeps 0",
        "--topic-sweeps -1",
        "--threads 0",
        "--sampler gibbs",
        "--words-from models/sample --base models/sample"
      })
  void aWrongCallWritesNothing(String options) {
    CommandRun run = train((Object[]) options.split(" "));
    assertEquals(2, run.status(), run.err());
    assertEquals(2, run.err().lines().count(), run.err());
    assertFalse(Files.exists(out().path()));
  }

  @Test
  void aFailedTrainingLeavesTheEarlierModel() throws IOException {
    train("--topics", 0, "--word-model", "plain", "--sampler", "token", "--word-sweeps", 1)
        .succeeded();
    String earlier = out().words().fingerprint();
    CommandRun run =
        train("--input", Files.writeString(folder.resolve("cut.jsonl"), "{\"text\": \"途中"));
    assertEquals(1, run.status());
    assertTrue(run.err().contains("cut.jsonl"), run.err());
    assertEquals(earlier, out().words().fingerprint());
  }

  @Test
  void inferGivesALineForEveryDocumentWithTheIdsThatTopicsLists() throws IOException {
    Path input =
        Files.writeString(
            folder.resolve("in.jsonl"),
            "{\"id\": \"a\\\"\", \"text\": \"望遠鏡で星雲と銀河を撮影した\"}\n{\"id\": 2, \"text\": \"\"}");
    List<String> lines =
        CommandRun.of("infer", "--model", Sample.MODEL.path(), "--input", input)
            .succeeded()
            .out()
            .lines()
            .toList();
    assertEquals("{\"id\":\"2\",\"topics\":[],\"facets\":[]}", lines.get(1));
    JsonNode first = JSON.readTree(lines.get(0));
    assertEquals("a\"", first.path("id").asText());
    assertEquals(1, first.at("/topics/0/weight").asDouble(), 0.05);
    assertEquals("[" + first.at("/topics/0/id") + "]", first.path("facets").toString());
    JsonNode topics =
        JSON.readTree(
            CommandRun.of("topics", "--model", Sample.MODEL.path(), "--json").succeeded().out());
    JsonNode topic = topics.get(first.at("/topics/0/id").asInt() - 1);
    assertTrue(topic.path("words").toString().contains("望遠鏡"), topic::toString);
    assertEquals(1 / 8.0, topic.path("share").asDouble(), 0.03);
  }

  @Test
  void emergingFindsASubjectThatTrainingLackedAndOtherwiseNothing() throws IOException {
    Predicate<Document> shogi = article -> Sample.theme(article.id()).equals("shogi");
    Path earlier = articles(shogi.negate());
    CommandRun.of(
            "train",
            "--input",
            earlier,
            "--base",
            Sample.STARTER.path(),
            "--topics",
            7,
            "--out",
            out().path())
        .succeeded();
    assertTrue(
        CommandRun.of("emerging", "--model", out().path(), "--input", earlier)
            .succeeded()
            .out()
            .startsWith("No new subject"));

    JsonNode groups =
        JSON.readTree(
            CommandRun.of("emerging", "--model", out().path(), "--input", Sample.FILE, "--json")
                .succeeded()
                .out());
    assertTrue(groups.at("/0/size").asInt() >= 10, groups::toString);
    groups.at("/0/documents").forEach(id -> assertEquals("shogi", Sample.theme(id.asText())));
  }

  private Path articles(Predicate<Document> wanted) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Document article : Sample.DOCUMENTS.stream().filter(wanted).toList()) {
      lines.add(
          JSON.writeValueAsString(
              Map.of("title", article.title(), "text", article.values().get(1))));
    }
    return Files.write(folder.resolve("articles.jsonl"), lines);
  }

  private ModelFolder out() {
    return new ModelFolder(folder.resolve("model"));
  }

  private CommandRun train(Object... options) {
    return CommandRun.of(
        Stream.concat(
                Stream.of("train", "--input", Sample.FILE, "--out", out().path()),
                Stream.of(options))
            .toArray());
  }
}
