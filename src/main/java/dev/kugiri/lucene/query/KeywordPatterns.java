package dev.kugiri.lucene.query;

import dev.kugiri.lucene.grammar.Amount;
import dev.kugiri.lucene.grammar.ClosedClasses;
import dev.kugiri.lucene.grammar.Conjugation;
import dev.kugiri.lucene.grammar.Conjugation.Lemma;
import dev.kugiri.lucene.grammar.Grammar;
import dev.kugiri.lucene.keys.Identifiers;
import dev.kugiri.lucene.keys.Spelling;
import dev.kugiri.lucene.query.TermPattern.Slot;
import dev.kugiri.lucene.terms.AlphanumericTerms;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.lucene.terms.TermMarks;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * All that finds one keyword, each with its weight: the keyword as a whole word, its grams, its
 * forms, and the key and the grams of its canonical spelling.
 */
final class KeywordPatterns {
  /** A longer keyword is no word, and has no forms or spellings. */
  private static final int MAX_WORD_UNITS = 32;

  /** A word of fewer kana is found inside too many others to be sought there in the other kana. */
  private static final int MIN_KANA_INSIDE = 4;

  /** Fewer digits in groups are a score or a range, and no telephone number or postcode. */
  private static final int MIN_GROUPED_DIGITS = 7;

  /** How many more units another spelling of an amount may have: 令和六(二〇二四)年 against 2024年. */
  private static final int SLOP_OF_AMOUNT = 8;

  /** How far apart the nouns of 猫の餌 may be in a hit: about one clause, in characters. */
  private static final int SLOP_OF_PARTS = 12;

  private final FieldTerms terms;
  private final Detail detail;
  private final Weights weights;
  private final boolean wholeWords;
  private final Map<TermPattern, Float> patterns = new LinkedHashMap<>();

  KeywordPatterns(FieldTerms terms, Detail detail, Weights weights, boolean wholeWords) {
    this.terms = terms;
    this.detail = detail;
    this.weights = weights;
    this.wholeWords = wholeWords && terms.knowsWords();
  }

  /**
   * Finds the patterns, once.
   *
   * @param exact whether the keyword is known not to be cut out of a longer number or name
   */
  Map<TermPattern, Float> of(PositionedText text, boolean exact) {
    addSpelling(text, exact, 1);
    if (detail == Detail.PLAIN || text.size() > MAX_WORD_UNITS) {
      return patterns;
    }
    if (IntStream.range(0, text.size()).allMatch(unit -> text.script(unit).isAlphanumeric())) {
      addName(text);
    } else if (text.isJapanese(text.size() - 1)) {
      String word = text.spell(0, text.size());
      addForms(word, 1);
      addCanonical(text, word);
      addOtherKana(text, word);
      addParts(text);
    }
    addAmount(text);
    return patterns;
  }

  private void add(TermPattern pattern, float weight) {
    patterns.merge(pattern, weight, Math::max);
  }

  /** Finds the text as it is spelled, best where it is a whole word. */
  private void addSpelling(PositionedText text, boolean exact, float weight) {
    TermPattern anywhere = terms.anywhere(text, exact);
    if (!wholeWords && (detail != Detail.FULL || weight < 1)) {
      add(anywhere, weight);
      return;
    }
    TermPattern whole = terms.whole(text, exact);
    if (wholeWords) {
      // A highlight ends with the phrase's last term, which is uncertain if two have one position.
      add(detail == Detail.HIGHLIGHT && whole.isStacked() ? anywhere : whole, weight);
    } else if (whole.slots().size() > 1 && !weights.wholePhrases()) {
      add(anywhere, 1);
    } else {
      add(anywhere, anywhere.slots().size() > 1 ? weights.insidePhrase() : weights.inside());
      add(whole, 1);
    }
  }

  /** Finds a canonical form where the index has it as a key. */
  private void addKey(String canonical) {
    add(TermPattern.of(canonical + TermMarks.WORD), weights.variant());
    add(TermPattern.of(canonical + TermMarks.VARIANT), weights.variant());
  }

