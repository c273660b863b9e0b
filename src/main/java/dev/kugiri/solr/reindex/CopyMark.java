package dev.kugiri.solr.reindex;

import java.io.IOException;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.StringHelper;
import org.jspecify.annotations.Nullable;

/**
 * Says that a document is an unchanged copy. The mark is a term, not stored, so any write that
 * indexes the document erases it. It starts with the digest of the values, so after an in-place
 * update, which leaves the terms, it is no longer found.
 *
 * @param run the number of the run that wrote it
 * @param source the collection that the copy came from
 * @param original the state of the original
 * @param own the state that the document had before a reindex with a loss, which is no edit and so
 *     must not change it; {@link Protocol#ABSENT} if there was none
 * @lucene.internal
 */
public record CopyMark(long run, String source, long original, long own) {
  /** The mark, if any, with the state that a document is to keep. */
  static CopyMark keeping(long state, @Nullable CopyMark mark) {
    return mark == null
        ? new CopyMark(0, "-", Protocol.UNKNOWN, state)
        : new CopyMark(mark.run, mark.source, mark.original, state);
  }

  /** The mark of a document whose values have this digest. */
  static @Nullable CopyMark find(IndexedDocument root, String digest) throws IOException {
    BytesRef prefix = new BytesRef(digest + " ");
    TermsEnum marks = Terms.getTerms(root.segment(), Protocol.MARK_FIELD).iterator();
    BytesRef term = marks.seekCeil(prefix) == TermsEnum.SeekStatus.END ? null : marks.term();
    for (; term != null && StringHelper.startsWith(term, prefix); term = marks.next()) {
      if (marks.postings(null).advance(root.doc()) == root.doc()) {
        return parse(term);
      }
    }
    return null;
  }

  /** The last run that left a mark here from a source with one of these names; 0 if none did. */
  static long lastRun(IndexReader index, List<String> sources) throws IOException {
    long last = 0;
    for (LeafReaderContext leaf : index.leaves()) {
      TermsEnum marks = Terms.getTerms(leaf.reader(), Protocol.MARK_FIELD).iterator();
      for (BytesRef term = marks.next(); term != null; term = marks.next()) {
        CopyMark mark = parse(term);
        last = sources.contains(mark.source) ? Math.max(last, mark.run) : last;
      }
    }
    return last;
  }

  /** Release 1.1's marks lack the original's state, and have its version for the run. */
  private static CopyMark parse(BytesRef term) {
    String[] parts = term.utf8ToString().split(" ", -1);
    long run = Long.parseLong(parts[1]);
    return parts.length == 3
        ? new CopyMark(run, parts[2], Protocol.UNKNOWN, Protocol.ABSENT)
        : new CopyMark(run, parts[2], Long.parseLong(parts[3]), Long.parseLong(parts[4]));
  }

  String term(String digest) {
    return digest + " " + run + " " + source + " " + original + " " + own;
  }
}
