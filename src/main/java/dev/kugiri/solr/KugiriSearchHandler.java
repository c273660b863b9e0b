package dev.kugiri.solr;

import dev.kugiri.solr.suggest.Relaxation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.core.RequestParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.DebugComponent;
import org.apache.solr.handler.component.HighlightComponent;
import org.apache.solr.handler.component.QueryComponent;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.SearchHandler;
import org.apache.solr.handler.component.SpellCheckComponent;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrRequestHandler;
import org.apache.solr.response.SolrQueryResponse;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.search.QueryParsing;
import org.jspecify.annotations.Nullable;

/**
 * A search handler that keeps a visitor's text out of macro expansion, and that may follow another
 * handler's rules.
 *
 * <pre>{@code
 * <requestHandler name="/kugiri" class="dev.kugiri.solr.KugiriSearchHandler">
 *   <str name="like">/select</str>
 *   <lst name="defaults"><str name="defType">kugiri</str><str name="qf">search</str></lst>
 *   <arr name="last-components"><str>kugiriHighlight</str><str>topics</str></arr>
 * </requestHandler>
 * }</pre>
 *
 * <p>With {@code like}, it has that handler's defaults, appends, invariants, parameter sets and
 * components as they are now, and its own beside them. Only the reading of the visitor's text is
 * its own. Where the other handler could hide documents in a way that this one cannot follow, every
 * request fails with the cause; the core still loads.
 */
public class KugiriSearchHandler extends SearchHandler {
  /** Says that {@code q.op} is the followed handler's, and so meant for the filters alone. */
  private static final String INHERITED_OPERATOR = "kugiri.op.inherited";

  /** The handler's own rules and the followed one's, under one version of the parameter sets. */
  private record Rules(RequestParams version, SearchRules own, SearchRules followed) {}

  private @Nullable SolrCore core;
  private volatile @Nullable Rules rules;

  /** For Solr. */
  public KugiriSearchHandler() {}

  /** A request's parameters as they apply to the visitor's text. */
  public static SolrParams forText(SolrParams params) {
    if (!params.getBool(INHERITED_OPERATOR, false)) {
      return params;
    }
    ModifiableSolrParams own = new ModifiableSolrParams(params);
    own.remove(QueryParsing.OP);
    return own;
  }

  @Override
  public void inform(SolrCore informed) {
    super.inform(informed);
    core = informed;
  }

  /** The path of the handler to follow, or null for none. */
  protected @Nullable String followedPath() {
    return getInitArgs().get("like") instanceof String path && !path.isEmpty() ? path : null;
  }

  /** The handler that this one follows; there must be one. */
  protected final SearchHandler followed() {
    return followable(Objects.requireNonNull(core), Objects.requireNonNull(followedPath()));
  }

  @Override
  public void handleRequest(SolrQueryRequest req, SolrQueryResponse rsp) {
    try {
      rules();
      VisitorText.shield(req);
    } catch (IOException | SolrException e) {
      rsp.setException(e);
      return;
    }
    super.handleRequest(req, rsp);
  }

  /** The rules as they are now. Solr replaces the parameter sets without a reload. */
  private Rules rules() {
    Rules known = rules;
    return known != null && known.version().equals(parameterSets()) ? known : adoptRules();
  }

  private RequestParams parameterSets() {
    return Objects.requireNonNull(core).getSolrConfig().getRequestParams();
  }

  private synchronized Rules adoptRules() {
    RequestParams version = parameterSets();
    SearchRules own = SearchRules.of(this);
    SearchRules followed = SearchRules.NONE;
    String path = followedPath();
    if (path != null) {
      followed = rulesToFollow(Objects.requireNonNull(core), path);
      SearchRules merged = own.following(followed);
      defaults = merged.defaults();
      appends = merged.appends();
      invariants = merged.invariants();
    }
    Rules adopted = new Rules(version, own.withParameterSets(this, version), followed);
    rules = adopted;
    return adopted;
  }

  /** Fails with the cause if this handler cannot answer now. */
  final void requireFollowable() {
    rules();
  }

  /** All the rules of the handler at a path, if they can be followed. */
  static SearchRules rulesToFollow(SolrCore core, String path) {
    return rulesToFollow(core, path, new HashSet<>());
  }

