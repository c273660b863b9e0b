package dev.kugiri.train.suggest.variants;

import dev.kugiri.corpus.Document;
import dev.kugiri.suggest.Kana;
import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.suggest.PhraseModel.Phrase;
import dev.kugiri.task.Workers;
import dev.kugiri.train.suggest.mining.BracketReadings;
import dev.kugiri.train.suggest.mining.CutText;
import dev.kugiri.train.suggest.mining.Neighbours;
import dev.kugiri.train.suggest.mining.PhraseMiner;
import dev.kugiri.train.suggest.mining.PhraseMiner.Found;
import dev.kugiri.train.suggest.variants.BracketPairs.Pair;
import dev.kugiri.train.suggest.variants.Variant.Evidence;
import dev.kugiri.train.suggest.variants.Variant.Spelling;
import dev.kugiri.words.WordModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Proposes pairs of spellings for a synonym file. Brackets or a likeness of form make a pair a
 * candidate, and shared contexts tell a variant from a chance likeness.
 */
public final class VariantFinder {
  private static final int MIN_DOCUMENTS = 2;

  /** Each Latin word is tried on many katakana words, so only the most frequent are. */
  private static final int MAX_LATIN_WORDS = 2000;

  /** Of many phrases with one form, only the most frequent are paired. */
  private static final int MAX_ALIKE = 5;

  private static final int MAX_CONTEXT = 100;
  private static final int EXAMPLE_MARGIN = 15;

  private final CutText text;
  private final List<Found> phrases;
  private final List<String> letters;
  private final Map<String, Integer> ids = new HashMap<>();
  private final Neighbours.Counter neighbours;
  private final Map<Integer, Map<Integer, Double>> contexts = new HashMap<>();
  private final Map<List<String>, Variant> variants = new LinkedHashMap<>();

  private VariantFinder(CutText text, List<Found> phrases) {
    this.text = text;
    this.phrases = phrases;
    this.letters = phrases.stream().map(phrase -> Kana.letters(phrase.text())).toList();
    this.neighbours = new Neighbours(text, phrases).new Counter();
    IntStream.range(0, phrases.size()).forEach(id -> ids.putIfAbsent(letters.get(id), id));
  }

  /** The proposals, the surest first. */
  public static List<Variant> find(List<Document> documents, WordModel words, int threads) {
    VariantFinder finder;
    try (Workers workers = new Workers(threads)) {
      CutText text = CutText.of(documents, words, workers);
      List<Found> found = PhraseMiner.mine(text, MIN_DOCUMENTS, workers);
      finder = new VariantFinder(text, found.stream().filter(each -> !each.bound()).toList());
    }
    BracketPairs.find(finder.text).forEach(finder::addBracketed);
    finder.addTransliterations();
    finder.addKatakanaSpellings();
    finder.addOkurigana();
    finder.addReadings();
    return finder.withoutCompounds();
  }

  private void addBracketed(Pair pair) {
    int outer = ids.getOrDefault(Kana.letters(pair.outer), -1);
    int inner = ids.getOrDefault(Kana.letters(pair.inner), -1);
    // A name that the corpus has nowhere else is no use as a synonym, and may be cut wrongly.
    if (outer >= 0 || (inner >= 0 && pair.evidence != Evidence.INITIALS)) {
      add(
          new Variant(
              new Spelling(pair.outer, Math.max(pair.documents, documents(outer))),
              new Spelling(pair.inner, Math.max(pair.documents, documents(inner))),
              pair.evidence,
              pair.documents,
              0,
              example(pair.place, pair.outer.length() + pair.inner.length())));
    }
  }

  private void addTransliterations() {
    Map<String, List<Integer>> bySound = grouped(Spellings::isKatakana, Transliteration::sounds);
    Map<Character, List<String>> byInitial =
        bySound.keySet().stream()
            .filter(sounds -> !sounds.isEmpty())
            .collect(Collectors.groupingBy(sounds -> sounds.charAt(0)));
    IntStream.range(0, phrases.size())
        .filter(id -> letters.get(id).length() > 3 && Spellings.isLatin(letters.get(id)))
        .limit(MAX_LATIN_WORDS)
        .forEach(
            latin ->
                soundingLike(Transliteration.of(letters.get(latin)), byInitial).stream()
                    .map(sounds -> bySound.getOrDefault(sounds, List.of()))
                    .flatMap(List::stream)
                    .map(katakana -> variant(katakana, latin, Evidence.TRANSLITERATION))
                    .max(Comparator.comparingDouble(Variant::score))
                    .ifPresent(this::add));
  }

  private static List<String> soundingLike(Pattern word, Map<Character, List<String>> byInitial) {
    List<String> alike = new ArrayList<>();
    byInitial.forEach(
        (initial, all) -> {
          Matcher matcher = word.matcher(initial.toString());
          if (matcher.matches() || matcher.hitEnd()) {
            all.stream().filter(sounds -> matcher.reset(sounds).matches()).forEach(alike::add);
          }
        });
    return alike;
  }

  private void addKatakanaSpellings() {
    forPairs(
        grouped(Spellings::isKatakana, Spellings::plainKatakana),
        (a, b) -> {
          // The search itself ignores a final long vowel.
          if (!letters.get(a).replaceAll("ー$", "").equals(letters.get(b).replaceAll("ー$", ""))) {
            add(variant(a, b, Evidence.KATAKANA));
          }
        });
  }

