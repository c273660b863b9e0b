package dev.kugiri.words;

import dev.kugiri.text.NormalizedText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cuts that the model weighed for a text, for people to look at. It is slow, and no part of
 * indexing.
 *
 * @lucene.internal
 */
public final class Alternatives {
  /** Who decided the cuts of a stretch. */
  public enum Decider {
    /** The word model. */
    MODEL,
    /** The operator's overrides. */
    OVERRIDE,
    /** The rule that keeps a run of letters, a number or an emoji whole. */
    SCRIPT
  }

  /**
   * One word of a cut.
   *
   * @param count how often training saw it, or 0 if the model does not hold it
   * @param probability what the model gives it, weights included; 1 where it was not asked
   */
  public record Choice(String word, long count, double probability) {}

  /**
   * One way to cut a stretch.
   *
   * @param share its probability among all the ways
   */
  public record Cut(List<Choice> words, double share) {}

  /**
   * A part of the text whose cuts do not depend on the rest.
   *
   * @param cuts the best, and then the runners-up
   */
  public record Stretch(String text, Decider decider, List<Cut> cuts) {}

  /** The words from the start of a stretch up to {@code end}, linked backwards. */
  private record Path(@Nullable Path before, int end, double wordCost, double cost) {}

  private final Segmenter segmenter;
  private final NormalizedText text;
  private final int wanted;

  private Alternatives(Segmenter segmenter, NormalizedText text, int wanted) {
    this.segmenter = segmenter;
    this.text = text;
    this.wanted = wanted;
  }

  /** The stretches of a text, each with up to {@code wanted} cuts. */
  public static List<Stretch> of(Segmenter segmenter, String original, int wanted) {
    return new Alternatives(segmenter, NormalizedText.of(original), wanted).stretches();
  }

  private List<Stretch> stretches() {
    int count = segmenter.segment(text, 0, text.length());
    List<Stretch> stretches = new ArrayList<>();
    int first = 0;
    while (first < count) {
      Decider decider = decider(first);
      int last = first;
      while (decider == Decider.MODEL
          && last + 1 < count
          && decider(last + 1) == Decider.MODEL
          && segmenter.start(last + 1) == segmenter.end(last)) {
        last++;
      }
      int from = segmenter.start(first);
      int to = segmenter.end(last);
      List<Cut> cuts =
          decider == Decider.MODEL
              ? bestCuts(from, to)
              : List.of(new Cut(List.of(choice(from, to, 0)), 1));
      stretches.add(new Stretch(text.substring(from, to), decider, cuts));
      first = last + 1;
    }
    return stretches;
  }

  private Decider decider(int word) {
    if (segmenter.isOverridden(word)) {
      return Decider.OVERRIDE;
    }
    return text.script(segmenter.start(word)).isJapanese() ? Decider.MODEL : Decider.SCRIPT;
  }

  /** Keeps the best few paths to each position, and the summed probability of all of them. */
  private List<Cut> bestCuts(int from, int to) {
    List<List<Path>> best = new ArrayList<>(List.of(List.of(new Path(null, from, 0, 0))));
    double[] totalCost = new double[to - from + 1];
    for (int end = from + 1; end <= to; end++) {
      List<Path> arriving = new ArrayList<>();
      double total = Double.POSITIVE_INFINITY;
      for (int start = Math.max(from, end - WordModel.MAX_WORD_LENGTH); start < end; start++) {
        double cost = segmenter.viterbi().cost(text, start, end, to);
        if (Double.isFinite(cost)) {
          total = eitherCost(total, totalCost[start - from] + cost);
          for (Path before : best.get(start - from)) {
            arriving.add(new Path(before, end, cost, before.cost() + cost));
          }
        }
      }
      totalCost[end - from] = total;
      best.add(
          arriving.stream().sorted(Comparator.comparingDouble(Path::cost)).limit(wanted).toList());
    }
    return best.get(to - from).stream()
        .map(path -> new Cut(choices(path), Math.exp(totalCost[to - from] - path.cost())))
        .toList();
  }

  /** The cost of one thing or another: −log(e^−a + e^−b), without underflow. */
  private static double eitherCost(double a, double b) {
    double least = Math.min(a, b);
    return Double.isInfinite(least) ? least : least - Math.log1p(Math.exp(least - Math.max(a, b)));
  }

  private List<Choice> choices(Path last) {
    List<Choice> choices = new ArrayList<>();
    Path path = last;
    for (Path before = path.before(); before != null; before = path.before()) {
      choices.add(choice(before.end(), path.end(), path.wordCost()));
      path = before;
    }
    Collections.reverse(choices);
    return choices;
  }

  private Choice choice(int start, int end, double cost) {
    String word = text.substring(start, end);
    int id = segmenter.model().find(word);
    return new Choice(
        word, id == WordModel.UNKNOWN ? 0 : segmenter.model().count(id), Math.exp(-cost));
  }
}
