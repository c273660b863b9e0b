package dev.kugiri.suggest;

/**
 * How far from what was typed corrections are sought.
 *
 * @lucene.internal
 */
public enum Reach {
  /**
   * Only as far as one could be sure, and to its rivals. Every search with no hit pays for these,
   * so a word has one kind of mistake: slips, a reading that was not converted, or a homophone.
   */
  NEAR,

  /** To whatever is worth offering. */
  FAR
}
