package dev.kugiri.corpus;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of a source to read.
 *
 * @param named the text fields, all of which must exist; if none, whichever of title and text do
 * @param id the field with a document's id, or null for the usual one
 */
public record Fields(List<String> named, @Nullable String id) {
  /** Whichever of title and text exist. */
  public static final Fields DEFAULT = new Fields(List.of(), null);

  /** Copies the names, each once. */
  public Fields {
    named = named.stream().distinct().toList();
  }

  /** These text fields, and the usual id. */
  public static Fields of(String... named) {
    return new Fields(List.of(named), null);
  }

  List<String> text() {
    return named.isEmpty() ? List.of("title", "text") : named;
  }

  /** Where to look for the id, best first. BEIR and Elasticsearch exports call it _id. */
  List<String> ids() {
    return id == null ? List.of("id", "_id") : List.of(id);
  }

  /** A suffix is how Solr's dynamic fields give the type, as in title_txt_ja. */
  static boolean isTitle(String field) {
    String name = field.toLowerCase(Locale.ROOT);
    return name.equals("title") || name.startsWith("title_");
  }
}