  private void addOkurigana() {
    forPairs(
        grouped(word -> word.matches("(\\p{IsHan}+[ぁ-ねは-ゔ]{0,2}){2}"), Spellings::withoutHiragana),
        (a, b) -> {
          String one = letters.get(a);
          String other = letters.get(b);
          // Kana at the end alone make another word of it: 連結 and 連結し.
          if ((Spellings.isSubsequence(one, other) && !other.startsWith(one))
              || (Spellings.isSubsequence(other, one) && !one.startsWith(other))) {
            add(variant(a, b, Evidence.OKURIGANA));
          }
        });
  }

  private void addReadings() {
    BracketReadings readings = new BracketReadings(text);
    PhraseModel model =
        new PhraseModel(
            phrases.stream()
                .map(each -> new Phrase(each.text(), 0, false, readings.of(each.text()), List.of()))
                .toList(),
            readings.ofKanji(),
            text.inflectingKanji());
    for (int id = 0; id < phrases.size(); id++) {
      if (letters.get(id).chars().anyMatch(c -> Kana.isKana((char) c)) && !isMostlyAGloss(id)) {
        for (int other : model.conversions(letters.get(id))) {
          if (letters.get(other).length() > 1 && !letters.get(other).equals(letters.get(id))) {
            add(variant(other, id, Evidence.READING));
          }
        }
      }
    }
  }

  /** 取り扱い店 and 取扱店 need no line if 取り扱い and 取扱 have one. */
  private List<Variant> withoutCompounds() {
    return variants.entrySet().stream()
        .filter(entry -> !hasShorterPair(entry.getKey().get(0), entry.getKey().get(1)))
        .map(Map.Entry::getValue)
        .sorted(Comparator.comparingDouble(Variant::score).reversed())
        .toList();
  }

  private boolean hasShorterPair(String a, String b) {
    int shorter = Math.min(a.length(), b.length());
    for (int head = 0; head < shorter && a.regionMatches(0, b, 0, head); head++) {
      for (int tail = 0;
          head + tail < shorter && a.regionMatches(a.length() - tail, b, b.length() - tail, tail);
          tail++) {
        if (head + tail > 0
            && variants.containsKey(
                key(a.substring(head, a.length() - tail), b.substring(head, b.length() - tail)))) {
          return true;
        }
      }
    }
    return false;
  }

  private Map<String, List<Integer>> grouped(Predicate<String> test, Function<String, String> by) {
    return IntStream.range(0, phrases.size())
        .filter(id -> test.test(letters.get(id)))
        .boxed()
        .collect(
            Collectors.groupingBy(
                id -> by.apply(letters.get(id)), LinkedHashMap::new, Collectors.toList()));
  }

  private static void forPairs(
      Map<String, List<Integer>> groups, BiConsumer<Integer, Integer> each) {
    for (List<Integer> group : groups.values()) {
      for (int second = 1; second < Math.min(MAX_ALIKE, group.size()); second++) {
        for (int first : group.subList(0, second)) {
          each.accept(first, group.get(second));
        }
      }
    }
  }

  private void add(Variant variant) {
    String first = Kana.letters(variant.first().text());
    String second = Kana.letters(variant.second().text());
    if (variant.score() > 0 && !first.equals(second)) {
      variants.merge(key(first, second), variant, (a, b) -> a.score() >= b.score() ? a : b);
    }
  }

  private static List<String> key(String a, String b) {
    return a.compareTo(b) < 0 ? List.of(a, b) : List.of(b, a);
  }

  private Variant variant(int first, int second, Evidence evidence) {
    Map<Integer, Double> other = context(second);
    double cosine =
        context(first).entrySet().stream()
            .mapToDouble(entry -> entry.getValue() * other.getOrDefault(entry.getKey(), 0.0))
            .sum();
    Found shown = phrases.get(second);
    String example = example(shown.places()[0], shown.length());
    return new Variant(spelling(first), spelling(second), evidence, 0, cosine, example);
  }

  /** The weightiest neighbours of a phrase, as a vector of length 1. */
  private Map<Integer, Double> context(int phrase) {
    return contexts.computeIfAbsent(
        phrase,
        id -> {
          Map<Integer, Double> vector = new LinkedHashMap<>();
          neighbours.around(id, 1).stream()
              .limit(MAX_CONTEXT)
              .forEach(near -> vector.put(near.phrase(), near.weight()));
          double length = Math.sqrt(vector.values().stream().mapToDouble(w -> w * w).sum());
          vector.replaceAll((near, weight) -> weight / length);
          return vector;
        });
  }

  private int documents(int phrase) {
    return phrase < 0 ? 0 : phrases.get(phrase).documents();
  }

  /** A reading that mostly glosses a word is no spelling of it: 弘輝（こうき）. */
  private boolean isMostlyAGloss(int phrase) {
    Found found = phrases.get(phrase);
    long glosses =
        IntStream.of(found.places())
            .filter(at -> text.isAny(at - 1, "( ・") || text.charAt(at + found.length()) == ')')
            .count();
    return 2 * glosses >= found.places().length;
  }

  private Spelling spelling(int phrase) {
    return new Spelling(phrases.get(phrase).text(), phrases.get(phrase).documents());
  }

  /** The passage around a place, within its value and on one line. */
  private String example(int place, int length) {
    int start = place;
    while (start > place - EXAMPLE_MARGIN && text.charAt(start - 1) != '\n') {
      start--;
    }
    int end = place;
    while (end < place + length + EXAMPLE_MARGIN && text.charAt(end) != '\n') {
      end++;
    }
    return text.asWritten(start, end).replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", " ").strip();
  }
}
