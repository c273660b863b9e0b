package dev.kugiri.train.words;

/**
 * The numbers of word training that were chosen by measurement. The Words section of
 * docs/reference/benchmarks.md gives the word F1 without the penalties. What an operator may set is
 * in {@link WordSettings}.
 */
final class WordTuning {
  /**
   * −log f, by a word's kanji (the rows, from 0) and then its hiragana. A unigram model glues
   * together whatever often stands together, so length costs: 研究 pays 1.2 and 研究所 9.4, which cuts
   * the affix off. Without these, F1 falls by a third.
   */
  static final double[][] SHAPE_PENALTIES = {
    {0, 1.05, 2.6, 6.4}, {1.6, 4.3, 7.7, 16}, {1.2, 7.9, 17, 25}, {9.4, 20, 28, 36}
  };

  /** What each character beyond that table adds, so that 株式会社 pays 9.4 + 8 and is cut. */
  static final double FURTHER_PENALTY = 8;

  /** Loanwords are long: L katakana pay 1 + (L / this)³, which is 1.1 for 5 and 3.3 for 15. */
  static final double KATAKANA_SCALE = 11.4;

  /**
   * A string is a {@linkplain Fragments fragment} as far as one neighbour stands beside more than
   * this share of it. 容疑 has 者 after it less often, and stays a word.
   */
  static final double FRAGMENT_SHARE = 0.8;

  /** Scales a fragment's penalty. F1 is the same from 2 to 4, and 4 mends rarer names too. */
  static final double FRAGMENT_WEIGHT = 4;

  /** The sampler gets from 大|統|領 to 大統領 only through a fragment, so that must stay possible. */
  static final double MAX_FRAGMENT_PENALTY = 5;

  /**
   * G0 trusts what it has counted of a place in a word, such as the last of a katakana word, as
   * much as the characters' frequency in any place once it has seen so many there.
   */
  static final double PLACE_SMOOTHING = 2000;

  /** Annealing cools from this temperature. Only the plain model is annealed. */
  static final double FIRST_TEMPERATURE = 3;

  /** The temperature is 1 when this share of the sweeps is done. */
  static final double ANNEALED_SHARE = 0.5;

  /** A word in hiragana that is more than this share of all tokens is grammar, as こと and ため are. */
  static final double GRAMMAR_SHARE = 3e-4;

  /** But 20 uses of うどん in a small corpus do not make it grammar. */
  static final int GRAMMAR_TOKENS = 20;

  /** A word in hiragana that follows a stem more often than this is an ending, as れる in 現|れる. */
  static final double ENDING_SHARE = 0.4;

  /** About one noun token in ten has を after it. A word in hiragana is a noun from this share. */
  static final double OBJECT_SHARE = 0.03;

  /** With fewer tokens than this, a noun may well not have had を after it yet. */
  static final int OBJECT_TOKENS = 12;

  private WordTuning() {}
}
