package dev.kugiri.solr;

import dev.kugiri.lucene.KugiriQueryBuilder;
import dev.kugiri.lucene.Synonyms;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.DisMaxParams;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.DisMaxQParser;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.search.QueryParsing;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;

/**
 * {@code defType=kugiri}: edismax with exact phrases, Japanese prefixes and synonyms on Kugiri's
 * search fields. Other fields are searched as edismax searches them.
 *
 * <pre>{@code
 * <queryParser name="kugiri" class="dev.kugiri.solr.KugiriQParserPlugin">
 *   <str name="synonyms">synonyms.txt</str>
 * </queryParser>
 * }</pre>
 *
 * <p>It takes edismax's parameters, and two more. {@code synonyms=false} turns those off. With
 * {@code mm.adaptive=true}, a request that has neither {@code mm} nor {@code q.op} requires all of
 * a list of keywords, and boosts them as a phrase; of a sentence it requires a quarter.
 */
public final class KugiriQParserPlugin extends QParserPlugin implements ResourceLoaderAware {
  private static final String SYNONYMS = "synonyms";
  private static final String ADAPTIVE = "mm.adaptive";
  private static final String OF_A_SENTENCE = "25%";

  /** In Japanese text these are punctuation, not a wildcard, a fuzzy search, a NOT or a pattern. */
  private static final Pattern PUNCTUATION =
      Pattern.compile("(?<=[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}ー」』）])[?~!/]|(?<=\\d)/(?=\\d)");

  /** Like edismax, this takes local parameters in a visitor's query for text; but for these. */
  private static final Pattern TOPIC_QUERY = Pattern.compile("\\{!topic[ }]");

  /** A phrase is one keyword, however much it reads like a sentence. */
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  private static final Pattern UNSPACED = Pattern.compile("\\S+");
  private static final int TO_FULL_WIDTH = '！' - '!';

  private String synonymFile = "";
  private Synonyms synonyms = Synonyms.none();

  /** For Solr. */
  public KugiriQParserPlugin() {}

  @Override
  public void init(NamedList<?> args) {
    args.forEach(
        (String name, Object value) -> {
          if (!name.equals(SYNONYMS) && !name.equals("name") && !name.equals("class")) {
            throw new SolrException(
                SolrException.ErrorCode.SERVER_ERROR,
                "The kugiri query parser has no setting " + name);
          }
        });
    synonymFile = args.get(SYNONYMS) == null ? "" : args.get(SYNONYMS).toString();
  }

  @Override
  public void inform(ResourceLoader loader) throws IOException {
    if (!synonymFile.isEmpty()) {
      try (InputStream in = loader.openResource(synonymFile)) {
        synonyms = Synonyms.load(in, synonymFile);
      }
    }
  }

  @Override
  public QParser createParser(
      @Nullable String query,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request) {
    if (local == null && query != null && TOPIC_QUERY.matcher(query).lookingAt()) {
      return topicParser(query, request);
    }
    SolrParams all = SolrParams.wrapDefaults(local, params);
    KugiriQueryBuilder builder =
        new KugiriQueryBuilder(
            request.getSchema().getQueryAnalyzer(),
            all.getBool(SYNONYMS, true) ? synonyms : Synonyms.none());
    String field = searchField(all, request, builder);
    if (query == null || field == null) {
      return new KugiriQParser(query, local, params, request, builder);
    }
    SolrParams adapted = params;
    if (all.getBool(ADAPTIVE, false)
        && all.get(DisMaxParams.MM) == null
        && all.get(QueryParsing.OP) == null) {
      Map<String, String> defaults =
          builder.readsAsKeywords(field, QUOTED.matcher(query).replaceAll(" "))
              ? Map.of(QueryParsing.OP, "AND", DisMaxParams.PF, field)
              : Map.of(DisMaxParams.MM, OF_A_SENTENCE);
      adapted = SolrParams.wrapDefaults(params, new MapSolrParams(defaults));
    }
    return new KugiriQParser(withPunctuation(query), local, adapted, request, builder);
  }

  private static QParser topicParser(String query, SolrQueryRequest request) {
    try {
      QParser parser = QParser.getParser(query, request);
      if (!(parser instanceof TopicQParser)) {
        throw new SyntaxError("{!topic} cannot name another type");
      }
      return parser;
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e.getMessage(), e);
    }
  }

  /** One of the query fields that is Kugiri's, if any is. */
  private static @Nullable String searchField(
      SolrParams params, SolrQueryRequest request, KugiriQueryBuilder builder) {
    try {
      return DisMaxQParser.parseQueryFields(request.getSchema(), params).keySet().stream()
          .filter(
              field -> request.getSchema().getFieldOrNull(field) != null && builder.handles(field))
          .findFirst()
          .orElse(null);
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e.getMessage(), e);
    }
  }

  /** Makes such signs full-width, which is no syntax; but not after a field's name. */
  private static String withPunctuation(String query) {
    return UNSPACED
        .matcher(query)
        .replaceAll(
            chunk ->
                Matcher.quoteReplacement(
                    chunk.group().contains(":")
                        ? chunk.group()
                        : PUNCTUATION
                            .matcher(chunk.group())
                            .replaceAll(
                                sign ->
                                    Character.toString(sign.group().charAt(0) + TO_FULL_WIDTH))));
  }
}
