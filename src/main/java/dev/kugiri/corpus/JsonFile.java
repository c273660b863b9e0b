package dev.kugiri.corpus;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.kugiri.task.HeapLimits;
import java.io.IOException;
import java.util.Set;

/**
 * Reads JSON Lines and whatever JSON Solr takes or gives: an array of documents, add commands, a
 * query's response. It builds no tree, so fields that are not wanted cost no memory.
 */
final class JsonFile {
  /** Under these keys an object is a document even if it has no id. */
  private static final Set<String> DOCUMENT_KEYS = Set.of("_childDocuments_", "doc", "docs");

  /** Solr's own parser allows comments and trailing commas. */
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private final TextFile file;
  private final JsonParser parser;
  private final DocumentCollector collector;
  private final FieldNames found = new FieldNames();
  private long documents;
  private long recordLine = 1;

  private JsonFile(TextFile file, JsonParser parser, DocumentCollector collector) {
    this.file = file;
    this.parser = parser;
    this.collector = collector;
  }

  static FieldNames read(TextFile file, DocumentCollector collector) throws IOException {
    file.dropWideIndents();
    try (JsonParser parser = JSON.createParser(file)) {
      return new JsonFile(file, parser, collector).readAll();
    }
  }

  private FieldNames readAll() throws IOException {
    try {
      while (next() != null) {
        if (parser.isExpectedStartArrayToken()) {
          while (next() != JsonToken.END_ARRAY) {
            readRecord();
          }
        } else {
          readRecord();
        }
      }
      return found;
    } catch (JsonEOFException e) {
      throw file.error(recordLine, "not valid JSON: the file ends before this record does");
    } catch (StreamConstraintsException e) {
      throw file.error(line(), "a name or a number is too long");
    } catch (JsonProcessingException e) {
      long line = parser.currentLocation().getLineNr();
      boolean inRecord = !parser.getParsingContext().inRoot() && recordLine < line;
      throw file.error(
          line,
          "not valid JSON"
              + (inRecord ? ", here or in the record from line " + recordLine : "")
              + ": "
              + e.getOriginalMessage()
                  .replaceFirst("(?s) \\((for \\w+ starting|start marker) at .*", ""));
    }
  }

  private void readRecord() throws IOException {
    recordLine = line();
    file.startRecord(recordLine);
    if (!parser.isExpectedStartObjectToken()) {
      throw file.error(recordLine, "a document must be a JSON object, such as {\"text\": \"...\"}");
    }
    readObject(true);
  }

  /** Children come before their parent, as they do in an index. */
  private void readObject(boolean documentByPlace) throws IOException {
    long documentsBefore = documents;
    Row row = new Row();
    FieldNames names = new FieldNames();
    while (next() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      next();
      readValue(name, row, names);
    }
    boolean onlyWraps = documents > documentsBefore && names.wanted().isEmpty();
    if (collector.hasId(row) || (documentByPlace && !onlyWraps)) {
      found.addAll(names);
      documents++;
      collector.accept(row);
      file.startRecord(line());
    }
  }

  private void readValue(String name, Row row, FieldNames names) throws IOException {
    if (parser.isExpectedStartArrayToken()) {
      while (next() != JsonToken.END_ARRAY) {
        readValue(name, row, names);
      }
      return;
    }
    String field = collector.wantedAs(name);
    if (parser.isExpectedStartObjectToken()) {
      if (field != null && collector.fields().asked().contains(field)) {
        throw file.error(line(), "field \"" + name + "\" holds an object, not text");
      }
      readObject(DOCUMENT_KEYS.contains(name));
      return;
    }
    if (parser.hasToken(JsonToken.VALUE_STRING)) {
      names.suggest(name);
    }
    if (field != null) {
      names.wanted().add(field);
      row.add(field, parser.hasToken(JsonToken.VALUE_NULL) ? "" : parser.getText());
      if (row.isTooLong()) {
        throw file.error(recordLine, HeapLimits.recordTooLong());
      }
    }
  }

  private JsonToken next() throws IOException {
    JsonToken token = parser.nextToken();
    if (parser.getParsingContext().getNestingDepth() > HeapLimits.NESTING) {
      throw file.error(line(), "nested deeper than the limit of " + HeapLimits.NESTING + " levels");
    }
    return token;
  }

  private long line() {
    return parser.currentTokenLocation().getLineNr();
  }
}
