package dev.kugiri.facets;

import dev.kugiri.facets.LabelRule.Hide;
import dev.kugiri.facets.LabelRule.Merge;
import dev.kugiri.facets.LabelRule.Move;
import dev.kugiri.facets.LabelRule.Rename;
import dev.kugiri.facets.LabelRule.Show;
import dev.kugiri.store.ModelException;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.store.TextLines;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/**
 * The operator's label file, checked for all that can be known without a topic model.
 *
 * <pre>
 * rename 12 鉄道
 * show 9 as お知らせ
 * hide 7 8
 * merge 3 5 into 12   # a comment
 * move 12 to 21
 * hide others
 * </pre>
 *
 * @lucene.internal
 */
public final class TopicLabels {
  /** The size of the largest file that is read. */
  public static final int MAX_BYTES = 1 << 20;

  /** Changes nothing. */
  public static final TopicLabels NONE = new TopicLabels("");

  private static final Pattern SPACES = Pattern.compile("(?U)\\s+");

  /** A # starts a comment at the start of a line or between spaces, so not in "C#" or "#7". */
  private static final Pattern COMMENT = Pattern.compile("(?U)^[#＃]|\\s[#＃](\\s|$)");

  /** A # that would start a comment, and is part of a label if a backslash goes before it. */
  private static final Pattern LONE_HASH = Pattern.compile("(?U)(?<=^|\\s)([#＃])(?=\\s|$)");

  private static final Pattern ESCAPED_HASH = Pattern.compile("(?U)(?<=\\s)\\\\([#＃])(?=\\s|$)");

  private static final int MARK_DIGITS = 6;

  private final String name;
  private final List<LabelRule> rules = new ArrayList<>();
  private boolean approvedOnly;

  // The rules so far by id, one map for each kind that an id can have only one of.
  private final Map<Integer, LabelRule> renames = new HashMap<>();
  private final Map<Integer, LabelRule> plainShows = new HashMap<>();
  private final Map<Integer, LabelRule> labelledShows = new HashMap<>();
  private final Map<Integer, LabelRule> hidesAndMerges = new HashMap<>();
  private final Map<Integer, LabelRule> moves = new HashMap<>();
  private final MergeForest merges = new MergeForest();

  private TopicLabels(String name) {
    this.name = name;
  }

  /** Reads a label file, which is called {@code name} in errors. The caller closes the stream. */
  public static TopicLabels read(InputStream in, String name) throws IOException {
    byte[] file = in.readNBytes(MAX_BYTES + 1);
    if (file.length > MAX_BYTES) {
      throw new ModelException(name, "larger than the limit of " + (MAX_BYTES >> 20) + " MB");
    }
    TopicLabels labels = new TopicLabels(name);
    List<String> lines = TextLines.of(file, name).stream().map(String::strip).toList();
    labels.approvedOnly = lines.stream().anyMatch(TopicLabels::hidesOthers);
    for (int number = 1; number <= lines.size(); number++) {
      try {
        if (labels.approvedOnly || !isUnedited(lines.get(number - 1))) {
          labels.readLine(number, lines.get(number - 1));
        }
      } catch (IllegalArgumentException e) {
        throw new ModelException(name, "line " + number + ": " + e.getMessage());
      }
    }
    return labels;
  }

  /** Whether a line can hold this label. */
  public static boolean canWrite(String label) {
    return label.equals(label.strip()) && label.lines().count() == 1;
  }

  /**
   * What ends the comment of a line that training wrote: a checksum of its rule. While the two
   * agree, nobody has decided anything, and the line counts only under {@code hide others}.
   */
  public static String unedited(String rule) {
    String checksum = ModelFormat.fingerprint(rule.getBytes(StandardCharsets.UTF_8));
    return "[unedited " + checksum.substring(0, MARK_DIGITS) + "]";
  }

  /** Whether training wrote this line, and its rule is still the same. */
  public static boolean isUnedited(String line) {
    return line.contains("[unedited ") && line.strip().endsWith(unedited(rule(line.strip())));
  }

  static String escape(String label) {
    return LONE_HASH.matcher(label).replaceAll("\\\\$1");
  }

  private static String rule(String line) {
    return COMMENT.split(line, 2)[0].strip();
  }

  private static boolean hidesOthers(String line) {
    String[] parts = SPACES.split(rule(line), 2);
    return parts.length == 2
        && IdLists.isKeyword(parts[0], "hide")
        && IdLists.isKeyword(parts[1], "others");
  }

  /** The file's name. */
  public String name() {
    return name;
  }

