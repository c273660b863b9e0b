package dev.kugiri.eval.replay;

import dev.kugiri.corpus.Document;
import dev.kugiri.embedded.EmbeddedCore;
import dev.kugiri.embedded.EmbeddedSolr;
import dev.kugiri.eval.replay.QueryLog.Asked;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.apache.solr.common.params.ModifiableSolrParams;

/**
 * Asks the same queries under two sets of models and files, in two throwaway cores that hold the
 * same sample of documents, and finds the hits that the second set loses. What counts is those of a
 * first page that have all the words, or else its best hit.
 */
public final class Replay {
  /** So much text is indexed twice in a few seconds. */
  public static final long SAMPLE_CHARACTERS = 2_000_000;

  private static final int PAGE = 10;

  /**
   * The share of the searches that may lose hits. A new word stops matching where its pieces stand
   * apart, so a sound retraining takes hits from up to 0.2% of a site's titles.
   */
  private static final double USUAL_DRIFT = 0.01;

  /**
   * A query that no longer finds hits of its first page.
   *
   * @param count how often the log has it
   * @param ids those hits, the best first
   */
  public record Loss(String query, long count, List<String> ids) {}

  /**
   * What a replay found.
   *
   * @param answered how many of the queries had hits before
   * @param losing how many of those lose some
   * @param losses theirs, the most frequent query's first; none if they are the usual few
   */
  public record Result(int queries, int answered, int documents, int losing, List<Loss> losses) {
    /** One line for the operator. */
    public String summary() {
      return String.format(
          Locale.ROOT,
          "Replayed %,d queries on %,d documents: %,d had hits, and %,d lose some%s.",
          queries,
          documents,
          answered,
          losing,
          losing > losses.size() ? ", which is usual" : "");
    }
  }

  private Replay() {}

  /** A folder's models, by their names in the shipped configset. */
  public static Map<String, Path> files(ModelFolder folder) throws IOException {
    Map<String, Path> files = new HashMap<>();
    for (String name :
        List.of(ModelFolder.WORDS, ModelFolder.TOPICS, ModelFolder.MEANING, ModelFolder.PHRASES)) {
      folder.optional(name).ifPresent(file -> files.put(name, file));
    }
    return files;
  }

  /**
   * Replays the first {@link QueryLog#MOST} queries on a sample of the documents.
   *
   * @param before the files that take the place of the shipped configset's, by their names there
   */
  public static Result compare(
      Map<String, Path> before,
      Map<String, Path> after,
      List<Document> documents,
      QueryLog log,
      Progress progress)
      throws IOException {
    List<Document> sample = sample(documents);
    List<Asked> queries = log.queries().stream().limit(QueryLog.MOST).toList();
    List<Loss> losses = new ArrayList<>();
    long searches = 0;
    int answered = 0;
    try (EmbeddedSolr solr = new EmbeddedSolr()) {
      EmbeddedCore old = EmbeddedCore.shipped(solr.cores(), "before", before);
      EmbeddedCore fresh = EmbeddedCore.shipped(solr.cores(), "after", after);
      try (Progress.Stage stage = progress.begin("Indexing a sample", sample.size())) {
        for (int place = 0; place < sample.size(); place++) {
          old.add(Integer.toString(place), sample.get(place));
          fresh.add(Integer.toString(place), sample.get(place));
          stage.step();
        }
        old.commit();
        fresh.commit();
      }
      try (Progress.Stage stage = progress.begin("Replaying queries", queries.size())) {
        for (Asked query : queries) {
          List<String> sure = hits(old, query.text(), request().set("q.op", "AND"));
          List<String> sought =
              sure.isEmpty() ? hits(old, query.text(), request().set("rows", 1)) : sure;
          answered += sought.isEmpty() ? 0 : 1;
          searches += sought.isEmpty() ? 0 : query.count();
          List<String> lost =
              notFound(sought, fresh, query.text()).stream()
                  .map(place -> sample.get(Integer.parseInt(place)).id())
                  .toList();
          if (!lost.isEmpty()) {
            losses.add(new Loss(query.text(), query.count(), lost));
          }
          stage.step();
        }
      }
    }
    boolean usual = losses.stream().mapToLong(Loss::count).sum() <= USUAL_DRIFT * searches;
    return new Result(
        queries.size(), answered, sample.size(), losses.size(), usual ? List.of() : losses);
  }

  /** The start of a shuffle that is the same each time, so that titles are drawn from it too. */
  static List<Document> sample(List<Document> documents) {
    List<Document> shuffled = new ArrayList<>(documents);
    Collections.shuffle(shuffled, new Random(1));
    int size = 0;
    for (long used = 0; size < shuffled.size() && used < SAMPLE_CHARACTERS; size++) {
      used += shuffled.get(size).length();
    }
    return shuffled.subList(0, size);
  }

  private static List<String> notFound(List<String> ids, EmbeddedCore core, String query)
      throws IOException {
    List<String> missing = new ArrayList<>(ids);
    if (!ids.isEmpty()) {
      String among = "{!terms cache=false f=id}" + String.join(",", ids);
      missing.removeAll(hits(core, query, request().set("fq", among)));
    }
    return missing;
  }

  private static ModifiableSolrParams request() {
    return new ModifiableSolrParams().set("relax", false).set("fl", "id").set("rows", PAGE);
  }

  private static List<String> hits(EmbeddedCore core, String query, ModifiableSolrParams request)
      throws IOException {
    return core.search(query, request).getResults().stream()
        .map(hit -> String.valueOf(hit.get("id")))
        .toList();
  }
}
