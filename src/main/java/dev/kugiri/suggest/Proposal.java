package dev.kugiri.suggest;

import dev.kugiri.text.NormalizedText;
import java.util.Comparator;
import java.util.List;

/**
 * A query to offer, if it turns out to find something. Its cost follows from the model and the
 * texts alone, so every shard and every filter puts proposals in the same order.
 *
 * @param text the whole query
 * @param cost the negative logarithm of its probability, up to a constant
 * @param changes how it respells what was typed, in the order of the text
 * @param sure whether the changes are small enough to be made unasked, if nothing else fits as well
 * @lucene.internal
 */
public record Proposal(String text, float cost, List<Change> changes, boolean sure) {
  /** The likeliest first. */
  public static final Comparator<Proposal> LIKELIEST =
      Comparator.comparingDouble(Proposal::cost).thenComparing(Proposal::text);

  /**
   * That a part of the typed text gives way to another.
   *
   * @param start where the part starts in the typed text
   * @param replacement what stands in its place
   * @param mistaken whether the part is taken for a mistake, and not just for unconverted
   */
  public record Change(int start, String typed, String replacement, boolean mistaken) {
    /** Where the part ends in the typed text. */
    public int end() {
      return start + typed.length();
    }
  }

  /** A text that was not made by respelling. */
  public static Proposal of(String text, float cost) {
    return new Proposal(text, cost, List.of(), false);
  }

  /** The typed text with these changes, which are in order and do not overlap. */
  static Proposal of(String typed, float cost, List<Change> changes, boolean sure) {
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Change change : changes) {
      text.append(typed, done, change.start()).append(change.replacement());
      done = change.end();
    }
    return new Proposal(text.append(typed.substring(done)).toString().strip(), cost, changes, sure);
  }

  /** The same for two proposals that differ only in case or width. */
  public String identity() {
    return NormalizedText.of(text).toString();
  }

  /** What the visitor did not type, and so could learn something from. */
  List<String> phrases() {
    return changes.stream().map(Change::replacement).toList();
  }
}
