package dev.kugiri.topics;

/**
 * Where a document has a name. The more prominent places come first.
 *
 * @lucene.internal
 */
public enum Mention {
  /** In a value as short as a title, or as a record's field. */
  HEADING,
  /** At the start of a longer value. */
  LEAD,
  /** Further on in the openings of its values, three times or more. */
  REPEATED,

  /** There once or twice. */
  BODY,
  /** Not in any value's opening. */
  NONE
}
