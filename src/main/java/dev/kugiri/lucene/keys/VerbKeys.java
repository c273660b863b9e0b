package dev.kugiri.lucene.keys;

import dev.kugiri.lucene.grammar.Conjugation;
import dev.kugiri.lucene.grammar.Conjugation.Lemma;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.TermMarks;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a verb or an adjective whose stem is one kanji: that kanji and its family of rows,
 * such as {@code 読む_} for 読んだ. A longer stem needs none, since its bigrams are rare enough.
 *
 * @lucene.internal
 */
public final class VerbKeys {
  /** The kana of a stem that some write and some leave out: 終わる and 終る, 行なう and 行う. */
  private static final String OPTIONAL = "わなまかた";

  private static final Set<Conjugation> AFTER_OPTIONAL =
      EnumSet.of(Conjugation.RU, Conjugation.U, Conjugation.SU);

  private record Opening(String kana, Conjugation row) {}

  /** By first kana, how the endings start, the longest first. */
  private static final Map<Integer, List<Opening>> OPENINGS = openings();

  private VerbKeys() {}

  /** The key of every form of this lemma, or null if its stem is longer. */
  public static @Nullable String of(Lemma lemma) {
    String stem = lemma.stem();
    int kanji = stem.codePointAt(0);
    String kana = stem.substring(Character.charCount(kanji));
    boolean keyed =
        kana.isEmpty()
            || (kana.length() == 1
                && OPTIONAL.contains(kana)
                && AFTER_OPTIONAL.contains(lemma.row()));
    return keyed && Script.of(kanji) == Script.KANJI ? key(kanji, lemma.row()) : null;
  }

  /** The keys of what this kanji and the kana after it may be a form of, by its longest opening. */
  public static List<String> at(PositionedText units, int unit) {
    int kanji = units.codePoint(unit);
    List<String> keys = new ArrayList<>(2);
    int longest = 0;
    for (Opening opening : OPENINGS.getOrDefault(units.codePoint(unit + 1), List.of())) {
      if (opening.kana().length() >= longest
          && opening.row().takes(kanji)
          && follows(units, unit, opening.kana())) {
        longest = opening.kana().length();
        String key = key(kanji, opening.row());
        if (!keys.contains(key)) {
          keys.add(key);
        }
      }
    }
    return keys;
  }

  private static boolean follows(PositionedText units, int unit, String kana) {
    for (int i = 1; i < kana.length(); i++) {
      int next = unit + 1 + i;
      if (units.link(next) != PositionedText.ADJACENT || units.codePoint(next) != kana.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private static String key(int kanji, Conjugation row) {
    return Character.toString(KanjiVariants.common(kanji))
        + row.family().endings().get(0)
        + TermMarks.STEM;
  }

  private static Map<Integer, List<Opening>> openings() {
    List<Opening> all = new ArrayList<>();
    for (Conjugation row : Conjugation.values()) {
      for (String opening : row.openings()) {
        all.add(new Opening(opening, row));
        for (char kana : AFTER_OPTIONAL.contains(row) ? OPTIONAL.toCharArray() : new char[0]) {
          all.add(new Opening(kana + opening, row));
        }
      }
    }
    all.sort(Comparator.comparingInt(opening -> -opening.kana().length()));
    return all.stream().collect(Collectors.groupingBy(opening -> opening.kana().codePointAt(0)));
  }
}
