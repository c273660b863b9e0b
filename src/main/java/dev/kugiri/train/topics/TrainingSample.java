package dev.kugiri.train.topics;

import dev.kugiri.topics.Mixture;
import dev.kugiri.train.topics.evidence.Readings;
import dev.kugiri.train.topics.labels.PhraseTable;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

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
    return where(mixtures, mixture -> mixture.isIn(id));
  }

  /** Those that the earlier model put under an id. */
  BitSet before(int id) {
    return where(earlier, mixture -> mixture.isIn(id));
  }

  /**
   * Those that had enough of an earlier topic's weight to be in it. A proven facet keeps some of
   * them out, which it does not of {@link #now}.
   */
  BitSet beforeByWeight(int id) {
    return where(
        earlier,
        mixture -> Mixture.thousandths(mixture.weight(id)) >= TopicTuning.MEMBERSHIP.least());
  }

  private static BitSet where(List<Mixture> mixtures, Predicate<Mixture> test) {
    BitSet documents = new BitSet();
    for (int d = 0; d < mixtures.size(); d++) {
      documents.set(d, test.test(mixtures.get(d)));
    }
    return documents;
  }
}
