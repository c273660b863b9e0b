package dev.kugiri.lucene.legacy;

import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.TermLister;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.words.WordModel;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.lucene.util.FixedBitSet;

/**
 * The terms of three Japanese characters or more that a model gives the search field: the stems of
 * its content words. The index has each of them wherever it occurs, so a query may ask for any.
 *
 * <p>They depend on the model alone. Overrides move cuts and weights, and never make a term that an
 * index built without them would lack.
 */
final class LongTerms {
  /** Anything shorter is a kanji or a bigram, which the index has under any model. */
  static final int MIN_UNITS = 3;

  static final int MAX_UNITS = TermLister.REACH - 1;
  static final int ROOT = 0;
  static final int NONE = -1;

  /** An entry goes when its model does: no value refers to its key. */
  private static final Map<WordModel, LongTerms> BY_MODEL = new WeakHashMap<>();

  private static final int OPENING_BITS = 18;
  private static final int CODE_POINT_BITS = 21;
  private static final long IS_TERM = Long.MIN_VALUE;

  /**
   * A trie as an open hash table of edges. A node is the slot of the edge that leads to it, plus
   * one; the slot has the parent, the character and {@link #IS_TERM}, or 0 if it is free.
   */
  private final long[] edges;

  private final int shift;

  /** A Bloom filter of the terms' first three characters. It fits a cache that the edges do not. */
  private final FixedBitSet openings = new FixedBitSet(1 << OPENING_BITS);

  /** The terms of this model, built once for all who share it. */
  static LongTerms of(WordModel model) {
    synchronized (BY_MODEL) {
      return BY_MODEL.computeIfAbsent(model, LongTerms::new);
    }
  }

  private LongTerms(WordModel model) {
    long characters = 1;
    for (int id = 0; id < model.size(); id++) {
      int length = model.word(id).length();
      characters += model.isContent(id) && length >= MIN_UNITS ? length : 0;
    }
    shift = Long.numberOfLeadingZeros(characters + characters / 2);
    edges = new long[1 << (Long.SIZE - shift)];
    PositionedText units = new PositionedText();
    for (int id = 0; id < model.size(); id++) {
      if (model.isContent(id) && model.word(id).length() >= MIN_UNITS) {
        units.clear();
        units.append(NormalizedText.of(model.word(id)));
        add(units, Stems.end(units, 0, units.size()));
      }
    }
  }

  private void add(PositionedText word, int length) {
    // A mark at the start of a query is not spelled out, as it is in the document.
    if (length < MIN_UNITS
        || length > MAX_UNITS
        || PositionedText.isIterationMark(word.codePoint(0))) {
      return;
    }
    for (int unit = 1; unit < length; unit++) {
      if (!word.continuesJapanese(unit, PositionedText.ADJACENT)) {
        return;
      }
    }
    int node = ROOT;
    for (int unit = 0; unit < length; unit++) {
      long edge = edge(node, word.codePoint(unit));
      int slot = slot(edge);
      edges[slot] |= edge;
      node = slot + 1;
    }
    edges[node - 1] |= IS_TERM;
    openings.set(opening(word, 0));
  }

  /** False if no term starts with the three units from this one, as at most places in a text. */
  boolean mayStart(PositionedText units, int unit) {
    return openings.get(opening(units, unit));
  }

  private static int opening(PositionedText units, int unit) {
    int hash =
        (units.codePoint(unit) * 8191 + units.codePoint(unit + 1)) * 8191
            + units.codePoint(unit + 2);
    return (hash * 0x9E3779B1) >>> (Integer.SIZE - OPENING_BITS);
  }

  private static long edge(int node, int codePoint) {
    return (long) node << CODE_POINT_BITS | codePoint;
  }

  /** The slot that has this edge, or the free one where it would go. */
  private int slot(long edge) {
    int slot = (int) ((edge * 0x9E3779B97F4A7C15L) >>> shift);
    while (edges[slot] != 0 && (edges[slot] & ~IS_TERM) != edge) {
      slot = (slot + 1) & (edges.length - 1);
    }
    return slot;
  }

  /** The node that follows by this character, or {@link #NONE}. */
  int next(int node, int codePoint) {
    int slot = slot(edge(node, codePoint));
    return edges[slot] == 0 ? NONE : slot + 1;
  }

  /** Whether the way to this node, which is not the root, spells a term. */
  boolean isTerm(int node) {
    return edges[node - 1] < 0;
  }

  /** Whether these units spell a term. */
  boolean contains(PositionedText units, int from, int to) {
    int node = ROOT;
    for (int unit = from; unit < to && node != NONE; unit++) {
      node = next(node, units.codePoint(unit));
    }
    return node != NONE && isTerm(node);
  }
}
