package dev.kugiri.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.client.SolrParameters;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Typing a query: by keyboard, with an input method, and with help. */
class SearchBoxTest extends OnDemoPage {
  @Test
  void worksByKeyboardAlone() throws Exception {
    open("lang=en");
    browser.press("/Kubernetes" + Keys.ENTER);
    settle();
    assertEquals(demo.count("q", "Kubernetes") + " documents", browser.text("#summary"));
    for (int tabs = 0; !focused().startsWith("topic-"); tabs++) {
      assertTrue(tabs < 14, "the facets are out of reach");
      browser.press(Keys.TAB);
    }
    String facet = focused();
    browser.press(" ");
    settle();
    assertEquals(1, browser.texts(".facet:has(:checked)").size());
    assertEquals(facet, focused());
  }

  @Test
  void searchesOnlyWhenTheInputMethodIsDone() throws Exception {
    open("lang=ja");
    browser.click("#query");
    browser.compose("しょうぎ");
    browser.evaluate("document.getElementById('search-form').requestSubmit()");
    browser.evaluate("new Promise(done => setTimeout(done, 600))");
    assertEquals("?lang=ja", browser.evaluate("location.search").asText());
    browser.insert("将棋");
    awaitQuery("将棋");
    assertEquals(demo.count("q", "将棋") + " 件", browser.text("#summary"));
  }

  @Test
  void completesByKeyboardAsACombobox() throws Exception {
    List<String> offered = completions("コン");
    open("lang=ja");
    browser.click("#query");
    browser.insert("コン");
    awaitCompletions();
    assertEquals(offered, browser.texts("#completions [role=option]"));
    assertEquals("combobox", browser.driver().findElement(By.id("query")).getAriaRole());

    browser.press(Keys.ESCAPE);
    assertEquals(List.of(), browser.texts("#completions"));
    assertEquals("コン", typed());
    browser.press(Keys.ARROW_DOWN);
    awaitCompletions();
    browser.press(Keys.ARROW_UP);
    String last = offered.get(offered.size() - 1);
    assertEquals(last, browser.text("[aria-selected=true]"));
    assertEquals(
        last,
        browser
            .evaluate("document.activeElement.ariaActiveDescendantElement.textContent")
            .asText());
    browser.press(Keys.ENTER);
    awaitQuery(last);
    assertEquals(demo.count("q", last) + " 件", browser.text("#summary"));
    assertEquals("false", browser.evaluate("document.activeElement.ariaExpanded").asText());
  }

  @Test
  void offersKanjiWhileTheInputMethodStillShowsKana() throws Exception {
    int place = completions("しょうぎ").indexOf("将棋");
    open("lang=ja");
    browser.click("#query");
    browser.compose("しょうぎ");
    awaitCompletions();
    browser.screenshot("completion");
    browser.click("#completion-" + place);
    awaitQuery("将棋");
    assertEquals("将棋", typed());
    assertEquals(List.of(), browser.texts("#completions"));
  }

  @Test
  void completesAWholeTitle() throws Exception {
    String title = "ガントリークレーンの運転席から";
    int place = completions("ガントリー").indexOf(title);
    open("lang=ja");
    browser.click("#query");
    browser.insert("ガントリー");
    awaitCompletions();
    browser.click("#completion-" + place);
    awaitQuery(title);
    assertEquals(title, browser.texts(".hit h3").get(0));
  }

  @Test
  void saysWhatItSearchedInsteadAndAsTypedOffersTheCorrection() throws Exception {
    open("lang=en&q=" + encoded("デバニング"));
    String found = demo.count("q", "デバンニング") + " documents";
    assertEquals(found, browser.text("#summary"));
    assertTrue(browser.text("#relaxed").contains("hits for “デバンニング”"));
    assertEquals("", browser.text("#correction"));
    browser.screenshot("relaxed");
    browser.click(".hit button");
    browser.await("document.querySelector('.whole mark')");

    click("#relaxed a");
    assertEquals("0 documents", browser.text("#summary"));
    assertEquals(List.of(), browser.texts("#relaxed"));
    assertEquals("デバンニング (" + found + ")", browser.text("#correction span"));
    click("#correction a");
    assertEquals("デバンニング", typed());
    assertEquals(found, browser.text("#summary"));
    assertEquals("", browser.text("#correction"));
  }

  @Test
  void saysThatOnlyTheStartOfAVeryLongQueryIsSearched() {
    open("lang=en");
    browser.click("#query");
    browser.insert("水風呂に入る。".repeat(1000));
    browser.await("location.search.includes('q=')");
    settle();
    assertTrue(browser.text("#query-limit").contains("only its first part"));
    assertFalse(browser.texts(".hit").isEmpty());
  }

  private List<String> completions(String typed) throws Exception {
    SolrParameters parameters = SolrParameters.of("suggest.q", typed).with("suggest.count", 8);
    return demo.solr().get("/suggest", parameters).findValuesAsText("term");
  }

  private static void awaitCompletions() {
    browser.await("document.getElementById('query').ariaExpanded === 'true'");
  }

  private static String focused() {
    return browser.evaluate("document.activeElement.id").asText();
  }
}
