package dev.kugiri.suggest;

import dev.kugiri.suggest.KanjiReadings.Kind;
import dev.kugiri.suggest.KanjiReadings.Reading;
import dev.kugiri.suggest.ReadingWalk.Place;
import dev.kugiri.suggest.Slips.Confusion;
import java.util.LinkedHashMap;
import java.util.Map;

/** Finds the phrases of a trie that a visitor may have meant from one place of a keyword on. */
final class SlipWalk {
  /** A keyword of this length may have two slips. */
  private static final int LONG = 7;

  /** A stray or wrong letter turns any shorter keyword into some other word. */
  private static final int ENOUGH_FOR_STRAY = 4;

  /** An input method converts a word at a time, which is seldom more than two kanji. */
  private static final int MAX_HOMOPHONES = 2;

  /** So many of a node's children are looked through in the time of one step. */
  private static final int CHILDREN_A_STEP = 16;

  /** That the keyword up to {@code end} stands for a phrase. */
  record Span(int end, int phrase) {}

  /**
   * How the phrase came to be typed so.
   *
   * @param cost the channel's whole cost
   * @param slips the part of it that is for slips of the fingers
   * @param homophone whether kanji were taken for others of the same reading
   */
  record Channel(float cost, float slips, boolean homophone) {}

  /**
   * The text that is walked: the keyword, in which some kanji may have given way to a reading.
   *
   * @param key the text, folded
   * @param settled from here on it is the keyword's own end
   * @param slips how many more slips may be assumed
   * @param homophones how many more spans of kanji may be read
   * @param slipped the cost of the slips so far
   */
  private record Text(String key, int settled, int slips, int homophones, float slipped) {}

  private final PhraseTrie trie;
  private final KanjiReadings readings;
  private final ReadingWalk walk;
  private final String letters;
  private final boolean near;
  private final Work work;
  private final Map<Span, Channel> found = new LinkedHashMap<>();
  private float limit;

  /** For these {@linkplain Kana#letters letters}. */
  SlipWalk(PhraseTrie trie, KanjiReadings readings, String letters, Reach reach, Work work) {
    this.near = reach == Reach.NEAR;
    this.trie = trie;
    this.readings = readings;
    this.walk = new ReadingWalk(trie, readings);
    this.letters = letters;
    this.work = work;
  }

  /**
   * The spans that start here, valid until the next call.
   *
   * @param limit the most that a phrase and its typing may cost together
   */
  Map<Span, Channel> from(int start, float limit, boolean withSlips) {
    this.limit = limit;
    found.clear();
    int most = letters.length() >= LONG && !(near && start > 0) ? 2 : 1;
    int slips = !withSlips || letters.length() == 1 ? 0 : most;
    visit(Place.start(start), new Text(Kana.fold(letters), 0, slips, near ? 1 : MAX_HOMOPHONES, 0));
    found.keySet().removeIf(span -> span.end() == start);
    return found;
  }

  private void visit(Place place, Text text) {
    String key = text.key();
    if (place.at() > key.length()
        || place.node() == PhraseTrie.NONE
        || place.cost() > Costs.LEAST_BUDGET + letters.length()
        || place.cost() + trie.leastCost(place.node()) > limit
        || !work.spend(1)) {
      return;
    }
    boolean own = place.at() >= text.settled();
    int end = letters.length() - (key.length() - place.at());
    if (own && place.canEnd()) {
      for (int e = trie.firstEntry(place.node()); e < trie.endOfEntries(place.node()); e++) {
        found.merge(
            new Span(end, trie.phrase(e)),
            new Channel(place.cost(), text.slipped(), text.settled() > 0),
            (a, b) -> a.cost() <= b.cost() ? a : b);
      }
    }
    if (place.at() < key.length()) {
      Place asTyped = walk.asTyped(place, key);
      if (asTyped != null) {
        visit(asTyped, text);
      }
      boolean katakana = own && !Kana.isHiragana(letters.charAt(end));
      if (!near || (text.slipped() == 0 && !katakana)) {
        work.spend(
            (trie.endOfChildren(place.node()) - trie.firstChild(place.node())) / CHILDREN_A_STEP);
        walk.asReading(
            katakana ? step(place, place.node(), 0, Costs.KATAKANA_FOR_KANJI) : place,
            key,
            next -> visit(next, text));
      }
      // Any kanji may start a phrase, so a homophone there is the dearest to seek.
      if (own && text.homophones() > 0 && !(near && place.node() == PhraseTrie.ROOT && end > 0)) {
        readKanji(place, text);
      }
    }
    boolean read = place.reading() != null || place.cost() > text.slipped();
    if (own && text.slips() > 0 && place.canEnd() && !(near && read)) {
      slip(place, text);
    }
  }

