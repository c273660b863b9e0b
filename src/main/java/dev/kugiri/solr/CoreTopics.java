package dev.kugiri.solr;

import dev.kugiri.facets.TopicFacets;
import dev.kugiri.facets.TopicFields;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.lucene.KugiriTokenizerFactory;
import dev.kugiri.lucene.KugiriTopicFilterFactory;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.apache.lucene.analysis.TokenFilterFactory;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.common.SolrException;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.FieldType;
import org.apache.solr.schema.IndexSchema;

/**
 * All that the topic plugins share under one version of a core's schema.
 *
 * @param derived the fields that the update processor writes, whatever a client sends for them
 * @param words cuts text into the words that the topic filter would see
 */
record CoreTopics(
    IndexSchema schema,
    ProcessorSettings settings,
    Set<String> derived,
    TokenizerChain words,
    WordModel wordModel,
    TopicModel model,
    TopicFacets facets,
    Witnesses witnesses,
    SchemaModels models) {

  /** The topics of the request's core. */
  static CoreTopics of(SolrQueryRequest req) {
    return UpdateChains.find(req.getCore()).topics(req.getSchema());
  }

  /** Finds the models in the schema, and refuses a schema that does not suit the settings. */
  static CoreTopics resolve(IndexSchema schema, ProcessorSettings settings, TopicLabels labels) {
    TopicSchemaCheck.check(schema, settings);
    checkSource(schema, settings);
    FieldType type = schema.getFieldTypeByName(settings.fieldType());
    if (type != null
        && type.getIndexAnalyzer() instanceof TokenizerChain chain
        && chain.getTokenizerFactory() instanceof KugiriTokenizerFactory tokenizer) {
      TokenFilterFactory[] filters = chain.getTokenFilterFactories();
      for (int i = 0; i < filters.length; i++) {
        if (filters[i] instanceof KugiriTopicFilterFactory topics) {
          ProcessorSettings effective = settings.under(topics.model());
          return new CoreTopics(
              schema,
              effective,
              derived(schema, settings),
              new TokenizerChain(
                  chain.getCharFilterFactories(), tokenizer, Arrays.copyOf(filters, i)),
              tokenizer.model(),
              topics.model(),
              new TopicFacets(topics.model(), labels),
              new Witnesses(schema, settings.source()),
              new SchemaModels(schema, effective, labels));
        }
      }
    }
    throw new SolrException(
        SolrException.ErrorCode.SERVER_ERROR,
        "Kugiri's update processor takes its models from the field type "
            + settings.fieldType()
            + ", whose index analyzer must have a kugiri tokenizer and a kugiriTopics filter");
  }

  TopicFields fields() {
    return settings.fields();
  }

  /** Whether this field of a document counts toward its topics and its meaning. */
  boolean isSource(String field) {
    if (derived.contains(field)) {
      return false;
    }
    return settings.source().contains(field)
        || (schema.getFieldOrNull(field) != null
            && schema.getCopyFieldsList(field).stream()
                .anyMatch(copy -> settings.source().contains(copy.getDestination().getName())));
  }

  /** In a schema with no {@link MeaningField}, a field named keyphrases is the user's own. */
  private static Set<String> derived(IndexSchema schema, ProcessorSettings settings) {
    Set<String> fields = new HashSet<>(settings.fields().derived());
    if (MeaningField.of(schema) != null) {
      fields.add(MeaningField.NAME);
      if (schema.getFields().containsKey(settings.keyPhrases())) {
        fields.add(settings.keyPhrases());
      }
    }
    return Set.copyOf(fields);
  }

  private static void checkSource(IndexSchema schema, ProcessorSettings settings) {
    if (settings.source().isEmpty()
        || settings.source().stream().anyMatch(field -> schema.getFieldOrNull(field) == null)) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "The source of Kugiri's update processor must be fields of the schema, not "
              + settings.source());
    }
  }
}
