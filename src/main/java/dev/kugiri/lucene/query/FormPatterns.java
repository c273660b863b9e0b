package dev.kugiri.lucene.query;

import dev.kugiri.lucene.grammar.Conjugation;
import dev.kugiri.lucene.grammar.Conjugation.Lemma;
import dev.kugiri.lucene.keys.VerbKeys;
import dev.kugiri.lucene.query.TermPattern.Slot;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds the forms of a verb or an adjective: by its key where it has one, and else in bigrams. */
final class FormPatterns {
  /** Enough for 読みませんでした. Each kana of each length takes one of Lucene's clauses. */
  private static final int MAX_HIGHLIGHTED_ENDING = 7;

  private final FieldTerms terms;
  private final boolean inFull;

  /** With {@code inFull}, whole endings are matched too, for a highlighter to mark. */
  FormPatterns(FieldTerms terms, boolean inFull) {
    this.terms = terms;
    this.inFull = inFull;
  }

  /** A pattern for each stem and length of ending. Rows that share those are sought in one pass. */
  List<TermPattern> of(List<Lemma> lemmas) {
    List<TermPattern> patterns = new ArrayList<>();
    Map<String, Map<Integer, List<String>>> byStem = new LinkedHashMap<>();
    for (Lemma lemma : lemmas) {
      String key = terms.dialect() == Dialect.KEYS ? VerbKeys.of(lemma) : null;
      if (key != null) {
        patterns.add(TermPattern.of(key));
      }
      for (String ending : endings(lemma, key != null)) {
        byStem
            .computeIfAbsent(lemma.stem(), absent -> new TreeMap<>())
            .computeIfAbsent(ending.length(), absent -> new ArrayList<>())
            .add(ending);
      }
      if (lemma.row() == Conjugation.ICHIDAN && isHiragana(lemma.stem(), 0) && terms.knowsWords()) {
        patterns.add(beforeSign(lemma.stem()));
      }
    }
    byStem.forEach(
        (stem, byLength) -> byLength.values().forEach(alike -> patterns.add(pattern(stem, alike))));
    return patterns;
  }

  /** The endings to seek in bigrams. */
  private List<String> endings(Lemma lemma, boolean hasKey) {
    String stem = lemma.stem();
    // 食べ is enough for 食べる, but あて would be too little for あてる.
    boolean stemIsEnough =
        lemma.row() == Conjugation.ICHIDAN
            && isHiragana(stem, stem.length() - 1)
            && !isHiragana(stem, 0);
    List<String> endings = new ArrayList<>();
    if (!hasKey) {
      endings.addAll(stemIsEnough ? List.of("") : lemma.row().openings());
    }
    if (inFull) {
      lemma.row().endings().stream()
          .filter(ending -> ending.length() > 1 && ending.length() <= MAX_HIGHLIGHTED_ENDING)
          .forEach(endings::add);
    }
    return endings;
  }

  /** The bare stem in うけ、. A lone kana is a plain term only at the edge of a run. */
  private TermPattern beforeSign(String stem) {
    PositionedText text = PositionedText.of(stem);
    List<Slot> slots = new ArrayList<>();
    terms.cover(text, 0, text.size(), true, slots);
    slots.add(new Slot(text.size() - 1, List.of(text.spell(text.size() - 1, text.size()))));
    return FieldTerms.positioned(text, slots);
  }

  /** The endings' bigrams overlap, so a choice at each position hardly mixes two of them. */
  TermPattern pattern(String stem, List<String> endings) {
    int length = endings.get(0).length();
    PositionedText text = PositionedText.of(stem + endings.get(0));
    int last = text.size() - length - 1;
    List<Slot> slots = new ArrayList<>();
    terms.cover(text, 0, length == 0 ? text.size() : last, true, slots);
    String lastOfStem = text.spell(last, last + 1);
    for (int at = 0; at < length; at++) {
      TreeSet<String> bigrams = new TreeSet<>();
      for (String ending : endings) {
        bigrams.add(at == 0 ? lastOfStem + ending.charAt(0) : ending.substring(at - 1, at + 1));
      }
      slots.add(new Slot(last + at, List.copyOf(bigrams)));
    }
    // 示す is not in 提示する. A highlight ends with its phrase's last term, so no two share that place.
    if (text.script(0) == Script.KANJI
        && text.script(1) == Script.HIRAGANA
        && slots.size() > (inFull ? 1 : 0)) {
      if (terms.dialect() == Dialect.MARKS || (inFull && terms.knowsWords())) {
        Set<String> stems = new TreeSet<>();
        endings.forEach(ending -> stems.addAll(terms.stems(PositionedText.of(stem + ending), 0)));
        slots.add(new Slot(0, List.copyOf(stems)));
      }
    }
    return FieldTerms.positioned(text, slots);
  }

  private static boolean isHiragana(String text, int index) {
    return Script.of(text.charAt(index)) == Script.HIRAGANA;
  }
}
