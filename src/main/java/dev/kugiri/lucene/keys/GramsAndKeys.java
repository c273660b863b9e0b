package dev.kugiri.lucene.keys;

import dev.kugiri.lucene.terms.Grams;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.TermList;
import dev.kugiri.lucene.terms.TermLister;
import dev.kugiri.lucene.terms.TermMarks;

/**
 * Lists version 3 of the terms: the grams, and the keys on top of them.
 *
 * @lucene.internal
 */
public final class GramsAndKeys implements TermLister {
  /** A value of up to this many units is a title or a name, and has a key as a whole. */
  public static final int MAX_NAME = 64;

  /** A short text names its subject in this many units, whose words are listed twice. */
  private static final int OPENING = 50;

  /** A text of more units has several subjects, and its opening is no better than the rest. */
  private static final int MAX_SHORT_TEXT = 2000;

  private final PositionedText units;
  private final TermList terms;
  private final Grams grams;
  private final Keys keys;

  private boolean started;

  /** How many units of the opening are still to be listed. */
  private int opening;

  /** A lister of these units' terms. */
  public GramsAndKeys(PositionedText units, TermList terms) {
    this.units = units;
    this.terms = terms;
    grams = new Grams(units, terms);
    keys = new Keys(units, terms);
  }

  @Override
  public void reset() {
    grams.reset();
    started = false;
  }

  @Override
  public void list(int from, int to) {
    for (int unit = from; unit < to; unit++) {
      grams.list(unit, keys.listWord(unit));
      keys.listVariants(unit);
      if (!started) {
        started = true;
        opening = units.size() <= MAX_SHORT_TEXT ? OPENING : 0;
        terms.add(unit, unit + 1, TermMarks.VERSION_3);
        if (to == units.size() && to <= MAX_NAME) {
          terms.add(unit, to, Keys.ofValue(units));
        }
      }
      if (opening > 0) {
        opening--;
        keys.listWord(unit);
      }
    }
  }
}
