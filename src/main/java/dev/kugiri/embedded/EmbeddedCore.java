package dev.kugiri.embedded;

import dev.kugiri.corpus.Document;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.corpus.Fields;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.embedded.EmbeddedSolrServer;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.CoreContainer;
import org.eclipse.jetty.util.resource.Resource;

/** A core with the fields id, title and text, driven from inside the JVM. */
public final class EmbeddedCore {
  private static final String SHIPPED = "/dev/kugiri/configset/conf/";

  /** One of the shipped schema's dynamic fields. */
  private static final String TAGS = "tags_ss";

  /** Commits on a timer would make the order of the index, and so any model, depend on speed. */
  private static final Map<String, String> PROPERTIES =
      Map.of("solr.autoCommit.maxTime", "-1", "solr.autoSoftCommit.maxTime", "-1");

  private interface Call<T> {
    T run() throws IOException, SolrServerException;
  }

  private final CoreContainer solr;
  private final String name;
  private final SolrClient client;
  private final Path folder;
  private boolean tagged;

  /**
   * Creates an empty core.
   *
   * @param config a folder on the class path
   * @param files take the place of that folder's, by their names there
   */
  public EmbeddedCore(CoreContainer solr, String name, URL config, Map<String, Path> files)
      throws IOException {
    this.solr = solr;
    this.name = name;
    folder = Path.of(solr.getSolrHome()).resolve(name);
    try (Resource resource = Resource.newResource(config)) {
      resource.copyTo(Files.createDirectories(conf()).toFile());
    }
    copy(files);
    call("create a core", () -> solr.create(name, PROPERTIES));
    client = new EmbeddedSolrServer(solr, name);
  }

  /** Creates an empty core of the shipped configset, with these files in place of its own. */
  public static EmbeddedCore shipped(CoreContainer solr, String name, Map<String, Path> files)
      throws IOException {
    return new EmbeddedCore(
        solr, name, Objects.requireNonNull(EmbeddedCore.class.getResource(SHIPPED)), files);
  }

  /** The core's own folder, which holds its index. */
  public Path folder() {
    return folder;
  }

  /** The documents of the last commit, with their tags if any were added. */
  public DocumentSource documents() {
    DocumentSource index = DocumentSource.index(List.of(folder), Fields.DEFAULT);
    return tagged ? index.withTags(TAGS) : index;
  }

  /** The folder of its configuration. */
  public Path conf() {
    return folder.resolve("conf");
  }

  /** Adds a document, or replaces the one with this id. All but its title goes into text. */
  public void add(String id, Document document) throws IOException {
    SolrInputDocument fields = new SolrInputDocument("id", id);
    List<String> text = new ArrayList<>(document.values());
    if (text.remove(document.title())) {
      fields.addField("title", document.title());
    }
    text.forEach(value -> fields.addField("text", value));
    document.tags().forEach(tag -> fields.addField(TAGS, tag));
    tagged |= !document.tags().isEmpty();
    call("index document " + document.id(), () -> client.add(fields));
  }

  /** Makes what was added durable and visible. */
  public void commit() throws IOException {
    call("commit", client::commit);
  }

  /**
   * What /select answers a visitor's text. One that it refuses, as a log may hold, finds nothing.
   *
   * @param parameters the request's others
   */
  public QueryResponse search(String text, SolrParams parameters) throws IOException {
    ModifiableSolrParams request = new ModifiableSolrParams(parameters).set("expandMacros", false);
    return call("search for " + text, () -> search(request.set("q", text)));
  }

  private QueryResponse search(ModifiableSolrParams request)
      throws IOException, SolrServerException {
    try {
      return client.query(request);
    } catch (SolrException e) {
      if (e.code() != SolrException.ErrorCode.BAD_REQUEST.code) {
        throw e;
      }
      // If the fault is not the text's, this fails too.
      return client.query(request.set("q", "*:*").add("fq", "-*:*"));
    }
  }

  /** Switches to these files. Documents keep their old terms until they are added again. */
  public void reload(Map<String, Path> files) throws IOException {
    copy(files);
    call(
        "load the models",
        () -> {
          solr.reload(name);
          return name;
        });
  }

  private void copy(Map<String, Path> files) throws IOException {
    for (Map.Entry<String, Path> file : files.entrySet()) {
      Files.copy(
          file.getValue(), conf().resolve(file.getKey()), StandardCopyOption.REPLACE_EXISTING);
    }
  }

  private static <T> T call(String purpose, Call<T> call) throws IOException {
    try {
      return call.run();
    } catch (SolrServerException | SolrException e) {
      throw new IOException("Solr could not " + purpose + ": " + e.getMessage(), e);
    }
  }
}
