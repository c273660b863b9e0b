package dev.kugiri.train.topics;

import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.labels.TopicDetail;
import dev.kugiri.train.topics.lda.Chain;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A trained topic model, and what its training saw.
 *
 * @param trace the log joint after every {@link #SWEEPS_PER_POINT} sweeps
 * @param converged whether the trace had stopped rising at the end
 * @param mixtures for each document in order, what {@code kugiri infer} gives
 * @param details by topic id
 * @param parents for each new topic that was a part of an earlier one, that one's id
 * @param earlierMixtures the same documents under the previous model; empty if there was none
 * @param unusedSeeds the seed words that had no effect
 * @param whyNone why there are no topics, if some were wanted and there are none
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record TopicTraining(
    TopicModel model,
    double[] trace,
    boolean converged,
    List<Mixture> mixtures,
    Map<Integer, TopicDetail> details,
    Map<Integer, Integer> parents,
    List<Mixture> earlierMixtures,
    List<String> unusedSeeds,
    @Nullable NoTopics whyNone) {
  /** The reasons for which a corpus has no topics. */
  public enum NoTopics {
    /** Its documents all have the same text. */
    COPIES("the documents are all copies of one text"),
    /** No word tells some of its documents from the others. */
    NO_COMMON_WORD("each content word is in one document only, or in most of them");

    final String reason;

    NoTopics(String reason) {
      this.reason = reason;
    }
  }

  /** The sweeps between two points of the trace. */
  public static final int SWEEPS_PER_POINT = Chain.SWEEPS_PER_ROUND;
}
