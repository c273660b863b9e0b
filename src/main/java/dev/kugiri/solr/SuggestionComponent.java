package dev.kugiri.solr;

import dev.kugiri.lucene.ParsedQuery;
import dev.kugiri.solr.suggest.CompletionRequest;
import dev.kugiri.solr.suggest.CoreIndex;
import dev.kugiri.solr.suggest.CorrectionRequest;
import dev.kugiri.solr.suggest.Relaxation;
import dev.kugiri.solr.suggest.ShardedSite;
import dev.kugiri.solr.suggest.VisitorSearch;
import dev.kugiri.suggest.Advice;
import dev.kugiri.suggest.BlockedWords;
import dev.kugiri.suggest.IndexSite;
import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.suggest.Site;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.lucene.util.ResourceLoader;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.SyntaxError;
import org.apache.solr.search.grouping.distributed.command.QueryCommandResult;
import org.apache.solr.util.plugin.SolrCoreAware;

/**
 * Did-you-mean for a search with {@code spellcheck=true}, the choice of a query for one with {@code
 * relax=true}, and the completions of a {@link SuggestHandler}, which looks for it under this name.
 *
 * <pre>{@code
 * <searchComponent name="kugiriSuggest" class="dev.kugiri.solr.SuggestionComponent">
 *   <str name="model">phrases.kugiri</str>
 *   <str name="blocked">blocked-words.txt</str>
 * </searchComponent>
 * }</pre>
 *
 * <p>Both files are optional. Every suggestion has been searched for, under the request's filters.
 */
public final class SuggestionComponent extends SearchComponent implements SolrCoreAware {
  /** The name that the handler and the status look for. */
  public static final String NAME = "kugiriSuggest";

  private static final String MODEL = "model";
  private static final String BLOCKED = "blocked";
  private static final Set<String> SETTINGS = Set.of(MODEL, BLOCKED, "name", "class");

  /** The first request with either purpose runs the whole query on each shard. */
  private static final int COUNTS_HITS =
      ShardRequest.PURPOSE_GET_TOP_GROUPS | ShardRequest.PURPOSE_GET_TOP_IDS;

  private String modelFile = "";
  private String blockedFile = "";
  private PhraseModel model = PhraseModel.empty();
  private BlockedWords blocked = BlockedWords.none();

  /** For Solr. */
  public SuggestionComponent() {}

  @Override
  public void init(NamedList<?> args) {
    args.forEach(
        (String name, Object value) -> {
          if (!SETTINGS.contains(name)) {
            throw new SolrException(ErrorCode.SERVER_ERROR, NAME + " has no setting " + name);
          }
        });
    modelFile = Objects.toString(args.get(MODEL), "");
    blockedFile = Objects.toString(args.get(BLOCKED), "");
  }

