package dev.kugiri.corpus;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.lucene.analysis.charfilter.HTMLStripCharFilter;
import org.jspecify.annotations.Nullable;

/** One pass over a source: it tells readers what is wanted, makes rows documents, and counts. */
final class DocumentCollector {
  /** The most field names that a message lists. */
  private static final int LISTED_FIELDS = 40;

  private static final Pattern SPACE = Pattern.compile("\\p{IsWhite_Space}+");

  private final Fields fields;
  private final @Nullable String extraField;
  private final boolean keepEmpty;
  private final boolean html;
  private final DocumentSource.FieldSink sink;
  private final Set<String> wanted = new LinkedHashSet<>();
  private final Map<String, String> bySpelling = new HashMap<>();
  private final Set<String> withText = new HashSet<>();
  private final Map<String, Long> skipped = new HashMap<>();
  private final List<String> notes = new ArrayList<>();
  private long rows;
  private long documents;
  private long characters;

  DocumentCollector(
      Fields fields,
      @Nullable String extraField,
      boolean keepEmpty,
      boolean html,
      DocumentSource.FieldSink sink) {
    this.fields = fields;
    this.extraField = extraField;
    this.keepEmpty = keepEmpty;
    this.html = html;
    this.sink = sink;
    wanted.addAll(fields.text());
    wanted.addAll(fields.ids());
    wanted.addAll(fields.required());
    if (extraField != null) {
      wanted.add(extraField);
    }
    wanted.forEach(field -> bySpelling.putIfAbsent(spelling(field), field));
  }

  Fields fields() {
    return fields;
  }

  /** Every field that a row should have, if the record does. */
  Set<String> wanted() {
    return wanted;
  }

  /** The wanted field that a file calls this, whatever its letter case and spacing; or null. */
  @Nullable String wantedAs(String name) {
    if (wanted.contains(name)) {
      return name;
    }
    return bySpelling.get(spelling(name));
  }

  /** A spreadsheet's header may be spaced out, or broken over lines. */
  private static String spelling(String name) {
    return SPACE.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
  }

  boolean readsHtml() {
    return html;
  }

  boolean hasId(Row row) {
    return idOf(row) != null;
  }

  /** Hands on a record, whose id is its own or else its number in the source. */
  void accept(Row row) throws IOException {
    accept(row, idOf(row));
  }

  /** Hands on a record whose reader knows the id. */
  void accept(Row row, @Nullable String id) throws IOException {
    rows++;
    String title = "";
    List<String> values = new ArrayList<>();
    for (String field : fields.text()) {
      List<String> found = html ? withoutMarkup(row.get(field)) : row.get(field);
      if (!found.isEmpty()) {
        withText.add(field);
        values.addAll(found);
        title = title.isEmpty() && fields.isTitle(field) ? found.get(0) : title;
      }
    }
    if (values.isEmpty() && !keepEmpty) {
      skip("documents with no text");
      return;
    }
    List<String> tags = fields.tags() == null ? List.of() : row.get(fields.tags());
    Document document = new Document(id == null ? "#" + rows : id, title, values, tags);
    documents++;
    characters += document.length();
    sink.accept(document, extraField == null ? List.of() : row.get(extraField));
  }

  /** By the filter that a field type would use, so that training sees what indexing will. */
  private static List<String> withoutMarkup(List<String> values) throws IOException {
    List<String> texts = new ArrayList<>();
    for (String value : values) {
      texts.add(IOUtils.toString(new HTMLStripCharFilter(new StringReader(value))).strip());
    }
    texts.removeIf(String::isEmpty);
    return texts;
  }

  private @Nullable String idOf(Row row) {
    for (String field : fields.ids()) {
      if (!row.get(field).isEmpty()) {
        return row.get(field).get(0);
      }
    }
    return null;
  }

  /** Has the operator told something else about the source, in a sentence. */
  void note(String sentence) {
    notes.add(sentence);
  }

  /** Counts one more of a kind that was left out. The kind is a plural. */
  void skip(String kind) {
    skipped.merge(kind, 1L, Long::sum);
  }

  /**
   * Fails unless the source has every field that the operator named, and some text field.
   *
   * @param present the wanted fields that can be read
   * @param usable the fields that would work, to suggest
   */
  void requireFields(String source, Set<String> present, Collection<String> usable)
      throws IOException {
    List<String> required = new ArrayList<>(fields.required());
    if (extraField != null) {
      required.add(extraField);
    }
    for (String field : required) {
      if (!present.contains(field)) {
        throw missing(source, List.of(field), usable);
      }
    }
    requireSomeText(source, present, usable);
  }

  /** Fails unless this part of the source has at least one of the text fields. */
  void requireSomeText(String part, Set<String> present, Collection<String> usable)
      throws IOException {
    if (fields.asked().stream().noneMatch(present::contains)) {
      throw missing(part, fields.asked(), usable);
    }
  }

  private static IOException missing(String source, List<String> names, Collection<String> usable) {
    String problem =
        names.stream().collect(Collectors.joining("\" or \"", "field \"", "\""))
            + " is missing or not stored. ";
    String advice =
        usable.isEmpty()
            ? "No field has stored text."
            : new TreeSet<>(usable)
                .stream()
                    .limit(LISTED_FIELDS)
                    .collect(Collectors.joining(", ", "These would work with --field: ", ""));
    return new IOException(source + ": " + problem + advice);
  }

  Tally tally() {
    List<String> read = fields.text().stream().filter(withText::contains).toList();
    return new Tally(documents, characters, read, skipped, notes);
  }
}
