package dev.kugiri.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kugiri.facets.Curation;
import dev.kugiri.facets.LabelRule;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What review.js needs to count any arrangement of the facets, and to write its label file. */
final class ReviewData {
  private ReviewData() {}

  /** The JSON that the script's {@code Review} describes. */
  static String json(FacetDocuments documents, TopicLabels labels) {
    TopicModel model = documents.model();
    Curation curation = documents.curation();
    ObjectNode data = JsonNodeFactory.instance.objectNode();
    data.put("model", model.fingerprint()).put("labels", labels.fingerprint());
    data.put("total", documents.mixtures().size()).put("lowCoverage", Warnings.LOW_COVERAGE);

    ArrayNode nodes = data.putArray("nodes");
    ObjectNode choices =
        data.putObject("state").put("approvedOnly", labels.approvedOnly()).putObject("choices");
    for (TopicGroup group : model.groups()) {
      node(nodes, group.id(), group.label(), null).put("isGroup", true).put("listed", true);
      choice(choices, group.id(), curation);
    }
    for (Topic topic : model.topics()) {
      TopicGroup group = model.groupOf(topic.id());
      node(nodes, topic.id(), topic.label(), group == null ? null : group.id())
          .put("isGroup", false)
          .put("listed", topic.facet())
          .put("description", topic.description())
          .put("awaiting", curation.needsReview(topic.id()));
      choice(choices, topic.id(), curation);
    }

    // Kept for the day when the operator goes back to the model that they were written for.
    labels.rules().stream()
        .filter(rule -> model.hasIssued(rule.id()) && !curation.has(rule.id()))
        .map(LabelRule::text)
        .forEach(data.putArray("lapsed")::add);
    addDocuments(data.putArray("documents"), documents);
    return data.toString();
  }

  private static ObjectNode node(ArrayNode nodes, int id, String label, @Nullable Integer group) {
    return nodes.addObject().put("id", id).put("modelLabel", label).put("modelGroup", group);
  }

  private static void choice(ObjectNode choices, int id, Curation curation) {
    int group = curation.group(id);
    int head = curation.ruledHead(id);
    choices
        .putObject(Integer.toString(id))
        .put("rule", curation.isHidden(id) ? "hide" : curation.isShown(id) ? "show" : null)
        .put("label", curation.label(id))
        .put("approved", curation.isHeld(id))
        .put("group", group == TopicModel.NO_TOPIC ? null : Integer.valueOf(group))
        .put("into", head == id ? null : Integer.valueOf(head));
  }

  /** One row for each combination of topics: [40, 3, 7] is 40 documents in just topics 3 and 7. */
  private static void addDocuments(ArrayNode rows, FacetDocuments documents) {
    Map<List<Integer>, Integer> counts = new LinkedHashMap<>();
    for (Mixture mixture : documents.mixtures()) {
      counts.merge(documents.topicsOf(mixture), 1, Integer::sum);
    }
    counts.forEach((topics, count) -> topics.forEach(rows.addArray().add(count)::add));
  }
}
