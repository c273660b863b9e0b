package dev.kugiri.words;

import dev.kugiri.text.Script;
import java.util.stream.IntStream;

/**
 * The shapes that a Japanese word may have: kanji and then hiragana, either of which may be absent,
 * or katakana alone. A shape is a small number that grows a character at a time.
 *
 * @lucene.internal
 */
public final class Shapes {
  /** The shape of no characters. */
  public static final int EMPTY = 0;

  /** No word has such a shape, nor does any longer one. */
  public static final int NONE = -1;

  private static final int MAX_KANJI = 6;
  private static final int MAX_HIRAGANA = 10;
  private static final int MAX_KATAKANA = 24;
  private static final int ROW = MAX_HIRAGANA + 1;
  private static final int BEFORE_KATAKANA = (MAX_KANJI + 1) * ROW - 1;

  /** Shapes run from 0 up to this. */
  public static final int COUNT = BEFORE_KATAKANA + MAX_KATAKANA + 1;

  /** The number of kinds of character: the three scripts, and ー, which lengthens either kana. */
  public static final int KINDS = 4;

  private static final int KANJI = Script.KANJI.ordinal();
  private static final int HIRAGANA = Script.HIRAGANA.ordinal();
  private static final int LONG_VOWEL = 3;

  private static final int[] NEXT =
      IntStream.range(0, COUNT * KINDS).map(i -> grow(i / KINDS, i % KINDS)).toArray();

  private Shapes() {}

  /** The kind of a Japanese character. */
  public static int kind(int codePoint, Script script) {
    return codePoint == 'ー' ? LONG_VOWEL : script.ordinal();
  }

  /** The shape with one more character of this kind, or {@link #NONE}. */
  public static int extend(int shape, int kind) {
    return NEXT[shape * KINDS + kind];
  }

  /** The shape of a normalised word, or {@link #NONE}. */
  public static int of(int[] codePoints) {
    int shape = EMPTY;
    for (int i = 0; i < codePoints.length && shape != NONE; i++) {
      Script script = Script.of(codePoints[i]);
      shape = script.isJapanese() ? extend(shape, kind(codePoints[i], script)) : NONE;
    }
    return shape;
  }

  /** How many kanji the shape has. */
  public static int kanji(int shape) {
    return shape > BEFORE_KATAKANA ? 0 : shape / ROW;
  }

  /** How many hiragana the shape has. */
  public static int hiragana(int shape) {
    return shape > BEFORE_KATAKANA ? 0 : shape % ROW;
  }

  /** How many katakana the shape has. */
  public static int katakana(int shape) {
    return Math.max(0, shape - BEFORE_KATAKANA);
  }

  private static int grow(int shape, int kind) {
    if (kind == KANJI) {
      boolean open = hiragana(shape) == 0 && katakana(shape) == 0 && kanji(shape) < MAX_KANJI;
      return open ? shape + ROW : NONE;
    }
    if (kind == HIRAGANA || (kind == LONG_VOWEL && hiragana(shape) > 0)) {
      return katakana(shape) == 0 && hiragana(shape) < MAX_HIRAGANA ? shape + 1 : NONE;
    }
    if (shape == EMPTY) {
      return BEFORE_KATAKANA + 1;
    }
    return katakana(shape) > 0 && katakana(shape) < MAX_KATAKANA ? shape + 1 : NONE;
  }
}
