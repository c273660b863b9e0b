package dev.kugiri.lucene.terms;

import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import dev.kugiri.words.Segmenter;
import java.util.Arrays;
import org.apache.lucene.util.ArrayUtil;

/**
 * Text as the search field counts it: one unit a position. A unit is a Japanese character, an
 * emoji, or a run of Latin letters or of digits. Signs and spaces are no units; they only link two.
 *
 * <p>A copied span must read as it did in its document, so no rule looks further than the
 * neighbouring unit. 時々 is read as 時時, but a span may start at 々, so the mark is kept as well.
 *
 * @lucene.internal
 */
public final class PositionedText {
  /** The closest link: nothing stands between a unit and the one before it. */
  public static final byte ADJACENT = 0;

  /** A hyphen, a middle dot or an equals sign. */
  public static final byte HYPHEN = 1;

  /** White space. */
  public static final byte SPACE = 2;

  /** One comma, as in 1,000. */
  public static final byte COMMA = 3;

  /** One point, as in 1.5. */
  public static final byte POINT = 4;

  /** Any other sign. */
  public static final byte SIGN = 5;

  /** The loosest link: a sentence end. */
  public static final byte SENTENCE = 6;

  /** The role of a unit at which no word of the segmenter's best path starts. */
  public static final byte INSIDE_WORD = 0;

  /** The role of a content word's first unit. */
  public static final byte STARTS_CONTENT_WORD = 1;

  /** The role of the first unit of a particle or an ending. */
  public static final byte STARTS_FUNCTION_WORD = 2;

  /** Hiragana that is no content word of the model's, but may be a piece of one that it lacks. */
  public static final byte STARTS_RARE_KANA = 3;

  /** The positions left empty at a sentence end. */
  static final int SENTENCE_GAP = 50;

  /** A longer run of letters or digits is several units, counted from its start. */
  static final int MAX_RUN = 40;

  private static final Script[] SCRIPTS = Script.values();

  /** The signs that may belong to a run. A unit stores the index of its own. */
  private static final String[] NAME_SIGNS = {"", "+", "++", "#", "%"};

  private static final byte NO_SIGN = 0;
  private static final byte PLUS = 1;
  private static final byte TWO_PLUSES = 2;
  private static final byte SHARP = 3;
  private static final byte PERCENT = 4;

  /** The units' spellings, end to end, so that a term is one slice. */
  private char[] chars = new char[0];

  /** Where each unit starts in {@link #chars}; one entry more than there are units. */
  private int[] firstChars = new int[1];

  private int[] codePoints = new int[0];
  private int[] starts = new int[0];
  private int[] ends = new int[0];
  private byte[] scripts = new byte[0];
  private byte[] links = new byte[0];
  private byte[] roles = new byte[0];

  /** Whether white space is part of the link, whatever else is. */
  private boolean[] spaced = new boolean[0];

  /** The iteration mark that was written where a unit is spelled out, or 0. */
  private char[] marks = new char[0];

  /** The signs that follow a run of letters or digits at once. */
  private byte[] nameSigns = new byte[0];

  /** The first sign of the link before a unit, or 0. */
  private char[] signs = new char[0];

  /** A bit for each character of a run that was a capital letter. */
  private long[] capitals = new long[0];

  private int size;
  private char nextSign;
  private byte nextLink;
  private boolean nextSpaced;
  private boolean afterOnePlus;

  /** An empty text. */
  public PositionedText() {
    clear();
  }

  /** A text as one word. */
  public static PositionedText of(String original) {
    PositionedText text = new PositionedText();
    text.append(NormalizedText.of(original));
    return text;
  }

  /** Empties this for a new text. */
  public void clear() {
    size = 0;
    nextLink = SIGN;
    nextSign = 0;
    nextSpaced = true;
    afterOnePlus = false;
  }

  /** Appends a text as one word. */
  public void append(NormalizedText text) {
    reserve(text.length());
    append(text, 0, text.length(), STARTS_CONTENT_WORD);
  }

