package dev.kugiri.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * A noisy-or latent feature model under an Indian buffet process prior, with the Gibbs sampler of
 * Wood, Griffiths and Ghahramani (2006). A record has some features, a feature has some terms, and
 * a record with c features of a term lacks that term with the chance (1 − ε)(1 − λ)^c.
 */
final class LatentFeatures {
  /** One record opens no more features than this at once. */
  private static final int MOST_NEW = 6;

  /**
   * The priors.
   *
   * @param mass α, the features that a record is expected to have
   * @param inFeature p, the chance that a feature has a term
   * @param strength λ
   * @param noise ε
   */
  record Priors(double mass, double inFeature, double strength, double noise) {
    double absent(int causes) {
      return (1 - noise) * Math.pow(1 - strength, causes);
    }
  }

  /** One feature. */
  static final class Feature {
    final BitSet records;
    private final BitSet terms;

    // The sizes of those sets, which the inner loop has no time to count.
    private int holders;
    private int length;

    Feature(BitSet records, BitSet terms) {
      this.records = records;
      this.terms = terms;
    }
  }

  final List<Feature> features = new ArrayList<>();

  private final int[][] records;
  private final int terms;
  private final Priors priors;
  private final Random random;

  /** For each term of each record, how many of the record's features have it. */
  private final int[][] causes;

  /** By those causes, what one more adds to the log likelihood, beyond that of an absent term. */
  private final double[] gain = new double[1024];

  private final double logMiss;

  /** Starts with no feature. A record is its different terms. */
  LatentFeatures(int[][] records, int terms, Priors priors, long seed) {
    this.records = records;
    this.terms = terms;
    this.priors = priors;
    this.random = new Random(seed);
    this.causes = Arrays.stream(records).map(own -> new int[own.length]).toArray(int[][]::new);
    this.logMiss = Math.log(1 - priors.strength);
    Arrays.setAll(
        gain, c -> Math.log((1 - priors.absent(c + 1)) / (1 - priors.absent(c))) - logMiss);
  }

  void add(Feature feature) {
    features.add(feature);
    feature.holders = feature.records.cardinality();
    feature.length = feature.terms.cardinality();
    feature.records.stream().forEach(n -> count(feature, n, 1));
  }

  void sweep() {
    for (int n = 0; n < records.length; n++) {
      // A scan in the order of birth would favour old features.
      Collections.shuffle(features, random);
      for (Feature feature : features) {
        resample(feature, n);
      }
      redrawOwn(n);
    }
    features.forEach(this::resampleTerms);
  }

  private void resample(Feature feature, int n) {
    boolean had = feature.records.get(n);
    int others = feature.holders - (had ? 1 : 0);
    if (others == 0) {
      return;
    }
    double logOdds =
        Math.log((double) others / (records.length - others)) + feature.length * logMiss;
    for (int i = 0; i < records[n].length; i++) {
      logOdds += feature.terms.get(records[n][i]) ? gain[causes[n][i] - (had ? 1 : 0)] : 0;
    }
    if (draw(logOdds) != had) {
      feature.records.flip(n);
      feature.holders += had ? -1 : 1;
      count(feature, n, had ? -1 : 1);
    }
  }

  /** Draws how many features only this record has, with their terms summed out, and then those. */
  private void redrawOwn(int n) {
    for (Feature feature : List.copyOf(features)) {
      if (feature.holders == 1 && feature.records.get(n)) {
        count(feature, n, -1);
        features.remove(feature);
      }
    }
    double miss = 1 - priors.strength * priors.inFeature;
    int drawn = 0;
    double most = Double.NEGATIVE_INFINITY;
    for (int count = 0; count <= MOST_NEW; count++) {
      double key =
          count * Math.log(priors.mass / records.length)
              - CombinatoricsUtils.factorialLog(count)
              + count * (terms - records[n].length) * Math.log(miss)
              - Math.log(-Math.log(random.nextDouble()));
      for (int c : causes[n]) {
        key += Math.log(1 - priors.absent(c) * Math.pow(miss, count));
      }
      drawn = key > most ? count : drawn;
      most = Math.max(key, most);
    }
    double prior = Math.log(priors.inFeature / (1 - priors.inFeature));
    for (int later = drawn - 1; later >= 0; later--) {
      Feature feature = new Feature(new BitSet(), new BitSet());
      feature.records.set(n);
      for (int term = 0; term < terms; term++) {
        int i = Arrays.binarySearch(records[n], term);
        double absent = i < 0 ? 0 : priors.absent(causes[n][i]) * Math.pow(miss, later);
        double evidence =
            i < 0 ? logMiss : Math.log((1 - absent * (1 - priors.strength)) / (1 - absent));
        feature.terms.set(term, draw(prior + evidence));
      }
      add(feature);
    }
  }

