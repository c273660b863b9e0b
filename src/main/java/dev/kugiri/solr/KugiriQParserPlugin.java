package dev.kugiri.solr;

import dev.kugiri.lucene.KugiriQueryParser;
import dev.kugiri.lucene.Synonyms;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;
import org.apache.lucene.util.ResourceLoader;
import org.apache.lucene.util.ResourceLoaderAware;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.QParser;
import org.apache.solr.search.QParserPlugin;
import org.apache.solr.search.SyntaxError;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * {@code defType=kugiri}: edismax, with the visitor's text read by {@link KugiriQueryParser}.
 * Fields that are not Kugiri's are searched as edismax searches them.
 *
 * <pre>{@code
 * <queryParser name="kugiri" class="dev.kugiri.solr.KugiriQParserPlugin">
 *   <str name="synonyms">synonyms.txt</str>
 * </queryParser>
 * }</pre>
 *
 * <p>It takes edismax's parameters, and four more. {@code synonyms=false} turns those off, and
 * {@code operators=false} makes every sign text. {@code match=words} finds whole words alone. With
 * {@code mm.adaptive=true}, a request that has neither {@code mm} nor {@code q.op} requires a share
 * of the words' weight, which is all of it for a few keywords.
 */
public final class KugiriQParserPlugin extends QParserPlugin implements ResourceLoaderAware {
  private static final Logger LOG = LoggerFactory.getLogger(KugiriQParserPlugin.class);
  private static final String SYNONYMS = "synonyms";

  /** Like edismax, this takes local parameters in a visitor's query for text; but for these. */
  private static final Pattern OWN_QUERY = Pattern.compile("\\{!(topic|related)[ }]");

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
      synonyms.warnings().forEach(LOG::warn);
    }
  }

  @Override
  public QParser createParser(
      @Nullable String query,
      @Nullable SolrParams local,
      SolrParams params,
      SolrQueryRequest request) {
    if (local == null && query != null && OWN_QUERY.matcher(query).lookingAt()) {
      return ownParser(query, request);
    }
    boolean expand = SolrParams.wrapDefaults(local, params).getBool(SYNONYMS, true);
    return new KugiriQParser(
        query,
        local,
        KugiriSearchHandler.forText(params),
        request,
        expand ? synonyms : Synonyms.none());
  }

  private static QParser ownParser(String query, SolrQueryRequest request) {
    try {
      QParser parser = QParser.getParser(query, request);
      if (!(parser instanceof TopicQParser || parser instanceof RelatedQParser)) {
        throw new SyntaxError("{!topic} and {!related} cannot name another type");
      }
      return parser;
    } catch (SyntaxError e) {
      throw new SolrException(SolrException.ErrorCode.BAD_REQUEST, e.getMessage(), e);
    }
  }
}
