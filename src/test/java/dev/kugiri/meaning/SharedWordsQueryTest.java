package dev.kugiri.meaning;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.Test;

/** Common words make hits in a small index, and only rank them in a large one. */
class SharedWordsQueryTest {
  private static final String FIELD = "word";

  @Test
  void theCommonestWordsStopMakingHitsAndStillRankThem() throws IOException {
    Query query =
        new SharedWordsQuery(
            Stream.of("a", "b", "c", "d", "x", "y")
                .map(word -> new BoostQuery(new TermQuery(new Term(FIELD, word)), 1))
                .toList());
    try (IndexWriter writer =
        new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig())) {
      for (String words : List.of("a b", "c d y", "a b c d x y", "x y", "x")) {
        add(writer, words);
      }
      assertEquals(List.of(2, 1, 0, 3), hits(writer, query));
      for (int i = 0; i < 20_000; i++) {
        add(writer, "x y");
      }
      assertEquals(List.of(2, 1, 0), hits(writer, query));
    }
  }

  private static void add(IndexWriter writer, String words) throws IOException {
    writer.addDocument(
        Stream.of(words.split(" "))
            .map(word -> new StringField(FIELD, word, Field.Store.NO))
            .toList());
  }

  private static List<Integer> hits(IndexWriter writer, Query query) throws IOException {
    try (DirectoryReader reader = DirectoryReader.open(writer)) {
      return Stream.of(new IndexSearcher(reader).search(query, 10).scoreDocs)
          .map(hit -> hit.doc)
          .toList();
    }
  }
}
