package dev.kugiri.solr;

import dev.kugiri.lucene.ParsedQuery;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.meaning.MeaningRescorer;
import java.io.IOException;
import org.apache.lucene.search.Sort;
import org.apache.lucene.search.SortField;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.GroupParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;

/**
 * {@code meaning=true}: rescores the top hits of a {@code defType=kugiri} query by their closeness
 * to it in meaning. It changes only their order and scores.
 *
 * <pre>{@code
 * <searchComponent name="meaning" class="dev.kugiri.solr.MeaningComponent"/>
 * }</pre>
 *
 * <p>It takes its model from the schema's {@link MeaningField}, and does nothing without one. It
 * steps aside for a request that has its own {@code rq}, another sort, a cursor or groups.
 */
public final class MeaningComponent extends SearchComponent {
  private static final String MEANING = "meaning";

  /** Called by Solr. */
  public MeaningComponent() {}

  @Override
  public void prepare(ResponseBuilder rb) {
    MeaningModel model = MeaningField.modelOf(rb.req.getSchema());
    ParsedQuery parsed = rb.getQparser() instanceof KugiriQParser parser ? parser.parsed() : null;
    if (rb.req.getParams().getBool(MEANING, false)
        && !model.isEmpty()
        && parsed != null
        && ranksByScore(rb)) {
      double weight =
          parsed.isSentence() ? MeaningRescorer.QUESTION_WEIGHT : MeaningRescorer.KEYWORD_WEIGHT;
      MeaningRescorer rescorer =
          new MeaningRescorer(model, MeaningField.NAME, parsed.text(), weight);
      rb.setRankQuery(new MeaningRankQuery(rb.getQuery(), rb.getFilters(), rescorer));
    }
  }

  /** Solr cannot resume a cursor in a rescored list, and rescores groups only in part. */
  private static boolean ranksByScore(ResponseBuilder rb) {
    SolrParams params = rb.req.getParams();
    Sort sort = rb.getSortSpec().getSort();
    return rb.getRankQuery() == null
        && (sort == null || sort.getSort()[0].equals(SortField.FIELD_SCORE))
        && params.get(CursorMarkParams.CURSOR_MARK_PARAM) == null
        && !params.getBool(GroupParams.GROUP, false);
  }

  @Override
  public void process(ResponseBuilder rb) throws IOException {
    // The query component has run the rank query.
    MeaningRankQuery.correctMaxScore(rb);
  }

  @Override
  public String getDescription() {
    return "Kugiri's ranking by meaning";
  }
}