  /** Appends the entries before {@code limit}, in which the segmenter found these many words. */
  public void append(NormalizedText text, int limit, Segmenter segmenter, int words) {
    reserve(limit);
    int from = 0;
    byte role = STARTS_CONTENT_WORD;
    for (int word = 0; word < words; word++) {
      int start = segmenter.start(word);
      append(text, from, start, role);
      from = start;
      if (segmenter.isContent(word)) {
        role = STARTS_CONTENT_WORD;
      } else {
        role = segmenter.isRare(word) ? STARTS_RARE_KANA : STARTS_FUNCTION_WORD;
      }
    }
    append(text, from, limit, role);
  }

  private void append(NormalizedText text, int from, int to, byte role) {
    for (int entry = from; entry < to; entry++) {
      Script script = text.script(entry);
      int codePoint = text.codePoint(entry);
      if (script == Script.LETTER && !isLatin(codePoint)) {
        script = Script.KATAKANA;
      }
      if (script.isSeparator()) {
        noteNameSign(codePoint);
        loosenLink(codePoint, script);
      } else if (script.isAlphanumeric() && continuesRun(script)) {
        capitals[size - 1] |= (text.wasCapital(entry) ? 1L : 0L) << charCount(size - 1);
        firstChars[size] += Character.toChars(codePoint, chars, firstChars[size]);
        ends[size - 1] = text.end(entry);
      } else {
        add(text, entry, script, entry == from ? role : INSIDE_WORD);
      }
    }
  }

  /** Other letters count as katakana: Thai has no spaces, and Korean joins particles to nouns. */
  private boolean isLatin(int letter) {
    if (letter < 0x80) {
      return true;
    }
    if (Character.getType(letter) == Character.NON_SPACING_MARK) {
      return nextLink == ADJACENT && script(size - 1) == Script.LETTER;
    }
    return Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
  }

  private void noteNameSign(int sign) {
    if (nextLink == ADJACENT && (sign == '+' || sign == '#') && script(size - 1) == Script.LETTER) {
      // After a longer run, # starts a hashtag or a part of a URL.
      nameSigns[size - 1] = sign == '+' ? PLUS : charCount(size - 1) == 1 ? SHARP : NO_SIGN;
      afterOnePlus = sign == '+';
    } else if (nextLink == ADJACENT && sign == '%' && script(size - 1) == Script.DIGIT) {
      nameSigns[size - 1] = PERCENT;
    } else {
      if (afterOnePlus && sign == '+') {
        nameSigns[size - 1] = TWO_PLUSES;
      }
      afterOnePlus = false;
    }
  }

  private void loosenLink(int sign, Script script) {
    byte link =
        script == Script.SENTENCE_END
            ? SENTENCE
            : switch (sign) {
              case ' ' -> SPACE;
              case ',' -> nextLink == ADJACENT ? COMMA : SIGN;
              case '.' -> nextLink == ADJACENT ? POINT : SIGN;
              case '、' -> SIGN;
              case '=' -> HYPHEN;
              default -> script == Script.JOINER ? HYPHEN : SIGN;
            };
    boolean wasInNumber = nextLink == COMMA || nextLink == POINT;
    nextLink = (byte) Math.max(wasInNumber ? SIGN : nextLink, link);
    nextSpaced |= sign == ' ';
    nextSign = nextSign == 0 && sign != ' ' ? (char) sign : nextSign;
  }

  private boolean continuesRun(Script script) {
    return nextLink == ADJACENT && script(size - 1) == script && charCount(size - 1) < MAX_RUN;
  }

