package dev.kugiri.corpus;

import static dev.kugiri.corpus.Sources.assertRefused;
import static dev.kugiri.corpus.Sources.documents;
import static dev.kugiri.corpus.Sources.ids;
import static dev.kugiri.corpus.Sources.tally;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.lucene.codecs.Codec;
import org.apache.lucene.codecs.FilterCodec;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reading real indexes, as they lie under a core or a Solr home. */
class IndexSourceTest {
  @TempDir Path home;

  private static List<Field> document(String id, String... texts) {
    List<Field> fields = new ArrayList<>();
    fields.add(new StringField("id", id, Field.Store.YES));
    fields.add(new TextField("unstored", "hidden", Field.Store.NO));
    fields.add(new StoredField("price", 3));
    for (String text : texts) {
      fields.add(new TextField("text", text, Field.Store.YES));
    }
    return fields;
  }

  private Path index(String folder, IndexWriterConfig config, String... ids) throws IOException {
    try (Directory directory = FSDirectory.open(home.resolve(folder));
        IndexWriter writer = new IndexWriter(directory, config)) {
      for (String id : ids) {
        writer.addDocument(document(id, "本文"));
      }
    }
    return home.resolve(folder);
  }

  private Path core(String name, String properties, String... ids) throws IOException {
    index(name + "/data/index", new IndexWriterConfig(), ids);
    Files.writeString(home.resolve(name + "/core.properties"), properties);
    return home.resolve(name);
  }

  private static DocumentSource source(Path path, String... fields) {
    return DocumentSource.index(List.of(path), new Fields(List.of(fields), null));
  }

  @Test
  void readsEveryValueOfLiveDocumentsWhileAWriterMergesThemAway() throws IOException {
    try (Directory directory = FSDirectory.open(home);
        IndexWriter writer =
            new IndexWriter(directory, new IndexWriterConfig().setMaxFullFlushMergeWaitMillis(0))) {
      writer.addDocuments(List.of(document("a", "一", "二"), document("b", "古"), document("c")));
      writer.commit();
      writer.updateDocument(new Term("id", "b"), document("b", "新"));
      writer.commit();
      writer.addDocument(document("uncommitted", "未"));
      List<Document> read = new ArrayList<>();
      Tally tally =
          source(home)
              .forEach(
                  document -> {
                    read.add(document);
                    writer.forceMerge(1);
                    writer.commit();
                  });
      assertEquals(List.of(new Document("a", "", List.of("一", "二")), Document.of("b", "新")), read);
      assertEquals(
          new Tally(2, 3, List.of("text"), Map.of("documents with no text", 1L), List.of()), tally);
    }
  }

  @Test
  void aFieldThatIsMissingOrNotStoredIsNamedWithThoseThatWouldWork() throws IOException {
    Path index = index("index", new IndexWriterConfig(), "a");
    assertRefused(source(index, "text", "unstored"), "\"unstored\"", "--field: id, text");
    assertRefused(source(index, "body"), "\"body\"", "--field: id, text");
  }

  @Test
  void aFieldThatOnlyALateDocumentHasIsFound() throws IOException {
    try (Directory directory = FSDirectory.open(home);
        IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
      for (int i = 0; i < 500; i++) {
        writer.addDocument(document("d" + i));
      }
      writer.addDocument(List.of(new TextField("a", "甲", Field.Store.YES)));
      writer.addDocument(List.of(new StoredField("b", "乙")));
    }
    assertEquals(
        List.of(Document.of("#501", "甲"), Document.of("#502", "乙")),
        documents(source(home, "a", "b")));
  }

  @Test
  void followsACoreToItsLiveIndex() throws IOException {
    Path core = core("news", "name=news", "stale");
    index("news/data/index.2026", new IndexWriterConfig(), "live");
    Files.writeString(core.resolve("data/index.properties"), "index=index.2026");
    for (Path path : List.of(home, core, core.resolve("data"))) {
      assertEquals(List.of("live"), ids(source(path)));
    }
    index("elsewhere/index", new IndexWriterConfig(), "moved");
    Files.writeString(core.resolve("core.properties"), "dataDir=../elsewhere");
    assertEquals(List.of("moved"), ids(source(core)));
  }

  @Test
  void readsOneReplicaOfEachShardAndNeverMixesCollections() throws IOException {
    core("n1", "collection=news\nshard=shard1", "a");
    core("n2", "collection=news\nshard=shard1", "a");
    core("n3", "collection=news\nshard=shard2", "b");
    assertEquals(List.of("a", "b"), ids(source(home)));
    assertEquals(Map.of("further replicas of a shard", 1L), tally(source(home)).skipped());
    core("s1", "collection=shop\nshard=shard1", "c");
    assertRefused(source(home), "news, shop");
  }

  @Test
  void anIndexOfALaterLuceneIsSentToSolr() throws IOException {
    Codec later = new FilterCodec("Lucene103", Codec.getDefault()) {};
    Path index = index("index", new IndexWriterConfig().setCodec(later), "a");
    assertRefused(source(index), "Lucene 10", "--solr URL");
  }

  @Test
  void aWrongFolderIsNamedAndNotCreated() {
    assertRefused(source(home), "no Lucene index");
    assertRefused(source(home.resolve("typo")), "no such folder");
    assertFalse(Files.exists(home.resolve("typo")));
  }
}
