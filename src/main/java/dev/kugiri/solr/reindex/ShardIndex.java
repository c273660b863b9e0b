package dev.kugiri.solr.reindex;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import dev.kugiri.store.SegmentCache;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.CharsRefBuilder;
import org.apache.solr.core.SolrCore;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.SolrIndexSearcher;
import org.apache.solr.update.UpdateLog;
import org.apache.solr.util.RefCounted;
import org.jspecify.annotations.Nullable;

/** A core's top-level documents as they are now, committed or not. Reading it commits nothing. */
final class ShardIndex implements Closeable {
  /** Where a block is: its live documents in one segment, the top-level one last. */
  record Place(String id, LeafReader segment, List<Integer> docs) {
    /** Whether each document has this term. */
    boolean allHave(Term term) throws IOException {
      return count(segment.postings(term, PostingsEnum.NONE)) == docs.size();
    }

    /** Whether some document has a term in this field, which has few. */
    boolean anyHas(String field) throws IOException {
      TermsEnum terms = Terms.getTerms(segment, field).iterator();
      while (terms.next() != null) {
        if (count(terms.postings(null, PostingsEnum.NONE)) > 0) {
          return true;
        }
      }
      return false;
    }

    private int count(@Nullable PostingsEnum postings) throws IOException {
      int count = 0;
      for (int doc : docs) {
        if (postings != null
            && (postings.docID() < doc ? postings.advance(doc) : postings.docID()) == doc) {
          count++;
        }
      }
      return count;
    }
  }

  private static final int NO_ROOT_FIELD = -1;

  private final RefCounted<SolrIndexSearcher> searcher;
  private final IndexReader reader;
  private final FieldRoles roles;
  private final SchemaField key;
  private final SegmentCache cache;

  ShardIndex(SolrCore core, FieldRoles roles, SegmentCache cache) {
    UpdateLog log = core.getUpdateHandler().getUpdateLog();
    if (log != null) {
      log.openRealtimeSearcher();
    }
    this.searcher = log != null ? core.getRealtimeSearcher() : core.getSearcher();
    this.reader = searcher.get().getRawReader();
    this.roles = roles;
    this.key = roles.schema().getUniqueKeyField();
    this.cache = cache;
  }

  IndexReader reader() {
    return reader;
  }

  /** The next ids in the index's order, children's and deleted ones among them. */
  List<String> idsAfter(@Nullable String last, int most) throws IOException {
    List<String> ids = new ArrayList<>();
    Terms terms = MultiTerms.getTerms(reader, key.getName());
    TermsEnum each = terms == null ? TermsEnum.EMPTY : terms.iterator();
    BytesRef term =
        last == null
            ? each.next()
            : switch (each.seekCeil(roles.schema().indexableUniqueKey(last))) {
              case FOUND -> each.next();
              case NOT_FOUND -> each.term();
              case END -> null;
            };
    for (; term != null && ids.size() < most; term = each.next()) {
      ids.add(key.getType().indexedToReadable(term, new CharsRefBuilder()).toString());
    }
    return ids;
  }

  /**
   * The top-level document with this id; null if there is none.
   *
   * @throws DocumentRefusal if a write under this id would not replace just that document
   */
  @Nullable Place find(String id) throws IOException, DocumentRefusal {
    BytesRef term = roles.schema().indexableUniqueKey(id);
    Place found = null;
    for (LeafReaderContext leaf : reader.leaves()) {
      for (int doc : live(leaf.reader(), new Term(key.getName(), term))) {
        List<Integer> block = blockEndingAt(leaf.reader(), doc, term);
        if (!block.isEmpty() && found != null) {
          throw new DocumentRefusal("several documents have this id, and one write replaces all");
        }
        found = block.isEmpty() ? found : new Place(id, leaf.reader(), block);
      }
    }
    return found;
  }

  /** Empty if the document is a child. */
  private List<Integer> blockEndingAt(LeafReader segment, int doc, BytesRef id)
      throws IOException, DocumentRefusal {
    if (!roles.schema().isUsableForChildDocs()) {
      return List.of(doc);
    }
    List<Integer> block = live(segment, new Term(IndexSchema.ROOT_FIELD_NAME, id));
    if (block.contains(doc)) {
      return block;
    }
    int root = cache.get(segment, "roots", "", () -> roots(segment))[doc];
    if (root == NO_ROOT_FIELD) {
      throw new DocumentRefusal(
          "it was indexed before the schema had _root_, so Solr would not replace it");
    }
    if (root == NO_MORE_DOCS || !isLive(segment, root)) {
      throw new DocumentRefusal("it is a child whose parent was deleted; delete it too");
    }
    return List.of();
  }

  /** For each document, the next one that has the id of its root; NO_MORE_DOCS if none has. */
  private int[] roots(LeafReader segment) throws IOException {
    int[] roots = new int[segment.maxDoc()];
    Arrays.fill(roots, NO_ROOT_FIELD);
    TermsEnum terms = Terms.getTerms(segment, IndexSchema.ROOT_FIELD_NAME).iterator();
    TermsEnum ids = Terms.getTerms(segment, key.getName()).iterator();
    for (BytesRef term = terms.next(); term != null; term = terms.next()) {
      DocIdSetIterator named =
          ids.seekExact(term) ? ids.postings(null, PostingsEnum.NONE) : DocIdSetIterator.empty();
      PostingsEnum block = terms.postings(null, PostingsEnum.NONE);
      for (int doc = block.nextDoc(); doc != NO_MORE_DOCS; doc = block.nextDoc()) {
        roots[doc] = named.docID() < doc ? named.advance(doc) : named.docID();
      }
    }
    return roots;
  }

  private static List<Integer> live(LeafReader segment, Term term) throws IOException {
    List<Integer> docs = new ArrayList<>();
    PostingsEnum postings = segment.postings(term, PostingsEnum.NONE);
    while (postings != null && postings.nextDoc() != NO_MORE_DOCS) {
      if (isLive(segment, postings.docID())) {
        docs.add(postings.docID());
      }
    }
    return docs;
  }

  private static boolean isLive(LeafReader segment, int doc) {
    Bits live = segment.getLiveDocs();
    return live == null || live.get(doc);
  }

  Block read(Place place) throws IOException {
    List<IndexedDocument> documents = new ArrayList<>();
    for (int doc : place.docs()) {
      documents.add(IndexedDocument.read(place.segment(), doc));
    }
    return Block.of(place.id(), documents, roles);
  }

  @Override
  public void close() {
    searcher.decref();
  }
}
