package dev.kugiri.words;

import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;

/**
 * Finds the most probable cut of a run of Japanese characters. A unigram model needs no lattice,
 * only the best path to each position.
 */
final class Viterbi {
  private static final float UNKNOWN_WORD_COST = 12;
  private static final float UNKNOWN_CHARACTER_COST = 3;

  private final WordModel model;
  private final WordTrie trie;
  private final Overrides overrides;

  /** By position in the run: the best path's cost, and the length and id of its last word. */
  private double[] costs = new double[0];

  private int[] lengths = new int[0];
  private int[] ids = new int[0];

  Viterbi(WordModel model, Overrides overrides) {
    this.model = model;
    this.trie = model.trie();
    this.overrides = overrides;
  }

  /** Appends the best words of this run. */
  void cut(NormalizedText text, int from, int to, Cuts cuts) {
    int size = to - from;
    costs = ArrayUtil.grow(costs, size + 1);
    lengths = ArrayUtil.grow(lengths, size + 1);
    ids = ArrayUtil.grow(ids, size + 1);
    costs[0] = 0;
    Arrays.fill(costs, 1, size + 1, Double.POSITIVE_INFINITY);
    for (int start = from; start < to; start++) {
      long banned = overrides.bannedLengths(text, start, to);
      int node = WordTrie.ROOT;
      for (int end = start + 1; end <= to; end++) {
        node = trie.step(node, text.codePoint(end - 1));
        if (node == WordTrie.NONE) {
          break;
        }
        int id = trie.value(node);
        if (id != WordTrie.NONE && !Overrides.isBanned(banned, end - start)) {
          relax(start - from, end - start, id, model.cost(id));
        }
      }
      int longest = longestUnknown(text, start, to);
      for (int length = 1; length <= longest; length++) {
        if (!Overrides.isBanned(banned, length)) {
          relax(start - from, length, WordModel.UNKNOWN, unknownCost(length));
        }
      }
    }
    int first = cuts.size();
    for (int end = size; end > 0; end -= lengths[end]) {
      cuts.add(from + end - lengths[end], from + end, ids[end]);
    }
    cuts.reverseFrom(first);
  }

  /**
   * What {@link #cut} charges for the word from {@code start} to {@code end} of the run from {@code
   * from} to {@code to}; infinite where it would not consider that word.
   */
  double cost(NormalizedText text, int from, int to, int start, int end) {
    if (Overrides.isBanned(overrides.bannedLengths(text, start, to), end - start)) {
      return Double.POSITIVE_INFINITY;
    }
    int id = model.find(text.substring(start, end));
    boolean possible = start >= from && end - start <= longestUnknown(text, start, to);
    double unknown = possible ? unknownCost(end - start) : Double.POSITIVE_INFINITY;
    return id == WordModel.UNKNOWN ? unknown : Math.min(unknown, model.cost(id));
  }

  private static int longestUnknown(NormalizedText text, int start, int to) {
    Script script = text.script(start);
    int limit = Math.min(to, start + (script == Script.KATAKANA ? 24 : 2));
    int end = start + 1;
    while (end < limit && text.script(end) == script) {
      end++;
    }
    return end - start;
  }

  private static float unknownCost(int length) {
    return UNKNOWN_WORD_COST + UNKNOWN_CHARACTER_COST * length;
  }

  private void relax(int start, int length, int id, float cost) {
    if (costs[start] + cost < costs[start + length]) {
      costs[start + length] = costs[start] + cost;
      lengths[start + length] = length;
      ids[start + length] = id;
    }
  }
}
