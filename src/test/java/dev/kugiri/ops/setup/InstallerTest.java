package dev.kugiri.ops.setup;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.folder.ModelFolder;
import dev.kugiri.solr.TestModels;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What goes where in a Solr home, and when Solr must restart. */
class InstallerTest {

  @TempDir Path home;
  @TempDir Path downloads;

  @Test
  void onlyANewPluginNeedsARestartAndEarlierModelsStay() throws IOException {
    assertTrue(install("kugiri-1.0.0.jar", models(TestModels.WORDS)));
    WordModel words = TestModels.words().add("新", 1, true).build();
    assertFalse(install("kugiri-1.0.0.jar", models(words)));
    assertEquals(
        TestModels.WORDS.fingerprint(),
        WordModel.read(
                home.resolve("lib/kugiri-models").resolve(models(TestModels.WORDS).wordsName()))
            .fingerprint());

    assertTrue(install("kugiri-1.1.0.jar", models(TestModels.WORDS)));
    assertFalse(Files.exists(home.resolve("lib/kugiri-1.0.0.jar")));
  }

  @Test
  void aCoreIsNoSolrHome() throws IOException {
    Files.writeString(home.resolve("core.properties"), "");
    assertTrue(
        assertThrows(IOException.class, () -> install("kugiri-1.0.0.jar", models(TestModels.WORDS)))
            .getMessage()
            .contains("is a core"));
    assertFalse(Files.exists(home.resolve("lib")));
  }

  @Test
  void undoingWaitsUntilNoCoreNeedsThePlugin() throws IOException {
    install("kugiri-1.0.0.jar", models(TestModels.WORDS));
    Path other = Files.writeString(home.resolve("lib/other.jar"), "");
    Path schema = Files.createDirectories(home.resolve("news/conf")).resolve("managed-schema.xml");
    Files.writeString(schema, "<tokenizer name=\"kugiri\"/>");
    Installer installer = new Installer(home, line -> {});
    String refusal =
        assertThrows(IOException.class, () -> installer.uninstall(null, false)).getMessage();
    assertTrue(refusal.contains(schema.toString()), refusal);
    assertTrue(Files.exists(home.resolve("lib/kugiri-1.0.0.jar")));

    Files.writeString(schema, "<field name=\"kugiri_copy\"/>");
    installer.uninstall(null, false);
    try (Stream<Path> left = Files.list(home.resolve("lib"))) {
      assertEquals(List.of(other), left.toList());
    }
  }

  private ModelFiles models(WordModel words) throws IOException {
    new ModelFolder(downloads).replace(words, TestModels.topics(words).build(), "");
    return ModelFiles.read(downloads);
  }

  /** Whether Solr must restart. */
  private boolean install(String jar, ModelFiles models) throws IOException {
    return new Installer(home, line -> {})
        .install(Files.writeString(downloads.resolve(jar), jar), List.of(models));
  }
}
