package dev.kugiri.solr;

import dev.kugiri.lucene.KugiriQueryBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.ConjunctionUtils;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.LRUQueryCache;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryCache;
import org.apache.lucene.search.QueryCachingPolicy;
import org.apache.lucene.search.ScoreMode;
import org.apache.lucene.search.Scorer;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.Weight;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.apache.solr.search.DocSet;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a document that has one of a topic model's phrases. The phrases are a few hundred and
 * every filtered request asks for them again, so each one's documents are kept by segment. That
 * outlasts commits, serves any filter, and takes nothing from Solr's filter cache.
 */
final class Witnesses {
  /** For all cores together. Lucene's own default cache has the same bound in bytes. */
  private static final QueryCache CACHE =
      new LRUQueryCache(20_000, 32 << 20, segment -> true, Float.POSITIVE_INFINITY);

  private static final QueryCachingPolicy ALWAYS =
      new QueryCachingPolicy() {
        @Override
        public void onUse(Query query) {}

        @Override
        public boolean shouldCache(Query query) {
          return true;
        }
      };

  private record Phrase(String field, String text) {}

  private final IndexSchema schema;
  private final List<String> sources;
  private final Map<Phrase, Optional<Query>> queries = new ConcurrentHashMap<>();

  /** For a schema whose topics are read from these fields. */
  Witnesses(IndexSchema schema, List<String> sources) {
    this.schema = schema;
    this.sources = sources;
  }

  /** Searches these documents, for one request. */
  Search among(SolrIndexSearcher searcher, DocSet documents) {
    return new Search(searcher, documents);
  }

  private Optional<Query> query(Phrase phrase) {
    KugiriQueryBuilder builder = new KugiriQueryBuilder(schema.getQueryAnalyzer());
    return Optional.ofNullable(builder.createPhraseQuery(phrase.field, phrase.text));
  }

  /** One request's documents. */
  final class Search {
    private final IndexSearcher searcher;
    private final DocSet documents;

    /** The smallest first, as one witness is enough and a small segment is soon read. */
    private final List<LeafReaderContext> segments;

    private final List<String> textFields = new ArrayList<>();
    private final List<String> tagFields = new ArrayList<>();

    private Search(SolrIndexSearcher solr, DocSet documents) {
      this.documents = documents;
      // The raw reader knows no time limit, so no half-read phrase is cached.
      searcher = new IndexSearcher(solr.getRawReader());
      searcher.setQueryCache(CACHE);
      searcher.setQueryCachingPolicy(ALWAYS);
      segments = new ArrayList<>(searcher.getIndexReader().leaves());
      segments.sort(Comparator.comparingInt(segment -> segment.reader().maxDoc()));
      KugiriQueryBuilder builder = new KugiriQueryBuilder(schema.getQueryAnalyzer());
      List<String> otherSources = new ArrayList<>();
      for (FieldInfo info : solr.getFieldInfos()) {
        SchemaField field = schema.getFieldOrNull(info.name);
        if (field == null || !field.indexed()) {
          continue;
        }
        if (field.getType() instanceof StrField) {
          tagFields.add(info.name);
        } else if (info.getIndexOptions().compareTo(IndexOptions.DOCS_AND_FREQS) > 0) {
          if (builder.handles(info.name)) {
            textFields.add(info.name);
          } else if (sources.contains(info.name)) {
            otherSources.add(info.name);
          }
        }
      }
      textFields.addAll(otherSources);
    }

    /** Whether a document's text has this phrase. */
    boolean hasPhrase(String text) throws IOException {
      for (String field : textFields) {
        Phrase phrase = new Phrase(field, text);
        if (finds(queries.computeIfAbsent(phrase, Witnesses.this::query).orElse(null))) {
          return true;
        }
      }
      return false;
    }

    /** Whether this is the whole value of a document's string field. */
    boolean hasTag(String text) throws IOException {
      for (String field : tagFields) {
        if (finds(new TermQuery(new Term(field, text)))) {
          return true;
        }
      }
      return false;
    }

    private boolean finds(@Nullable Query query) throws IOException {
      if (query == null) {
        return false;
      }
      Weight weight =
          searcher.createWeight(searcher.rewrite(query), ScoreMode.COMPLETE_NO_SCORES, 1);
      for (LeafReaderContext segment : segments) {
        DocIdSetIterator allowed = documents.iterator(segment);
        Scorer having = allowed == null ? null : weight.scorer(segment);
        if (having != null
            && ConjunctionUtils.intersectIterators(List.of(having.iterator(), allowed)).nextDoc()
                != DocIdSetIterator.NO_MORE_DOCS) {
          return true;
        }
      }
      return false;
    }
  }
}
