package dev.kugiri.eval.search;

import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.corpus.Fields;
import dev.kugiri.corpus.FileFormat;
import dev.kugiri.eval.search.Analyzers.Match;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one query gains and loses by moving to Kugiri, with every term required.
 *
 * @param query the query
 * @param hits how many documents Kugiri finds
 * @param against the change from each peer
 */
public record HitChanges(String query, int hits, Map<Engine, Change> against) {
  private static final int EXAMPLES = 10;

  /**
   * The change from one peer.
   *
   * @param hits how many documents the peer finds
   * @param gained how many Kugiri finds and the peer does not
   * @param lost how many the peer finds and Kugiri does not
   * @param gainedIds the ids of the first ten gained
   * @param lostIds the ids of the first ten lost
   */
  public record Change(
      int hits, int gained, int lost, List<String> gainedIds, List<String> lostIds) {}

  /** The different queries in a file that has one a line. */
  public static List<String> readQueries(Path file) throws IOException {
    Set<String> queries = new LinkedHashSet<>();
    DocumentSource.files(List.of(file), FileFormat.LINES, StandardCharsets.UTF_8, Fields.DEFAULT)
        .forEach(line -> queries.add(String.join(" ", line.values()).strip()));
    if (queries.isEmpty()) {
      throw new IOException(file + ": no queries; write one a line");
    }
    return List.copyOf(queries);
  }

  /** Indexes the documents and runs each query on every engine. */
  public static List<HitChanges> run(
      Analyzers analyzers, TrialIndex.Feed documents, List<String> queries) throws IOException {
    List<HitChanges> changes = new ArrayList<>();
    try (TrialIndex index = new TrialIndex(analyzers, documents)) {
      for (String query : queries) {
        BitSet hits = index.hits(Engine.KUGIRI, Match.ALL, query);
        Map<Engine, Change> against = new EnumMap<>(Engine.class);
        for (Engine peer : Engine.PEERS) {
          against.put(peer, compare(index, index.hits(peer, Match.ALL, query), hits));
        }
        changes.add(new HitChanges(query, hits.cardinality(), against));
      }
    }
    return changes;
  }

  private static Change compare(TrialIndex index, BitSet before, BitSet after) {
    BitSet gained = (BitSet) after.clone();
    gained.andNot(before);
    BitSet lost = (BitSet) before.clone();
    lost.andNot(after);
    return new Change(
        before.cardinality(),
        gained.cardinality(),
        lost.cardinality(),
        gained.stream().limit(EXAMPLES).mapToObj(index::id).toList(),
        lost.stream().limit(EXAMPLES).mapToObj(index::id).toList());
  }
}
