package dev.kugiri.lucene.grammar;

import static dev.kugiri.lucene.terms.PositionedText.ADJACENT;

import dev.kugiri.lucene.grammar.Conjugation.Lemma;
import dev.kugiri.lucene.terms.Okurigana;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.text.Script;
import dev.kugiri.words.WordModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Splits a text into keywords, and counts the grammar between them: 京都の紅葉 is 京都 and 紅葉, and 住宅金利 is
 * 住宅 and 金利. A word that is too short to stand alone joins its neighbour, so 工学部, 売り上げ and Tシャツ are
 * one keyword each.
 *
 * @lucene.internal
 */
public final class KeywordSplitter {
  /**
   * A shorter piece of katakana is often part of a word that the model lacks, as in ニュー|ファンド;
   * beside a long word, one kana less will do.
   */
  private static final int MIN_KATAKANA = 4;

  /** Less grammar than this after a word in kana may be its own end, as in こんにちは or たべもの. */
  private static final int MIN_FINAL_GRAMMAR = 4;

  /** The longest stem of a verb or an adjective, from its last kanji: 恥ずかし. */
  private static final int MAX_STEM = 5;

  /** What a word does with one that follows it at once. */
  private enum Bond {
    /** It takes the next word if that is too short to stand alone. */
    OPEN,
    /** It takes any: 売り|上げ, お|金. */
    BOUND,
    /** It takes none: 安い|店. */
    CLOSED
  }

  private final PositionedText text;
  private final WordModel model;
  private final boolean keepCompounds;
  private final List<Keyword> keywords = new ArrayList<>();

  /** The words of the keyword that is being read. */
  private final List<Span> words = new ArrayList<>();

  private Bond bond = Bond.OPEN;
  private int grammar;

  /**
   * Splits a text that this model has cut.
   *
   * @param keepCompounds whether to split at grammar alone, and leave 津波警報 whole
   */
  public KeywordSplitter(PositionedText text, WordModel model, boolean keepCompounds) {
    this.text = text;
    this.model = model;
    this.keepCompounds = keepCompounds;
    int unit = 0;
    while (unit < text.size()) {
      unit = read(unit);
    }
    endKeyword();
    grammar += text.sign(unit) == '?' || text.sign(unit) == '。' ? 1 : 0;
    if (keywords.isEmpty()) {
      takeAsTyped();
    }
  }

  /** The keywords, in order. A text that has any unit has one. */
  public List<Keyword> keywords() {
    return keywords;
  }

  /** How much grammar the text has: one for a particle or a comma, and two for anything more. */
  public int grammar() {
    return grammar;
  }

  /** A text of nothing but grammar means those very words. */
  private void takeAsTyped() {
    int from = 0;
    for (int unit = 1; unit <= text.size(); unit++) {
      if (endsChunk(unit)) {
        keywords.add(new Keyword(List.of(new Span(from, unit))));
        from = unit;
      }
    }
    grammar = 0;
  }

  /** Reads the word or the grammar at this unit, and returns where it ends. */
  private int read(int unit) {
    boolean dot = text.link(unit) == PositionedText.HYPHEN && !text.followsSpace(unit);
    if (text.link(unit) != ADJACENT && !(dot && (keepCompounds || joinsAcrossDot(unit)))) {
      endKeyword();
      grammar += unit > 0 && "、。?!".indexOf(text.sign(unit)) >= 0 ? 1 : 0;
    }
    int conjunction = Grammar.endOfConjunction(text, unit);
    if (conjunction > unit) {
      endKeyword();
      grammar++;
      return conjunction;
    }
    List<Amount> amounts = Amount.at(text, unit);
    if (!amounts.isEmpty()) {
      return readAmount(unit, amounts.get(amounts.size() - 1));
    }
    if (!text.isJapanese(unit)) {
      int end = endOfCode(unit + 1);
      boolean letter =
          end == unit + 1 && text.charCount(unit) == 1 && text.nameSigns(unit).isEmpty();
      return add(unit, end, letter);
    }
    if (!isHiragana(unit)) {
      return readStem(unit);
    }
    int end = endOfKana(unit);
    // Kana and one kanji between spaces are a word, though the kana are grammar: その他.
    boolean word =
        text.followsSpace(unit)
            && end - unit <= 2
            && text.continuesWith(end, Script.KANJI)
            && endsChunk(end + 1);
    return word ? add(unit, end + 1, false) : readKana(unit, unit, end);
  }

