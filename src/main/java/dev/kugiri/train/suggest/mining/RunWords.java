package dev.kugiri.train.suggest.mining;

import static dev.kugiri.train.suggest.mining.CutText.CUT;
import static dev.kugiri.train.suggest.mining.CutText.FREE_END;
import static dev.kugiri.train.suggest.mining.CutText.INSIDE;
import static dev.kugiri.train.suggest.mining.CutText.MAY_START;
import static dev.kugiri.train.suggest.mining.CutText.REPEATED;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The runs of a corpus as sequences of word numbers, which is what the language model learns from.
 * Runs are what a corpus has that is most like queries: nouns and compounds, with no grammar.
 */
public final class RunWords {
  private final CutText text;
  private final Map<String, Integer> numbers = new HashMap<>();

  public RunWords(CutText text) {
    this.text = text;
  }

  /** The number of words so far, with number 0, which ends a sequence. */
  public int vocabulary() {
    return numbers.size() + 1;
  }

  /**
   * The runs of some documents. A document that repeats a run counts once, as it is no more likely
   * to be searched for that.
   */
  public List<int[]> sequences(IntPredicate documents) {
    List<int[]> sequences = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    int document = -1;
    for (int start = 0; start < text.length(); start++) {
      if (!text.has(start, MAY_START) || !documents.test(text.documents[start])) {
        continue;
      }
      int end = start + 1;
      while (text.has(end, INSIDE) && !text.isParticle(end)) {
        end++;
      }
      if (text.documents[start] != document) {
        document = text.documents[start];
        seen = new HashSet<>();
      }
      if (text.has(end, FREE_END)
          && !text.has(start, REPEATED)
          && seen.add(text.normalized(start, end))) {
        sequences.add(words(start, end));
      }
      start = end;
    }
    return sequences;
  }

  /** The words of a stretch of a run, without what links them. */
  public int[] words(int start, int end) {
    IntStream.Builder words = IntStream.builder();
    int from = start;
    for (int at = start + 1; at <= end; at++) {
      if (at == end || text.has(at, CUT)) {
        if (at > from + 1 || !(text.script(from).isSeparator() || text.isParticle(from))) {
          words.add(numbers.computeIfAbsent(text.normalized(from, at), word -> vocabulary()));
        }
        from = at;
      }
    }
    return words.build().toArray();
  }
}
