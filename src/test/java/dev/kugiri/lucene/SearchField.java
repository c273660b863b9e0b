package dev.kugiri.lucene;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.QueryBuilder;

/** A small index in memory, with one field and a document for each text. */
final class SearchField {
  static final String NAME = "search";

  private final List<String> texts;
  private final IndexSearcher searcher;

  SearchField(Analyzer analyzer, String... texts) {
    this(document -> analyzer, List.of(texts));
  }

  /** Each document is indexed with the analyzer for its number. */
  SearchField(IntFunction<Analyzer> analyzers, List<String> texts) {
    this.texts = texts;
    ByteBuffersDirectory directory = new ByteBuffersDirectory();
    try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig())) {
      for (int i = 0; i < texts.size(); i++) {
        Field field = new TextField(NAME, analyzers.apply(i).tokenStream(NAME, texts.get(i)));
        writer.addDocument(List.of(field));
      }
      searcher = new IndexSearcher(DirectoryReader.open(writer));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The texts that match, best first. */
  List<String> find(Query query) throws IOException {
    List<String> found = new ArrayList<>();
    if (query != null) {
      for (ScoreDoc hit : searcher.search(query, texts.size()).scoreDocs) {
        found.add(texts.get(hit.doc));
      }
    }
    return found;
  }

  /** The texts that have all the terms of a query, by Lucene's own query builder. */
  List<String> findAll(Analyzer analyzer, String query) throws IOException {
    return find(new QueryBuilder(analyzer).createBooleanQuery(NAME, query, Occur.MUST));
  }

  /** The texts that have those terms in their places. */
  List<String> findPhrase(Analyzer analyzer, String query) throws IOException {
    return find(new QueryBuilder(analyzer).createPhraseQuery(NAME, query));
  }

  static List<String> terms(Analyzer analyzer, String text) throws IOException {
    List<String> terms = new ArrayList<>();
    try (TokenStream stream = analyzer.tokenStream(NAME, text)) {
      CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
      stream.reset();
      while (stream.incrementToken()) {
        terms.add(term.toString());
      }
      stream.end();
    }
    return terms;
  }
}
