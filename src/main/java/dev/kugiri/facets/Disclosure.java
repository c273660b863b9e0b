package dev.kugiri.facets;

import dev.kugiri.facets.TopicFacets.Facet;
import dev.kugiri.facets.TopicFacets.FacetGroup;
import dev.kugiri.topics.Labels;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What one visitor is told of a facet or group. A model's labels and words are quotations, perhaps
 * of documents that this visitor may not read. So each is said only if a document that they may
 * read has it. A label that the operator wrote or approved is always said.
 *
 * @lucene.internal
 */
public final class Disclosure {
  /** For a visitor from whom no document is hidden. */
  public static final Disclosure FULL = new Disclosure(text -> true);

  /** With no name left, a facet is called by so many of its words, and a group of its facets. */
  private static final int STAND_IN_WORDS = 2;

  private final Predicate<String> visible;

  /** For a visitor who may read a document with each text that passes this test. */
  public Disclosure(Predicate<String> visible) {
    this.visible = visible;
  }

  /** A facet's id, label, description and words, as a response has them. */
  public Map<String, Object> of(Facet facet) {
    Map<String, Object> fields = fields(facet.id(), label(facet));
    List<String> description = visible(Labels.names(facet.description()));
    if (!description.isEmpty()) {
      fields.put("description", String.join(Labels.BETWEEN, description));
    }
    fields.put("words", visible(facet.words()));
    return fields;
  }

  /** A group's id and label, as a response has them. */
  public Map<String, Object> of(FacetGroup group) {
    return fields(group.id(), label(group));
  }

  /** What is left of the label, or else the first words, or else the id. */
  public String label(Facet facet) {
    if (facet.approved()) {
      return facet.label();
    }
    // A tag is one name, whatever signs it has.
    List<String> names =
        facet.words().contains(facet.label())
            ? List.of(facet.label())
            : Labels.names(facet.label());
    List<String> left = visible(names);
    if (left.size() == names.size()) {
      return facet.label();
    }
    return joined(left.isEmpty() ? standIns(facet) : left, facet.id());
  }

  private String label(FacetGroup group) {
    if (group.approved() || visible.test(group.label())) {
      return group.label();
    }
    List<String> approved = new ArrayList<>();
    group.facets().stream()
        .filter(Facet::approved)
        .forEach(facet -> approved.addAll(Labels.names(facet.label())));
    List<String> names = names(group);
    List<String> left = names.stream().filter(visible.or(approved::contains)).toList();
    if (left.size() == names.size()) {
      return group.label();
    }
    if (left.isEmpty()) {
      left =
          group.facets().stream()
              .flatMap(facet -> Labels.names(label(facet)).stream().limit(1))
              .limit(STAND_IN_WORDS)
              .toList();
    }
    return joined(left, group.id()) + (left.isEmpty() ? "" : Labels.AND_OTHERS);
  }

  /** The names in a group's label. */
  static List<String> names(FacetGroup group) {
    return Labels.names(group.label()).stream()
        .map(
            name ->
                name.endsWith(Labels.AND_OTHERS)
                    ? name.substring(0, name.length() - Labels.AND_OTHERS.length())
                    : name)
        .toList();
  }

  private List<String> standIns(Facet facet) {
    return facet.words().stream().filter(visible).limit(STAND_IN_WORDS).toList();
  }

  private List<String> visible(List<String> texts) {
    return texts.stream().filter(visible).toList();
  }

  private static String joined(List<String> names, int id) {
    return names.isEmpty() ? Labels.numbered("", id) : String.join(Labels.BETWEEN, names);
  }

  private static Map<String, Object> fields(int id, String label) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put(TopicCounts.ID, id);
    fields.put("label", label);
    return fields;
  }
}
