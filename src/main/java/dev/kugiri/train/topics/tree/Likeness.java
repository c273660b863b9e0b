package dev.kugiri.train.topics.tree;

import dev.kugiri.topics.Mixture;
import dev.kugiri.train.linear.Vectors;
import dev.kugiri.train.topics.lda.Bhattacharyya;
import dev.kugiri.train.topics.lda.ComponentCounts;
import dev.kugiri.train.topics.lda.SparseCounts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;

/**
 * How alike topics are: for each pair, a number up to 1.
 *
 * @lucene.internal
 */
public final class Likeness {
  private Likeness() {}

  /**
   * Whether components are one subject, by their words and their centroids. Either alone merges
   * well on some corpora and badly on others.
   *
   * @param terms the size of the vocabulary
   * @param vectors for each document, its place in the reduced space
   */
  public static double[][] ofComponents(
      List<ComponentCounts> components, int terms, float[][] vectors) {
    return withCentroids(
        Bhattacharyya.of(components.stream().map(ComponentCounts::terms).toList(), terms),
        components.stream().map(ComponentCounts::documents).toList(),
        vectors);
  }

  /**
   * Whether facets belong together, by the topics of their documents and by their centroids.
   *
   * @param facets each one's documents, as places among the mixtures and the vectors
   */
  public static double[][] ofFacets(
      List<BitSet> facets, List<Mixture> mixtures, float[][] vectors) {
    List<SparseCounts> documents = new ArrayList<>();
    List<SparseCounts> topics = new ArrayList<>();
    int ids = 0;
    for (BitSet facet : facets) {
      SparseCounts members = new SparseCounts();
      TreeMap<Integer, Integer> weights = new TreeMap<>();
      for (int d : facet.stream().toArray()) {
        members.append(d, 1);
        mixtures
            .get(d)
            .topics()
            .forEach(entry -> weights.merge(entry.id(), entry.thousandths(), Integer::sum));
      }
      SparseCounts summed = new SparseCounts();
      weights.forEach(summed::append);
      documents.add(members);
      topics.add(summed);
      ids = weights.isEmpty() ? ids : Math.max(ids, weights.lastKey() + 1);
    }
    return withCentroids(Bhattacharyya.of(topics, ids), documents, vectors);
  }

  /**
   * Averages each overlap with the cosine of the two centroids. They are seen from the corpus's own
   * centroid, so that what all documents have makes no two alike.
   */
  private static double[][] withCentroids(
      double[][] overlap, List<SparseCounts> documents, float[][] vectors) {
    float[] mean = new float[vectors[0].length];
    for (float[] vector : vectors) {
      Vectors.addScaled(mean, 1f / vectors.length, vector);
    }
    List<float[]> centroids = documents.stream().map(has -> centroid(has, vectors, mean)).toList();
    for (int a = 0; a < overlap.length; a++) {
      for (int b = 0; b < overlap.length; b++) {
        overlap[a][b] = (overlap[a][b] + Vectors.dot(centroids.get(a), centroids.get(b))) / 2;
      }
    }
    return overlap;
  }

  private static float[] centroid(SparseCounts documents, float[][] vectors, float[] mean) {
    float[] sum = new float[mean.length];
    for (int i = 0; i < documents.size(); i++) {
      Vectors.addScaled(sum, documents.count(i), vectors[documents.key(i)]);
      Vectors.addScaled(sum, -documents.count(i), mean);
    }
    Vectors.normalize(sum);
    return sum;
  }
}
