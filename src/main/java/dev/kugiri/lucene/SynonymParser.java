package dev.kugiri.lucene;

import dev.kugiri.lucene.keys.WordKey;
import dev.kugiri.store.ModelException;
import java.io.IOException;
import java.io.StringReader;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.util.CharsRef;
import org.apache.lucene.util.CharsRefBuilder;

/**
 * Lucene's parser of Solr's synonym format, with the punctuation of a Japanese input method and
 * comments after a rule. It collects the rules in place of building an FST.
 */
final class SynonymParser extends SolrSynonymParser {
  private static final int MAX_ENTRY_LENGTH = 200;

  private static final Pattern COMMA = Pattern.compile("(?<!\\\\)[、，､]");
  private static final Pattern ARROW = Pattern.compile("(?<!\\\\)(?:[=＝][>＞]|⇒)");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");

  /** What follows the last entry, but not the sign in "C#", "\#" or ", #tag". */
  private static final Pattern COMMENT =
      Pattern.compile("(?<![\\p{IsLatin}\\\\])(?:(?<![,>] ?)[#＃]|[#＃](?![^ ])).*");

  /**
   * A line of Sudachi's synonyms.txt: a group's number, then whether the word finds the group (0),
   * is only found (1) or is unused (2), and the word. See docs/synonyms.md of SudachiDict.
   */
  private static final Pattern SUDACHI =
      Pattern.compile("([0-9]{6}),[12]?,([012]?),(?:[^,]*,){5}([^,]+)(?:,.*)?");

  /** A word as the file has it, and its {@link WordKey}. */
  record Entry(String text, String key) {}

  private final Map<String, List<List<Entry>>> rules = new HashMap<>();
  private final Map<String, List<Entry>> sudachiGroups = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  /** The entries of the current line, and those of them on each side of an arrow. */
  private final Set<String> entries = new LinkedHashSet<>();

  private final Set<String> inputs = new LinkedHashSet<>();
  private final Set<String> outputs = new LinkedHashSet<>();

  /** The analyzer is never used, since entries stay whole. */
  SynonymParser(Analyzer analyzer) {
    // Expanding a line here would cost the square of its length.
    super(true, false, analyzer);
  }

  /** Reads the lines of the file that has this name. */
  void read(List<String> lines, String name) throws IOException {
    for (int i = 0; i < lines.size(); i++) {
      String place = "line " + (i + 1) + ": ";
      try {
        readLine(lines.get(i)).forEach(warning -> warnings.add(name + ": " + place + warning));
      } catch (ParseException | IllegalArgumentException e) {
        Throwable cause = e.getCause() == null ? e : e.getCause();
        throw new ModelException(name, place + cause.getMessage());
      }
    }
  }

  /** By key, the lists of entries that its word also finds. */
  Map<String, List<List<Entry>>> rules() {
    return rules;
  }

  /** What was left out of the rules, and why. */
  List<String> warnings() {
    return warnings;
  }

  private List<String> readLine(String line) throws IOException, ParseException {
    Matcher sudachi = SUDACHI.matcher(line.strip());
    if (sudachi.matches()) {
      readSudachi(sudachi.group(1), sudachi.group(2), sudachi.group(3));
      return List.of();
    }
    String rule = SPACE.matcher(line).replaceAll(" ");
    rule = COMMA.matcher(ARROW.matcher(rule).replaceAll("=>")).replaceAll(",");
    rule = COMMENT.matcher(rule).replaceFirst("").strip();
    entries.clear();
    inputs.clear();
    outputs.clear();
    parse(new StringReader(rule));
    List<Entry> finders = withKeys(inputs);
    List<Entry> found = rule.replaceAll("\\\\.", "").contains("=>") ? withKeys(outputs) : finders;
    finders.forEach(entry -> addRule(entry, found));
    if (entries.size() == 1) {
      return List.of("it has one entry, and so no effect; put commas or => between entries");
    }
    return entries.stream()
        .filter(entry -> WordKey.of(entry).isEmpty())
        .map(sign -> sign + " is left out, as signs are not indexed; give it with a word, as Q&A")
        .toList();
  }

  @Override
  public CharsRef analyze(String entry, CharsRefBuilder reuse) {
    if (entry.length() > MAX_ENTRY_LENGTH) {
      throw new IllegalArgumentException(
          "an entry has more than " + MAX_ENTRY_LENGTH + " characters");
    }
    if (!entry.isEmpty()) {
      entries.add(entry);
    }
    return new CharsRef(entry);
  }

  @Override
  public void add(CharsRef input, CharsRef output, boolean includeOriginal) {
    inputs.add(input.toString());
    outputs.add(output.toString());
  }

  private void readSudachi(String group, String expansion, String word) {
    List<Entry> found = sudachiGroups.computeIfAbsent(group, absent -> new ArrayList<>());
    for (Entry entry : expansion.equals("2") ? List.<Entry>of() : withKeys(Set.of(word))) {
      found.add(entry);
      if (!expansion.equals("1")) {
        addRule(entry, found);
      }
    }
  }

  private void addRule(Entry finder, List<Entry> found) {
    rules.computeIfAbsent(finder.key(), absent -> new ArrayList<>(1)).add(found);
  }

  private static List<Entry> withKeys(Set<String> texts) {
    return texts.stream()
        .map(text -> new Entry(text, WordKey.of(text)))
        .filter(entry -> !entry.key().isEmpty())
        .toList();
  }
}
