package dev.kugiri.train.topics.evidence;

import dev.kugiri.topics.Evidence;
import dev.kugiri.topics.Mention;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.evidence.LogisticFit.Feature;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the documents that are what a name says, by learning from positive and unlabelled examples
 * (Elkan and Noto 2008). The positives are the documents that open with the name. A regression on
 * the other words and on one topic's weight gives each document its chance g of opening so. If a
 * document on the subject does so with the chance c, then g / c says how likely it is to be on the
 * subject. Where the document has the name, if anywhere, says the rest.
 *
 * @lucene.internal
 */
public final class Prover {
  /** A facet has so many cues at most: the terms that go most with its name. */
  private static final int CUES = 200;

  // The variances of the priors on a cue's coefficient and on that of the topic's weight.
  private static final double CUE_VARIANCE = 4;
  private static final double WEIGHT_VARIANCE = 25;

  /** With fewer positives than this a cue's variance shrinks, lest the cues learn them by heart. */
  private static final double ENOUGH_POSITIVES = 100;

  /**
   * For each {@link Mention}, the odds that a document is on the subject if g = c. They grow with
   * the square of g / c. Both are set by model-labelled documents of eight corpora, of which nine
   * in ten belonged if they opened with the name, and one in three if they lacked it.
   */
  private static final double[] ODDS = {35, 13, 5, 2.2, 0.5};

  /**
   * For each, the least that c is taken to be. A name that few even of its likest documents open
   * with says little of the documents that do not.
   */
  private static final double[] LEAST_TYPICAL = {0.15, 0.15, 0.2, 0.35, 0.45};

  /** And the most. Above it, a document that is not quite typical is still on the subject. */
  private static final double MOST_TYPICAL = 0.65;

  /** Nor is c below so many times the odds of any document, or chance alone would prove a name. */
  private static final double LIFT = 4;

  /** A document joins from these odds. */
  private static final double JOINS = 1.3;

  private final Readings readings;

  /** For each document, the value of each of its terms: together they have length 1. */
  private final double[] scale;

  /** For these documents. */
  public Prover(Readings readings) {
    this.readings = readings;
    this.scale =
        readings.terms.stream()
            .mapToDouble(own -> 1 / Math.sqrt(Math.max(1, own.length)))
            .toArray();
  }

  /** The facet of the records that have a name. A record says nothing in passing. */
  public Proof byName(String name) {
    List<Integer> bars =
        Stream.of(Mention.values())
            .map(place -> place.compareTo(Mention.LEAD) <= 0 ? Evidence.ALWAYS : Evidence.NEVER)
            .toList();
    return new Proof(
        name,
        new Evidence(readings.key(name), 0, TopicModel.NO_TOPIC, 0, Map.of(), bars, Mixture.WHOLE),
        readings.having(name, Mention.LEAD));
  }

  /** The facet of the documents that are about a name. */
  public Proof bySubject(String name) {
    Fit fit = new Fit(readings.key(name), readings.having(name, Mention.LEAD));
    double share = (double) fit.positives.cardinality() / readings.size();
    double typical = Math.max(fit.typical(), LIFT * share / (1 - share + LIFT * share));
    Mention[] mentions = readings.mentions(name);
    List<Integer> bars = Stream.of(Mention.values()).map(place -> bar(place, typical)).toList();
    Evidence evidence = fit.evidence(bars, 0);
    BitSet members = new BitSet();
    IntStream.range(0, mentions.length)
        .filter(d -> evidence.admits(fit.scores[d], mentions[d]))
        .forEach(members::set);
    double truth =
        counted(members).stream()
            .mapToDouble(d -> odds(fit.chance(d), mentions[d], typical))
            .map(odds -> odds / (1 + odds))
            .average()
            .orElse(0);
    return new Proof(name, fit.evidence(bars, truth), members);
  }

  /**
   * The facet of the documents that are likelier than not to have a tag. Here the truth is known.
   */
  public Proof byTag(String tag, BitSet having, BitSet tagged) {
    Fit fit = new Fit("", having);
    int even = logOdds(0.5 * tagged.cardinality() / readings.size());
    List<Integer> bars = Collections.nCopies(ODDS.length, even);
    BitSet members = new BitSet();
    IntStream.range(0, readings.size()).filter(d -> fit.scores[d] >= even).forEach(members::set);
    Proof proof = new Proof(tag, fit.evidence(bars, 0), counted(members));
    double truth = (double) proof.among(having) / Math.max(1, proof.among(tagged));
    return new Proof(tag, fit.evidence(bars, truth), members);
  }

  /** Takes out the documents that have too few words to be in any facet. */
  private BitSet counted(BitSet documents) {
    IntStream.range(0, readings.size())
        .filter(d -> readings.mixtures.get(d).knownWords() < Mixture.DEFAULT_MIN_WORDS)
        .forEach(documents::clear);
    return documents;
  }

