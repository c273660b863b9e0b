package dev.kugiri.solr;

import dev.kugiri.facets.TopicFields;
import dev.kugiri.facets.TopicPins;
import dev.kugiri.facets.TopicWeights;
import dev.kugiri.meaning.Description;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.topics.DocumentTopics;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.SolrInputField;
import org.apache.solr.update.AddUpdateCommand;
import org.apache.solr.update.processor.UpdateRequestProcessor;

/**
 * Writes the topics, vector and key phrases of a document and its children. Each replica does so
 * for itself, and log replay calls one instance from several threads, so it keeps nothing between
 * documents.
 */
final class DerivedFieldsProcessor extends UpdateRequestProcessor {
  private final TopicUpdateProcessorFactory factory;

  DerivedFieldsProcessor(TopicUpdateProcessorFactory factory, UpdateRequestProcessor next) {
    super(next);
    this.factory = factory;
  }

  @Override
  public void processAdd(AddUpdateCommand cmd) throws IOException {
    // An in-place update carries no text, and leaves the derived fields as they are.
    if (!cmd.isInPlaceUpdate()) {
      deriveTree(factory.topics(cmd.getReq().getSchema()), cmd.getSolrInputDocument());
    }
    super.processAdd(cmd);
  }

  private static void deriveTree(CoreTopics topics, SolrInputDocument doc) throws IOException {
    derive(topics, doc);
    for (SolrInputField field : doc) {
      if (field.getFirstValue() instanceof SolrInputDocument) {
        for (Object value : field) {
          if (value instanceof SolrInputDocument child) {
            deriveTree(topics, child);
          }
        }
      }
    }
    if (doc.hasChildDocuments()) {
      for (SolrInputDocument child : doc.getChildDocuments()) {
        deriveTree(topics, child);
      }
    }
  }

  private static void derive(CoreTopics core, SolrInputDocument doc) throws IOException {
    // An atomic update brings the earlier values along.
    core.derived().forEach(doc::removeField);

    TopicWeights pinned = TopicPins.weights(doc.getFieldValues(core.fields().pins()), core.model());
    if (pinned != null) {
      writeTopics(core, doc, pinned, pinned.byId().keySet());
    } else if (!core.model().topics().isEmpty()) {
      inferTopics(core, doc);
    }
    MeaningModel meaning = MeaningField.modelOf(core.schema());
    if (!meaning.isEmpty()) {
      writeMeaning(core, doc, meaning);
    }
    doc.setField(TopicFields.MODELS, core.models().stamp());
  }

  private static void inferTopics(CoreTopics core, SolrInputDocument doc) throws IOException {
    DocumentTopics topics = new DocumentTopics(core.wordModel(), core.model());
    for (String field : doc.getFieldNames()) {
      if (core.isSource(field)) {
        for (String value : SourceText.values(doc, field)) {
          topics.addValue(core.words().tokenStream("", value));
        }
      }
    }
    Mixture mixture = topics.mixture();
    ProcessorSettings settings = core.settings();
    if (mixture.knownWords() < settings.minWords()) {
      return;
    }
    Map<Integer, Integer> byId = new LinkedHashMap<>();
    mixture.topics().forEach(entry -> byId.put(entry.id(), entry.thousandths()));
    List<Integer> members =
        settings.byModelRule()
            ? mixture.members()
            : mixture.topics().stream()
                .filter(entry -> entry.thousandths() >= settings.minWeight())
                .map(Mixture.Entry::id)
                .toList();
    writeTopics(core, doc, new TopicWeights(byId), members);
  }

  private static void writeTopics(
      CoreTopics core, SolrInputDocument doc, TopicWeights weights, Collection<Integer> members) {
    List<String> facets = new ArrayList<>();
    for (int id : weights.byId().keySet()) {
      Topic topic = core.model().topic(id);
      if (members.contains(id) && topic != null && topic.facet()) {
        facets.add(Integer.toString(id));
      }
    }
    if (!facets.isEmpty()) {
      doc.setField(core.fields().topics(), facets);
    }
    if (!weights.byId().isEmpty()) {
      doc.setField(core.fields().weights(), weights.format());
    }
  }

  private static void writeMeaning(CoreTopics core, SolrInputDocument doc, MeaningModel model) {
    SourceText text = SourceText.of(doc, core, field -> true);
    Description description = model.describe(text.title(), text.body());
    if (description.vector().length > 0) {
      // As text, which is the same on every replica even after a copyField from *.
      doc.setField(MeaningField.NAME, MeaningField.format(description.vector()));
    }
    // Key phrases are returned with a hit, so they must not quote a field that is not.
    SourceText stored = SourceText.of(doc, core, field -> core.schema().getField(field).stored());
    List<String> phrases =
        (stored.equals(text) ? description : model.describe(stored.title(), stored.body()))
            .keyPhrases();
    String keyPhrases = core.settings().keyPhrases();
    if (core.derived().contains(keyPhrases) && !phrases.isEmpty()) {
      doc.setField(keyPhrases, new ArrayList<>(phrases));
    }
  }
}
