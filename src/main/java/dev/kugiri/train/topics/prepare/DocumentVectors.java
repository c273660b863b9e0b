package dev.kugiri.train.topics.prepare;

import com.carrotsearch.hppc.IntArrayList;
import dev.kugiri.task.Workers;
import dev.kugiri.train.linear.SparseMatrix;
import dev.kugiri.train.linear.TruncatedSvd;
import dev.kugiri.train.linear.Vectors;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Places the documents in a truncated SVD of their tf-idf weights, where those of one subject lie
 * together even if they share few words. The features are a bag's terms and the kanji of its words,
 * so a rare name such as 法金剛院 still says that it is a temple's.
 *
 * @lucene.internal
 */
public final class DocumentVectors {
  private DocumentVectors() {}

  /** For each document, a vector of length 1, or of zeros if its bag is empty. */
  public static float[][] of(TermBags bags, int dimensions, long seed, Workers workers) {
    int[][] rows = new int[bags.documents().length][];
    Arrays.setAll(rows, d -> features(bags, d));
    SparseMatrix weights = tfIdf(rows, bags.terms(), bags.terms() + bags.kanji().size());
    float[][] vectors = TruncatedSvd.of(weights, dimensions, seed, workers).rowVectors();
    Arrays.stream(vectors).forEach(Vectors::normalize);
    return vectors;
  }

  /** A document's features, sorted, each as often as it counts. */
  private static int[] features(TermBags bags, int document) {
    IntArrayList features = new IntArrayList();
    IntConsumer addKanji =
        word -> Arrays.stream(bags.kanji().of(word)).forEach(k -> features.add(bags.terms() + k));
    for (int term : bags.documents()[document]) {
      features.add(term);
      addKanji.accept(bags.wordNumber(term));
    }
    if (!features.isEmpty()) {
      bags.read(
          document,
          () -> {},
          word -> {
            if (bags.term(word) == TermBags.NO_TERM) {
              addKanji.accept(word);
            }
          });
    }
    int[] sorted = features.toArray();
    Arrays.sort(sorted);
    return sorted;
  }

  private static SparseMatrix tfIdf(int[][] rows, int terms, int features) {
    int[] documents = new int[features];
    for (int[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        documents[row[i]] += i == 0 || row[i] != row[i - 1] ? 1 : 0;
      }
    }
    double[] weight = new double[features];
    for (int f = 0; f < features; f++) {
      double idf = StrictMath.log((rows.length + 1.0) / Math.max(1, documents[f]));
      weight[f] = idf * (f < terms ? 1 : BagTuning.KANJI_WEIGHT);
    }
    SparseMatrix.Builder matrix = SparseMatrix.builder(features);
    for (int[] row : rows) {
      int from = 0;
      for (int to = 1; to <= row.length; to++) {
        if (to == row.length || row[to] != row[from]) {
          matrix.add(row[from], (float) (StrictMath.log1p(to - from) * weight[row[from]]));
          from = to;
        }
      }
      matrix.endUnitRow();
    }
    return matrix.build();
  }
}
