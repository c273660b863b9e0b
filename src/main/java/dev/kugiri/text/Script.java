package dev.kugiri.text;

/** What kind of character this is, as far as cutting and searching text care. */
public enum Script {
  /** Han characters, and the marks that stand for one: 々, 〆, 〇, ヶ. */
  KANJI,
  /** Hiragana and their iteration marks. */
  HIRAGANA,
  /** Katakana, their iteration marks, and the long vowel mark after either kana. */
  KATAKANA,
  /** A letter of any other script, or a mark on one. */
  LETTER,
  /** A decimal digit. */
  DIGIT,
  /** An emoji or a private-use character: a word by itself. */
  SYMBOL,
  /** A run of white space. */
  SPACE,
  /** A middle dot, hyphen or comma: what writers put inside a compound, or leave out. */
  JOINER,
  /** Any other sign. */
  PUNCTUATION,
  /** A full stop, an exclamation or question mark, or a blank line. */
  SENTENCE_END;

  /** Whether this is kanji or kana, which are written without spaces. */
  public boolean isJapanese() {
    return this == KANJI || this == HIRAGANA || this == KATAKANA;
  }

  /** Whether this is a letter or digit, whose runs are kept whole. */
  public boolean isAlphanumeric() {
    return this == LETTER || this == DIGIT;
  }

  /** Whether loanwords and foreign names are written in it. */
  public boolean isForeign() {
    return this == KATAKANA || this == LETTER;
  }

  /** Whether this stands between words and is no word itself. */
  public boolean isSeparator() {
    return compareTo(SPACE) >= 0;
  }

  /** The class of a normalised code point on its own. In a text, its neighbours may change it. */
  public static Script of(int codePoint) {
    // Japanese goes by blocks, so that it does not depend on the JDK's version of Unicode.
    if (isKanji(codePoint)) {
      return KANJI;
    }
    if (within(codePoint, 'ぁ', 'ゖ') || within(codePoint, 'ゝ', 'ゟ')) {
      return HIRAGANA;
    }
    if (within(codePoint, 'ァ', 'ヺ') || within(codePoint, 'ー', 'ヿ') || within(codePoint, 'ㇰ', 'ㇿ')) {
      return KATAKANA;
    }
    return switch (codePoint) {
      case '。', '.', '!', '?', 0x2029 -> SENTENCE_END;
      case '・', '·', '゠', '-', ',', '、' -> JOINER;
      case '\t', '\n', 0x0B, '\f', '\r', 0x85 -> SPACE;
      default -> isEmoji(codePoint) ? SYMBOL : ofCategory(codePoint);
    };
  }

  private static boolean isKanji(int codePoint) {
    return within(codePoint, 0x4E00, 0x9FFF)
        || within(codePoint, 0x3400, 0x4DBF)
        || within(codePoint, 0xF900, 0xFAFF)
        || within(codePoint, 0x2E80, 0x2FDF)
        || within(codePoint, 0x20000, 0x3FFFD)
        || within(codePoint, '々', '〇')
        || within(codePoint, 'ヵ', 'ヶ');
  }

  private static boolean isEmoji(int codePoint) {
    return within(codePoint, 0x1F000, 0x1FAFF)
        || within(codePoint, 0x2600, 0x2767)
        || within(codePoint, 0x2795, 0x27BF)
        || within(codePoint, 0x2B05, 0x2B55)
        || within(codePoint, 0x231A, 0x231B)
        || within(codePoint, 0x23E9, 0x23FA);
  }

  private static Script ofCategory(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.DECIMAL_DIGIT_NUMBER -> DIGIT;
      case Character.UPPERCASE_LETTER,
          Character.LOWERCASE_LETTER,
          Character.TITLECASE_LETTER,
          Character.MODIFIER_LETTER,
          Character.OTHER_LETTER,
          Character.LETTER_NUMBER,
          Character.NON_SPACING_MARK,
          Character.COMBINING_SPACING_MARK ->
          LETTER;
      case Character.SPACE_SEPARATOR, Character.LINE_SEPARATOR -> SPACE;
      case Character.PRIVATE_USE, Character.UNASSIGNED, Character.OTHER_NUMBER -> SYMBOL;
      default -> PUNCTUATION;
    };
  }

  private static boolean within(int codePoint, int first, int last) {
    return codePoint >= first && codePoint <= last;
  }
}
