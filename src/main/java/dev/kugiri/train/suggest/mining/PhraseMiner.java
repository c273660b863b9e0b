package dev.kugiri.train.suggest.mining;

import static dev.kugiri.train.suggest.mining.CutText.CUT;
import static dev.kugiri.train.suggest.mining.CutText.FREE_END;
import static dev.kugiri.train.suggest.mining.CutText.FREE_START;
import static dev.kugiri.train.suggest.mining.CutText.INSIDE;
import static dev.kugiri.train.suggest.mining.CutText.MAY_END;
import static dev.kugiri.train.suggest.mining.CutText.MAY_START;
import static dev.kugiri.train.suggest.mining.CutText.REPEATED;

import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.task.Workers;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the strings inside runs that several documents share, and that the corpus shows to start
 * and to end free. It sorts the runs' suffixes a character at a time, and gives up on a group of
 * them as soon as too few documents are left in it.
 */
public final class PhraseMiner {
  /** Bounds the model's size: so many phrases take about 100 MB of heap. */
  private static final int MAX_PHRASES = 400_000;

  /** A free edge among more occurrences than one in this is a misprint, or a chance. */
  private static final int FREE_ONE_IN = 100;

  /** Up to this length a string counts as one word, however the word model cuts it. */
  private static final int SHORT = 4;

  private static final int MAX_WORDS = 6;

  /** The usual spelling is plain from so many places. */
  private static final int VOTERS = 50;

  /** 関ヶ原 mostly goes on to 関ヶ原の戦い, which is a name; 日本の首相 is just two words. */
  private static final double MIN_COHESION = 0.25;

  /** Submitted as a query, these would be read as syntax. */
  private static final Set<String> OPERATORS = Set.of("AND", "OR", "NOT");

  /**
   * One phrase.
   *
   * @param text as it is mostly written
   * @param places where it starts, in order, wherever both its edges are free or cut
   * @param documents the number of documents that have one of those places
   * @param bound whether it is only ever the start of one longer word, as 博物 is
   */
  @SuppressWarnings("ArrayRecordComponent") // Millions of places; never compared.
  public record Found(String text, int[] places, int documents, boolean bound) {
    public int length() {
      return text.length();
    }
  }

  private final CutText text;
  private final int minDocuments;
  private final List<Found> found = new ArrayList<>();

  /** The model's words that lack a free start or a free end. */
  private final List<Found> doubtful = new ArrayList<>();

  private PhraseMiner(CutText text, int minDocuments) {
    this.text = text;
    this.minDocuments = minDocuments;
  }

  /** The phrases, those of the most documents first. */
  public static List<Found> mine(CutText text, int minDocuments, Workers workers) {
    List<int[]> groups = byFirstCharacter(text);
    List<PhraseMiner> miners =
        workers.map(
            groups.size(),
            group -> {
              PhraseMiner miner = new PhraseMiner(text, minDocuments);
              miner.grow(groups.get(group), 1, 0);
              return miner;
            });
    List<Found> free = miners.stream().flatMap(miner -> miner.found.stream()).toList();
    BoundWords bound = new BoundWords(text, free);
    Stream<Found> words =
        miners.stream()
            .flatMap(miner -> miner.doubtful.stream())
            .flatMap(word -> bound.judge(word).stream());
    List<Found> sure = Stream.concat(free.stream(), words).toList();
    return Stream.concat(sure.stream(), new Suffixes(sure).stems().stream())
        .sorted(Comparator.comparingInt(Found::documents).reversed())
        .limit(MAX_PHRASES)
        .toList();
  }

  private static List<int[]> byFirstCharacter(CutText text) {
    int[] counts = new int[Character.MAX_VALUE + 1];
    for (int at = 0; at < text.length(); at++) {
      counts[text.chars[at]] += text.has(at, MAY_START) ? 1 : 0;
    }
    int[][] groups = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    for (int at = text.length() - 1; at >= 0; at--) {
      if (text.has(at, MAY_START)) {
        groups[text.chars[at]][--counts[text.chars[at]]] = at;
      }
    }
    return Arrays.stream(groups).filter(group -> group.length > 0).toList();
  }

  /**
   * Weighs the string of this length that starts at all these places, and then each longer one.
   *
   * @param beforeNo if the string has the particle の, how often the part before that occurs
   */
  private void grow(int[] places, int length, int beforeNo) {
    if (!inEnoughDocuments(places)
        || (length > SHORT && !hasAtLeast(1, places, 0, FREE_START))
        || places.length < MIN_COHESION * beforeNo) {
      return;
    }
    weigh(places, length);
    if (length == PhraseModel.MAX_PHRASE_LENGTH) {
      return;
    }
    long[] byNext = new long[places.length];
    int size = 0;
    for (int place : places) {
      if (text.has(place + length, INSIDE)) {
        byNext[size++] = (long) text.chars[place + length] << Integer.SIZE | place;
      }
    }
    Arrays.sort(byNext, 0, size);
    for (int from = 0, to = 0; from < size; from = to) {
      while (to < size && byNext[to] >> Integer.SIZE == byNext[from] >> Integer.SIZE) {
        to++;
      }
      int next = (int) byNext[from] + length;
      boolean no = text.isParticle(next);
      if (to - from >= minDocuments && !(no && beforeNo > 0)) {
        int[] group = new int[to - from];
        for (int i = from; i < to; i++) {
          group[i - from] = (int) byNext[i];
        }
        grow(group, length + 1, no ? places.length : beforeNo);
      }
    }
  }

