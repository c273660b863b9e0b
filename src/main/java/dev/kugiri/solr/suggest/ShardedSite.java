package dev.kugiri.solr.suggest;

import dev.kugiri.suggest.IndexSite;
import dev.kugiri.suggest.Proposal;
import dev.kugiri.suggest.Proposal.Change;
import dev.kugiri.suggest.Reach;
import dev.kugiri.suggest.Site;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.GroupParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardHandler;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.search.QueryLimits;

/**
 * A site of several shards. Each question goes to all of them through the request's own handler,
 * and each answers for its {@link IndexSite}, since it alone has its names.
 *
 * <p>What passes on one shard passes overall, and a proposal costs the same on all. So the first so
 * many of all shards' answers are those that one index of all the documents would give.
 */
public final class ShardedSite implements Site {
  /** The handler that a shard answers with. SolrJ's constant for it is deprecated. */
  private static final String HANDLER = "qt";

  private static final String QUESTION = "kugiri.ask";
  private static final String TEXT = "kugiri.ask.text";
  private static final String COUNT = "kugiri.ask.count";
  private static final String ANSWER = "kugiriAnswer";

  private enum Question {
    COMPLETIONS,
    NEAR_CORRECTIONS,
    CORRECTIONS,
    ANY_HITS,
    ALL_HITS,
    PHRASES
  }

  private final ResponseBuilder rb;
  private final SearchComponent asker;

  /** For a distributed request, which this component is part of. */
  public ShardedSite(ResponseBuilder rb, SearchComponent asker) {
    this.rb = rb;
    this.asker = asker;
  }

  /** Whether a shard's request is one of these questions. */
  public static boolean isAsked(ResponseBuilder rb) {
    return rb.req.getParams().get(QUESTION) != null;
  }

  /** Does a shard's part. */
  public static void answer(ResponseBuilder rb, Site shard) throws IOException {
    SolrParams params = rb.req.getParams();
    List<String> texts = List.of(params.required().getParams(TEXT));
    if (texts.size() > IndexSite.MAX_QUERIES) {
      throw new SolrException(ErrorCode.BAD_REQUEST, "Too many of " + TEXT);
    }
    rb.rsp.add(
        ANSWER,
        switch (Question.valueOf(params.get(QUESTION))) {
          case COMPLETIONS ->
              shard.completions(texts.get(0), Counts.of(params, COUNT, 0)).stream()
                  .map(each -> encode(new Finding(each, true)))
                  .toList();
          case NEAR_CORRECTIONS -> encodeAll(shard.corrections(texts.get(0), Reach.NEAR));
          case CORRECTIONS -> encodeAll(shard.corrections(texts.get(0), Reach.FAR));
          case ANY_HITS -> shard.hits(texts, false);
          case ALL_HITS -> shard.hits(texts, true);
          case PHRASES -> List.of(shard.hasAny(texts));
        });
  }

  @Override
  public List<Proposal> completions(String typed, int count) throws IOException {
    Set<String> given = new HashSet<>();
    return findings(ask(Question.COMPLETIONS, List.of(typed), count)).stream()
        .map(Finding::proposal)
        .filter(each -> given.add(each.identity()))
        .limit(count)
        .toList();
  }

  @Override
  public List<Finding> corrections(String query, Reach reach) throws IOException {
    Map<String, Finding> merged = new LinkedHashMap<>();
    Question question = reach == Reach.NEAR ? Question.NEAR_CORRECTIONS : Question.CORRECTIONS;
    for (Finding each : findings(ask(question, List.of(query), 0))) {
      merged.merge(each.proposal().identity(), each, (a, b) -> a.hasHits() || !b.hasHits() ? a : b);
    }
    return merged.values().stream()
        .sorted(Comparator.comparing(Finding::proposal, Proposal.LIKELIEST))
        .toList();
  }

  @Override
  public List<Long> hits(List<String> queries, boolean counted) throws IOException {
    List<List<?>> answers = ask(counted ? Question.ALL_HITS : Question.ANY_HITS, queries, 0);
    return IntStream.range(0, queries.size())
        .mapToObj(i -> answers.stream().mapToLong(each -> ((Number) each.get(i)).longValue()).sum())
        .toList();
  }

