package dev.kugiri.solr.reindex;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.IndexableField;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.update.DocumentBuilder;
import org.jspecify.annotations.Nullable;

/** One segment in memory, which shows what indexing a page of documents would leave. */
final class ScratchIndex implements Closeable {
  private record Range(int first, List<TextLengths> lengths) {}

  private final FieldRoles roles;
  private final IndexWriter writer;
  private final Map<String, Range> blocks = new HashMap<>();
  private @Nullable DirectoryReader reader;

  ScratchIndex(FieldRoles roles) throws IOException {
    this.roles = roles;
    IndexWriterConfig config =
        new IndexWriterConfig(roles.schema().getIndexAnalyzer())
            .setMaxBufferedDocs(Integer.MAX_VALUE)
            .setRAMBufferSizeMB(IndexWriterConfig.DISABLE_AUTO_FLUSH)
            .setUseCompoundFile(false)
            .setCommitOnClose(false);
    this.writer = new IndexWriter(new ByteBuffersDirectory(), config);
  }

  /**
   * Indexes a block. All come before the first {@link #documents}.
   *
   * @param measured the unstored fields of Kugiri's tokenizer whose length is wanted
   */
  void add(String id, BlockValues sent, Predicate<String> measured)
      throws IOException, DocumentRefusal {
    int first = writer.getDocStats().maxDoc;
    try {
      List<List<IndexableField>> block = new ArrayList<>();
      List<TextLengths> lengths = new ArrayList<>();
      for (SolrInputDocument doc : sent.flat(roles.schema())) {
        List<IndexableField> fields = new ArrayList<>();
        TextLengths length = new TextLengths(roles);
        for (IndexableField field : DocumentBuilder.toDocument(doc, roles.schema())) {
          if (!roles.generated().contains(field.name())) {
            addCheaply(field, fields);
          }
          if (measured.test(field.name()) && field.stringValue() != null) {
            length.add(field.name(), field.stringValue());
          }
        }
        block.add(fields);
        lengths.add(length);
      }
      writer.addDocuments(block);
      blocks.put(id, new Range(first, lengths));
    } catch (RuntimeException e) {
      throw new DocumentRefusal(e);
    }
  }

  /** Leaves out the work whose result is not compared: a vector graph, and Kugiri's own terms. */
  private void addCheaply(IndexableField field, List<IndexableField> fields) {
    String name = field.name();
    if (field.fieldType().vectorDimension() > 0) {
      fields.add(new StringField(name, TermDigests.VECTOR, Field.Store.NO));
    } else if (!roles.followsModels(name)
        || field.fieldType().indexOptions() == IndexOptions.NONE) {
      fields.add(field);
    } else if (field.fieldType().stored()) {
      fields.add(new StoredField(name, field.stringValue()));
    }
  }

  /** The documents of a block that was added. */
  List<IndexedDocument> documents(String id) throws IOException {
    if (reader == null) {
      reader = DirectoryReader.open(writer);
    }
    LeafReader segment = reader.leaves().get(0).reader();
    Range range = Objects.requireNonNull(blocks.get(id));
    List<IndexedDocument> documents = new ArrayList<>();
    for (int i = 0; i < range.lengths().size(); i++) {
      documents.add(IndexedDocument.read(segment, range.first() + i));
    }
    return documents;
  }

  /** The lengths of the measured fields in each of those documents. */
  List<TextLengths> lengths(String id) {
    return Objects.requireNonNull(blocks.get(id)).lengths();
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(reader, writer, writer.getDirectory());
  }
}