  private void weigh(int[] all, int length) {
    boolean mayBeBound = length > 1 && length <= SHORT && isKanji(all[0], length);
    if (!mayBeBound && !hasAtLeast(1, all, length, FREE_END)) {
      return;
    }
    int[] possible = marked(all, length, MAY_END);
    // 取り上げる is no use of the noun 取り, nor 占める of 占.
    boolean mayInflect = length == 1 || text.script(all[0] + length - 1) == Script.HIRAGANA;
    int end = mayInflect ? FREE_END : CUT;
    int[] whole = marked(marked(possible, length, end), 0, CUT);
    if (whole.length == 0) {
      return;
    }
    int words = 1;
    for (int at = whole[0] + 1; at < whole[0] + length; at++) {
      words += text.has(at, CUT) && text.has(at, MAY_START) ? 1 : 0;
    }
    int enough = 1 + possible.length / FREE_ONE_IN;
    if (hasAtLeast(enough, possible, 0, FREE_START)
        && hasAtLeast(enough, possible, length, FREE_END)) {
      if (isShared(possible, length, words) && hasSubstance(whole, length)) {
        keep(whole, length, found);
      }
    } else if (mayBeBound && (words == 1 || length == 2) && inEnoughDocuments(whole)) {
      keep(whole, length, doubtful);
    }
  }

  private boolean isKanji(int start, int length) {
    return IntStream.range(start, start + length).allMatch(at -> text.script(at) == Script.KANJI);
  }

  private boolean isShared(int[] places, int length, int words) {
    if (words == 1 || length <= SHORT) {
      return inEnoughDocuments(places);
    }
    return words <= MAX_WORDS
        && countDocuments(those(places, at -> !text.has(at, REPEATED))) > minDocuments;
  }

  private void keep(int[] places, int length, List<Found> list) {
    String written = usualSpelling(places, length);
    if (Arrays.stream(written.split(" ", -1)).noneMatch(OPERATORS::contains)) {
      list.add(new Found(written, places, countDocuments(places), false));
    }
  }

  private static int[] those(int[] places, IntPredicate test) {
    int[] kept = new int[places.length];
    int size = 0;
    for (int place : places) {
      if (test.test(place)) {
        kept[size++] = place;
      }
    }
    return Arrays.copyOf(kept, size);
  }

  /** The places that have a mark so far after them. */
  private int[] marked(int[] places, int offset, int mark) {
    return those(places, at -> text.has(at + offset, mark));
  }

  private int[] alone(int[] places, int length) {
    return marked(marked(places, 0, FREE_START), length, FREE_END);
  }

  /** No bare number or letter; and one kanji, or a word that ends in kana, only if seen alone. */
  private boolean hasSubstance(int[] places, int length) {
    int first = places[0];

    if (length == 1) {
      return text.script(first) == Script.KANJI && inEnoughDocuments(alone(places, length));
    }
    if (text.script(first + length - 1) == Script.HIRAGANA) {
      return alone(places, length).length > 0;
    }
    // A number belongs to what follows it, but in a name such as AKB48.
    int last = first + length - 1;
    while (last >= first
        && (text.script(last) == Script.DIGIT || text.script(last).isSeparator())) {
      last--;
    }
    return last >= first && (last == first + length - 1 || text.script(last) == Script.LETTER);
  }

  /** The majority's, by the vote of Boyer and Moore: NHK where a few documents have ＮＨＫ. */
  private String usualSpelling(int[] places, int length) {
    int leader = places[0];
    int lead = 0;
    for (int i = 0; i < places.length; i += 1 + places.length / VOTERS) {
      int at = places[i];
      leader = lead == 0 ? at : leader;
      lead +=
          Arrays.equals(text.written, at, at + length, text.written, leader, leader + length)
              ? 1
              : -1;
    }
    return text.asWritten(leader, leader + length);
  }

  private boolean hasAtLeast(int enough, int[] places, int offset, int mark) {
    int count = 0;
    for (int i = 0; i < places.length && count < enough; i++) {
      count += text.has(places[i] + offset, mark) ? 1 : 0;
    }
    return count == enough;
  }

  /** Stops as soon as it knows, since a frequent string has millions of places. */
  private boolean inEnoughDocuments(int[] places) {
    int count = 0;
    for (int i = 0; i < places.length && count < minDocuments; i++) {
      count += opensDocument(places, i) ? 1 : 0;
    }
    return count == minDocuments;
  }

  private boolean opensDocument(int[] places, int i) {
    return i == 0 || text.documents[places[i]] != text.documents[places[i - 1]];
  }

  private int countDocuments(int[] places) {
    int count = 0;
    for (int i = 0; i < places.length; i++) {
      count += opensDocument(places, i) ? 1 : 0;
    }
    return count;
  }
}
