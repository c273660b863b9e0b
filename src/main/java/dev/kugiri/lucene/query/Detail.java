package dev.kugiri.lucene.query;

/** How much is asked for each keyword. */
enum Detail {
  /** The word, its forms and its spellings, with whole words first. */
  FULL,
  /** The same without what only may be the word, for a keyword that is excluded. */
  SURE,
  /** The word as typed, for a query that is too long for more. */
  PLAIN,
  /** All that a highlighter should mark, with endings in full. */
  HIGHLIGHT
}
