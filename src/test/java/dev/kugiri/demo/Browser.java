package dev.kugiri.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Headless Chromium, driven through chromedriver by the W3C WebDriver protocol. */
public final class Browser {
  public static final String TAB = "\uE004";
  public static final String ENTER = "\uE007";
  public static final String HOME = "\uE011";
  public static final String END = "\uE010";

  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final Path SCREENSHOTS = Path.of("target", "screenshots");

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Program driver;
  private final String session;

  /** Starts one. Without Chromium the tests are skipped, unless KUGIRI_BROWSER=required. */
  public static Browser start() throws Exception {
    Optional<Path> driver = onPath("chromedriver");
    Optional<Path> chromium = onPath("chromium", "chromium-browser", "google-chrome");
    if (driver.isEmpty() || chromium.isEmpty()) {
      String reason = "chromium and chromedriver are not both on PATH";
      assertNotEquals("required", System.getenv("KUGIRI_BROWSER"), reason);
      assumeTrue(false, reason);
    }
    Program started = new Program(List.of(driver.get().toString(), "--port=0"));
    try {
      return new Browser(started, chromium.get());
    } catch (Exception | AssertionError e) {
      started.stop();
      throw e;
    }
  }

  private Browser(Program driver, Path chromium) throws Exception {
    this.driver = driver;
    String sessions =
        "http://127.0.0.1:"
            + driver.await(Pattern.compile("successfully on port (\\d+)"))
            + "/session";
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"));
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    Map<String, Object> wanted =
        Map.of(
            "goog:chromeOptions", Map.of("binary", chromium.toString(), "args", flags),
            "goog:loggingPrefs", Map.of("browser", "SEVERE"));
    JsonNode created = post(sessions, Map.of("capabilities", Map.of("alwaysMatch", wanted)));
    session = sessions + "/" + created.path("sessionId").asText();
  }

  private static Optional<Path> onPath(String... names) {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
        .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
        .filter(Files::isExecutable)
        .findFirst();
  }

  public void open(Object url) throws Exception {
    command("url", Map.of("url", url.toString()));
  }

  public void back() throws Exception {
    command("back", Map.of());
  }

  public void reload() throws Exception {
    command("refresh", Map.of());
  }

  /** The value of a JavaScript expression, awaited if it is a promise. */
  public JsonNode evaluate(String expression, Object... arguments) throws Exception {
    return command("execute/sync", Map.of("script", "return " + expression, "args", arguments));
  }

  /** Waits until a JavaScript expression is true. */
  public void await(String condition) throws Exception {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (!evaluate("Boolean(" + condition + ")").asBoolean()) {
      assertTrue(Instant.now().isBefore(deadline), "never true: " + condition);
      Thread.sleep(20);
    }
  }

  /** The text of each visible element that a selector matches. */
  public List<String> texts(String selector) throws Exception {
    List<String> texts = new ArrayList<>();
    evaluate(
            "[...document.querySelectorAll(arguments[0])]"
                + ".filter(e => e.checkVisibility()).map(e => e.textContent)",
            selector)
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  /** The text of the one visible element that a selector matches. */
  public String text(String selector) throws Exception {
    List<String> texts = texts(selector);
    assertEquals(1, texts.size(), selector);
    return texts.get(0);
  }

  /** Clicks the first match with the mouse, which fails if it is hidden or covered. */
  public void click(String selector) throws Exception {
    JsonNode found = command("element", Map.of("using", "css selector", "value", selector));
    command("element/" + found.elements().next().asText() + "/click", Map.of());
  }

  /** Presses these keys, one by one, wherever the focus is. */
  public void press(String keys) throws Exception {
    List<Map<String, String>> strokes =
        keys.codePoints()
            .mapToObj(Character::toString)
            .flatMap(
                key ->
                    Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
            .toList();
    Map<String, Object> keyboard = Map.of("type", "key", "id", "keyboard", "actions", strokes);
    command("actions", Map.of("actions", List.of(keyboard)));
  }

  /** Shows text as an input method does before the user has settled on it. */
  public void compose(String text) throws Exception {
    devTools(
        "Input.imeSetComposition",
        Map.of("text", text, "selectionStart", text.length(), "selectionEnd", text.length()));
  }

  /** Enters text at once, as an input method does when the user settles on it. */
  public void insert(String text) throws Exception {
    devTools("Input.insertText", Map.of("text", text));
  }

  public void resize(int width, int height) throws Exception {
    devTools(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Whether the page is wider than the window. */
  public boolean scrollsSideways() throws Exception {
    return evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
        .asBoolean();
  }

  /** Script errors, failed requests and policy violations since the last call. */
  public List<String> errors() throws Exception {
    return command("se/log", Map.of("type", "browser")).findValuesAsText("message");
  }

  /** Saves the window under target/screenshots, for a person to look at. */
  public void screenshot(String name) throws Exception {
    String png = send(HttpRequest.newBuilder(URI.create(session + "/screenshot"))).asText();
    Path file = Files.createDirectories(SCREENSHOTS).resolve(name + ".png");
    Files.write(file, Base64.getDecoder().decode(png));
  }

  public void quit() throws Exception {
    try {
      send(HttpRequest.newBuilder(URI.create(session)).DELETE());
    } finally {
      driver.stop();
    }
  }

  private void devTools(String name, Map<String, Object> parameters) throws Exception {
    command("goog/cdp/execute", Map.of("cmd", name, "params", parameters));
  }

  private JsonNode command(String path, Object body) throws Exception {
    return post(session + "/" + path, body);
  }

  private JsonNode post(String url, Object body) throws Exception {
    return send(
        HttpRequest.newBuilder(URI.create(url))
            .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body))));
  }

  private JsonNode send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response =
        http.send(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString(UTF_8));
    JsonNode value = JSON.readTree(response.body()).path("value");
    assertEquals(200, response.statusCode(), () -> value.path("message").asText());
    return value;
  }
}
