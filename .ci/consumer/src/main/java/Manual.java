import dev.kugiri.lucene.KugiriAnalyzer;
import dev.kugiri.lucene.KugiriSearch;
import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TopDocs;
import org.apache.lucene.store.ByteBuffersDirectory;

/**
 * What the manual's Java snippets take for granted: a model in the folder {@code model}, an index
 * and a document. Each snippet becomes a method of a subclass, and a search of theirs must find
 * something.
 */
abstract class Manual {
  final String title = "コンテナの通関";
  final String body = "港に着いたコンテナは、通関を終えてから倉庫へ運ぶ。";
  final String text = body;
  final String question = "コンテナを倉庫へ運ぶにはどうすればよいですか";
  final String typed = "コンテナの値段";
  final Query filter = new MatchAllDocsQuery();
  final Document document = new Document();
  final KugiriSearch kugiri;
  final Analyzer queryAnalyzer;
  final Analyzer wordsAnalyzer;
  final IndexSearcher searcher;

  Manual() throws IOException {
    WordModel words = WordModel.read(Path.of("model/words.kugiri"));
    MeaningModel meaning = MeaningModel.read(Path.of("model/meaning.kugiri"));
    kugiri = new KugiriSearch(words);
    queryAnalyzer = new KugiriAnalyzer(Mode.QUERY, words).withTerms(3);
    wordsAnalyzer = new KugiriAnalyzer(Mode.WORDS, words);
    IndexWriterConfig config = new IndexWriterConfig(kugiri.indexAnalyzer());
    try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), config)) {
      writer.addDocument(
          List.of(
              new TextField("text", body, Field.Store.NO),
              new BinaryDocValuesField(
                  "meaning", meaning.describe(title, List.of(body)).vector())));
      searcher =
          new IndexSearcher(DirectoryReader.open(writer)) {
            @Override
            public TopDocs search(Query query, int count) throws IOException {
              TopDocs hits = super.search(query, count);
              if (hits.scoreDocs.length == 0) {
                throw new AssertionError("A snippet finds nothing with " + query);
              }
              return hits;
            }
          };
    }
  }
}
