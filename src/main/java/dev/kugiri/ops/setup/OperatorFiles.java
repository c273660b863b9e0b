package dev.kugiri.ops.setup;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The names under which Solr finds the files that an operator edits. The empty name is no file, and
 * null leaves a setting as it is.
 *
 * @param blocked the words never to suggest
 */
public record OperatorFiles(
    @Nullable String overrides,
    @Nullable String labels,
    @Nullable String synonyms,
    @Nullable String blocked) {
  /** Changes none. */
  public static final OperatorFiles UNCHANGED = new OperatorFiles(null, null, null, null);

  /** These, and the others where these leave a setting as it is. */
  OperatorFiles over(OperatorFiles others) {
    return new OperatorFiles(
        overrides == null ? others.overrides : overrides,
        labels == null ? others.labels : labels,
        synonyms == null ? others.synonyms : synonyms,
        blocked == null ? others.blocked : blocked);
  }

  /** The names of the files that there are. */
  public Map<String, String> byKind() {
    Map<String, String> names = new TreeMap<>();
    names.put("overrides", Objects.toString(overrides, ""));
    names.put("labels", Objects.toString(labels, ""));
    names.put("synonyms", Objects.toString(synonyms, ""));
    names.put("blocked", Objects.toString(blocked, ""));
    names.values().removeIf(String::isBlank);
    return names;
  }
}
