package dev.kugiri.deploy;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.Configuration;
import dev.kugiri.ops.setup.Installer;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.ModelSettings;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.words.WordModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/**
 * The collection that is deployed to, and the Solr homes of its nodes that this machine reaches.
 */
final class Target {
  final SolrEndpoint solr;
  final Configuration configuration;
  final List<Installer> homes;
  private final List<Path> paths;

  /** Follows an alias now, so that a switch of it does not move the work. */
  Target(SolrEndpoint named, List<Path> homes, Consumer<String> say) throws IOException {
    this.paths = List.copyOf(homes);
    this.homes = homes.stream().map(home -> new Installer(home, say)).toList();
    for (Installer home : this.homes) {
      home.checkHome();
    }
    this.solr = CollectionLayout.of(named).solr();
    this.configuration = Configuration.of(solr);
  }

  /** The node's home as it sees it, if that is none of these. In a container that is no fault. */
  Optional<String> otherHome() throws IOException {
    String home =
        solr.getFromNode("/admin/info/system", SolrParameters.NONE).path("solr_home").asText();
    for (Path path : paths) {
      if (home.isEmpty()
          || (Files.exists(Path.of(home)) && Files.isSameFile(path, Path.of(home)))) {
        return Optional.empty();
      }
    }
    return Optional.of(home);
  }

  /** A file that the configuration names, whether it is installed or in the configset. */
  byte[] read(String name) throws IOException {
    if (!ModelFiles.isInstalledName(name)) {
      return solr.file(name);
    }
    for (Installer home : homes) {
      if (Files.exists(home.place(name))) {
        return Files.readAllBytes(home.place(name));
      }
    }
    throw new IOException(
        "%s uses %s, which is not at %s. Is that this Solr's home?"
            .formatted(solr, name, homes.get(0).place(name)));
  }

  /** The fingerprints of the models that it has now, by their names in a model folder. */
  Map<String, String> fingerprints() throws IOException {
    Map<String, String> fingerprints = new TreeMap<>();
    for (Map.Entry<String, String> model : ModelSettings.modelsIn(configuration).entrySet()) {
      String name = model.getValue();
      fingerprints.put(
          model.getKey(),
          ModelFiles.isInstalledName(name)
              ? StringUtils.substringBetween(name, "-", ".")
              : ModelFormat.fingerprint(read(name)));
    }
    return fingerprints;
  }

  /** Whether it has other models than the empty ones of the shipped configset. */
  boolean hasTrainedModel() throws IOException {
    Map<String, String> names = ModelSettings.modelsIn(configuration);
    String words = names.get(ModelFolder.WORDS);
    return words != null
        && names.containsKey(ModelFolder.TOPICS)
        && (ModelFiles.isInstalledName(words)
            || WordModel.load(new ByteArrayInputStream(read(words)), words).size() > 0);
  }

  /** Fails if its models are no longer those that it had when this run began. */
  void requireUnchanged() throws IOException {
    if (!ModelSettings.modelsIn(Configuration.of(solr))
        .equals(ModelSettings.modelsIn(configuration))) {
      throw new IOException(
          solr + " was given other models while this ran. Nothing was changed; run deploy again.");
    }
  }
}
