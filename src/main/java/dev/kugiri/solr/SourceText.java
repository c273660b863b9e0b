package dev.kugiri.solr;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.apache.lucene.index.IndexableField;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.common.SolrDocumentBase;

/**
 * The text that a document's meaning is read from. The fields go by name, as a client, an atomic
 * update and a replica may each put them in another order.
 *
 * @param title empty if the document has none among the processor's sources
 */
record SourceText(String title, List<String> body) {
  /** The text of those of the sources that pass a test. */
  static SourceText of(SolrDocumentBase<?, ?> doc, CoreTopics core, Predicate<String> fields) {
    MeaningField meaning = MeaningField.of(core.schema());
    String title = "";
    List<String> body = new ArrayList<>();
    for (String field : new TreeSet<>(doc.getFieldNames())) {
      if (core.isSource(field) && fields.test(field)) {
        for (String sent : values(doc, field)) {
          String value = filtered(sent, core.words());
          if (title.isEmpty() && meaning != null && field.equals(meaning.title())) {
            title = value;
          } else {
            body.add(value);
          }
        }
      }
    }
    return new SourceText(title, body);
  }

  /** The text that the tokenizer gets, which has no tags if the type strips HTML. */
  private static String filtered(String value, TokenizerChain chain) {
    if (chain.getCharFilterFactories().length == 0) {
      return value;
    }
    StringWriter text = new StringWriter();
    try (Reader reader = chain.initReader("", new StringReader(value))) {
      reader.transferTo(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().strip();
  }

  /** A field's values as text, without any child documents among them. */
  static List<String> values(SolrDocumentBase<?, ?> doc, String field) {
    List<String> texts = new ArrayList<>();
    Collection<?> values = doc.getFieldValues(field);
    for (Object value : values == null ? List.of() : values) {
      Object text = value instanceof IndexableField stored ? stored.stringValue() : value;
      if (text != null && !(text instanceof SolrDocumentBase)) {
        texts.add(text.toString());
      }
    }
    return texts;
  }
}
