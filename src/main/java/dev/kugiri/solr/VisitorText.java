package dev.kugiri.solr;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.ContentStream;
import org.apache.solr.common.util.ContentStreamBase;
import org.apache.solr.common.util.StrUtils;
import org.apache.solr.common.util.Utils;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.request.SolrQueryRequestBase;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what a visitor typed from being read as a macro. Solr expands macros in all parameters or
 * in none, so the visitor's <code>${</code> is parted while it does so, and joined again after.
 * That also holds where the application's own macro takes the text in, as in {@code
 * bq=title:"${q}"}.
 */
@SuppressWarnings("deprecation") // A request has no other way to give its body, in Solr 9 or 10.
final class VisitorText {
  private static final Set<String> PARAMETERS = Set.of("q", "suggest.q", "spellcheck.q", "hl.q");
  private static final String MACRO = "${";

  /** With a noncharacter, which Unicode keeps for a program's own use. */
  private static final String PARTED = "$\uFDD0{";

  private VisitorText() {}

  /** Call before Solr applies the handler's parameters. A request may ask for its macros in q. */
  static void shield(SolrQueryRequest req) throws IOException {
    if ("true".equals(req.getParams().get("expandMacros"))) {
      return;
    }
    ModifiableSolrParams params = new ModifiableSolrParams(req.getParams());
    PARAMETERS.forEach(name -> edit(params, name, VisitorText::parted));
    edit(params, CommonParams.JSON + ".query", VisitorText::parted);
    edit(params, CommonParams.JSON, VisitorText::shieldJson);
    req.setParams(params);
    if (req.getContentStreams() != null && req instanceof SolrQueryRequestBase editable) {
      List<ContentStream> bodies = new ArrayList<>();
      for (ContentStream body : req.getContentStreams()) {
        bodies.add(String.valueOf(body.getContentType()).contains("/json") ? shield(body) : body);
      }
      editable.setContentStreams(bodies);
    }
  }

  private static ContentStream shield(ContentStream body) throws IOException {
    try (Reader reader = body.getReader()) {
      return new ContentStreamBase.StringStream(
          shieldJson(StrUtils.stringFromReader(reader)), "application/json; charset=UTF-8");
    }
  }

  /** Gives every parameter the visitor's text back. */
  static void restore(ModifiableSolrParams params) {
    for (String name : List.copyOf(params.getParameterNames())) {
      edit(params, name, value -> value.replace(PARTED, MACRO));
    }
  }

  private static void edit(ModifiableSolrParams params, String name, UnaryOperator<String> edit) {
    String[] values = params.getParams(name);
    if (values != null) {
      params.set(
          name,
          Stream.of(values)
              .map(value -> value == null ? null : edit.apply(value))
              .toArray(String[]::new));
    }
  }

  private static String parted(String text) {
    return text.replace(MACRO, PARTED);
  }

  /** In the JSON Request API, the text is under {@code query} or among the {@code params}. */
  private static String shieldJson(String json) {
    if (!json.contains(MACRO) || !(parse(json) instanceof Map<?, ?> request)) {
      return json;
    }
    Map<Object, @Nullable Object> shielded = new LinkedHashMap<>(request);
    shielded.computeIfPresent("query", (key, query) -> shieldQuery(query));
    if (request.get("params") instanceof Map<?, ?> params) {
      Map<Object, @Nullable Object> edited = new LinkedHashMap<>(params);
      PARAMETERS.forEach(name -> edited.computeIfPresent(name, (key, text) -> shieldQuery(text)));
      shielded.put("params", edited);
    }
    return shielded.equals(request) ? json : Utils.toJSONString(shielded);
  }

  /** A query is text, or a parser's arguments, of which those that filter are the application's. */
  private static @Nullable Object shieldQuery(@Nullable Object query) {
    if (query instanceof Map<?, ?> arguments) {
      Map<Object, @Nullable Object> shielded = new LinkedHashMap<>(arguments);
      shielded.replaceAll(
          (name, value) ->
              name.equals("filter") || name.equals("must_not") ? value : shieldQuery(value));
      return shielded;
    }
    if (query instanceof List<?> clauses) {
      return clauses.stream().map(VisitorText::shieldQuery).toList();
    }
    return query instanceof String text ? parted(text) : query;
  }

  /** Null for a template that is JSON only once its macros are expanded. */
  private static @Nullable Object parse(String json) {
    try {
      return Utils.fromJSONString(json);
    } catch (RuntimeException e) {
      return null;
    }
  }
}
