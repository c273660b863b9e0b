package dev.kugiri.solr;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.lucene.KugiriTokenizerFactory;
import dev.kugiri.words.WordModel;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.core.SolrCore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How long models live, and how many copies there are. */
class ReloadTest {
  @Test
  void fiftyReloadsWithNewModelsLeakNone(@TempDir Path home) throws Exception {
    TestConfigset configset = TestCore.prepare(home);
    List<WeakReference<WordModel>> loaded = new ArrayList<>();
    try (TestCore core = TestCore.start(home)) {
      for (int reload = 1; reload <= 50; reload++) {
        WordModel words = TestModels.words().add("版", reload, true).build();
        configset.models(words, TestModels.topics(words).build());
        core.reload();
        core.index(doc("id", "1", "text", TestModels.about(TestModels.RAILWAYS)));
        assertEquals(Map.of(TestModels.RAILWAYS, 1L), core.facets("q", "列車", "topics", "true"));
        loaded.add(new WeakReference<>(model(core, TestCore.NAME)));
      }
      // Solr's index writer keeps the core that opened it, and others close in the background.
      for (int attempt = 0; attempt < 50 && alive(loaded) > 2; attempt++) {
        System.gc();
        Thread.sleep(100);
      }
      assertTrue(alive(loaded) <= 2, alive(loaded) + " models are still held");
    }
  }

  @Test
  void coresWithEqualFilesShareOneModel(@TempDir Path home) throws Exception {
    try (TestCore core = TestCore.start(home, TestModels.WORDS, TestModels.MODEL)) {
      TestConfigset.copyTo(home.resolve("other/conf")).models(TestModels.WORDS, TestModels.MODEL);
      core.container().create("other", Map.of());
      assertSame(model(core, TestCore.NAME), model(core, "other"));
    }
  }

  private static long alive(List<WeakReference<WordModel>> models) {
    return models.stream().filter(model -> model.get() != null).count();
  }

  private static WordModel model(TestCore solr, String name) {
    try (SolrCore core = solr.container().getCore(name)) {
      TokenizerChain chain =
          (TokenizerChain) core.getLatestSchema().getFieldType("search").getIndexAnalyzer();
      return ((KugiriTokenizerFactory) chain.getTokenizerFactory()).model();
    }
  }
}
