package dev.kugiri.lucene;

import dev.kugiri.store.ModelException;
import dev.kugiri.store.TextLines;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.words.WordTrie;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.KeywordAnalyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.util.CharsRef;

/**
 * The rules of an ordinary Solr synonym file, for {@link KugiriQueryBuilder}. They are matched on a
 * query's text, so their words need not be in any model. What was typed is always searched too,
 * even under {@code a => b}. Immutable.
 */
public final class Synonyms {
  private static final Synonyms NONE = new Synonyms(Map.of());

  /** A line's entries each stand for all the others, so its cost is the square of their number. */
  private static final int MAX_ENTRIES_IN_LINE = 100;

  private static final int MAX_ENTRY_LENGTH = 200;

  /** A stretch of a query, by its offsets, and what else it may mean. */
  record Match(int start, int end, List<String> others) {}

  private final WordTrie keys;
  private final List<List<String>> others;

  private Synonyms(Map<String, Set<String>> rules) {
    keys = WordTrie.of(List.copyOf(rules.keySet()));
    others = rules.values().stream().map(List::copyOf).toList();
  }

  /** No synonyms. */
  public static Synonyms none() {
    return NONE;
  }

  /**
   * Reads a UTF-8 file from a stream, which the caller closes.
   *
   * @param name what to call the file in an error
   */
  public static Synonyms load(InputStream in, String name) throws IOException {
    List<String> lines = TextLines.of(in.readNBytes(TextLines.MAX_BYTES + 1), name);
    Map<String, Set<String>> rules = new LinkedHashMap<>();
    try (Analyzer whole = new KeywordAnalyzer()) {
      SolrSynonymParser parser = new Collector(whole, rules);
      for (int i = 0; i < lines.size(); i++) {
        try {
          if (lines.get(i).chars().filter(c -> c == ',').count() >= MAX_ENTRIES_IN_LINE) {
            throw new IllegalArgumentException("more than " + MAX_ENTRIES_IN_LINE + " entries");
          }
          parser.parse(new StringReader(lines.get(i).strip()));
        } catch (ParseException | IllegalArgumentException e) {
          Throwable cause = e.getCause() == null ? e : e.getCause();
          throw new ModelException(name, "line " + (i + 1) + ": " + cause.getMessage());
        }
      }
    }
    return new Synonyms(rules);
  }

  boolean isEmpty() {
    return others.isEmpty();
  }

  /**
   * The longest matches from left to right.
   *
   * @param wordEdges the offsets at which a word starts or ends; a change of script is an edge too
   */
  List<Match> find(String query, BitSet wordEdges) {
    NormalizedText text = NormalizedText.of(query);
    List<Match> matches = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      int next = start + 1;
      int rule = WordTrie.NONE;
      int node =
          !text.script(start).isSeparator() && isEdge(text, start, wordEdges)
              ? WordTrie.ROOT
              : WordTrie.NONE;
      for (int at = start; at < text.length() && node != WordTrie.NONE; at++) {
        if (!text.script(at).isSeparator()) {
          node = keys.step(node, text.codePoint(at));
          if (node != WordTrie.NONE
              && keys.value(node) != WordTrie.NONE
              && isEdge(text, at + 1, wordEdges)) {
            rule = keys.value(node);
            next = at + 1;
          }
        }
      }
      if (rule != WordTrie.NONE) {
        matches.add(new Match(text.start(start), text.end(next - 1), others.get(rule)));
      }
      start = next;
    }
    return matches;
  }

  /** There is none inside what one character expands to. */
  private static boolean isEdge(NormalizedText text, int gap, BitSet wordEdges) {
    if (gap == 0 || gap == text.length()) {
      return true;
    }
    return text.start(gap) >= text.end(gap - 1)
        && (text.script(gap) != text.script(gap - 1) || wordEdges.get(text.start(gap)));
  }

  /** An entry as it is matched: normalised, and without spaces and signs. */
  private static String key(String entry) {
    if (entry.length() > MAX_ENTRY_LENGTH) {
      throw new IllegalArgumentException(
          "an entry has more than " + MAX_ENTRY_LENGTH + " characters");
    }
    NormalizedText text = NormalizedText.of(entry);
    StringBuilder key = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      if (!text.script(i).isSeparator()) {
        key.appendCodePoint(text.codePoint(i));
      }
    }
    if (key.isEmpty()) {
      throw new IllegalArgumentException("an entry has no letter or digit");
    }
    return key.toString();
  }

  /** Lucene's parser of the format, which hands over its pairs in place of building an FST. */
  private static final class Collector extends SolrSynonymParser {
    private final Map<String, Set<String>> rules;

    Collector(Analyzer analyzer, Map<String, Set<String>> rules) {
      super(true, true, analyzer);
      this.rules = rules;
    }

    @Override
    public void add(CharsRef input, CharsRef output, boolean includeOriginal) {
      String key = key(input.toString());
      if (!key.equals(key(output.toString()))) {
        rules.computeIfAbsent(key, absent -> new LinkedHashSet<>()).add(output.toString());
      }
    }
  }
}
