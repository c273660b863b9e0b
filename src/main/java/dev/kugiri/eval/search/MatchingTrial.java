package dev.kugiri.eval.search;

import dev.kugiri.eval.search.Analyzers.Match;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * What each engine finds among segmented sentences, each a document: spans copied from them, and
 * their nouns, for which stand the words that are all kanji or all katakana.
 */
public final class MatchingTrial {
  private static final int SPANS = 3000;
  private static final int NOUNS = 5000;
  private static final int SHORTEST_SPAN = 2;
  private static final int LONGEST_SPAN = 8;

  /** A query, the sentences that it should find, and those in which its characters occur. */
  private record Sought(String text, BitSet wanted, BitSet holders) {}

  private record SpanScores(Mean all, Mean phrase, Mean precision) {}

  private record NounScores(Mean found, Mean precision, Mean wholeFirst) {}

  private final List<String> texts;
  private final List<String> normalized;
  private final Random random = new Random(1);

  private MatchingTrial(List<String> texts) {
    this.texts = texts;
    normalized = texts.stream().map(text -> NormalizedText.of(text).toString()).toList();
  }

  /** Indexes the sentences, each given as its words, and searches a fixed sample of queries. */
  public static List<Measure> run(Analyzers analyzers, List<List<String>> sentences)
      throws IOException {
    MatchingTrial trial =
        new MatchingTrial(sentences.stream().map(words -> String.join("", words)).toList());
    List<Sought> spans = trial.drawSpans();
    List<Sought> nouns = trial.drawNouns(sentences);
    try (TrialIndex index = TrialIndex.of(analyzers, trial.texts)) {
      Map<Engine, SpanScores> bySpan = Measure.onEach(engine -> findSpans(index, engine, spans));
      Map<Engine, NounScores> byNoun = Measure.onEach(engine -> findNouns(index, engine, nouns));
      return List.of(
          Measure.of("spanFound", "Copied span found, as AND", bySpan, s -> s.all().get()),
          Measure.of("phraseFound", "Copied span found, as phrase", bySpan, s -> s.phrase().get()),
          Measure.of("phrasePrecision", "Phrase precision", bySpan, s -> s.precision().get()),
          Measure.of("nounFound", "Noun found", byNoun, s -> s.found().get()),
          Measure.of("nounPrecision", "Hits that hold the noun", byNoun, s -> s.precision().get()),
          Measure.of("wholeWordsFirst", "Whole words first", byNoun, s -> s.wholeFirst().get()));
    }
  }

  private List<Sought> drawSpans() {
    List<Sought> spans = new ArrayList<>();
    // A file may have little Japanese, or none, so the attempts are bounded too.
    for (int attempt = 0; attempt < 20 * SPANS && spans.size() < SPANS; attempt++) {
      int sentence = random.nextInt(texts.size());
      String text = texts.get(sentence);
      int length = SHORTEST_SPAN + random.nextInt(LONGEST_SPAN - SHORTEST_SPAN + 1);
      if (length <= text.length()) {
        int start = random.nextInt(text.length() - length + 1);
        String span = text.substring(start, start + length);
        if (span.codePoints().allMatch(character -> Script.of(character).isJapanese())) {
          BitSet source = new BitSet();
          source.set(sentence);
          spans.add(seek(span, source));
        }
      }
    }
    return spans;
  }

  private List<Sought> drawNouns(List<List<String>> sentences) {
    Map<String, List<Integer>> places = new TreeMap<>();
    for (int sentence = 0; sentence < sentences.size(); sentence++) {
      for (String word : sentences.get(sentence)) {
        if (isAll(word, Script.KANJI) || (isAll(word, Script.KATAKANA) && word.length() > 1)) {
          places.computeIfAbsent(word, noun -> new ArrayList<>()).add(sentence);
        }
      }
    }
    List<Map.Entry<String, List<Integer>>> all = new ArrayList<>(places.entrySet());
    Collections.shuffle(all, random);
    List<Sought> nouns = new ArrayList<>();
    for (Map.Entry<String, List<Integer>> noun : all.subList(0, Math.min(NOUNS, all.size()))) {
      BitSet wanted = new BitSet();
      noun.getValue().forEach(wanted::set);
      nouns.add(seek(noun.getKey(), wanted));
    }
    return nouns;
  }

  private static boolean isAll(String word, Script script) {
    return word.codePoints().allMatch(character -> Script.of(character) == script);
  }

  private Sought seek(String text, BitSet wanted) {
    String sought = NormalizedText.of(text).toString();
    BitSet holders = (BitSet) wanted.clone();
    for (int sentence = 0; sentence < normalized.size(); sentence++) {
      if (normalized.get(sentence).contains(sought)) {
        holders.set(sentence);
      }
    }
    return new Sought(text, wanted, holders);
  }

  private static SpanScores findSpans(TrialIndex index, Engine engine, List<Sought> spans)
      throws IOException {
    SpanScores scores = new SpanScores(new Mean(), new Mean(), new Mean());
    for (Sought span : spans) {
      BitSet phraseHits = index.hits(engine, Match.PHRASE, span.text());
      scores.all().add(index.hits(engine, Match.ALL, span.text()).intersects(span.wanted()));
      scores.phrase().add(phraseHits.intersects(span.wanted()));
      if (!phraseHits.isEmpty()) {
        scores.precision().add(share(phraseHits, span.holders()));
      }
    }
    return scores;
  }

  private static NounScores findNouns(TrialIndex index, Engine engine, List<Sought> nouns)
      throws IOException {
    NounScores scores = new NounScores(new Mean(), new Mean(), new Mean());
    for (Sought noun : nouns) {
      BitSet hits = index.hits(engine, Match.ALL, noun.text());
      scores.found().add(share(noun.wanted(), hits));
      if (!hits.isEmpty()) {
        scores.precision().add(share(hits, noun.holders()));
      }
      int asWord = noun.wanted().cardinality();
      if (noun.holders().cardinality() > asWord) {
        List<Integer> best = index.best(engine, Match.ALL, noun.text(), asWord);
        scores.wholeFirst().add((double) best.stream().filter(noun.wanted()::get).count() / asWord);
      }
    }
    return scores;
  }

  /** The share of {@code set} that is in {@code other} too. */
  private static double share(BitSet set, BitSet other) {
    return (double) set.stream().filter(other::get).count() / set.cardinality();
  }
}