  private void addVariant(String spelling) {
    PositionedText text = terms.cut(spelling);
    if (text.size() > 0) {
      addSpelling(text, true, weights.variant());
    }
  }

  private void addForms(String word, float weight) {
    List<Lemma> lemmas = Conjugation.lemmas(word);
    FormPatterns forms = new FormPatterns(terms, detail == Detail.HIGHLIGHT);
    Map<Boolean, List<Lemma>> derived =
        lemmas.stream()
            .collect(Collectors.partitioningBy(lemma -> Conjugation.isDerivedFrom(lemma, lemmas)));
    // しゃかい is no adjective at all.
    float likelihood =
        Script.of(word.codePointAt(0)) == Script.HIRAGANA ? weights.insidePhrase() : 1;
    forms
        .of(derived.getOrDefault(false, List.of()))
        .forEach(pattern -> add(pattern, Math.min(weight, likelihood)));
    if (detail != Detail.SURE) {
      forms
          .of(derived.getOrDefault(true, List.of()))
          .forEach(pattern -> add(pattern, Math.min(weight, weights.variant())));
    }
  }

  private void addCanonical(PositionedText text, String word) {
    // お問い合わせ is 問い合わせ, but お金 is not 金.
    boolean polite =
        text.size() > 2
            && ClosedClasses.POLITE_PREFIXES.indexOf(text.codePoint(0)) >= 0
            && text.script(1) == Script.KANJI;
    String canonical = Spelling.canonical(text, polite ? 1 : 0, text.size());
    add(TermPattern.of(canonical + TermMarks.VARIANT), weights.variant());
    // No text spells a loanword as its key does, unless that only lacks the last long vowel.
    boolean loanword =
        text.script(0) == Script.KATAKANA && text.script(text.size() - 1) == Script.KATAKANA;
    if (loanword || !canonical.equals(word)) {
      addKey(canonical);
    }
    if (!canonical.equals(word) && (!loanword || word.startsWith(canonical))) {
      addVariant(canonical);
      addForms(canonical, weights.variant());
    }
    // 取組む is 取り組む by the key of its stem.
    for (Lemma lemma : Conjugation.lemmas(canonical)) {
      PositionedText stem = PositionedText.of(lemma.stem());
      if (stem.size() > 1 && stem.script(0) == Script.KANJI && stem.script(1) == Script.KANJI) {
        add(
            TermPattern.of(Spelling.canonical(stem, 0, stem.size()) + TermMarks.VARIANT),
            weights.variant());
      }
    }
  }

  /** りんご as リンゴ, and ゴミ as ごみ. */
  private void addOtherKana(PositionedText text, String word) {
    boolean inHiragana =
        text.script(0) == Script.HIRAGANA && text.size() > 1 && text.script(1) != Script.KANJI;
    String other = inHiragana ? Spelling.inKatakana(word) : Spelling.inHiragana(word);
    boolean isShort =
        text.size() < MIN_KANA_INSIDE && word.codePoints().noneMatch(Character::isIdeographic);
    if (other.equals(word) || text.size() == 1 || Grammar.isAll(inHiragana ? word : other)) {
      return;
    }
    PositionedText respelled = PositionedText.of(other);
    if (!isShort) {
      addVariant(other);
    }
    // くらす is a verb; but before a particle that no verb takes, a noun.
    boolean mayBeVerb = !Conjugation.lemmas(other).isEmpty();
    if (inHiragana || (isShort && !mayBeVerb)) {
      addKey(Spelling.canonical(respelled, 0, respelled.size()));
    }
    if (isShort && !inHiragana) {
      List<String> particles =
          mayBeVerb || text.size() == 2 ? List.of("を", "は") : List.of("を", "は", "が", "の");
      add(new FormPatterns(terms, false).pattern(other, particles), weights.variant());
    }
  }

