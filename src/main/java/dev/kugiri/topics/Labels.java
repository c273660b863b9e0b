package dev.kugiri.topics;

import java.util.List;
import java.util.regex.Pattern;

/**
 * How training puts a label together from names: 鉄道, 事故・火災, プロ野球（ドラフト）, 地震・台風など.
 *
 * @lucene.internal
 */
public final class Labels {
  /** What stands between two names, in a label or a description. */
  public static final String BETWEEN = "・";

  /** What ends the label of a group that names only some of its facets. */
  public static final String AND_OTHERS = "など";

  /** A phrase has none of these signs. */
  private static final Pattern SIGNS = Pattern.compile("[・（）]");

  /** The end of a label that is told from another, or stands for none, by its id. */
  private static final Pattern NUMBER = Pattern.compile("((^| )#\\d+)+$");

  private Labels() {}

  /** The names that a label or description was made of. A mere number has none. */
  public static List<String> names(String label) {
    return SIGNS
        .splitAsStream(NUMBER.matcher(label).replaceFirst(""))
        .filter(name -> !name.isEmpty())
        .toList();
  }

  /** The label with an id after it, or the id alone. */
  public static String numbered(String label, int id) {
    return (label + " #" + id).strip();
  }

  /** Whether the operator gave this topic its label, by a seed. Any other is of its own words. */
  public static boolean isGiven(Topic topic) {
    return !NUMBER.matcher(topic.label()).find()
        && !topic.words().contains(topic.label())
        && !topic.words().containsAll(names(topic.label()));
  }
}