  @Override
  public boolean hasAny(List<String> phrases) throws IOException {
    return ask(Question.PHRASES, phrases, 0).contains(List.of(true));
  }

  /** The answers of the shards that gave one. If any did not, the response is marked partial. */
  private List<List<?>> ask(Question question, List<String> texts, int count) throws IOException {
    List<List<?>> answers = new ArrayList<>();
    if (QueryLimits.getCurrentLimits().maybeExitWithPartialResults("Kugiri's suggestions")) {
      return answers;
    }
    ShardRequest request = request();
    request.params.set(QUESTION, question.name()).set(COUNT, count);
    request.params.set(TEXT, texts.toArray(String[]::new));
    ShardHandler shards = rb.req.getCoreContainer().getShardHandlerFactory().getShardHandler();
    for (String shard : rb.shards) {
      shards.submit(request, shard, new ModifiableSolrParams(request.params));
    }
    while (shards.takeCompletedIncludingErrors() != null) {
      // The request collects the responses.
    }
    for (ShardResponse shard : request.responses) {
      Throwable failure = shard.getException();
      if (failure != null && !isTolerant()) {
        throw failure instanceof SolrException known
            ? known
            : new SolrException(ErrorCode.SERVER_ERROR, failure);
      }
      NamedList<?> response = failure == null ? shard.getSolrResponse().getResponse() : null;
      if (response != null && response.get(ANSWER) instanceof List<?> answer) {
        answers.add(answer);
      }
      if (response == null
          || (response.get("responseHeader") instanceof NamedList<?> header
              && PartialResults.isMarked(header))) {
        PartialResults.mark(rb.rsp);
      }
    }
    return answers;
  }

  private boolean isTolerant() {
    String tolerant = rb.req.getParams().get(ShardParams.SHARDS_TOLERANT, "false");
    return !tolerant.equals(ShardParams.REQUIRE_ZK_CONNECTED)
        && rb.req.getParams().getBool(ShardParams.SHARDS_TOLERANT, false);
  }

  /** It has no purpose, so the other components turn themselves off, and add their filters. */
  private ShardRequest request() throws IOException {
    ResponseBuilder search = VisitorSearch.prepared(rb);
    ShardRequest request = new ShardRequest();
    request.shards = rb.shards;
    request.actualShards = rb.shards;
    request.params = new ModifiableSolrParams(rb.req.getParams());
    request.params.remove(CursorMarkParams.CURSOR_MARK_PARAM);
    request.params.remove(GroupParams.GROUP);
    request.params.set(CommonParams.START, 0).set(CommonParams.ROWS, 0);
    search.components.forEach(each -> each.modifyRequest(search, asker, request));
    ShardHandler.setShardAttributesToParams(request.params, request.purpose);
    request.params.setNonNull(HANDLER, request.params.get(ShardParams.SHARDS_QT, rb.req.getPath()));
    return request;
  }

  private static List<List<Object>> encodeAll(List<Finding> findings) {
    return findings.stream().map(ShardedSite::encode).toList();
  }

  private static List<Object> encode(Finding finding) {
    Proposal proposal = finding.proposal();
    List<List<Object>> changes =
        proposal.changes().stream()
            .map(c -> List.<Object>of(c.start(), c.typed(), c.replacement(), c.mistaken()))
            .toList();
    return List.of(proposal.text(), proposal.cost(), changes, proposal.sure(), finding.hasHits());
  }

  private static List<Finding> findings(List<List<?>> answers) {
    return answers.stream()
        .flatMap(List::stream)
        .map(each -> decode((List<?>) each))
        .sorted(Comparator.comparing(Finding::proposal, Proposal.LIKELIEST))
        .toList();
  }

  private static Finding decode(List<?> row) {
    List<Change> changes = new ArrayList<>();
    for (Object each : (List<?>) row.get(2)) {
      List<?> change = (List<?>) each;
      changes.add(
          new Change(
              ((Number) change.get(0)).intValue(),
              (String) change.get(1),
              (String) change.get(2),
              (Boolean) change.get(3)));
    }
    float cost = ((Number) row.get(1)).floatValue();
    return new Finding(
        new Proposal((String) row.get(0), cost, changes, (Boolean) row.get(3)),
        (Boolean) row.get(4));
  }
}