  /** 猫の餌 finds 猫に餌をやる. The two must be near, or 男の子 would find any text with 男 and 子. */
  private void addParts(PositionedText text) {
    if (detail != Detail.SURE
        && text.size() == 3
        && text.script(0) == Script.KANJI
        && text.script(2) == Script.KANJI
        && ClosedClasses.CASE_PARTICLES.indexOf(text.codePoint(1)) >= 0) {
      List<Slot> slots = new ArrayList<>();
      for (int unit = 0; unit <= 2; unit += 2) {
        slots.add(
            new Slot(
                unit,
                terms.whole(text.slice(new Span(unit, unit + 1)), true).slots().get(0).terms()));
      }
      add(new TermPattern(slots, SLOP_OF_PARTS), weights.inside());
    }
  }

  /** A name in letters and digits is found without its signs, and as the parts of a longer one. */
  private void addName(PositionedText text) {
    if (IntStream.range(0, text.size()).anyMatch(unit -> !text.nameSigns(unit).isEmpty())) {
      return;
    }
    String typed = text.spell(0, text.size());
    String joined =
        text.size() == 1 ? Identifiers.singular(text, 0) : Identifiers.joined(text, 0, text.size());
    boolean digits = typed.chars().noneMatch(Character::isLetter);
    if (text.size() == 1 || !digits || joined.length() >= MIN_GROUPED_DIGITS) {
      // has_many is a word, which the grams of "has many" are not.
      boolean named = text.size() > 1 && !digits && terms.dialect() == Dialect.KEYS;
      patterns.replaceAll(
          (pattern, weight) ->
              named && pattern.slots().size() > 1 ? weights.insidePhrase() : weight);
      add(TermPattern.of(joined + TermMarks.VARIANT), named ? 1 : weights.variant());
      add(TermPattern.of(joined), weights.variant());
      add(TermPattern.of(typed + TermMarks.VARIANT), weights.variant());
    }
    List<Slot> slots = new ArrayList<>();
    for (int unit = 0; unit < text.size(); unit++) {
      for (String part : Identifiers.parts(text, unit)) {
        boolean word = text.script(unit) == Script.LETTER;
        slots.add(
            new Slot(slots.size(), word ? List.of(part, part + TermMarks.VARIANT) : List.of(part)));
      }
    }
    if (slots.size() > FieldTerms.grams(text, 0, text.size()).size()
        && IntStream.range(0, text.size())
            .noneMatch(unit -> AlphanumericTerms.isTailOfNumber(text, unit))) {
      // The parts of one run have one position. A word may stand between OD and 20: OD錠20mg.
      boolean numbered =
          text.size() == 2 && text.script(0) == Script.LETTER && text.script(1) == Script.DIGIT;
      add(
          new TermPattern(
              slots, numbered && detail != Detail.SURE ? 1 : slots.size() - text.size()),
          weights.variant());
    }
  }

  /** An amount is found by its value, with the words before and after it in their places. */
  private void addAmount(PositionedText text) {
    for (int unit = 0; unit < text.size(); unit++) {
      List<Amount> amounts = Amount.at(text, unit);
      if (!amounts.isEmpty()) {
        Amount amount = amounts.get(amounts.size() - 1);
        String before = text.spell(0, unit);
        int end = amount.end();
        String canonical =
            before + amount.value() + (end < text.size() ? text.spell(end, text.size()) : "");
        add(terms.anywhere(PositionedText.of(canonical), true), weights.variant());
        List<Slot> slots = new ArrayList<>();
        terms.cover(text, 0, unit > 1 ? unit : 0, true, slots);
        slots.add(new Slot(unit, List.of(amount.value() + TermMarks.VARIANT)));
        boolean goesOn = end < text.size() && text.continuesJapanese(end, PositionedText.ADJACENT);
        terms.cover(text, goesOn ? end - 1 : end, text.size(), true, slots);
        add(new TermPattern(slots, end < text.size() ? SLOP_OF_AMOUNT : 0), weights.variant());
        return;
      }
    }
  }
}
