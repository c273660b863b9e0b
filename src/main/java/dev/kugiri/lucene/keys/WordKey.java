package dev.kugiri.lucene.keys;

import dev.kugiri.lucene.grammar.Amount;
import dev.kugiri.lucene.grammar.Conjugation;
import dev.kugiri.lucene.grammar.Conjugation.Lemma;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.Script;
import java.util.List;
import java.util.Objects;

/**
 * The one key of all the spellings and forms of a word, under any model. Synonyms are compared by
 * it: ゴミ meets ごみ, 引越し 引っ越し, 買った 買う, and Wi-Fi wifi, while C++, C# and C differ.
 *
 * @lucene.internal
 */
public final class WordKey {
  private WordKey() {}

  /** The key of a text, which is empty if it has only signs. */
  public static String of(String text) {
    PositionedText units = PositionedText.of(text);
    return of(units, 0, units.size());
  }

  /** The key of these units. */
  public static String of(PositionedText units, int from, int to) {
    StringBuilder key = new StringBuilder();
    int unit = from;
    while (unit < to) {
      List<Amount> amounts = Amount.at(units, unit);
      int end = unit + 1;
      if (!amounts.isEmpty() && amounts.get(0).end() <= to) {
        key.append(amounts.get(0).value());
        end = amounts.get(0).end();
      } else if (units.script(unit).isAlphanumeric()) {
        // The plus in A+B joins two words, and is no part of a name.
        boolean joins = end < to && units.script(end) == Script.LETTER && !units.followsSpace(end);
        key.append(Identifiers.singular(units, unit)).append(joins ? "" : units.nameSigns(unit));
      } else {
        while (end < to && units.isJapanese(end) && Amount.at(units, end).isEmpty()) {
          end++;
        }
        key.append(Spelling.canonical(units, unit, end));
      }
      unit = end;
    }
    return inOneKana(withoutEnding(key.toString()));
  }

  private static String withoutEnding(String word) {
    List<Lemma> lemmas = Conjugation.lemmas(word);
    // A noun in kana may well end as a verb does.
    if (lemmas.isEmpty() || Script.of(word.codePointAt(0)) == Script.HIRAGANA) {
      return word;
    }
    Lemma lemma =
        lemmas.get(Conjugation.isDerivedFrom(lemmas.get(0), lemmas) ? lemmas.size() - 1 : 0);
    String stem = lemma.stem();
    if (word.startsWith("する", stem.length()) && stem.length() > 1) {
      return stem;
    }
    return Objects.requireNonNullElse(
        VerbKeys.of(lemma), stem + lemma.row().family().endings().get(0));
  }

  private static String inOneKana(String word) {
    if (word.isEmpty() || Script.of(word.codePointAt(0)) != Script.HIRAGANA) {
      return Spelling.inKatakana(word);
    }
    PositionedText katakana = PositionedText.of(Spelling.inKatakana(word));
    return Spelling.canonical(katakana, 0, katakana.size());
  }
}
