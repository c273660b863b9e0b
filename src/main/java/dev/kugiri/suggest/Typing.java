package dev.kugiri.suggest;

import dev.kugiri.text.NormalizedText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an input method would have made of a keyword, had it been on and been given the last key.
 *
 * @param letters the {@linkplain Kana#letters letters} to look up
 */
record Typing(String letters, float cost, Extent extent) {
  /** How much of a phrase the letters are. */
  enum Extent {
    WHOLE,
    /** All of it or its start. A whole reading is the likelier. */
    EITHER,
    /** The same, but the visitor is in the middle of a word, so neither is the likelier. */
    UNDER_WAY
  }

  /** What an input method shows of a kana that is not yet complete: the d of けいたいd. */
  private static final Pattern PENDING = Pattern.compile("(?<=[^\\p{ASCII}])[a-z]{1,3}$");

  private static final Pattern ROMAJI = Pattern.compile("[a-z][a-z'-]{2,39}");
  private static final Pattern KATAKANA = Pattern.compile("[ァ-ヴー]{3,}");
  private static final int MAX_TYPINGS = 24;

  /** The ways to take a keyword that is still being typed, its own letters first. */
  static List<Typing> ofPrefix(String keyword) {
    String letters = Kana.letters(keyword);
    List<Typing> all = new ArrayList<>(List.of(new Typing(letters, 0, Extent.EITHER)));
    Matcher pending = PENDING.matcher(letters);
    if (pending.find()) {
      String converted = letters.substring(0, pending.start());
      addPending(converted, pending.group(), 0, all);
      all.add(new Typing(converted, 0, Extent.WHOLE));
    } else if (KATAKANA.matcher(letters).matches()) {
      // Fewer are the start of too many readings: ダル is not 達磨.
      all.add(new Typing(Kana.fold(letters), Costs.KATAKANA_FOR_KANJI, Extent.EITHER));
    }
    String canonical = Kana.canonical(letters);
    if (!canonical.isEmpty() && !Kana.fold(canonical).equals(Kana.fold(letters))) {
      all.add(new Typing(canonical, Costs.OTHER_SPELLING, Extent.EITHER));
    }
    for (Romaji.Reading each : romaji(keyword)) {
      addPending(each.kana(), each.pending(), Costs.ROMAJI + each.cost(), all);
    }
    return all.subList(0, Math.min(all.size(), MAX_TYPINGS));
  }

  /** The ways to take a keyword that was submitted, its own letters first. */
  static List<Typing> ofWord(String keyword) {
    String letters = Kana.letters(keyword);
    List<Typing> all = new ArrayList<>(List.of(new Typing(letters, 0, Extent.WHOLE)));
    Matcher pending = PENDING.matcher(letters);
    if (pending.find() && pending.group().equals("n")) {
      all.add(new Typing(letters.substring(0, pending.start()) + 'ん', 0, Extent.WHOLE));
    }
    for (Romaji.Reading each : romaji(keyword)) {
      if (each.pending().isEmpty() || each.pending().equals("n")) {
        String kana = each.kana() + (each.pending().isEmpty() ? "" : "ん");
        all.add(new Typing(kana, Costs.ROMAJI + each.cost(), Extent.WHOLE));
      }
    }
    return all;
  }

  private static List<Romaji.Reading> romaji(String keyword) {
    String normalized = NormalizedText.of(keyword).toString();
    return ROMAJI.matcher(normalized).matches() ? Romaji.read(normalized) : List.of();
  }

  private static void addPending(String kana, String pending, float cost, List<Typing> all) {
    for (String next : pending.isEmpty() ? List.of("") : Romaji.kanaAfter(pending)) {
      all.add(new Typing(kana + next, cost, pending.isEmpty() ? Extent.EITHER : Extent.UNDER_WAY));
    }
  }
}
