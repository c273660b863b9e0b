package dev.kugiri.text;

import static dev.kugiri.text.CharacterFolds.ZERO_WIDTH_JOINER;

/**
 * Appends characters to a {@link NormalizedText}, and applies the rules that look at neighbours.
 *
 * <p>No rule looks further than four entries back, so time is linear on any input, and the result
 * does not depend on how the input was divided into calls.
 */
final class Normalizer {
  /** The entries that a later character may still read or change. */
  private static final int HELD_BACK = 4;

  private static final int SCRIPT_SHIFT = 16;

  /**
   * For a character that becomes one entry whatever its neighbours, that entry's script and code
   * point; for the others, 0. Nearly all of a real text takes this path.
   */
  private static final int[] PLAIN = plainCharacters();

  /** What the last entry is waiting to learn from the next one. */
  private enum Pending {
    NOTHING,
    /** One line break after Japanese: a wrap, if Japanese follows. */
    LINE_BREAK,
    /** A dash after katakana: a long vowel, if katakana follows. */
    DASH,
    /** The same for an ASCII hyphen, which stands for a long vowel in half-width text alone. */
    ASCII_HYPHEN,
    /** ー after a letter or digit, or at the start: a hyphen, if a letter or digit follows. */
    LONG_VOWEL,
    /** A full stop after a letter or digit: no sentence end, if a letter or digit follows. */
    FULL_STOP,
    /** An emoji and a zero-width joiner: one picture, if an emoji follows. */
    EMOJI_JOINER
  }

  private final NormalizedText text;
  private Pending pending = Pending.NOTHING;

  /** The offset of the next character in the original. */
  private int offset;

  /** A high surrogate that ended the last call, or 0. */
  private char highSurrogate;

  /** The line breaks in the run of white space that the last entry stands for. */
  private int lineBreaks;

  private int lastWhiteSpace;

  Normalizer(NormalizedText text) {
    this.text = text;
  }

  void reset() {
    text.size = 0;
    text.length = 0;
    pending = Pending.NOTHING;
    offset = 0;
    highSurrogate = 0;
  }

  /** How many original UTF-16 units were appended. */
  int offset() {
    return offset;
  }

  void append(char[] characters, int count) {
    int next = 0;
    while (next < count) {
      if (pending == Pending.NOTHING && highSurrogate == 0) {
        next = appendPlain(characters, next, count);
      }
      if (next < count) {
        appendUnit(characters[next++]);
      }
    }
    text.length = Math.max(text.length, text.size - HELD_BACK);
  }

  /** The input has ended: makes every entry final. */
  void finish() {
    if (highSurrogate != 0) {
      appendOriginal(highSurrogate, offset - 1, offset);
      highSurrogate = 0;
    }
    if (pending == Pending.LONG_VOWEL && text.size > 1) {
      text.change(text.size - 1, '-', Script.JOINER);
    }
    text.length = text.size;
  }

  /** Appends up to the first character that is not plain, and returns its index. */
  private int appendPlain(char[] characters, int from, int to) {
    text.reserve(to - from);
    int[] codePoints = text.codePoints;
    int[] otherForms = text.otherForms;
    byte[] scripts = text.scripts;
    int[] starts = text.starts;
    int[] ends = text.ends;
    int toEntry = text.size - from;
    int toOffset = offset - from;
    int i = from;
    for (; i < to; i++) {
      int plain = PLAIN[characters[i]];
      if (plain == 0) {
        break;
      }
      codePoints[i + toEntry] = (char) plain;
      otherForms[i + toEntry] = (char) plain;
      scripts[i + toEntry] = (byte) (plain >>> SCRIPT_SHIFT);
      starts[i + toEntry] = i + toOffset;
      ends[i + toEntry] = i + toOffset + 1;
    }
    text.size = i + toEntry;
    offset = i + toOffset;
    return i;
  }

  private void appendUnit(char unit) {
    int start = offset++;
    char high = highSurrogate;
    highSurrogate = 0;
    if (high != 0 && Character.isLowSurrogate(unit)) {
      appendOriginal(Character.toCodePoint(high, unit), start - 1, offset);
      return;
    }
    if (high != 0) {
      appendOriginal(high, start - 1, start);
    }
    if (Character.isHighSurrogate(unit)) {
      highSurrogate = unit;
    } else {
      appendOriginal(unit, start, offset);
    }
  }

  private void appendOriginal(int original, int start, int end) {
    int[] folded = CharacterFolds.fold(original);
    if (folded == null) {
      appendFolded(original, original, start, end);
    } else {
      for (int codePoint : folded) {
        appendFolded(codePoint, original, start, end);
      }
    }
  }

  private void appendFolded(int codePoint, int original, int start, int end) {
    if (CharacterFolds.isPresentation(codePoint)) {
      extendLast(end);
    } else if (CharacterFolds.isInvisible(codePoint)) {
      if (codePoint == ZERO_WIDTH_JOINER && isLast(Script.SYMBOL)) {
        pending = Pending.EMOJI_JOINER;
      }
    } else if (CharacterFolds.isMark(codePoint) || CharacterFolds.isTrailingJamo(codePoint)) {
      appendMark(codePoint, start, end);
    } else {
      Script script = Script.of(codePoint);
      if (script == Script.SPACE) {
        appendWhiteSpace(codePoint, start, end);
      } else {
        resolvePending(script, original, start);
        appendBase(codePoint, script, original, start, end);
      }
    }
  }

