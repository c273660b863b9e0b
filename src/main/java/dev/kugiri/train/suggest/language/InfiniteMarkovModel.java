package dev.kugiri.train.suggest.language;

import dev.kugiri.train.suggest.language.Restaurant.Dish;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;

/**
 * A hierarchical Pitman-Yor language model of variable order: the infinite Markov model of
 * Mochihashi and Sumita (2007), with its Gibbs sampler.
 *
 * <p>Each word has a hidden depth, the number of words before it that it was drawn from. From the
 * empty context on, the word stops at each context with that context's own probability, which has a
 * beta prior. It must stop where the sequence began, or at {@link #MAX_DEPTH}.
 */
public final class InfiniteMarkovModel {
  /** The word that ends every sequence, and stands before its first. Others are from 1 up. */
  public static final int BOUNDARY = 0;

  /** Bounds the work for a word. Deeper contexts would be all but empty. */
  static final int MAX_DEPTH = 7;

  /**
   * Every word starts at this depth. Drawn from the prior, half would start at depth 0, where the
   * frequent ones then hold each other for tens of sweeps.
   */
  private static final int FIRST_DEPTH = 2;

  /** The beta prior of stopping, which is uniform. */
  static final double STOP_PRIOR = 1;

  static final double PASS_PRIOR = 1;

  /** The discount and strength of the contexts of each depth. */
  final double[] discounts = new double[MAX_DEPTH + 1];

  final double[] strengths = new double[MAX_DEPTH + 1];

  private final List<int[]> sequences;
  private final double uniform;
  private final SplittableRandom random;
  private final Restaurant root = new Restaurant();
  private final List<List<Restaurant>> byDepth =
      Stream.<List<Restaurant>>generate(ArrayList::new).limit(MAX_DEPTH + 1).toList();

  /** The depth of each word of all sequences in turn, their ends included; -1 before a sweep. */
  private final byte[] depths;

  // Of the word at hand, at each depth.
  private final double[] probabilities = new double[MAX_DEPTH + 1];
  private final double[] weights = new double[MAX_DEPTH + 1];

  /** A model that has seen nothing yet, of sequences of words below {@code vocabulary}. */
  InfiniteMarkovModel(List<int[]> sequences, int vocabulary, long seed) {
    this.sequences = sequences;
    this.uniform = 1.0 / vocabulary;
    this.random = new SplittableRandom(seed);
    depths = new byte[sequences.stream().mapToInt(sequence -> sequence.length + 1).sum()];
    Arrays.fill(depths, (byte) -1);
    Arrays.fill(discounts, 0.75);
    Arrays.fill(strengths, 1);
    byDepth.get(0).add(root);
  }

  /** The state after so many sweeps, each followed by a draw of the hyperparameters. */
  public static InfiniteMarkovModel train(
      List<int[]> sequences, int vocabulary, int sweeps, long seed) {
    InfiniteMarkovModel model = new InfiniteMarkovModel(sequences, vocabulary, seed);
    for (int sweep = 0; sweep < sweeps; sweep++) {
      model.sweep();
      model.drawHyperparameters();
    }
    return model;
  }

  /** The natural logarithm of a sequence's probability, with its end. Not for several threads. */
  public double logProbability(int[] sequence) {
    double sum = 0;
    for (int at = 0; at <= sequence.length; at++) {
      sum += StrictMath.log(weigh(sequence, at));
    }
    return sum;
  }

  /** Draws every word's depth and seat anew, given all the others. */
  void sweep() {
    int token = 0;
    for (int[] sequence : sequences) {
      for (int at = 0; at <= sequence.length; at++, token++) {
        if (depths[token] >= 0) {
          remove(sequence, at, depths[token]);
        }
        double left = random.nextDouble() * weigh(sequence, at) - weights[0];
        int depth = 0;
        while (left >= 0 && depth < deepest(at)) {
          left -= weights[++depth];
        }
        depth = depths[token] < 0 ? Math.min(FIRST_DEPTH, deepest(at)) : depth;
        add(sequence, at, depth);
        depths[token] = (byte) depth;
      }
    }
  }

  int depth(int token) {
    return depths[token];
  }

  Restaurant root() {
    return root;
  }

