package dev.kugiri.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import dev.kugiri.cli.CommandRun;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;

/** The page as a whole: its hits, pages, languages, messages and guards. */
class SearchPageTest extends OnDemoPage {
  private static final String MARKUP = "<img src=x onerror=alert(1)><em>&amp;</em>";

  @Test
  void showsSolrsHitsWithTheirMatches() throws Exception {
    open("lang=ja&q=" + encoded(QUERY));
    JsonNode answer = demo.select("q", QUERY);
    assertEquals(answer.at("/response/numFound") + " 件", browser.text("#summary"));
    assertEquals(answer.path("response").findValuesAsText("title"), browser.texts(".hit h3"));
    assertEquals(Set.of(QUERY), Set.copyOf(browser.texts(".hit mark")));
    assertEquals(10, browser.texts(".hit:has(mark)").size());
    JsonNode facets = demo.select("q", QUERY, "fl", "facets:[topics]").path("response");
    assertEquals(facets.findValuesAsText("label"), browser.texts(".hit .chip span"));
    browser.screenshot("search-ja");
  }

  @Test
  void showsAMatchFarIntoALongSentenceAndInTheWholeText() throws Exception {
    String far = "前置きの文が続く。".repeat(6000) + "句点のない話が続いて".repeat(60) + "駱駝が来る。";
    add(List.of(Map.of("id", "long", "title", "長文", "text", List.of("序", far))));
    useAPhone();
    open("q=" + encoded("駱駝"));
    assertTrue(browser.isOnScreen(".snippet mark"));
    browser.click(".hit button");
    browser.await("document.querySelector('.whole')");
    assertEquals("序\n" + far, browser.text(".whole"));
    browser.evaluate("document.querySelector('.whole').scrollIntoView()");
    assertTrue(browser.isOnScreen(".whole mark"));
    browser.click(".hit button");
    browser.await("document.querySelector('.snippet')");
  }

  @Test
  void aHitWithNoTitleIsHeadedByItsFirstWords() throws Exception {
    add(
        List.of(
            Map.of("id", "two", "text", List.of("駱駝の見出し", "砂漠を歩く。")),
            Map.of("id", "one", "text", "最初の文である。次に駱駝が来る。")));
    open("lang=en&q=" + encoded("駱駝"));
    assertEquals(Set.of("駱駝の見出し", "最初の文である。"), Set.copyOf(browser.texts(".hit h3")));
    assertEquals(List.of("駱駝"), browser.texts(".hit h3 mark"));
    assertTrue(browser.texts(".snippet").contains("砂漠を歩く。"));
    assertEquals(2, browser.texts(".hit .like").size());
  }

  @Test
  void pagesThroughTheHits() throws Exception {
    open("");
    List<String> first = browser.texts(".hit h3");
    click("#pages [rel=next]");
    assertEquals("2", browser.text("#pages [aria-current]"));
    assertTrue(Collections.disjoint(first, browser.texts(".hit h3")));
    assertEquals(0, browser.evaluate("scrollY").asInt());
    assertEquals(List.of("1", "2", "3", "4", "…", "16"), browser.texts("#pages > :not([rel])"));
    open("page=999");
    assertEquals("16", browser.text("#pages [aria-current]"));
    assertEquals(List.of(), browser.texts("#pages [rel=next]"));
  }

  @Test
  void switchesLanguageAndKeepsTheSearch() throws Exception {
    open("lang=ja&q=zzzz");
    assertEquals("トピック", browser.text("#topics-heading"));
    click("#language");
    assertEquals("Topics", browser.text("#topics-heading"));
    assertEquals("0 documents", browser.text("#summary"));
    assertTrue(browser.text(".nothing").startsWith("Nothing was found"));
    click("#home");
    assertEquals("?lang=en", browser.evaluate("location.search").asText());
    assertEquals("160 documents", browser.text("#summary"));
    JsonNode keys =
        browser.evaluate(
            "import('./messages.js').then(m => Object.values(m.MESSAGES).map(Object.keys))");
    assertEquals(keys.get(0), keys.get(1));
  }

  @Test
  void aSlowReplyDimsTheOldHitsAndSaysSo() {
    open("lang=en");
    browser.evaluate(
        "void (fetch = ((real, held) => (...call) => held.then(() => real(...call)))"
            + "(fetch, new Promise(release => (window.release = release))))");
    browser.click("#try-0");
    browser.await("getComputedStyle(document.getElementById('loading')).opacity === '1'");
    assertEquals("Loading…", browser.text("#loading"));
    browser.await("getComputedStyle(document.querySelector('#search-view .results')).opacity < 1");
    browser.evaluate("release()");
    settle();
    assertEquals("", browser.text("#loading"));
  }

  @Test
  void saysInThePagesLanguageWhatIsNotThere() {
    open("lang=ja&like=zzz");
    assertEquals("ID が「zzz」の文書はありません。", browser.text("#error-text"));
    open("lang=en&topic=99999");
    assertEquals("There is no topic 99999.", browser.text("#error-text"));
    assertEquals(1, browser.errors().size());
    click("#error-remedy");
    assertEquals(List.of(), browser.texts("#error"));
    assertEquals("160 documents", browser.text("#summary"));
  }

  @Test
  void aRefusalIsExplainedAndHidesTheOldHits() {
    open("lang=en");
    browser.evaluate(
        "void (fetch = (real => url => real(url + '?start=-1', {method: 'POST'}))(fetch))");
    click("#try-0");
    assertTrue(browser.text("#error-cause").contains("start"));
    assertEquals("Solr refused this search.", browser.text("#error-text"));
    assertEquals(List.of(), browser.texts(".hit"));
    assertFalse(browser.errors().isEmpty());
  }

