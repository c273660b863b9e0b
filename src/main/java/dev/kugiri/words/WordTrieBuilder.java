package dev.kugiri.words;

import static dev.kugiri.words.WordTrie.BASE;
import static dev.kugiri.words.WordTrie.NONE;
import static dev.kugiri.words.WordTrie.PARENT;
import static dev.kugiri.words.WordTrie.STRIDE;
import static dev.kugiri.words.WordTrie.VALUE;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.util.ArrayUtil;

/** Lays words out as a {@link WordTrie}. */
final class WordTrieBuilder {
  private final List<String> words;
  private final int[] labels;
  private final int labelCount;

  /** Each word as labels. */
  private final int[][] keys;

  /** The words' indexes, by key. The words under one node are a range of this. */
  private final int[] order;

  private final BitSet taken = new BitSet();

  /**
   * By the magnitude of a node's number of children, where the last such node found room. The next
   * one starts there, which keeps the whole build close to linear.
   */
  private final int[] searchFrom = new int[Integer.SIZE + 1];

  private int[] nodes = new int[0];

  WordTrieBuilder(List<String> words) {
    this.words = words;
    keys = words.stream().map(word -> word.codePoints().toArray()).toArray(int[][]::new);
    int[] frequencies =
        new int[Arrays.stream(keys).flatMapToInt(Arrays::stream).max().orElse(0) + 1];
    Arrays.stream(keys).flatMapToInt(Arrays::stream).forEach(codePoint -> frequencies[codePoint]++);
    int[] byFrequency =
        sorted(
            IntStream.range(0, frequencies.length).filter(codePoint -> frequencies[codePoint] > 0),
            Comparator.comparingInt(codePoint -> -frequencies[codePoint]));
    labelCount = byFrequency.length;
    labels = new int[frequencies.length];
    for (int rank = 0; rank < labelCount; rank++) {
      labels[byFrequency[rank]] = rank + 1;
    }
    for (int[] key : keys) {
      Arrays.setAll(key, i -> labels[key[i]]);
    }
    order = sorted(IntStream.range(0, keys.length), (a, b) -> Arrays.compare(keys[a], keys[b]));
  }

  WordTrie build() {
    take(0, NONE);
    place(0, 0, order.length, 0);
    // Any label may be tried from any node, so the array reaches that far and needs no bounds test.
    int slots = taken.length() + labelCount + 1;
    grow(slots);
    return new WordTrie(labels, Arrays.copyOf(nodes, slots * STRIDE));
  }

  /** Fills in the node at {@code slot}, which the words in this range reach after {@code depth}. */
  private void place(int slot, int from, int to, int depth) {
    int first = from;
    for (; first < to && keys[order[first]].length == depth; first++) {
      if (depth == 0 || first > from) {
        throw new IllegalArgumentException(
            "the word '" + words.get(order[first]) + "' is empty or there twice");
      }
      nodes[slot * STRIDE + VALUE] = order[first];
    }
    if (first == to) {
      return;
    }
    int[] children = childLabels(first, to, depth);
    int base = findBase(children);
    nodes[slot * STRIDE + BASE] = base * STRIDE;
    for (int label : children) {
      take(base + label, slot * STRIDE);
    }
    for (int label : children) {
      int end = first;
      while (end < to && keys[order[end]][depth] == label) {
        end++;
      }
      place(base + label, first, end, depth + 1);
      first = end;
    }
  }

  private int[] childLabels(int from, int to, int depth) {
    int[] children = new int[to - from];
    int count = 0;
    for (int i = from; i < to; i++) {
      int label = keys[order[i]][depth];
      if (count == 0 || children[count - 1] != label) {
        children[count++] = label;
      }
    }
    return Arrays.copyOf(children, count);
  }

  private int findBase(int[] children) {
    int magnitude = Integer.numberOfLeadingZeros(children.length);
    int slot = taken.nextClearBit(Math.max(searchFrom[magnitude], children[0]));
    while (!fits(children, slot - children[0])) {
      slot = taken.nextClearBit(slot + 1);
    }
    searchFrom[magnitude] = slot;
    return slot - children[0];
  }

  private boolean fits(int[] children, int base) {
    for (int label : children) {
      if (taken.get(base + label)) {
        return false;
      }
    }
    return true;
  }

  private void take(int slot, int parent) {
    grow(slot + 1);
    taken.set(slot);
    nodes[slot * STRIDE + PARENT] = parent;
  }

  private void grow(int slots) {
    int known = nodes.length;
    if (slots * STRIDE > known) {
      nodes = Arrays.copyOf(nodes, ArrayUtil.oversize(slots, STRIDE * Integer.BYTES) * STRIDE);
      for (int node = known; node < nodes.length; node += STRIDE) {
        nodes[node + PARENT] = NONE;
        nodes[node + VALUE] = NONE;
      }
    }
  }

  private static int[] sorted(IntStream values, Comparator<Integer> order) {
    return values.boxed().sorted(order).mapToInt(Integer::intValue).toArray();
  }
}
