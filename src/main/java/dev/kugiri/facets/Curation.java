package dev.kugiri.facets;

import static dev.kugiri.topics.TopicModel.NO_TOPIC;

import dev.kugiri.facets.LabelRule.Hide;
import dev.kugiri.facets.LabelRule.Merge;
import dev.kugiri.facets.LabelRule.Move;
import dev.kugiri.facets.LabelRule.Rename;
import dev.kugiri.facets.LabelRule.Show;
import dev.kugiri.topics.Labels;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a label file makes of each topic and group of one model.
 *
 * <p>A label file outlives the model that it was written for. A rule about an id that a later
 * training retired or merged away lapses, and a merge or move to such an id follows it. Where rules
 * disagree, the narrower wins: a hide or a merge over a show, and a rename over a show's label.
 *
 * <p>A topic that drifted from an id with a rule awaits review, as that rule was about other
 * documents. Public facets with one label are counted as one, and so are groups.
 *
 * @lucene.internal
 */
public final class Curation {
  /** Whether visitors see a topic or group, and if not, why. */
  public enum Status {
    /** They do. */
    PUBLIC,
    /** The label file merged it into another. */
    MERGED,
    /** The label file hides it. */
    HIDDEN,
    /** The label file hides its group. */
    GROUP_HIDDEN,
    /** The label file does not show it, and says {@code hide others} or ruled its forerunner. */
    UNAPPROVED,
    /** The model does not list it, and the label file does not show it. */
    UNLISTED,
    /** It is a group with no public facet. */
    EMPTY
  }

  private final TopicModel model;
  private final boolean approvedOnly;
  private final Map<Integer, String> labels = new HashMap<>();
  private final Map<Integer, Integer> groups = new HashMap<>();
  private final Set<Integer> labelled = new HashSet<>();
  private final Set<Integer> shown = new HashSet<>();
  private final Set<Integer> hidden = new HashSet<>();
  private final Set<Integer> ruled = new HashSet<>();

  /** For each id that would have been public under another's label, that other. */
  private final Map<Integer, Integer> namesakes = new TreeMap<>();

  /** For each live id, the one at the end of its merges. */
  private final Map<Integer, Integer> heads = new HashMap<>();

  /** The same before namesakes are merged. */
  private final Map<Integer, Integer> ruledHeads;

  /** Applies the label file to the model. */
  public Curation(TopicModel model, TopicLabels file) {
    this.model = model;
    this.approvedOnly = file.approvedOnly();
    model.topics().forEach(topic -> labels.put(topic.id(), topic.label()));
    for (TopicGroup group : model.groups()) {
      labels.put(group.id(), group.label());
      group.topicIds().forEach(topic -> groups.put(topic, group.id()));
    }
    file.rules().stream().filter(rule -> has(rule.id())).forEach(this::applyVisibility);
    MergeForest merges = new MergeForest();
    for (LabelRule rule : file.rules()) {
      ruled.add(rule.id());
      if (rule instanceof Rename rename && has(rule.id())) {
        give(rule.id(), rename.label());
      } else if (rule instanceof Merge merge && canMerge(merge.id(), today(merge.into()))) {
        merges.merge(merge.id(), today(merge.into()));
      } else if (rule instanceof Move move && isTopic(move.id()) && isGroup(today(move.group()))) {
        groups.put(move.id(), today(move.group()));
      }
    }
    labels.keySet().forEach(id -> heads.put(id, merges.head(id)));
    ruledHeads = Map.copyOf(heads);
    mergeNamesakes(model.topics().stream().map(Topic::id), merges);
    mergeNamesakes(model.groups().stream().map(TopicGroup::id), merges);
  }

  /** The label stays with the one that the operator gave it to, or else with the oldest. */
  private void mergeNamesakes(Stream<Integer> ids, MergeForest merges) {
    Map<String, Integer> holders = new HashMap<>();
    for (int id :
        ids.filter(id -> status(id) == Status.PUBLIC)
            .sorted(Comparator.comparing(id -> !isHeld(id)))
            .toList()) {
      Integer holder = holders.putIfAbsent(label(id), id);
      if (holder != null) {
        namesakes.put(id, holder);
        merges.merge(id, holder);
      }
    }
    heads.replaceAll((id, head) -> merges.head(id));
  }

