package dev.kugiri.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.Socket;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whom the demo answers. Every request goes to the demo's own socket, whatever its headers say. */
@ExtendWith(RunningDemo.OfSample.class)
class LocalOnlyTest {
  private static final String SELECT = "/solr/kugiri/select?q=*:*";
  private static final List<String> API =
      List.of(
          SELECT, "/solr/admin/cores", "/solr/kugiri/update?commit=true", "/solr/kugiri/schema");

  private final RunningDemo demo;
  private final String ownHost;

  LocalOnlyTest(RunningDemo demo) {
    this.demo = demo;
    ownHost = demo.address().getAuthority();
  }

  @ParameterizedTest
  @ValueSource(strings = {"127.0.0.1", "localhost:9000", "LOCALHOST", "[::1]:9000"})
  void answersRequestsAddressedToLoopback(String host) throws IOException {
    assertEquals(200, status("/", host));
    assertEquals(200, status(SELECT, host));
  }

  @ParameterizedTest
  @ValueSource(strings = {"site.example", "localhost.site.example", "127.0.0.1.site.example:80"})
  void refusesAnyOtherName(String host) throws IOException {
    for (String path : List.of("/", "/report.html", "/page.js", SELECT)) {
      assertEquals(403, status(path, host), path);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Sec-Fetch-Site: cross-site",
        "Sec-Fetch-Site: same-site",
        "Origin: https://site.example",
        "Origin: http://127.0.0.1:1",
        "Origin: null",
        "Referer: https://site.example/"
      })
  void anotherSiteMayLinkToThePagesButNotReachSolr(String header) throws IOException {
    assertEquals(200, status("/", ownHost, header));
    assertEquals(200, status("/report.html", ownHost, header));
    for (String path : API) {
      assertEquals(403, status(path, ownHost, header), path);
    }
  }

  @Test
  void ourOwnPageAndProgramsReachSolr() throws IOException {
    for (String path : API) {
      assertEquals(200, status(path, ownHost), path);
      assertEquals(
          200, status(path, ownHost, "Sec-Fetch-Site: same-origin", "Origin: http://" + ownHost));
    }
  }

  @Test
  void noAnswerOfSolrsCanActAsAPage() throws IOException {
    assertTrue(
        get(SELECT, ownHost).contains("Content-Security-Policy: default-src 'none'; sandbox"));
  }

  @Test
  void servesNoFileButThePages() throws IOException {
    for (String path : List.of("/words.kugiri", "/sample.jsonl", "/report.html/words.kugiri")) {
      assertEquals(404, status(path, ownHost), path);
    }
  }

  private int status(String path, String host, String... headers) throws IOException {
    return Integer.parseInt(get(path, host, headers).split(" ")[1]);
  }

  /** By hand, as an HTTP client will not send a Host of the caller's choice. */
  private String get(String path, String host, String... headers) throws IOException {
    StringBuilder request =
        new StringBuilder("GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\n");
    List.of(headers).forEach(header -> request.append(header).append("\r\n"));
    try (Socket socket = new Socket(demo.address().getHost(), demo.address().getPort())) {
      socket.getOutputStream().write((request + "Connection: close\r\n\r\n").getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
