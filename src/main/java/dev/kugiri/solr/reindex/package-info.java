/**
 * Rebuilds documents from what a shard's index holds, proves that nothing would change, and writes
 * them past the application's handlers and processors. Internal.
 *
 * <p>{@link dev.kugiri.solr.reindex.LeaderDispatch} takes a request to the right leader, where
 * {@link dev.kugiri.solr.reindex.ShardActions} carries it out. The proof is a rehearsal: the
 * rebuilt documents go into a {@link dev.kugiri.solr.reindex.ScratchIndex}, which is compared with
 * the real one. So no list of dangerous field types is needed. {@link
 * dev.kugiri.solr.reindex.Proofs} remembers the documents that have passed.
 *
 * <p>Documents move as blocks, a top-level one with its children. A {@link
 * dev.kugiri.solr.reindex.Block} is read from the {@link dev.kugiri.solr.reindex.ShardIndex};
 * {@link dev.kugiri.solr.reindex.SentValues} works out what a client had sent for it; a rehearsal
 * tests that; and {@link dev.kugiri.solr.reindex.PageWriter} writes it and reads it back.
 */
@NullMarked
package dev.kugiri.solr.reindex;

import org.jspecify.annotations.NullMarked;