  private void add(NormalizedText text, int entry, Script script, byte role) {
    int at = firstChars[size];
    int codePoint = text.codePoint(entry);
    int literal = text.literal(entry);
    marks[size] = 0;
    nameSigns[size] = NO_SIGN;
    if (isIterationMark(literal)) {
      codePoint = spellOut(literal, codePoint, script);
      marks[size] = codePoint == literal ? 0 : (char) literal;
    }
    if (nextLink == POINT) {
      chars[at++] = '.'; // kept inside a term, so that 1.5 is not 15; see firstChar
    }
    codePoints[size] = codePoint;
    scripts[size] = (byte) script.ordinal();
    links[size] = nextLink;
    spaced[size] = nextSpaced;
    signs[size] = nextSign;
    capitals[size] = text.wasCapital(entry) ? 1 : 0;
    roles[size] = role == INSIDE_WORD && nextLink != ADJACENT ? STARTS_CONTENT_WORD : role;
    starts[size] = text.start(entry);
    ends[size] = text.end(entry);
    firstChars[++size] = at + Character.toChars(codePoint, chars, at);
    nextLink = ADJACENT;
    nextSign = 0;
    nextSpaced = false;
    afterOnePlus = false;
  }

  /** Only a mark right after a written character is spelled out: a span may start at any mark. */
  private int spellOut(int mark, int normalized, Script script) {
    int before = size - 1;
    if (nextLink != ADJACENT
        || script(before) != script
        || marks[before] != 0
        || isIterationMark(codePoint(before))) {
      return mark;
    }
    return mark == '々' ? codePoint(before) : normalized;
  }

  /** Whether this is 々, ゝ or one of their kind. */
  public static boolean isIterationMark(int c) {
    return c <= 'ヾ' && (c == '々' || c == 'ゝ' || c == 'ゞ' || c >= 'ヽ');
  }

  private void reserve(int more) {
    // An entry takes two chars at most, and a decimal point one.
    chars = ArrayUtil.grow(chars, firstChars[size] + 2 * more + 1);
    if (size + more > starts.length) {
      int capacity = ArrayUtil.oversize(size + more, Integer.BYTES);
      firstChars = Arrays.copyOf(firstChars, capacity + 1);
      codePoints = Arrays.copyOf(codePoints, capacity);
      starts = Arrays.copyOf(starts, capacity);
      ends = Arrays.copyOf(ends, capacity);
      scripts = Arrays.copyOf(scripts, capacity);
      links = Arrays.copyOf(links, capacity);
      roles = Arrays.copyOf(roles, capacity);
      spaced = Arrays.copyOf(spaced, capacity);
      marks = Arrays.copyOf(marks, capacity);
      nameSigns = Arrays.copyOf(nameSigns, capacity);
      signs = Arrays.copyOf(signs, capacity);
      capitals = Arrays.copyOf(capitals, capacity);
    }
  }

  /** Drops the first units and moves the rest to the front. */
  void discard(int count) {
    copy(this, count, size);
  }

  /** Some of the units as a text of their own, read and cut as they are here. */
  public PositionedText slice(Span span) {
    PositionedText slice = new PositionedText();
    slice.reserve(firstChars[span.to()] - firstChars[span.from()]);
    slice.copy(this, span.from(), span.to());
    slice.firstChars[0] = slice.firstChar(0);
    slice.links[0] = SIGN;
    slice.spaced[0] = true;
    slice.roles[0] = startsWord(span.from()) ? roles[span.from()] : STARTS_CONTENT_WORD;
    return slice;
  }

  private void copy(PositionedText text, int from, int to) {
    int shift = text.firstChars[from];
    System.arraycopy(text.chars, shift, chars, 0, text.firstChars[to] - shift);
    size = to - from;
    for (int unit = 0; unit <= size; unit++) {
      firstChars[unit] = text.firstChars[unit + from] - shift;
    }
    System.arraycopy(text.codePoints, from, codePoints, 0, size);
    System.arraycopy(text.starts, from, starts, 0, size);
    System.arraycopy(text.ends, from, ends, 0, size);
    System.arraycopy(text.scripts, from, scripts, 0, size);
    System.arraycopy(text.links, from, links, 0, size);
    System.arraycopy(text.roles, from, roles, 0, size);
    System.arraycopy(text.spaced, from, spaced, 0, size);
    System.arraycopy(text.marks, from, marks, 0, size);
    System.arraycopy(text.nameSigns, from, nameSigns, 0, size);
    System.arraycopy(text.signs, from, signs, 0, size);
    System.arraycopy(text.capitals, from, capitals, 0, size);
  }

