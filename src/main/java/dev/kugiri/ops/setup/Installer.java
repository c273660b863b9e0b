package dev.kugiri.ops.setup;

import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.lucene.KugiriTokenizerFactory;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts the plugin and models into a Solr home.
 *
 * <p>When Solr starts, each entry of the home's lib folder becomes a root of the class path, a
 * folder too. So models in a folder there load by their bare names, need only a core reload, and
 * never pass through ZooKeeper with its limit of 1 MB.
 */
public final class Installer {
  private static final String MODELS = "kugiri-models";
  private static final String RELEASE = "kugiri-[0-9.]+(-SNAPSHOT)?\\.jar";

  private final Path home;
  private final Path lib;
  private final Consumer<String> say;

  /** An installer that says what it does, line by line. */
  public Installer(Path home, Consumer<String> say) {
    this.home = home;
    this.lib = home.resolve("lib");
    this.say = say;
  }

  /** The plugin jar that this program runs with; none if it runs from a folder of classes. */
  public static Optional<Path> ownPluginJar() throws IOException {
    try {
      Path jar =
          Path.of(
              KugiriTokenizerFactory.class
                  .getProtectionDomain()
                  .getCodeSource()
                  .getLocation()
                  .toURI());
      return Optional.of(jar).filter(Files::isRegularFile);
    } catch (URISyntaxException e) {
      throw new IOException("Cannot find the plugin jar: " + e.getMessage(), e);
    }
  }

  /**
   * Installs what is not there yet. Earlier models stay, so that one can go back to them.
   *
   * @param pluginJar null to install only the models
   * @return whether Solr must restart, as it finds a plugin only when it starts
   */
  public boolean install(@Nullable Path pluginJar, List<ModelFiles> models) throws IOException {
    checkHome();
    boolean restart = needsRestart(pluginJar);
    createFolder(lib);
    createFolder(lib.resolve(MODELS));
    if (pluginJar != null) {
      put(placeOf(pluginJar), Files.readAllBytes(pluginJar));
      removeOtherReleases(placeOf(pluginJar));
    }
    for (ModelFiles model : models) {
      for (Map.Entry<String, byte[]> file : model.contents().entrySet()) {
        put(place(file.getKey()), file.getValue());
      }
    }
    return restart;
  }

  /** Whether Solr would have to restart after an {@link #install} of this plugin. */
  public boolean needsRestart(@Nullable Path pluginJar) throws IOException {
    return !Files.isDirectory(lib.resolve(MODELS))
        || (pluginJar != null
            && (!Files.exists(placeOf(pluginJar))
                || Files.mismatch(pluginJar, placeOf(pluginJar)) >= 0
                || !otherReleases(placeOf(pluginJar)).isEmpty()));
  }

  private Path placeOf(Path pluginJar) {
    return lib.resolve(String.valueOf(pluginJar.getFileName()));
  }

  /** Where a model or a file of this name is installed. */
  public Path place(String name) {
    return lib.resolve(MODELS).resolve(name);
  }

  /**
   * Deletes those of these installed files that no collection names, or named before its last
   * switch.
   *
   * @param node a running node of the same Solr
   */
  public void prune(SolrEndpoint node, Predicate<String> names) throws IOException {
    checkHome();
    Set<String> used = PluginUsers.filesNamed(node, home);
    for (Path file : list(lib.resolve(MODELS), ".*")) {
      String name = String.valueOf(file.getFileName());
      if (ModelFiles.isInstalledName(name) && names.test(name) && !used.contains(name)) {
        Files.delete(file);
        say.accept("Deleted " + file);
      }
    }
  }

  /**
   * Deletes the plugin and the models, unless a core needs them.
   *
   * @param node the running node to ask for those; with null, the home's files are read
   */
  public void uninstall(@Nullable SolrEndpoint node, boolean force) throws IOException {
    checkHome();
    List<String> users =
        force ? List.of() : node == null ? PluginUsers.in(home) : PluginUsers.on(node);
    if (!users.isEmpty()) {
      throw new IOException(
          "These use Kugiri, and would no longer load: "
              + String.join(", ", users)
              + ". Run kugiri setup --undo on them first, or say --force.");
    }
    List<Path> files = new ArrayList<>(list(lib, RELEASE));
    files.addAll(
        list(lib.resolve(MODELS), "\\w+-\\p{XDigit}+\\.(kugiri|txt)|.*\\.(partial|replaced)"));
    for (Path file : files) {
      Files.delete(file);
      say.accept("Deleted " + file);
    }
    if (Files.isDirectory(lib.resolve(MODELS)) && list(lib.resolve(MODELS), ".*").isEmpty()) {
      Files.delete(lib.resolve(MODELS));
    }
    say.accept(
        files.isEmpty()
            ? "Nothing to undo: " + lib + " has nothing of Kugiri's."
            : "Solr lets go of the plugin when it next starts.");
  }

  private static List<Path> list(Path folder, String names) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> String.valueOf(file.getFileName()).matches(names))
          .sorted()
          .toList();
    }
  }

  /** Fails if the folder plainly is no Solr home. */
  public void checkHome() throws IOException {
    if (!Files.isDirectory(home)) {
      throw new IOException(home + ": no such folder");
    }
    if (Files.exists(home.resolve("bin/solr"))) {
      throw new IOException(
          home
              + " is Solr's installation. Give its home, which holds the cores: "
              + home.resolve("server/solr")
              + " unless SOLR_HOME says otherwise");
    }
    if (Files.exists(home.resolve("core.properties"))) {
      throw new IOException(home + " is a core. Give the Solr home, the folder above it");
    }
  }

  private static void createFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectory(folder);
      makeReadable(folder);
    }
  }

  /** A running Solr never sees part of a file. */
  private void put(Path file, byte[] bytes) throws IOException {
    if (Files.exists(file) && Arrays.equals(bytes, Files.readAllBytes(file))) {
      return;
    }
    // Not in lib itself, where Solr would load what a killed run leaves.
    Path partial = lib.resolve(MODELS).resolve(file.getFileName() + ".partial");
    Files.deleteIfExists(partial);
    try {
      Files.write(partial, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
      makeReadable(partial);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.deleteIfExists(partial);
      // A full disk's exception names no file, and a denied access no cause.
      throw new IOException(file + " could not be written: " + e, e);
    }
    say.accept("Installed " + file);
  }

  /** Solr seldom runs as the user who installs, whose umask may hide new files from it. */
  private static void makeReadable(Path path) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (view != null) {
      view.setPermissions(
          PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwxr-xr-x" : "rw-r--r--"));
    }
  }

  /** With two releases on the class path, chance would decide which one runs. */
  private void removeOtherReleases(Path jar) throws IOException {
    for (Path other : otherReleases(jar)) {
      Files.move(
          other,
          lib.resolve(MODELS).resolve(other.getFileName() + ".replaced"),
          StandardCopyOption.REPLACE_EXISTING);
      say.accept("Moved " + other + " out of the class path, to " + lib.resolve(MODELS));
    }
  }

  private List<Path> otherReleases(Path jar) throws IOException {
    return list(lib, RELEASE).stream().filter(file -> !file.equals(jar)).toList();
  }

  /** The home. */
  @Override
  public String toString() {
    return home.toString();
  }
}