  /** Fills in each depth's probability of the word and of itself, and gives the products' sum. */
  private double weigh(int[] sequence, int at) {
    int word = word(sequence, at);
    Restaurant context = root;
    double probability = uniform;
    double reaching = 1;
    double sum = 0;
    for (int depth = 0; depth <= deepest(at); depth++) {
      double stopping = STOP_PRIOR / (STOP_PRIOR + PASS_PRIOR);
      if (context != null) {
        probability = context.probability(word, probability, discounts[depth], strengths[depth]);
        stopping =
            (context.stops + STOP_PRIOR)
                / (context.stops + context.passes + STOP_PRIOR + PASS_PRIOR);
        context = depth < deepest(at) ? context.longer(word(sequence, at - depth - 1)) : null;
      }
      probabilities[depth] = probability;
      weights[depth] = probability * reaching * (depth < deepest(at) ? stopping : 1);
      reaching *= 1 - stopping;
      sum += weights[depth];
    }
    return sum;
  }

  private void add(int[] sequence, int at, int depth) {
    Restaurant[] contexts = contexts(sequence, at, depth, 1);
    boolean opened = true;
    for (int d = depth; d >= 0 && opened; d--) {
      double shorter = d == 0 ? uniform : probabilities[d - 1];
      opened = contexts[d].seat(word(sequence, at), shorter, discounts[d], strengths[d], random);
    }
  }

  private void remove(int[] sequence, int at, int depth) {
    Restaurant[] contexts = contexts(sequence, at, depth, -1);
    boolean closed = true;
    for (int d = depth; d >= 0 && closed; d--) {
      closed = contexts[d].unseat(word(sequence, at), random);
    }
  }

  /** The word's contexts down to a depth, made where they are missing, and told of its passing. */
  private Restaurant[] contexts(int[] sequence, int at, int depth, int change) {
    Restaurant[] contexts = new Restaurant[depth + 1];
    contexts[0] = root;
    for (int d = 1; d <= depth; d++) {
      int before = word(sequence, at - d);
      Restaurant longer = contexts[d - 1].longer(before);
      if (longer == null) {
        longer = new Restaurant();
        contexts[d - 1].addLonger(before, longer);
        byDepth.get(d).add(longer);
      }
      contexts[d - 1].passes += change;
      contexts[d] = longer;
    }
    // A word that could go no further chose nothing.
    contexts[depth].stops += depth < deepest(at) ? change : 0;
    return contexts;
  }

  private static int deepest(int at) {
    return Math.min(MAX_DEPTH, at + 1);
  }

  private static int word(int[] sequence, int at) {
    return at < 0 || at == sequence.length ? BOUNDARY : sequence[at];
  }

  /**
   * Draws each depth's discount and strength through the auxiliary variables of Teh's report (2006,
   * appendix C). The priors are uniform, and gamma with shape and rate 1.
   */
  void drawHyperparameters() {
    RandomGenerator generator = new Well19937c(random.nextLong());
    for (int depth = 0; depth <= MAX_DEPTH; depth++) {
      double discount = discounts[depth];
      double strength = strengths[depth];
      long byStrength = 0;
      long byDiscount = 0;
      long againstDiscount = 0;
      double rate = 1;
      for (Restaurant context : byDepth.get(depth)) {
        if (context.customers < 2) {
          continue;
        }
        rate -= logOfBeta(strength + 1, context.customers - 1);
        for (int table = 1; table < context.tables; table++) {
          boolean strong = random.nextDouble() * (strength + discount * table) < strength;
          byStrength += strong ? 1 : 0;
          byDiscount += strong ? 0 : 1;
        }
        for (Dish dish = context.latest; dish != null; dish = dish.earlier) {
          againstDiscount += drawAgainstDiscount(dish.sizes, discount);
        }
      }
      discounts[depth] =
          new BetaDistribution(generator, 1.0 + byDiscount, 1.0 + againstDiscount).sample();
      strengths[depth] = new GammaDistribution(generator, 1.0 + byStrength, 1 / rate).sample();
    }
  }

  /**
   * The logarithm of a draw from Beta(a, b), which for a whole b is a product of Beta(a + i, 1).
   */
  private double logOfBeta(double a, int b) {
    double sum = 0;
    for (int i = 0; i < b; i++) {
      sum += StrictMath.log(1 - random.nextDouble()) / (a + i);
    }
    return sum;
  }

  private int drawAgainstDiscount(int[] sizes, double discount) {
    int count = 0;
    for (int i = 0; i < sizes.length; i += 2) {
      for (int table = 0; table < sizes[i + 1]; table++) {
        for (int seat = 1; seat < sizes[i]; seat++) {
          count += random.nextDouble() * (seat - discount) < 1 - discount ? 1 : 0;
        }
      }
    }
    return count;
  }
}
