package dev.kugiri.train.topics;

import dev.kugiri.topics.Mixture;
import dev.kugiri.train.topics.evidence.Readings;
import dev.kugiri.train.topics.labels.PhraseTable;
import java.util.BitSet;
import java.util.List;

/**
 * The documents on which facets are chosen. Each list has them by their place in the sample.
 *
 * @param mixtures by weight alone, under the topics' lasting ids
 * @param earlier under the earlier model; empty if there is none
 * @param vectors their places in the reduced space
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record TrainingSample(
    PhraseTable phrases,
    Readings readings,
    List<Mixture> mixtures,
    List<Mixture> earlier,
    List<List<String>> tags,
    float[][] vectors) {

  /** The documents that a topic has by its weights. */
  BitSet now(int id) {
    return in(mixtures, id);
  }

  /** Those that the earlier model put under an id. */
  BitSet before(int id) {
    return in(earlier, id);
  }

  private static BitSet in(List<Mixture> mixtures, int id) {
    BitSet documents = new BitSet();
    for (int d = 0; d < mixtures.size(); d++) {
      documents.set(d, mixtures.get(d).isIn(id));
    }
    return documents;
  }
}