  private void resampleTerms(Feature feature) {
    feature.records.stream().forEach(n -> count(feature, n, -1));
    double[] logOdds = new double[terms];
    Arrays.fill(
        logOdds,
        Math.log(priors.inFeature / (1 - priors.inFeature))
            + feature.records.cardinality() * logMiss);
    for (int n : feature.records.stream().toArray()) {
      for (int i = 0; i < records[n].length; i++) {
        logOdds[records[n][i]] += gain[causes[n][i]];
      }
    }
    for (int term = 0; term < terms; term++) {
      feature.terms.set(term, draw(logOdds[term]));
    }
    feature.length = feature.terms.cardinality();
    feature.records.stream().forEach(n -> count(feature, n, 1));
  }

  private void count(Feature feature, int n, int change) {
    for (int i = 0; i < records[n].length; i++) {
      causes[n][i] += feature.terms.get(records[n][i]) ? change : 0;
    }
  }

  private boolean draw(double logOdds) {
    return random.nextDouble() * (1 + Math.exp(-logOdds)) < 1;
  }

  /**
   * Holds the sampler against enumeration, on two records and two terms. Returns the total
   * variation distance between the two posteriors of the numbers of features that are shared and
   * that are not.
   */
  static double distanceFromExact() {
    Priors priors = new Priors(0.8, 0.3, 0.8, 0.1);
    int[][] records = {{0, 1}, {0}};
    int most = 6;
    double[] exact = new double[(most + 1) * (most + 1)];
    enumerate(priors, records, new int[12], 0, most, exact);
    LatentFeatures chain = new LatentFeatures(records, 2, priors, 1);
    int sweeps = 300_000;
    double total = Arrays.stream(exact).sum();
    double[] difference = Arrays.stream(exact).map(mass -> mass / total).toArray();
    for (int sweep = 0; sweep < sweeps; sweep++) {
      chain.sweep();
      int shared = (int) chain.features.stream().filter(f -> f.records.cardinality() == 2).count();
      int own = chain.features.size() - shared;
      difference[Math.min(most, shared) * (most + 1) + Math.min(most, own)] -= 1.0 / sweeps;
    }
    return Arrays.stream(difference).map(Math::abs).sum() / 2;
  }

  /**
   * A kind of feature is its records (1 to 3, as bits) and its terms (0 to 3). With two records,
   * the numbers of the kinds are independent Poisson draws of mean α/2 times the terms' prior.
   */
  private static void enumerate(
      Priors priors, int[][] records, int[] counts, int kind, int left, double[] masses) {
    if (kind < counts.length) {
      for (counts[kind] = 0; counts[kind] <= left; counts[kind]++) {
        enumerate(priors, records, counts, kind + 1, left - counts[kind], masses);
      }
      return;
    }
    double mass = 1;
    int[] causes = new int[4];
    for (int k = 0; k < counts.length; k++) {
      int held = Integer.bitCount(k % 4);
      double mean =
          priors.mass
              / 2
              * Math.pow(priors.inFeature, held)
              * Math.pow(1 - priors.inFeature, 2 - held);
      mass *= Math.pow(mean, counts[k]) / CombinatoricsUtils.factorialDouble(counts[k]);
      for (int cell = 0; cell < causes.length; cell++) {
        causes[cell] += counts[k] * ((k / 4 + 1) >> (cell / 2) & 1) * ((k % 4) >> (cell % 2) & 1);
      }
    }
    for (int cell = 0; cell < causes.length; cell++) {
      double absent = priors.absent(causes[cell]);
      mass *= Arrays.binarySearch(records[cell / 2], cell % 2) < 0 ? absent : 1 - absent;
    }
    int shared = Arrays.stream(counts, 8, 12).sum();
    masses[shared * (int) Math.sqrt(masses.length) + Arrays.stream(counts, 0, 8).sum()] += mass;
  }
}
