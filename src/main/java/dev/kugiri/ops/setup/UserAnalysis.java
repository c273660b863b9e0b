package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrSchema;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a collection's own field types do to some fields' text, there or where it is copied to. */
public final class UserAnalysis {
  private final List<JsonNode> types;

  /** Of these fields. */
  public UserAnalysis(SolrSchema schema, TextFields text) {
    Set<String> names = new HashSet<>();
    for (String field : text.all()) {
      names.add(schema.field(field).path("type").asText());
      schema.copies().stream()
          .filter(copy -> copy.copies(field, copy.target()))
          .forEach(copy -> names.add(schema.field(copy.target()).path("type").asText()));
    }
    types =
        schema.types().stream().filter(type -> names.contains(type.path("name").asText())).toList();
  }

  /** Whether an analyzer takes HTML tags out. */
  boolean stripsHtml() {
    return types.stream()
        .flatMap(type -> type.findValues("charFilters").stream())
        .anyMatch(UserAnalysis::stripsHtml);
  }

  static boolean stripsHtml(JsonNode charFilters) {
    return charFilters.toString().toLowerCase(Locale.ROOT).contains("htmlstrip");
  }

  /** The names of the synonym files, but for those in another format than Solr's. */
  public List<String> synonymFiles() {
    return factoriesWith("synonyms")
        .filter(filter -> filter.path("format").asText("solr").equals("solr"))
        .flatMap(filter -> Stream.of(StringUtils.split(filter.path("synonyms").asText(), ", ")))
        .distinct()
        .toList();
  }

  /** The names of the synonym lists that Solr manages. */
  public List<String> managedSynonyms() {
    return factoriesWith("managed")
        .filter(filter -> filter.toString().contains("Synonym"))
        .map(filter -> filter.path("managed").asText())
        .distinct()
        .toList();
  }

  /** The encoding of each of Kuromoji's user dictionaries, by the file's name. */
  public Map<String, String> dictionaries() {
    Map<String, String> files = new TreeMap<>();
    factoriesWith("userDictionary")
        .forEach(
            tokenizer ->
                files.put(
                    tokenizer.path("userDictionary").asText(),
                    tokenizer.path("userDictionaryEncoding").asText("UTF-8")));
    return files;
  }

  private Stream<JsonNode> factoriesWith(String argument) {
    return types.stream().flatMap(type -> type.findParents(argument).stream());
  }
}
