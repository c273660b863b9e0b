package dev.kugiri.train.words;

import dev.kugiri.words.WordModel;

/**
 * How to train words.
 *
 * @param alpha the Dirichlet process's concentration: higher makes new words cheaper
 * @param base a model whose counts are added to the prior, and whose words stay in the result
 * @param minDocuments a word that fewer documents have is left out of the model
 * @param sample the sampler sees about so many characters; all of them are counted afterwards
 */
public record WordSettings(
    long seed,
    int threads,
    Model model,
    Sampler sampler,
    double alpha,
    int sweeps,
    WordModel base,
    int minDocuments,
    long sample) {
  /** The default concentration. */
  public static final double ALPHA = 50_000;

  /** The default number of sweeps. */
  public static final int SWEEPS = 16;

  /** By default a model gives away no word that only one document has. */
  public static final int MIN_DOCUMENTS = 2;

  /** The default size of the sampler's sample. */
  public static final long SAMPLE = 6_000_000;

  private static final double MIN_ALPHA = 1e-6;
  private static final double MAX_ALPHA = 1e12;

  /** What is believed of words before they are counted. */
  public enum Model {
    /** Script rules, weights by shape and a learned spelling model. */
    DEFAULT,
    /** The textbook model: any cut, no weights, and characters drawn by their frequency. */
    PLAIN
  }

  /** Which gaps are drawn together. */
  public enum Sampler {
    /** All that have the same words around them. */
    TYPE,
    /** One at a time. */
    TOKEN
  }

  /** Refuses numbers that make no sense. */
  public WordSettings {
    if (!(alpha >= MIN_ALPHA && alpha <= MAX_ALPHA)) {
      throw new IllegalArgumentException("the words' α must be from 1e-6 to 1e12");
    }
    if (sweeps < 1 || minDocuments < 1 || sample < 1) {
      throw new IllegalArgumentException(
          "the word sweeps, the word sample and a word's least documents must be at least 1");
    }
  }

  /** What {@code kugiri train} does with no word options. */
  public static WordSettings defaults(long seed, int threads) {
    return new WordSettings(
        seed,
        threads,
        Model.DEFAULT,
        Sampler.TYPE,
        ALPHA,
        SWEEPS,
        WordModel.empty(),
        MIN_DOCUMENTS,
        SAMPLE);
  }

  /** The same with this model as the prior. */
  public WordSettings withBase(WordModel prior) {
    return new WordSettings(
        seed, threads, model, sampler, alpha, sweeps, prior, minDocuments, sample);
  }
}
