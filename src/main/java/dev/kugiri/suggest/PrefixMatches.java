package dev.kugiri.suggest;

import dev.kugiri.suggest.KanjiReadings.Kind;
import dev.kugiri.suggest.KanjiReadings.Reading;
import dev.kugiri.suggest.ReadingWalk.Place;
import dev.kugiri.suggest.Typing.Extent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;

/**
 * The phrases that start with a prefix, as typed or as read, the most probable first. A best-first
 * search, so that the work grows with the phrases taken and not with those that there are.
 */
final class PrefixMatches {
  /** A phrase, with the cost of typing it so. */
  record Match(int phrase, float cost) {}

  /**
   * A phrase that is ready, or else a node whose phrases are still to be listed.
   *
   * @param typing what each phrase below the node costs beyond its own cost
   */
  private record Pending(float cost, int phrase, int node, float typing)
      implements Comparable<Pending> {
    @Override
    public int compareTo(Pending other) {
      int order = Float.compare(cost, other.cost);
      return order != 0 ? order : Integer.compare(phrase, other.phrase);
    }
  }

  private final PhraseModel model;
  private final PhraseTrie trie;
  private final ReadingWalk walk;
  private final String letters;
  private final String key;
  private final Extent extent;
  private final PriorityQueue<Pending> queue = new PriorityQueue<>();

  /** The cheapest way to each node at which the prefix ends. */
  private final Map<Integer, Float> reached = new HashMap<>();

  /** Starts on these {@linkplain Kana#letters letters}, of which there is at least one. */
  PrefixMatches(PhraseModel model, String letters, Extent extent) {
    this.model = model;
    this.trie = model.trie();
    this.walk = new ReadingWalk(trie, model.readings());
    this.letters = letters;
    this.key = Kana.fold(letters);
    this.extent = extent;
    visit(Place.start(0));
    reached.forEach(this::addNode);
  }

  /** Up to so many of the phrases. Call it once. */
  List<Match> first(int count) {
    List<Match> matches = new ArrayList<>();
    Set<Integer> given = new HashSet<>();
    for (Pending head = queue.poll(); head != null && matches.size() < count; head = queue.poll()) {
      if (head.phrase() == PhraseTrie.NONE) {
        addPhrases(head.node(), head.typing(), false);
        for (int child = trie.firstChild(head.node());
            child < trie.endOfChildren(head.node());
            child++) {
          addNode(child, head.typing() + Costs.untyped(trie.label(child)));
        }
      } else if (given.add(head.phrase())) {
        matches.add(new Match(head.phrase(), head.cost()));
      }
    }
    return matches;
  }

  /** Whether the prefix leads to a phrase that has this key. */
  boolean leadsTo(String phraseKey) {
    int node = PhraseTrie.ROOT;
    for (int i = 0; i < phraseKey.length(); i++) {
      node = trie.child(node, phraseKey.charAt(i));
      if (reached.containsKey(node)) {
        return true;
      }
    }
    return false;
  }

  private void visit(Place place) {
    if (place.at() >= key.length()) {
      // One kana is the start of a word, though it is the whole reading of many a kanji.
      boolean read = key.length() > 1 && Kana.isHiragana(letters.charAt(key.length() - 1));
      if ((read || extent == Extent.WHOLE) && place.at() == key.length() && place.canEnd()) {
        addPhrases(place.node(), place.cost(), true);
      }
      if (extent != Extent.WHOLE) {
        reach(place, read && extent == Extent.EITHER ? Costs.UNFINISHED_READING : 0);
      }
      return;
    }
    Place asTyped = walk.asTyped(place, key);
    if (asTyped != null) {
      visit(asTyped);
    }
    // Katakana have been converted already: ダル is not the start of 達磨.
    if (Kana.isHiragana(letters.charAt(place.at()))) {
      walk.asReading(place, key, this::visit);
    }
  }

  /** Notes where the phrases are that go on from the end of the prefix. */
  private void reach(Place place, float extra) {
    float limit = Costs.FAR_FETCHED * key.length() / 3;
    Reading reading = place.reading();
    if (place.cost() >= limit) {
      return;
    }
    if (reading == null || reading.kind() == Kind.ON || reading.kind() == Kind.LEARNED) {
      reached.merge(place.node(), place.cost() + extra, Math::min);
      return;
    }
    if (reading.canEnd()) {
      addPhrases(place.node(), place.cost() + extra, false);
    }
    // A kun reading is unlikely before a kanji, typed or not: お for 同じ, but hardly for 同社.
    for (int child = trie.firstChild(place.node());
        child < trie.endOfChildren(place.node());
        child++) {
      boolean compound = Kana.isKanji(trie.label(child));
      float cost = place.cost() + (compound ? Costs.KUN_IN_COMPOUND : 0);
      if (!compound || (reading.kind() == Kind.KUN && cost < limit)) {
        reached.merge(child, cost + extra + Costs.untyped(trie.label(child)), Math::min);
      }
    }
  }

  private void addNode(int node, float typing) {
    queue.add(new Pending(typing + trie.leastCost(node), PhraseTrie.NONE, node, typing));
  }

  private void addPhrases(int node, float typing, boolean typedInFull) {
    for (int entry = trie.firstEntry(node); entry < trie.endOfEntries(node); entry++) {
      int phrase = trie.phrase(entry);
      String text = model.phrase(phrase);
      // One character for one character would only take a place in the list.
      boolean echo = letters.length() == 1 && text.length() == 1;
      // Bracketed readings are keys too, but ベ is not the start of 別府.
      boolean converted = Kana.isKatakana(letters.charAt(0)) && !Kana.isKana(text.charAt(0));
      if (!echo && !converted && (typedInFull || !model.isBound(phrase))) {
        float cost = typing + model.cost(phrase) + (text.length() == 1 ? Costs.LONE_KANJI : 0);
        queue.add(new Pending(cost, phrase, node, typing));
      }
    }
  }
}
