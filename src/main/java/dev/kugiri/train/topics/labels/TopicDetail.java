package dev.kugiri.train.topics.labels;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What training knows of a topic beyond what the model keeps.
 *
 * @param coherence the mean normalised pointwise mutual information of its first ten words in the
 *     documents: 1 if they always occur together, 0 if by chance, -1 if never
 * @param words the most relevant first, with enough others to rank them by any λ
 * @param unlisted why it is no facet, or null if it is one
 */
public record TopicDetail(double coherence, List<TopicWord> words, @Nullable Unlisted unlisted) {
  /** The reasons not to list a topic. */
  public enum Unlisted {
    /** No phrase describes it. */
    NO_WORDS,
    /** No name is true of enough of its documents. */
    VAGUE,
    /** Its best name is another facet's. */
    NAMED_ELSEWHERE,
    /** The documents are records, whose facets are the values that they share. */
    RECORDS,
    /** Other facets fill the list. */
    CROWDED
  }

  /** The detail of a facet. */
  public TopicDetail(double coherence, List<TopicWord> words) {
    this(coherence, words, null);
  }
}
