package dev.kugiri.train.topics.labels;

import com.carrotsearch.hppc.BitMixer;
import dev.kugiri.text.Script;
import dev.kugiri.train.topics.labels.Occurrence.Run;
import dev.kugiri.train.topics.prepare.CutCorpus;
import dev.kugiri.train.topics.prepare.CutDocument;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Finds the phrases in a document's opening. A run is content words with nothing between them, or a
 * space between Latin ones: 梅雨明け, Service Worker. A phrase is a run or a part of one. Latin words
 * that a sign or a digit joins are never parted: Node.js, Wi-Fi, HTML5.
 */
final class PhraseExtractor {
  private static final String INSIDE_LATIN = ".-_'’&．－";
  private static final String AFTER_LATIN = "+#＋＃";

  /** A word that ends so is a verb, an adjective or has its particle: 置く does not join 地方銀行. */
  private static final String LAST_KANA = "うくぐすつぬぶむるただいなのにてでとはもがをらや";

  /**
   * What is never parted.
   *
   * @param key 0 marks a word that no phrase may have
   * @param word its last word
   */
  private record Unit(long key, int start, int end, int word) {}

  /** Some of the corpus's words, by their document and their place in it. */
  interface Places {
    boolean has(int document, int position);
  }

  private final CutCorpus corpus;
  private final Places leftOut;

  // By word.
  private final boolean[] latin;
  private final boolean[] endsRun;
  private final boolean[] unwanted;

  /** The word that is left without a last kanji, as サウナ is of サウナ室; else negative. */
  private final int[] stem;

  PhraseExtractor(CutCorpus corpus, IntPredicate isUnwanted, Places leftOut) {
    this.corpus = corpus;
    this.leftOut = leftOut;
    latin = new boolean[corpus.words()];
    endsRun = new boolean[latin.length];
    unwanted = new boolean[latin.length];
    stem = new int[latin.length];
    for (int number = 0; number < latin.length; number++) {
      String word = corpus.word(number);
      int last = word.length() - 1;
      latin[number] = Script.of(word.codePointAt(0)) == Script.LETTER;
      endsRun[number] =
          LAST_KANA.indexOf(word.charAt(last)) >= 0
              || (last > 1 && isHiragana(word, last) && isHiragana(word, last - 1));
      unwanted[number] = isUnwanted.test(number);
      boolean suffixed = last > 1 && Script.of(word.charAt(last)) == Script.KANJI;
      stem[number] = suffixed ? corpus.number(word.substring(0, last)) : -1;
    }
  }

  /** Every phrase of a document, but for those of runs with repeated or unwanted words. */
  List<Occurrence> extract(int d) {
    List<Occurrence> found = new ArrayList<>();
    CutDocument document = corpus.documents().get(d);
    int title = document.titleValue();
    int position = 0;
    for (int v = 0; v < document.source().values().size(); v++) {
      String text = document.source().values().get(v);
      List<Unit> units = units(d, v, position);
      int first = 0;
      for (int end = 1; end <= units.size(); end++) {
        if (end == units.size() || !joins(units.get(end - 1), units.get(end), text)) {
          addPhrases(units.subList(first, end), text, v == title, found);
          first = end;
        }
      }
      position += document.length(v);
    }
    return found;
  }

  private List<Unit> units(int d, int value, int position) {
    CutDocument document = corpus.documents().get(d);
    String text = document.source().values().get(value);
    List<Unit> units = new ArrayList<>();
    for (int i = 0; i < document.opening(value); i++) {
      int word = document.word(value, i);
      int start = document.start(value, i);
      int end = document.end(value, i);
      long key = key(word);
      boolean barred = unwanted[word] || leftOut.has(d, position + i);
      if (latin[word]) {
        barred |= text.startsWith("://", end) || text.startsWith("://", start - 3);
        int floor = units.isEmpty() ? 0 : units.get(units.size() - 1).end;
        while (start > floor && Character.isDigit(text.charAt(start - 1))) {
          key = BitMixer.mix64(key + text.charAt(--start));
        }
        while (end < text.length()
            && (Character.isDigit(text.charAt(end))
                || AFTER_LATIN.indexOf(text.charAt(end)) >= 0)) {
          key = BitMixer.mix64(key - text.charAt(end++));
        }
        if (!units.isEmpty() && isJoined(units.get(units.size() - 1), start, text)) {
          Unit before = units.remove(units.size() - 1);
          key = BitMixer.mix64(31 * before.key + key + start - before.end);
          barred |= before.key == 0;
          start = before.start;
        }
      }
      units.add(new Unit(barred ? 0 : key, start, end, word));
    }
    return units;
  }

  private boolean isJoined(Unit before, int start, String text) {
    return latin[before.word]
        && (start <= before.end
            || (start == before.end + 1 && INSIDE_LATIN.indexOf(text.charAt(before.end)) >= 0));
  }

  private boolean joins(Unit before, Unit after, String text) {
    return !endsRun[before.word]
        && (after.start <= before.end
            || (after.start == before.end + 1 && spaceJoins(before, after, text)));
  }

  /**
   * A space joins Latin words. Where narrow ones divide a value, a wide one joins loanwords too.
   */
  private boolean spaceJoins(Unit before, Unit after, String text) {
    return switch (text.charAt(before.end)) {
      case ' ' -> latin[before.word] && latin[after.word];
      case '　' ->
          isForeign(text, before.end - 1) && isForeign(text, after.start) && text.contains(" ");
      default -> false;
    };
  }

  private static boolean isForeign(String text, int index) {
    return Script.of(text.charAt(index)).isForeign();
  }

  private void addPhrases(List<Unit> units, String text, boolean inTitle, List<Occurrence> found) {
    for (Unit unit : units) {
      if (unit.key == 0) {
        return;
      }
    }
    int end = units.get(units.size() - 1).end;
    Run run =
        new Run(
            text,
            inTitle,
            units.get(0).start,
            end,
            Neighbour.at(text, end),
            units.size() > LabelTuning.MAX_WORDS);
    // After a number, the first word is its counter, as 日目 is in 3日目.
    boolean counted = run.start() > 0 && Character.isDigit(text.charAt(run.start() - 1));
    for (int from = counted ? 1 : 0; from < units.size(); from++) {
      int start = units.get(from).start;
      long key = 0;
      int width = 0;
      for (int to = from; to < Math.min(units.size(), from + LabelTuning.MAX_WORDS); to++) {
        Unit unit = units.get(to);
        width += (latin[unit.word] ? 1 : 2) * (unit.end - unit.start);
        if (width > LabelTuning.MAX_WIDTH) {
          break;
        }
        if (stem[unit.word] >= 0) {
          found.add(
              new Occurrence(
                  BitMixer.mix64(key + key(stem[unit.word])), run, start, unit.end - 1, false));
        }
        key = BitMixer.mix64(key + unit.key);
        if (unit.end - start > 1) {
          found.add(new Occurrence(key, run, start, unit.end, to == from));
        }
      }
    }
  }

  private static long key(int word) {
    return BitMixer.mix64(word + 1L);
  }

  private static boolean isHiragana(String text, int index) {
    return Script.of(text.charAt(index)) == Script.HIRAGANA;
  }
}
