package dev.kugiri.facets;

import dev.kugiri.facets.TopicFacets.Facet;
import dev.kugiri.facets.TopicFacets.FacetGroup;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts of facets and groups, of one core or summed over shards, and their form in a response. A
 * document is on one shard, so a group's count of distinct documents adds up as a facet's does.
 *
 * @lucene.internal
 */
public final class TopicCounts {
  static final String ID = "id";
  private static final String COUNT = "count";
  private static final String CHILDREN = "children";

  /**
   * One facet or group.
   *
   * @param fields what the response says of it, but for its count and children
   * @param children a group's facets; a facet has none
   */
  private record Entry(Map<String, Object> fields, long count, @Nullable TopicCounts children) {
    Entry plus(Entry other) {
      if (children != null && other.children != null) {
        other.children.byId.forEach(children::add);
      }
      return new Entry(fields, count + other.count, children);
    }

    Map<String, Object> toResponse(int limit, int minCount) {
      Map<String, Object> entry = new LinkedHashMap<>(fields);
      entry.put(COUNT, count);
      if (children != null) {
        entry.put(CHILDREN, children.largest(limit, minCount));
      }
      return entry;
    }
  }

  private final Map<Integer, Entry> byId = new TreeMap<>();

  /** No counts yet. */
  public TopicCounts() {}

  /** Adds a facet's count, with what {@link Disclosure} says of it. */
  public void add(Map<String, Object> facet, long count) {
    add(id(facet), new Entry(facet, count, null));
  }

  /** Adds a group's count, with those of its facets. */
  public void add(Map<String, Object> group, long count, TopicCounts children) {
    add(id(group), new Entry(group, count, children));
  }

  /** Says anew what may be said of each entry, once it is known what all the shards can show. */
  public void reword(TopicFacets facets, Disclosure disclosure) {
    for (FacetGroup group : facets.groups()) {
      Entry entry = byId.get(group.id());
      if (entry != null && entry.children() != null) {
        entry.children().reword(facets, disclosure);
        byId.put(group.id(), new Entry(disclosure.of(group), entry.count(), entry.children()));
      }
    }
    for (Facet facet : facets.all()) {
      byId.computeIfPresent(
          facet.id(), (id, entry) -> new Entry(disclosure.of(facet), entry.count(), null));
    }
  }

  /**
   * Adds what {@link #largest} gave on a shard. Its labels come with it, so that a topic which only
   * some shards know yet, in the middle of a rollout, is still listed.
   */
  public void addShard(List<?> entries) {
    for (Object element : entries) {
      Map<String, Object> fields = new LinkedHashMap<>();
      ((Map<?, ?>) element).forEach((key, value) -> fields.put(key.toString(), value));
      long count = number(fields.remove(COUNT)).longValue();
      TopicCounts children = null;
      if (fields.remove(CHILDREN) instanceof List<?> facets) {
        children = new TopicCounts();
        children.addShard(facets);
      }
      add(id(fields), new Entry(fields, count, children));
    }
  }

  /**
   * The entries by falling count, then by id. The limit and the least count apply to each level,
   * and a negative limit is none.
   */
  public List<Map<String, Object>> largest(int limit, int minCount) {
    return byId.values().stream()
        .filter(entry -> entry.count() >= minCount)
        .sorted(Comparator.comparingLong(Entry::count).reversed())
        .limit(limit < 0 ? Long.MAX_VALUE : limit)
        .map(entry -> entry.toResponse(limit, minCount))
        .toList();
  }

  private void add(int id, Entry entry) {
    byId.merge(id, entry, Entry::plus);
  }

  private static int id(Map<String, Object> fields) {
    return number(fields.get(ID)).intValue();
  }

  private static Number number(@Nullable Object value) {
    return (Number) Objects.requireNonNull(value);
  }
}
