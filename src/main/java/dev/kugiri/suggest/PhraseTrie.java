package dev.kugiri.suggest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * The keys of the phrases, a character an edge. Nodes are numbered breadth first, so the children
 * of a node are a range of numbers, in the order of their labels. Immutable.
 */
final class PhraseTrie {
  static final int ROOT = 0;
  static final int NONE = -1;

  /** A way to type a phrase. Several phrases may share a key, as ごみ and ゴミ do. */
  record Entry(String key, int phrase, float cost) {}

  private final char[] labels;
  private final int[] firstChildren;

  /** The entries whose key ends at a node are a range too, up to the next node's first. */
  private final int[] firstEntries;

  private final int[] phrases;

  /** The least cost of an entry at or below each node. */
  private final float[] leastCosts;

  PhraseTrie(List<Entry> unsorted) {
    List<Entry> entries = new ArrayList<>(unsorted);
    entries.sort(Comparator.comparing(Entry::key));
    int nodes = countNodes(entries);
    labels = new char[nodes];
    firstChildren = new int[nodes + 1];
    firstEntries = new int[nodes + 1];
    phrases = new int[entries.size()];
    leastCosts = new float[nodes];
    link(entries);
  }

  char label(int node) {
    return labels[node];
  }

  int firstChild(int node) {
    return firstChildren[node];
  }

  int endOfChildren(int node) {
    return firstChildren[node + 1];
  }

  int firstEntry(int node) {
    return firstEntries[node];
  }

  int endOfEntries(int node) {
    return firstEntries[node + 1];
  }

  int phrase(int entry) {
    return phrases[entry];
  }

  float leastCost(int node) {
    return leastCosts[node];
  }

  /** The child with this label, or {@link #NONE}, which has no children either. */
  int child(int node, char label) {
    return node == NONE
        ? NONE
        : Math.max(NONE, Arrays.binarySearch(labels, firstChild(node), endOfChildren(node), label));
  }

  /** The node of a key, or {@link #NONE}. */
  int find(String key) {
    return find(ROOT, key);
  }

  /** The node that these labels lead to from another, or {@link #NONE}. */
  int find(int from, String key) {
    int node = from;
    for (int i = 0; i < key.length(); i++) {
      node = child(node, key.charAt(i));
    }
    return node;
  }

  private static int countNodes(List<Entry> sorted) {
    int nodes = 1;
    String previous = "";
    for (Entry entry : sorted) {
      int shared = 0;
      while (shared < previous.length() && previous.charAt(shared) == entry.key().charAt(shared)) {
        shared++;
      }
      nodes += entry.key().length() - shared;
      previous = entry.key();
    }
    return nodes;
  }

  /** Each node stands for a range of the sorted entries, which its children divide. */
  private void link(List<Entry> sorted) {
    int[] starts = new int[labels.length];
    int[] ends = new int[labels.length];
    int[] depths = new int[labels.length];
    ends[ROOT] = sorted.size();
    int made = 1;
    int placed = 0;
    for (int node = 0; node < labels.length; node++) {
      firstChildren[node] = made;
      firstEntries[node] = placed;
      leastCosts[node] = Float.POSITIVE_INFINITY;
      for (int at = starts[node]; at < ends[node]; at++) {
        Entry entry = sorted.get(at);
        leastCosts[node] = Math.min(leastCosts[node], entry.cost());
        if (entry.key().length() == depths[node]) {
          phrases[placed++] = entry.phrase();
          continue;
        }
        char label = entry.key().charAt(depths[node]);
        if (made == firstChildren[node] || labels[made - 1] != label) {
          labels[made] = label;
          starts[made] = at;
          depths[made++] = depths[node] + 1;
        }
        ends[made - 1] = at + 1;
      }
    }
    firstChildren[labels.length] = made;
    firstEntries[labels.length] = placed;
  }
}
