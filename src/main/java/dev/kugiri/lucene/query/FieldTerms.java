package dev.kugiri.lucene.query;

import static dev.kugiri.lucene.terms.PositionedText.ADJACENT;

import dev.kugiri.lucene.keys.Keys;
import dev.kugiri.lucene.keys.VerbKeys;
import dev.kugiri.lucene.legacy.Heads;
import dev.kugiri.lucene.query.TermPattern.Slot;
import dev.kugiri.lucene.terms.AlphanumericTerms;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.lucene.terms.TermMarks;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import dev.kugiri.words.Segmenter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Spells a text in the terms that a field's documents are sure to have, whichever model they were
 * indexed with. It belongs to one thread.
 */
record FieldTerms(Segmenter segmenter, Dialect dialect) {
  /** A shorter word in katakana is not sought across a dot, so that パリ does not find パ・リーグ. */
  private static final int MIN_DOTTED = 4;

  /** Whether the documents' terms say where words end. */
  boolean knowsWords() {
    return dialect != Dialect.ANY;
  }

  PositionedText cut(String text) {
    NormalizedText normalized = NormalizedText.of(text);
    int length = normalized.length();
    PositionedText units = new PositionedText();
    units.append(normalized, length, segmenter, segmenter.segment(normalized, 0, length));
    return units;
  }

  /**
   * The gram of these units, with each mark that the index may have put in its place. C++ and 50%
   * must have their signs.
   *
   * @param exact whether the text is known not to go on, so that 5万円 is no part of 8.5万円
   */
  List<String> gram(PositionedText text, int from, int to, boolean exact) {
    String plain = text.spell(from, to);
    if (!text.isJapanese(from)) {
      return alphanumeric(text, from, to, exact);
    }
    if (text.script(from) != Script.KANJI || text.script(to - 1) != Script.KANJI) {
      boolean fragment =
          (to == from + 1 && dialect != Dialect.KEYS) || (!exact && mayHaveDots(text, from));
      return fragment ? List.of(plain, plain + TermMarks.FRAGMENT) : List.of(plain);
    }
    return to - from > 1 || dialect == Dialect.KEYS
        ? List.of(plain, plain + TermMarks.WORD)
        : List.of(plain, plain + TermMarks.WORD, plain + TermMarks.STEM);
  }

  private static boolean mayHaveDots(PositionedText text, int bigram) {
    return text.size() >= MIN_DOTTED
        && text.script(bigram) == Script.KATAKANA
        && text.script(bigram + 1) == Script.KATAKANA;
  }

  private List<String> alphanumeric(PositionedText text, int from, int to, boolean exact) {
    String plain = text.spell(from, to);
    String signs = text.nameSigns(from);
    boolean named =
        text.script(from) == Script.DIGIT
            ? exact && text.size() == 1
            : to == text.size() || AlphanumericTerms.isLetterOfName(text, from);
    List<String> terms = new ArrayList<>();
    if (named && !signs.isEmpty()) {
      // A span that ends in one plus may have been copied from two.
      terms.addAll(signs.equals("+") ? List.of(plain + "+", plain + "++") : List.of(plain + signs));
      if (knowsWords()) {
        return terms;
      }
    }
    terms.add(plain);
    if (terms.size() == 1 && mayBeFragment(text, from, to, exact)) {
      terms.add(plain + TermMarks.FRAGMENT);
    }
    return terms;
  }

  private static boolean mayBeFragment(PositionedText text, int from, int to, boolean exact) {
    if (text.script(from) == Script.DIGIT) {
      return from == 0 ? !exact : AlphanumericTerms.isTailOfNumber(text, from);
    }
    boolean mayGoOn = to == text.size() && !(exact && from == 0);
    return to == from + 1
        && text.charCount(from) == 1
        && (mayGoOn || !text.nameSigns(from).isEmpty());
  }

  /** Finds this text wherever it stands, also inside words. */
  TermPattern anywhere(PositionedText text, boolean exact) {
    List<Slot> slots = new ArrayList<>();
    cover(text, 0, text.size(), exact, slots);
    return positioned(text, slots);
  }

  /**
   * Finds this cut text where it starts and ends on a cut. A unigram model cuts it there just as it
   * does alone, since a part of a best path is itself a best path.
   */
  TermPattern whole(PositionedText text, boolean exact) {
    List<Slot> slots = new ArrayList<>();
    int covered = 0;
    for (int unit = 0; unit < text.size() && knowsWords(); unit++) {
      int end = dialect == Dialect.KEYS ? Keys.endOfWord(text, unit) : Heads.end(text, unit);
      if (end > unit) {
        cover(text, covered, unit, exact, slots);
        boolean stem = end == unit + 1 && text.continuesWith(end, Script.HIRAGANA);
        slots.add(
            new Slot(
                unit, stem ? stems(text, unit) : List.of(text.spell(unit, end) + TermMarks.WORD)));
        covered = end;
      }
    }
    cover(text, covered, text.size(), exact, slots);
    return positioned(text, slots);
  }

  /** The terms of a kanji that starts a word, however a document cuts the hiragana after it. */
  List<String> stems(PositionedText text, int unit) {
    String kanji = text.spell(unit, unit + 1);
    List<String> terms = new ArrayList<>(List.of(kanji + TermMarks.WORD));
    List<String> verbs =
        dialect == Dialect.KEYS ? VerbKeys.at(text, unit) : List.of(kanji + TermMarks.STEM);
    terms.addAll(verbs.isEmpty() ? List.of(text.spell(unit, unit + 2) + TermMarks.WORD) : verbs);
    return terms;
  }

  /** Adds slots, by unit, that cover these units. A bigram may reach one unit beyond them. */
  void cover(PositionedText text, int from, int to, boolean exact, List<Slot> slots) {
    for (Span gram : grams(text, from, to)) {
      slots.add(new Slot(gram.from(), gram(text, gram.from(), gram.to(), exact)));
    }
  }

  /**
   * The fewest grams that cover these units. A last, single character looks back for its bigram.
   */
  static List<Span> grams(PositionedText text, int from, int to) {
    List<Span> grams = new ArrayList<>();
    int unit = from;
    while (unit < to) {
      int end = unit + 1;
      boolean looksBack = text.continuesJapanese(unit, ADJACENT);
      if (text.continuesJapanese(end, ADJACENT) && (end < to || !looksBack)) {
        looksBack = false;
        end++;
      }
      while (!text.isJapanese(unit)
          && end - unit < AlphanumericTerms.MAX_UNITS
          && AlphanumericTerms.continuesInQuery(text, end)) {
        end++;
      }
      grams.add(new Span(looksBack ? unit - 1 : unit, end));
      unit = end;
    }
    return grams;
  }

  /** Turns the slots' units into positions, which leave a gap at a sentence end. */
  static TermPattern positioned(PositionedText text, List<Slot> slots) {
    slots.sort(Comparator.comparingInt(Slot::position));
    int unit = 0;
    int position = 0;
    for (int i = 0; i < slots.size(); i++) {
      Slot slot = slots.get(i);
      while (unit < slot.position()) {
        position += text.distance(++unit);
      }
      if (position != unit) {
        slots.set(i, new Slot(position, slot.terms()));
      }
    }
    return new TermPattern(slots);
  }
}
