package dev.kugiri.train.topics.labels;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.kugiri.corpus.Document;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.train.nouns.KanaNouns;
import dev.kugiri.train.topics.prepare.CutCorpus;
import dev.kugiri.train.topics.prepare.CutDocument;
import dev.kugiri.train.topics.prepare.TermBags;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The corpus's phrases, and which documents have them. Where a phrase begins and ends is learned
 * from its neighbours: it must stand by itself, as a noun, in several documents. It then counts
 * wherever it occurs, so 鉄道 counts in 鉄道事業者 too.
 *
 * @lucene.internal
 */
public final class PhraseTable {
  /** A model quotes nothing that only one document has. */
  private static final int LEAST_DOCUMENTS = 2;

  /** Hardly a Japanese sentence is without one of these after a noun. とんかつ has none. */
  private static final Pattern PARTICLE = Pattern.compile("[^\\s\\p{IsHiragana}][のはをがと]");

  /**
   * One phrase of the corpus.
   *
   * @param isFit whether it may describe a topic
   * @param canName whether it may also be a label
   * @param isStem see {@link PhraseUses#isStem}
   * @param termhood see {@link PhraseUses#termhood}
   * @param documents the places in the sample of the documents that have it
   * @param weight the sum of how much it counts in each
   */
  record Phrase(
      String text,
      boolean isFit,
      boolean canName,
      boolean isStem,
      double termhood,
      double usesPerDocument,
      IntArrayList documents,
      double weight) {}

  /**
   * The phrases of one document in ascending order, and how much each counts there.
   *
   * @param whole the places in those arrays of the phrases that stand by themselves there
   */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  record Row(int[] phrases, float[] weights, BitSet whole) {
    static Row of(Map<Integer, List<Occurrence>> found) {
      int[] phrases = found.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
      Row row = new Row(phrases, new float[phrases.length], new BitSet());
      for (int i = 0; i < phrases.length; i++) {
        for (Occurrence use : found.getOrDefault(phrases[i], List.of())) {
          row.weights[i] = Math.max(row.weights[i], use.weight());
          if (use.isWhole()) {
            row.whole.set(i);
          }
        }
      }
      return row;
    }

    float weight(int phrase) {
      int at = Arrays.binarySearch(phrases, phrase);
      return at < 0 ? 0 : weights[at];
    }
  }

  /** The numbers of the documents that were read. Copies are not: they would fill a label. */
  final int[] sample;

  /** By place in the sample. */
  final List<Row> rows = new ArrayList<>();

  final List<Phrase> phrases = new ArrayList<>();

  private final CutCorpus corpus;
  private final PhraseExtractor extractor;
  private final TitleFrames frames;
  private final boolean records;
  private final LongIntHashMap numberOfKey = new LongIntHashMap();

  /** Reads the corpus. No phrase is {@code stopped}, which tests normalised text. */
  public PhraseTable(CutCorpus corpus, TermBags bags, Predicate<String> stopped) {
    this.corpus = corpus;

    int[] usable =
        IntStream.range(0, bags.documents().length)
            .filter(d -> bags.documents()[d].length > 0)
            .toArray();
    sample = new int[Math.min(usable.length, LabelTuning.SAMPLE)];
    Arrays.setAll(sample, i -> usable[(int) ((long) i * usable.length / sample.length)]);
    records =
        Arrays.stream(sample).filter(this::isProse).count() < LabelTuning.PROSE * sample.length;
    // What every record ends with, or shares with others, is a value and no footer.
    extractor =
        new PhraseExtractor(
            corpus,
            KanaNouns.learn(
                corpus.documents().stream().map(CutDocument::source).toList(), corpus.model()),
            records
                ? (d, at, word) -> stopped.test(corpus.word(word))
                : (d, at, word) -> bags.isUnwanted(word) || bags.isLeftOut(d, at));
    frames = new TitleFrames(Arrays.stream(sample).mapToObj(d -> document(d).title()).toList());
    numberPhrases();
    List<PhraseUses> uses =
        IntStream.range(0, numberOfKey.size()).mapToObj(number -> new PhraseUses()).toList();
    for (int d : sample) {
      rows.add(read(d, uses));
    }
    describe(uses, stopped);
  }

  /** The phrases that may describe a topic. */
  public Set<String> fitPhrases() {
    return phrases.stream().filter(Phrase::isFit).map(Phrase::text).collect(Collectors.toSet());
  }

  /** The numbers of the documents that were read, in ascending order. */
  public int[] sample() {
    return sample.clone();
  }

  /** The phrases that may be a label. */
  public List<String> names() {
    return phrases.stream().filter(Phrase::canName).map(Phrase::text).toList();
  }

  /** Whether most documents are lists of values with no sentence, as a catalogue's are. */
  public boolean isOfRecords() {
    return records;
  }

  private Document document(int d) {
    return corpus.documents().get(d).source();
  }

  private boolean isProse(int d) {
    return document(d).values().stream().anyMatch(value -> PARTICLE.matcher(value).find());
  }

  /** Numbers what enough documents show to be a noun phrase. */
  private void numberPhrases() {
    LongIntHashMap documents = new LongIntHashMap();
    for (int d : sample) {
      List<Occurrence> all = extractor.extract(d);
      boolean prose = isProse(d);
      Predicate<Occurrence> framed = frames.of(document(d).title());
      LongHashSet seen = new LongHashSet();
      for (Occurrence use : all) {
        if (use.isEvidence(prose)
            && !framed.test(use)
            && seen.add(use.key())
            && documents.addTo(use.key(), 1) == LEAST_DOCUMENTS) {
          numberOfKey.put(use.key(), numberOfKey.size());
        }
      }
    }
  }

  private Row read(int d, List<PhraseUses> uses) {
    List<Occurrence> all = extractor.extract(d);
    Predicate<Occurrence> framed = frames.of(document(d).title());
    Map<Integer, List<Occurrence>> own = new HashMap<>();
    for (Occurrence use : all) {
      int number = numberOfKey.getOrDefault(use.key(), -1);
      if (number >= 0 && framed.test(use)) {
        uses.get(number).addFramed();
      } else if (number >= 0) {
        own.computeIfAbsent(number, absent -> new ArrayList<>()).add(use);
      }
    }
    boolean prose = isProse(d);
    own.forEach((number, found) -> uses.get(number).add(found, prose));
    return Row.of(own);
  }

  private void describe(List<PhraseUses> uses, Predicate<String> stopped) {
    List<IntArrayList> documents = uses.stream().map(used -> new IntArrayList()).toList();
    double[] weights = new double[uses.size()];
    for (int place = 0; place < rows.size(); place++) {
      Row row = rows.get(place);
      for (int i = 0; i < row.phrases.length; i++) {
        documents.get(row.phrases[i]).add(place);
        weights[row.phrases[i]] += row.weights[i];
      }
    }
    for (int number = 0; number < weights.length; number++) {
      PhraseUses used = uses.get(number);
      String text = used.text();
      boolean fit = used.isFit(records) && !stopped.test(NormalizedText.of(text).toString());
      phrases.add(
          new Phrase(
              text,
              fit,
              fit && used.canName(records),
              used.isStem(),
              used.termhood(),
              used.usesPerDocument(),
              documents.get(number),
              weights[number]));
    }
  }
}
