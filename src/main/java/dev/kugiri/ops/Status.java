package dev.kugiri.ops;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrFailure;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What the plugin's status handler says of a collection's replicas. */
public final class Status {
  /** Where the handler is. */
  public static final String HANDLER = "/admin/kugiri";

  /**
   * How many documents there are, children included.
   *
   * @param pending those that lack the models that documents get now
   */
  public record Counts(long documents, long pending) {}

  private final JsonNode answer;

  private Status(JsonNode answer) {
    this.answer = answer;
  }

  /** Asks a core or a collection. */
  public static Status of(SolrEndpoint solr) throws IOException {
    try {
      return new Status(solr.get(HANDLER, SolrParameters.NONE));
    } catch (SolrFailure e) {
      if (e.status() != 404) {
        throw e;
      }
      solr.requireExists();
      throw new IOException(solr + " has no " + HANDLER + ". Run kugiri setup on it first.", e);
    }
  }

  public static boolean isServed(Configuration configuration) {
    return !configuration.handler(HANDLER).isMissingNode();
  }

  public Counts counts() throws IOException {
    if (!answer.path("replicas").findValues("error").isEmpty()) {
      // A replica that did not answer would be missing from the totals.
      requireConsistent();
    }
    return new Counts(answer.path("documents").asLong(), answer.path("pending").asLong());
  }

  /** Fails unless every replica answered, with the same models. */
  public void requireConsistent() throws IOException {
    if (!answer.path("consistent").asBoolean()) {
      throw new IOException("Mend this first: " + String.join("; ", problems()));
    }
  }

  /** What documents get now in the field of their models. */
  public String stamp() {
    return answer.path("stamp").asText();
  }

  /** What is wrong, such as replicas that differ. Documents still to reindex are not. */
  public List<String> problems() {
    return SolrSchema.values(answer, "problems").stream().map(JsonNode::asText).toList();
  }

  /** The handler's own answer. */
  public String json() {
    ObjectNode body = answer.deepCopy();
    return body.without("responseHeader").toPrettyString();
  }

  /** Each replica with its models, then the totals. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (JsonNode replica : answer.path("replicas")) {
      lines.add(describe(replica));
      for (Map.Entry<String, JsonNode> model : replica.path("models").properties()) {
        if (!model.getValue().asText().isEmpty()) {
          lines.add("  %-9s %s".formatted(model.getKey(), model.getValue().asText()));
        }
      }
    }
    lines.add("In all: " + counts(answer) + ".");
    return lines;
  }

  private static String describe(JsonNode replica) {
    String place =
        replica.has("shard")
            ? " (%s, %s%s, on %s)"
                .formatted(
                    replica.path("shard").asText(),
                    replica.path("type").asText(),
                    replica.path("leader").asBoolean() ? " leader" : "",
                    replica.path("node").asText())
            : "";
    return replica.path("core").asText()
        + place
        + ": "
        + (replica.has("error") ? "no answer" : counts(replica));
  }

  private static String counts(JsonNode of) {
    return String.format(
        Locale.ROOT,
        "%,d documents, %,d to reindex",
        of.path("documents").asLong(),
        of.path("pending").asLong());
  }
}
