package dev.kugiri.bench;

import dev.kugiri.corpus.Document;
import dev.kugiri.folder.ModelFolder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.file.PathUtils;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.embedded.EmbeddedSolrServer;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.NodeConfig;
import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.embedded.JettySolrRunner;
import org.jspecify.annotations.Nullable;

/** An embedded Solr in a temporary folder, with cores of the shipped configset or of the peers. */
final class BenchSolr implements Closeable {
  private static final int BATCH = 500;
  private static final Map<String, String> NO_TIMED_COMMITS =
      Map.of("solr.autoCommit.maxTime", "-1", "solr.autoSoftCommit.maxTime", "-1");

  /** The same stored fields as the shipped schema, and the two that operators search today. */
  private static final String PAIR_SCHEMA =
      """
      <schema name="pair" version="1.7">
        <uniqueKey>id</uniqueKey>
        <field name="id" type="string"/>
        <field name="title" type="kuromoji"/>
        <field name="text" type="kuromoji" indexed="false" multiValued="true"/>
        <field name="kuromoji" type="kuromoji" stored="false" multiValued="true"/>
        <field name="bigrams" type="bigrams" stored="false" multiValued="true"/>
        <field name="_version_" type="long" indexed="false" stored="false"/>
        <copyField source="title" dest="kuromoji"/><copyField source="text" dest="kuromoji"/>
        <copyField source="title" dest="bigrams"/><copyField source="text" dest="bigrams"/>
        <fieldType name="kuromoji" class="solr.TextField">
          <analyzer class="org.apache.lucene.analysis.ja.JapaneseAnalyzer"/>
        </fieldType>
        <fieldType name="bigrams" class="solr.TextField">
          <analyzer class="org.apache.lucene.analysis.cjk.CJKAnalyzer"/>
        </fieldType>
        <fieldType name="string" class="solr.StrField"/>
        <fieldType name="long" class="solr.LongPointField"/>
      </schema>
      """;

  /** It loads documents as the shipped configset and Solr's default one do. */
  private static final String PAIR_CONFIG =
      """
      <config>
        <luceneMatchVersion>9.12</luceneMatchVersion>
        <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
        <query>
          <documentCache size="512"/>
          <enableLazyFieldLoading>true</enableLazyFieldLoading>
        </query>
        <requestHandler name="/select" class="solr.SearchHandler">
          <lst name="defaults">
            <str name="defType">edismax</str>
            <str name="qf">kuromoji bigrams title^0.3</str>
            <str name="tie">1</str>
          </lst>
        </requestHandler>
      </config>
      """;

  private final Path home = Files.createTempDirectory("kugiri-bench");
  private final @Nullable JettySolrRunner jetty;
  final CoreContainer cores;
  final SolrClient client;

  BenchSolr() throws IOException {
    jetty = null;
    cores = new CoreContainer(new NodeConfig.NodeConfigBuilder("bench", home).build());
    cores.load();
    client = new EmbeddedSolrServer(cores, null);
  }

  /** One that also listens on loopback. */
  BenchSolr(JettyConfig http) throws Exception {
    Files.writeString(home.resolve("solr.xml"), "<solr/>");
    jetty = new JettySolrRunner(home.toString(), http);
    jetty.start();
    cores = jetty.getCoreContainer();
    client = new EmbeddedSolrServer(cores, null);
  }

  String url(String core) {
    return Objects.requireNonNull(jetty).getBaseUrl() + "/" + core;
  }

  /** A file of a core's configuration. */
  Path conf(String core, String file) {
    return home.resolve(core).resolve("conf").resolve(file);
  }

  void createShipped(String name, ModelFolder models) throws IOException {
    Path conf = Files.createDirectories(home.resolve(name).resolve("conf"));
    PathUtils.copyDirectory(
        Path.of(System.getProperty("kugiri.home"), "solr-config", "conf"), conf);
    for (String file :
        List.of(ModelFolder.WORDS, ModelFolder.TOPICS, ModelFolder.MEANING, ModelFolder.PHRASES)) {
      if (models.optional(file).isPresent()) {
        Files.copy(models.file(file), conf.resolve(file), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    cores.create(name, NO_TIMED_COMMITS);
  }

  /** Has the core of this name, once it is created, search anew for a repeated query. */
  void disableResultCache(String name) throws IOException {
    Files.writeString(
        Files.createDirectories(home.resolve(name).resolve("conf")).resolve("configoverlay.json"),
        "{\"props\": {\"query\": {\"queryResultCache\": {\"size\": 0}}}}");
  }

  void createPair(String name) throws IOException {
    Path conf = Files.createDirectories(home.resolve(name).resolve("conf"));
    Files.writeString(conf.resolve("managed-schema.xml"), PAIR_SCHEMA);
    Files.writeString(conf.resolve("solrconfig.xml"), PAIR_CONFIG);
    cores.create(name, NO_TIMED_COMMITS);
  }

  /** Empties the core, indexes the documents and commits. */
  void replaceAll(String core, List<Document> documents) throws IOException, SolrServerException {
    client.deleteByQuery(core, "*:*");
    for (int from = 0; from < documents.size(); from += BATCH) {
      add(core, documents.subList(from, Math.min(documents.size(), from + BATCH)));
    }
    client.commit(core);
  }

  void add(String core, List<Document> documents) throws IOException, SolrServerException {
    client.add(core, documents.stream().map(BenchSolr::fields).toList());
  }

  private static SolrInputDocument fields(Document document) {
    SolrInputDocument fields = new SolrInputDocument("id", document.id());
    for (String value : document.values()) {
      fields.addField(
          value.equals(document.title()) && !fields.containsKey("title") ? "title" : "text", value);
    }
    return fields;
  }

  @Override
  public void close() throws IOException {
    try {
      if (jetty == null) {
        cores.shutdown();
      } else {
        jetty.stop();
      }
    } catch (Exception e) {
      throw new IOException(e);
    }
    IOUtils.rm(home);
  }
}
