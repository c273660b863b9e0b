package dev.kugiri.words;

import dev.kugiri.store.ModelException;
import dev.kugiri.store.TextLines;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import dev.kugiri.words.Overrides.Fix;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads the lines of an {@link Overrides} file, and names all the bad ones at once. */
final class OverridesParser {
  private static final int MAX_LINE_LENGTH = 4096;
  private static final int MAX_PROBLEMS_SHOWN = 20;
  private static final int KUROMOJI_FIELDS = 4;
  private static final Pattern WHITE_SPACE = Pattern.compile("(?U)\\s+");
  private static final Pattern OTHER_SEPARATOR = Pattern.compile("[\t;]");

  /** A fix, and the line that first gave it. */
  private record Located(Fix fix, int line) {}

  private final Map<String, Located> byText = new TreeMap<>();

  private OverridesParser() {}

  /** The different fixes in a file, sorted by their text. */
  static List<Fix> parse(byte[] file, String name) throws ModelException {
    OverridesParser parser = new OverridesParser();
    List<String> lines = TextLines.of(file, name);
    List<String> problems = new ArrayList<>();
    for (int i = 0; i < lines.size() && problems.size() < MAX_PROBLEMS_SHOWN; i++) {
      try {
        parser.parseLine(lines.get(i), i + 1);
      } catch (IllegalArgumentException e) {
        problems.add("line " + (i + 1) + ": " + e.getMessage());
      }
    }
    if (!problems.isEmpty()) {
      throw new ModelException(name, String.join("\n" + name + ": ", problems));
    }
    return parser.byText.values().stream().map(Located::fix).toList();
  }

  private void parseLine(String line, int number) {
    require(line.length() <= MAX_LINE_LENGTH, "longer than " + MAX_LINE_LENGTH + " characters");
    List<String> fields = fields(line);
    if (fields.stream().allMatch(field -> pieces(field).isEmpty())) {
      return;
    }
    Fix fix = fields.size() == 1 ? ownFix(line, fields.get(0)) : kuromojiFix(fields);
    String text = fix.text();
    require(
        text.codePointCount(0, text.length()) <= WordModel.MAX_WORD_LENGTH,
        "a fix has at most " + WordModel.MAX_WORD_LENGTH + " characters");
    require(!all(text, Script::isSeparator), "'" + text + "' has no letter, digit or emoji");
    Located earlier = byText.putIfAbsent(text, new Located(fix, number));
    if (earlier != null && !earlier.fix().equals(fix)) {
      throw new IllegalArgumentException(
          "line " + earlier.line() + " says something else about '" + text + "'");
    }
  }

  private static Fix ownFix(String line, String field) {
    String start = line.strip();
    if (!start.startsWith("!") && !start.startsWith("！")) {
      // Read as cuts, a dictionary saved with another separator would load and do nothing.
      require(
          OTHER_SEPARATOR.split(field.strip()).length < KUROMOJI_FIELDS,
          "a Kuromoji entry has commas between its fields, not tabs or semicolons");
      return new Fix(pieces(field), false);
    }
    List<String> pieces = pieces(field.strip().substring(1));
    require(pieces.size() == 1, "! takes exactly one word");
    String word = pieces.get(0);
    require(
        word.codePointCount(0, word.length()) > 1,
        "'" + word + "' is one character, which cannot be cut any further");
    require(
        all(word, Script::isJapanese),
        "! is for kanji and kana; to cut '" + word + "', write it with a space at the cut");
    return new Fix(pieces, true);
  }

  private static Fix kuromojiFix(List<String> fields) {
    require(
        fields.size() >= KUROMOJI_FIELDS,
        "a Kuromoji entry has 4 fields (text, pieces, readings, part of speech) and this has "
            + fields.size()
            + "; put a word that has a comma in double quotes");
    Fix fix = new Fix(pieces(fields.get(1)), false);
    String surface = String.join("", pieces(fields.get(0)));
    require(
        fix.text().equals(surface),
        "the pieces '" + fields.get(1).strip() + "' do not spell '" + fields.get(0).strip() + "'");
    return fix;
  }

  /** The words between white space, normalised together, as they would be in a text. */
  private static List<String> pieces(String field) {
    List<String> written = WHITE_SPACE.splitAsStream(field).toList();
    NormalizedText text = NormalizedText.of(String.join("", written));
    List<String> pieces = new ArrayList<>();
    int entry = 0;
    int offset = 0;
    for (String piece : written) {
      int first = entry;
      offset += piece.length();
      while (entry < text.length() && text.start(entry) < offset) {
        entry++;
      }
      if (entry > first) {
        pieces.add(text.substring(first, entry));
      }
    }
    return pieces;
  }

  /** The comma-separated fields before any comment. A # inside a word, as in C#, starts none. */
  private static List<String> fields(String line) {
    List<String> fields = new ArrayList<>();
    StringBuilder field = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      char next = line.charAt(i);
      if (next == '"' && quoted && line.startsWith("\"", i + 1)) {
        field.append(line.charAt(i++));
      } else if (next == '"' && (quoted || field.toString().isBlank())) {
        quoted = !quoted;
      } else if (next == ',' && !quoted) {
        fields.add(field.toString());
        field.setLength(0);
      } else if (!quoted && startsComment(line, i)) {
        break;
      } else {
        field.append(next);
      }
    }
    require(!quoted, "a double quote is never closed");
    fields.add(field.toString());
    return fields;
  }

  private static boolean startsComment(String line, int at) {
    return (line.charAt(at) == '#' || line.charAt(at) == '＃')
        && (at == 0 || Character.isWhitespace(line.charAt(at - 1)));
  }

  private static boolean all(String text, Predicate<Script> test) {
    return text.codePoints().mapToObj(Script::of).allMatch(test);
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }
}
