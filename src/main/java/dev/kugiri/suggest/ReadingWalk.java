package dev.kugiri.suggest;

import dev.kugiri.suggest.KanjiReadings.Kind;
import dev.kugiri.suggest.KanjiReadings.Reading;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The steps down the trie that typed text allows without a slip: as typed, or as a reading. */
final class ReadingWalk {
  /**
   * A place in the trie, and how the typed text came there.
   *
   * @param at how much of the text is used; more than its length inside the last kanji's reading
   * @param reading how the last character was read, or null if it was typed as it is
   */
  record Place(int node, int at, float cost, @Nullable Reading reading) {
    static Place start(int at) {
      return new Place(PhraseTrie.ROOT, at, 0, null);
    }

    /** Whether a phrase may end here. */
    boolean canEnd() {
      return reading == null || reading.canEnd();
    }
  }

  /** The の that names are read with but not written with: 藤原道長, 下関. */
  private static final Reading UNWRITTEN = new Reading("の", Kind.LEARNED, true, Costs.SHORTENED);

  private final PhraseTrie trie;
  private final KanjiReadings readings;

  ReadingWalk(PhraseTrie trie, KanjiReadings readings) {
    this.trie = trie;
    this.readings = readings;
  }

  /** The place after the next folded character, taken as it is; null if there is none. */
  @Nullable Place asTyped(Place from, String key) {
    char next = key.charAt(from.at());
    int child = trie.child(from.node(), next);
    // Kana after a kanji are mostly its okurigana, which an on reading lacks: 書き is not しょき.
    Reading last = from.reading();
    float join = last != null && last.kind() == Kind.ON && Kana.isKana(next) ? Costs.MIXED : 0;
    return child == PhraseTrie.NONE || (needsOkurigana(from) && !Kana.isHiragana(next))
        ? null
        : new Place(child, from.at() + 1, from.cost() + join, null);
  }

  /** Gives each place after a kanji whose reading agrees with the text, as far as the text goes. */
  void asReading(Place from, String key, Consumer<Place> next) {
    char kana = key.charAt(from.at());
    if (!Kana.isHiragana(kana) || needsOkurigana(from)) {
      return;
    }
    if (kana == 'の' && from.reading() != null && !from.reading().equals(UNWRITTEN)) {
      next.accept(new Place(from.node(), from.at() + 1, from.cost() + UNWRITTEN.cost(), UNWRITTEN));
    }
    int left = key.length() - from.at();
    for (int child = trie.firstChild(from.node());
        child < trie.endOfChildren(from.node());
        child++) {
      if (!readings.mayStartWith(trie.label(child), kana)) {
        continue;
      }
      for (Reading reading : readings.of(trie.label(child))) {
        int length = reading.kana().length();
        if ((from.node() != PhraseTrie.ROOT || !reading.inner())
            && key.regionMatches(from.at(), reading.kana(), 0, Math.min(length, left))) {
          float join = from.reading() == null ? 0 : KanjiReadings.join(from.reading(), reading);
          next.accept(
              new Place(child, from.at() + length, from.cost() + reading.cost() + join, reading));
        }
      }
    }
  }

  /** The phrases that the whole key leads to, with no far-fetched reading. */
  List<Integer> inFull(String key) {
    Set<Integer> phrases = new LinkedHashSet<>();
    Deque<Place> open = new ArrayDeque<>(List.of(Place.start(0)));
    for (Place place = open.poll(); place != null; place = open.poll()) {
      if (place.cost() >= Costs.FAR_FETCHED_IN_FULL || place.at() > key.length()) {
        continue;
      }
      if (place.at() < key.length()) {
        Optional.ofNullable(asTyped(place, key)).ifPresent(open::add);
        asReading(place, key, open::add);
      } else if (place.canEnd()) {
        IntStream.range(trie.firstEntry(place.node()), trie.endOfEntries(place.node()))
            .forEach(entry -> phrases.add(trie.phrase(entry)));
      }
    }
    return List.copyOf(phrases);
  }

  private static boolean needsOkurigana(Place place) {
    return place.reading() != null && place.reading().kind() == Kind.STEM;
  }
}
