package dev.kugiri.eval.search;

import dev.kugiri.eval.search.Search.Hits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one query gains and loses by moving to Kugiri.
 *
 * @param query the query
 * @param hits how many documents Kugiri finds
 * @param top Kugiri's first ten
 * @param against the change from each other engine
 */
public record HitChanges(String query, long hits, List<Hit> top, Map<Engine, Change> against) {
  private static final int PAGE = 10;

  /** A document, with its title or its first words. */
  public record Hit(String id, String heading) {}

  /**
   * The change from one engine.
   *
   * @param hits how many documents it finds
   * @param top its first ten
   * @param gained how many Kugiri finds and it does not; null if it listed only some of its hits
   * @param lost how many it finds and Kugiri does not; null likewise
   * @param gainedIds the ids of the first ten gained
   * @param lostIds the ids of the first ten lost
   */
  public record Change(
      long hits,
      List<Hit> top,
      @Nullable Integer gained,
      @Nullable Integer lost,
      List<String> gainedIds,
      List<String> lostIds) {}

  /**
   * Runs each query on every engine. The peers require all of its terms unless it is a sentence.
   */
  public static List<HitChanges> run(
      Analyzers analyzers, Contestants contestants, List<String> queries) throws IOException {
    List<HitChanges> changes = new ArrayList<>();
    for (String query : queries) {
      Map<Engine, Hits> answers =
          contestants.ask(query, !analyzers.isSentence(query), contestants.allRows());
      Hits own = answers.getOrDefault(Engine.KUGIRI, Hits.NONE);
      Map<Engine, Change> against = new EnumMap<>(Engine.class);
      answers.forEach((engine, hits) -> against.put(engine, compare(contestants, hits, own)));
      against.remove(Engine.KUGIRI);
      changes.add(new HitChanges(query, own.count(), top(contestants, own), against));
    }
    return changes;
  }

  private static Change compare(Contestants contestants, Hits before, Hits after) {
    boolean known = before.isComplete();
    List<String> gained = known ? without(after, before) : List.of();
    List<String> lost = without(before, after);
    return new Change(
        before.count(),
        top(contestants, before),
        known ? gained.size() : null,
        known ? lost.size() : null,
        gained.stream().limit(PAGE).toList(),
        lost.stream().limit(PAGE).toList());
  }

  private static List<String> without(Hits hits, Hits others) {
    Set<String> leftOut = new HashSet<>(others.ids());
    return hits.ids().stream().filter(id -> !leftOut.contains(id)).toList();
  }

  private static List<Hit> top(Contestants contestants, Hits hits) {
    return hits.ids().stream().limit(PAGE).map(id -> new Hit(id, contestants.heading(id))).toList();
  }
}
