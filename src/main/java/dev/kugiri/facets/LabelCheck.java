package dev.kugiri.facets;

import static dev.kugiri.topics.TopicModel.NO_TOPIC;

import dev.kugiri.facets.Curation.Status;
import dev.kugiri.facets.LabelRule.Hide;
import dev.kugiri.facets.LabelRule.Merge;
import dev.kugiri.facets.LabelRule.Move;
import dev.kugiri.facets.LabelRule.Rename;
import dev.kugiri.facets.LabelRule.Show;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Holds a label file against a model, and names each rule that has no effect or a bad one.
 *
 * @lucene.internal
 */
public final class LabelCheck {
  private final TopicModel model;
  private final String file;
  private final Curation curation;
  private final Curation withoutRules;
  private final boolean approvedOnly;
  private final List<String> problems = new ArrayList<>();
  private final List<String> faultyRules;
  private final List<String> notes = new ArrayList<>();

  /** The ids to which some rule gives a label. */
  private final Set<Integer> labelled = new HashSet<>();

  /** Checks every rule. */
  public LabelCheck(TopicModel model, TopicLabels labels) {
    this.model = model;
    this.file = labels.name();
    this.curation = new Curation(model, labels);
    this.withoutRules = new Curation(model, TopicLabels.NONE);
    this.approvedOnly = labels.approvedOnly();
    for (LabelRule rule : labels.rules()) {
      if (rule instanceof Rename || (rule instanceof Show show && !show.label().isEmpty())) {
        labelled.add(rule.id());
      }
    }
    labels.rules().forEach(this::check);
    faultyRules = List.copyOf(problems);
    curation.namesakes().forEach(this::shareLabel);
  }

  /** Mistakes: rules that cannot do what they say, and labels that two public facets share. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** Those of the {@link #problems} that are about one rule. */
  public List<String> faultyRules() {
    return faultyRules;
  }

  /** Rules that do no harm, but change nothing today or less than they seem to. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  private void check(LabelRule rule) {
    if (!model.hasIssued(rule.id())) {
      problem(rule, "the topic model has never had a topic " + rule.id());
    } else if (!curation.has(rule.id())) {
      noEffect(rule, gone(rule.id()));
    } else if (rule instanceof Merge merge) {
      checkMerge(merge);
    } else if (rule instanceof Move move) {
      checkMove(move);
    } else if (rule instanceof Hide) {
      if (withoutRules.status(rule.id()) == Status.UNLISTED && !curation.isShown(rule.id())) {
        noEffect(rule, name(rule.id()) + " is no facet anyway");
      } else if (curation.isGroup(rule.id()) && !hasTopicToShow(rule.id())) {
        noEffect(rule, name(rule.id()) + " has no public facet");
      }
    } else if (isSeen(rule)) {
      checkLabel(rule);
    }
  }

  private boolean hasTopicToShow(int group) {
    return model.topics().stream()
        .map(Topic::id)
        .anyMatch(
            id ->
                curation.head(curation.group(id)) == group
                    && curation.status(id) == Status.GROUP_HIDDEN);
  }

  private void checkMerge(Merge merge) {
    int into = curation.today(merge.into());
    if (!exists(merge, merge.into())) {
      return;
    }
    if (curation.isGroup(merge.id()) != curation.isGroup(into)) {
      problem(merge, name(merge.id()) + " cannot be merged into " + name(into));
    } else if (curation.head(merge.id()) != curation.head(into)) {
      problem(merge, "nothing is merged into topic " + into + ", which is no facet");
    } else if (curation.status(merge.id()) != Status.MERGED) {
      noEffect(merge, name(merge.into()) + " is already a part of " + name(merge.id()));
    }
  }

  private void checkMove(Move move) {
    int group = curation.today(move.group());
    if (!exists(move, move.group())) {
      return;
    }
    if (!curation.isTopic(move.id()) || !curation.isGroup(group)) {
      problem(move, "a topic is moved to a group, not " + name(move.id()) + " to " + name(group));
    } else if (withoutRules.group(move.id()) == group) {
      noEffect(move, name(move.id()) + " is in " + name(group) + " anyway");
    } else if (isSeen(move) && curation.status(curation.head(group)) != Status.PUBLIC) {
      note(move, name(group) + " is not approved, so " + name(move.id()) + " is in no group");
    }
  }

  /** Checks a rename or a show of what is public. */
  private void checkLabel(LabelRule rule) {
    int id = rule.id();
    if (rule instanceof Rename rename) {
      if (!approvedOnly && rename.label().equals(withoutRules.label(id))) {
        noEffect(rule, name(id) + " has that label anyway");
      }
    } else if (!labelled.contains(id) && approvedOnly) {
      note(rule, "a training may change the label of " + name(id) + "; write " + approval(id));
    } else if (!labelled.contains(id)
        && withoutRules.status(id) == Status.PUBLIC
        && !curation.needsReview(id)) {
      noEffect(rule, name(id) + " is public anyway");
    }
  }

  /** Whether the target of a merge or move is still there. If not, says so. */
  private boolean exists(LabelRule rule, int target) {
    if (!model.hasIssued(target)) {
      problem(rule, "the topic model has never had a topic " + target);
    } else if (curation.today(target) == NO_TOPIC) {
      noEffect(rule, gone(target));
    }
    return curation.today(target) != NO_TOPIC;
  }

  /** Whether visitors see what a rule is about. If not, says why. */
  private boolean isSeen(LabelRule rule) {
    int id = rule.id();
    Status status = curation.status(id);
    switch (status) {
      case PUBLIC -> {}
      case UNLISTED ->
          problem(rule, "no effect, as " + name(id) + " is no facet; add \"show " + id + '"');
      case UNAPPROVED -> noEffect(rule, name(id) + " is not approved; add " + approval(id));
      case MERGED -> {
        if (!curation.namesakes().containsKey(id)) {
          noEffect(rule, name(id) + " is merged into " + curation.head(id));
        }
      }
      case HIDDEN -> noEffect(rule, name(id) + " is hidden");
      case GROUP_HIDDEN -> noEffect(rule, "the group of " + name(id) + " is hidden");
      case EMPTY -> noEffect(rule, name(id) + " has no public facet");
    }
    return status == Status.PUBLIC;
  }

  private void shareLabel(int id, int other) {
    String kind = curation.isGroup(id) ? "groups " : "topics ";
    String both = Math.min(id, other) + " and " + Math.max(id, other);
    problems.add(file + ": " + kind + both + " are both " + IdLists.quote(curation.label(id)));
  }

  private String name(int id) {
    return (curation.isGroup(id) ? "group " : "topic ") + id;
  }

  private String approval(int id) {
    return '"' + new Show(0, id, curation.label(id)).text() + '"';
  }

  private String gone(int id) {
    int heir = curation.today(id);
    return "a training " + (heir == NO_TOPIC ? "retired " + id : "merged " + id + " into " + heir);
  }

  private void problem(LabelRule rule, String message) {
    problems.add(file + ": line " + rule.line() + ": " + message);
  }

  private void note(LabelRule rule, String message) {
    notes.add(file + ": line " + rule.line() + ": " + message);
  }

  private void noEffect(LabelRule rule, String reason) {
    note(rule, "no effect, as " + reason);
  }
}
