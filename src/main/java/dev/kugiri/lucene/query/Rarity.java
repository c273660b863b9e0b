package dev.kugiri.lucene.query;

import dev.kugiri.lucene.grammar.Keyword;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.text.Script;
import dev.kugiri.words.WordModel;
import java.util.function.ToDoubleFunction;

/**
 * Estimates the inverse document frequency of a text's keywords. It asks the models and not the
 * index, so that the hits are the same on every shard and replica, and after every commit.
 *
 * @param gramIdf the idf of a word's rarest gram: infinite if one is unknown, NaN if none is known
 */
record Rarity(PositionedText units, WordModel model, ToDoubleFunction<String> gramIdf) {
  /** One document in ten thousand. A rarer keyword tells no more, and may be a slip. */
  private static final double MOST = 9;

  /** A compound's words tend to occur together, so all but the rarest count for this much. */
  private static final double FURTHER_WORD = 0.3;

  /** A verb or an adjective is found in all its forms, and so is commoner than the one typed. */
  private static final double INFLECTED = 0.7;

  /** The logarithm of the number of words in a usual document. */
  private static final double LOG_DOCUMENT_LENGTH = 5;

  // A short word that the models lack is more likely a common one of another field than a name, so
  // a word has at most this idf for each character.
  private static final double PER_KANJI = 3.5;
  private static final double PER_KANA = 2;

  // How much rarer than its rarest gram a longer word is. Loanwords share many of their grams.
  private static final double LONGER_WORD = 0.5;
  private static final double LONGER_LOANWORD = 2;

  /** The idf of a word with a gram that too few documents had for the model to keep it. */
  private static final double UNKNOWN_GRAM = 7;

  double of(Keyword keyword) {
    double rarest = 0;
    double sum = 0;
    for (Span word : keyword.words()) {
      for (int from = word.from(), unit = from + 1; unit <= word.to(); unit++) {
        if (unit == word.to() || units.startsWord(unit)) {
          double idf = ofWord(from, unit);
          rarest = Math.max(rarest, idf);
          sum += idf;
          from = unit;
        }
      }
    }
    Span all = keyword.units();
    boolean inflected =
        units.script(all.from()) == Script.KANJI && units.script(all.to() - 1) == Script.HIRAGANA;
    return Math.min(MOST, rarest + FURTHER_WORD * (sum - rarest)) * (inflected ? INFLECTED : 1);
  }

  /** Whether the training text is known to have hardly had this keyword. */
  boolean isUnknown(Keyword keyword) {
    Span all = keyword.units();
    return Double.isInfinite(gramIdf.applyAsDouble(units.spell(all.from(), all.to())));
  }

  private double ofWord(int from, int to) {
    String word = units.spell(from, to);
    Script script = units.script(from);
    double most = word.length() * (script == Script.KANJI ? PER_KANJI : PER_KANA);
    int id = model.find(word);
    double counted =
        id == WordModel.UNKNOWN ? most : -Math.log(model.share(id)) - LOG_DOCUMENT_LENGTH;
    double byCount = Math.max(0.5, Math.min(most, counted));
    double byGram = gramIdf.applyAsDouble(word);
    if (Double.isNaN(byGram)) {
      return byCount;
    }
    if (Double.isInfinite(byGram)) {
      return Math.max(byCount, Math.min(most, UNKNOWN_GRAM));
    }
    if (word.length() <= 2) {
      return byGram;
    }
    return script == Script.KATAKANA
        ? Math.max(byGram, Math.min(byCount, byGram + LONGER_LOANWORD))
        : byGram + LONGER_WORD;
  }
}
