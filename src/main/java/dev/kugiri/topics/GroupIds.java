package dev.kugiri.topics;

import static dev.kugiri.topics.TopicIds.require;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A model's groups by id and by topic, and what became of its ancestors' groups. */
final class GroupIds {
  /** By ascending id. */
  final List<TopicGroup> groups;

  /** For each id that was merged away, the live group that it is now part of. */
  final SortedMap<Integer, Integer> merged;

  final Map<Integer, TopicGroup> byId = new HashMap<>();
  final Map<Integer, TopicGroup> byTopic = new HashMap<>();

  GroupIds(List<TopicGroup> groups, Map<Integer, Integer> merged, TopicIds topics) {
    this.groups = groups.stream().sorted(Comparator.comparingInt(TopicGroup::id)).toList();
    this.merged = Collections.unmodifiableSortedMap(new TreeMap<>(merged));
    Set<String> labels = new HashSet<>();
    for (TopicGroup group : this.groups) {
      require(
          topics.isFreeForGroup(group.id()) && byId.put(group.id(), group) == null,
          "a group cannot have the id " + group.id());
      require(labels.add(group.label()), "two groups have the label of group " + group.id());
      for (int topic : group.topicIds()) {
        require(
            topics.indexOf(topic) >= 0 && byTopic.put(topic, group) == null,
            "group " + group.id() + " cannot have topic " + topic);
      }
    }

    merged.forEach(
        (from, into) ->
            require(
                topics.isFreeForGroup(from) && !byId.containsKey(from) && byId.containsKey(into),
                "id " + from + " cannot have been merged into group " + into));
  }
}
