package dev.kugiri.solr;

import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.store.ModelFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.MultiTermQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.SortField;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.SolrException;
import org.apache.solr.schema.BinaryField;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.QParser;
import org.jspecify.annotations.Nullable;

/**
 * The type of the field {@code kugiri_meaning}, which holds each document's vector. It names the
 * meaning model, so that one change of the schema switches all the models together.
 *
 * <pre>{@code
 * <fieldType name="kugiri_meaning" class="dev.kugiri.solr.MeaningField" model="meaning.kugiri"/>
 * <field name="kugiri_meaning" type="kugiri_meaning" indexed="false" stored="false"
 *        docValues="true" useDocValuesAsStored="false"/>
 * }</pre>
 *
 * <dl>
 *   <dt>model
 *   <dd>The model's file. Without one, nothing is written and no score changes.
 *   <dt>title
 *   <dd>The field that holds a document's title, which the schema need not have. Default {@code
 *       title}.
 * </dl>
 */
public final class MeaningField extends BinaryField {
  /** The name that the field must have. */
  public static final String NAME = "kugiri_meaning";

  /** The field of key phrases, after the update processor's prefix. */
  public static final String KEY_PHRASES = "keyphrases";

  private MeaningModel model = MeaningModel.empty();
  private String modelName = "";
  private String title = "title";

  /** Called by Solr. */
  public MeaningField() {}

  /** The type of this schema's field, if it has one. */
  static @Nullable MeaningField of(IndexSchema schema) {
    SchemaField field = schema.getFields().get(NAME);
    return field != null && field.getType() instanceof MeaningField type ? type : null;
  }

  /** This schema's model, or the empty one. */
  static MeaningModel modelOf(IndexSchema schema) {
    MeaningField type = of(schema);
    return type == null ? MeaningModel.empty() : type.model;
  }

  /** How much each word of a question says under this schema's model; always 1 without one. */
  static ToDoubleFunction<String> termWeights(IndexSchema schema) {
    return modelOf(schema)::weight;
  }

  /** A vector as the Base64 text that this type takes. */
  static String format(BytesRef vector) {
    return Base64.getEncoder().encodeToString(BytesRef.deepCopyOf(vector).bytes);
  }

  @Override
  protected void init(IndexSchema schema, Map<String, String> args) {
    super.init(schema, args);
    title = Objects.requireNonNullElse(args.remove("title"), title);
    modelName = Objects.requireNonNullElse(args.remove("model"), modelName);
    if (!modelName.isEmpty()) {
      try (InputStream in = schema.getResourceLoader().openResource(modelName)) {
        model = MeaningModel.load(in, modelName);
      } catch (IOException e) {
        throw new SolrException(SolrException.ErrorCode.SERVER_ERROR, e.getMessage(), e);
      }
    }
  }

  @Override
  public void checkSchemaField(SchemaField field) {
    super.checkSchemaField(field);
    if (!field.getName().equals(NAME) || !field.hasDocValues()) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "A field of Kugiri's type " + typeName + " must be " + NAME + ", with doc values");
    }
  }

  /** A vector has no terms, so a query for some matches nothing, as in any field not indexed. */
  @Override
  public Query getFieldQuery(QParser parser, SchemaField field, String text) {
    return new MatchNoDocsQuery(NAME + " has no terms");
  }

  @Override
  protected Query getSpecializedRangeQuery(
      QParser parser, SchemaField field, String from, String to, boolean withFrom, boolean withTo) {
    return getFieldQuery(parser, field, "");
  }

  @Override
  public Query getSetQuery(QParser parser, SchemaField field, Collection<String> texts) {
    return getFieldQuery(parser, field, "");
  }

  @Override
  public MultiTermQuery.RewriteMethod getRewriteMethod(QParser parser, SchemaField field) {
    return MultiTermQuery.CONSTANT_SCORE_REWRITE;
  }

  @Override
  public SortField getSortField(SchemaField field, boolean reverse) {
    throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, "Cannot sort on " + NAME);
  }

  MeaningModel model() {
    return model;
  }

  String modelName() {
    return modelName;
  }

  String title() {
    return title;
  }

  /** The same for two types that give every document the same vector and key phrases. */
  String stamp() {
    return model.fingerprint()
        + "/"
        + ModelFormat.fingerprint(title.getBytes(StandardCharsets.UTF_8)).substring(0, 4);
  }
}
