package dev.kugiri.suggest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How single kanji are read, with the forms that a reading takes inside a word.
 *
 * @lucene.internal
 */
public final class KanjiReadings {
  private static final Reading[] NONE = {};
  private static final Map<Character, String> ALL = readTable("kanji-readings.txt");
  private static final Map<Character, String> USUAL = readTable("usual-readings.txt");

  /** Where a reading comes from, which decides what may stand beside it. */
  public enum Kind {
    /** Borrowed with the kanji: がく for 学. */
    ON,
    /** Native: まなぶ, まなび and まな. */
    KUN,
    /** What is left of a native reading before its okurigana, which must follow: あ in 上がる. */
    STEM,
    /**
     * Of names or a few words, or known only from the corpus's brackets. Any may stand beside it.
     */
    LEARNED
  }

  /**
   * One form of a reading.
   *
   * @param kana the form, folded
   * @param inner whether it occurs only after another character, as がわ does
   */
  public record Reading(String kana, Kind kind, boolean inner, float cost) {
    /** Whether a word can end with this: not with がっ, nor with a stem. */
    public boolean canEnd() {
      return kind != Kind.STEM && !kana.endsWith("っ");
    }
  }

  /** That so many of the corpus's bracketed readings read a kanji so. */
  public record Attested(char kanji, String kana, int count) {}

  private final Reading[][] byKanji = new Reading[Character.MAX_VALUE + 1][];

  /** For each kanji, a bit for the first kana of each reading, which rules most kanji out fast. */
  private final long[] initials = new long[Character.MAX_VALUE + 1];

  /**
   * The table's readings, extended and weighed by what a corpus shows.
   *
   * @param inflecting the kanji that it uses as verbs or adjectives
   */
  public KanjiReadings(List<Attested> attested, String inflecting) {
    Map<Character, List<Attested>> learned =
        attested.stream().collect(Collectors.groupingBy(Attested::kanji));
    Stream.concat(ALL.keySet().stream(), USUAL.keySet().stream())
        .forEach(kanji -> learned.putIfAbsent(kanji, List.of()));
    learned.forEach(
        (kanji, uses) -> {
          byKanji[kanji] = weighed(forms(kanji, inflecting.indexOf(kanji) >= 0), uses);
          for (Reading reading : byKanji[kanji]) {
            initials[kanji] |= 1L << reading.kana().charAt(0);
          }
        });
  }

  /** The forms of a kanji's readings, the cheapest first. The caller must not change them. */
  public Reading[] of(char kanji) {
    return Objects.requireNonNullElse(byKanji[kanji], NONE);
  }

  /** False if no reading of this character starts with this folded kana. */
  boolean mayStartWith(char kanji, char kana) {
    return (initials[kanji] & (1L << kana)) != 0;
  }

  /** The cost of one reading after another. */
  static float join(Reading before, Reading after) {
    float cost = 0;
    if (before.kind() != Kind.LEARNED && after.kind() != Kind.LEARNED) {
      boolean on = after.kind() == Kind.ON;
      cost = (before.kind() == Kind.ON) != on ? Costs.MIXED : on ? 0 : Costs.KUN_IN_COMPOUND;
    }
    boolean eased = before.kana().endsWith("ん") || before.kana().endsWith("っ");
    return cost + (after.inner() && after.kind() == Kind.ON && !eased ? Costs.VOICED_ON : 0);
  }

  /** Unihan has nearly every reading, but does not say which are in use. */
  private static List<Reading> forms(char kanji, boolean inflects) {
    List<Reading> forms = new ArrayList<>();
    addListed(forms, USUAL.get(kanji), 0, Costs.LATER_USUAL_READING, true, inflects);
    float rare = USUAL.containsKey(kanji) ? Costs.UNUSUAL_READING : 0;
    addListed(forms, ALL.get(kanji), rare, Costs.LATER_READING, false, inflects);
    return forms;
  }

  /**
   * Both tables write on readings in katakana, and kun readings in hiragana with their endings.
   *
   * @param later what the second reading of a kind costs beyond the first
   * @param dotted whether every ending has a dot before it
   */
  private static void addListed(
      List<Reading> forms,
      @Nullable String readings,
      float first,
      float later,
      boolean dotted,
      boolean inflects) {
    int ons = 0;
    int kuns = 0;
    for (String written : readings == null ? new String[0] : readings.split(" ", -1)) {
      String kana = Kana.fold(written).replace(".", "");
      if (written.startsWith("*")) {
        addWithMarks(forms, kana.substring(1), Kind.LEARNED, Costs.IN_FEW_WORDS);
      } else if (!Kana.isHiragana(written.charAt(0))) {
        addOn(forms, kana, first + later * Math.min(2, ons++));
      } else if (dotted && !written.contains(".")) {
        addWithMarks(forms, kana, Kind.KUN, first + later * Math.min(2, kuns++));
      } else {
        float cost = first + later * Math.min(2, kuns++);
        addKun(forms, kana, Math.max(1, written.indexOf('.')), cost, inflects);
      }
    }
  }

