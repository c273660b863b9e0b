package dev.kugiri.train.topics.evidence;

import dev.kugiri.topics.Evidence;
import java.util.BitSet;

/**
 * What a label would ask of a document, and which documents would give that.
 *
 * @param label as visitors would read it
 * @param members places in the sample
 * @lucene.internal
 */
public record Proof(String label, Evidence evidence, BitSet members) {
  /** How many documents the facet would have. */
  public int size() {
    return members.cardinality();
  }

  /** How many of them are among these. */
  public int among(BitSet documents) {
    BitSet both = (BitSet) members.clone();
    both.and(documents);
    return both.cardinality();
  }
}
