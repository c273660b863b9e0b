package dev.kugiri.solr;

import dev.kugiri.lucene.KugiriTokenizerFactory;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.uhighlight.UnifiedHighlighter;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.HighlightParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.HighlightComponent;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.highlight.SolrHighlighter;
import org.apache.solr.highlight.UnifiedSolrHighlighter;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.search.DocList;
import org.apache.solr.search.SolrDocumentFetcher;
import org.apache.solr.util.plugin.SolrCoreAware;

/**
 * Highlights a Kugiri query in stored fields of any type, such as those that Kuromoji indexes, and
 * answers under their own names. It takes the place of {@code highlight} in a handler's components.
 *
 * <pre>
 * {@code <searchComponent name="kugiriHighlight" class="dev.kugiri.solr.KugiriHighlightComponent"/>}
 * </pre>
 *
 * <p>Solr's highlighter looks for the query's terms among those of the field's own analyzer, which
 * seldom has them. This one reads each value with the index analyzer of {@code fieldType}, by
 * default {@code text_kugiri}. A field that is copied into a searched one counts as searched, for
 * {@code hl.requireFieldMatch} and where there is no {@code hl.fl}. It changes only {@code
 * hl.method=unified}.
 *
 * <p>It holds a {@link HighlightComponent} and is none, since a core makes the first of those that
 * it finds the highlighter of all its handlers.
 */
public final class KugiriHighlightComponent extends SearchComponent implements SolrCoreAware {
  private final Highlighting highlighting = new Highlighting();
  private String fieldType = "text_kugiri";

  /** Called by Solr. */
  public KugiriHighlightComponent() {}

  @Override
  public void init(NamedList<?> args) {
    fieldType = Objects.toString(args.get("fieldType"), fieldType);
  }

  @Override
  public void inform(SolrCore core) {
    if (core.getLatestSchema().getFieldTypeByName(fieldType) == null) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "Kugiri's highlighter needs the field type " + fieldType + ", or another in fieldType");
    }
    highlighting.inform(core);
    if (core.getSearchComponent(HighlightComponent.COMPONENT_NAME)
        instanceof HighlightComponent own) {
      highlighting.usual = own::getHighlighter;
    }
  }

  @Override
  public void prepare(ResponseBuilder rb) throws IOException {
    highlighting.prepare(rb);
  }

  @Override
  public void process(ResponseBuilder rb) throws IOException {
    SolrQueryRequest req = rb.req;
    if (rb.doHighlights
        && rb.getQparser() != null
        && req.getParams().get(HighlightParams.FIELDS) == null) {
      String[] stored =
          storedSources(req, Arrays.asList(rb.getQparser().getDefaultHighlightFields()));
      req.setParams(new ModifiableSolrParams(req.getParams()).set(HighlightParams.FIELDS, stored));
    }
    highlighting.process(rb);
  }

  private static String[] storedSources(SolrQueryRequest req, List<String> searched) {
    return req
        .getSearcher()
        .interrogateDocFetcher(SolrDocumentFetcher::getStoredHighlightFieldNames)
        .stream()
        .filter(field -> searched.stream().anyMatch(holdsTextOf(req.getSchema(), field)))
        .sorted()
        .toArray(String[]::new);
  }

  @Override
  public void modifyRequest(ResponseBuilder rb, SearchComponent who, ShardRequest request) {
    highlighting.modifyRequest(rb, who, request);
  }

  @Override
  public void finishStage(ResponseBuilder rb) {
    highlighting.finishStage(rb);
  }

  @Override
  public String getDescription() {
    return "Kugiri's highlighting of stored fields of any type";
  }

  /** Solr's component, with the core's own fragmenters and formatters for the other methods. */
  private final class Highlighting extends HighlightComponent {
    private Function<SolrParams, SolrHighlighter> usual = super::getHighlighter;

    @Override
    public SolrHighlighter getHighlighter(SolrParams params) {
      SolrHighlighter chosen = usual.apply(params);
      return chosen instanceof UnifiedSolrHighlighter ? new Reanalyzing(fieldType, chosen) : chosen;
    }
  }

  /** The unified highlighter, with one analyzer for every field. */
  private static final class Reanalyzing extends UnifiedSolrHighlighter {
    private final String fieldType;
    private final SolrHighlighter usual;

    Reanalyzing(String fieldType, SolrHighlighter usual) {
      this.fieldType = fieldType;
      this.usual = usual;
    }

    @Override
    public NamedList<Object> doHighlighting(
        DocList docs, Query query, SolrQueryRequest req, String[] searched) throws IOException {
      return asksOnlyOtherFields(query, req.getSchema())
          ? usual.doHighlighting(docs, query, req, searched)
          : super.doHighlighting(docs, query, req, searched);
    }

    @Override
    protected UnifiedHighlighter getHighlighter(SolrQueryRequest req) {
      Analyzer kugiri = req.getSchema().getFieldTypeByName(fieldType).getIndexAnalyzer();
      return new SolrExtendedUnifiedHighlighter(req) {
        @Override
        public Analyzer getIndexAnalyzer() {
          return kugiri;
        }

        @Override
        protected OffsetSource getOffsetSource(String field) {
          // The offsets in the index are those of the other analyzer's terms.
          return OffsetSource.ANALYSIS;
        }

        @Override
        protected Predicate<String> getFieldMatcher(String field) {
          return params.getFieldBool(field, HighlightParams.FIELD_MATCH, false)
              ? holdsTextOf(schema, field)
              : super.getFieldMatcher(field);
        }
      };
    }
  }

  /** Whether a field is this one, or one that it is copied into. */
  private static Predicate<String> holdsTextOf(IndexSchema schema, String field) {
    Set<String> names = new HashSet<>(Set.of(field));
    schema.getCopyFieldsList(field).forEach(copy -> names.add(copy.getDestination().getName()));
    return names::contains;
  }

  /** Such a query, as {@code body:発表}, has the terms of those fields' own analyzers. */
  private static boolean asksOnlyOtherFields(Query query, IndexSchema schema) {
    Set<String> fields = new HashSet<>();
    query.visit(
        new QueryVisitor() {
          @Override
          public boolean acceptField(String field) {
            fields.add(field);
            return true;
          }
        });
    return !fields.isEmpty()
        && fields.stream()
            .map(schema::getFieldTypeNoEx)
            .noneMatch(
                type ->
                    type != null
                        && type.getIndexAnalyzer() instanceof TokenizerChain chain
                        && chain.getTokenizerFactory() instanceof KugiriTokenizerFactory);
  }
}
