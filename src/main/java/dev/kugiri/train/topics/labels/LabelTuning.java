package dev.kugiri.train.topics.labels;

/**
 * The tuned numbers of phrases and labels. docs/reference/benchmarks/topics.md says how they were
 * set.
 */
final class LabelTuning {
  /** Phrases are counted in an even sample of so many documents. */
  static final int SAMPLE = 20_000;

  /** So many characters after an opening's last word are read, to see what follows that. */
  static final int CONTEXT = 30;

  /** The longest phrase, in words and in the width of so many Latin letters; a kanji is two. */
  static final int MAX_WORDS = 4;

  static final int MAX_WIDTH = 26;

  /** A phrase counts 1 in a title, this much within the first characters of a value, ... */
  static final float IN_OPENING = 0.7f;

  static final int OPENING = 80;

  /** ... and this much further on. */
  static final float IN_BODY = 0.35f;

  /** A part of a title is a frame if so many titles have it. */
  static final int FRAME_TITLES = 4;

  /**
   * A phrase is a column's name if it has more uses in frames than this for each other document.
   */
  static final int FRAMED = 2;

  /**
   * A phrase is a noun by itself in this share of its documents, and one more. 権大, of 権大納言, never
   * is.
   */
  static final double AS_NOUN = 0.06;

  /** A phrase that ends in kana is a noun if を follows this often: 打ち上げ is, 行われ is not. */
  static final double AS_OBJECT = 0.04;

  /** A phrase is the end of a word if more than this share of its uses continue hiragana. */
  static final double CONTINUES_KANA = 0.7;

  /**
   * A phrase is a stem if it stands alone less than this often for each compound that it begins.
   */
  static final double STEM = 0.1;

  /** A phrase is a source if this share of its documents cite it, as in 朝日新聞によると. */
  static final double AS_SOURCE = 0.25;

  // The weights of a phrase's termhood, from a logistic fit to the names that a reader would
  // choose.
  static final double COMPOUNDS = 0.18;
  static final double ALONE = 0.12;
  static final double THEME = 1.6;
  static final double SUBJECT = 1.0;
  static final double VERB = 0.9;
  static final double AFTER_CASE_MARKER = 1.2;

  /**
   * A phrase gives way to a longer one if, of a topic's documents with it, this share more have the
   * longer one than have it by itself.
   */
  static final double WITHIN_LONGER = 0.35;

  /** The same for the end of a Japanese compound. */
  static final double HEAD_WITHIN_LONGER = 0.75;

  /** The odds of a topic's words should be so many times better in it than outside it. */
  static final int DISTINCTIVE = 4;

  /** A stem describes a topic only if this share of its documents have it. */
  static final double COVERS = 0.5;

  /** A label has nothing joined to either end in this share of its documents. 酸塩 never has. */
  static final double FREE = 0.1;

  /** The same for a record's value, which has no grammar to show that it is a word. */
  static final double FREE_IN_RECORDS = 0.7;

  /**
   * This share of a label's documents have it in their title, or amid other characters than any
   * earlier one. Else it is part of a stock phrase, and they share a template and no subject.
   */
  static final double AFRESH = 0.5;

  /** So many characters on each side are compared for that. */
  static final int AROUND = 8;

  /** Nor has a label more than this share of its uses in one longer phrase. */
  static final double IN_ONE_COMPOUND = 0.6;

  /** A label in small Latin letters is in this share of its documents' titles; num is in none. */
  static final double CODE_IN_TITLES = 0.3;

  /** A phrase is a field's name, as 場所 is in 場所：, if a colon follows this share of its uses. */
  static final double AS_CAPTION = 0.3;

  /** Documents are records if fewer than this share have a particle. */
  static final double PROSE = 0.5;

  // The weights of a name's aptness, from a logistic fit to model-labelled names of ten corpora.
  static final double APT_USUAL = 0.7;
  static final double APT_RANK = 0.4;
  static final double APT_LENGTH = 1.3;
  static final double APT_TERMHOOD = 1.35;
  static final double APT_HEADING = 2.9;
  static final double APT_REPEATED = 1.05;
  static final double APT_CODE = 2.05;

  /** A name is compared with those that so many documents open with, as it was in that fit. */
  static final int USUAL_NAME = 6;

  /** No name gains by having more characters than this. */
  static final int LONG_NAME = 6;

  /** A label has this aptness. Below it, half of the names are no subjects. */
  static final double APT = 0.5;

  /**
   * A name that this share of the documents open with, most of them outside its topic, is the
   * site's own subject, unless it has the next aptness.
   */
  static final double BROAD = 0.1;

  static final double APT_IF_BROAD = 0.8;

  /** A name is worth the documents that it adds, times its aptness to this power. */
  static final double APT_POWER = 6;

  /** It must be worth this share of all documents, so the less apt a name, the more it must add. */
  static final double WORTH = 0.001;

  /** A label is public if this share of its documents are estimated to be what it says. */
  static final double TRUE = 0.8;

  /** A facet has this share of the documents, and no fewer than the next number. */
  static final double SMALL = 0.002;

  static final int FEWEST_DOCUMENTS = 3;

  /** One with more than this share narrows no search, unless the corpus has just one topic. */
  static final double LARGE = 0.9;

  /** A facet stands for a topic if it has this share of the topic's documents. */
  static final double OF_TOPIC = 0.2;

  /** A facet is the first of so many documents, unless it has the next share of its topic's. */
  static final int FEWEST_NEW = 10;

  static final double MOST_OF_TOPIC = 0.5;

  /** A facet is the first of this share of its documents, or else it only repeats others. */
  static final double NEW = 0.2;

  /** Two names whose documents are this alike are one subject's, ... */
  static final double SAME_SUBJECT = 0.72;

  /** ... unless they begin or end with so many characters in common. */
  static final int OF_SERIES = 2;

  /**
   * A name runs across a seeded topic's border if it has this share of its documents on each side.
   */
  static final double ACROSS_SEED = 0.2;

  /** An earlier facet needs only this share of the size, so that the list does not swing. */
  static final double INCUMBENT = 0.5;

  /** As many as a visitor can look through. */
  static final int MOST_FACETS = 60;

  /** A tag is tried for a topic if it has this recall and this precision. */
  static final double TAG_RECALL = 0.55;

  static final double TAG_PRECISION = 0.35;

  /** A visitor takes in so many facets at a glance, and needs no groups. */
  static final int AT_A_GLANCE = 12;

  /** A new group has so many facets. One of two only costs a click. */
  static final int FEWEST_IN_GROUP = 3;

  /** A phrase names a group if it has this recall in each facet, and this score in all together. */
  static final double GROUP_RECALL = 0.5;

  static final double GROUP_SCORE = 0.45;

  /**
   * An earlier group with no name is called after so many of its facets, as far as they fit in so
   * many characters.
   */
  static final int NAMED_FACETS = 3;

  static final int GROUP_LENGTH = 20;

  private LabelTuning() {}
}
