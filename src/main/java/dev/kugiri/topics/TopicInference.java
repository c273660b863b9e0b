package dev.kugiri.topics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.util.ArrayUtil;

/**
 * Finds the topics of a text. An instance belongs to one thread, and is reused from one document to
 * the next: {@link #reset()}, then for each value {@link #startValue()} and {@link #add} and {@link
 * #spell} for each of its words, then {@link #mixture()}.
 *
 * <p>Every replica of an index repeats this work, and they must agree. So the result is a fixed
 * point reached by adding, multiplying and dividing in a set order, which gives the same bits on
 * every JVM. The order of a document's values does not matter. Memory is bounded by the model's
 * vocabulary, not by the text.
 */
public final class TopicInference {
  private static final int MAX_ITERATIONS = 30;

  /** Iteration stops when no component's part of the document moves by more than this. */
  private static final double TOLERANCE = 0.002;

  private static final double NEGLIGIBLE_WEIGHT = 0.005;

  private static final Comparator<Mixture.Entry> STRONGEST_FIRST =
      Comparator.comparingDouble(Mixture.Entry::weight).reversed();

  private final TopicModel model;
  private final Parameters parameters;
  private final CountTable table;
  private final WordBag bag;
  private final NameFinder names;

  // The bag's different terms, and how often each counts.
  private int[] terms = new int[0];
  private int[] repeats = new int[0];
  private int distinct;

  /** How many of them are words, not kanji. */
  private int knownWords;

  /** By component: the words that it is expected to have given the document, n(d,k). */
  private final double[] expected;

  /** By component: (n(d,k) + α) / (n(k) + Vβ), a word's odds before its own count. */
  private final double[] odds;

  private final double[] gathered;
  private final double[] byTopic;

  /** Scratch space for inference with this model. */
  public TopicInference(TopicModel model) {
    this.model = model;
    this.parameters = model.parameters;
    this.table = parameters.table;
    this.bag = model.newBag();
    this.names = model.evidence.newFinder();
    this.expected = new double[parameters.prior.length];
    this.odds = new double[expected.length];
    this.gathered = new double[expected.length];
    this.byTopic = new double[model.topics().size()];
  }

  /** Starts a document. */
  public void reset() {
    bag.clear();
    names.reset();
  }

  /** Starts the document's next value, such as its title. A value's first words count more. */
  public void startValue() {
    bag.startValue();
    names.endValue();
  }

  /**
   * Adds the value's next word.
   *
   * @param term what {@link TopicModel#term} gives for it; an unknown word is ignored
   */
  public void add(int term) {
    if (term >= table.kanjiTerms) {
      bag.add(term);
    } else if (term != TopicModel.UNKNOWN_WORD) {
      bag.addKanji(term);
    }
  }

  /**
   * Gives the normalised spelling of the value's next word, known or not. It changes no topic's
   * strength, but a document that has a facet's name needs less other evidence to be in it.
   */
  public void spell(char[] word, int length) {
    names.add(word, length);
  }

  /** The topics of the words added since {@link #reset()}. */
  public Mixture mixture() {
    double total = fit();
    List<Mixture.Entry> entries = new ArrayList<>();
    for (int index = 0; index < byTopic.length; index++) {
      if (byTopic[index] > NEGLIGIBLE_WEIGHT * total) {
        float weight = (float) (byTopic[index] / total);
        entries.add(new Mixture.Entry(model.topics().get(index).id(), weight));
      }
    }
    entries.sort(STRONGEST_FIRST);
    names.endValue();
    return model.evidence.judge(model.mixture(entries, knownWords), terms, distinct, names);
  }

  /**
   * The different terms that count among those added since {@link #reset()}, in ascending order.
   *
   * @lucene.internal
   */
  public int[] terms() {
    countTerms();
    return Arrays.copyOf(terms, distinct);
  }

