package dev.kugiri.train.topics.evidence;

import dev.kugiri.topics.Evidence;
import java.util.BitSet;

/**
 * What a label would ask of a document, and which documents would give that.
 *
 * @param label as visitors would read it
 * @param members places in the sample
 * @param lift how many times better the odds of opening with the name are for its typical document
 *     than for any; infinite for a tag or a value
 * @lucene.internal
 */
public record Proof(String label, Evidence evidence, BitSet members, double lift) {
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
