package dev.kugiri.train.topics.prepare;

import com.carrotsearch.hppc.IntIntHashMap;
import dev.kugiri.topics.KanjiTerms;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Numbers the kanji that a corpus's words have in common. */
final class KanjiFeatures {
  /** The code points, ascending. A kanji's place here is its number. */
  private final int[] kanji;

  private final int[][] ofWord;

  /**
   * Keeps the kanji whose words are in enough documents together.
   *
   * @param documents for a word, how many documents have it; one with 0 has no features
   */
  KanjiFeatures(CutCorpus corpus, IntUnaryOperator documents) {
    ofWord = new int[corpus.words()][];
    IntIntHashMap uses = new IntIntHashMap();
    for (int word = 0; word < ofWord.length; word++) {
      int count = documents.applyAsInt(word);
      ofWord[word] = count == 0 ? new int[0] : KanjiTerms.in(corpus.word(word)).toArray();
      for (int c : ofWord[word]) {
        uses.addTo(c, count);
      }
    }
    kanji =
        Arrays.stream(uses.keys().toArray())
            .filter(c -> uses.get(c) >= BagTuning.ENOUGH_DOCUMENTS)
            .sorted()
            .toArray();
    Arrays.setAll(
        ofWord,
        word ->
            Arrays.stream(ofWord[word])
                .map(c -> Arrays.binarySearch(kanji, c))
                .filter(k -> k >= 0)
                .toArray());
  }

  int size() {
    return kanji.length;
  }

  /** The numbers of a word's kanji. */
  int[] of(int word) {
    return ofWord[word];
  }
}
