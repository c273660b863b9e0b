package dev.kugiri.text;

import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;

/**
 * Normalised text, one entry a code point, each with its place in the original.
 *
 * <p>Offsets never decrease. The entries that one original character expands to, as ㍿ does, all
 * have that character's offsets; what was dropped or composed has no entry.
 */
public final class NormalizedText {
  /** The version of the normaliser's rules, which every word model records. */
  public static final int VERSION = 1;

  private static final Script[] SCRIPTS = Script.values();

  /** The bit of an entry's script that says that it was written as a capital letter. */
  static final int CAPITAL = 0x10;

  int[] codePoints;

  /** For 々, the kanji it stands for. For anything else, what it was before any fold by context. */
  int[] otherForms;

  byte[] scripts;
  int[] starts;
  int[] ends;

  /** The entries written. The normaliser may still change the last few. */
  int size;

  /** The entries that are final, which is all that readers see. */
  int length;

  NormalizedText(int capacity) {
    codePoints = new int[capacity];
    otherForms = new int[capacity];
    scripts = new byte[capacity];
    starts = new int[capacity];
    ends = new int[capacity];
  }

  /** Normalises a whole text. For one of unbounded size, use {@link TextReader}. */
  public static NormalizedText of(CharSequence original) {
    char[] characters = original.toString().toCharArray();
    NormalizedText text = new NormalizedText(characters.length);
    Normalizer normalizer = new Normalizer(text);
    normalizer.append(characters, characters.length);
    normalizer.finish();
    return text;
  }

  /** The number of entries. */
  public int length() {
    return length;
  }

  /** The character as words are spelled with it: つゝじ reads つつじ, and 人々 stays. */
  public int codePoint(int index) {
    return codePoints[index];
  }

  /** The character before any fold that depends on its neighbours: ゝ, or a dash taken for ー. */
  public int literal(int index) {
    return codePoints[index] == '々' ? '々' : otherForms[index];
  }

  /** Like {@link #codePoint}, but 々 too gives the kanji that it repeats. */
  public int spelledOut(int index) {
    return codePoints[index] == '々' ? otherForms[index] : codePoints[index];
  }

  /** The class of {@link #codePoint} in this place. */
  public Script script(int index) {
    return SCRIPTS[scripts[index] & ~CAPITAL];
  }

  /** Whether the entry was a capital letter before its case was folded. */
  public boolean wasCapital(int index) {
    return (scripts[index] & CAPITAL) != 0;
  }

  /** Where the entry starts in the original, in UTF-16 units. */
  public int start(int index) {
    return starts[index];
  }

  /** Where the entry ends in the original, after its marks and selectors. */
  public int end(int index) {
    return ends[index];
  }

  /** These entries as a string. */
  public String substring(int from, int to) {
    return new String(codePoints, from, to - from);
  }

  /** Writes these entries as UTF-16, at most two units each, and returns how many units. */
  public int copyTo(int from, int to, char[] buffer) {
    int written = 0;
    for (int i = from; i < to; i++) {
      written += Character.toChars(codePoints[i], buffer, written);
    }
    return written;
  }

  @Override
  public String toString() {
    return substring(0, length);
  }

  void reserve(int more) {
    if (size + more > codePoints.length) {
      int capacity = ArrayUtil.oversize(size + more, Integer.BYTES);
      codePoints = Arrays.copyOf(codePoints, capacity);
      otherForms = Arrays.copyOf(otherForms, capacity);
      scripts = Arrays.copyOf(scripts, capacity);
      starts = Arrays.copyOf(starts, capacity);
      ends = Arrays.copyOf(ends, capacity);
    }
  }

  void add(int codePoint, Script script, int start, int end) {
    reserve(1);
    codePoints[size] = codePoint;
    otherForms[size] = codePoint;
    scripts[size] = (byte) script.ordinal();
    starts[size] = start;
    ends[size++] = end;
  }

  void change(int index, int codePoint, Script script) {
    codePoints[index] = codePoint;
    scripts[index] = (byte) script.ordinal();
  }

  void discard(int count) {
    size -= count;
    length -= count;
    System.arraycopy(codePoints, count, codePoints, 0, size);
    System.arraycopy(otherForms, count, otherForms, 0, size);
    System.arraycopy(scripts, count, scripts, 0, size);
    System.arraycopy(starts, count, starts, 0, size);
    System.arraycopy(ends, count, ends, 0, size);
  }
}
