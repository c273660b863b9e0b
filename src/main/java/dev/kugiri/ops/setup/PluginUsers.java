package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.ops.CollectionLayout;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds the cores of a node that would no longer load without the plugin. */
final class PluginUsers {
  /** A class, or a tokenizer or filter by its name, in XML or JSON. */
  private static final Pattern USE =
      Pattern.compile(
          "dev\\.kugiri\\.|Kugiri\\w+Factory|name\"?\\s*[=:]\\s*[\"']kugiri(Topics|Normalize)?[\"']");

  private static final Pattern CONFIG =
      Pattern.compile(".*schema(\\.xml)?|solrconfig\\.xml|configoverlay\\.json|core\\.properties");

  /** Deep enough for configsets/NAME/conf/FILE. */
  private static final int DEPTH = 4;

  private PluginUsers() {}

  /** Asks a running node, which knows the configsets in ZooKeeper too. */
  static List<String> on(SolrEndpoint node) throws IOException {
    JsonNode cores = node.getFromNode("/admin/cores", SolrParameters.of("indexInfo", false));
    List<String> users = new ArrayList<>();
    for (String name : cores.path("status").findValuesAsText("name")) {
      if (USE.matcher(settings(node.sibling(name))).find()) {
        users.add(name);
      }
    }
    return users;
  }

  private static String settings(SolrEndpoint core) throws IOException {
    StringBuilder settings = new StringBuilder();
    for (String path : List.of("/schema", "/config", "/config/overlay")) {
      settings.append(core.get(path, SolrParameters.NONE));
    }
    return settings.toString();
  }

  /**
   * The installed files that are named by a collection of the cluster, whose replicas may move to
   * any node, or by a core of this node, loaded or not.
   */
  static Set<String> filesNamed(SolrEndpoint node, Path home) throws IOException {
    List<String> names =
        CollectionLayout.isCloud(node)
            ? SolrSchema.values(
                    node.getFromNode("/admin/collections", SolrParameters.of("action", "LIST")),
                    "collections")
                .stream()
                .map(JsonNode::asText)
                .toList()
            : node.getFromNode("/admin/cores", SolrParameters.of("indexInfo", false))
                .path("status")
                .findValuesAsText("name");
    Set<String> files = new HashSet<>();
    for (String name : names) {
      files.addAll(ModelFiles.namesIn(settings(node.sibling(name))));
    }
    for (Path file : configFiles(home)) {
      files.addAll(ModelFiles.namesIn(text(file)));
    }
    return files;
  }

  /** Reads the files in a Solr home. A SolrCloud replica has none there, so it may be a user. */
  static List<String> in(Path home) throws IOException {
    List<String> users = new ArrayList<>();
    for (Path file : configFiles(home)) {
      String text = text(file);
      if (USE.matcher(text).find()) {
        users.add(file.toString());
      } else if (text.contains("coreNodeName=")) {
        users.add("perhaps " + file.getParent() + " (--solr URL would tell)");
      }
    }
    return users;
  }

  /** Passes over the index files, which a running Solr deletes at any moment. */
  private static List<Path> configFiles(Path home) throws IOException {
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        home,
        Set.of(),
        DEPTH,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (CONFIG.matcher(String.valueOf(file.getFileName())).matches()
                && Files.isRegularFile(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof NoSuchFileException) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }
        });
    files.sort(null);
    return files;
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }
}
