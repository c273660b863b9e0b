package dev.kugiri.cli;

import dev.kugiri.eval.replay.Miss;
import dev.kugiri.eval.replay.QueryLog;
import dev.kugiri.eval.search.Engine;
import dev.kugiri.eval.search.HitChanges;
import dev.kugiri.eval.search.Measure;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code kugiri eval} found, as tables or as JSON. */
record EvalResults(List<Measure> measures, @Nullable Queries asked) {
  /** The tables show so many of a log's queries, and the JSON all. */
  private static final int SHOWN_OF_A_LOG = 30;

  /** What became of the queries of {@code --queries}. */
  record Queries(QueryLog log, List<HitChanges> changes, List<Miss> misses) {}

  /** By measure and then by engine. A figure that could not be taken is left out. */
  Map<String, Object> asJson() {
    Map<String, Object> json = new LinkedHashMap<>();
    for (Measure measure : measures) {
      Map<String, Double> values = new LinkedHashMap<>();
      measure.values().forEach((engine, value) -> values.put(engine.key(), value));
      values.values().removeIf(value -> !Double.isFinite(value));
      json.put(measure.key(), values);
    }
    if (asked != null) {
      json.put("queries", asked.changes.stream().map(EvalResults::asJson).toList());
      json.put("misses", asked.misses);
    }
    return json;
  }

  private static Map<String, Object> asJson(HitChanges query) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("query", query.query());
    json.put("hits", query.hits());
    json.put("top", query.top());
    query.against().forEach((peer, change) -> json.put(peer.key(), change));
    return json;
  }

  void printTables(PrintWriter out) {
    if (!measures.isEmpty()) {
      printMeasures(out);
    }
    if (asked != null) {
      int shown = asked.log.fromSolr() ? SHOWN_OF_A_LOG : Integer.MAX_VALUE;
      HitTables.print(asked.changes.stream().limit(shown).toList(), out);
      HitTables.printMisses(asked.misses, asked.changes.size(), shown, out);
    }
  }

  private void printMeasures(PrintWriter out) {
    List<Engine> engines =
        measures.stream()
            .flatMap(measure -> measure.values().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    out.printf("%-40s", "");
    engines.forEach(engine -> out.printf("%10s", engine.key()));
    out.println();
    for (Measure measure : measures) {
      out.printf("%-40s", measure.label());
      for (Engine engine : engines) {
        double value = measure.values().getOrDefault(engine, Double.NaN);
        out.printf(
            "%10s", Double.isFinite(value) ? String.format(Locale.ROOT, "%.4f", value) : "-");
      }
      out.println();
    }
  }
}
