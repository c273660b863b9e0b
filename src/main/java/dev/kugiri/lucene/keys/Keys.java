package dev.kugiri.lucene.keys;

import static dev.kugiri.lucene.terms.PositionedText.ADJACENT;

import dev.kugiri.lucene.grammar.Amount;
import dev.kugiri.lucene.grammar.ClosedClasses;
import dev.kugiri.lucene.terms.Okurigana;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.TermList;
import dev.kugiri.lucene.terms.TermLister;
import dev.kugiri.lucene.terms.TermMarks;
import dev.kugiri.text.Script;
import java.util.List;

/**
 * Lists the keys of a text: each word of the model's cut as it is written, and the canonical form
 * of whatever is written otherwise. A query makes its keys with the same functions.
 *
 * @lucene.internal
 */
public final class Keys {
  /** No key has more units. */
  private static final int MAX_UNITS = TermLister.REACH - 1;

  /** A compound with okurigana or an old kanji gets keys for spans of up to this many words. */
  private static final int MAX_WORDS = 4;

  private final PositionedText units;
  private final TermList terms;

  Keys(PositionedText units, TermList terms) {
    this.units = units;
    this.terms = terms;
  }

  /** The key of a whole value, such as a title: a hash in three private-use characters. */
  public static String ofValue(PositionedText units) {
    char[] text = units.spell(0, units.size()).toCharArray();
    long hash = 0;
    for (char character : text) {
      hash = (hash + character) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    char[] key = {'\uE000', '\uE000', '\uE000', TermMarks.WORD};
    for (int i = 0; i < 3; i++) {
      key[i] = (char) (key[i] + (hash >>> (12 * i) & 0xFFF));
    }
    return new String(key);
  }

  /**
   * Adds the keys that say that a whole word starts at this unit, if one does.
   *
   * @return the length of the key if it is kanji alone, and else 0
   */
  int listWord(int unit) {
    int end = endOfWord(units, unit);
    if (end == unit + 1 && units.continuesWith(end, Script.HIRAGANA)) {
      List<String> verbs = VerbKeys.at(units, unit);
      verbs.forEach(key -> terms.add(unit, unit + 2, key));
      if (hasOkurigana(unit)) {
        if (verbs.isEmpty()) {
          terms.add(unit, unit + 2, TermMarks.WORD);
        }
        return 0;
      }
    }
    if (end == unit) {
      return 0;
    }
    terms.add(unit, end, TermMarks.WORD);
    boolean kanji = units.script(unit) == Script.KANJI && units.script(end - 1) == Script.KANJI;
    return kanji ? end - unit : 0;
  }

  /** A model often takes a kanji and its particle for one word, as 際に. That kanji is no stem. */
  private boolean hasOkurigana(int kanji) {
    int tail = units.wordEnd(kanji) - kanji - 1;
    return tail > 1
        || (tail == 1 && ClosedClasses.CASE_PARTICLES.indexOf(units.codePoint(kanji + 1)) < 0);
  }

  /**
   * Where the word that starts at this unit ends without its hiragana tail, which a word in
   * hiragana alone does not have. It is the unit itself where no word with a key starts: particles
   * and single kana have none.
   */
  public static int endOfWord(PositionedText units, int unit) {
    if (!units.isJapanese(unit)
        || !units.startsWord(unit)
        || units.role(unit) == PositionedText.STARTS_FUNCTION_WORD) {
      return unit;
    }
    int end = unit + 1;
    boolean inKana = units.script(unit) == Script.HIRAGANA;
    while (units.continuesJapanese(end, ADJACENT)
        && !units.startsWord(end)
        && (inKana || units.script(end) != Script.HIRAGANA)) {
      end++;
    }
    boolean oneKana = end == unit + 1 && units.script(unit) != Script.KANJI;
    // A model cuts a word in hiragana that it lacks into pieces, as かん|たん.
    boolean piece =
        inKana
            && units.continuesWith(end, Script.HIRAGANA)
            && units.role(unit) != PositionedText.STARTS_CONTENT_WORD
            && ClosedClasses.CASE_PARTICLES.indexOf(units.codePoint(end)) < 0;
    return oneKana || piece || end - unit > MAX_UNITS ? unit : end;
  }

  /** Adds the canonical forms of what starts at this unit, where the grams would not find them. */
  void listVariants(int unit) {
    Script script = units.script(unit);
    if (script == Script.KANJI || script == Script.DIGIT) {
      for (Amount amount : Amount.at(units, unit)) {
        String written = units.spell(unit, amount.end()) + units.nameSigns(amount.end() - 1);
        // The grams have no hyphens, and 1-2-3 is canonical.
        boolean plain = amount.value().replace("-", "").equals(written);
        if (!plain || hasSign(unit, amount.end(), "(")) {
          addVariant(unit, amount.end(), amount.value());
        }
      }
    }
    if (script.isAlphanumeric()) {
      listNames(unit);
    } else if (script == Script.KATAKANA && units.startsWord(unit)) {
      listLoanwords(unit);
    } else if (script == Script.KANJI && units.startsWord(unit)) {
      listCompounds(unit);
    }
  }

  private void listNames(int unit) {
    int name = Identifiers.end(units, unit, false);
    int scoped = Identifiers.end(units, unit, true);
    for (int end : scoped > name ? new int[] {name, scoped} : new int[] {name}) {
      boolean inLetters = units.script(unit) == Script.LETTER || hasSign(unit, end, "×");
      if (end > unit + 1 && inLetters && hasSign(unit, end, "_-×.:\\")) {
        addVariant(unit, end, Identifiers.joined(units, unit, end));
      }
    }
    if (units.script(unit) == Script.LETTER) {
      List<String> parts = Identifiers.parts(units, unit);
      for (String part : parts.size() > 1 ? parts : List.<String>of()) {
        if (part.length() > 1) {
          addVariant(unit, unit + 1, part);
        }
      }
      if (parts.size() == 1 && parts.get(0).endsWith("s")) {
        String singular = Identifiers.singular(units, unit);
        if (!singular.equals(parts.get(0))) {
          addVariant(unit, unit + 1, singular);
        }
      }
    }
  }

  private boolean hasSign(int from, int to, String signs) {
    for (int unit = from + 1; unit < to; unit++) {
      if (signs.indexOf(units.sign(unit)) >= 0) {
        return true;
      }
    }
    return false;
  }

  /**
   * Another spelling may be cut otherwise, so a run of katakana has a key for each span of its
   * words that starts or ends it, with or without dots.
   */
  private void listLoanwords(int unit) {
    boolean startsRun = units.link(unit) != ADJACENT || units.script(unit - 1) != Script.KATAKANA;
    int word = units.wordEnd(unit);
    for (int end = word; end - unit <= MAX_UNITS; end = units.wordEnd(end)) {
      if (end == word || startsRun || !units.continuesWith(end, Script.KATAKANA)) {
        String canonical = Spelling.canonical(units, unit, end);
        if (!canonical.equals(units.spell(unit, end)) || hasSign(unit, end, "・=-")) {
          addVariant(unit, end, canonical);
        } else if (end > word) {
          terms.add(unit, end, TermMarks.WORD);
        }
      }
      if (units.link(end) > PositionedText.HYPHEN || units.script(end) != Script.KATAKANA) {
        return;
      }
    }
  }

  /** Adds each span of words from this one that has an old kanji, okurigana or a linking kana. */
  private void listCompounds(int unit) {
    boolean respelled = false;
    int words = 0;
    int kanji = unit;
    while (words < MAX_WORDS && kanji - unit < MAX_UNITS / 2) {
      respelled |= KanjiVariants.common(units.codePoint(kanji)) != units.codePoint(kanji);
      int next = kanji + 1;
      if (!units.continuesWith(next, Script.KANJI) || units.startsWord(next)) {
        words++;
        // The key covers the last okurigana too, for the highlighter.
        int end = kanji > unit ? Okurigana.end(units, next) : next;
        if (respelled || (end > next && next == unit + 2 && words == 2)) {
          addVariant(unit, end, Spelling.canonical(units, unit, end));
        }
      }
      int linked = linkedKanji(kanji);
      if (linked > kanji) {
        respelled = true;
        kanji = linked;
      } else if (units.continuesWith(next, Script.KANJI)) {
        kanji = next;
      } else {
        return;
      }
    }
  }

  /** The kanji that a kana links this one to, as in 霞ヶ関 and 売り上げ; or else the unit itself. */
  private int linkedKanji(int kanji) {
    if (kanji + 1 < units.size() && Spelling.isLink(units, kanji + 1)) {
      return kanji + 2;
    }
    int next = Okurigana.nextKanji(units, kanji);
    // After a longer word, し is a form of する: 提出し次第.
    boolean suru = next > kanji && !units.startsWord(kanji) && units.codePoint(kanji + 1) == 'し';
    return next > kanji && !suru && Okurigana.isCompound(units, kanji, next) ? next : kanji;
  }

  private void addVariant(int from, int to, String canonical) {
    terms.add(from, to, canonical + TermMarks.VARIANT);
  }
}
