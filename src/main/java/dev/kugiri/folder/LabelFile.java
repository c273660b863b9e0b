package dev.kugiri.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.kugiri.facets.Curation;
import dev.kugiri.facets.Curation.Status;
import dev.kugiri.facets.LabelRule;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.store.ModelException;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The label file of a model folder. A training writes a starter with every topic, or carries the
 * operator's earlier file on. It replaces only a starter that nobody has touched, which it knows by
 * the checksum in its first line.
 *
 * @lucene.internal
 */
public final class LabelFile {
  /** The file's name, in a model folder as in the shipped configset. */
  public static final String NAME = "topic-labels.txt";

  private static final String FIRST_LINE =
      "# Starter %s. Once you edit this file, training leaves it alone.\n";

  private static final String HELP =
      """
      # Change a label in place, change "show" to "hide", or add rules like these:
      #   merge 3 5 into 12
      #   move 3 to 21
      # A line marked [unedited] leaves its label to training. Delete the mark to approve the label.
      # Take the # off the next line to publish only what this file shows, after any later training.
      # hide others
      """;

  private static final String NO_RULE = "# With no rule yet:";

  private final TopicLabels rules;
  private final String text;

  private LabelFile(TopicLabels rules, String text) {
    this.rules = rules;
    this.text = text;
  }

  /**
   * Reads the file that a training is to start from.
   *
   * @param given the one that the operator named, if any
   * @param previous the earlier model's folder, whose file is taken if the operator has edited it
   */
  public static LabelFile find(@Nullable Path given, @Nullable Path previous) throws IOException {
    Path file = given;
    if (file == null && previous != null && isEdited(previous.resolve(NAME))) {
      file = previous.resolve(NAME);
    }
    if (file == null) {
      return new LabelFile(TopicLabels.NONE, "");
    }
    byte[] content = read(file);
    return new LabelFile(
        TopicLabels.read(new ByteArrayInputStream(content), file.toString()),
        new String(content, UTF_8));
  }

  /** The operator's rules so far. */
  public TopicLabels rules() {
    return rules;
  }

  /** Writes a model's label file unless its folder has an edited one, and says which it did. */
  public String writeTo(Path folder, TopicModel model) throws IOException {
    Path file = folder.resolve(NAME);
    boolean carried = !rules.name().isEmpty();
    if (isEdited(file)) {
      return "Kept your "
          + file
          + (carried ? "." : ". Without --previous, its ids may now mean other topics.");
    }
    Path unfinished = folder.resolve("." + NAME + "." + ProcessHandle.current().pid());
    try {
      Files.write(unfinished, (carried ? carriedOn(model) : starter(model)).getBytes(UTF_8));
      Files.move(unfinished, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(unfinished);
    }
    return carried
        ? "Copied " + rules.name() + " to " + file + "."
        : "To rename, hide, merge or move facets, use the report or edit " + file + ".";
  }

  /** A file that has every topic and group, and changes nothing until it is edited. */
  public static String starter(TopicModel model) {
    StringBuilder body = new StringBuilder(HELP);
    for (TopicGroup group : model.groups()) {
      List<Topic> topics =
          model.topics().stream().filter(topic -> group.topicIds().contains(topic.id())).toList();
      boolean listed = topics.stream().anyMatch(Topic::facet);
      body.append('\n').append(line(group.id(), group.label(), "group", listed));
      topics.forEach(topic -> body.append("  ").append(line(topic, topic.facet())));
    }
    List<Topic> alone =
        model.topics().stream().filter(topic -> model.groupOf(topic.id()) == null).toList();
    body.append(alone.isEmpty() ? "" : "\n");
    alone.forEach(topic -> body.append(line(topic, topic.facet())));
    return withChecksum(body.toString());
  }

  /** The operator's file, and fresh lines for what it has no rule about. */
  private String carriedOn(TopicModel model) {
    boolean open = !rules.approvedOnly();
    List<String> kept =
        text.lines().filter(line -> !open || !TopicLabels.isUnedited(line)).toList();
    Set<String> present = kept.stream().map(LabelFile::gist).collect(Collectors.toSet());
    Set<Integer> ruled = new HashSet<>();
    rules.rules().forEach(rule -> ruled.add(rule.id()));
    Curation curation = new Curation(model, rules);
    StringBuilder added = new StringBuilder();
    model.groups().stream()
        .filter(group -> !ruled.contains(group.id()))
        .forEach(group -> added.append(line(group.id(), group.label(), "group", open)));
    model.topics().stream()
        .filter(topic -> !ruled.contains(topic.id()))
        .forEach(topic -> added.append(line(topic, curation.status(topic.id()) == Status.PUBLIC)));
    List<String> lines =
        added.toString().lines().filter(line -> !present.contains(gist(line))).toList();
    String own = String.join("\n", kept).stripTrailing();
    String heading = own.contains(NO_RULE) ? "\n" : "\n\n" + NO_RULE + "\n";
    return own + (lines.isEmpty() ? "" : heading + String.join("\n", lines)) + "\n";
  }

  /** A rule that is commented out is the same whatever its label, so that none is added twice. */
  private static String gist(String line) {
    return line.strip().replaceFirst("^(# show \\d+) .*", "$1");
  }

  private static String line(Topic topic, boolean shown) {
    String words = topic.words().stream().limit(5).collect(Collectors.joining(" "));
    return line(topic.id(), topic.label(), (topic.facet() ? "" : "no facet: ") + words, shown);
  }

  /** A line that changes nothing until it is edited, or else until its # is taken off. */
  private static String line(int id, String label, String comment, boolean shown) {
    String rule = new LabelRule.Show(0, id, TopicLabels.canWrite(label) ? label : "").text();
    String line = (rule + "   # " + comment.replaceAll("\\R", " ")).strip();
    return (shown ? line + " " + TopicLabels.unedited(rule) : "# " + line) + "\n";
  }

  private static boolean isEdited(Path file) throws IOException {
    if (!Files.exists(file)) {
      return false;
    }
    String content = new String(read(file), UTF_8);
    return !content.equals(withChecksum(content.substring(content.indexOf('\n') + 1)));
  }

  private static String withChecksum(String body) {
    return FIRST_LINE.formatted(ModelFormat.fingerprint(body.getBytes(UTF_8))) + body;
  }

  private static byte[] read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new ModelException(file.toString(), "a folder, not a label file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return in.readNBytes(TopicLabels.MAX_BYTES + 1);
    }
  }
}
