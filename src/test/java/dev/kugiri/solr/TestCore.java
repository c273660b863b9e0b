package dev.kugiri.solr;

import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.embedded.EmbeddedSolrServer;
import org.apache.solr.core.CoreContainer;
import org.apache.solr.core.NodeConfig;

/**
 * An embedded Solr with one core, made from the shipped configset.
 *
 * <pre>{@code
 * try (TestCore core = TestCore.start(tempDir, words, topics)) {
 *   core.index(Requests.doc("id", "1", "text", "..."));
 *   core.ids("q", "...");
 * }
 * }</pre>
 */
public final class TestCore implements Requests, Closeable {
  public static final String NAME = "kugiri";

  private final CoreContainer container;
  private final SolrClient client;

  private TestCore(Path home) {
    container = new CoreContainer(new NodeConfig.NodeConfigBuilder("test", home).build());
    container.load();
    client = new EmbeddedSolrServer(container, NAME);
  }

  /** Lays out a Solr home with the core, whose configset the caller may change before it starts. */
  public static TestConfigset prepare(Path home) throws IOException {
    TestConfigset configset = TestConfigset.copyTo(home.resolve(NAME).resolve("conf"));
    Files.writeString(home.resolve(NAME).resolve("core.properties"), "name=" + NAME + "\n");
    return configset;
  }

  /** Starts a prepared home, and throws what stopped the core from loading, if anything did. */
  public static TestCore start(Path home) throws IOException {
    TestCore core = new TestCore(home);
    CoreContainer.CoreLoadFailure failure = core.container.getCoreInitFailures().get(NAME);
    if (failure != null) {
      core.close();
      throw new IOException(messages(failure.exception), failure.exception);
    }
    return core;
  }

  /** Starts the shipped configset with these models in an empty folder. */
  public static TestCore start(Path home, WordModel words, TopicModel topics) throws IOException {
    prepare(home).models(words, topics);
    return start(home);
  }

  /** The messages of an exception and its causes, as Solr's log and responses show them. */
  public static String messages(Throwable failure) {
    return failure.getCause() == null
        ? String.valueOf(failure.getMessage())
        : failure.getMessage() + "\n" + messages(failure.getCause());
  }

  @Override
  public SolrClient client() {
    return client;
  }

  public CoreContainer container() {
    return container;
  }

  public void reload() {
    container.reload(NAME);
  }

  @Override
  public void close() {
    container.shutdown();
  }
}
