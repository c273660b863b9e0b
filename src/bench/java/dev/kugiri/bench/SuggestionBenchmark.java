package dev.kugiri.bench;

import dev.kugiri.corpus.Document;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.lucene.keys.Spelling;
import dev.kugiri.suggest.Kana;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.lucene.analysis.ja.util.ToStringUtil;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.params.ModifiableSolrParams;
import picocli.CommandLine.Option;

/** Completions and corrections through the shipped handlers: how good they are, or how fast. */
public final class SuggestionBenchmark extends Bench {
  private static final String CORE = "kugiri";
  private static final int PAGE = 10;
  private static final int ROUNDS = 9;

  /** A common noun is in so many documents. */
  private static final int COMMON = 20;

  @Option(names = "--model", paramLabel = "DIR", required = true)
  private Path model = Path.of("");

  @Option(
      names = "--keywords",
      description = "queries.jsonl with kinds. Default: Kuromoji's nouns.")
  private Path queries;

  @Option(names = "--readings", description = "Lines of a word, a tab and its reading.")
  private Path readingFile;

  @Option(names = "--speed", description = "Time the completions instead.")
  private boolean speed;

  @Option(names = "--misses", description = "Print each miss.")
  private boolean misses;

  private final Map<String, String> readings = new LinkedHashMap<>();
  private final Map<String, List<String>> homophones = new HashMap<>();
  private final Map<String, int[]> tallies = new TreeMap<>();
  private final Set<String> offered = new LinkedHashSet<>();
  private BenchSolr solr;

  public static void main(String[] args) {
    launch(new SuggestionBenchmark(), args);
  }

  @Override
  void run() throws Exception {
    List<Document> documents = documents();
    Map<String, List<String>> byKind =
        queries == null
            ? SuggestionKeywords.sampled(documents)
            : SuggestionKeywords.listed(queries, documents);
    List<String> keywords = byKind.values().stream().flatMap(List::stream).toList();
    for (String line : readingFile == null ? List.<String>of() : Files.readAllLines(readingFile)) {
      String[] pair = line.split("\t");
      readings.put(pair[0], pair[1]);
      homophones.computeIfAbsent(pair[1], reading -> new ArrayList<>()).add(pair[0]);
    }
    try (BenchSolr started = new BenchSolr()) {
      solr = started;
      solr.disableResultCache(CORE);
      solr.createShipped(CORE, new ModelFolder(model));
      solr.replaceAll(CORE, documents);
      if (speed) {
        time(keywords);
        return;
      }
      completions(byKind, new FreeTextPeer(documents));
      corrections(keywords, readings(documents));
      conversions(documents);
      homophonesInContext(documents);
      for (String suggestion : offered) {
        tally("Suggestions with a hit", hits(suggestion) > 0, suggestion);
      }
    }
    tallies.forEach((name, n) -> print("%s: %.1f%% of %d", name, 100.0 * n[0] / n[1], n[1]));
  }

  private void completions(Map<String, List<String>> byKind, FreeTextPeer peer) throws Exception {
    for (String kind : byKind.keySet()) {
      for (String keyword : byKind.get(kind)) {
        List<String> terms = complete(half(keyword));
        offered.addAll(terms);
        boolean found = terms.stream().anyMatch(term -> same(term, keyword));
        tally("Completed", found, keyword + " " + terms);
        tally("Completed, " + kind, found, null);
        tally("Completed by the peer", peer.offers(half(keyword), keyword, PAGE), null);
      }
    }
  }

  /** Measures the readings of the words that the corpus has, and gives those of three documents. */
  private List<String> readings(List<Document> documents) throws Exception {
    List<String> shared = new ArrayList<>();
    for (String word : readings.keySet()) {
      long having = SuggestionKeywords.having(word, documents);
      if (having > 0) {
        List<String> terms = complete(readings.get(word));
        boolean found = terms.contains(word);
        tally("Read, of any document", found, null);
        if (having >= 3) {
          tally("Read, of three documents", found, word + " " + readings.get(word) + " " + terms);
          shared.add(word);
        }
      }
    }
    return shared;
  }

  private void corrections(List<String> keywords, List<String> withReadings) throws Exception {
    Slips slips = new Slips(readings, homophones);
    for (Slips.Kind kind : Slips.Kind.values()) {
      boolean read = kind == Slips.Kind.HOMOPHONE || kind == Slips.Kind.KANA_FOR_KANJI;
      Set<String> words = new LinkedHashSet<>(keywords);
      words.addAll(read ? withReadings : List.of());
      for (String word : words) {
        String slip = slips.of(word, kind);
        if (slip != null && hits(slip) == 0) {
          String first = correct(slip);
          if (first != null) {
            offered.add(first);
          }
          boolean right = first != null && same(first, word);
          tally("Corrected, " + kind, right, word + " " + slip + " " + first);
        }
      }
    }
    for (String keyword : keywords) {
      tally("Silent on a keyword", correct(keyword) == null, keyword);
    }
  }

