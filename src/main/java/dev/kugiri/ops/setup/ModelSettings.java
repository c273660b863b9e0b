package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.ops.ConfigEntry;
import dev.kugiri.ops.Configuration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and rewrites the models, terms and files that Kugiri's field types and plugins name.
 *
 * <p>A query finds the documents of every earlier model and version of the terms. So one change
 * switches indexing and queries together, and no search misses while the documents follow.
 */
public final class ModelSettings {
  private static final String MODEL = "model";
  private static final String TERMS = "terms";
  private static final String PROCESSOR = "dev.kugiri.solr.TopicUpdateProcessorFactory";
  private static final String PARSER = "dev.kugiri.solr.KugiriQParserPlugin";
  private static final String SUGGESTER = "dev.kugiri.solr.SuggestionComponent";
  private static final String MEANING = "dev.kugiri.solr.MeaningField";

  private ModelSettings() {}

  /** Whether the schema has a Kugiri tokenizer. */
  public static boolean usesKugiri(Configuration now) {
    return tokenizers(now).findAny().isPresent();
  }

  static Optional<JsonNode> processor(Configuration now) {
    return ofClass(now, PROCESSOR).findFirst();
  }

  /** The models that documents get now, by their names in a model folder. */
  public static Map<String, String> modelsIn(Configuration now) {
    Map<String, String> names = new TreeMap<>();
    for (JsonNode type : now.schema().types()) {
      for (JsonNode analyzer : type) {
        for (JsonNode filter : topicFilters(analyzer)) {
          names.put(ModelFolder.WORDS, analyzer.path("tokenizer").path(MODEL).asText());
          names.put(ModelFolder.TOPICS, filter.path(MODEL).asText());
        }
      }
    }
    first(ofClass(now, MEANING), MODEL).ifPresent(name -> names.put(ModelFolder.MEANING, name));
    first(ofClass(now, SUGGESTER), MODEL).ifPresent(name -> names.put(ModelFolder.PHRASES, name));
    names.values().removeIf(String::isEmpty);
    return names;
  }

  /** The operator's files that a collection names now. */
  public static OperatorFiles filesIn(Configuration now) {
    return new OperatorFiles(
        first(tokenizers(now), "overrides").orElse(null),
        first(ofClass(now, PROCESSOR), "labels").orElse(null),
        first(ofClass(now, PARSER), "synonyms").orElse(null),
        first(ofClass(now, SUGGESTER), "blocked").orElse(null));
  }

  /** The versions of the terms that documents get now. */
  static Set<Integer> termsIn(Configuration now) {
    return now.schema().types().stream()
        .flatMap(type -> searchTokenizers(type).stream())
        .map(tokenizer -> tokenizer.path(TERMS).asInt(1))
        .collect(Collectors.toSet());
  }

  /** Those of the request's models and files for which the collection has no setting. */
  static List<String> unused(Configuration now, Setup.Request request) {
    List<String> unused = new ArrayList<>();
    if (ofClass(now, MEANING).findAny().isEmpty()) {
      unused.add(request.models().meaningName());
    }
    if (ofClass(now, SUGGESTER).findAny().isEmpty()) {
      unused.add(request.models().phrasesName());
      unused.add(Objects.toString(request.files().blocked(), ""));
    }
    if (ofClass(now, PARSER).findAny().isEmpty()) {
      unused.add(Objects.toString(request.files().synonyms(), ""));
    }
    unused.removeIf(String::isEmpty);
    return unused;
  }

  /** An entry that names what was asked for. One that is not Kugiri's stays as it is. */
  static ConfigEntry rewritten(ConfigEntry entry, Setup.Request request, boolean html) {
    ObjectNode definition = entry.definition().deepCopy();
    ModelFiles models = request.models();
    OperatorFiles files = request.files();
    switch (definition.path("class").asText()) {
      case MEANING -> set(definition, MODEL, models.meaningName());
      case PROCESSOR -> set(definition, "labels", files.labels());
      case PARSER -> set(definition, "synonyms", files.synonyms());
      case SUGGESTER -> {
        set(definition, MODEL, models.phrasesName());
        set(definition, "blocked", files.blocked());
      }
      default -> rewriteAnalyzers(definition, request, html);
    }
    return new ConfigEntry(entry.kind(), definition);
  }