  @Test
  void aBusySolrIsNotTakenForABadQueryOrAStoppedOne() {
    open("lang=en");
    browser.evaluate("void (fetch = async () => new Response('', {status: 503}))");
    click("#try-0");
    assertTrue(browser.text("#error-text").contains("starting or busy"));
    assertEquals("HTTP 503", browser.text("#error-cause"));
    browser.evaluate("void (fetch = () => Promise.reject(new TypeError()))");
    click("#error-remedy");
    assertTrue(browser.text("#error-text").startsWith("Solr does not answer."));
  }

  @Test
  void macrosAndLocalParametersStayText() throws Exception {
    add(List.of(Map.of("id", "${price}", "title", "値段は${price}と{!topic}で書く")));
    for (String query : List.of("${price}", "{!topic}")) {
      open("lang=en&q=" + encoded(query));
      assertEquals(List.of("値段は${price}と{!topic}で書く"), browser.texts(".hit h3"), query);
    }
    click(".like");
    assertTrue(browser.text("#summary").contains("値段は${price}"));
  }

  @Test
  void markupInADocumentAQueryOrALabelStaysText() throws Exception {
    String topic = demo.select("q", "ロウリュ", "topics", "true").at("/topics/0/id").asText();
    String text = "目印" + MARKUP + "サウナでロウリュと水風呂と外気浴";
    relabel("rename " + topic + " " + MARKUP);
    add(
        List.of(
            Map.of("id", "\"}' \\" + MARKUP, "title", MARKUP, "text", text, "topic_pins", topic)));
    open("q=" + encoded("目印 onerror"));
    assertEquals(MARKUP, browser.text(".hit h3"));
    assertEquals(text, browser.text(".snippet"));
    assertTrue(browser.texts(".facet .label").contains(MARKUP));
    assertEquals(MARKUP, browser.texts(".hit .chip span").get(0));
    click(".like");
    assertTrue(browser.text("#summary").contains(MARKUP));
    assertEquals(List.of(), browser.texts("main img, main em"));

    open("q=" + encoded(MARKUP));
    assertEquals(MARKUP, typed());
    open("view=words&text=" + encoded(text));
    assertEquals(text, browser.text("#kugiri-words"));
    assertEquals(List.of(), browser.texts("main img, main em"));
  }

  @Test
  void everyViewFitsAPhoneInBothLanguages() throws Exception {
    useAPhone();
    for (String language : List.of("ja", "en")) {
      browser.preferDark(language.equals("en"));
      open("lang=" + language + "&q=" + encoded(QUERY));
      for (String view : List.of("search", "compare", "words")) {
        click("#to-" + view);
        assertFalse(browser.scrollsSideways(), view);
        browser.screenshot("phone-" + view + "-" + language);
      }
    }
  }

  @Test
  void loadsNothingFromElsewhereAndLinksToTheReport() throws Exception {
    open("lang=en");
    List<String> loaded =
        browser
            .evaluate("performance.getEntriesByType('resource').map(({name}) => ({name}))")
            .findValuesAsText("name");
    assertFalse(loaded.isEmpty());
    loaded.forEach(url -> assertTrue(url.startsWith(demo.address().toString()), url));
    browser.click("#to-report");
    assertEquals(
        "Kugiri training report", browser.driver().findElement(By.tagName("h1")).getText());
  }

  @Test
  void theReportsCommandsRelabelTheDemoAndItsLinkLeadsBack(@TempDir Path folder) throws Exception {
    String topic = demo.select("q", QUERY, "topics", "true").at("/topics/0/id").asText();
    relabel("");
    open("lang=en&q=" + encoded(QUERY));
    browser.click("#to-report");
    browser.evaluate(
        "document.querySelector(arguments[0]).select()", "#topic-" + topic + " [name=label]");
    browser.insert("確認済み");
    browser.downloadTo(folder);
    browser.click("#download");
    Path file = folder.resolve("topic-labels.txt");
    browser.downloaded(file);
    browser.evaluate("localStorage.clear()");
    browser.screenshot("report-of-demo");

    Matcher commands =
        Pattern.compile(
                "kugiri check --labels topic-labels.txt --model '(.+)'\ncp topic-labels.txt '(.+)'\ncurl '(.+)'")
            .matcher(browser.text("#demo-commands"));
    assertTrue(commands.matches());
    CommandRun.of("check", "--labels", file, "--model", commands.group(1)).succeeded();
    Files.copy(file, Path.of(commands.group(2)), StandardCopyOption.REPLACE_EXISTING);
    URI.create(commands.group(3)).toURL().openStream().close();
    click("#to-demo");
    assertEquals(QUERY, typed());
    assertTrue(browser.texts(".facet .label").contains("確認済み"));
  }

  @Test
  void anotherSitesPageCannotUpdateTheIndex() throws Exception {
    HttpServer other = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    other.createContext(
        "/",
        exchange -> {
          exchange.getResponseHeaders().add("Content-Type", "text/html");
          exchange.sendResponseHeaders(200, -1);
          exchange.close();
        });
    other.start();
    try {
      browser.open("http://127.0.0.1:" + other.getAddress().getPort() + "/");
      browser.evaluate(
          "fetch(arguments[0], {method: 'POST', mode: 'no-cors', referrerPolicy: 'no-referrer',"
              + " body: '{\"id\": \"foreign\"}'}).then(() => true, () => false)",
          demo.solr() + "/update/json/docs?commit=true");
      assertEquals(160, demo.count("q", "*:*"));
      assertTrue(browser.errors().toString().contains("403"));
    } finally {
      other.stop(0);
    }
  }
}
