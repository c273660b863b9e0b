package dev.kugiri.facets;

/**
 * One rule of a label file, about one topic or group.
 *
 * @lucene.internal
 */
public sealed interface LabelRule {
  /** The rule's line in the file, from 1. */
  int line();

  /** The topic or group that it is about. */
  int id();

  /** What it makes of that one, to follow "topic 3 is", as in "merged into 7". */
  String effect();

  /** The rule as a line of a label file. */
  String text();

  /** {@code rename 12 鉄道}: gives another label. */
  record Rename(int line, int id, String label) implements LabelRule {
    @Override
    public String effect() {
      return "renamed \"" + label + '"';
    }

    @Override
    public String text() {
      return "rename " + id + " " + TopicLabels.escape(label);
    }
  }

  /**
   * {@code show 9}: makes it public, whether the model lists it or not. {@code show 9 as 告知} also
   * holds it to that label.
   *
   * @param label empty if the rule gives none
   */
  record Show(int line, int id, String label) implements LabelRule {
    @Override
    public String effect() {
      return "shown" + as(label);
    }

    @Override
    public String text() {
      return "show " + id + as(label);
    }
  }

  /**
   * {@code hide 7}: keeps it from visitors. It may have a label as {@link Show} does, so that one
   * word turns either into the other.
   */
  record Hide(int line, int id, String label) implements LabelRule {
    @Override
    public String effect() {
      return "hidden";
    }

    @Override
    public String text() {
      return "hide " + id + as(label);
    }
  }

  /** {@code merge 3 into 12}: counts a topic's documents, or a group's facets, under another. */
  record Merge(int line, int id, int into) implements LabelRule {
    @Override
    public String effect() {
      return "merged into " + into;
    }

    @Override
    public String text() {
      return "merge " + id + " into " + into;
    }
  }

  /** {@code move 3 to 21}: puts a facet in another group. */
  record Move(int line, int id, int group) implements LabelRule {
    @Override
    public String effect() {
      return "moved to " + group;
    }

    @Override
    public String text() {
      return "move " + id + " to " + group;
    }
  }

  private static String as(String label) {
    return label.isEmpty() ? "" : " as " + TopicLabels.escape(label);
  }
}