  private static void rewriteAnalyzers(ObjectNode type, Setup.Request request, boolean html) {
    for (ObjectNode tokenizer : tokenizers(type)) {
      set(tokenizer, MODEL, request.models().wordsName());
      set(tokenizer, "overrides", request.files().overrides());
      set(tokenizer, "previous", "");
    }
    for (ObjectNode tokenizer : searchTokenizers(type)) {
      if (tokenizer.path(TERMS).asInt(1) != request.terms()) {
        set(tokenizer, TERMS, Integer.toString(request.terms()));
        set(tokenizer, "previousTerms", "");
      }
    }
    for (JsonNode analyzer : type) {
      topicFilters(analyzer).forEach(filter -> set(filter, MODEL, request.models().topicsName()));
    }
    JsonNode indexing =
        type.has("indexAnalyzer") ? type.path("indexAnalyzer") : type.path("analyzer");
    boolean ours =
        !factories(indexing, "tokenizer", "kugiri(Names)?|.*\\.(Kugiri|Name)TokenizerFactory")
            .isEmpty();
    if (html && ours && !UserAnalysis.stripsHtml(indexing.path("charFilters"))) {
      ((ObjectNode) indexing)
          .withArrayProperty("charFilters")
          .insertObject(0)
          .put("name", "htmlStrip");
    }
  }

  /** The empty value takes an argument away, and null leaves it. */
  private static void set(ObjectNode factory, String argument, @Nullable String value) {
    if (value == null || value.equals(factory.path(argument).asText())) {
      return;
    }
    if (value.isEmpty()) {
      factory.remove(argument);
    } else {
      factory.put(argument, value);
    }
  }

  private static Optional<String> first(Stream<? extends JsonNode> definitions, String argument) {
    return definitions
        .filter(each -> each.has(argument))
        .map(each -> each.path(argument).asText())
        .findFirst();
  }

  private static Stream<JsonNode> ofClass(Configuration now, String className) {
    return now.all().stream()
        .<JsonNode>map(ConfigEntry::definition)
        .filter(definition -> definition.path("class").asText().equals(className));
  }

  /** Those whose terms have versions. Only a type with one for queries can change them safely. */
  private static List<ObjectNode> searchTokenizers(JsonNode type) {
    List<ObjectNode> all = tokenizers(type);
    all.removeIf(tokenizer -> !tokenizer.path("mode").asText().matches("index|query|phrase"));
    return all.stream().allMatch(each -> each.path("mode").asText().equals("index"))
        ? List.of()
        : all;
  }

  private static Stream<ObjectNode> tokenizers(Configuration now) {
    return now.schema().types().stream().flatMap(type -> tokenizers(type).stream());
  }

  private static List<ObjectNode> tokenizers(JsonNode type) {
    List<ObjectNode> found = new ArrayList<>();
    type.forEach(
        analyzer ->
            found.addAll(factories(analyzer, "tokenizer", "kugiri|.*\\.KugiriTokenizerFactory")));
    return found;
  }

  private static List<ObjectNode> topicFilters(JsonNode analyzer) {
    return factories(analyzer, "filters", "kugiriTopics|.*\\.KugiriTopicFilterFactory");
  }

  /** A schema gives a factory by its name or by its class. */
  private static List<ObjectNode> factories(JsonNode analyzer, String member, String pattern) {
    return SolrSchema.values(analyzer, member).stream()
        .filter(
            factory ->
                factory
                    .path(factory.has("class") ? "class" : "name")
                    .asText()
                    .matches("(?i)" + pattern))
        .map(ObjectNode.class::cast)
        .toList();
  }
}
