package dev.kugiri.train.topics.prepare;

import dev.kugiri.task.Workers;
import dev.kugiri.topics.WordBag;
import dev.kugiri.train.topics.lda.ComponentCounts;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * What the sampler is given: a vocabulary of terms, and each document as a bag of them.
 *
 * @lucene.internal
 */
public final class TermBags {
  /** How many of a value's first words count more. A model stores it for inference. */
  public static final int OPENING_WORDS = BagTuning.OPENING_WORDS;

  static final int NO_TERM = -1;

  private final CutCorpus corpus;
  private final CutGuidance guidance;
  private final List<BitSet> leftOut;
  private final WordUsage usage;
  private final boolean isShort;
  private final int[] wordOfTerm;
  private final int[] termOfWord;
  private final KanjiFeatures kanji;

  private final int[][] documents;

  /** Leaves out what says nothing of a subject, and fills the bags. */
  public TermBags(CutCorpus corpus, CutGuidance guidance, Workers workers) {

    this.corpus = corpus;
    this.isShort = corpus.isShort();
    this.guidance = guidance;
    leftOut = RepeatedPassages.in(corpus);
    guidance.markStopPhrases(corpus, leftOut);
    usage = new WordUsage(corpus, leftOut);
    wordOfTerm = chooseTerms();
    boolean byKanji = corpus.isMostlyKanji();
    kanji =
        new KanjiFeatures(corpus, word -> byKanji && !isUnwanted(word) ? usage.documents(word) : 0);
    termOfWord = new int[corpus.words()];
    Arrays.fill(termOfWord, NO_TERM);
    for (int term = 0; term < wordOfTerm.length; term++) {
      termOfWord[wordOfTerm[term]] = term;
    }
    documents =
        workers
            .mapInBatches(
                leftOut.size(),
                () -> {
                  WordBag bag = new WordBag(OPENING_WORDS);
                  return d -> fill(bag, d);
                })
            .toArray(int[][]::new);
  }

  /** For each document, its terms in ascending order. The arrays are not copied. */
  public int[][] documents() {
    return documents;
  }

  /** The size of the vocabulary. */
  public int terms() {
    return wordOfTerm.length;
  }

  /** The normalised word that a term stands for. */
  public String word(int term) {
    return corpus.word(wordOfTerm[term]);
  }

  /** A component's counts, by the words that its terms stand for. */
  public Map<String, Integer> countsByWord(ComponentCounts component) {
    Map<String, Integer> counts = new HashMap<>();
    for (int i = 0; i < component.terms().size(); i++) {
      counts.put(word(component.terms().key(i)), component.terms().count(i));
    }
    return counts;
  }

  /** Whether a word of the corpus is a stop word, or belongs to footers and credits. */
  public boolean isUnwanted(int word) {
    return usage.isBoilerplate(word) || guidance.stops(corpus.word(word));
  }

  /**
   * Whether the word at this place, counting through a document's values, is a repeat or stopped.
   */
  public boolean isLeftOut(int document, int position) {
    return leftOut.get(document).get(position);
  }

  /** The number of documents that have any term. */
  public int usableDocuments() {
    return (int) Arrays.stream(documents).filter(bag -> bag.length > 0).count();
  }

  /** The term of a word of the corpus, or {@link #NO_TERM}. */
  int term(int word) {
    return word < 0 ? NO_TERM : termOfWord[word];
  }

  /** The number in the corpus of a term's word. */
  int wordNumber(int term) {
    return wordOfTerm[term];
  }

  KanjiFeatures kanji() {
    return kanji;
  }

  /** The number of documents that have the term. */
  int frequency(int term) {
    return usage.documents(wordOfTerm[term]);
  }

  /** Gives the words that training reads of a document, also those too rare to be terms. */
  void read(int document, Runnable startValue, IntConsumer words) {
    int share = BagTuning.ALL_WORDS / leftOut.size();
    int left = Math.max(BagTuning.LEAST_WORDS, Math.min(BagTuning.MOST_WORDS, share));
    int position = 0;
    for (int[] value : corpus.documents().get(document).words) {
      startValue.run();
      for (int i = 0; i < value.length && left > 0; i++) {
        if (!isLeftOut(document, position + i)) {
          words.accept(value[i]);
          left -= termOfWord[value[i]] == NO_TERM ? 0 : 1;
        }
      }
      position += value.length;
    }
  }

  private int[] chooseTerms() {
    int byShare = usage.originals() / BagTuning.DOCUMENTS_PER_USE;
    int least = Math.max(BagTuning.LEAST_DOCUMENTS, Math.min(BagTuning.ENOUGH_DOCUMENTS, byShare));
    double most = Math.max(least, BagTuning.MAX_DOCUMENT_SHARE * usage.originals());

    IntStream common =
        IntStream.range(0, corpus.words())
            .filter(word -> usage.documents(word) >= least && usage.documents(word) <= most)
            .filter(word -> !isUnwanted(word) && !usage.isOfTitlesOnly(word))
            .boxed()
            .sorted(Comparator.comparingInt(word -> -usage.documents(word)))
            .limit(BagTuning.MAX_TERMS)
            .mapToInt(Integer::intValue);
    IntStream seeded =
        guidance.seedWords().stream().mapToInt(corpus::number).filter(word -> word >= 0);
    return IntStream.concat(common, seeded).sorted().distinct().toArray();
  }

  private int[] fill(WordBag bag, int document) {
    bag.clear();
    read(
        document,
        bag::startValue,
        word -> {
          if (termOfWord[word] != NO_TERM) {
            bag.add(termOfWord[word]);
          }
        });
    int most = mostRepeats();
    return IntStream.range(0, bag.compact())
        .filter(i -> i < most || bag.term(i) != bag.term(i - most))
        .map(bag::term)
        .toArray();
  }

  private int mostRepeats() {
    if (isShort) {
      return BagTuning.SHORT_REPEATS;
    }
    return leftOut.size() < BagTuning.FEW_DOCUMENTS ? BagTuning.FEW_REPEATS : Integer.MAX_VALUE;
  }
}
