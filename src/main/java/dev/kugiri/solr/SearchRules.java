package dev.kugiri.solr;

import static org.apache.solr.handler.RequestHandlerBase.getSolrParamsFromNamedList;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.DisMaxParams;
import org.apache.solr.common.params.HighlightParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.PluginInfo;
import org.apache.solr.core.RequestParams;
import org.apache.solr.handler.component.SearchHandler;
import org.apache.solr.search.QueryParsing;
import org.jspecify.annotations.Nullable;

/** What a search handler's configuration does to the parameters of each request. */
record SearchRules(SolrParams defaults, SolrParams appends, SolrParams invariants) {
  static final SearchRules NONE = new SearchRules(empty(), empty(), empty());

  /**
   * The parameters that say how the visitor's text is read, and in which fields. A handler with a
   * parser of its own does not take them from the one that it follows.
   */
  static final Set<String> READING =
      Set.of(
          QueryParsing.DEFTYPE,
          QueryParsing.OP,
          DisMaxParams.QF,
          DisMaxParams.QS,
          DisMaxParams.MM,
          DisMaxParams.MM_AUTORELAX,
          DisMaxParams.TIE,
          DisMaxParams.PF,
          DisMaxParams.PF2,
          DisMaxParams.PF3,
          DisMaxParams.PS,
          DisMaxParams.PS2,
          DisMaxParams.PS3,
          HighlightParams.METHOD,
          HighlightParams.QPARSER,
          HighlightParams.QUERY_FIELD_PATTERN);

  private static final String USER_FIELDS = "uf";

  /** The rules that stand in the handler's own definition, with those of initParams. */
  static SearchRules of(SearchHandler handler) {
    NamedList<?> args = Objects.requireNonNullElse(handler.getInitArgs(), new NamedList<>());
    return new SearchRules(
        copy(getSolrParamsFromNamedList(args, PluginInfo.DEFAULTS)),
        copy(getSolrParamsFromNamedList(args, PluginInfo.APPENDS)),
        copy(getSolrParamsFromNamedList(args, PluginInfo.INVARIANTS)));
  }

  /** These rules under the parameter sets that the handler names in {@code useParams}. */
  SearchRules withParameterSets(SearchHandler handler, RequestParams sets) {
    PluginInfo info = handler.getPluginInfo();
    String names = info == null ? "" : info.attributes.getOrDefault(RequestParams.USEPARAM, "");
    SearchRules rules = this;
    for (String name : List.of(names.split(","))) {
      rules =
          new SearchRules(
              over(sets.getParams(name, PluginInfo.DEFAULTS), rules.defaults),
              joined(sets.getParams(name, PluginInfo.APPENDS), rules.appends),
              joined(sets.getParams(name, PluginInfo.INVARIANTS), rules.invariants));
    }
    return rules;
  }

  /** The value that a request gets if it does not send the parameter. */
  @Nullable String get(String name) {
    return invariants.get(name, defaults.get(name, appends.get(name)));
  }

  boolean namesParser() {
    return get(QueryParsing.DEFTYPE) != null;
  }

  /** These rules together with another handler's, so that a request sees no more than there. */
  SearchRules following(SearchRules followed) {
    SearchRules other = namesParser() ? followed.withoutReading() : followed;
    ModifiableSolrParams merged = over(defaults, other.defaults);
    // A default of ours must not displace a filter, or change the field that one is read in.
    merged.set(CommonParams.FQ, joined(other.defaults, defaults).getParams(CommonParams.FQ));
    merged.set(CommonParams.DF, over(other.defaults, defaults).getParams(CommonParams.DF));
    ModifiableSolrParams fixed = over(other.invariants, invariants);
    fixed.set(CommonParams.FQ, joined(other.invariants, invariants).getParams(CommonParams.FQ));
    if (merged.get(DisMaxParams.ALTQ) == null && namesParser()) {
      merged.set(DisMaxParams.ALTQ, "*:*");
    }
    return new SearchRules(merged, joined(other.appends, appends), fixed);
  }

  private SearchRules withoutReading() {
    return new SearchRules(
        withoutReading(defaults), withoutReading(appends), withoutReading(invariants));
  }

  private static SolrParams withoutReading(SolrParams params) {
    ModifiableSolrParams rest = copy(params);
    READING.forEach(rest::remove);
    // These parsers have no field queries, and uf is how edismax is told the same.
    if (Set.of("dismax", "simple").contains(params.get(QueryParsing.DEFTYPE, ""))) {
      rest.set(USER_FIELDS, "-*");
    }
    return rest;
  }

  private static ModifiableSolrParams over(@Nullable SolrParams upper, SolrParams lower) {
    ModifiableSolrParams merged = copy(lower);
    copy(upper).getMap().forEach(merged::set);
    return merged;
  }

  /** A value that both have counts once: initParams may give the same to two handlers. */
  private static ModifiableSolrParams joined(@Nullable SolrParams first, SolrParams second) {
    ModifiableSolrParams merged = copy(first);
    copy(second).getMap().forEach(merged::add);
    merged
        .getMap()
        .replaceAll((name, values) -> Stream.of(values).distinct().toArray(String[]::new));
    return merged;
  }

  private static ModifiableSolrParams copy(@Nullable SolrParams params) {
    return params == null ? empty() : new ModifiableSolrParams(params);
  }

  private static ModifiableSolrParams empty() {
    return new ModifiableSolrParams();
  }
}
