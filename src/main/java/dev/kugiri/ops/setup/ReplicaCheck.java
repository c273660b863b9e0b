package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrFailure;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.ops.CollectionLayout;
import dev.kugiri.ops.Status;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Asks every replica whether it could load what setup is about to name. */
final class ReplicaCheck {
  private static final String OLD_PLUGIN = "it does not run this release's plugin";

  private ReplicaCheck() {}

  /**
   * Fails with each node and file that stand in the way. Replicas that are down are not asked.
   *
   * @param needs each a kind and a name, such as {@code labels:topic-labels.txt}
   */
  static void require(CollectionLayout layout, List<String> needs) throws IOException {
    Set<String> problems = problems(layout, needs);
    if (problems.isEmpty()) {
      return;
    }
    String lines = String.join("\n  ", problems);
    String message = layout + " cannot take the change:\n  " + lines;
    if (lines.contains(OLD_PLUGIN)) {
      throw new NotInstalledException(
          message, "Run this release's kugiri install there, and restart Solr.", true);
    }
    if (lines.matches("(?s).*-\\p{XDigit}{16}\\.\\w+ is (missing|damaged).*")) {
      throw new NotInstalledException(
          message,
          "Run kugiri install with this --model there; the first time, restart Solr.",
          false);
    }
    throw new IOException(message);
  }

  private static Set<String> problems(CollectionLayout layout, List<String> needs)
      throws IOException {
    JsonNode answer;
    try {
      answer = layout.solr().getOnce(Status.HANDLER, SolrParameters.NONE.withEach("check", needs));
    } catch (SolrFailure e) {
      if (!showsOldPlugin(String.valueOf(e.getMessage()))) {
        throw e;
      }
      return Set.of("This node: " + OLD_PLUGIN);
    }
    Set<String> problems = new TreeSet<>();
    for (JsonNode replica : answer.path("replicas")) {
      String node = replica.path("node").asText("This node") + ": ";
      String error = replica.path("error").asText();
      if (layout.isAbsent(replica.path("core").asText())) {
        continue;
      }
      if (replica.has("obstacles")) {
        SolrSchema.values(replica, "obstacles").forEach(each -> problems.add(node + each.asText()));
      } else {
        problems.add(node + (error.isEmpty() || showsOldPlugin(error) ? OLD_PLUGIN : error));
      }
    }
    return problems;
  }

  /** Earlier releases take the check for a status request, which needs the update processor. */
  private static boolean showsOldPlugin(String error) {
    return error.contains("dev.kugiri.solr.");
  }
}
