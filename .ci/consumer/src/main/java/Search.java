import dev.kugiri.lucene.KugiriAnalyzer;
import dev.kugiri.lucene.KugiriQueryBuilder;
import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.store.ByteBuffersDirectory;

/** A plain Lucene program that uses the plugin. Its argument is a model folder. */
public final class Search {
  private Search() {}

  public static void main(String[] args) throws IOException {
    WordModel model = WordModel.read(Path.of(args[0], "words.kugiri"));
    IndexWriterConfig config = new IndexWriterConfig(new KugiriAnalyzer(Mode.INDEX, model));
    try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), config)) {
      for (String text : List.of("観望会に参加しない", "観望会に参加します")) {
        writer.addDocument(List.of(new TextField("text", text, Field.Store.NO)));
      }
      KugiriQueryBuilder queries = new KugiriQueryBuilder(new KugiriAnalyzer(Mode.QUERY, model));
      Query phrase = queries.createPhraseQuery("text", "参加しない");
      int hits = new IndexSearcher(DirectoryReader.open(writer)).count(phrase);
      if (hits != 1) {
        throw new AssertionError(hits + " hits");
      }
    }
  }
}
