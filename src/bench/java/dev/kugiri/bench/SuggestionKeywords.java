package dev.kugiri.bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.corpus.Document;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** The nouns and compounds of a corpus that a visitor may want, by their kind. */
final class SuggestionKeywords {
  private static final int MIN_DOCUMENTS = 3;
  private static final int PER_KIND = 150;
  private static final Pattern RUN =
      Pattern.compile("(?<![\\d\\p{IsHan}])\\p{IsHan}{2,}|[ァ-ヴー]{3,}");
  private static final Set<String> NOUNS =
      Set.of("kanji-noun", "short-katakana", "long-katakana", "okurigana-noun", "compound");

  private SuggestionKeywords() {}

  /** The nouns among a retrieval set's keywords that enough of these documents have. */
  static Map<String, List<String>> listed(Path queries, List<Document> documents)
      throws IOException {
    Map<String, List<String>> byKind = new TreeMap<>();
    ObjectMapper json = new ObjectMapper();
    for (String line : Files.readAllLines(queries)) {
      JsonNode query = json.readTree(line);
      String kind = query.path("kind").asText();
      String text = query.path("text").asText();
      if (NOUNS.contains(kind) && having(text, documents) >= MIN_DOCUMENTS) {
        byKind.computeIfAbsent(kind, k -> new ArrayList<>()).add(text);
      }
    }
    return byKind;
  }

  /** A uniform sample of the nouns, and whole runs of nouns, that Kuromoji finds often enough. */
  static Map<String, List<String>> sampled(List<Document> documents) throws IOException {
    Map<String, Integer> counts = new TreeMap<>();
    try (JapaneseTokenizer words =
        new JapaneseTokenizer(null, false, JapaneseTokenizer.Mode.NORMAL)) {
      for (Document document : documents) {
        words.setReader(new StringReader(String.join("。", document.values()) + "。"));
        nouns(words).forEach(noun -> counts.merge(noun, 1, Integer::sum));
      }
    }
    List<String> all = new ArrayList<>(counts.keySet());
    all.removeIf(noun -> counts.get(noun) < MIN_DOCUMENTS);
    Collections.shuffle(all, new Random(1));
    Map<String, List<String>> byKind = new TreeMap<>();
    for (String noun : all) {
      String text = noun.replace(" ", "");
      String kind =
          noun.contains(" ")
              ? "compound"
              : text.matches("[A-Za-z]+") ? "latin" : text.matches("[ァ-ー]+") ? "katakana" : "noun";
      List<String> ofKind = byKind.computeIfAbsent(kind, k -> new ArrayList<>());
      if (ofKind.size() < PER_KIND && text.length() > 1 && text.matches("\\p{L}+")) {
        ofKind.add(text);
      }
    }
    return byKind;
  }

  static long having(String text, List<Document> documents) {
    return documents.stream()
        .filter(document -> document.values().stream().anyMatch(value -> value.contains(text)))
        .limit(MIN_DOCUMENTS)
        .count();
  }

  /** The texts of the documents that have the word. */
  static List<String> texts(String word, List<Document> documents) {
    return documents.stream()
        .filter(document -> document.values().stream().anyMatch(value -> value.contains(word)))
        .map(document -> String.join("。", document.values()))
        .toList();
  }

  /**
   * A keyword that goes with the word: the run of kanji or katakana that shares a sentence with it
   * in the most documents, and in enough. Null if there is none.
   */
  static String beside(String word, List<Document> documents) {
    Map<String, Integer> counts = new TreeMap<>();
    for (String text : texts(word, documents)) {
      Stream.of(text.split("[。\n]"))
          .filter(sentence -> sentence.contains(word))
          .flatMap(sentence -> RUN.matcher(sentence).results().map(MatchResult::group))
          .filter(run -> !run.contains(word))
          .distinct()
          .forEach(run -> counts.merge(run, 1, Integer::sum));
    }
    return counts.entrySet().stream()
        .filter(each -> each.getValue() >= MIN_DOCUMENTS)
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(null);
  }

  private static Set<String> nouns(JapaneseTokenizer words) throws IOException {
    CharTermAttribute term = words.getAttribute(CharTermAttribute.class);
    PartOfSpeechAttribute tag = words.getAttribute(PartOfSpeechAttribute.class);
    Set<String> nouns = new HashSet<>();
    List<String> run = new ArrayList<>();
    words.reset();
    while (words.incrementToken()) {
      String part = tag.getPartOfSpeech();
      if (part.matches("名詞-(一般|固有名詞|サ変接続).*")) {
        nouns.add(term.toString());
      }
      if (part.matches("(名詞-(?!非自立|代名詞)|接頭詞).*") && term.toString().matches("[\\p{L}\\d]+")) {
        run.add(term.toString());
      } else {
        if (run.size() > 1) {
          nouns.add(String.join(" ", run));
        }
        run.clear();
      }
    }
    words.end();
    words.close();
    return nouns;
  }
}
