package dev.kugiri.words;

import dev.kugiri.text.NormalizedText;
import java.util.List;

/**
 * A set of strings that is searched one character at a time: a double array (Aoe 1989) over
 * characters numbered by frequency. Immutable.
 *
 * @lucene.internal
 */
public final class WordTrie {
  /** The node of the empty string. */
  public static final int ROOT = 0;

  /** No such node, or no word at this node. */
  public static final int NONE = -1;

  /** A node's fields lie together, so that one step touches one cache line. */
  static final int BASE = 0;

  static final int PARENT = 1;
  static final int VALUE = 2;
  static final int STRIDE = 3;

  /** By code point, its number from 1 up; 0, or past the end, for one that is in no word. */
  private final int[] labels;

  private final int[] nodes;

  WordTrie(int[] labels, int[] nodes) {
    this.labels = labels;
    this.nodes = nodes;
  }

  /**
   * A trie in which each word's value is its index.
   *
   * @throws IllegalArgumentException if a word is empty or there twice
   */
  public static WordTrie of(List<String> words) {
    return new WordTrieBuilder(words).build();
  }

  /** The node that follows by this character, or {@link #NONE}. */
  public int step(int node, int codePoint) {
    int label = codePoint < labels.length ? labels[codePoint] : 0;
    int child = nodes[node + BASE] + label * STRIDE;
    return nodes[child + PARENT] == node ? child : NONE;
  }

  /** The value of the word that ends at this node, or {@link #NONE}. */
  public int value(int node) {
    return nodes[node + VALUE];
  }

  /** The value of this word, or {@link #NONE}. */
  public int find(CharSequence word) {
    int node = ROOT;
    for (int i = 0; i < word.length() && node != NONE; ) {
      int codePoint = Character.codePointAt(word, i);
      node = step(node, codePoint);
      i += Character.charCount(codePoint);
    }
    return node == NONE ? NONE : value(node);
  }

  /** The value of the word that these entries spell, or {@link #NONE}. */
  public int find(NormalizedText text, int from, int to) {
    int node = ROOT;
    for (int i = from; i < to && node != NONE; i++) {
      node = step(node, text.codePoint(i));
    }
    return node == NONE ? NONE : value(node);
  }
}
