package dev.kugiri.lucene.query;

import java.util.List;

/**
 * What else a word may mean.
 *
 * @lucene.internal
 */
public interface SynonymLookup {
  /** The entries that the word with this {@link dev.kugiri.lucene.keys.WordKey} also finds. */
  List<String> of(String key);
}
