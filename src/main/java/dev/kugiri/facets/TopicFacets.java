package dev.kugiri.facets;

import static dev.kugiri.topics.TopicModel.NO_TOPIC;

import dev.kugiri.facets.Curation.Status;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The facets and groups that visitors see: a model's topics after the label file's rules. Documents
 * hold the model's own ids, so changing the file needs no reindexing.
 *
 * @lucene.internal
 */
public final class TopicFacets {
  /**
   * One facet.
   *
   * @param approved whether the operator wrote or approved the label
   * @param description a few words to go with a short label; empty if the model has none
   * @param group the id of its public group, or {@code NO_TOPIC}
   * @param members every id that a document can hold for it: its own, those merged into it by the
   *     label file, and those of earlier models, which remain until the document is reindexed
   * @param unlisted the members that the model does not list. Indexing puts no document in those,
   *     so their documents are found by weight.
   */
  public record Facet(
      int id,
      String label,
      boolean approved,
      String description,
      List<String> words,
      int group,
      List<Integer> members,
      List<Integer> unlisted) {}

  /** One group, with its public facets, of which it has at least one. */
  public record FacetGroup(int id, String label, boolean approved, List<Facet> facets) {}

  private final Curation curation;
  private final Map<Integer, Facet> facets = new TreeMap<>();
  private final Map<Integer, FacetGroup> groups = new TreeMap<>();
  private final List<String> problems;
  private final Set<String> quotations = new TreeSet<>();
  private final Set<String> wholeLabels = new TreeSet<>();

  /** Applies the label file to the model. */
  public TopicFacets(TopicModel model, TopicLabels labels) {
    curation = new Curation(model, labels);
    problems = new LabelCheck(model, labels).problems();
    List<Integer> publicGroups =
        model.groups().stream().map(TopicGroup::id).filter(this::isPublic).toList();
    Map<Integer, Set<Integer>> members = members(model);
    for (Topic topic : model.topics()) {
      Set<Integer> ids = members.get(topic.id());
      if (ids != null && isPublic(topic.id())) {
        int group = curation.head(curation.group(topic.id()));
        facets.put(
            topic.id(), facet(model, topic, publicGroups.contains(group) ? group : NO_TOPIC, ids));
      }
    }
    for (int id : publicGroups) {
      List<Facet> children = facets.values().stream().filter(facet -> facet.group() == id).toList();
      groups.put(id, new FacetGroup(id, curation.label(id), curation.isApproved(id), children));
    }
    Disclosure all = new Disclosure(this::note);
    facets.values().forEach(all::of);
    groups.values().forEach(all::of);
    facets.values().forEach(facet -> wholeLabels.add(facet.label()));
    groups.values().forEach(group -> wholeLabels.add(group.label()));
    groups.values().forEach(group -> wholeLabels.addAll(Disclosure.names(group)));
  }

  /** The mistakes in the label file, given this model. See {@link LabelCheck#problems()}. */
  public List<String> problems() {
    return problems;
  }

  /** The facets by ascending id. */
  public Collection<Facet> all() {
    return Collections.unmodifiableCollection(facets.values());
  }

  /** The groups by ascending id. */
  public Collection<FacetGroup> groups() {
    return Collections.unmodifiableCollection(groups.values());
  }

  /** The facet that counts documents with this id. A hidden or retired topic has none. */
  public @Nullable Facet of(int id) {
    return facets.get(curation.head(curation.today(id)));
  }

  /** The facets that an id stands for in a query: a topic's one, a group's all, or else none. */
  public List<Facet> under(int id) {
    Facet facet = of(id);
    if (facet != null) {
      return List.of(facet);
    }
    FacetGroup group = groups.get(curation.head(curation.today(id)));
    return group == null ? List.of() : group.facets();
  }

  /** Every text that a {@link Disclosure} may ask about. */
  public Set<String> quotations() {
    return Collections.unmodifiableSet(quotations);
  }

  /** Whether this text is a whole label or a group's name, and so may be a tag of the site. */
  public boolean isLabel(String text) {
    return wholeLabels.contains(text);
  }

  private boolean note(String quotation) {
    quotations.add(quotation);
    return false;
  }

  private boolean isPublic(int id) {
    return curation.status(id) == Status.PUBLIC;
  }

  private Facet facet(TopicModel model, Topic topic, int group, Set<Integer> members) {
    List<Integer> unlisted =
        model.topics().stream()
            .filter(member -> !member.facet() && members.contains(member.id()))
            .map(Topic::id)
            .toList();
    return new Facet(
        topic.id(),
        curation.label(topic.id()),
        curation.isApproved(topic.id()),
        topic.description(),
        topic.words(),
        group,
        List.copyOf(members),
        unlisted);
  }

  /** For each id that is merged into no other, all the ids that end up in it. */
  private Map<Integer, Set<Integer>> members(TopicModel model) {
    List<Integer> ids = new ArrayList<>(model.mergedIds().keySet());
    model.topics().forEach(topic -> ids.add(topic.id()));
    Map<Integer, Set<Integer>> members = new HashMap<>();
    for (int id : ids) {
      members.computeIfAbsent(curation.head(curation.today(id)), head -> new TreeSet<>()).add(id);
    }
    return members;
  }
}
