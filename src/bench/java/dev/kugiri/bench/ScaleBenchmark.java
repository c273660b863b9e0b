package dev.kugiri.bench;

import com.sun.management.OperatingSystemMXBean;
import dev.kugiri.corpus.Document;
import dev.kugiri.eval.search.BeirFolder;
import dev.kugiri.eval.search.BeirFolder.Question;
import dev.kugiri.folder.ModelFolder;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.lucene.store.Directory;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.embedded.JettyConfig;
import picocli.CommandLine.Option;

/**
 * A large corpus in Solr, beside a Kuromoji and a bigram field: the processor time of indexing, the
 * size of the whole index, and the speed of each kind of query over HTTP.
 */
public final class ScaleBenchmark extends Bench {
  /** A passage ends with the sentence in which it reaches this length. */
  private static final int PASSAGE = 300;

  private static final int WARM_UP = 20_000;

  /** The first round warms up, and a query's time is the least of the others. */
  private static final int ROUNDS = 3;

  @Option(names = "--model", paramLabel = "DIR", required = true)
  private Path model = Path.of("");

  @Option(
      names = "--beir",
      paramLabel = "DIR",
      description = "Take this set's queries. Repeatable.")
  private List<Path> sets = new ArrayList<>();

  public static void main(String[] args) {
    launch(new ScaleBenchmark(), args);
  }

  @Override
  void run() throws Exception {
    List<Document> passages = passages();
    try (BenchSolr solr = new BenchSolr(JettyConfig.builder().build());
        SolrClient http = new Http2SolrClient.Builder(solr.url("")).useHttp1_1(true).build()) {
      solr.disableResultCache("kugiri");
      solr.createShipped("kugiri", new ModelFolder(model));
      solr.createPair("pair");
      // The side that went first would pay for compiling Solr and Lucene.
      for (String core : List.of("kugiri", "pair")) {
        solr.replaceAll(core, passages.subList(0, Math.min(WARM_UP, passages.size())));
      }
      double ours = processorSeconds(() -> solr.replaceAll("kugiri", passages));
      double theirs = processorSeconds(() -> solr.replaceAll("pair", passages));
      print("Indexing %d passages: %.2f times as fast", passages.size(), theirs / ours);
      print("The whole index: %.2f times as large", bytes(solr, "kugiri") / bytes(solr, "pair"));
      for (Path set : sets) {
        Map<String, List<Question>> kinds =
            BeirFolder.read(set).questions().stream()
                .collect(Collectors.groupingBy(Question::kind, TreeMap::new, Collectors.toList()));
        for (Map.Entry<String, List<Question>> kind : kinds.entrySet()) {
          race(http, set.getFileName() + " " + kind.getKey(), kind.getValue());
        }
      }
    }
  }

  private List<Document> passages() throws IOException {
    List<Document> passages = new ArrayList<>();
    for (Document document : documents()) {
      List<String> body = new ArrayList<>(document.values());
      body.remove(document.title());
      StringBuilder text = new StringBuilder();
      String[] sentences = String.join("\n", body).split("(?<=[。\n])");
      for (int i = 0; i < sentences.length; i++) {
        if (text.append(sentences[i]).length() >= PASSAGE || i == sentences.length - 1) {
          List<String> values = List.of(document.title(), text.toString());
          passages.add(new Document("p" + passages.size(), document.title(), values, List.of()));
          text.setLength(0);
        }
      }
    }
    return passages;
  }

  private static double processorSeconds(Work work) throws Exception {
    OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    long start = system.getProcessCpuTime();
    work.run();
    return (system.getProcessCpuTime() - start) / 1e9;
  }

  private static double bytes(BenchSolr solr, String name) throws IOException {
    try (SolrCore core = solr.cores.getCore(name)) {
      return core.withSearcher(
          searcher -> {
            Directory directory = searcher.getIndexReader().directory();
            double bytes = 0;
            for (String file : searcher.getIndexReader().getIndexCommit().getFileNames()) {
              bytes += directory.fileLength(file);
            }
            return bytes;
          });
    }
  }

  /** A query with a kind is a keyword, of which the pair requires every term. */
  private static void race(SolrClient http, String name, List<Question> queries) throws Exception {
    double[] ours = new double[queries.size()];
    double[] theirs = new double[queries.size()];
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < queries.size(); i++) {
        ModifiableSolrParams request =
            new ModifiableSolrParams().set("q", queries.get(i).text()).set("fl", "id");
        double our = seconds(() -> http.query("kugiri", request));
        request.set("q.op", queries.get(i).kind().isEmpty() ? "OR" : "AND");
        double their = seconds(() -> http.query("pair", request));
        ours[i] = round <= 1 ? our : Math.min(ours[i], our);
        theirs[i] = round <= 1 ? their : Math.min(theirs[i], their);
      }
    }
    print("%s: %.2f times as fast", name, Arrays.stream(theirs).sum() / Arrays.stream(ours).sum());
  }
}
