package dev.kugiri.train.topics.prepare;

/**
 * The tuned numbers between words and the sampler's bags. docs/reference/benchmarks/topics.md has
 * what each rule is worth.
 */
final class BagTuning {
  /** Labels read so many characters of a document. */
  static final int OPENING_CHARACTERS = 1000;

  /**
   * A document's subject is in its opening; further on, it drifts into what many documents share.
   * So each gives only its first words: an equal part of this many, within the two bounds below.
   */
  static final int ALL_WORDS = 1_400_000;

  static final int LEAST_WORDS = 100;
  static final int MOST_WORDS = 2000;

  /** A value's subject is in so many words. Twice as many reach into a manual's signatures. */
  static final int OPENING_WORDS = 10;

  /** It bounds the model's size. The rarest words beyond it are left out. */
  static final int MAX_TERMS = 100_000;

  /** A term is in one of so many documents or more, within the two bounds below. */
  static final int DOCUMENTS_PER_USE = 1000;

  /** A model quotes nothing that only one document has. */
  static final int LEAST_DOCUMENTS = 2;

  static final int ENOUGH_DOCUMENTS = 5;

  /** A word in more of the documents than this cannot tell them apart. */
  static final double MAX_DOCUMENT_SHARE = 0.6;

  /**
   * Among fewer documents than this, one document's repeats of a word outweigh what the others say
   * of it, and draw topics around single documents. So there a word counts at most twice.
   */
  static final int FEW_DOCUMENTS = 1000;

  static final int FEW_REPEATS = 2;

  /** With fewer words than this, a usual document is short. */
  static final int SHORT_TEXT = 40;

  /**
   * All of a short text is its opening, so counting that more would only overstate the evidence.
   */
  static final int SHORT_REPEATS = 1;

  /** A passage has so many content words in a row. */
  static final int REPEATED_RUN = 8;

  /**
   * It is boilerplate if this share of the documents have it. What fewer share is a sign of their
   * kinship, as the notes of one chapter of a manual are.
   */
  static final double WIDESPREAD = 0.05;

  /** That share is counted among so many documents at most. */
  static final int PASSAGE_SAMPLE = 2000;

  /** A document with less text of its own than this is a copy, not a text with a footer. */
  static final double OWN_TEXT = 0.15;

  /** If less than this is left without repeats, the corpus is made of stock phrases: they stay. */
  static final double MIN_ORIGINAL_TEXT = 0.1;

  /** No word is judged by where it stands unless so many documents have it. */
  static final int JUDGED_DOCUMENTS = 10;

  /**
   * A word belongs to a footer, as 転載 does, if so many of its documents have it only in repeats.
   */
  static final double FOOTER_REPEATED = 0.8;

  /** The end of a document is this part of it. */
  static final double END = 0.25;

  /** A word is a credit, as a newspaper's name is, if so many of its uses are at the end, ... */
  static final double CREDIT_AT_END = 0.5;

  /** ... and fewer of its documents than this have it in the title. */
  static final double CREDIT_IN_TITLES = 0.05;

  /** A word belongs to titles alone if it has fewer uses than this outside them, for each title. */
  static final double OUTSIDE_TITLES = 0.15;

  /**
   * Kanji are features only if this share of the running words has one. On a site about software,
   * the subjects are Latin and katakana, and kanji only say 追加 or 修正.
   */
  static final double IN_KANJI = 0.5;

  /** In a document's vector, a kanji counts this much of a word. It joins 医薬 with 製薬. */
  static final double KANJI_WEIGHT = 0.7;

  private BagTuning() {}
}