  /**
   * Gives each word of a passage its likeliest topic there. An unknown word gets the passage's
   * strongest topic, and if no word is known, all get {@link TopicModel#NO_TOPIC}. This forgets any
   * document in progress.
   *
   * @param window the words' term numbers, from {@link TopicModel#term}
   * @param count how many of them there are
   * @param topicIds receives a topic id for each; it may be the same array as {@code window}
   */
  public void assign(int[] window, int count, int[] topicIds) {
    reset();
    for (int i = 0; i < count; i++) {
      add(window[i]);
    }
    if (fit() == 0) {
      Arrays.fill(topicIds, 0, count, TopicModel.NO_TOPIC);
      return;
    }
    int strongest = 0;
    for (int index = 1; index < byTopic.length; index++) {
      if (byTopic[index] > byTopic[strongest]) {
        strongest = index;
      }
    }
    int strongestId = model.topics().get(strongest).id();
    for (int i = 0; i < count; i++) {
      int term = window[i];
      topicIds[i] = term == TopicModel.UNKNOWN_WORD ? strongestId : likeliest(term, strongestId);
    }
  }

  /** The likeliest of the topics that have the word; a word of the background has none. */
  private int likeliest(int term, int otherwise) {
    int best = otherwise;
    double bestOdds = 0;
    for (int cell = table.rowStart[term]; cell < table.rowStart[term + 1]; cell++) {
      int k = table.component[cell];
      double cellOdds = odds[k] * table.count[cell];
      if (cellOdds > bestOdds && parameters.topicId[k] != TopicModel.NO_TOPIC) {
        best = parameters.topicId[k];
        bestOdds = cellOdds;
      }
    }
    return best;
  }

  /** Fills {@link #byTopic} with each topic's expected words, and returns their sum. */
  private double fit() {
    int size = countTerms();
    Arrays.fill(byTopic, 0);
    if (knownWords == 0) {
      return 0;
    }
    Arrays.fill(expected, (double) size / expected.length);
    for (int i = 0; i < MAX_ITERATIONS; i++) {
      if (iterate() <= TOLERANCE * size) {
        break;
      }
    }
    double total = 0;
    for (int k = 0; k < expected.length; k++) {
      if (model.topicIndex[k] >= 0) {
        byTopic[model.topicIndex[k]] += expected[k];
        total += expected[k];
      }
    }
    return total;
  }

  private int countTerms() {
    int size = bag.compact();
    terms = ArrayUtil.grow(terms, size);
    repeats = ArrayUtil.grow(repeats, size);
    distinct = 0;
    knownWords = 0;
    for (int i = 0; i < size; i++) {
      if (i == 0 || bag.term(i) != bag.term(i - 1)) {
        terms[distinct] = bag.term(i);
        repeats[distinct++] = 0;
        knownWords += bag.term(i) < table.kanjiTerms ? 0 : 1;
      }
      repeats[distinct - 1]++;
    }
    return size;
  }

  /**
   * One step of expectation maximisation: each word is shared among the components in proportion to
   * odds(k) · (n(k,w) + β). The β part is the same for every word, so only a word's own cells are
   * visited. Returns the largest change.
   */
  private double iterate() {
    double smoothing = 0;
    for (int k = 0; k < odds.length; k++) {
      odds[k] = (expected[k] + parameters.prior[k]) * parameters.scale[k];
      smoothing += odds[k] * parameters.wordPrior;
      gathered[k] = 0;
    }
    char[] component = table.component;
    int[] count = table.count;
    double shares = 0;
    for (int i = 0; i < distinct; i++) {
      int from = table.rowStart[terms[i]];
      int to = table.rowStart[terms[i] + 1];
      double sum = smoothing;
      for (int cell = from; cell < to; cell++) {
        sum += odds[component[cell]] * count[cell];
      }
      double share = repeats[i] / sum;
      shares += share;
      for (int cell = from; cell < to; cell++) {
        gathered[component[cell]] += share * count[cell];
      }
    }
    double change = 0;
    for (int k = 0; k < odds.length; k++) {
      double next = odds[k] * (gathered[k] + shares * parameters.wordPrior);
      change = Math.max(change, Math.abs(next - expected[k]));
      expected[k] = next;
    }
    return change;
  }
}
