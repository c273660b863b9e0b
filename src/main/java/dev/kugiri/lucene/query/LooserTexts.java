package dev.kugiri.lucene.query;

import dev.kugiri.lucene.grammar.ClosedClasses;
import dev.kugiri.lucene.grammar.Keyword;
import dev.kugiri.lucene.syntax.Clause;
import dev.kugiri.lucene.syntax.Clause.Kind;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * What to search for if a text finds nothing: its compounds as words, and then fewer keywords. A
 * subject that is a name always stays, so a name that the site does not have finds nothing.
 */
final class LooserTexts {
  /** Each text may cost a search. */
  private static final int MAX_TEXTS = 8;

  /** A shorter piece of katakana is more likely part of a name than a word. */
  private static final int MIN_KATAKANA = 3;

  /** Of two names, the first is more often the subject. */
  private static final double FIRST = 1.4;

  /**
   * A first word that is no name may be left out for others of so many times its weight: 訃報 宮川泰.
   */
  private static final double OUTWEIGHS = 2;

  /** A text of more keywords is searched by this many. */
  private static final int MAX_KEYWORDS = 4;

  private final QueryText text;

  LooserTexts(QueryText text) {
    this.text = text;
  }

  /** A query in Latin letters that excludes a word may be a command, such as tar -czf. */
  static List<String> asCommand(String source, Clause root) {
    boolean onlyWords =
        root.children().stream()
            .allMatch(
                clause ->
                    (clause.kind() == Kind.EXCLUDED ? clause.child() : clause).kind()
                        == Kind.WORDS);
    boolean options =
        root.children().stream()
            .filter(clause -> clause.kind() == Kind.EXCLUDED)
            .allMatch(clause -> clause.child().text().charAt(0) < 0x80);
    return onlyWords && options && root.count(Kind.EXCLUDED) > 0 && source.indexOf('"') < 0
        ? List.of('"' + source.strip() + '"')
        : List.of();
  }

  /** The texts, those that keep more first. */
  List<String> list() {
    List<Keyword> keywords = text.keywords();
    if (keywords.isEmpty()) {
      return List.of();
    }
    Keyword subject = subject(keywords);
    ToDoubleFunction<Keyword> weight =
        keyword -> keyword.equals(subject) ? Double.MAX_VALUE : text.weight(keyword);
    List<Keyword> heaviest =
        keywords.stream()
            .sorted(Comparator.comparingDouble(weight).reversed())
            .limit(MAX_KEYWORDS)
            .toList();
    List<List<Keyword>> subsets = new ArrayList<>();
    for (int bits = (1 << heaviest.size()) - 1; bits > 0; bits--) {
      int subset = bits;
      subsets.add(
          keywords.stream()
              .filter(
                  keyword ->
                      heaviest.contains(keyword) && (subset >> heaviest.indexOf(keyword) & 1) == 1)
              .toList());
    }
    subsets.removeIf(
        kept ->
            !kept.contains(subject)
                && (isName(subject) || weight(kept) < OUTWEIGHS * text.weight(subject)));
    subsets.sort(Comparator.comparingDouble(this::weight).reversed());
    Set<String> texts = new LinkedHashSet<>();
    for (List<Keyword> kept : subsets) {
      if (cutsName(keywords, kept)) {
        continue;
      }
      String whole =
          kept.stream()
              .map(keyword -> text.typed(keyword.units()))
              .collect(Collectors.joining(" "));
      String inWords = kept.stream().map(this::inWords).collect(Collectors.joining(" "));
      if (kept.size() < keywords.size()) {
        texts.add(whole);
      }
      if (!inWords.equals(whole)) {
        texts.add(inWords);
      }
    }
    if (text.isQuestion()) {
      // A question is about its words, however it joins them: 1ダースはいくつ.
      text.parts(heaviest.get(0)).stream()
          .filter(part -> part.length() > 1)
          .max(Comparator.comparingDouble(part -> text.weight(new Keyword(List.of(part)))))
          .ifPresent(part -> texts.add(text.typed(part)));
    }
    List<String> list = new ArrayList<>(texts);
    // The last is the subject alone, which is never left out.
    while (list.size() > MAX_TEXTS) {
      list.remove(MAX_TEXTS - 2);
    }
    return list;
  }

  /**
   * The first keyword, unless a later name outweighs it. Any other word that the site never uses
   * weighs much too, but is seldom what is sought: 値段 in カペシタビン 値段.
   */
  private Keyword subject(List<Keyword> keywords) {
    Keyword subject = keywords.get(0);
    double most = text.weight(subject) * (isName(subject) ? FIRST : 1);
    for (Keyword keyword : keywords) {
      if (isName(keyword) && text.weight(keyword) > most) {
        subject = keyword;
        most = text.weight(keyword);
      }
    }
    return subject;
  }

  private boolean isName(Keyword keyword) {
    return text.units().script(keyword.units().from()).isForeign();
  }

  private double weight(List<Keyword> keywords) {
    return keywords.stream().mapToDouble(text::weight).sum();
  }

  /** Whether part of a run of katakana is left out: アジア is not アジアチャンピオンズリーグ. */
  private boolean cutsName(List<Keyword> keywords, List<Keyword> kept) {
    PositionedText units = text.units();
    for (int i = 1; i < keywords.size(); i++) {
      int edge = keywords.get(i).units().from();
      if (kept.contains(keywords.get(i)) != kept.contains(keywords.get(i - 1))
          && keywords.get(i - 1).units().to() == edge
          && units.link(edge) == PositionedText.ADJACENT
          && isInsideKatakana(edge)) {
        return true;
      }
    }
    return false;
  }

  private boolean isInsideKatakana(int edge) {
    return edge > 0
        && text.units().script(edge) == Script.KATAKANA
        && text.units().script(edge - 1) == Script.KATAKANA;
  }

  /** A keyword without the one kanji that ends it, or as two loanwords: ラーメン屋, ウチダコウジン. */
  private String inWords(Keyword keyword) {
    PositionedText units = text.units();
    Span all = keyword.units();
    Span last = keyword.words().get(keyword.words().size() - 1);
    boolean honorific = ClosedClasses.HONORIFICS.indexOf(units.codePoint(all.to() - 1)) >= 0;
    boolean suffix =
        keyword.words().size() == 2
            && keyword.words().get(0).length() > 1
            && last.length() == 1
            && units.script(last.from()) == Script.KANJI
            && units.script(last.from() - 1) != Script.HIRAGANA;
    if (all.length() > 2 && (honorific || suffix)) {
      return text.typed(new Span(all.from(), all.to() - 1));
    }
    for (Span word : keyword.words()) {
      int edge = word.from();

      if (Math.min(edge - all.from(), all.to() - edge)
              >= (isInsideKatakana(edge) ? MIN_KATAKANA : 2)
          && units.script(edge) != Script.HIRAGANA) {
        return text.typed(new Span(all.from(), edge)) + " " + text.typed(new Span(edge, all.to()));
      }
    }
    return text.typed(all);
  }
}
