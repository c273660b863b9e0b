package dev.kugiri.bench;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.corpus.Document;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.ops.reindex.Reindex;
import dev.kugiri.task.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.apache.solr.embedded.JettyConfig;
import picocli.CommandLine.Option;

/**
 * The processor time of {@code reindex} in place, both client and Solr, against that of indexing
 * the same documents into the empty core. The plain side is spared HTTP and parsing.
 */
public final class ReindexBenchmark extends Bench {
  private static final String CORE = "kugiri";
  private static final int WARM_UP_DOCUMENTS = 2000;

  /** A field of the operator's, which every rehearsal has to analyse. */
  private static final String KUROMOJI =
      """
      <field name="kuromoji" type="kuromoji" stored="false" multiValued="true"/>
      <copyField source="title" dest="kuromoji"/><copyField source="text" dest="kuromoji"/>
      <fieldType name="kuromoji" class="solr.TextField">
        <analyzer class="org.apache.lucene.analysis.ja.JapaneseAnalyzer"/>
      </fieldType>
      </schema>
      """;

  @Option(names = "--model", paramLabel = "DIR", required = true)
  private Path model = Path.of("");

  public static void main(String[] args) {
    launch(new ReindexBenchmark(), args);
  }

  @Override
  void run() throws Exception {
    List<Document> documents = documents();
    List<Document> few = documents.subList(0, Math.min(WARM_UP_DOCUMENTS, documents.size()));
    try (BenchSolr solr = new BenchSolr(JettyConfig.builder().build())) {
      solr.createShipped(CORE, new ModelFolder(model));
      measure("Warming up", solr, few);
      measure("The shipped schema", solr, documents);
      Path schema = solr.conf(CORE, "managed-schema.xml");
      Files.writeString(schema, Files.readString(schema).replace("</schema>", KUROMOJI));
      measure("Warming up", solr, few);
      measure("Beside a Kuromoji field", solr, documents);
    }
  }

  private static void measure(String name, BenchSolr solr, List<Document> documents)
      throws Exception {
    override(solr, "");
    solr.replaceAll(CORE, List.of());
    double plain = processorSeconds(() -> solr.replaceAll(CORE, documents));
    override(solr, "区切 り");
    Reindex reindex =
        new Reindex(
            SolrEndpoint.of(solr.url(CORE)),
            new Reindex.Options(Set.of(), false, false),
            Progress.SILENT,
            line -> {});
    long[] written = new long[1];
    double again = processorSeconds(() -> written[0] = reindex.inPlace().reindexed());
    print(
        "%s: reindexed %,d in %.1f s against %.1f s, %.2f times the time",
        name, written[0], again, plain, again / plain);
  }

  /** Another file of overrides leaves every document to be reindexed, as another model does. */
  private static void override(BenchSolr solr, String rule) throws Exception {
    Files.writeString(solr.conf(CORE, "overrides.txt"), rule);
    solr.cores.reload(CORE);
  }

  private static double processorSeconds(Work work) throws Exception {
    long start = processorMillis();
    work.run();
    return (processorMillis() - start) / 1e3;
  }

  private static long processorMillis() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
  }
}
