package dev.kugiri.train.topics.labels;

import dev.kugiri.topics.Mention;
import dev.kugiri.train.topics.evidence.Readings;
import dev.kugiri.train.topics.labels.PhraseRanker.Candidate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * The names that topics propose for facets, each with the chance that a reader takes it for a
 * subject. 使用 and 状態 are true of their documents, and still name nothing that a visitor would
 * choose.
 */
final class Proposals {
  /**
   * One name.
   *
   * @param topic the id of the topic that it fits best
   * @param aptness the chance that it is fit to be a label
   */
  record Proposal(String name, int topic, double aptness) {}

  /** A name in the topic that it fits best, and its best place in any topic's list. */
  private record Wish(Candidate name, int topic, int rank) {
    Wish or(Wish other) {
      Wish better = other.name.score() > name.score() ? other : this;
      return new Wish(better.name, better.topic, Math.min(rank, other.rank));
    }
  }

  private Proposals() {}

  /** The names of these topics that so many documents open with, the aptest first. */
  static List<Proposal> of(Map<Integer, PhraseRanker> topics, Readings readings, double least) {
    Map<String, Wish> wishes = new TreeMap<>();
    topics.forEach(
        (id, ranker) -> {
          List<Candidate> names = ranker.names();
          for (int rank = 0; rank < names.size(); rank++) {
            wishes.merge(names.get(rank).text(), new Wish(names.get(rank), id, rank), Wish::or);
          }
        });
    wishes.keySet().removeIf(name -> readings.having(name, Mention.LEAD).cardinality() < least);
    // A trait counts against the corpus's other names: in short texts no name is repeated.
    ToDoubleFunction<Wish> traits = wish -> traits(wish, readings);
    double usual =
        wishes.values().stream()
            .filter(
                wish ->
                    readings.having(wish.name.text(), Mention.LEAD).cardinality()
                        >= LabelTuning.USUAL_NAME)
            .mapToDouble(traits)
            .average()
            .orElseGet(() -> wishes.values().stream().mapToDouble(traits).average().orElse(0));
    return wishes.values().stream()
        .map(
            wish -> {
              double logOdds = LabelTuning.APT_USUAL + traits.applyAsDouble(wish) - usual;
              return new Proposal(wish.name.text(), wish.topic, 1 / (1 + StrictMath.exp(-logOdds)));
            })
        .sorted(Comparator.comparingDouble(proposal -> -proposal.aptness))
        .toList();
  }

  /** A subject's name is long, is used as a term, stands in titles, is repeated, and is no code. */
  private static double traits(Wish wish, Readings readings) {
    String text = wish.name.text();
    double inHeadings =
        readings.having(text, Mention.HEADING).cardinality()
            / (1.0 + readings.having(text, Mention.BODY).cardinality());
    return LabelTuning.APT_LENGTH * StrictMath.log(Math.min(LabelTuning.LONG_NAME, text.length()))
        + LabelTuning.APT_TERMHOOD * StrictMath.log(wish.name.phrase().termhood())
        + LabelTuning.APT_HEADING * inHeadings
        + LabelTuning.APT_REPEATED * StrictMath.log(wish.name.phrase().usesPerDocument())
        - LabelTuning.APT_RANK * StrictMath.log1p(wish.rank)
        - (Character.isLowerCase(text.charAt(0)) ? LabelTuning.APT_CODE : 0);
  }
}