  @Override
  public void inform(SolrCore core) {
    ResourceLoader loader = core.getResourceLoader();
    try (InputStream phrases = modelFile.isEmpty() ? null : loader.openResource(modelFile);
        InputStream words = blockedFile.isEmpty() ? null : loader.openResource(blockedFile)) {
      model = phrases == null ? PhraseModel.empty() : PhraseModel.load(phrases, modelFile);
      blocked = words == null ? BlockedWords.none() : BlockedWords.load(words, blockedFile);
    } catch (IOException e) {
      throw new SolrException(ErrorCode.SERVER_ERROR, NAME + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void prepare(ResponseBuilder rb) {
    if (!isShard(rb) && !VisitorSearch.isAttached(rb.req)) {
      Relaxation.requireHandler(rb.req);
    }
  }

  @Override
  public void process(ResponseBuilder rb) throws IOException {
    if (isShard(rb)) {
      if (ShardedSite.isAsked(rb)) {
        ShardedSite.answer(rb, site(rb));
      }
    } else if (VisitorSearch.isAttached(rb.req)) {
      CompletionRequest.answer(rb, site(rb));
    } else {
      // The log's count is there for a grouped search too, which has no list of documents.
      advise(rb, rb.rsp.getToLog().get("hits") instanceof Number n ? n.longValue() : 0);
    }
  }

  @Override
  public int distributedProcess(ResponseBuilder rb) throws IOException {
    // Solr calls this at every stage.
    if (VisitorSearch.isAttached(rb.req) && isFirst(rb)) {
      CompletionRequest.answer(rb, site(rb));
    }
    return ResponseBuilder.STAGE_DONE;
  }

  @Override
  public void handleResponses(ResponseBuilder rb, ShardRequest request) {
    if ((request.purpose & COUNTS_HITS) != 0 && isFirst(rb)) {
      try {
        advise(rb, mergedHits(rb));
      } catch (IOException e) {
        throw new SolrException(ErrorCode.SERVER_ERROR, e);
      }
    }
  }

  /** Corrects and relaxes a search that had so many hits, as far as the request asks. */
  private void advise(ResponseBuilder rb, long hits) throws IOException {
    ParsedQuery parsed = rb.getQparser() instanceof KugiriQParser parser ? parser.parsed() : null;
    String query = rb.req.getParams().get(CommonParams.Q, "");
    // With local parameters, the text that was searched is not q.
    boolean relax =
        hits == 0
            && parsed != null
            && query.equals(rb.getQparser().getString())
            && Relaxation.isWanted(rb);
    if (!relax && !CorrectionRequest.isOn(rb)) {
      return;
    }
    Site site = site(rb);
    Advice advice = new Advice(site, query, text -> looser(rb.req, text));
    if (CorrectionRequest.isOn(rb)) {
      String text = CorrectionRequest.text(rb);
      CorrectionRequest.answer(
          rb,
          site,
          text.equals(query) ? advice : new Advice(site, text, each -> looser(rb.req, each)),
          hits);
    }
    if (relax && parsed != null) {
      advice.relaxed(parsed.mayRelax()).ifPresent(text -> Relaxation.choose(rb, text));
    }
  }

  private static List<String> looser(SolrQueryRequest req, String text) {
    try {
      if (CoreIndex.parser(req, text, req.getParams()) instanceof KugiriQParser parser) {
        parser.getQuery();
        ParsedQuery parsed = parser.parsed();
        return parsed == null ? List.of() : parsed.looser();
      }
      return List.of();
    } catch (SyntaxError e) {
      throw new SolrException(ErrorCode.BAD_REQUEST, e.getMessage(), e);
    }
  }

  private Site site(ResponseBuilder rb) throws IOException {
    return rb.isDistributed()
        ? new ShardedSite(rb, this)
        : new IndexSite(model, blocked, new CoreIndex(rb));
  }

  private static boolean isShard(ResponseBuilder rb) {
    return rb.req.getParams().getBool(ShardParams.IS_SHARD, false);
  }

  @Override
  public String getDescription() {
    return "Kugiri's completions and corrections";
  }

  /** For each kind of file, its name and fingerprint; empty where there is none. */
  Map<String, String> describe() {
    Map<String, String> files = new LinkedHashMap<>();
    files.put("phrases", modelFile.isEmpty() ? "" : modelFile + "@" + model.fingerprint());
    files.put(BLOCKED, blockedFile.isEmpty() ? "" : blockedFile + "@" + blocked.fingerprint());
    return files;
  }

  private boolean isFirst(ResponseBuilder rb) {
    return rb.req.getContext().put(this, true) == null;
  }

  /** A search that is grouped by queries alone has its count in each query's result. */
  private static long mergedHits(ResponseBuilder rb) {
    if (!rb.grouping()) {
      return rb.getNumberDocumentsFound();
    }
    return rb.mergedQueryCommandResults.values().stream()
        .mapToLong(QueryCommandResult::getMatches)
        .reduce(rb.totalHitCount, Math::max);
  }
}
