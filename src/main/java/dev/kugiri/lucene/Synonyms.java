package dev.kugiri.lucene;

import dev.kugiri.store.TextLines;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.core.KeywordAnalyzer;

/**
 * The rules of a synonym file, in Solr's format or Sudachi's. A rule reaches every spelling and
 * form of its words, which need not be in any model. What was typed is always searched too, even
 * under {@code a => b}. Immutable.
 */
public final class Synonyms {
  private static final Synonyms NONE = new Synonyms(Map.of(), List.of());

  /** By key, the lists that its word finds. The entries of one line share their list. */
  private final Map<String, List<List<SynonymParser.Entry>>> rules;

  private final List<String> warnings;

  private Synonyms(Map<String, List<List<SynonymParser.Entry>>> rules, List<String> warnings) {
    this.rules = rules;
    this.warnings = List.copyOf(warnings);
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
    try (Analyzer whole = new KeywordAnalyzer()) {
      SynonymParser parser = new SynonymParser(whole);
      parser.read(lines, name);
      return new Synonyms(parser.rules(), parser.warnings());
    }
  }

  /** The lines and entries of the file that can have no effect, each with its place and reason. */
  public List<String> warnings() {
    return warnings;
  }

  boolean isEmpty() {
    return rules.isEmpty();
  }

  /** The other words that the one with this key finds. */
  List<String> of(String key) {
    return rules.getOrDefault(key, List.of()).stream()
        .flatMap(List::stream)
        .filter(entry -> !entry.key().equals(key))
        .map(SynonymParser.Entry::text)
        .distinct()
        .toList();
  }
}
