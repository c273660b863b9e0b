package dev.kugiri.solr;

import dev.kugiri.meaning.MeaningRescorer;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.lucene.search.Explanation;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.Rescorer;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TopDocs;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.response.BasicResultContext;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.search.AbstractReRankQuery;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocList;
import org.apache.solr.search.QueryCommand;
import org.apache.solr.search.SolrIndexSearcher;
import org.jspecify.annotations.Nullable;

/**
 * Has Solr rescore a core's top hits. Their number is the same for every page, so that the pages
 * are parts of one list.
 */
final class MeaningRankQuery extends AbstractReRankQuery {
  /** One more than are rescored, to see the score at the cut. */
  private static final int COLLECTED = MeaningRescorer.DEPTH + 1;

  private final MeaningRescorer rescorer;

  MeaningRankQuery(Query main, @Nullable List<Query> filters, MeaningRescorer rescorer) {
    this(main, new AboveTheCut(main, filters, rescorer), rescorer);
  }

  private MeaningRankQuery(Query main, Rescorer aboveTheCut, MeaningRescorer rescorer) {
    super(main, COLLECTED, aboveTheCut);
    this.rescorer = rescorer;
  }

  /** Solr takes a response's {@code maxScore} before it rescores, so this puts it right after. */
  static void correctMaxScore(ResponseBuilder rb) throws IOException {
    int place = rb.rsp.getValues().indexOf("response", 0);
    DocList page = rb.getResults() == null ? null : rb.getResults().docList;
    if (!(rb.getRankQuery() instanceof MeaningRankQuery)
        || !rb.rsp.getReturnFields().wantsScore()
        || place < 0
        || page == null
        || !page.hasScores()
        || page.matches() == 0) {
      return;
    }
    DocList first = page;
    // A request that has run out of time gets no second search.
    NamedList<Object> header = rb.rsp.getResponseHeader();
    boolean partial =
        header != null && header.get(SolrQueryResponse.RESPONSE_HEADER_PARTIAL_RESULTS_KEY) != null;
    if (!partial && (page.offset() > 0 || page.size() == 0)) {
      QueryCommand command = rb.createQueryCommand().setOffset(0).setLen(1).setNeedDocSet(false);
      first = command.search(rb.req.getSearcher()).getDocList();
    }
    float top = page.maxScore();
    for (DocIterator hits = first.iterator(); hits.hasNext(); ) {
      hits.nextDoc();
      top = Math.max(top, hits.score());
    }
    float corrected = top;
    // A proxy, as the lists of different versions of Solr have different constructors and methods.
    InvocationHandler calls =
        (proxy, method, args) ->
            method.getName().equals("maxScore") ? corrected : method.invoke(page, args);
    DocList list =
        (DocList)
            Proxy.newProxyInstance(
                DocList.class.getClassLoader(), new Class<?>[] {DocList.class}, calls);
    rb.rsp
        .getValues()
        .setVal(
            place,
            new BasicResultContext(
                list, rb.rsp.getReturnFields(), rb.req.getSearcher(), rb.getQuery(), rb.req));
  }

  @Override
  protected Query rewrite(Query rewritten) {
    return new MeaningRankQuery(rewritten, reRankQueryRescorer, rescorer);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MeaningRankQuery that
        && mainQuery.equals(that.mainQuery)
        && rescorer.equals(that.rescorer);
  }

  @Override
  public int hashCode() {
    return Objects.hash(mainQuery, rescorer);
  }

  @Override
  public String toString(String field) {
    return mainQuery.toString(field) + " * " + rescorer;
  }

  /**
   * Leaves out the hits that tie with the first one below the cut. Which of those were collected
   * depends on the order of the index, and that differs between replicas.
   */
  private static final class AboveTheCut extends Rescorer {
    private final Query main;
    private final @Nullable List<Query> filters;
    private final MeaningRescorer rescorer;

    /** Searched for only if a score is to be explained. */
    private ScoreDoc @Nullable [] top;

    AboveTheCut(Query main, @Nullable List<Query> filters, MeaningRescorer rescorer) {
      this.main = main;
      this.filters = filters;
      this.rescorer = rescorer;
    }

    @Override
    public TopDocs rescore(IndexSearcher searcher, TopDocs firstPass, int topN) throws IOException {
      ScoreDoc[] hits = firstPass.scoreDocs.clone();
      TopDocs above = new TopDocs(firstPass.totalHits, above(hits));
      ScoreDoc[] rescored = rescorer.rescore(searcher, above, topN).scoreDocs;
      System.arraycopy(rescored, 0, hits, 0, rescored.length);
      return new TopDocs(firstPass.totalHits, hits);
    }

    @Override
    public Explanation explain(IndexSearcher searcher, Explanation firstPass, int doc)
        throws IOException {
      if (top == null) {
        top = above(search((SolrIndexSearcher) searcher));
      }
      return Arrays.stream(top).anyMatch(hit -> hit.doc == doc)
          ? rescorer.explain(searcher, firstPass, doc)
          : firstPass;
    }

    private static ScoreDoc[] above(ScoreDoc[] hits) {
      int count = hits.length;
      while (hits.length == COLLECTED
          && count > 0
          && hits[count - 1].score == hits[COLLECTED - 1].score) {
        count--;
      }
      return Arrays.copyOf(hits, count);
    }

    private ScoreDoc[] search(SolrIndexSearcher searcher) throws IOException {
      QueryCommand command = new QueryCommand().setQuery(main).setFilterList(filters);
      command.setLen(COLLECTED).setFlags(SolrIndexSearcher.GET_SCORES);
      DocList list = command.search(searcher).getDocList();
      DocIterator docs = list.iterator();
      ScoreDoc[] hits = new ScoreDoc[list.size()];
      Arrays.setAll(hits, i -> new ScoreDoc(docs.nextDoc(), docs.score()));
      return hits;
    }
  }
}
