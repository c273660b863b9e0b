package dev.kugiri.corpus;

import dev.kugiri.client.SolrEndpoint;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Documents to stream, in the same order each time and in bounded memory. A source only reads, and
 * holds nothing open between passes.
 */
public final class DocumentSource {
  /** Takes each document. */
  public interface Sink {
    /** Takes the next document. */
    void accept(Document document) throws IOException;
  }

  /** Takes each document with one more of its fields. */
  public interface FieldSink {
    /** Takes the next document, and that field's values in it: none, one or several. */
    void accept(Document document, List<String> values) throws IOException;
  }

  /** Gives a pass every record of one kind of source. */
  interface Records {
    void read(DocumentCollector collector) throws IOException;
  }

  private final String name;
  private final Records records;
  private final Fields fields;
  private final boolean keepEmpty;
  private final boolean html;

  private DocumentSource(String name, Records records, Fields fields) {
    this(name, records, fields, false, false);
  }

  private DocumentSource(
      String name, Records records, Fields fields, boolean keepEmpty, boolean html) {
    this.name = name;
    this.records = records;
    this.fields = fields;
    this.keepEmpty = keepEmpty;
    this.html = html;
  }

  /** The title and text of UTF-8 files or folders. */
  public static DocumentSource files(Path... paths) {
    return files(List.of(paths), null, StandardCharsets.UTF_8, Fields.DEFAULT);
  }

  /** Files or folders, in this format or, if it is null, in that which each file's name gives. */
  public static DocumentSource files(
      List<Path> paths, @Nullable FileFormat format, Charset encoding, Fields fields) {
    return new DocumentSource(name(paths), new FileRecords(paths, format, encoding), fields);
  }

  /** The live documents of Lucene indexes, Solr cores or the shards in a Solr home. */
  public static DocumentSource index(List<Path> paths, Fields fields) {
    return new DocumentSource(name(paths), new IndexRecords(paths), fields);
  }

  /** The documents of a core or collection that match all of these filter queries. */
  public static DocumentSource solr(SolrEndpoint solr, List<String> filters, Fields fields) {
    return new DocumentSource(solr.toString(), new SolrRecords(solr, filters), fields);
  }

  static String name(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(", "));
  }

  /** What the operator called this source. */
  public String name() {
    return name;
  }

  /** The same source, but a document with no text is handed on, with no values. */
  public DocumentSource includingEmpty() {
    return new DocumentSource(name, records, fields, true, html);
  }

  /** The same source, with its text read as HTML: without tags, scripts and comments. */
  public DocumentSource strippingHtml() {
    return new DocumentSource(name, records, fields, keepEmpty, true);
  }

  /** The same source, with this field's values as each document's tags. Some must have it. */
  public DocumentSource withTags(String field) {
    Fields tagged = new Fields(fields.named(), fields.id(), fields.title(), field);
    return new DocumentSource(name, records, tagged, keepEmpty, html);
  }

  /** Streams the documents that have text. The caller shows the tally's warnings. */
  public Tally forEach(Sink sink) throws IOException {
    return run(
        new DocumentCollector(
            fields, null, keepEmpty, html, (document, none) -> sink.accept(document)));
  }

  /** Streams the documents with a field that is not their text, such as a category. */
  public Tally forEach(String field, FieldSink sink) throws IOException {
    return run(new DocumentCollector(fields, field, keepEmpty, html, sink));
  }

  private Tally run(DocumentCollector collector) throws IOException {
    records.read(collector);
    return collector.tally();
  }
}