  private void appendMark(int mark, int start, int end) {
    int last = text.size - 1;
    if (last >= 0 && !text.script(last).isSeparator()) {
      int base = text.literal(last);
      int composed = CharacterFolds.compose(base, mark);
      if (composed != base) {
        text.size--;
        appendBase(composed, Script.of(composed), composed, text.starts[last], end);
        return;
      }
    }
    boolean voicing = mark == CharacterFolds.VOICED_MARK || mark == CharacterFolds.SEMI_VOICED_MARK;
    // Thai and Devanagari are spelled with marks. On anything but a letter they are decoration.
    if (CharacterFolds.isTrailingJamo(mark) || (isLast(Script.LETTER) && !voicing)) {
      resolvePending(Script.LETTER, mark, start);
      text.add(mark, Script.LETTER, start, end);
    } else {
      extendLast(end);
    }
  }

  private void appendWhiteSpace(int codePoint, int start, int end) {
    boolean continuesRun = text.size > 0 && text.codePoints[text.size - 1] == ' ';
    boolean afterJapanese = text.size > 0 && text.script(text.size - 1).isJapanese();
    if (continuesRun) {
      extendLast(end);
    } else {
      text.add(' ', Script.SPACE, start, end);
      lineBreaks = 0;
    }
    boolean endsCrLf = continuesRun && codePoint == '\n' && lastWhiteSpace == '\r';
    lastWhiteSpace = codePoint;
    if (endsCrLf) {
      return;
    }
    boolean breaksLine = codePoint != ' ' && codePoint != '\t' && codePoint != 0x1680;
    pending = breaksLine && afterJapanese ? Pending.LINE_BREAK : Pending.NOTHING;
    if (breaksLine && ++lineBreaks == 2) {
      text.change(text.size - 1, ' ', Script.SENTENCE_END);
    }
  }

  /** Settles the last entry, now that the next character is known. */
  private void resolvePending(Script next, int original, int start) {
    int last = text.size - 1;
    boolean halfWidthKana = original >= 'ｦ' && original <= 'ﾝ';
    if (pending == Pending.LINE_BREAK && next.isJapanese()) {
      text.size--;
    } else if ((pending == Pending.DASH && next == Script.KATAKANA)
        || (pending == Pending.ASCII_HYPHEN && halfWidthKana)) {
      text.change(last, 'ー', Script.KATAKANA);
    } else if (pending == Pending.LONG_VOWEL && next.isAlphanumeric()) {
      text.change(last, '-', Script.JOINER);
    } else if (pending == Pending.FULL_STOP && next.isAlphanumeric()) {
      text.change(last, '.', Script.PUNCTUATION);
    } else if (pending == Pending.EMOJI_JOINER && next == Script.SYMBOL) {
      text.add(ZERO_WIDTH_JOINER, Script.SYMBOL, Math.min(text.ends[last], start), start);
    }
    pending = Pending.NOTHING;
  }

  private void appendBase(int codePoint, Script script, int original, int start, int end) {
    int before = text.size - 1;
    boolean afterAlphanumeric = before >= 0 && text.script(before).isAlphanumeric();
    // ン, ッ and ー cannot be lengthened, so a dash after them is a dash.
    boolean afterSyllable = isLast(Script.KATAKANA) && "ンッー".indexOf(text.codePoints[before]) < 0;
    text.add(codePoint, script, start, end);
    if (Character.isUpperCase(original)) {
      text.scripts[before + 1] |= NormalizedText.CAPITAL;
    }
    if (codePoint == '-' && afterSyllable) {
      pending = original == '-' ? Pending.ASCII_HYPHEN : Pending.DASH;
    } else if (codePoint == 'ー' && (before < 0 || afterAlphanumeric)) {
      pending = Pending.LONG_VOWEL;
    } else if (codePoint == '.' && afterAlphanumeric) {
      pending = Pending.FULL_STOP;
    } else if (before >= 0 && text.script(before) == script) {
      IterationMarks.resolve(text, before + 1);
    }
  }

  private void extendLast(int end) {
    if (text.size > 0) {
      text.ends[text.size - 1] = end;
    }
  }

  private boolean isLast(Script script) {
    return text.size > 0 && text.script(text.size - 1) == script;
  }

  private static int[] plainCharacters() {
    int[] plain = new int[Character.MIN_SUPPLEMENTARY_CODE_POINT];
    for (int original = 0; original < plain.length; original++) {
      int[] folded = CharacterFolds.fold(original);
      int codePoint = folded == null ? original : folded[0];
      Script script = Script.of(codePoint);
      boolean special =
          (folded != null && folded.length > 1)
              || Character.isSurrogate((char) original)
              || !Character.isBmpCodePoint(codePoint)
              || script == Script.SPACE
              || "-.ー".indexOf(codePoint) >= 0
              || IterationMarks.isOne(codePoint)
              || CharacterFolds.isPresentation(codePoint)
              || CharacterFolds.isInvisible(codePoint)
              || CharacterFolds.isMark(codePoint)
              || CharacterFolds.isTrailingJamo(codePoint);
      int capital = Character.isUpperCase(original) ? NormalizedText.CAPITAL : 0;
      plain[original] = special ? 0 : (script.ordinal() | capital) << SCRIPT_SHIFT | codePoint;
    }
    return plain;
  }
}
