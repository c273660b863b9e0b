package dev.kugiri.bench;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.corpus.DocumentSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import picocli.CommandLine.Option;

/**
 * What {@code {!related}}, {@code meaning=true} and {@code topics.minWeight} cost a running core of
 * the shipped configset, whose result cache is off. A request's time is the least of its rounds.
 */
public final class FeatureCostBenchmark extends Bench {
  private static final int REQUESTS = 200;
  private static final int ROUNDS = 4;

  @Option(names = "--core", paramLabel = "URL", required = true)
  private String url = "";

  @Option(names = "--keywords", paramLabel = "FILE", required = true)
  private Path keywords = Path.of("");

  @Option(names = "--questions", paramLabel = "FILE", required = true)
  private Path questions = Path.of("");

  public static void main(String[] args) {
    launch(new FeatureCostBenchmark(), args);
  }

  @Override
  void run() throws Exception {
    SolrEndpoint solr = SolrEndpoint.of(url);
    List<List<SolrParameters>> kinds =
        List.of(
            requests(texts(keywords), "q", SolrParameters.NONE),
            requests(ids(solr), "like", SolrParameters.of("q", "{!related v=$like}")),
            requests(texts(questions), "q", SolrParameters.of("meaning", true)),
            requests(texts(questions), "q", SolrParameters.of("meaning", false)));
    double[][] least = new double[kinds.size()][REQUESTS];
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < REQUESTS; i++) {
        for (int kind = 0; kind < kinds.size(); kind++) {
          double took = millis(solr, kinds.get(kind).get(i));
          least[kind][i] = round == 0 ? took : Math.min(least[kind][i], took);
        }
      }
    }
    double[] means =
        Arrays.stream(least).mapToDouble(t -> Arrays.stream(t).sum() / REQUESTS).toArray();
    print(
        "{!related}: %.2f ms, %.1f times a keyword's %.2f",
        means[1], means[1] / means[0], means[0]);
    print("A question: %.2f ms with meaning, and %.2f without", means[2], means[3]);
    SolrParameters facets = SolrParameters.of("q", "*:*").with("rows", 0).with("topics", true);
    for (int weight = 3; weight < 7; weight++) {
      print(
          "topics.minWeight=0.%d on all documents: %.0f ms",
          weight, millis(solr, facets.with("topics.minWeight", "0." + weight)));
    }
  }

  private static double millis(SolrEndpoint solr, SolrParameters request) throws Exception {
    return 1000 * seconds(() -> solr.get("/select", request.with("fl", "id")));
  }

  /** Evenly spaced among the values. */
  private static List<SolrParameters> requests(
      List<String> values, String name, SolrParameters others) {
    List<SolrParameters> requests = new ArrayList<>();
    for (long i = 0; i < REQUESTS; i++) {
      requests.add(others.with(name, values.get((int) (i * values.size() / REQUESTS))));
    }
    return requests;
  }

  private static List<String> texts(Path queries) throws IOException {
    List<String> texts = new ArrayList<>();
    DocumentSource.files(queries).forEach(query -> texts.add(query.values().get(0)));
    return texts;
  }

  private static List<String> ids(SolrEndpoint solr) throws IOException {
    SolrParameters all =
        SolrParameters.of("fl", "id").with("sort", "_docid_ asc").with("rows", 1_000_000);
    return solr.select(all).at("/response/docs").findValuesAsText("id");
  }
}
