package dev.kugiri.lucene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;

/** What visitors type, and what it must and must not find. The cases are model-written. */
public final class VisitorCases {
  private VisitorCases() {}

  /** The cases of search, but for those marked as beyond a design without a dictionary. */
  public static List<JsonNode> ofSearch() throws IOException {
    return new ObjectMapper()
            .readerFor(JsonNode.class)
            .<JsonNode>readValues(VisitorCases.class.getResource("visitor-cases.jsonl"))
            .readAll()
            .stream()
            .filter(
                one ->
                    one.path("mode").asText("synonyms").equals("synonyms")
                        && !one.path("stretch").asBoolean())
            .toList();
  }
}
