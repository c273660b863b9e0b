package dev.kugiri.solr;

import dev.kugiri.lucene.KugiriQueryBuilder;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.meaning.RelatedDocuments;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.DisMaxQParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/** Parses what {@link RelatedQParserPlugin} describes. */
final class RelatedQParser extends QParser {
  /** With a document's id after it, the name under which its subject goes to the shards. */
  private static final String SUBJECT = "related.";

  private static final String SEPARATOR = "\t";

  RelatedQParser(
      @Nullable String id, @Nullable SolrParams local, SolrParams params, SolrQueryRequest req) {
    super(id, local, params, req);
  }

  @Override
  public Query parse() throws SyntaxError {
    Query standIn = DocumentLookup.standIn(req);
    if (standIn != null) {
      return standIn;
    }
    IndexSchema schema = req.getSchema();
    SchemaField key = schema.getUniqueKeyField();
    if (key == null || qstr == null || qstr.isEmpty()) {
      throw new SyntaxError("{!related} needs a document's unique key, as in {!related}doc-12");
    }
    KugiriQueryBuilder builder = new KugiriQueryBuilder(schema.getQueryAnalyzer());
    // A whole word is one term, where a phrase of its grams would read positions.
    builder.setWholeWords(true);
    String field = textField(builder);
    return new BooleanQuery.Builder()
        .add(subject(qstr).query(builder, field, MeaningField.NAME, minCloseness()), Occur.MUST)
        .add(key.getType().getFieldTermQuery(this, key, qstr), Occur.MUST_NOT)
        .build();
  }

  private double minCloseness() throws SyntaxError {
    double usual = RelatedDocuments.DEFAULT_MIN_CLOSENESS;
    double least = localParams == null ? usual : localParams.getDouble("minCloseness", usual);
    if (!(least >= 0 && least <= 1)) {
      throw new SyntaxError("{!related} needs a minCloseness from 0 to 1, not " + least);
    }
    return least;
  }

  /** A catch-all is the target of most copyFields, so it wins over a title that qf boosts. */
  private String textField(KugiriQueryBuilder builder) throws SyntaxError {
    IndexSchema schema = req.getSchema();
    String named = localParams == null ? null : localParams.get("f");
    if (named != null) {
      if (!isIndexed(named)) {
        throw new SyntaxError("{!related} needs f to name an indexed field");
      }
      return named;
    }
    return DisMaxQParser.parseQueryFields(schema, params).keySet().stream()
        .filter(field -> isIndexed(field) && builder.handles(field))
        .sorted()
        .max(Comparator.comparingInt(field -> schema.getCopySources(field).size()))
        .orElseThrow(() -> new SyntaxError("{!related} needs f, qf or df to name a Kugiri field"));
  }

  private boolean isIndexed(String name) {
    SchemaField field = req.getSchema().getFieldOrNull(name);
    return field != null && field.indexed();
  }

  private RelatedDocuments subject(String id) throws SyntaxError {
    String passedOn = DocumentLookup.passedOn(req, SUBJECT + id);
    if (passedOn != null) {
      return parseSubject(passedOn);
    }
    RelatedDocuments subject = read(id);
    DocumentLookup.passOn(req, SUBJECT + id, format(subject));
    return subject;
  }

  /** The vector in Base64, and then each word and its weight. */
  private static String format(RelatedDocuments subject) {
    StringJoiner text = new StringJoiner(SEPARATOR);
    text.add(MeaningField.format(subject.vector()));
    subject.words().forEach((word, weight) -> text.add(word).add(weight.toString()));
    return text.toString();
  }

  private static RelatedDocuments parseSubject(String text) {
    String[] parts = text.split(SEPARATOR, -1);
    Map<String, Float> words = new HashMap<>();
    for (int i = 1; i + 1 < parts.length; i += 2) {
      words.put(parts[i], Float.valueOf(parts[i + 1]));
    }
    return new RelatedDocuments(words, new BytesRef(Base64.getDecoder().decode(parts[0])));
  }

  private RelatedDocuments read(String id) throws SyntaxError {
    MeaningModel model = MeaningField.modelOf(req.getSchema());
    if (model.isEmpty()) {
      throw new SyntaxError("{!related} needs a meaning model, which 'kugiri train' writes");
    }
    CoreTopics core = CoreTopics.of(req);
    SolrDocument doc = DocumentLookup.fetch(req, id, localParams, "*", MeaningField.NAME);
    SourceText text = SourceText.of(doc, core, field -> true);
    BytesRef indexed =
        doc.getFirstValue(MeaningField.NAME) instanceof byte[] bytes
            ? new BytesRef(bytes)
            : new BytesRef();
    try {
      return RelatedDocuments.of(model, core.words(), text.title(), text.body(), indexed);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
