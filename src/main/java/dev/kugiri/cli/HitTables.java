package dev.kugiri.cli;

import dev.kugiri.eval.replay.Miss;
import dev.kugiri.eval.search.Engine;
import dev.kugiri.eval.search.HitChanges;
import dev.kugiri.eval.search.HitChanges.Change;
import dev.kugiri.eval.search.HitChanges.Hit;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/**
 * Prints what {@code eval --queries} found: the counts, each query's top ten twice, and the misses.
 */
final class HitTables {
  /** A column's width in a terminal, where a Japanese character takes two cells. */
  private static final int CELLS = 46;

  private HitTables() {}

  static void print(List<HitChanges> queries, PrintWriter out) {
    out.println("Hits; for each other engine its hits, then what Kugiri gains and loses.");
    out.printf("%8s", Engine.KUGIRI.key());
    queries.get(0).against().keySet().forEach(peer -> out.printf("%22s", peer.key()));
    out.println("  query");
    for (HitChanges query : queries) {
      out.printf(Locale.ROOT, "%8d", query.hits());
      for (Change change : query.against().values()) {
        String difference =
            change.gained() == null ? "" : " +" + change.gained() + " -" + change.lost();
        out.printf("%22s", change.hits() + difference);
      }
      out.println("  " + printable(query.query()));
    }
    queries.forEach(query -> printSideBySide(query, out));
  }

  static void printMisses(List<Miss> misses, int queries, int most, PrintWriter out) {
    out.println();
    out.printf(Locale.ROOT, "%,d of %,d queries find nothing as typed.%n", misses.size(), queries);
    for (Miss miss : misses.stream().limit(most).toList()) {
      String result =
          miss.relaxed() == null
              ? "no hits"
              : String.format(Locale.ROOT, "relaxed to %s, %,d hits", miss.relaxed(), miss.hits());
      out.printf(
          Locale.ROOT, "%,7d times  %s%n", miss.count(), printable(miss.query() + ": " + result));
      miss.advice().forEach(line -> out.println(" ".repeat(17) + printable(line)));
    }
  }

  private static void printSideBySide(HitChanges query, PrintWriter out) {
    Map<Engine, Change> others = query.against();
    Engine today = others.containsKey(Engine.YOURS) ? Engine.YOURS : Engine.BOTH;
    List<Hit> theirs = Objects.requireNonNull(others.get(today)).top();
    out.println();
    out.println(printable(query.query()));
    out.println("    " + fitted(Engine.KUGIRI.key()) + "  " + today.key());
    for (int rank = 0; rank < Math.max(query.top().size(), theirs.size()); rank++) {
      String row = fitted(cell(query.top(), rank)) + "  " + fitted(cell(theirs, rank));
      out.printf(Locale.ROOT, "%2d  %s%n", rank + 1, row.stripTrailing());
    }
  }

  private static String cell(List<Hit> hits, int rank) {
    return rank < hits.size() ? hits.get(rank).id() + " " + hits.get(rank).heading() : "";
  }

  /** Cut or padded to the column's width. */
  private static String fitted(String text) {
    StringBuilder column = new StringBuilder();
    int used = 0;
    for (int character : printable(text).codePoints().limit(CELLS).toArray()) {
      int cells = isWide(character) ? 2 : 1;
      if (used + cells > CELLS) {
        break;
      }
      column.appendCodePoint(character);
      used += cells;
    }
    return column + " ".repeat(CELLS - used);
  }

  /** From the CJK radicals on, all but half-width katakana. */
  private static boolean isWide(int character) {
    return character >= '⺀' && (character < '｡' || character > 'ﾟ');
  }

  private static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
