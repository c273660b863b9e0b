package dev.kugiri.ops.setup;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrCursor;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.ops.Configuration;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.solr.client.solrj.util.ClientUtils;

/** Finds out what a collection searches today, from its handler, its schema and some documents. */
public final class FieldSurvey {
  /** A field whose values are longer than this on average is no title. */
  private static final int TITLE_LENGTH = 80;

  private final SolrEndpoint solr;
  private final Configuration now;
  private final SolrSchema schema;

  /** The values that the first page of documents has in each field. */
  private final Map<String, List<String>> sample = new TreeMap<>();

  /** Reads a page of documents. */
  public FieldSurvey(SolrEndpoint solr, Configuration now) throws IOException {
    this.solr = solr;
    this.now = now;
    this.schema = now.schema();
    for (JsonNode document :
        new SolrCursor(solr, schema.key(), SolrParameters.of("fl", "*")).next()) {
      for (Map.Entry<String, JsonNode> field : document.properties()) {
        SolrSchema.values(document, field.getKey())
            .forEach(
                value ->
                    sample
                        .computeIfAbsent(field.getKey(), name -> new ArrayList<>())
                        .add(value.asText()));
      }
    }
  }

  /**
   * What Kugiri searches in the collection. Before it is set up, that is what this handler
   * searches: its {@code qf}, or else its {@code df}, or else every stored text.
   */
  public TextFields find(String handler) throws IOException {
    Optional<Additions> saved = Additions.savedIn(now);
    Optional<JsonNode> processor = ModelSettings.processor(now);
    TextFields found;
    if (saved.isPresent()) {
      found = saved.get().text();
    } else if (processor.isPresent()) {
      List<String> named = new ArrayList<>();
      SolrSchema.values(processor.get(), "source")
          .forEach(value -> named.addAll(List.of(value.asText().strip().split("[,\\s]+"))));
      List<String> fields = sources(named.isEmpty() ? List.of("words") : named);
      found = new TextFields(fields, title(fields, Map.of()), Map.of(), false);
    } else {
      found = searchedBy(handler);
    }
    return found.and(
        new TextFields(List.of(), null, Map.of(), new UserAnalysis(schema, found).stripsHtml()));
  }

  private TextFields searchedBy(String handler) throws IOException {
    JsonNode rules = now.parameters(solr, handler);
    String named = rules.has("qf") ? text(rules, "qf") : text(rules, "df");
    Map<String, Double> weights = new LinkedHashMap<>();
    for (Map.Entry<String, Double> outer : boosts(named).entrySet()) {
      String alias = text(rules, "f." + outer.getKey() + ".qf");
      for (Map.Entry<String, Double> inner :
          boosts(alias.isBlank() ? outer.getKey() : alias).entrySet()) {
        for (String source : sources(List.of(inner.getKey()))) {
          weights.merge(source, outer.getValue() * inner.getValue(), Math::max);
        }
      }
    }
    if (weights.isEmpty()) {
      sample.keySet().stream().filter(this::isText).forEach(field -> weights.put(field, 1.0));
    }
    List<String> fields = List.copyOf(weights.keySet());
    String title = title(fields, weights);
    // The field with the most text counts once, and no field can count less than that.
    double unit =
        fields.stream().max(Comparator.comparingInt(this::length)).map(weights::get).orElse(1.0);
    weights.replaceAll((field, weight) -> weight / (unit > 0 ? unit : 1));
    weights.values().removeIf(weight -> weight <= 1);
    return new TextFields(fields, title, weights, false);
  }

  private static String text(JsonNode rules, String name) {
    return SolrSchema.values(rules, name).stream()
        .map(JsonNode::asText)
        .collect(Collectors.joining(" "));
  }

  private static Map<String, Double> boosts(String qf) {
    Map<String, Double> boosts = new LinkedHashMap<>();
    for (String each : StringUtils.split(qf)) {
      boosts.put(
          StringUtils.substringBefore(each, "^"),
          NumberUtils.toDouble(StringUtils.substringAfter(each, "^"), 1));
    }
    return boosts;
  }

  /** These fields, where one that only copyFields fill stands for those that are copied to it. */
  private List<String> sources(List<String> fields) throws IOException {
    Set<String> known = new LinkedHashSet<>(schema.declared());
    known.addAll(sample.keySet());
    schema.copies().stream()
        .map(SolrSchema.Copy::source)
        .filter(source -> !source.contains("*"))
        .forEach(known::add);
    Set<String> sources = new LinkedHashSet<>();
    for (String field : fields) {
      List<String> copied = new ArrayList<>();
      for (SolrSchema.Copy copy : schema.copiesInto(field)) {
        // A pattern also takes in ids, dates and numbers, which are no text to learn from.
        known.stream()
            .filter(source -> !source.equals(field) && copy.copies(source, field))
            .filter(source -> source.equals(copy.source()) || isText(source))
            .forEach(copied::add);
      }
      sources.addAll(copied);
      if (copied.isEmpty()
          ? schema.isRetrievable(field) || isFilled(field)
          : length(field) > copied.stream().mapToInt(this::length).sum()) {
        sources.add(field);
      }
    }
    return List.copyOf(sources);
  }

  /** Whether the index has terms of it, which that of Solr's own unused catch-all has not. */
  private boolean isFilled(String field) throws IOException {
    SolrParameters having =
        SolrParameters.of("fq", ClientUtils.escapeQueryChars(field) + ":*").with("rows", 0);
    return schema.field(field).path("indexed").asBoolean()
        && solr.select(having).at("/response/numFound").asLong() > 0;
  }

  private boolean isText(String field) {
    return schema.classOf(field).endsWith("TextField") && schema.isRetrievable(field);
  }

  private int length(String field) {
    return sample.getOrDefault(field, List.of()).stream().mapToInt(String::length).sum();
  }

  /** The field that is called so, or else the heaviest whose values are short and mostly differ. */
  private String title(List<String> fields, Map<String, Double> weights) {
    Comparator<String> byWeight = Comparator.comparing(field -> weights.getOrDefault(field, 1.0));
    return fields.stream()
        .filter(field -> field.matches("(?i)(.*_)?title(_.*)?"))
        .min(byWeight.reversed().thenComparingInt(String::length))
        .or(
            () ->
                fields.stream()
                    .filter(field -> fields.size() > 1 && looksLikeTitle(field))
                    .max(byWeight))
        .orElse("");
  }

  private boolean looksLikeTitle(String field) {
    List<String> values = sample.getOrDefault(field, List.of());
    return isText(field)
        && length(field) < TITLE_LENGTH * values.size()
        && 2 * new HashSet<>(values).size() > values.size();
  }

  /** Those of the fields, or of what is copied to them, in which a search returns some text. */
  public List<String> readable(List<String> fields) throws IOException {
    List<String> readable = new ArrayList<>();
    for (String field : fields) {
      for (String source : schema.isRetrievable(field) ? List.of(field) : sources(List.of(field))) {
        if (schema.isRetrievable(source) && (sample.containsKey(source) || isFilled(source))) {
          readable.add(source);
        }
      }
    }
    return readable;
  }
}
