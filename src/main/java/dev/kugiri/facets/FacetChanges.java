package dev.kugiri.facets;

import static dev.kugiri.topics.TopicModel.NO_TOPIC;

import dev.kugiri.facets.Curation.Status;
import dev.kugiri.topics.Labels;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * What visitors will see change between two models under one label file. The console, the report
 * and a roll-out's gate all give this account.
 *
 * @lucene.internal
 */
public final class FacetChanges {
  /** What becomes of a topic or group. */
  public enum Fate {
    /** It was public, and still is. */
    KEPT,
    /** It is new, and public. */
    BORN,
    /** It was there, and is public only now. */
    PUBLISHED,
    /** It is new, or newly listed, and not public until the label file shows it. */
    AWAITING,
    /** Its id now stands for another that is public. */
    MERGED,
    /** Its id now stands for another that is not public. */
    MERGED_AWAY,
    /** It is still there, but no longer public. */
    WITHDRAWN,
    /** Its subject changed, so it goes on under another id, and its own matches nothing. */
    DRIFTED,
    /** Its id matches nothing. */
    RETIRED;

    /** Whether visitors saw it under the earlier model. */
    public boolean wasPublic() {
      return this == KEPT || compareTo(MERGED) >= 0;
    }
  }

  /**
   * The fate of one id.
   *
   * @param label as visitors last saw it, or else as they will
   * @param other the id that it was merged into or goes on as, or {@code NO_TOPIC}
   */
  public record Change(int id, String label, Fate fate, int other) {}

  private final TopicModel model;
  private final Curation before;
  private final Curation after;
  private final List<Change> changes = new ArrayList<>();

  /** Compares the models. The later one must have been trained from the earlier. */
  public FacetChanges(TopicModel earlier, TopicModel later, TopicLabels labels) {
    this.model = later;
    this.before = new Curation(earlier, labels);
    this.after = new Curation(later, labels);
    Set<Integer> ids = new TreeSet<>();
    for (TopicModel each : List.of(earlier, later)) {
      each.topics().stream().map(Topic::id).forEach(ids::add);
      each.groups().stream().map(TopicGroup::id).forEach(ids::add);
    }
    ids.forEach(this::add);
  }

  /** A change for each id that is public under either model or newly awaits approval, by id. */
  public List<Change> all() {
    return Collections.unmodifiableList(changes);
  }

  /**
   * A line for each public facet that vanishes or changes its meaning, with the rule that accepts
   * that. One that the label file hides or holds to a label has been reviewed, and has no line.
   */
  public List<String> unreviewed() {
    List<String> lines = new ArrayList<>();
    for (Change change : changes) {
      int id = change.id();
      String name = "Facet " + id + " " + change.label();
      if (!before.isTopic(id) || !change.fate().wasPublic()) {
        continue;
      }
      if (change.fate() != Fate.KEPT) {
        lines.add(name + ": " + describe(change) + ". To accept that, add: hide " + id);
      } else if (!change.label().equals(after.label(id))
          && Collections.disjoint(Labels.names(change.label()), Labels.names(after.label(id)))) {
        String rule = new LabelRule.Rename(0, id, after.label(id)).text();
        lines.add(name + ": " + describe(change) + ". To accept that, add: " + rule);
      }
    }
    return lines;
  }

  /** A change's fate in words, as in "merged into 7 鉄道". */
  public String describe(Change change) {
    String other =
        change.other() == NO_TOPIC ? "" : change.other() + " " + after.label(change.other());
    return switch (change.fate()) {
      case KEPT ->
          change.label().equals(after.label(change.id()))
              ? "kept"
              : "kept as " + after.label(change.id());
      case BORN -> "born";
      case PUBLISHED -> "now public";
      case AWAITING -> "awaits approval";
      case MERGED -> "merged into " + other;
      case MERGED_AWAY -> "merged into " + other + ", which is not public";
      case WITHDRAWN -> "no longer public";
      case DRIFTED -> "retired, as its subject drifted to " + other;
      case RETIRED -> "retired";
    };
  }

  private void add(int id) {
    boolean isPublic = is(after, id, Status.PUBLIC);
    if (is(before, id, Status.PUBLIC)) {
      changes.add(isPublic ? new Change(id, before.label(id), Fate.KEPT, NO_TOPIC) : end(id));
    } else if (isPublic) {
      changes.add(
          new Change(id, after.label(id), before.has(id) ? Fate.PUBLISHED : Fate.BORN, NO_TOPIC));
    } else if (is(after, id, Status.UNAPPROVED) && !is(before, id, Status.UNAPPROVED)) {
      changes.add(new Change(id, after.label(id), Fate.AWAITING, NO_TOPIC));
    }
  }

  private Change end(int id) {
    String label = before.label(id);
    int heir = after.head(after.today(id));
    if (heir == id) {
      return new Change(id, label, Fate.WITHDRAWN, NO_TOPIC);
    }
    if (heir != NO_TOPIC) {
      return new Change(
          id, label, is(after, heir, Status.PUBLIC) ? Fate.MERGED : Fate.MERGED_AWAY, heir);
    }
    return model.topics().stream()
        .filter(topic -> model.forerunners(topic.id()).contains(id))
        .map(topic -> new Change(id, label, Fate.DRIFTED, topic.id()))
        .findFirst()
        .orElse(new Change(id, label, Fate.RETIRED, NO_TOPIC));
  }

  private static boolean is(Curation under, int id, Status status) {
    return under.has(id) && under.status(id) == status;
  }
}
