package dev.kugiri.train.suggest.mining;

import static dev.kugiri.train.suggest.mining.CutText.CUT;
import static dev.kugiri.train.suggest.mining.CutText.FREE_END;
import static dev.kugiri.train.suggest.mining.CutText.FREE_START;
import static dev.kugiri.train.suggest.mining.CutText.INSIDE;
import static dev.kugiri.train.suggest.mining.CutText.MAY_END;
import static dev.kugiri.train.suggest.mining.CutText.MAY_START;

import dev.kugiri.lucene.grammar.ClosedClasses;
import dev.kugiri.text.Script;
import java.nio.CharBuffer;
import java.util.regex.Pattern;

/**
 * Marks the runs of a text, which are what stands between its particles, endings and punctuation,
 * and the places in them where a phrase may start or end.
 *
 * <p>An edge is free where the text itself shows it. In 米大統領が, 米 starts free and 領 ends free. The
 * word model may cut 米大|統領, but nowhere does 統 start free, so 統領 will be no phrase.
 */
public final class Runs {
  private static final int STARTS = CUT | MAY_START | FREE_START;
  private static final int ENDS = CUT | MAY_END | FREE_END;

  /** These lean on the character before them. */
  private static final String NEVER_FIRST = "ーァィゥェォッャュョンヵヶ々";

  /**
   * What follows a noun. Other kana may be okurigana, as some of these look like: neither 見込まれる nor
   * 引き継がれる shows the end of a word.
   */
  private static final Pattern AFTER_NOUN =
      Pattern.compile("[のはをにでともへや]|が(?![れせずっらりるろ]|ない)|から|まで|より|など|さん|たち");

  /** Two kanji seldom inflect, so more can be trusted after them. */
  private static final Pattern AFTER_COMPOUND =
      Pattern.compile(AFTER_NOUN.pattern() + "|[がかなだ]|する|され[るたて]");

  private final CutText text;
  private final KanaNouns nouns;

  private Runs(CutText text) {
    this.text = text;
    this.nouns = new KanaNouns(text);
  }

  static void mark(CutText text) {
    Runs runs = new Runs(text);
    for (int start = 1; start < text.length() - 1; start = text.endOfScript(start)) {
      runs.markInside(start, text.endOfScript(start));
    }
    for (int at = 1; at < text.length() - 1; at++) {
      runs.markEdges(at);
    }
  }

  /** Whether this is the particle の inside a run, as in 関ヶ原の戦い. */
  public static boolean isParticle(CutText text, int at) {
    return text.chars[at] == 'の' && isLink(text, at);
  }

  /** Whether this character of a run only links what is on its two sides. */
  static boolean isLink(CutText text, int at) {
    return text.script(at).isSeparator()
        || (text.chars[at] == 'の'
            && text.script(at - 1) != Script.HIRAGANA
            && text.script(at + 1) != Script.HIRAGANA);
  }

  private void markInside(int start, int end) {
    Script script = text.script(start);
    if (isStem(start)) {
      text.mark(start, startsConjunction(end - 1) ? end - 1 : end, INSIDE);
    } else if (script == Script.HIRAGANA) {
      markHiragana(start, end);
    } else if (end == start + 1 && joins(start)) {
      text.mark(start, INSIDE);
    }
  }

  private boolean startsConjunction(int at) {
    return ClosedClasses.CONJUNCTIONS.stream()
        .anyMatch(
            word ->
                text.chars[at] == word.charAt(0)
                    && word.equals(
                        text.normalized(at, Math.min(text.length(), at + word.length()))));
  }

  private boolean isStem(int at) {
    Script script = text.script(at);
    return script == Script.KANJI || script == Script.KATAKANA || script.isAlphanumeric();
  }

  /** Whether this sign is inside a name: バラク・オバマ, Wi-Fi, Node.js, has_many, New York. */
  private boolean joins(int at) {
    Script before = text.script(at - 1);
    Script after = text.script(at + 1);
    return switch (text.chars[at]) {
      case '・' -> before == Script.KATAKANA && after == Script.KATAKANA;
      case '-', '.', '_' -> before.isAlphanumeric() && after.isAlphanumeric();
      case ',' -> before == Script.DIGIT && after == Script.DIGIT;
      case ' ' -> before == Script.LETTER && isCapital(at + 1) && isCapital(startOfScript(at - 1));
      default -> false;
    };
  }

  private boolean isCapital(int at) {
    return Character.isUpperCase(text.written[at]);
  }

  private int startOfScript(int at) {
    int start = at;
    while (text.script(start - 1) == text.script(at)) {
      start--;
    }
    return start;
  }

