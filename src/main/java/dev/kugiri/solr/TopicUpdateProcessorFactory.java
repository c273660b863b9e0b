package dev.kugiri.solr;

import dev.kugiri.facets.TopicLabels;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.update.processor.UpdateRequestProcessor;
import org.apache.solr.update.processor.UpdateRequestProcessorFactory;
import org.apache.solr.util.plugin.SolrCoreAware;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes each document's {@code topics}, {@code topic_weights} and {@code kugiri_models}; and if
 * the schema has a {@link MeaningField}, that field and {@code keyphrases}.
 *
 * <pre>{@code
 * <updateProcessor name="kugiriTopics" class="dev.kugiri.solr.TopicUpdateProcessorFactory">
 *   <str name="source">title,text</str>
 * </updateProcessor>
 * }</pre>
 *
 * <p>It joins every update chain of the core, just before the document is indexed. The other topic
 * plugins take no arguments, and use these:
 *
 * <dl>
 *   <dt>source
 *   <dd>The fields to read; the target of a copyField stands for its sources. Default {@code
 *       words}.
 *   <dt>fieldType
 *   <dd>The type whose index analyzer names the models, with a {@code kugiri} tokenizer and a
 *       {@code kugiriTopics} filter. No field need have it. Default {@code text_kugiri_words}.
 *   <dt>labels
 *   <dd>A file that renames, hides and merges topics. By default there is none.
 *   <dt>minWeight
 *   <dd>The weight from which a document is in a topic. Raising it makes facets purer and smaller.
 *       Without it the topic model's own rule decides, which for a model of format 1 is 0.3.
 *   <dt>minWords
 *   <dd>How many different words of a document the topic model must know for it to have topics.
 *   <dt>prefix
 *   <dd>Goes before {@code topics}, {@code topic_weights}, {@code topic_pins} and {@code
 *       keyphrases}, for a schema in which those names are taken.
 * </dl>
 */
public final class TopicUpdateProcessorFactory extends UpdateRequestProcessorFactory
    implements SolrCoreAware {
  private static final Logger log = LoggerFactory.getLogger(MethodHandles.lookup().lookupClass());

  private ProcessorSettings settings = ProcessorSettings.parse(new NamedList<>());
  private TopicLabels labels = TopicLabels.NONE;
  private volatile @Nullable CoreTopics latest;

  /** Called by Solr. */
  public TopicUpdateProcessorFactory() {}

  @Override
  public void init(NamedList<?> args) {
    settings = ProcessorSettings.parse(Objects.requireNonNullElse(args, new NamedList<>()));
  }

  @Override
  public void inform(SolrCore core) {
    if (!settings.labels().isEmpty()) {
      try (InputStream in = core.getResourceLoader().openResource(settings.labels())) {
        labels = TopicLabels.read(in, settings.labels());
      } catch (IOException e) {
        throw new SolrException(SolrException.ErrorCode.SERVER_ERROR, e.getMessage(), e);
      }
    }
    // Not errors: going back to an earlier model must not stop the core over a newer topic's name.
    topics(core.getLatestSchema()).facets().problems().forEach(log::warn);
    UpdateChains.join(core, this);
  }

  @Override
  public UpdateRequestProcessor getInstance(
      SolrQueryRequest req, SolrQueryResponse rsp, UpdateRequestProcessor next) {
    return new DerivedFieldsProcessor(this, next);
  }

  ProcessorSettings settings() {
    return settings;
  }

  /** The topics under this schema. A managed schema can change, models and all, with no reload. */
  CoreTopics topics(IndexSchema schema) {
    CoreTopics topics = latest;
    if (topics == null || topics.schema() != schema) {
      topics = CoreTopics.resolve(schema, settings, labels);
      latest = topics;
    }
    return topics;
  }
}