  /** For each id that is merged only because it has another's label, that other. */
  Map<Integer, Integer> namesakes() {
    return namesakes;
  }

  private void applyVisibility(LabelRule rule) {
    if (rule instanceof Show show) {
      shown.add(show.id());
      give(show.id(), show.label());
    } else if (rule instanceof Hide hide) {
      hidden.add(hide.id());
      give(hide.id(), hide.label());
    }
  }

  private void give(int id, String label) {
    if (!label.isEmpty()) {
      labels.put(id, label);
      labelled.add(id);
    }
  }

  private boolean canMerge(int id, int into) {
    return isGroup(id)
        ? isGroup(into)
        : isTopic(id) && isTopic(into) && (isListed(into) || isShown(into));
  }

  /** Whether the model has a topic or group with this id now. */
  public boolean has(int id) {
    return labels.containsKey(id);
  }

  /** Whether the model has a topic with this id now. */
  public boolean isTopic(int id) {
    return model.topic(id) != null;
  }

  /** Whether the model has a group with this id now. */
  public boolean isGroup(int id) {
    return has(id) && !isTopic(id);
  }

  /** The id that this one stands for after the trainings' merges, or {@code NO_TOPIC}. */
  public int today(int id) {
    Topic topic = model.resolve(id);
    if (topic != null) {
      return topic.id();
    }
    TopicGroup group = model.resolveGroup(id);
    return group == null ? NO_TOPIC : group.id();
  }

  /** The label of a live id. */
  public String label(int id) {
    return Objects.requireNonNull(labels.get(id));
  }

  /** Whether a rule gives this id its label. */
  public boolean isHeld(int id) {
    return labelled.contains(id);
  }

  /** Whether the operator wrote or approved this id's label, in the file or as a seed's. */
  public boolean isApproved(int id) {
    Topic topic = model.topic(id);
    return isHeld(id) || (topic != null && Labels.isGiven(topic));
  }

  /** The id at the end of the label file's merges of this one, which may be itself. */
  public int ruledHead(int id) {
    return ruledHeads.getOrDefault(id, id);
  }

  /** The id that this one is counted under: that of its merges, or else a namesake, or itself. */
  public int head(int id) {
    return heads.getOrDefault(id, id);
  }

  /** The group that a topic is in before groups are merged, or {@code NO_TOPIC}. */
  public int group(int topic) {
    return groups.getOrDefault(topic, NO_TOPIC);
  }

  /** Whether a rule shows this id. Another may still keep it from visitors. */
  public boolean isShown(int id) {
    return shown.contains(id);
  }

  /** Whether a rule hides this id. */
  public boolean isHidden(int id) {
    return hidden.contains(id);
  }

  /** Whether this topic drifted from one that has a rule, so that it needs a rule of its own. */
  public boolean needsReview(int id) {
    return model.forerunners(id).stream().anyMatch(ruled::contains);
  }

  /** Whether visitors see a live id. */
  public Status status(int id) {
    if (head(id) != id) {
      return Status.MERGED;
    }
    if (isHidden(id)) {
      return Status.HIDDEN;
    }
    if (!isShown(id) && (approvedOnly || needsReview(id) || !isListed(id))) {
      return isListed(id) ? Status.UNAPPROVED : Status.UNLISTED;
    }
    if (isGroup(id)) {
      boolean hasFacet =
          groups.keySet().stream()
              .anyMatch(topic -> head(group(topic)) == id && status(topic) == Status.PUBLIC);
      return hasFacet ? Status.PUBLIC : Status.EMPTY;
    }
    return isHidden(head(group(id))) ? Status.GROUP_HIDDEN : Status.PUBLIC;
  }

  private boolean isListed(int id) {
    Topic topic = model.topic(id);
    return topic == null || topic.facet();
  }
}