  private static void addOn(List<Reading> forms, String kana, float cost) {
    addWithMarks(forms, kana, Kind.ON, cost);
    String stem = kana.substring(0, kana.length() - 1);
    if (!stem.isEmpty() && "つちくきう".indexOf(kana.charAt(stem.length())) >= 0) {
      // がく in 学校, and seldom ごう in 合戦.
      addWithMarks(forms, stem + 'っ', Kind.ON, cost + (kana.endsWith("う") ? Costs.IRREGULAR : 0));
    }
    // に in 日本, も in 文字, and のう in 反応.
    if (kana.length() == 2 && "ちつくん".indexOf(kana.charAt(1)) >= 0) {
      forms.add(new Reading(stem, Kind.ON, false, cost + Costs.IRREGULAR));
    }
    int vowel = "あいうえお".indexOf(kana.charAt(0));
    if (vowel >= 0) {
      String linked = "なにぬねの".charAt(vowel) + kana.substring(1);
      forms.add(new Reading(linked, Kind.ON, true, cost + Costs.IRREGULAR));
    }
  }

  /** The kanji stands for at least the first {@code own} kana. */
  private static void addKun(
      List<Reading> forms, String kana, int own, float cost, boolean inflects) {
    String stem = kana.substring(0, kana.length() - 1);
    char last = kana.charAt(stem.length());
    // A verb is seldom written without its ending, but a short noun may look like one: 猿 is さる.
    boolean verb = kana.length() > 2 && (Kana.nominal(last) != last || last == 'い');
    addWithMarks(forms, kana, Kind.KUN, cost + (verb ? Costs.NEVER_INFLECTED : 0));
    if (stem.isEmpty()) {
      return;
    }
    // かな in 金沢, and おお in 大阪.
    int vowel = "けねめ".indexOf(last);
    if (vowel >= 0) {
      addWithMarks(forms, stem + "かなま".charAt(vowel), Kind.KUN, cost + Costs.IRREGULAR);
    } else if (last == 'い' && stem.length() > 2) {
      addWithMarks(forms, stem.substring(0, stem.length() - 1), Kind.KUN, cost + Costs.IRREGULAR);
    }
    float shortened = cost + Costs.SHORTENED + (inflects ? 0 : Costs.NEVER_INFLECTED);
    addWithMarks(forms, stem, Kind.KUN, shortened);
    addWithMarks(forms, stem + Kana.nominal(last), Kind.KUN, shortened);
    if ("つちくきる".indexOf(last) >= 0) {
      addWithMarks(forms, stem + 'っ', Kind.KUN, shortened);
    }
    for (int length = own; length < stem.length(); length++) {
      addWithMarks(forms, stem.substring(0, length), Kind.STEM, shortened);
    }
  }

  private static void addWithMarks(List<Reading> forms, String kana, Kind kind, float cost) {
    forms.add(new Reading(kana, kind, false, cost));
    char first = kana.charAt(0);
    String rest = kana.substring(1);
    if (Kana.voiced(first) != first && first != 'う') {
      forms.add(new Reading(Kana.voiced(first) + rest, kind, true, cost + Costs.VOICED));
    }
    if (Kana.halfVoiced(first) != first) {
      forms.add(new Reading(Kana.halfVoiced(first) + rest, kind, true, cost));
    }
    // はら in 藤原.
    if (first == 'は' && kind == Kind.KUN) {
      forms.add(new Reading('わ' + rest, kind, true, cost + Costs.VOICED));
    }
  }

  /** Adds what only the corpus knows, and makes a form dearer as others are attested more often. */
  private static Reading[] weighed(List<Reading> forms, List<Attested> uses) {
    Map<String, Integer> counts = new HashMap<>();
    for (Attested use : uses) {
      counts.put(use.kana(), use.count());
      if (forms.stream().noneMatch(f -> f.kind() != Kind.STEM && f.kana().equals(use.kana()))) {
        forms.add(new Reading(use.kana(), Kind.LEARNED, false, Costs.SHORTENED));
      }
    }
    double most = uses.stream().mapToInt(Attested::count).max().orElse(0);
    forms.sort(Comparator.comparingDouble(Reading::cost));
    List<Reading> kept = new ArrayList<>();
    for (Reading form : forms) {
      if (kept.stream().noneMatch(cheaper -> covers(cheaper, form))) {
        double rarity = Math.log((most + 1) / (counts.getOrDefault(form.kana(), 0) + 1)) / 2;
        float cost = form.cost() + (float) Math.min(Costs.UNATTESTED, rarity);
        kept.add(new Reading(form.kana(), form.kind(), form.inner(), cost));
      }
    }
    kept.sort(Comparator.comparingDouble(Reading::cost));
    return kept.toArray(NONE);
  }

  private static boolean covers(Reading cheaper, Reading other) {
    return cheaper.kana().equals(other.kana())
        && cheaper.kind() == other.kind()
        && (!cheaper.inner() || other.inner());
  }

  private static Map<Character, String> readTable(String name) {
    try (InputStream in = KanjiReadings.class.getResourceAsStream(name)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .collect(Collectors.toMap(line -> line.charAt(0), line -> line.substring(2)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
