package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static dev.kugiri.solr.TestModels.MODEL;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.WORDS;
import static dev.kugiri.solr.TestModels.about;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped configset loads as it is, and refuses what would index documents wrongly. */
final class ConfigsetTest {
  @TempDir Path home;

  @Test
  void shipsTheEmptyModels() throws IOException {
    Path fresh = Files.createDirectories(Path.of("target", "empty-models"));
    Files.write(fresh.resolve("words.kugiri"), WordModel.empty().toBytes());
    Files.write(fresh.resolve("topics.kugiri"), TopicModel.empty().toBytes());
    for (String file : List.of("words.kugiri", "topics.kugiri")) {
      Path shipped = TestConfigset.SHIPPED.resolve(file);
      if (!Files.exists(shipped) || Files.mismatch(shipped, fresh.resolve(file)) >= 0) {
        fail(file + " is out of date: cp " + fresh + "/* " + TestConfigset.SHIPPED);
      }
    }
  }

  @Test
  void searchesBeforeAnyTrainingAndHasTopicsOnceModelsAreDroppedIn() throws Exception {
    TestConfigset configset = TestCore.prepare(home);
    try (TestCore core = TestCore.start(home)) {
      core.index(doc("id", "1", "text", about(RAILWAYS)), doc("id", "2", "text", "京都の写真"));
      assertEquals(List.of("1"), core.ids("q", "線路"));
      assertEquals(Map.of(), core.facets("q", "*:*", "topics", "true", "topics.mincount", "0"));

      configset.models(WORDS, MODEL);
      core.reload();
      core.index(doc("id", "1", "text", about(RAILWAYS)));
      assertEquals(Map.of(RAILWAYS, 1L), core.facets("q", "線路", "topics", "true"));
    }
  }

  @Test
  void corePropertiesNameVersionedFiles() throws Exception {
    TestCore.prepare(home)
        .write("words-2.kugiri", WORDS.toBytes())
        .write("topics-2.kugiri", MODEL.toBytes());
    setProperties("kugiri.words=words-2.kugiri", "kugiri.topics=topics-2.kugiri");
    try (TestCore core = TestCore.start(home)) {
      core.index(doc("id", "1", "text", about(RAILWAYS)));
      assertEquals(Map.of(RAILWAYS, 1L), core.facets("q", "*:*", "topics", "true"));
    }
  }

  @Test
  void aFileThatIsNamedAndMissingStopsTheCore() throws IOException {
    TestCore.prepare(home);
    for (String kind : List.of("words", "topics", "labels")) {
      Files.writeString(properties(), "kugiri." + kind + "=missing-" + kind);
      assertRefused("missing-" + kind);
    }
  }

  @Test
  void modelsOfTwoTrainingsAreRefusedByName() throws IOException {
    WordModel other = TestModels.words().add("新幹線", 50, true).build();
    TestCore.prepare(home).models(other, MODEL);
    assertRefused(
        "topics.kugiri does not match words.kugiri", WORDS.fingerprint(), other.fingerprint());
  }

  @Test
  void aTruncatedOrAlteredTopicModelIsRefusedByName() throws IOException {
    TestConfigset configset = TestCore.prepare(home).models(WORDS, MODEL);
    byte[] file = MODEL.toBytes();
    configset.write("topics.kugiri", Arrays.copyOf(file, file.length / 2));
    assertRefused("topics.kugiri: truncated");
    file[file.length / 2] ^= 1;
    configset.write("topics.kugiri", file);
    assertRefused("topics.kugiri: altered");
  }

  @Test
  void aMisspelledArgumentIsRefused() throws IOException {
    TestCore.prepare(home).replace("solrconfig.xml", "\"source\"", "\"sources\"");
    assertRefused("no argument [sources]");
  }

  @Test
  void aSourceThatIsNoFieldIsRefused() throws IOException {
    TestCore.prepare(home).replace("solrconfig.xml", ">words</str>", ">title,body</str>");
    assertRefused("must be fields of the schema", "body");
  }

  @Test
  void aDerivedFieldOfTheWrongKindIsRefused() throws IOException {
    TestCore.prepare(home)
        .replace("managed-schema.xml", "type=\"kugiri_weights\"", "type=\"string\"");
    assertRefused("topic_weights", "float payloads");
  }

  @Test
  void aFieldTypeWithoutTheTopicFilterIsRefused() throws IOException {
    TestCore.prepare(home).replace("solrconfig.xml", ">text_kugiri_words<", ">text_kugiri<");
    assertRefused("text_kugiri,", "kugiriTopics filter");
  }

  private Path properties() {
    return home.resolve(TestCore.NAME).resolve("core.properties");
  }

  private void setProperties(String... lines) throws IOException {
    Files.write(properties(), List.of(lines), StandardOpenOption.APPEND);
  }

  private void assertRefused(String... parts) {
    String message =
        assertThrows(IOException.class, () -> TestCore.start(home).close()).getMessage();
    for (String part : parts) {
      assertTrue(message.contains(part), message);
    }
  }
}
