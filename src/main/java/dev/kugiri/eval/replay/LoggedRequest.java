package dev.kugiri.eval.replay;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.CursorMarkParams;
import org.apache.solr.common.params.EventParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.params.ShardParams;
import org.jspecify.annotations.Nullable;

/**
 * A visitor's search, as a line of solr.log or of the request log beside it gives it.
 *
 * @param collection the core or collection; empty if the line names none
 */
record LoggedRequest(String collection, String query) {
  /** How each line of the two logs starts, whatever it tells of. */
  private static final Pattern LOG_LINE =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\d[ T][\\d:.,]++Z? ++[A-Z]{4,5} |\\S++ \\S++ \\S++ \\[\\d\\d/\\w{3}/\\d{4}:");

  private static final List<Pattern> REQUESTS =
      List.of(
          Pattern.compile(" path=(?<path>\\S++) params=\\{(?<params>\\S*)} "),
          Pattern.compile("\"(?:GET|POST) (?<path>[^?\\s]++)\\?(?<params>\\S++) HTTP/"));

  /** The first that has a name counts: the collection's, then the core's, then the URL's. */
  private static final Pattern COLLECTION =
      Pattern.compile("(?:[\\[ ][cx]:|(?:GET|POST) /solr/)([\\w.-]++)");

  /** A query that a program wrote: all documents, or one for another parser. */
  private static final Pattern NOT_TYPED = Pattern.compile("\\*(:\\*)?|\\{!.*", Pattern.DOTALL);

  private static final ObjectMapper JSON = new ObjectMapper();

  static boolean isOfALog(String line) {
    return LOG_LINE.matcher(line).lookingAt();
  }

  /** The search in this line. A further page, a shard's part and a completion are none. */
  static @Nullable LoggedRequest in(String line) {
    for (Pattern format : REQUESTS) {
      Matcher request = format.matcher(line);
      if (request.find() && !request.group("path").matches(".*/(suggest|update|admin)\\b.*")) {
        String query = query(request.group("params")).strip();
        Matcher collection = COLLECTION.matcher(line);
        return query.isEmpty() || NOT_TYPED.matcher(query).matches()
            ? null
            : new LoggedRequest(collection.find() ? collection.group(1) : "", query);
      }
    }
    return null;
  }

  /** Empty if there is none. Solr logs a request that it could not decode, too. */
  private static String query(String encoded) {
    try {
      // Solr's own parser refuses the unescaped Japanese that solr.log has.
      ModifiableSolrParams params = new ModifiableSolrParams();
      for (String pair : encoded.split("&", -1)) {
        String[] sides = pair.split("=", 2);
        params.add(
            sides[0], sides.length < 2 ? "" : URLDecoder.decode(sides[1], StandardCharsets.UTF_8));
      }
      if (params.get(ShardParams.IS_SHARD) != null
          || params.get(EventParams.EVENT) != null
          || !params.get(CommonParams.START, "0").equals("0")
          || !params.get(CursorMarkParams.CURSOR_MARK_PARAM, "*").equals("*")) {
        return "";
      }
      String inBody = JSON.readTree(params.get(CommonParams.JSON, "")).path("query").asText();
      return inBody.isEmpty() ? params.get(CommonParams.Q, "") : inBody;
    } catch (IllegalArgumentException | JsonProcessingException e) {
      return "";
    }
  }
}
