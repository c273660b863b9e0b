package dev.kugiri.train.words;

import dev.kugiri.text.Script;
import dev.kugiri.words.Shapes;
import dev.kugiri.words.Spelling;

/**
 * Fits the base measure G0 to words: G0(w) = P(shape) · Π P(character | its script and place).
 *
 * <p>Each word counts once, however often it occurs, since G0 is asked only for new words. A
 * character's probability in a place is smoothed towards its probability in any place, and that
 * towards the uniform one over its script.
 */
final class SpellingCounts {
  /** About how many characters kanji, hiragana and katakana have, by {@link Script#ordinal}. */
  private static final double[] ALPHABETS = {8000, 90, 100};

  /** A place's own counts weigh as much as the smoothing once it has so many. */
  private static final double SMOOTHING = 2000;

  private static final byte[] SCRIPTS = scripts();

  private final double[] shapes = new double[Shapes.COUNT];
  private final double[] slots = new double[Spelling.ROWS * Spelling.PLACES];
  private final double[][] places = new double[ALPHABETS.length][Spelling.PLACES];
  private double words;

  /** The plain G0's characters: each as probable as it is frequent in the text, in any place. */
  static Spelling byFrequency(Cells cells) {
    int[] counts = new int[Spelling.ROWS];
    for (int i = 0; i < cells.size(); i++) {
      counts[Math.min(cells.codePoint(i), Spelling.ROWS - 1)]++;
    }
    float[] costs = new float[Spelling.ROWS * Spelling.PLACES];
    for (int slot = 0; slot < costs.length; slot++) {
      double count = Math.max(0.5, counts[slot / Spelling.PLACES]);
      costs[slot] = (float) Math.log(Math.max(1, cells.size()) / count);
    }
    return new Spelling(new float[Shapes.COUNT], costs);
  }

  /** Counts one word. One that has no shape says nothing of G0. */
  void add(int[] codePoints) {
    int shape = Shapes.of(codePoints);
    if (shape == Shapes.NONE) {
      return;
    }
    words++;
    shapes[shape]++;
    for (int i = 0; i < codePoints.length; i++) {
      int place = Spelling.place(i, codePoints.length);
      slots[Spelling.slot(codePoints[i], place)]++;
      places[SCRIPTS[Math.min(codePoints[i], Spelling.ROWS - 1)]][place]++;
    }
  }

  /** G0 as costs. */
  Spelling fit() {
    float[] shapeCosts = new float[Shapes.COUNT];
    for (int shape = 1; shape < Shapes.COUNT; shape++) {
      double probability = (shapes[shape] + 1) / (words + Shapes.COUNT);
      shapeCosts[shape] = (float) -Math.log(probability);
    }
    float[] characterCosts = new float[slots.length];
    for (int row = 0; row < Spelling.ROWS; row++) {
      double[] totals = places[SCRIPTS[row]];
      double anywhere = 0.5;
      double all = 0.5 * ALPHABETS[SCRIPTS[row]];
      for (int place = 0; place < Spelling.PLACES; place++) {
        anywhere += slots[Spelling.slot(row, place)];
        all += totals[place];
      }
      for (int place = 0; place < Spelling.PLACES; place++) {
        int slot = Spelling.slot(row, place);
        double probability =
            (slots[slot] + SMOOTHING * anywhere / all) / (totals[place] + SMOOTHING);
        characterCosts[slot] = (float) -Math.log(probability);
      }
    }
    return new Spelling(shapeCosts, characterCosts);
  }

  /** What is not kana counts as kanji, the row for characters beyond the BMP among them. */
  private static byte[] scripts() {
    byte[] scripts = new byte[Spelling.ROWS];
    for (int row = 0; row < scripts.length; row++) {
      Script script = Script.of(row);
      scripts[row] = (byte) (script.isJapanese() ? script : Script.KANJI).ordinal();
    }
    return scripts;
  }
}
