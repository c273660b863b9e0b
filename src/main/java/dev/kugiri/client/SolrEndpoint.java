package dev.kugiri.client;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.kugiri.task.HeapLimits;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;

/**
 * A core or collection, spoken to in JSON over HTTP, which is the same in Solr 9 and 10. Requests
 * go to the URL's own host and no other: redirects are not followed.
 */
public final class SolrEndpoint {
  private static final int ATTEMPTS = 5;
  private static final int MOST_ANSWER_BYTES = 3 * HeapLimits.RECORD_CHARS;
  private static final String FORM = "application/x-www-form-urlencoded; charset=UTF-8";

  /** Undoes what a handler's defaults may ask for, and a plain listing has no use for. */
  private static final SolrParameters PLAIN_SEARCH =
      SolrParameters.of("q", "*:*")
          .with("defType", "lucene")
          .with("start", 0)
          .with("shards.tolerant", false)
          .with("omitHeader", false)
          .with("echoParams", "all")
          .with("group", false)
          .with("hl", false)
          .with("spellcheck", false);

  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
              .build());

  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Answer(int status, byte[] body) {}

  private record Body(String type, String text) {}

  private record Request(String url, SolrParameters query, @Nullable Body body, int mostBytes) {}

  private final String node;
  private final String name;
  private final SolrAccess access;

  private SolrEndpoint(String node, String name, SolrAccess access) {
    this.node = node;
    this.name = name;
    this.access = access;
  }

  /** The core or collection at a URL, with the access that the environment gives. */
  public static SolrEndpoint of(String url) throws IOException {
    return of(url, SolrAccess.from(System.getenv()));
  }

  /** The core or collection at a URL such as http://localhost:8983/solr/news. */
  public static SolrEndpoint of(String url, SolrAccess access) throws IOException {
    if (url.matches("[^/]*//[^/]*@.*")) {
      throw new IOException(
          "Leave the user and password out of the URL, and set "
              + SolrAccess.USER
              + " and "
              + SolrAccess.PASSWORD
              + ".");
    }
    String trimmed = url.strip().replaceFirst("(/select)?/*$", "");
    if (!trimmed.matches("https?://[^/?#]+(/[^/?#]+)+")
        || trimmed.matches("https?://[^/]+/solr")
        || !isUri(trimmed)) {
      throw new IOException(
          url + ": give the URL of a core or collection, such as http://localhost:8983/solr/news");
    }
    int slash = trimmed.lastIndexOf('/');
    return new SolrEndpoint(trimmed.substring(0, slash), trimmed.substring(slash + 1), access);
  }

  private static boolean isUri(String url) {
    try {
      return new URI(url).toURL().getPort() <= 0xFFFF;
    } catch (URISyntaxException | IOException e) {
      return false;
    }
  }

  /** The name of the core, collection or alias. */
  public String name() {
    return name;
  }

  /** The longest wait for an answer. */
  public Duration timeout() {
    return access.timeout();
  }

  /** Another core or collection, reached through the same node. */
  public SolrEndpoint sibling(String otherName) {
    return new SolrEndpoint(node, otherName, access);
  }

  /** Asks a handler of this core or collection, such as /schema. */
  public JsonNode get(String path, SolrParameters parameters) throws IOException {
    return retrying(new Request(this + path, parameters, null, MOST_ANSWER_BYTES));
  }

  /** Likewise, where an error is an answer and not worth a second try. */
  public JsonNode getOnce(String path, SolrParameters parameters) throws IOException {
    return send(new Request(this + path, parameters, null, MOST_ANSWER_BYTES));
  }

  /** Fails with a 404 that names the core or collection if the node serves none of this name. */
  public void requireExists() throws IOException {
    get("/schema/version", SolrParameters.NONE);
  }

  /** Asks a handler of the node, such as /admin/collections. */
  public JsonNode getFromNode(String path, SolrParameters parameters) throws IOException {
    return retrying(new Request(node + path, parameters, null, MOST_ANSWER_BYTES));
  }

  /** Searches all documents; filters narrow it. Partial results are an error. */
  public JsonNode select(SolrParameters parameters) throws IOException {
    return select(parameters, MOST_ANSWER_BYTES);
  }

  JsonNode select(SolrParameters parameters, int mostBytes) throws IOException {
    String form = PLAIN_SEARCH.and(parameters).toString();
    return retrying(
        new Request(this + "/select", SolrParameters.NONE, new Body(FORM, form), mostBytes));
  }

  /** Sends JSON to a handler, again if need be: the request must be safe to repeat. */
  public JsonNode post(String path, SolrParameters parameters, JsonNode body) throws IOException {
    return retrying(posting(path, parameters, body));
  }

  /** Sends commands to /schema or /config, once. */
  public void change(String path, SolrParameters parameters, JsonNode commands) throws IOException {
    send(posting(path, parameters, commands));
  }

  private Request posting(String path, SolrParameters parameters, JsonNode commands)
      throws IOException {
    Body body = new Body("application/json", JSON.writeValueAsString(commands));
    return new Request(this + path, parameters, body, MOST_ANSWER_BYTES);
  }

  private JsonNode retrying(Request request) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try {
        return send(request);
      } catch (SolrFailure e) {
        if (!e.isTransient()) {
          throw e;
        }
        if (attempt == ATTEMPTS) {
          throw new SolrFailure(e.status(), e.getMessage() + " (tried " + ATTEMPTS + " times)");
        }
        pause(access.firstPause().toMillis() << (attempt - 1));
      }
    }
  }

  private static void pause(long millis) throws InterruptedIOException {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while waiting for Solr");
    }
  }

  /** A file of the configset. */
  public byte[] file(String fileName) throws IOException {
    SolrParameters raw = SolrParameters.of("file", fileName).with("wt", "raw");
    Answer answer = fetch(new Request(this + "/admin/file", raw, null, MOST_ANSWER_BYTES));
    if (answer.status() != HttpURLConnection.HTTP_OK) {
      throw new SolrFailure(
          answer.status(),
          this + " does not give its file " + fileName + ": HTTP " + answer.status());
    }
    return answer.body();
  }

  private JsonNode send(Request request) throws IOException {
    Answer answer = fetch(request);
    return checked(request.url(), answer.status(), parse(answer.body()));
  }

  private Answer fetch(Request request) throws IOException {
    int status;
    byte[] answer;
    try {
      HttpURLConnection connection = connect(request);
      status = connection.getResponseCode();
      try (InputStream in =
          status < 400 ? connection.getInputStream() : connection.getErrorStream()) {
        answer = in == null ? new byte[0] : in.readNBytes(request.mostBytes() + 1);
      }
    } catch (SSLException e) {
      throw new IOException(
          request.url()
              + ": TLS failed: "
              + e.getMessage()
              + ". For a private authority, set JAVA_OPTS=-Djavax.net.ssl.trustStore=FILE",
          e);
    } catch (UnknownHostException e) {
      throw new IOException(request.url() + ": unknown host", e);
    } catch (SocketTimeoutException e) {
      throw new SolrFailure(
          SolrFailure.NO_ANSWER,
          request.url() + ": timed out; " + SolrAccess.TIMEOUT + " sets the seconds to wait");
    } catch (IOException e) {
      throw new SolrFailure(SolrFailure.NO_ANSWER, request.url() + ": " + e.getMessage());
    }
    if (answer.length > request.mostBytes()) {
      throw new SolrFailure(
          SolrFailure.TOO_LONG, request.url() + ": " + HeapLimits.recordTooLong());
    }
    return new Answer(status, answer);
  }

  /** The JDK's newer client has no time-out for an answer that stalls half way. */
  private HttpURLConnection connect(Request request) throws IOException {
    URI uri = URI.create(request.url() + "?" + request.query().with("wt", "json"));
    HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
    connection.setConnectTimeout((int) access.timeout().toMillis());
    connection.setReadTimeout((int) access.timeout().toMillis());
    connection.setInstanceFollowRedirects(false);
    connection.setRequestProperty("Accept", "application/json");
    if (access.authorization() != null) {
      connection.setRequestProperty("Authorization", access.authorization());
    }
    Body body = request.body();
    if (body != null) {
      connection.setDoOutput(true);
      connection.setRequestProperty("Content-Type", body.type());
      try (OutputStream out = connection.getOutputStream()) {
        out.write(body.text().getBytes(StandardCharsets.UTF_8));
      }
    }
    return connection;
  }

  private static JsonNode parse(byte[] answer) throws IOException {
    try {
      return JSON.readTree(answer);
    } catch (JsonProcessingException e) {
      return MissingNode.getInstance();
    }
  }

  private static JsonNode checked(String url, int status, JsonNode answer) throws SolrFailure {
    if (status != HttpURLConnection.HTTP_OK) {
      throw new SolrFailure(status, url + ": HTTP " + status + ": " + cause(status, answer));
    }
    if (!answer.isObject()) {
      throw new SolrFailure(
          SolrFailure.NO_ANSWER, url + ": the answer was cut short, or is not Solr's JSON");
    }
    JsonNode partial = answer.at("/responseHeader/partialResults");
    if (!partial.isMissingNode() && !partial.asText().equals("false")) {
      throw new SolrFailure(
          SolrFailure.NO_ANSWER,
          url + ": Solr gave partial results: a shard is down, or the handler limits a query");
    }
    return answer;
  }

  private static String cause(int status, JsonNode answer) {
    List<JsonNode> details = answer.path("error").findValues("errorMessages");
    String message =
        details.isEmpty() ? answer.at("/error/msg").asText() : first(details.get(0)).asText();
    if (status == HttpURLConnection.HTTP_UNAUTHORIZED) {
      return "Solr wants a valid user and password, in "
          + SolrAccess.USER
          + " and "
          + SolrAccess.PASSWORD;
    }
    if (!message.isBlank()) {
      return message.strip();
    }
    return switch (status) {
      case 301, 302, 303, 307, 308 -> "a redirect, which is not followed; give the final URL";
      case HttpURLConnection.HTTP_FORBIDDEN -> "this user may not do that";
      case HttpURLConnection.HTTP_NOT_FOUND -> "no such core, collection or handler";
      default -> "no cause was given; see Solr's log";
    };
  }

  /** The Schema API gives a list of messages, or a bare one. */
  private static JsonNode first(JsonNode messages) {
    return messages.isArray() ? messages.path(0) : messages;
  }

  /** The URL. */
  @Override
  public String toString() {
    return node + "/" + name;
  }
}
