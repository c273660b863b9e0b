package dev.kugiri.text;

/** Works out what 々, ゝ, ゞ, ヽ and ヾ repeat. */
final class IterationMarks {
  private IterationMarks() {}

  static boolean isOne(int codePoint) {
    return "々ゝゞヽヾ".indexOf(codePoint) >= 0;
  }

  /** Resolves the entry at {@code index} if it is a mark. The one before it has the same script. */
  static void resolve(NormalizedText text, int index) {
    int mark = text.codePoints[index];
    int before = text.codePoints[index - 1];
    if (mark == '々') {
      resolveKanji(text, index);
    } else if (isOne(mark) && !isOne(before) && before != 'ー') {
      int plain = CharacterFolds.unvoiced(before);
      boolean voiced = mark == 'ゞ' || mark == 'ヾ';
      text.codePoints[index] =
          voiced ? CharacterFolds.compose(plain, CharacterFolds.VOICED_MARK) : plain;
    }
  }

  private static void resolveKanji(NormalizedText text, int index) {
    boolean repeatsPair =
        index >= 3
            && text.codePoints[index - 1] == '々'
            && isWrittenKanji(text, index - 2)
            && isWrittenKanji(text, index - 3);
    if (repeatsPair) { // 部分々々 is 部分部分
      text.otherForms[index - 1] = text.codePoints[index - 3];
      text.otherForms[index] = text.codePoints[index - 2];
    } else {
      text.otherForms[index] = text.spelledOut(index - 1);
    }
  }

  private static boolean isWrittenKanji(NormalizedText text, int index) {
    return text.script(index) == Script.KANJI && text.codePoints[index] != '々';
  }
}