  /** The number of units. */
  public int size() {
    return size;
  }

  /** The script of a unit. */
  public Script script(int unit) {
    return SCRIPTS[scripts[unit]];
  }

  /** Whether a unit is a kanji or a kana. */
  public boolean isJapanese(int unit) {
    return scripts[unit] <= Script.KATAKANA.ordinal();
  }

  /** What stands before this unit; after the last one, {@link #SIGN}. */
  public byte link(int unit) {
    return unit < size ? links[unit] : SIGN;
  }

  /** Whether this unit and the one before it are Japanese, and linked at least this closely. */
  public boolean continuesJapanese(int unit, byte loosestLink) {
    return link(unit) <= loosestLink && isJapanese(unit) && isJapanese(unit - 1);
  }

  /** The end of the word on the best path that this Japanese unit is in. */
  public int wordEnd(int unit) {
    int end = unit + 1;
    while (continuesJapanese(end, ADJACENT) && roles[end] == INSIDE_WORD) {
      end++;
    }
    return end;
  }

  /** Whether this unit is there, has this script, and follows the one before it at once. */
  public boolean continuesWith(int unit, Script script) {
    return link(unit) == ADJACENT && script(unit) == script;
  }

  /** The first sign between this unit and the one before it, or 0. */
  public char sign(int unit) {
    return unit < size ? signs[unit] : nextSign;
  }

  /** A bit for each character of this run that was written as a capital, from the lowest. */
  public long capitals(int unit) {
    return capitals[unit];
  }

  /** Whether white space, or the start of the text, is part of the link before this unit. */
  public boolean followsSpace(int unit) {
    return spaced[unit];
  }

  /** Where a unit stands on the best path. */
  public byte role(int unit) {
    return roles[unit];
  }

  /** Whether the best path has a cut before this unit; after the last one, true. */
  public boolean startsWord(int unit) {
    return unit == size || roles[unit] != INSIDE_WORD;
  }

  /** The signs that belong to this run, as in C++, C#, Disney+ and 50%; or none. */
  public String nameSigns(int unit) {
    return NAME_SIGNS[nameSigns[unit]];
  }

  /** Where a unit and its {@link #nameSigns} end in the original text. */
  int endWithSigns(int unit) {
    return nameSigns[unit] == NO_SIGN ? ends[unit] : ends[unit] + nameSigns(unit).length();
  }

  /** These units as a term spells them. */
  public String spell(int from, int to) {
    return new String(chars, firstChar(from), charLimit(to) - firstChar(from));
  }

  /** How far this unit's position is from that of the one before it. */
  public int distance(int unit) {
    return links[unit] == SENTENCE ? SENTENCE_GAP + 1 : 1;
  }

  /** The iteration mark that this unit was written with, or 0. */
  public char mark(int unit) {
    return marks[unit];
  }

  /** Where a unit starts in the original text. */
  public int start(int unit) {
    return starts[unit];
  }

  /** Where a unit ends in the original text. */
  public int end(int unit) {
    return ends[unit];
  }

  /** The unit's first character. */
  public int codePoint(int unit) {
    return codePoints[unit];
  }

  /** The length of a unit's spelling. */
  public int charCount(int unit) {
    return firstChars[unit + 1] - firstChar(unit);
  }

  char[] chars() {
    return chars;
  }

  /** Where a term that starts with this unit starts in {@link #chars}. */
  int firstChar(int unit) {
    return links[unit] == POINT ? firstChars[unit] + 1 : firstChars[unit];
  }

  /** Where a term that ends before this unit ends in {@link #chars}. */
  int charLimit(int unit) {
    return firstChars[unit];
  }
}