  /** The odds that a document is on the subject, from its chance g and the typical chance c. */
  private static double odds(double chance, Mention place, double typical) {
    double ratio =
        chance / Math.max(LEAST_TYPICAL[place.ordinal()], Math.min(MOST_TYPICAL, typical));
    return ODDS[place.ordinal()] * ratio * ratio;
  }

  /** The score at which {@link #odds} reach {@link #JOINS}. */
  private static int bar(Mention place, double typical) {
    double chance = Math.sqrt(JOINS / odds(1, place, typical));
    return chance < 1 ? logOdds(chance) : Evidence.NEVER;
  }

  private static int logOdds(double chance) {
    return thousandths(StrictMath.log(chance / (1 - chance)));
  }

  private static int thousandths(double value) {
    return (int) Math.round(value * Mixture.WHOLE);
  }

  /** One regression, rounded as a model stores it. */
  private final class Fit {
    private final BitSet positives;
    private final Evidence rounded;
    private final double[] scores;

    Fit(String key, BitSet positives) {
      this.positives = positives;
      int size = readings.size();
      int[] terms = cues(key);
      int topic = mainTopic();
      int[] weights =
          readings.mixtures.stream()
              .mapToInt(own -> Mixture.thousandths(own.weight(topic)))
              .toArray();
      double variance = CUE_VARIANCE * Math.min(1, positives.cardinality() / ENOUGH_POSITIVES);
      List<Feature> features = new ArrayList<>();
      features.add(
          new Feature(
              IntStream.range(0, size).filter(d -> weights[d] > 0).toArray(),
              Arrays.stream(weights)
                  .mapToDouble(weight -> Math.sqrt((double) weight / Mixture.WHOLE))
                  .toArray(),
              WEIGHT_VARIANCE));
      Arrays.stream(terms)
          .forEach(term -> features.add(new Feature(readings.postings[term], scale, variance)));
      LogisticFit fit = new LogisticFit(features, positives, size);
      Map<String, Integer> cues = new HashMap<>();
      long[] sums = new long[size];
      for (int i = 0; i < terms.length; i++) {
        int cue = thousandths(fit.coefficients[i + 1]);
        cues.put(readings.vocabulary.get(terms[i]), cue);
        Arrays.stream(readings.postings[terms[i]]).forEach(d -> sums[d] += cue);
      }
      rounded =
          new Evidence(
              key,
              thousandths(fit.bias),
              topic,
              thousandths(fit.coefficients[0]),
              cues,
              Collections.nCopies(ODDS.length, 0),
              0);
      scores = new double[size];
      Arrays.setAll(scores, d -> rounded.score(weights[d], sums[d], readings.terms.get(d).length));
    }

    Evidence evidence(List<Integer> bars, double truth) {
      return new Evidence(
          rounded.name(),
          rounded.bias(),
          rounded.topic(),
          rounded.byWeight(),
          rounded.cues(),
          bars,
          thousandths(truth));
    }

    double chance(int document) {
      return LogisticFit.chance(scores[document] / Mixture.WHOLE);
    }

    /** The topic that has the most weight in the positives. */
    private int mainTopic() {
      Map<Integer, Integer> sums = new TreeMap<>();
      positives.stream()
          .mapToObj(readings.mixtures::get)
          .flatMap(mixture -> mixture.topics().stream())
          .forEach(entry -> sums.merge(entry.id(), entry.thousandths(), Integer::sum));
      return sums.entrySet().stream()
          .max(Map.Entry.comparingByValue())
          .map(Map.Entry::getKey)
          .orElse(TopicModel.NO_TOPIC);
    }

    /** The chance c: that of the median positive. */
    double typical() {
      double[] sorted = positives.stream().mapToDouble(this::chance).sorted().toArray();
      return sorted.length == 0 ? 1 : sorted[sorted.length / 2];
    }

    /** The terms with the most pointwise information in the positives, but for the name's own. */
    private int[] cues(String key) {
      int[] together = new int[readings.vocabulary.size()];
      positives.stream()
          .forEach(d -> Arrays.stream(readings.terms.get(d)).forEach(term -> together[term]++));
      double rate = (double) positives.cardinality() / readings.size();
      double[] gain = new double[together.length];
      Arrays.setAll(
          gain,
          term ->
              together[term] < 2
                  ? 0
                  : together[term]
                      * StrictMath.log(together[term] / (rate * readings.postings[term].length)));
      return IntStream.range(0, gain.length)
          .filter(term -> gain[term] > 0 && !Readings.spells(readings.vocabulary.get(term), key))
          .boxed()
          .sorted(Comparator.comparingDouble(term -> -gain[term]))
          .limit(CUES)
          .mapToInt(Integer::intValue)
          .toArray();
    }
  }
}
