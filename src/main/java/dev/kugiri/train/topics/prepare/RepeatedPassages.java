package dev.kugiri.train.topics.prepare;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the text that many documents repeat: footers, notices and copies. Such text is evidence
 * once, however often it is repeated; left in, it becomes a topic.
 */
final class RepeatedPassages {
  private RepeatedPassages() {}

  /** For each document, which of its words are repeats, counting through all its values. */
  static List<BitSet> in(CutCorpus corpus) {
    long words = corpus.documents().stream().mapToLong(CutDocument::length).sum();
    LongHashSet widespread = widespread(corpus.documents());
    LongHashSet seen = new LongHashSet();
    List<BitSet> repeats = new ArrayList<>();
    for (CutDocument document : corpus.documents()) {
      BitSet repeated = new BitSet();
      int offset = 0;
      for (int[] value : document.words) {
        for (int from = 0; from + BagTuning.REPEATED_RUN <= value.length; from++) {
          long passage = hash(value, from);
          if (widespread.contains(passage) && !seen.add(passage)) {
            repeated.set(offset + from, offset + from + BagTuning.REPEATED_RUN);
          }
        }
        offset += value.length;
      }
      repeats.add(repeated);
    }
    if (words - repeats.stream().mapToLong(BitSet::cardinality).sum()
        < BagTuning.MIN_ORIGINAL_TEXT * words) {
      repeats.forEach(BitSet::clear);
    }

    return repeats;
  }

  /** Whether next to nothing of the document is its own. */
  static boolean isCopy(CutDocument document, BitSet repeated) {
    return document.length() - repeated.cardinality() <= BagTuning.OWN_TEXT * document.length();
  }

  private static LongHashSet widespread(List<CutDocument> documents) {
    int sample = Math.min(documents.size(), BagTuning.PASSAGE_SAMPLE);
    LongIntHashMap having = new LongIntHashMap();
    LongHashSet widespread = new LongHashSet();
    for (int i = 0; i < sample; i++) {
      LongHashSet own = new LongHashSet();
      for (int[] value : documents.get((int) ((long) i * documents.size() / sample)).words) {
        for (int from = 0; from + BagTuning.REPEATED_RUN <= value.length; from++) {
          long passage = hash(value, from);
          if (own.add(passage)
              && having.addTo(passage, 1) >= Math.max(2, BagTuning.WIDESPREAD * sample)) {
            widespread.add(passage);
          }
        }
      }
    }
    return widespread;
  }

  private static long hash(int[] value, int from) {
    long hash = 0;
    for (int i = from; i < from + BagTuning.REPEATED_RUN; i++) {
      hash = BitMixer.mix64(hash + value[i] + 1);
    }
    return hash;
  }
}
