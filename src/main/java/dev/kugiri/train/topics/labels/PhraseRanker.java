package dev.kugiri.train.topics.labels;

import dev.kugiri.train.topics.labels.PhraseTable.Phrase;
import dev.kugiri.train.topics.labels.PhraseTable.Row;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Ranks the phrases of one topic or group. They are taken from the documents that its facet will
 * show, not from the sampler's counts, so a label says what a visitor finds under it.
 */
final class PhraseRanker {
  /** How many of the best phrases are kept at each of these λ, for the report's slider. */
  private static final int KEPT = 20;

  private static final double[] LAMBDAS = {TopicWord.LAMBDA, 0, 0.3, 1};
  private static final int COHERENCE_WORDS = 10;

  /** So many of the best by each ranking are looked at closely. */
  private static final int SHORTLIST = 60;

  /**
   * One phrase of these documents.
   *
   * @param precision the share of all its weight that is in them
   * @param recall the share of them that have it
   * @param alone of those, the share in which it stands by itself
   */
  record Candidate(
      int number, Phrase phrase, TopicWord word, double precision, double recall, double alone) {
    String text() {
      return word.text();
    }

    /** What it is worth as a name for each document that has it. */
    double worth() {
      return precision * phrase.termhood();
    }

    double score() {
      return word.inTopic() * worth();
    }
  }

  private final PhraseTable table;
  private final List<Row> rows;

  /** The shortlist, the best name first. */
  final List<Candidate> candidates;

  /** For the documents at these places in the sample. */
  PhraseRanker(PhraseTable table, BitSet members) {
    this.table = table;
    this.rows = members.stream().mapToObj(table.rows::get).toList();
    List<Candidate> all = count();
    List<Candidate> shortlist =
        Stream.concat(
                best(all, Candidate::score, SHORTLIST),
                IntStream.range(0, LAMBDAS.length)
                    .boxed()
                    .flatMap(i -> best(all, c -> c.word.relevance(LAMBDAS[i]), SHORTLIST)))
            .distinct()
            .toList();
    this.candidates =
        best(
                shortlist.stream()
                    .filter(c -> shortlist.stream().noneMatch(longer -> givesWay(c, longer)))
                    .toList(),
                Candidate::score,
                shortlist.size())
            .toList();
  }

  /** The phrases that describe the documents, the most relevant first. */
  TopicDetail detail() {
    List<Candidate> distinctive = distinctive();
    Set<Candidate> kept = new LinkedHashSet<>();
    for (double lambda : LAMBDAS) {
      best(distinctive, c -> c.word.relevance(lambda), KEPT).forEach(kept::add);
    }
    List<Candidate> ranked =
        best(List.copyOf(kept), c -> c.word.relevance(TopicWord.LAMBDA), kept.size()).toList();
    return new TopicDetail(
        coherence(ranked.stream().limit(COHERENCE_WORDS).toList()),
        ranked.stream().map(Candidate::word).toList());
  }

  /** The share of the documents that have a phrase, which may be a candidate of other documents. */
  double recall(Candidate candidate) {
    return rows.stream().filter(row -> row.weight(candidate.number) > 0).count()
        / Math.max(1.0, rows.size());
  }

  /** The phrases that may be these documents' label, the best first. */
  List<Candidate> names() {
    return distinctive().stream().filter(c -> c.phrase.canName()).toList();
  }

  /** Whether one text says nothing that the other does not, as with 鉄道 and 鉄道駅. */
  static boolean overlap(String first, String second) {
    return contains(first, second) || contains(second, first);
  }

  private static boolean contains(String whole, String part) {
    return whole.toLowerCase(Locale.ROOT).contains(part.toLowerCase(Locale.ROOT));
  }

