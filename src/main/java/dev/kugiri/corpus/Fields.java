package dev.kugiri.corpus;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of a source to read.
 *
 * @param named the text fields beside the title, all of which must exist; if none, text
 * @param id the field with a document's id, or null for the usual one
 * @param title the field with its title, which is read as text too; or null for the usual one
 * @param tags a field that is not text but categories, or null for none
 */
public record Fields(
    List<String> named, @Nullable String id, @Nullable String title, @Nullable String tags) {
  /** Whichever of title and text exist. */
  public static final Fields DEFAULT = new Fields(List.of(), null);

  /** Copies the names, each once. */
  public Fields {
    named = named.stream().distinct().toList();
  }

  /** With the usual title, and no tags. */
  public Fields(List<String> named, @Nullable String id) {
    this(named, id, null, null);
  }

  /** The fields with text, whether or not a source has them. A title is always read. */
  List<String> text() {
    return asked().stream().anyMatch(this::isTitle)
        ? asked()
        : Stream.concat(Stream.of("title"), asked().stream()).toList();
  }

  /** The text fields of which each part of a source must have one. */
  List<String> asked() {
    if (title == null) {
      return named.isEmpty() ? List.of("title", "text") : named;
    }
    Stream<String> others = named.isEmpty() ? Stream.of("text") : named.stream();
    return Stream.concat(Stream.of(title), others).distinct().toList();
  }

  /** The fields that the operator named, which a source must have. */
  List<String> required() {
    return Stream.concat(named.stream(), Stream.of(id, title, tags).flatMap(Stream::ofNullable))
        .toList();
  }

  /** Where to look for the id, best first. BEIR and Elasticsearch exports call it _id. */
  List<String> ids() {
    return id == null ? List.of("id", "_id") : List.of(id);
  }

  /** A suffix is how Solr's dynamic fields give the type, as in title_txt_ja. */
  public boolean isTitle(String field) {
    String name = field.toLowerCase(Locale.ROOT);
    return title != null ? field.equals(title) : name.equals("title") || name.startsWith("title_");
  }
}
