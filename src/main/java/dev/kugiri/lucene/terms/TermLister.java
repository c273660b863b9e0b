package dev.kugiri.lucene.terms;

/**
 * What one version of the terms emits for a text, which it sees a window at a time.
 *
 * @lucene.internal
 */
public interface TermLister {
  /** The units after a term's first that the window is sure to have, if the text goes on. */
  int REACH = 25;

  /** The units before a term's first that it is sure to have. */
  int LOOK_BACK = 2;

  /** Starts on a new text. */
  void reset();

  /** Adds the terms that start at these units, in the order of their starts. */
  void list(int from, int to);
}