  private void slip(Place place, Text text) {
    String key = text.key();
    int at = place.at();
    int node = place.node();
    char typed = at < key.length() ? key.charAt(at) : 0;
    boolean stray = letters.length() >= ENOUGH_FOR_STRAY && Slips.isSpelled(typed);
    if (Slips.isSpelled(typed) && at > 0 && key.charAt(at - 1) == typed) {
      slip(place, text, node, 1, Costs.DOUBLED);
    } else if (stray) {
      slip(place, text, node, 1, Costs.STRAY);
    }
    if (at + 1 < key.length() && Slips.maySwap(typed, key.charAt(at + 1))) {
      slip(place, text, trie.child(trie.child(node, key.charAt(at + 1)), typed), 2, Costs.SWAPPED);
    }
    for (Confusion each : Slips.CONFUSIONS) {
      if (key.startsWith(each.typed(), at)) {
        slip(place, text, trie.find(node, each.meant()), each.typed().length(), Costs.CONFUSED);
      }
    }
    for (int child = trie.firstChild(node); child < trie.endOfChildren(node); child++) {
      char meant = trie.label(child);
      if (meant > 'ー') {
        break;
      }
      if (Slips.isSpelled(meant)) {
        slip(place, text, child, 0, Costs.DROPPED);
      }
      if (meant != typed && Slips.areAlike(typed, meant)) {
        if (Kana.differInMark(typed, meant)) {
          slip(place, text, child, 1, Costs.WRONG_MARK);
        } else if (stray) {
          slip(
              place,
              text,
              child,
              1,
              Slips.differInOneKey(typed, meant) ? Costs.WRONG_KEY : Costs.STRAY);
        }
      }
    }
  }

  private void slip(Place from, Text text, int node, int typed, float cost) {
    float slipped = text.slipped() + cost;
    if (node != PhraseTrie.NONE && slipped <= Costs.TWO_SLIPS) {
      visit(
          step(from, node, typed, cost),
          new Text(text.key(), text.settled(), text.slips() - 1, 0, slipped));
    }
  }

  /** Walks on with the next one or two kanji as their readings, which other kanji may share. */
  private void readKanji(Place place, Text text) {
    String key = text.key();
    int at = place.at();
    for (Reading first : readings.of(key.charAt(at))) {
      if (first.cost() > Costs.MAX_TYPED_READING || (first.inner() && at == 0)) {
        continue;
      }
      readAs(place, text, 1, first.kana(), first.cost());
      if (at + 1 < key.length() && first.kind() != Kind.STEM) {
        for (Reading second : readings.of(key.charAt(at + 1))) {
          float cost = first.cost() + second.cost() + KanjiReadings.join(first, second);
          if (cost <= Costs.MAX_TYPED_READING) {
            readAs(place, text, 2, first.kana() + second.kana(), cost);
          }
        }
      }
    }
  }

  private void readAs(Place place, Text text, int kanji, String kana, float cost) {
    String key =
        text.key().substring(0, place.at()) + kana + text.key().substring(place.at() + kanji);
    visit(
        step(place, place.node(), 0, Costs.HOMOPHONE + cost),
        new Text(key, place.at() + kana.length(), 0, text.homophones() - 1, 0));
  }

  private static Place step(Place from, int node, int typed, float cost) {
    return new Place(
        node, from.at() + typed, from.cost() + cost, node == from.node() ? from.reading() : null);
  }
}
