package dev.kugiri.bench;

import dev.kugiri.corpus.Document;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.task.Workers;
import dev.kugiri.train.topics.labels.PhraseTable;
import dev.kugiri.train.topics.prepare.CutCorpus;
import dev.kugiri.train.topics.prepare.CutGuidance;
import dev.kugiri.train.topics.prepare.Guidance;
import dev.kugiri.train.topics.prepare.TermBags;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;
import picocli.CommandLine.Option;

/**
 * Compares ways to find where phrases begin and end. The judge is Kuromoji: a phrase is right if it
 * is a whole run of nouns somewhere, and wanted if it is one in ten documents.
 */
public final class PhraseBenchmark extends Bench {
  private static final int WANTED_DOCUMENTS = 10;

  /** Two values of this length are within what the trainer reads for labels. */
  private static final int OPENING = 500;

  @Option(names = "--model", paramLabel = "DIR", required = true)
  private Path model = Path.of("");

  @Option(names = "--documents", description = "How many to take, at random. Default: 800.")
  private int count = 800;

  @Option(names = "--sweeps", description = "Of the infinite HMM. Default: 60.")
  private int sweeps = 60;

  @Option(names = "--mistakes", description = "Print so many wrong phrases of each method.")
  private int mistakes;

  private final Map<String, Integer> nounRuns = new HashMap<>();

  public static void main(String[] args) {
    launch(new PhraseBenchmark(), args);
  }

  @Override
  void run() throws Exception {
    List<Document> all = new ArrayList<>(documents());
    Collections.shuffle(all, new Random(1));
    List<Document> documents = all.stream().limit(count).map(PhraseBenchmark::opening).toList();
    try (JapaneseTokenizer kuromoji =
        new JapaneseTokenizer(null, true, JapaneseTokenizer.Mode.NORMAL)) {
      for (Document document : documents) {
        nounRuns(String.join("\n", document.values()), kuromoji)
            .forEach(run -> nounRuns.merge(run, 1, Integer::sum));
      }
    }
    WordModel words = new ModelFolder(model).words();
    ClassPhrases rivals = new ClassPhrases(documents, new Segmenter(words));
    score("Runs of content words", rivals.runs());
    score("Classes of an infinite HMM", rivals.byClasses(sweeps, 1));
    score("Statistics of neighbours", byNeighbours(documents, words));
  }

  /** A phrase as it is compared. */
  static String key(String phrase) {
    return Normalizer.normalize(phrase, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT).strip();
  }

  /** Whether these offsets have one space or sign between Latin letters, as in Node.js. */
  static boolean joinsLatin(String text, int from, int to) {
    return from > 0
        && to == from + 1
        && text.substring(from - 1, to + 1).matches("\\p{Alpha}[ ._-]\\p{Alpha}");
  }

  private static Document opening(Document document) {
    List<String> values =
        document.values().stream().map(value -> Document.of("", value).heading(OPENING)).toList();
    return new Document(document.id(), document.title(), values);
  }

  private static Set<String> byNeighbours(List<Document> documents, WordModel words) {
    try (Workers workers = new Workers(1)) {
      CutCorpus corpus = CutCorpus.of(documents, words, Overrides.none(), Set.of(), workers);
      CutGuidance none = new CutGuidance(new Guidance(List.of(), List.of()), new Segmenter(words));
      PhraseTable table = new PhraseTable(corpus, new TermBags(corpus, none, workers), none::stops);
      return table.fitPhrases().stream().map(PhraseBenchmark::key).collect(Collectors.toSet());
    }
  }

  /** A number ends a run, unless it is the end of a Latin word. No run starts with a suffix. */
  private static Set<String> nounRuns(String text, JapaneseTokenizer kuromoji) throws IOException {
    OffsetAttribute offsets = kuromoji.getAttribute(OffsetAttribute.class);
    PartOfSpeechAttribute tag = kuromoji.getAttribute(PartOfSpeechAttribute.class);
    Set<String> runs = new HashSet<>();
    int start = 0;
    int end = 0;
    kuromoji.setReader(new StringReader(text));
    kuromoji.reset();
    while (kuromoji.incrementToken()) {
      int from = offsets.startOffset();
      String part = tag.getPartOfSpeech();
      boolean joined = end > start && (from == end || joinsLatin(text, end, from));
      boolean noun =
          Character.isDigit(text.charAt(from))
              ? joined && text.charAt(from - 1) <= 'z'
              : part.matches("(名詞|接頭詞)(?!-非自立|-代名詞).*") && (joined || !part.startsWith("名詞-接尾"));
      if (!noun || !joined) {
        runs.add(key(text.substring(start, end)));
        start = from;
      }
      end = noun ? offsets.endOffset() : start;
    }
    kuromoji.end();
    kuromoji.close();
    runs.add(key(text.substring(start, end)));
    runs.removeIf(run -> run.length() < 2 || EnglishAnalyzer.ENGLISH_STOP_WORDS_SET.contains(run));
    return runs;
  }

  private void score(String method, Set<String> found) {
    List<String> wrong = found.stream().filter(phrase -> !nounRuns.containsKey(phrase)).toList();
    List<String> wanted =
        nounRuns.keySet().stream().filter(run -> nounRuns.get(run) >= WANTED_DOCUMENTS).toList();
    print(
        "%s: %d phrases, %.1f%% wrong, %.1f%% of the wanted found %s",
        method,
        found.size(),
        100.0 * wrong.size() / found.size(),
        100.0 * wanted.stream().filter(found::contains).count() / wanted.size(),
        String.join(" | ", wrong.subList(0, Math.min(mistakes, wrong.size()))));
  }
}
