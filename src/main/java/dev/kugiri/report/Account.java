package dev.kugiri.report;

import dev.kugiri.facets.FacetChanges;
import dev.kugiri.facets.FacetChanges.Change;
import dev.kugiri.facets.FacetChanges.Fate;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.topics.TopicSettings;
import dev.kugiri.train.topics.TopicTraining;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a retraining changed, with the numbers of documents, for the console and the page alike.
 *
 * @param parents for each new topic that was a part of an earlier one, that one's id
 */
record Account(
    FacetChanges changes,
    FacetDocuments before,
    FacetDocuments after,
    Map<Integer, Integer> parents) {

  /** There is none of a first training. */
  static @Nullable Account of(TrainedModels trained, TopicLabels labels, FacetDocuments after) {
    TopicSettings.Previous previous = trained.training().topics().previous();
    if (previous == null || previous.topics().topics().isEmpty()) {
      return null;
    }
    TopicTraining topics = trained.topics();
    return new Account(
        new FacetChanges(previous.topics(), topics.model(), labels),
        new FacetDocuments(previous.topics(), labels, topics.earlierMixtures()),
        after,
        topics.parents());
  }

  /** How many documents a saved link to an id no longer finds. */
  int left(int id) {
    BitSet left = before.found(id);
    left.andNot(after.found(id));
    return left.cardinality();
  }

  /** Whether a new facet was a part of an earlier topic. */
  boolean isSplit(Change change) {
    return change.fate() == Fate.BORN && parents.containsKey(change.id());
  }

  /** A line for each row of the page's table. */
  List<String> lines() {
    return changes.all().stream().map(this::line).toList();
  }

  private String line(Change change) {
    int id = change.id();
    boolean isGroup = before.curation().isGroup(id) || after.curation().isGroup(id);
    return "  "
        + id
        + " "
        + change.label()
        + (isGroup ? " (group): " : ": ")
        + (isSplit(change) ? "split from " + parents.get(id) : changes.describe(change))
        + "; "
        + after.found(id).cardinality()
        + " documents"
        + (change.fate().wasPublic()
            ? ", " + left(id) + " of " + before.found(id).cardinality() + " left it"
            : "");
  }
}
