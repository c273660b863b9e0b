package dev.kugiri.solr;

import dev.kugiri.facets.TopicLabels;
import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.lucene.KugiriTokenizerFactory;
import dev.kugiri.lucene.KugiriTopicFilterFactory;
import dev.kugiri.store.ModelFormat;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.AbstractAnalysisFactory;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.IndexSchema;

/** Which models a schema's analyzers use, and the stamp that records them on each document. */
final class SchemaModels {
  // File names by fingerprint.
  private final SortedMap<String, String> words = new TreeMap<>();
  private final SortedMap<String, String> overrides = new TreeMap<>();
  private final SortedMap<String, String> topics = new TreeMap<>();
  private final SortedMap<String, String> labels = new TreeMap<>();

  private final SortedMap<String, String> meaning = new TreeMap<>();

  /** The versions of the terms that documents get. */
  private final SortedSet<String> terms = new TreeSet<>();

  private final String stamp;

  /** Refuses a field type whose topic model was fitted on other words than its tokenizer's. */
  SchemaModels(IndexSchema schema, ProcessorSettings settings, TopicLabels labelFile) {
    new TreeMap<>(schema.getFieldTypes()).values().forEach(this::addIndexModels);
    if (!labelFile.name().isEmpty()) {
      labels.put(labelFile.fingerprint(), labelFile.name());
    }
    MeaningField meaningType = MeaningField.of(schema);
    String meaningStamp = "";
    if (meaningType != null && !meaningType.model().isEmpty()) {
      meaning.put(meaningType.model().fingerprint(), meaningType.modelName());
      meaningStamp = " meaning=" + meaningType.stamp();
    }
    // What came after the first release is left out while unused, so that its stamps stay current.
    String termsStamp = Set.of("1").containsAll(terms) ? "" : " terms=" + String.join("+", terms);
    stamp =
        "words="
            + String.join("+", words.keySet())
            + (overrides.isEmpty() ? "" : " overrides=" + String.join("+", overrides.keySet()))
            + " topics="
            + String.join("+", topics.keySet())
            + " settings="
            + ModelFormat.fingerprint(settings.indexing().getBytes(StandardCharsets.UTF_8))
            + termsStamp
            + (Set.of("1", "2").containsAll(terms) ? "" : " fields=" + fields(schema))
            + meaningStamp;
  }

  /**
   * A fingerprint of which text reaches Kugiri's fields, and through which char filters. So a
   * document is pending once a field is added to the search.
   */
  private static String fields(IndexSchema schema) {
    SortedSet<String> routes = new TreeSet<>();
    for (SimpleOrderedMap<Object> copy : schema.getCopyFieldProperties(false, null, null)) {
      FieldType type = schema.getFieldTypeNoEx(String.valueOf(copy.get("dest")));
      if (type != null
          && type.getIndexAnalyzer() instanceof TokenizerChain chain
          && chain.getTokenizerFactory().getClass().getName().startsWith("dev.kugiri.")) {
        List<String> filters =
            Stream.of(chain.getCharFilterFactories())
                .map(each -> each.getClass().getName())
                .toList();
        routes.add(copy.get("source") + " " + copy.get("dest") + " " + filters);
      }
    }
    return ModelFormat.fingerprint(routes.toString().getBytes(StandardCharsets.UTF_8));
  }

  /** The same on two documents if indexing them again would treat them the same. */
  String stamp() {
    return stamp;
  }

  /** The same on two cores if they give the same facets. */
  String facetsFingerprint() {
    return topics.keySet() + " " + labels.keySet();
  }

  /**
   * The version of the terms, and for each kind of file its name and fingerprint; empty where there
   * is none.
   */
  Map<String, String> describe() {
    Map<String, String> kinds = new LinkedHashMap<>();
    kinds.put("words", describe(words));
    kinds.put("overrides", describe(overrides));
    kinds.put("topics", describe(topics));
    kinds.put("labels", describe(labels));
    kinds.put("meaning", describe(meaning));
    kinds.put("terms", String.join(" ", terms));
    return kinds;
  }

  private static String describe(Map<String, String> files) {
    return files.entrySet().stream()
        .map(file -> file.getValue() + "@" + file.getKey())
        .collect(Collectors.joining(" "));
  }

  private void addIndexModels(FieldType type) {
    if (!(type.getIndexAnalyzer() instanceof TokenizerChain chain
        && chain.getTokenizerFactory() instanceof KugiriTokenizerFactory tokenizer)) {
      return;
    }
    words.putIfAbsent(tokenizer.model().fingerprint(), file(tokenizer, "model"));
    if (tokenizer.mode() != Mode.WORDS) {
      terms.add(Integer.toString(tokenizer.terms()));
    }
    if (!tokenizer.overrides().isEmpty()) {
      overrides.putIfAbsent(tokenizer.overrides().fingerprint(), file(tokenizer, "overrides"));
    }
    for (TokenFilterFactory filter : chain.getTokenFilterFactories()) {
      if (filter instanceof KugiriTopicFilterFactory topicFilter) {
        try {
          topicFilter.checkFits(tokenizer.model(), file(tokenizer, "model"));
        } catch (IllegalArgumentException e) {
          throw new SolrException(
              SolrException.ErrorCode.SERVER_ERROR,
              "Field type " + type.getTypeName() + ": " + e.getMessage(),
              e);
        }
        topics.putIfAbsent(topicFilter.model().fingerprint(), file(topicFilter, "model"));
      }
    }
  }

  private static String file(AbstractAnalysisFactory factory, String argument) {
    return factory.getOriginalArgs().getOrDefault(argument, "(none)");
  }
}
