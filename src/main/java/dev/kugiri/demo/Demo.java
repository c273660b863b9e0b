package dev.kugiri.demo;

import dev.kugiri.client.SolrAccess;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.corpus.Tally;
import dev.kugiri.embedded.EmbeddedCore;
import dev.kugiri.folder.LabelFile;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.report.Report;
import dev.kugiri.task.Progress;
import dev.kugiri.train.TrainedModels;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.core.CoreContainer;

/**
 * An operator's whole job in a temporary folder: index, train from that index, reindex and serve.
 * The source is read once and never written. Closing, from any thread, deletes all that was made.
 */
public final class Demo implements Closeable {
  /** Learns the models. */
  public interface Trainer {
    /**
     * Trains on the demo's index.
     *
     * @param read what the source had, and what of it never reached the index
     */
    TrainedModels train(DocumentSource index, Tally read) throws IOException;
  }

  private static final String CORE = "kugiri";
  private static final String SAMPLE = "sample.jsonl";

  private final WebServer server;
  private final Path folder;
  private final ModelFolder models;
  private final Map<String, Path> files;
  private final LabelFile labels;
  private boolean closed;

  /**
   * Takes a port on loopback, or any free one for 0.
   *
   * @param files the operator's, by their names in the shipped configset
   */
  public Demo(int port, Map<String, Path> files, LabelFile labels) throws IOException {
    this.files = Map.copyOf(files);
    this.labels = labels;
    server = new WebServer(port);
    // Jetty serves no file through a symbolic link, and on macOS the temporary folder is behind
    // one.
    folder = Files.createTempDirectory("kugiri-demo-").toRealPath();
    models = new ModelFolder(Files.createDirectory(folder.resolve("model")));
  }

  /** The bundled articles. */
  public synchronized DocumentSource sample() throws IOException {
    requireOpen();
    try (InputStream in = Objects.requireNonNull(Demo.class.getResourceAsStream(SAMPLE))) {
      Files.copy(in, folder.resolve(SAMPLE));
    }
    return DocumentSource.files(folder.resolve(SAMPLE));
  }

  /** Does the job, prints a search and where to go on, and starts to answer requests. */
  public void run(DocumentSource source, Trainer trainer, Progress progress, PrintWriter out)
      throws IOException {
    progress.note("Starting Solr.");
    CoreContainer cores = startSolr();
    EmbeddedCore core = createCore(cores);
    Tally read = copy(source, core, progress);
    DocumentSource index = core.documents();
    deploy(trainer.train(index, read), core);
    try (Progress.Stage stage = progress.begin("Reindexing", read.documents())) {
      index.forEach(
          document -> {
            core.add(document.id(), document);
            stage.step();
          });
      core.commit();
    }
    server.open(
        new PageServices(
            new TopicLegend(models.topics(), core.conf().resolve(LabelFile.NAME)),
            new KuromojiOnDemand(cores, index, read.documents())));
    URI address = server.address();
    String solr = address + "solr/" + CORE;
    // Not with the environment's credentials, which are for the source.
    new ExampleSearch(SolrEndpoint.of(solr, SolrAccess.from(Map.of())), out).print();
    out.println("Search page      " + address);
    out.println("Training report  " + address.resolve(ModelFolder.REPORT));
    out.println("Solr             " + solr);
    out.println("Ready. Ctrl-C stops Solr and deletes " + folder);
    out.flush();
  }

  private static Tally copy(DocumentSource source, EmbeddedCore core, Progress progress)
      throws IOException {
    progress.note("Indexing a copy of the documents, with no models yet.");
    UniqueIds ids = new UniqueIds();
    Tally read = source.forEach(document -> core.add(ids.claim(document.id()), document));
    if (read.documents() == 0) {
      throw new IOException(
          (source.name() + ": no document to use. " + String.join(" ", read.warnings())).strip());
    }
    core.commit();
    if (ids.changed() > 0) {
      progress.note(
          String.format(
              Locale.ROOT,
              "Ids that were repeated or too long: %,d. Those documents have # and their number"
                  + " in the copy.",
              ids.changed()));
    }
    return read;
  }

  // The steps that create files exclude close(), which could otherwise leave them behind.

  private synchronized CoreContainer startSolr() throws IOException {
    requireOpen();
    return server.start(Files.createDirectory(folder.resolve("solr")), models.path());
  }

  private synchronized EmbeddedCore createCore(CoreContainer cores) throws IOException {
    requireOpen();
    return EmbeddedCore.shipped(cores, CORE, files);
  }

  private synchronized void deploy(TrainedModels trained, EmbeddedCore core) throws IOException {
    requireOpen();
    models.replace(
        trained.words().model(),
        trained.topics().model(),
        Report.html(trained, labels.rules(), asReported(core)),
        trained.optionalFiles());
    Map<String, Path> written = new HashMap<>();
    try (DirectoryStream<Path> all = Files.newDirectoryStream(models.path(), "*.kugiri")) {
      all.forEach(file -> written.put(file.getFileName().toString(), file));
    }
    if (!labels.rules().name().isEmpty()) {
      labels.writeTo(models.path(), trained.topics().model());
      written.put(LabelFile.NAME, models.path().resolve(LabelFile.NAME));
    }
    core.reload(written);
  }

  private Report.DemoCore asReported(EmbeddedCore core) {
    URI reload = server.address().resolve("solr/admin/cores?action=RELOAD&core=" + CORE);
    return new Report.DemoCore(models.path(), core.conf().resolve(LabelFile.NAME), reload);
  }

  private void requireOpen() throws IOException {
    if (closed) {
      throw new IOException("stopped");
    }
  }

  /** Waits until the demo is closed. */
  public void join() throws InterruptedException {
    server.join();
  }

  /** Whether closing has begun. Work that fails after that was only cut short. */
  public synchronized boolean isClosed() {
    return closed;
  }

  @Override
  public synchronized void close() throws IOException {
    if (!closed) {
      closed = true;
      IOUtils.close(server, () -> IOUtils.rm(folder));
    }
  }
}