  private List<Candidate> count() {
    double[] weight = new double[table.phrases.size()];
    int[] documents = new int[weight.length];
    int[] whole = new int[weight.length];
    for (Row row : rows) {
      for (int i = 0; i < row.phrases().length; i++) {
        weight[row.phrases()[i]] += row.weights()[i];
        documents[row.phrases()[i]]++;
        whole[row.phrases()[i]] += row.whole().get(i) ? 1 : 0;
      }
    }
    List<Candidate> all = new ArrayList<>();
    for (int number = 0; number < weight.length; number++) {
      Phrase phrase = table.phrases.get(number);
      // A stem is a name only for what the documents share: 宇宙 for space, but no ノーベル for prizes.
      boolean fragment = phrase.isStem() && documents[number] < LabelTuning.COVERS * rows.size();
      if (phrase.isFit()
          && !fragment
          && documents[number] >= Math.min(2, Math.max(1, rows.size()))) {
        TopicWord word =
            new TopicWord(
                phrase.text(), weight[number] / rows.size(), phrase.weight() / table.sample.length);
        double recall = (double) documents[number] / rows.size();
        all.add(
            new Candidate(
                number,
                phrase,
                word,
                weight[number] / phrase.weight(),
                recall,
                (double) whole[number] / documents[number]));
      }
    }
    return all;
  }

  /**
   * 自民 gives way to 自民党, and Worker to Service Worker; サウナ stands alone, and so stays. The end of a
   * Japanese compound is a wider name for the same thing, as 鉄道 is for 旅客鉄道, so it gives way only
   * if it is hardly ever anything else.
   */
  private static boolean givesWay(Candidate shorter, Candidate longer) {
    double margin = longer.recall / shorter.recall - shorter.alone;
    if (margin < LabelTuning.WITHIN_LONGER || longer.text().length() <= shorter.text().length()) {
      return false;
    }
    boolean isHead = longer.text().endsWith(shorter.text()) && !longer.text().contains(" ");
    return isHead
        ? margin >= LabelTuning.HEAD_WITHIN_LONGER
        : contains(longer.text(), shorter.text());
  }

  private static Stream<Candidate> best(
      List<Candidate> all, ToDoubleFunction<Candidate> by, int count) {
    double[] scores = all.stream().mapToDouble(by).toArray();
    double[] sorted = scores.clone();
    Arrays.sort(sorted);
    return IntStream.range(0, scores.length)
        .filter(i -> scores[i] >= sorted[Math.max(0, sorted.length - count)])
        .boxed()
        .sorted(
            Comparator.comparingDouble((Integer i) -> -scores[i])
                .thenComparing(i -> all.get(i).text()))
        .limit(count)
        .map(all::get);
  }

  /** Drops what has not much better odds here than elsewhere, as far as that leaves enough. */
  List<Candidate> distinctive() {
    double share = (double) rows.size() / table.sample.length;
    for (int times = LabelTuning.DISTINCTIVE; times >= 1; times /= 2) {
      double least = times;
      Predicate<Candidate> test =
          c -> {
            double here = c.word.inTopic();
            double elsewhere = (c.word.overall() - share * here) / Math.max(1e-9, 1 - share);
            return here * (1 - elsewhere) >= least * elsewhere * (1 - here);
          };
      List<Candidate> kept = candidates.stream().filter(test).toList();
      if (kept.size() >= (times > 1 ? COHERENCE_WORDS : 1)) {
        return kept;
      }
    }
    return candidates;
  }

  /** The mean normalised pointwise mutual information of each pair (Bouma 2009). */
  private double coherence(List<Candidate> words) {
    List<BitSet> having = new ArrayList<>();
    for (Candidate word : words) {
      BitSet documents = new BitSet();
      Arrays.stream(word.phrase.documents().toArray()).forEach(documents::set);
      having.add(documents);
    }
    double all = table.sample.length;
    double sum = 0;
    int pairs = 0;
    for (int a = 0; a < words.size(); a++) {
      for (int b = 0; b < a; b++) {
        double both = having.get(a).stream().filter(having.get(b)::get).count() / all;
        double apart = having.get(a).cardinality() / all * having.get(b).cardinality() / all;
        sum += both == 0 ? -1 : both == 1 ? 1 : Math.log(both / apart) / -Math.log(both);
        pairs++;
      }
    }
    return pairs == 0 ? 0 : sum / pairs;
  }
}