  /** The dot of パ・リーグ, but not of リスク・マネジメント. */
  private boolean joinsAcrossDot(int unit) {
    return !words.isEmpty() && (unit - words.get(0).from() == 1 || headLength(unit) == 1);
  }

  /** A URL, a part number or a version is one word, whatever signs it has. */
  private int endOfCode(int from) {
    int end = from;
    while (!endsChunk(end) && isAlphanumeric(end - 1) && isAlphanumeric(end)) {
      end++;
    }
    return end;
  }

  /** An address belongs to its place, and 第 or 午後 to its number. */
  private int readAmount(int unit, Amount amount) {
    Span last = words.isEmpty() ? new Span(unit, unit) : words.remove(words.size() - 1);
    boolean prefixed = ClosedClasses.BEFORE_NUMBERS.contains(text.spell(last.from(), unit));
    if (!prefixed && last.length() > 0) {
      words.add(last);
    }
    int end = endOfCode(amount.end());
    while (text.continuesWith(end, text.script(end - 1)) && !text.startsWord(end)) {
      end++;
    }
    boolean address = amount.value().contains("-") || amount.value().endsWith("丁");
    boolean counted = end > unit + 1 || prefixed;
    add(prefixed ? last.from() : unit, end, address || (!counted && text.charCount(unit) == 1));
    bond = bond == Bond.BOUND && counted ? Bond.OPEN : bond;
    return end;
  }

  /** Reads a word in kanji or katakana, with the kana that belong to it. */
  private int readStem(int unit) {
    int head = unit + headLength(unit);
    boolean lone = head == unit + 1 && text.script(unit) == Script.KANJI;
    if (words.isEmpty() && ClosedClasses.INTERROGATIVES.contains(text.spell(unit, unit + 1))) {
      grammar += 2;
      return head;
    }
    boolean weak =
        text.script(unit) == Script.KATAKANA ? isWeakKatakana(unit, head) : head == unit + 1;
    if (!text.continuesWith(head, Script.HIRAGANA) || text.codePoint(head) == 'を') {
      return add(unit, head, weak);
    }
    int end = endOfKana(head);
    if (linksCompound(head, end, lone)) {
      add(unit, end, false);
      bond = Bond.BOUND;
      return end;
    }
    Grammar kana = new Grammar(text.spell(head, end));
    // 提出しました is 提出 and grammar, but 話しました is a verb.
    int ending = !lone && kana.isFrom(0) ? head : endOfEnding(head, end, kana, lone);
    int tail = ending > head ? ending : endOfNoun(head, end, kana, lone);
    boolean verb =
        ending > head && (ending > head + 1 || text.codePoint(head) != 'い' || isAdjective(head));
    if (isRequest(unit, tail)) {
      grammar += 2;
      return readKana(head, tail, end);
    }
    add(unit, tail, weak && !verb);
    if (tail > head) {
      bond = ending > head ? Bond.CLOSED : Bond.OPEN;
      grammar += ending > head + 1 && !isDictionaryForm(ending) ? 1 : 0;
    }
    return readKana(head, tail, end);
  }

  private boolean isRequest(int from, int to) {
    return words.isEmpty()
        && ClosedClasses.REQUESTS.stream().anyMatch(text.spell(from, to)::startsWith);
  }

  private boolean isWeakKatakana(int from, int to) {
    boolean afterKatakana = !words.isEmpty() && text.script(from - 1) == Script.KATAKANA;
    if (afterKatakana) {
      int before = from - startOfKatakana(from);
      return Math.min(to - from, before)
          < (to - from + before > 2 * MIN_KATAKANA ? MIN_KATAKANA - 1 : MIN_KATAKANA);
    }
    // くま|モン, and the ケ of 緑ケ丘
    return to - from == 1 || (to - from == 2 && !words.isEmpty() && isHiragana(from - 1));
  }

  private int startOfKatakana(int end) {
    int start = end;
    while (start > words.get(0).from() && text.script(start - 1) == Script.KATAKANA) {
      start--;
    }
    return start;
  }