  /** Each reading that finds nothing, against the word of it that the most documents have. */
  private void conversions(List<Document> documents) throws Exception {
    for (String reading : new TreeSet<>(homophones.keySet())) {
      Map<String, Integer> counts = new HashMap<>();
      homophones
          .get(reading)
          .forEach(w -> counts.put(w, SuggestionKeywords.texts(w, documents).size()));
      String word = Collections.max(homophones.get(reading), Comparator.comparing(counts::get));
      if (counts.get(word) >= COMMON) {
        for (String typed : List.of(reading, romaji(reading))) {
          if (hits(typed) == 0) {
            String first = correct(typed);
            String name =
                "Most frequent spelling, from " + (typed.equals(reading) ? "kana" : "romaji");
            tally(name, word.equals(first), word + " " + typed + " " + first);
          }
        }
      }
    }
  }

  /** Hepburn's spelling, with long vowels as they are typed. */
  private static String romaji(String hiragana) {
    return ToStringUtil.getRomanization(Spelling.inKatakana(hiragana))
        .replace("ō", "ou")
        .replace("ū", "uu");
  }

  private void homophonesInContext(List<Document> documents) throws Exception {
    for (String word : readings.keySet()) {
      List<String> others = new ArrayList<>(homophones.get(readings.get(word)));
      others.remove(word);
      String beside = others.isEmpty() ? null : SuggestionKeywords.beside(word, documents);
      for (String other : beside == null ? List.<String>of() : others) {
        if (hits(beside + " " + other) == 0) {
          String first = correct(beside + " " + other);
          String miss = word + " " + beside + " " + other + " " + first;
          tally("Corrected, HOMOPHONE beside a keyword", (beside + " " + word).equals(first), miss);
        }
      }
    }
  }

  /** Both sides are the whole work of a handler, with no HTTP. */
  private void time(List<String> keywords) throws Exception {
    Work searches =
        () -> {
          for (String keyword : keywords) {
            ask("/select", "q", keyword);
          }
        };
    Work completions =
        () -> {
          for (String keyword : keywords) {
            complete(half(keyword));
          }
        };
    race(keywords.size() + " completions against searches", ROUNDS, completions, searches);
    double mean = (double) processorTime(searches) / keywords.size();
    long[] times = new long[keywords.size()];
    for (int i = 0; i < times.length; i++) {
      String typed = half(keywords.get(i));
      times[i] = processorTime(() -> complete(typed));
    }
    Arrays.sort(times);
    print("The 99th percentile, in mean searches: %.1f", times[times.length * 99 / 100] / mean);
  }

  private static long processorTime(Work work) throws Exception {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadCpuTime();
    work.run();
    return threads.getCurrentThreadCpuTime() - start;
  }

  private List<String> complete(String typed) throws Exception {
    return ask("/suggest", "suggest.q", typed, "suggest.count", "" + PAGE)
        .getSuggesterResponse()
        .getSuggestedTerms()
        .get("kugiri");
  }

  private String correct(String query) throws Exception {
    return ask("/select", "q", query, "rows", "0", "spellcheck", "true", "relax", "false")
        .getSpellCheckResponse()
        .getCollatedResult();
  }

  private long hits(String query) throws Exception {
    return ask("/select", "q", query, "rows", "0", "relax", "false").getResults().getNumFound();
  }

  private QueryResponse ask(String path, String... pairs) throws Exception {
    ModifiableSolrParams params = new ModifiableSolrParams();
    for (int i = 0; i < pairs.length; i += 2) {
      params.add(pairs[i], pairs[i + 1]);
    }
    QueryRequest request = new QueryRequest(params);
    request.setPath(path);
    return request.process(solr.client, CORE);
  }

  private void tally(String name, boolean good, String miss) {
    int[] counts = tallies.computeIfAbsent(name, key -> new int[2]);
    counts[0] += good ? 1 : 0;
    counts[1]++;
    if (misses && !good && miss != null) {
      print("MISS %s: %s", name, miss);
    }
  }

  /** Rounded up. */
  private static String half(String keyword) {
    return keyword.substring(0, (keyword.length() + 1) / 2);
  }

  /** Case, width and a dot between katakana make no difference to a search. */
  private static boolean same(String a, String b) {
    return Kana.letters(a).equals(Kana.letters(b));
  }
}
