package dev.kugiri.cli;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.ops.NodeVersion;
import dev.kugiri.ops.setup.Installer;
import dev.kugiri.ops.setup.ModelFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code kugiri install}. */
@Command(
    name = "install",
    description = {
      "Put the plugin and models into a Solr home.",
      "Run it on every node. It changes no collection, and says whether Solr needs a restart.",
      NodeVersion.NEEDS + "."
    },
    footer = {"", "Example:", "  kugiri install --solr-home /var/solr/data --model model"})
final class InstallCommand extends KugiriCommand {
  @Option(
      names = "--solr-home",
      paramLabel = "DIR",
      required = true,
      description = "The folder that holds Solr's cores.")
  private @Nullable Path home;

  @Option(
      names = "--model",
      paramLabel = "DIR",
      description = "A model folder. Repeatable. Models installed earlier stay.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--solr",
      paramLabel = "URL",
      converter = SolrUrl.OfNode.class,
      description = "The running node, such as http://localhost:8983/solr, to check first.")
  private @Nullable SolrEndpoint node;

  @Option(
      names = "--prune",
      description =
          "Delete the other models that no collection has, or had before its last switch.")
  private boolean prune;

  @Option(names = "--undo", description = "Delete the plugin and models, unless a core uses them.")
  private boolean undo;

  @Option(names = "--force", description = "Let --undo go on though a core uses them.")
  private boolean force;

  @Override
  void run() throws IOException {
    Installer installer = new Installer(Objects.requireNonNull(home), out()::println);
    if (undo) {
      if (!folders.isEmpty()) {
        throw wrongCall("--undo deletes every model, so it takes no --model.");
      }
      installer.uninstall(node, force);
      return;
    }
    List<ModelFiles> models = new ArrayList<>();
    for (Path folder : folders) {
      models.add(ModelFiles.read(folder));
    }
    if (prune && node == null) {
      throw wrongCall("--prune needs --solr, to ask what is in use.");
    }
    if (node == null) {
      out()
          .println(
              NodeVersion.NEEDS
                  + ": on an older Java, Solr would not start. --solr URL checks that.");
    } else {
      NodeVersion.of(node, false).get(0).requireSupported();
    }
    Path jar =
        Installer.ownPluginJar()
            .orElseThrow(
                () ->
                    new IOException(
                        "The plugin is not packaged; run this through the kugiri launcher."));
    out()
        .println(
            installer.install(jar, models)
                ? "Restart Solr on this node: it finds a plugin only when it starts."
                : "No restart is needed, if Solr has started since the plugin was installed.");
    if (prune && node != null) {
      installer.prune(
          node, name -> models.stream().noneMatch(model -> model.contents().containsKey(name)));
    }
  }
}
