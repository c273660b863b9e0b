package dev.kugiri.train.topics.prepare;

import dev.kugiri.store.ModelException;
import dev.kugiri.store.TextLines;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What the operator tells topic training, in words as they wrote them.
 *
 * @param stopWords words and phrases that say nothing of a document's subject
 * @param seeds subjects that must each have a topic
 */
public record Guidance(List<String> stopWords, List<Seed> seeds) {
  /** No advice. */
  public static final Guidance NONE = new Guidance(List.of(), List.of());

  private static final int MAX_SEEDS = 200;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\p{IsWhite_Space},，、]+");
  private static final Pattern COMMENT = Pattern.compile("(^|\\p{IsWhite_Space})[#＃].*");
  private static final Pattern JSON = Pattern.compile("\\s*[\\[{][\\s\\[{]*\"");
  private static final Pattern AFTER_LABEL = Pattern.compile("[:：]");

  /**
   * One subject.
   *
   * @param label its topic's label, or empty to have one found
   * @param words words that only this subject uses
   */
  public record Seed(String label, List<String> words) {}

  /** Reads a file of words, with line ends, spaces or commas between them. */
  public static List<String> readStopWords(Path file) throws IOException {
    return lines(file).stream().flatMap(line -> words(line).stream()).toList();
  }

  /** Reads a file with one subject a line: its words, perhaps after a label and a colon. */
  public static List<Seed> readSeeds(Path file) throws IOException {
    List<String> lines = lines(file);
    List<Seed> seeds = new ArrayList<>();
    Set<String> labels = new HashSet<>();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).isBlank()) {
        continue;
      }
      String[] parts = AFTER_LABEL.split(lines.get(i), 2);
      Seed seed =
          new Seed(parts.length == 2 ? parts[0].strip() : "", words(parts[parts.length - 1]));
      String line = "line " + (i + 1) + ": ";
      if (seed.words().isEmpty()) {
        throw new ModelException(file.toString(), line + "no words; write LABEL: WORD WORD ...");
      }
      if (!seed.label().isEmpty() && !labels.add(seed.label())) {
        throw new ModelException(file.toString(), line + "an earlier line has the same label");
      }
      if (seeds.size() == MAX_SEEDS) {
        throw new ModelException(file.toString(), line + "more than " + MAX_SEEDS + " subjects");
      }
      seeds.add(seed);
    }
    return seeds;
  }

  private static List<String> lines(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new ModelException(file.toString(), "a folder, not a file of words");
    }
    try (InputStream in = Files.newInputStream(file)) {
      List<String> lines = TextLines.of(in.readNBytes(TextLines.MAX_BYTES + 1), file.toString());
      if (JSON.matcher(String.join("", lines)).lookingAt()) {
        throw new ModelException(file.toString(), "this is JSON; write plain lines of words");
      }
      return lines.stream().map(line -> COMMENT.matcher(line).replaceFirst("")).toList();
    }
  }

  private static List<String> words(String line) {
    return Arrays.stream(BETWEEN_WORDS.split(line)).filter(word -> !word.isEmpty()).toList();
  }
}
