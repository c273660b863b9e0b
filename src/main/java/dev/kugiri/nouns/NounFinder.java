package dev.kugiri.nouns;

import dev.kugiri.lucene.grammar.ClosedClasses;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import dev.kugiri.words.WordTrie;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the runs of a text: all that stands between its particles, endings and punctuation. In
 * 国民健康保険の加入は they are 国民健康保険 and 加入. Japanese writes its grammar in hiragana, so this needs no word
 * model, but only the nouns that have hiragana too. Immutable.
 *
 * @lucene.internal
 */
public final class NounFinder {
  /** What may follow a noun, or stand before one: a particle, the copula, or する. */
  private static final String BESIDE_NOUNS = ClosedClasses.CASE_PARTICLES + "かだなす";

  /** The first verb of a compound ends in the i-row or the e-row, as in 打ち上げ. */
  private static final String CONTINUATIVE = "いきぎしじちびみりえけげせぜねべめれ";

  /** Text is seldom wrapped at so few characters, and most headings and items have no more. */
  private static final int SHORT_LINE = 25;

  private final List<String> kanaNouns;
  private final WordTrie trie;

  /** With these nouns, such as ごみ and 払い, whose hiragana do not end a run. */
  public NounFinder(List<String> kanaNouns) {
    this.kanaNouns = List.copyOf(kanaNouns);
    this.trie = WordTrie.of(this.kanaNouns);
  }

  /** The nouns that it was given. */
  public List<String> kanaNouns() {
    return kanaNouns;
  }

  /** The runs of a text, which is given as it was written and normalised. */
  public List<Run> runs(String original, NormalizedText text) {
    List<Run> runs = new ArrayList<>();
    boolean hasNarrow = original.contains(" ");
    int spaced = 0;
    for (int from = 0; from < text.length(); ) {
      int to = end(original, text, from);
      if (to > from) {
        Run run = new Run(original, text, from, to);
        if (runs.size() > spaced && !isSpaced(runs.get(runs.size() - 1), run)) {
          joinSpaced(runs.subList(spaced, runs.size()), hasNarrow);
          spaced = runs.size();
        }
        runs.add(run);
      }
      from = Math.max(to, from + 1);
    }
    joinSpaced(runs.subList(spaced, runs.size()), hasNarrow);
    return runs;
  }

  /** Whether a noun in kana could start here: not in the middle of an ending. */
  public static boolean mayStartKana(NormalizedText text, int at) {
    return at == 0
        || text.script(at) != Script.HIRAGANA
        || text.script(at - 1) != Script.HIRAGANA
        || Run.isAny(text, at - 1, ClosedClasses.CASE_PARTICLES);
  }

  /** Whether one could end here: not before more of an ending. */
  public static boolean mayEndKana(NormalizedText text, int at) {
    return at == text.length()
        || text.script(at - 1) != Script.HIRAGANA
        || text.script(at) != Script.HIRAGANA
        || Run.isAny(text, at, BESIDE_NOUNS);
  }

  private int end(String original, NormalizedText text, int from) {
    // After an object stands its verb, though 受け is a noun elsewhere: 通報を受け警察は.
    if (Run.isAny(text, from - 1, "を")
        && text.script(from) == Script.KANJI
        && Run.script(text, from + 1) == Script.HIRAGANA) {
      return from + 1;
    }
    int at = from;
    while (at < text.length()
        && !startsConjunction(text, at)
        && (at == from || !endsItem(original, text, at))) {
      Script script = text.script(at);
      int noun = script.isJapanese() ? endOfKanaNoun(text, at) : at;
      if (noun > at) {
        // A last kanji may begin another, as in たこ焼 and 焼き.
        at = noun - 1 > at && text.script(noun - 1) == Script.KANJI ? noun - 1 : noun;
      } else if ((script == Script.HIRAGANA ? isAffix(text, at, at > from) : !isSign(script))
          || (at > from && joins(text, at))) {
        at++;
      } else {
        break;
      }
      if (at == from + 2 && modifies(text, from)) {
        break;
      }
    }
    return at;
  }

  /** Whether a kanji and a kana here may be a word before a compound: 強い地震, but not 使い方. */
  private static boolean modifies(NormalizedText text, int from) {
    return text.script(from) == Script.KANJI
        && Run.isAny(text, from + 1, "いくらばじ")
        && (Run.script(text, from + 2) != Script.KANJI
            || Run.script(text, from + 3) == Script.KANJI);
  }