  /** Whether these kana are inside a word: 売り上げ, 自由が丘, and 丸の内, which has the look of 猫の餌. */
  private boolean linksCompound(int run, int end, boolean afterLoneKanji) {
    if (text.script(run - 1) != Script.KANJI || !text.continuesWith(end, Script.KANJI)) {
      return false;
    }
    int kana = text.codePoint(run);
    boolean beforeLoneKanji = headLength(end) == 1;
    if (end == run + 1 && (kana == 'が' || (kana == 'の' && afterLoneKanji && words.isEmpty()))) {
      return beforeLoneKanji && !text.continuesWith(end + 1, Script.HIRAGANA);
    }
    return Okurigana.end(text, run) == end
        && (keepCompounds || beforeLoneKanji)
        && !(kana == 'い' && isAdjective(run));
  }

  /** 安い店 is two words and 買い物 is one: the model has seen 安く, and no 買く. */
  private boolean isAdjective(int run) {
    String stem = text.spell(run - 1, run);
    return model.find(stem + "く") != WordModel.UNKNOWN
        || model.find(stem + "かった") != WordModel.UNKNOWN;
  }

  /**
   * Where an ending stops; {@code run} if there is none. Grammar follows it, or else another word
   * of the model's: 燃えない|ごみ.
   */
  private int endOfEnding(int run, int end, Grammar kana, boolean lone) {
    // A stem has kana if the model says so, or after one kanji if they are no particle or grammar:
    // 曲が|る and 恥ずかし|い, but not 犬が|いて or 下水のにお|い.
    boolean particle = ClosedClasses.CASE_PARTICLES.indexOf(text.codePoint(run)) >= 0;
    int longest = kana.isFrom(0) || particle || !lone ? 2 : MAX_STEM;
    if (text.startsWord(run) && (kana.isFrom(0) || (particle && !lone))) {
      longest = 1;
    }
    int ending = endOfEnding(run, end, longest, unit -> kana.isFrom(unit - run));
    return ending > run
        ? ending
        : endOfEnding(
            run,
            end,
            Math.min(2, longest),
            unit -> lone && unit > run + 1 && end - unit > 1 && text.startsWord(unit));
  }

  /** The shortest stem wins, so that 逃げたいのです is no verb in す; and then the longest ending. */
  private int endOfEnding(int run, int end, int longestStem, IntPredicate mayStop) {
    int best = run;
    int shortestStem = longestStem + 1;
    for (int unit = Math.min(end, run + Conjugation.MAX_ENDING); unit > run; unit--) {
      if (mayStop.test(unit)) {
        for (Lemma lemma : Conjugation.lemmas(text.spell(run - 1, unit))) {
          if (lemma.stem().length() < shortestStem) {
            shortestStem = lemma.stem().length();
            best = unit;
          }
        }
      }
    }
    return best;
  }

  private boolean isDictionaryForm(int end) {
    return "うくぐつぬぶむる".indexOf(text.codePoint(end - 1)) >= 0;
  }

  /** Where a noun ends whose stem these kana follow: 子|ども, 奥|さん and 最|も, but 温泉|たまご. */
  private int endOfNoun(int run, int end, Grammar kana, boolean lone) {
    if (kana.isFrom(0)) {
      if (lone && ClosedClasses.SUFFIXES.contains(text.spell(run, Math.min(end, run + 2)))) {
        return run + 2;
      }
      boolean adverb = lone && end == run + 1 && endsChunk(end) && words.isEmpty();
      return adverb && "はがの".indexOf(text.codePoint(run)) < 0 ? end : run;
    }
    if (startsWithParticle(run, end) || (!lone && end - run > 2 && text.startsWord(run))) {
      return run;
    }
    for (int unit = run + 1; unit < end; unit++) {
      boolean beforeGrammar =
          kana.isFromParticle(unit - run)
              && (!endsChunk(end) || end - unit > 1 || text.codePoint(unit) == 'は');
      boolean beforeWord =
          "のはが".indexOf(text.codePoint(unit)) >= 0 && startsWithParticle(unit, end);
      if (text.startsWord(unit) && (beforeGrammar || (beforeWord && text.startsWord(unit + 1)))) {
        return unit;
      }
    }
    return end;
  }

  /** The の of 京都のおみやげ. */
  private boolean startsWithParticle(int unit, int end) {
    return end - unit > 2
        && text.startsWord(unit)
        && ClosedClasses.CASE_PARTICLES.indexOf(text.codePoint(unit)) >= 0;
  }

