package dev.kugiri.lucene.query;

import dev.kugiri.lucene.grammar.Keyword;
import dev.kugiri.lucene.grammar.KeywordSplitter;
import dev.kugiri.lucene.keys.WordKey;
import dev.kugiri.lucene.terms.AlphanumericTerms;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A query's plain text, read: its keywords, what each weighs, and the share that a hit needs. */
final class QueryText {
  /** A synonym's entry is sought in no more units than this. */
  private static final int MAX_SYNONYM_UNITS = 40;

  /** 使い方 is rare, and yet pages on how to use a thing seldom say it. */
  private static final double MANNER = 0.4;

  private final String source;
  private final PositionedText units;
  private final ToDoubleFunction<String> says;
  private final Rarity rarity;
  private final List<Keyword> keywords;
  private final int grammar;
  private final double share;

  /** With {@code keepCompounds}, 津波警報 is one keyword and not two. */
  QueryText(String source, FieldTerms terms, QuerySettings settings, boolean keepCompounds) {
    this.source = source;
    units = terms.cut(source);
    says = settings.questionWeights();
    rarity = new Rarity(units, terms.segmenter().model(), settings.idf());
    KeywordSplitter splitter = new KeywordSplitter(units, rarity.model(), keepCompounds);
    Set<String> distinct = new HashSet<>();
    keywords =
        splitter.keywords().stream()
            .filter(keyword -> distinct.add(typed(keyword.units()) + keyword.units().length()))
            .toList();
    grammar = splitter.grammar();
    boolean compound = IntStream.range(1, keywords.size()).allMatch(this::followsNoun);
    share = Share.of(keywords.size(), grammar, compound);
  }

  private boolean followsNoun(int keyword) {
    int from = keywords.get(keyword).units().from();
    return from == keywords.get(keyword - 1).units().to()
        && units.script(from - 1) != Script.HIRAGANA;
  }

  List<Keyword> keywords() {
    return keywords;
  }

  /** The share of the keywords' weight that a hit must have. */
  double share() {
    return share;
  }

  /** Whether a hit may lack some keywords. */
  boolean isSentence() {
    return share < 1;
  }

  /** Whether it has more grammar than one particle. */
  boolean isQuestion() {
    return grammar > 1;
  }

  /** Whether it is one kana, which the index has only as the start of bigrams. */
  boolean isOneKana() {
    return units.size() == 1 && units.isJapanese(0) && units.script(0) != Script.KANJI;
  }

  String source() {
    return source;
  }

  PositionedText units() {
    return units;
  }

  /** The stretches between spaces. */
  List<Span> chunks() {
    List<Span> chunks = new ArrayList<>();
    int from = 0;
    for (int unit = 1; unit <= units.size(); unit++) {
      if (unit == units.size() || units.followsSpace(unit)) {
        chunks.add(new Span(from, unit));
        from = unit;
      }
    }
    return chunks;
  }

  /** These units as they were typed, with the signs of a name such as C++. */
  String typed(Span span) {
    if (span.length() <= 0) {
      return "";
    }
    int end = units.end(span.to() - 1) + units.nameSigns(span.to() - 1).length();
    return source.substring(units.start(span.from()), Math.min(end, source.length()));
  }

  /**
   * Whether a keyword is known to be no part of a longer number or name. At the edge of a longer
   * text it may be: 5万円の家賃 can be copied from 8.5万円の家賃.
   */
  boolean isExact(Span keyword) {
    boolean last = keyword.to() == units.size();
    boolean alone =
        units.followsSpace(keyword.from()) && (last || units.followsSpace(keyword.to()));
    boolean startsInside =
        keyword.from() == 0
            ? units.script(0) == Script.DIGIT
            : AlphanumericTerms.isTailOfNumber(units, keyword.from());
    boolean endsInside =
        last
            && units.script(keyword.to() - 1) == Script.LETTER
            && units.charCount(keyword.to() - 1) == 1;
    return alone || !(startsInside || endsInside);
  }

  /**
   * The weight that a hit must have, if so many keywords are searched. The site may lack a word
   * that its models do not know, so among many keywords such a word hardly raises the bar.
   */
  double bar(int searched) {
    return share
        * keywords.stream()
            .limit(searched)
            .mapToDouble(keyword -> weight(keyword) * (rarity.isUnknown(keyword) ? share : 1))
            .sum();
  }

  /** The words of a longer keyword, and the stem of an inflected one. */
  Set<Span> parts(Keyword keyword) {
    Set<Span> parts = new LinkedHashSet<>(keyword.words());
    Span all = keyword.units();
    for (Span word : keyword.words()) {
      int head = word.from();
      while (head < word.to() && units.script(head) != Script.HIRAGANA) {
        head++;
      }
      if (head > word.from()) {
        parts.add(new Span(word.from(), head));
      }
      for (int unit = head; unit < word.to(); unit++) {
        int end = Math.min(word.to(), units.wordEnd(unit));
        if (units.role(unit) == PositionedText.STARTS_CONTENT_WORD && end - unit > 1) {
          parts.add(new Span(unit, end));
        }
      }
    }
    parts.remove(all);
    return parts;
  }

  /** How much a keyword tells: its rarity, times how much of a subject it is. */
  double weight(Keyword keyword) {
    return rarity.of(keyword) * says(keyword.units());
  }

  /** How much of a subject these units are, from 0 to 1. */
  double says(Span word) {
    return says.applyAsDouble(units.spell(word.from(), word.to())) * manner(word);
  }

  /** The discount for a word that only asks how, and for its parts; 1 for any other. */
  double manner(Span word) {
    return new Keyword(List.of(word)).isManner(units) ? MANNER : 1;
  }

  /**
   * For each keyword, itself with a synonym in place of a stretch that overlaps it. A rule for
   * several keywords is an alternative for each, so no rule changes what the others find.
   */
  List<Set<String>> synonyms(SynonymLookup lookup) {
    List<Set<String>> synonyms = new ArrayList<>();
    keywords.forEach(keyword -> synonyms.add(new LinkedHashSet<>()));
    BitSet edges = new BitSet();
    for (int unit = 0; unit <= units.size() && units.size() <= Limits.MAX_TERMS; unit++) {
      edges.set(
          unit,
          units.startsWord(unit)
              || (unit > 0
                  && units.script(unit) != units.script(unit - 1)
                  && units.script(unit) != Script.HIRAGANA));
    }
    keywords.forEach(keyword -> edges.set(keyword.units().to(), !edges.isEmpty()));
    for (int from = edges.nextSetBit(0); from >= 0; from = edges.nextSetBit(from + 1)) {
      for (int to = edges.nextSetBit(from + 1);
          to >= 0 && to - from <= MAX_SYNONYM_UNITS;
          to = edges.nextSetBit(to + 1)) {
        List<String> others = lookup.of(WordKey.of(units, from, to));
        for (int i = 0; i < keywords.size() && !others.isEmpty(); i++) {
          Span keyword = keywords.get(i).units();
          if (keyword.overlaps(new Span(from, to))) {
            String before = typed(new Span(keyword.from(), from));
            String after = typed(new Span(to, keyword.to()));
            for (String other : others) {
              synonyms.get(i).add(before + other + after);
            }
          }
        }
      }
    }
    return synonyms;
  }
}
