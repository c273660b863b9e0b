package dev.kugiri.demo;

import com.carrotsearch.hppc.LongHashSet;
import org.apache.solr.common.util.Hash;

/** Gives each document an id of its own, as Solr keeps only the last of those that share one. */
final class UniqueIds {
  /** Far below Lucene's limit on a term, and short enough for a URL. */
  private static final int MAX_LENGTH = 1000;

  // Hashes, to hold millions. If two collide, an id gets a suffix that it did not need.
  private final LongHashSet taken = new LongHashSet();
  private long documents;
  private long changed;

  /** This id if it is free, or else with the document's number: {@code news-7#120}. */
  String claim(String id) {
    documents++;
    String unique = id.isBlank() || id.length() > MAX_LENGTH ? "#" + documents : id;
    while (!taken.add(Hash.lookup3ycs64(unique, 0, unique.length(), 0))) {
      unique += "#" + documents;
    }
    if (!unique.equals(id)) {
      changed++;
    }
    return unique;
  }

  /** How many documents did not keep their id. */
  long changed() {
    return changed;
  }
}