  /** Reads what is left of a run of hiragana: grammar, a word in kana, or both. */
  private int readKana(int run, int from, int end) {
    Grammar kana = new Grammar(text.spell(run, end));
    boolean afterWord = !words.isEmpty();
    int word = from;
    if (afterWord && !kana.isFrom(from - run) && startsWithParticle(from, end)) {
      skipGrammar(from, ++word);
    }
    int wordEnd = endOfKanaWord(run, word, end, kana);
    if (wordEnd > word) {
      add(word, wordEnd, wordEnd - word == 1 && !isPolitePrefix(word));
      bond = wordEnd - word == 1 && isPolitePrefix(word) ? Bond.BOUND : bond;
    }
    skipGrammar(wordEnd, end);
    return end;
  }

  private boolean isPolitePrefix(int unit) {
    return ClosedClasses.POLITE_PREFIXES.indexOf(text.codePoint(unit)) >= 0;
  }

  /** Where a word in kana ends: なでしこ|は, ごみ|の, きれい|な. Where all is grammar, at its start. */
  private int endOfKanaWord(int run, int word, int end, Grammar kana) {
    if (kana.isFrom(word - run)) {
      return word;
    }
    int last = endsChunk(end) ? end - MIN_FINAL_GRAMMAR : end - 1;
    for (int unit = word + 2; unit <= last; unit++) {
      // A model may well cut きれいな as きれ|いな.
      boolean linking =
          unit == end - 1 && unit - word > 2 && "なの".indexOf(text.codePoint(unit)) >= 0;
      if (kana.isFromParticle(unit - run) && (text.startsWord(unit) || linking)) {
        return unit;
      }
    }
    return end;
  }

  /**
   * Where the hiragana from this unit end. を is never part of a word, and so is a run of its own.
   */
  private int endOfKana(int first) {
    int end = first + 1;
    while (text.codePoint(first) != 'を'
        && text.link(end) == ADJACENT
        && (isHiragana(end) || text.codePoint(end) == 'ー')
        && text.codePoint(end) != 'を') {
      end++;
    }
    return end;
  }

  private void skipGrammar(int from, int to) {
    if (from < to) {
      endKeyword();
      String kana = text.spell(from, to);
      for (String suffix : ClosedClasses.SUFFIXES) {
        kana = kana.startsWith(suffix) ? kana.substring(suffix.length()) : kana;
      }
      grammar += kana.isEmpty() ? 0 : ClosedClasses.PARTICLES.contains(kana) ? 1 : 2;
    }
  }

  /** Adds a word to the keyword or starts the next with it, and returns where it ends. */
  private int add(int from, int to, boolean weak) {

    if (bond == Bond.CLOSED || !(weak || keepCompounds || bond == Bond.BOUND)) {
      endKeyword();
    }
    boolean links =
        to == from + 1 && ClosedClasses.COUNTER_LINKS.indexOf(text.codePoint(from)) >= 0;
    bond = (weak && words.isEmpty()) || links ? Bond.BOUND : Bond.OPEN;
    words.add(new Span(from, to));
    return to;
  }

  private void endKeyword() {
    if (words.size() > 1 || (words.size() == 1 && !isKanaInRun(words.get(0)))) {
      keywords.add(new Keyword(List.copyOf(words)));
      grammar += grammar > 0 && keywords.get(keywords.size() - 1).isManner(text) ? 1 : 0;
    }
    words.clear();
    bond = Bond.OPEN;
  }

  /** One kana among other characters is no word, and the index has no term for it. */
  private boolean isKanaInRun(Span word) {
    return word.length() == 1
        && text.script(word.from()) != Script.KANJI
        && (text.continuesJapanese(word.from(), ADJACENT)
            || text.continuesJapanese(word.to(), ADJACENT));
  }

  /** The length of the model's word at this unit without its hiragana: 2 for 提出した. */
  private int headLength(int unit) {
    int end = unit + 1;
    while (text.continuesWith(end, text.script(unit))
        && !text.startsWord(end)
        && !Amount.startsWord(text, end)
        && Grammar.endOfConjunction(text, end) == end) {
      end++;
    }
    return text.isJapanese(unit) ? end - unit : text.charCount(unit);
  }

  private boolean endsChunk(int unit) {
    return unit == text.size() || text.followsSpace(unit);
  }

  private boolean isHiragana(int unit) {
    return text.script(unit) == Script.HIRAGANA;
  }

  private boolean isAlphanumeric(int unit) {
    return text.script(unit).isAlphanumeric();
  }
}