  private static SearchRules rulesToFollow(SolrCore core, String path, Set<String> seen) {
    if (!seen.add(path)) {
      throw refusal(path, "the handlers follow each other in a circle");
    }
    SearchHandler handler = followable(core, path);
    SearchRules rules = SearchRules.of(handler);
    if (handler instanceof KugiriSearchHandler ours && ours.followedPath() != null) {
      rules = rules.following(rulesToFollow(core, ours.followedPath(), seen));
    }
    rules = rules.withParameterSets(handler, core.getSolrConfig().getRequestParams());
    String parser = Objects.toString(rules.get(QueryParsing.DEFTYPE), QParserPlugin.DEFAULT_QTYPE);
    QParserPlugin plugin = core.getQueryPlugin(parser);
    if (!(plugin instanceof KugiriQParserPlugin)
        && !plugin.getClass().getName().startsWith("org.apache.solr.")) {
      throw refusal(path, "its query parser " + parser + " is not Solr's own");
    }
    if (rules.invariants().get(CommonParams.Q) != null) {
      throw refusal(path, "it has q among its invariants");
    }
    if (rules.get(ShardParams.SHARDS_QT) != null) {
      throw refusal(path, "it has shards.qt, which sends the shards to another handler");
    }
    return rules;
  }

  private static SearchHandler followable(SolrCore core, String path) {
    SolrRequestHandler handler = core.getRequestHandler(path);
    if (handler == null) {
      throw refusal(path, "there is no such handler");
    }
    if (handler.getClass() != SearchHandler.class
        && handler.getClass() != KugiriSearchHandler.class) {
      throw refusal(path, "its class is " + handler.getClass().getName());
    }
    return (SearchHandler) handler;
  }

  private static SolrException refusal(String path, String cause) {
    return new SolrException(
        SolrException.ErrorCode.SERVER_ERROR,
        "Kugiri cannot follow %s: %s. Name a solr.SearchHandler that has the filters for visitors, with kugiri setup --like"
            .formatted(path, cause));
  }

  @Override
  public void handleRequestBody(SolrQueryRequest req, SolrQueryResponse rsp) throws Exception {
    ModifiableSolrParams params = new ModifiableSolrParams(req.getParams());
    VisitorText.restore(params);
    settleReading(params);
    req.setParams(params);
    Relaxation.run(req, rsp, this::search);
  }

  /** Runs the components on a request whose parameters are final. It may be called again. */
  protected void search(SolrQueryRequest req, SolrQueryResponse rsp) throws Exception {
    super.handleRequestBody(req, rsp);
  }

  private void settleReading(ModifiableSolrParams params) {
    Rules now = rules();
    if (!now.own().namesParser()) {
      if (followedPath() != null && followed() instanceof KugiriSearchHandler ours) {
        ours.settleReading(params);
      }
      return;
    }
    // What a request may not choose there, it may not choose here.
    for (String name : SearchRules.READING) {
      if (now.followed().invariants().get(name) != null) {
        params.remove(name);
        params.setNonNull(name, now.own().get(name));
      }
    }
    // The operator joins the clauses of a filter too, which must mean the same as there.
    String operator = now.followed().get(QueryParsing.OP);
    if (operator != null && params.get(QueryParsing.OP) == null) {
      params.set(QueryParsing.OP, operator).set(INHERITED_OPERATOR, true);
    }
  }

  @Override
  public List<SearchComponent> getComponents() {
    if (followedPath() == null) {
      return ownComponents();
    }
    List<SearchComponent> all = new ArrayList<>(followed().getComponents());
    List<String> standard = super.getDefaultComponents();
    int first = 0;
    boolean beforeQuery = true;
    for (SearchComponent own : ownComponents()) {
      beforeQuery &= !(own instanceof QueryComponent);
      if (own instanceof KugiriHighlightComponent) {
        // A subclass may hide parts of the text, and stays.
        all.replaceAll(each -> each.getClass() == HighlightComponent.class ? own : each);
      } else if (!all.contains(own) && !standard.contains(own.getName())) {
        all.add(beforeQuery ? first++ : all.size(), own);
      }
      if (own instanceof SuggestionComponent) {
        all.removeIf(SpellCheckComponent.class::isInstance);
      }
    }
    all.sort(Comparator.comparing(DebugComponent.class::isInstance));
    return all;
  }

  /** The components that this handler's own definition gives it. */
  protected final List<SearchComponent> ownComponents() {
    return super.getComponents();
  }
}
