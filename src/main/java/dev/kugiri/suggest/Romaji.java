package dev.kugiri.suggest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads Latin letters as an input method would, in Hepburn's spelling or in Kunrei's. */
final class Romaji {
  /** Each row is a consonant, and its kana before a, i, u, e and o. A dash is none. */
  private static final String ROWS =
      """
      - あ い う え お;k か き く け こ;s さ し す せ そ;t た ち つ て と;n な に ぬ ね の
      h は ひ ふ へ ほ;m ま み む め も;y や - ゆ いぇ よ;r ら り る れ ろ;w わ うぃ - うぇ を
      g が ぎ ぐ げ ご;z ざ じ ず ぜ ぞ;d だ じ ず で ど;b ば び ぶ べ ぼ;p ぱ ぴ ぷ ぺ ぽ
      f ふぁ ふぃ ふ ふぇ ふぉ;v ゔぁ ゔぃ ゔ ゔぇ ゔぉ;j じゃ じ じゅ じぇ じょ;ts - - つ - -
      sh しゃ し しゅ しぇ しょ;ch ちゃ ち ちゅ ちぇ ちょ;th - てぃ - - -;dh - でぃ でゅ - -
      """;

  /** These take y, for the kana of their i with a small ゃ, ゅ or ょ. */
  private static final String BEFORE_Y = "kstnhmrgzdbpj";

  private static final String VOWELS = "aiueo";
  private static final Map<String, String> SYLLABLES = syllables();
  private static final int LONGEST_SYLLABLE = 3;
  private static final int MAX_READINGS = 8;

  /**
   * What the letters spell.
   *
   * @param pending the last letters, if they are not yet a kana
   */
  record Reading(String kana, String pending, float cost) {}

  private Romaji() {}

  /** The likeliest readings of these small letters; none if they are not romaji. */
  static List<Reading> read(String letters) {
    List<Reading> done = new ArrayList<>();
    List<Reading> open = List.of(new Reading("", letters, 0));
    while (!open.isEmpty()) {
      List<Reading> next = new ArrayList<>();
      for (Reading each : open) {
        if (each.pending().isEmpty() || !kanaAfter(each.pending()).isEmpty()) {
          done.add(each);
        } else {
          addSteps(each, next);
        }
      }
      open = likeliest(next);
    }
    return likeliest(done);
  }

  /** The kana that these letters, which lack their vowel, may become: k gives か to こ, and っ. */
  static List<String> kanaAfter(String pending) {
    List<String> kana = new ArrayList<>();
    if (pending.length() > 1
        && pending.charAt(0) == pending.charAt(1)
        && pending.charAt(0) != 'n') {
      kanaAfter(pending.substring(1)).forEach(each -> kana.add("っ" + each));
      return kana;
    }
    SYLLABLES.forEach(
        (spelling, syllable) -> {
          if (spelling.length() > pending.length() && spelling.startsWith(pending)) {
            kana.add(syllable);
          }
        });
    if (pending.length() == 1 && !kana.isEmpty()) {
      kana.add(pending.equals("n") ? "ん" : "っ");
    }
    // きゃ starts with き.
    return kana.stream()
        .filter(each -> each.length() == 1 || !kana.contains(each.substring(0, 1)))
        .distinct()
        .toList();
  }

  private static void addSteps(Reading from, List<Reading> steps) {
    String rest = from.pending();
    for (int length = 1; length <= Math.min(LONGEST_SYLLABLE, rest.length()); length++) {
      String kana = SYLLABLES.get(rest.substring(0, length));
      if (kana != null) {
        steps.add(step(from, length, kana, 0));
        // Hepburn's macron is left off: tokyo, osaka.
        if (rest.charAt(length - 1) == 'o' || kana.endsWith("ゅ") || kana.equals("ゆ")) {
          steps.add(step(from, length, kana + (length == 1 ? "お" : "う"), Costs.UNMARKED_LENGTH));
        }
      }
    }
    char first = rest.charAt(0);
    char second = rest.length() > 1 ? rest.charAt(1) : ' ';
    if (first == '-') {
      steps.add(step(from, 1, "ー", 0));
    } else if (first == 'n' || (first == 'm' && "bmp".indexOf(second) >= 0)) {
      // Before a vowel it needs an apostrophe, which few type: kinyu.
      steps.add(step(from, 1, "ん", "aiueoy".indexOf(second) >= 0 ? Costs.UNMARKED_LENGTH : 0));
      if (first == 'n' && (second == 'n' || second == '\'')) {
        steps.add(step(from, 2, "ん", 0));
      }
    } else if (VOWELS.indexOf(first) < 0 && (first == second || rest.startsWith("tch"))) {
      steps.add(step(from, 1, "っ", 0));
    }
  }

  private static Reading step(Reading from, int letters, String kana, float cost) {
    return new Reading(from.kana() + kana, from.pending().substring(letters), from.cost() + cost);
  }

  private static List<Reading> likeliest(List<Reading> readings) {
    return readings.stream()
        .filter(each -> !each.kana().contains("んん"))
        .sorted(Comparator.comparingDouble(Reading::cost))
        .limit(MAX_READINGS)
        .toList();
  }

  private static Map<String, String> syllables() {
    Map<String, String> syllables = new TreeMap<>();
    for (String row : ROWS.strip().split("[;\n]", -1)) {
      String[] cells = row.split(" ", -1);
      String consonant = cells[0].replace("-", "");
      for (int vowel = 0; vowel < VOWELS.length(); vowel++) {
        if (!cells[vowel + 1].equals("-")) {
          syllables.put(consonant + VOWELS.charAt(vowel), cells[vowel + 1]);
        }
      }
      if (consonant.length() == 1 && BEFORE_Y.contains(consonant)) {
        syllables.put(consonant + "ya", cells[2] + "ゃ");
        syllables.put(consonant + "yu", cells[2] + "ゅ");
        syllables.put(consonant + "yo", cells[2] + "ょ");
      }
    }
    return syllables;
  }
}