  private void markHiragana(int start, int end) {
    if (end == start + 1 && text.chars[start] == 'の') {
      if (isStem(start - 1) && isStem(end)) {
        text.mark(start, INSIDE);
      }
      return;
    }
    if (startsConjunction(start - 1)) {
      return;
    }
    int done = nouns.endOfOkurigana(start, end);
    boolean beforeKanji = text.script(end) == Script.KANJI;
    if (end == start + 1 && beforeKanji) {
      // The first verb of a compound, as in 打ち上げ; but no adverb, as in 多く存在.
      boolean verb = nouns.looksLikeOkurigana(start, end) && nouns.hasOneKanji(start);
      done = text.isAny(start, "くらば") ? start : verb && text.chars[start] != 'て' ? end : done;
    }
    for (int at = start; at < done; at++) {
      text.mark(at, INSIDE);
      text.unmark(at, CUT);
    }
    if (done > start) {
      text.mark(done, CUT);
    }
    for (int from = done; from < end; from = nouns.endOfWord(from, end)) {
      int to = nouns.endOfWord(from, end);
      if (text.has(from, CUT) && text.has(to, CUT) && nouns.isNoun(from, to)) {
        text.mark(from, to, INSIDE);
      }
    }
    // An honorific prefix: ご飯.
    if (text.isAny(end - 1, "おご")
        && text.script(end) == Script.KANJI
        && (text.script(end - 2).isSeparator() || text.isAny(end - 2, KanaNouns.PARTICLES))) {
      text.mark(end - 1, INSIDE | CUT);
    }
  }

  private void markEdges(int at) {
    boolean before = text.has(at - 1, INSIDE) && !isLink(text, at - 1);
    boolean after = text.has(at, INSIDE) && !isLink(text, at);
    if (before && after) {
      markBetween(at);
    } else if (before) {
      text.mark(at, endsFree(at) ? ENDS : CUT | MAY_END);
    } else if (after && !text.isAny(at, NEVER_FIRST)) {
      text.mark(at, startsFree(at) ? STARTS : CUT | MAY_START);
    }
  }

  private void markBetween(int at) {
    Script before = text.script(at - 1);
    Script after = text.script(at);
    boolean oneWord =
        (before.isAlphanumeric() && before == after)
            || (before == Script.DIGIT && after != Script.HIRAGANA)
            || text.isAny(at, NEVER_FIRST)
            || Character.isLowSurrogate(text.chars[at]);
    if (oneWord) {
      text.unmark(at, CUT);
    } else if (before != after && before != Script.HIRAGANA && after != Script.HIRAGANA) {
      // エネルギー ends where 庁 starts. But 庁長官 does not start there: kanji are often affixes.
      text.mark(at, CUT | MAY_START | MAY_END);
      text.mark(at, before.isForeign() && after != Script.DIGIT ? FREE_END : 0);
      text.mark(at, after.isForeign() ? FREE_START : 0);
    } else if (text.has(at, CUT) || (before == after && before != Script.HIRAGANA)) {
      text.mark(at, MAY_START | MAY_END);
    }
  }

  private boolean startsFree(int at) {
    if (text.script(at) == Script.HIRAGANA) {
      return text.script(at - 1).isSeparator() || text.isAny(at - 1, KanaNouns.PARTICLES);
    }
    // その後 is one word, so その後自宅 does not show that 後自宅 starts.
    boolean demonstrative =
        at > 1
            && text.chars[at - 1] == 'の'
            && text.isAny(at - 2, "こそあ")
            && text.has(at + 1, CUT)
            && text.script(at + 1) == Script.KANJI;
    return !demonstrative && !isInsideName(at - 1);
  }

  private boolean endsFree(int at) {
    Script last = text.script(at - 1);
    if (last == Script.HIRAGANA) {
      return nouns.endsNoun(at) || isWholeSentence(at);
    }
    if (last == Script.KANJI && text.script(at) == Script.HIRAGANA) {
      // The last kanji may be an adjective of its own: 比較的少ない.
      boolean adjective =
          text.has(at - 1, CUT) && text.isAny(at, "かな") && text.isAny(at + 1, "いくかっ");
      boolean compound = text.script(at - 2) == Script.KANJI && !adjective;
      return (compound ? AFTER_COMPOUND : AFTER_NOUN)
          .matcher(CharBuffer.wrap(text.chars, at, Math.min(3, text.length() - at)))
          .lookingAt();
    }
    return !isInsideName(at);
  }

  /** A word that is a whole title or caption is a noun, though no particle follows. */
  private boolean isWholeSentence(int end) {
    int start = end - 1;
    while (text.has(start - 1, INSIDE)) {
      start--;
    }
    return text.script(end) == Script.SENTENCE_END
        && text.script(start) == Script.HIRAGANA
        && text.script(start - 1) == Script.SENTENCE_END;
  }

  private boolean isInsideName(int at) {
    return text.has(at, INSIDE) && text.isAny(at, "-._,");
  }
}