  /** Whether a short line ends here. The normaliser takes any line break for a wrapped line's. */
  private static boolean endsItem(String original, NormalizedText text, int at) {
    int end = text.end(at - 1);
    return Run.breaksAt(original, text, at)
        && end - original.lastIndexOf('\n', end - 1) <= SHORT_LINE;
  }

  private int endOfKanaNoun(NormalizedText text, int from) {
    int end = from;
    int node = mayStartKana(text, from) ? WordTrie.ROOT : WordTrie.NONE;
    for (int at = from; at < text.length() && node != WordTrie.NONE; at++) {
      node = trie.step(node, text.codePoint(at));
      if (node != WordTrie.NONE && trie.value(node) != WordTrie.NONE && mayEndKana(text, at + 1)) {
        end = at + 1;
      }
    }
    return end;
  }

  /** Whether a conjunction such as 及び starts here, which looks like the end of a compound. */
  public static boolean startsConjunction(NormalizedText text, int at) {
    if (text.script(at) == Script.KANJI && Run.script(text, at + 1) == Script.HIRAGANA) {
      for (String word : ClosedClasses.CONJUNCTIONS) {
        if (Run.startsWith(text, at, word)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether one hiragana is bound to the kanji after it, as in ご飯 and 打ち上げ. */
  private static boolean isAffix(NormalizedText text, int at, boolean inRun) {
    if (Run.script(text, at + 1) != Script.KANJI) {
      return false;
    }
    return Run.script(text, at - 1) == Script.KANJI
        ? inRun
            && Run.isAny(text, at, CONTINUATIVE)
            && Run.script(text, at - 2) != Script.KANJI
            && !startsConjunction(text, at - 1)
        : Run.isAny(text, at, ClosedClasses.POLITE_PREFIXES) && mayStartKana(text, at);
  }

  private static boolean isSign(Script script) {
    return script.isSeparator() || script == Script.SYMBOL;
  }

  /** Whether this sign is part of a name: バラク・オバマ, Wi-Fi, Node.js, has_many, C++, 1,000. */
  private static boolean joins(NormalizedText text, int at) {
    Script left = text.script(at - 1);
    Script right = Run.script(text, at + 1);
    return switch (text.codePoint(at)) {
      case '・', '=' -> left == Script.KATAKANA && right == Script.KATAKANA;
      case '.', '-', '_', '&', '\'', '’' -> left.isAlphanumeric() && right.isAlphanumeric();
      case '+', '#' ->
          (left == Script.LETTER || text.codePoint(at - 1) == '+') && !right.isAlphanumeric();
      case ',' -> left == Script.DIGIT && right == Script.DIGIT;
      default -> false;
    };
  }

  /** Whether one space stands between two foreign words, of which the second is no version. */
  private static boolean isSpaced(Run before, Run after) {
    NormalizedText text = before.text();
    return after.start() == before.end() + 1
        && Character.isSpaceChar(before.original().charAt(before.end()))
        && text.script(before.to() - 1).isForeign()
        && text.script(after.from()).isForeign()
        && !Run.startsVersion(text, after.from());
  }

  /**
   * Joins those of these foreign words that are one name. Words of one script are, if a sentence
   * takes them all for a noun: npm installを. So are words with capitals, as Service Worker is.
   * Where narrow spaces divide a value, a wide one stands inside a name.
   */
  private static void joinSpaced(List<Run> words, boolean hasNarrow) {
    if (words.size() < 2) {
      return;
    }
    boolean isNoun = words.get(words.size() - 1).follower().marksNoun;
    List<Run> names = new ArrayList<>(List.of(words.get(0)));
    for (int i = 1; i < words.size(); i++) {
      Run before = words.get(i - 1);
      Run word = words.get(i);
      NormalizedText text = word.text();
      boolean joined =
          (isNoun && text.script(before.to() - 1) == text.script(word.from()))
              || (text.wasCapital(before.from()) && text.wasCapital(word.from()))
              || (hasNarrow && word.original().charAt(before.end()) != ' ');
      int from = joined ? names.remove(names.size() - 1).from() : word.from();
      names.add(word.part(from, word.to()));
    }
    words.clear();
    words.addAll(names);
  }
}