  /** The rules in the file's order, without repeats. */
  public List<LabelRule> rules() {
    return Collections.unmodifiableList(rules);
  }

  /** Whether the file says {@code hide others}, so that only what it shows is public. */
  public boolean approvedOnly() {
    return approvedOnly;
  }

  /** Identifies the rules, whatever the comments and line ends around them. */
  public String fingerprint() {
    StringBuilder text = new StringBuilder(approvedOnly ? "others hidden\n" : "");
    for (LabelRule rule : rules) {
      text.append(rule.id()).append(' ').append(rule.effect()).append('\n');
    }
    return ModelFormat.fingerprint(text.toString().getBytes(StandardCharsets.UTF_8));
  }

  private void readLine(int line, String text) {
    String rule = ESCAPED_HASH.matcher(rule(text)).replaceAll("$1");
    if (rule.isEmpty() || hidesOthers(text)) {
      return;
    }
    String[] parts = SPACES.split(rule, 2);
    String verb = parts[0];
    String rest = parts.length > 1 ? parts[1] : "";
    if (IdLists.isKeyword(verb, "rename")) {
      readRename(line, rest);
    } else if (IdLists.isKeyword(verb, "show")) {
      readIds(
          "show",
          rest,
          (id, label) ->
              add(label.isEmpty() ? plainShows : labelledShows, new Show(line, id, label)));

    } else if (IdLists.isKeyword(verb, "hide")) {
      readIds("hide", rest, (id, label) -> add(hidesAndMerges, new Hide(line, id, label)));
    } else if (IdLists.isKeyword(verb, "merge")) {
      readTarget("merge", "into", rest, (id, into) -> addMerge(new Merge(line, id, into)));
    } else if (IdLists.isKeyword(verb, "move")) {
      readTarget("move", "to", rest, (id, group) -> add(moves, new Move(line, id, group)));
    } else {
      throw new IllegalArgumentException(
          "a line starts with rename, show, hide, merge or move, not " + IdLists.quote(verb));
    }
  }

  private void readRename(int line, String rest) {
    String[] parts = SPACES.split(rest, 2);
    if (parts.length < 2 || parts[1].isEmpty()) {
      throw new IllegalArgumentException("expected: rename ID LABEL");
    }
    add(renames, new Rename(line, id(parts[0]), parts[1]));
  }

  /** Reads "7 8" or "7 as 寺院", and hands on each id with its label, which may be empty. */
  private static void readIds(String verb, String rest, BiConsumer<Integer, String> rule) {
    String[] parts = SPACES.split(rest, 3);
    List<String> items = IdLists.split(rest);
    if (parts.length == 3 && IdLists.isKeyword(parts[1], "as")) {
      rule.accept(id(parts[0]), parts[2]);
    } else if (items.isEmpty()) {
      throw new IllegalArgumentException("expected: " + verb + " ID...");
    } else if (items.stream().anyMatch(item -> IdLists.isKeyword(item, "as"))) {
      throw new IllegalArgumentException("expected: " + verb + " ID as LABEL");
    } else {
      items.forEach(item -> rule.accept(id(item), ""));
    }
  }

  /** Reads "3 5 into 12", and hands on each id with the last one. */
  private static void readTarget(
      String verb, String preposition, String rest, BiConsumer<Integer, Integer> rule) {
    List<String> items = IdLists.split(rest);
    int sources = items.size() - 2;
    if (sources < 1 || !IdLists.isKeyword(items.get(sources), preposition)) {
      throw new IllegalArgumentException("expected: " + verb + " ID... " + preposition + " ID");
    }
    int target = id(items.get(sources + 1));
    items.subList(0, sources).forEach(item -> rule.accept(id(item), target));
  }

  private void addMerge(Merge merge) {
    if (add(hidesAndMerges, merge) && !merges.merge(merge.id(), merge.into())) {
      throw new IllegalArgumentException("topic " + merge.id() + " would be merged into itself");
    }
  }

  /** Adds the rule unless it repeats an earlier one, and says whether it did. */
  private boolean add(Map<Integer, LabelRule> ofItsKind, LabelRule rule) {
    LabelRule earlier = ofItsKind.putIfAbsent(rule.id(), rule);
    if (earlier == null) {
      return rules.add(rule);
    }
    if (!earlier.effect().equals(rule.effect())) {
      throw new IllegalArgumentException(
          "topic " + rule.id() + " is already " + earlier.effect() + " on line " + earlier.line());
    }
    return false;
  }

  private static int id(String item) {
    return IdLists.parse(item)
        .orElseThrow(() -> new IllegalArgumentException(IdLists.quote(item) + " is no topic id"));
  }
}
