package dev.kugiri.train.topics.evidence;

import dev.kugiri.corpus.Document;
import dev.kugiri.task.Workers;
import dev.kugiri.topics.Mention;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.NameFinder;
import dev.kugiri.words.WordCursor;
import dev.kugiri.words.WordTrie;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A sample of documents as inference will see them: their terms, their weights, and where they have
 * each of the names that a facet could get. Documents are numbered by their place in the sample.
 *
 * @lucene.internal
 */
public final class Readings {
  private static final Mention[] MENTIONS = Mention.values();

  /** Each term's spelling. */
  final List<String> vocabulary;

  /** For each document, its different terms. */
  final List<int[]> terms;

  /** For each term, its documents. */
  final int[][] postings;

  final List<Mixture> mixtures;

  private final Map<String, String> keys = new HashMap<>();
  private final WordTrie names;

  /** For each name and then each kind of mention, its documents. */
  private final int[][] mentions;

  /**
   * Finds the names in the documents.
   *
   * @param cursors gives each thread a cursor that cuts as the index will
   */
  public Readings(
      List<Document> documents,
      List<Mixture> mixtures,
      List<int[]> terms,
      List<String> vocabulary,
      Collection<String> spellings,
      Supplier<WordCursor> cursors,
      Workers workers) {
    this.mixtures = mixtures;
    this.terms = terms;
    this.vocabulary = vocabulary;
    this.postings = invert(terms, vocabulary.size());
    WordCursor cutter = cursors.get();
    spellings.forEach(name -> keys.put(name, NameFinder.key(name, cutter)));
    List<String> distinct =
        keys.values().stream().filter(key -> !key.isEmpty()).distinct().sorted().toList();
    this.names = WordTrie.of(distinct);
    List<int[]> found =
        workers.mapInBatches(
            documents.size(),
            () -> {
              NameFinder finder = new NameFinder(names, distinct.size());
              WordCursor cursor = cursors.get();
              return d -> find(documents.get(d), finder, cursor);
            });
    this.mentions = invert(found, distinct.size() * MENTIONS.length);
  }

  /** The number of documents. */
  public int size() {
    return mixtures.size();
  }

  /** A name as it is sought, or nothing if it is none of those that were. */
  public String key(String name) {
    return keys.getOrDefault(name, "");
  }

  /** The documents that have a name in this place or a more prominent one. */
  public BitSet having(String name, Mention place) {
    BitSet having = new BitSet();
    int number = names.find(key(name));
    for (int m = 0; m <= place.ordinal() && number != WordTrie.NONE; m++) {
      Arrays.stream(mentions[number * MENTIONS.length + m]).forEach(having::set);
    }
    return having;
  }

  /**
   * How alike two facets' documents are, but for their names: about 1 if they are of one subject,
   * and 0 if nothing relates them. It is the cosine of how their terms' shares depart from the
   * corpus's, weighted by idf. Each length is less its sampling variance, so that few documents do
   * not seem unlike by chance. What both have counts for the smaller alone.
   */
  public double likeness(Proof first, Proof second) {
    BitSet few = (first.size() < second.size() ? first : second).members();
    BitSet many = (BitSet) (first.size() < second.size() ? second : first).members().clone();
    many.andNot(few);
    double[] p = shares(few);
    double[] q = shares(many);
    double both = 0;
    double ofFew = 0;
    double ofMany = 0;
    for (int term = 0; term < p.length; term++) {
      String word = vocabulary.get(term);
      double usual = (double) postings[term].length / size();
      if (p[term] + q[term] > 0
          && !spells(word, key(first.label()))
          && !spells(word, key(second.label()))) {
        double weight = StrictMath.pow(StrictMath.log(usual), 2);
        both += weight * (p[term] - usual) * (q[term] - usual);
        ofFew += weight * departure(p[term], usual, few);
        ofMany += weight * departure(q[term], usual, many);
      }
    }
    return ofFew > 0 && ofMany > 0 ? both / Math.sqrt(ofFew * ofMany) : 0;
  }

  private static double departure(double share, double usual, BitSet documents) {
    return (share - usual) * (share - usual)
        - share * (1 - share) / Math.max(1, documents.cardinality() - 1);
  }

  private double[] shares(BitSet documents) {
    double[] shares = new double[vocabulary.size()];
    double each = 1.0 / documents.cardinality();
    documents.stream()
        .forEach(d -> Arrays.stream(terms.get(d)).forEach(term -> shares[term] += each));
    return shares;
  }

  /** Whether a term is a part of a name, or has it in it, and so would give the answer away. */
  static boolean spells(String term, String key) {
    return !key.isEmpty() && (key.contains(term) || term.contains(key));
  }

  /** For each document, where it has a name. */
  Mention[] mentions(String name) {
    Mention[] places = new Mention[size()];
    Arrays.fill(places, Mention.NONE);
    for (int m = Mention.BODY.ordinal(); m >= 0; m--) {
      Mention place = MENTIONS[m];
      having(name, place).stream().forEach(d -> places[d] = place);
    }
    return places;
  }

  private static int[] find(Document document, NameFinder finder, WordCursor cursor) {
    finder.reset();
    for (String value : document.values()) {
      cursor.reset(value);
      while (finder.isReading() && cursor.next()) {
        finder.add(cursor.chars, cursor.copy());
      }
      finder.endValue();
    }
    return Arrays.stream(finder.found())
        .map(name -> name * MENTIONS.length + finder.mention(name).ordinal())
        .toArray();
  }

  private static int[][] invert(List<int[]> rows, int width) {
    int[] left = new int[width];
    rows.forEach(row -> Arrays.stream(row).forEach(column -> left[column]++));
    int[][] columns = new int[width][];
    Arrays.setAll(columns, column -> new int[left[column]]);
    for (int d = rows.size() - 1; d >= 0; d--) {
      for (int column : rows.get(d)) {
        columns[column][--left[column]] = d;
      }
    }
    return columns;
  }
}
