package dev.kugiri.suggest;

import dev.kugiri.lucene.grammar.Grammar;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A stretch of a query that the visitor seeks: no operator, field name, exclusion or pattern. */
record Keyword(int start, String text) {
  /** What excludes the keyword after it. */
  static final String MINUS = "-－−";

  /** The signs that tell identifiers apart. Hyphens, dots in katakana and spaces do not. */
  static final String SIGNS = "_.:$#>";

  static final Pattern UNSPACED = Pattern.compile("[^\\s　]+");

  /** Letters, with the signs that stand inside a name or an identifier. */
  private static final Pattern LETTERS =
      Pattern.compile(
          "(?<![\\p{L}\\p{M}\\p{N}・･_*?\\\\^~-])[\\p{L}\\p{N}_]"
              + "(?:(?:::\\$?|->|[・･.'-])?[\\p{L}\\p{M}\\p{N}_])*+(?![:*])");

  private static final Pattern ONE_SCRIPT =
      Pattern.compile("[ァ-ヴーｦ-ﾟ]{3,}+|[0-9A-Za-z_'０-９Ａ-Ｚａ-ｚ]{4,}+|\\p{IsHan}{2,}+");
  private static final Pattern READING = Pattern.compile("[ぁ-ゔー]++");
  private static final int SHORTEST_READING = 3;
  private static final Set<String> OPERATORS = Set.of("AND", "OR", "NOT", "TO");

  static List<Keyword> allOf(String query) {
    List<Keyword> keywords = new ArrayList<>();
    String before = "";
    for (Matcher word = UNSPACED.matcher(query); word.find(); before = word.group()) {
      if (MINUS.indexOf(word.group().charAt(0)) < 0 && !before.equals("NOT")) {
        LETTERS
            .matcher(word.group())
            .results()
            .filter(run -> !OPERATORS.contains(run.group()))
            .forEach(run -> keywords.add(new Keyword(word.start() + run.start(), run.group())));
      }
    }
    return keywords;
  }

  /** The text's {@link #SIGNS}, in order. */
  static String signs(String text) {
    StringBuilder signs = new StringBuilder();
    text.chars().filter(c -> SIGNS.indexOf(c) >= 0).forEach(signs::appendCodePoint);
    return signs.toString();
  }

  /**
   * The stretches that may be words by themselves: its runs of one script, if it is more than one,
   * and the hiragana that it starts with, up to their grammar, as in かっこんとうの値段.
   */
  List<Keyword> parts() {
    List<Keyword> parts = new ArrayList<>();
    ONE_SCRIPT
        .matcher(text)
        .results()
        .filter(run -> run.group().length() < text.length())
        .forEach(run -> parts.add(new Keyword(start + run.start(), run.group())));
    Matcher reading = READING.matcher(text);
    int run = reading.lookingAt() ? reading.end() : 0;
    for (int end = run - 1; end >= SHORTEST_READING; end--) {
      if (Grammar.isAll(text.substring(end, run))) {
        parts.add(0, new Keyword(start, text.substring(0, end)));
      }
    }
    return parts;
  }
}
