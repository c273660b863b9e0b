package dev.kugiri.train.suggest.mining;

import dev.kugiri.suggest.PhraseModel.Companion;
import dev.kugiri.task.Workers;
import dev.kugiri.train.suggest.mining.PhraseMiner.Found;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The corpus as a row of its longest phrases, which shows the phrases that stand near another. */
public final class Neighbours {
  /** So many phrases on each side are near: about a sentence. */
  private static final int WINDOW = 10;

  /** A phrase's neighbours are plain from so many of its places. */
  private static final int MAX_PLACES = 100;

  private static final int MAX_COMPANIONS = 24;

  /** Those of the Pitman-Yor process of a phrase's neighbours, as the sampler finds for bigrams. */
  private static final double DISCOUNT = 0.75;

  private static final double STRENGTH = 1;

  /**
   * A phrase that stands near another.
   *
   * @param documents in how many documents it does
   * @param lift the logarithm of how much more often that is than by chance
   * @param affinity see {@link Companion}
   */
  public record Neighbour(int phrase, int documents, double lift, double affinity) {
    /** The neighbour's share of the divergence from the corpus at large. */
    public double weight() {
      return documents * lift;
    }
  }

  private final CutText text;
  private final List<Found> phrases;

  /** Where each phrase of the row starts, and which it is. */
  private final int[] starts;

  private final int[] row;
  private final int[] documents;
  private final int[] frequencies;

  public Neighbours(CutText text, List<Found> phrases) {
    this.text = text;
    this.phrases = phrases;
    int[] longest = new int[text.length()];
    Arrays.fill(longest, -1);
    int[] lengths = phrases.stream().mapToInt(Found::length).toArray();
    for (int phrase = 0; phrase < phrases.size(); phrase++) {
      for (int at : phrases.get(phrase).bound() ? new int[0] : phrases.get(phrase).places()) {
        if (longest[at] < 0 || lengths[longest[at]] < lengths[phrase]) {
          longest[at] = phrase;
        }
      }
    }
    IntStream.Builder taken = IntStream.builder();
    for (int at = 0; at < longest.length; at += longest[at] < 0 ? 1 : lengths[longest[at]]) {
      if (longest[at] >= 0 && !text.has(at, CutText.REPEATED)) {
        taken.add(at);
      }
    }
    starts = taken.build().toArray();
    row = Arrays.stream(starts).map(at -> longest[at]).toArray();
    documents = Arrays.stream(starts).map(text::document).toArray();
    frequencies = new int[phrases.size()];
    Arrays.stream(row).forEach(phrase -> frequencies[phrase]++);
  }

  /** For each phrase, those worth offering as the next keyword, the best first. */
  public List<List<Companion>> companions(int minDocuments, Workers workers) {
    return workers.mapInBatches(
        phrases.size(),
        () -> {
          Counter counter = new Counter();
          return phrase ->
              counter.around(phrase, minDocuments).stream()
                  .map(each -> new Companion(each.phrase(), (float) each.affinity()))
                  .filter(
                      each -> addsTo(phrases.get(phrase).text(), phrases.get(each.phrase()).text()))
                  .limit(MAX_COMPANIONS)
                  .toList();
        });
  }

  /** A date or a lone kanji is near much, and narrows a search little. */
  private static boolean addsTo(String phrase, String other) {
    return other.length() > 1
        && !Character.isDigit(other.charAt(0))
        && !phrase.contains(other)
        && !other.contains(phrase);
  }

  /** About so many tables seat these customers (Huang and Renals 2010), so none is sampled. */
  private static double tables(int customers) {
    return customers == 1 ? 1 : StrictMath.pow(customers, DISCOUNT);
  }

  /** Scratch space for one thread. */
  public final class Counter {
    private final int[] counts = new int[phrases.size()];
    private final int[] lastDocuments = new int[phrases.size()];
    private final int[] seen = new int[MAX_PLACES * 2 * WINDOW + MAX_PLACES];

    /** The phrases near this one more often than by chance, the weightiest first. */
    public List<Neighbour> around(int phrase, int minDocuments) {
      int[] places = phrases.get(phrase).places();
      int tried = Math.min(places.length, MAX_PLACES);
      int taken = 0;
      int distinct = 0;
      for (int i = 0; i < tried; i++) {
        int place = places[(int) ((long) i * places.length / tried)];
        if (text.has(place, CutText.REPEATED)) {
          continue;
        }
        taken++;
        int document = text.documents[place];
        int exact = Arrays.binarySearch(starts, place);
        int own = exact >= 0 ? exact : -exact - 2;
        for (int k = Math.max(0, own - WINDOW); k <= own + WINDOW && k < row.length; k++) {
          int other = row[k];
          if (k == own || documents[k] != document) {
            continue;
          }
          if (counts[other] == 0) {
            seen[distinct++] = other;
          } else if (lastDocuments[other] == document) {
            continue;
          }
          counts[other]++;
          lastDocuments[other] = document;
        }
      }
      double allTables = 0;
      for (int i = 0; i < distinct; i++) {
        allTables += tables(counts[seen[i]]);
      }
      List<Neighbour> neighbours = new ArrayList<>();
      for (int i = 0; i < distinct; i++) {
        int count = counts[seen[i]];
        counts[seen[i]] = 0;
        if (count < minDocuments) {
          continue;
        }
        double expected = 2.0 * WINDOW * taken * frequencies[seen[i]] / row.length;
        if (count > expected) {
          // The two terms of the Pitman-Yor probability: this context's own, and the corpus's.
          double own = count - DISCOUNT * tables(count);
          double backedOff = (STRENGTH + DISCOUNT * allTables) * frequencies[seen[i]] / row.length;
          neighbours.add(
              new Neighbour(
                  seen[i],
                  count,
                  StrictMath.log(count / expected),
                  StrictMath.log1p(own / backedOff)));
        }
      }
      neighbours.sort(Comparator.comparingDouble(Neighbour::weight).reversed());
      return neighbours;
    }
  }
}
