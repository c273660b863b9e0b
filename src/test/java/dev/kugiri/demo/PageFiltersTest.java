package dev.kugiri.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Narrowing a search on the page, and going on from a hit. */
class PageFiltersTest extends OnDemoPage {
  @Test
  void topicsAddUpAndSurviveAReloadAndGoingBack() throws Exception {
    open("lang=en");
    JsonNode tree = tree("*:*");
    List<String> counts = new ArrayList<>();
    tree.forEach(top -> counts.add(top.path("count").asText()));
    assertEquals(counts, browser.texts("#facets > li > .facet .count"));
    String first = tree.at("/0/id").asText();
    String second = tree.at("/1/id").asText();
    click("#topic-" + first);
    assertEquals(counts.get(0) + " documents", browser.text("#summary"));
    click("#topic-" + second);
    String both = demo.count("fq", "{!topic}" + first + " " + second) + " documents";
    assertEquals(both, browser.text("#summary"));
    assertEquals(counts, browser.texts("#facets > li > .facet .count"));

    browser.reload();
    settle();
    assertEquals(both, browser.text("#summary"));
    assertEquals(2, browser.texts(".facet:has(:checked)").size());
    browser.back();
    settle();
    assertEquals(counts.get(0) + " documents", browser.text("#summary"));
    click("#clear-topics");
    assertEquals("160 documents", browser.text("#summary"));
  }

  @Test
  void everyChipOfAHitLeadsToAListThatHasIt() throws Exception {
    String mixed = "サウナ室でロウリュと水風呂と外気浴を楽しむ。".repeat(6) + "将棋の居飛車と振り飛車、棋士の対局。".repeat(4) + "駱駝";
    add(List.of(Map.of("id", "mixed", "title", "混合", "text", mixed)));
    String search = "q=" + encoded("駱駝");
    open(search);
    assertTrue(browser.texts(".mixture span").size() > 1);
    int chips = browser.texts(".hit a.chip").size();
    assertTrue(chips > 0);
    for (int chip = 1; chip <= chips; chip++) {
      click(".hit li:nth-child(" + chip + ") a.chip");
      assertEquals("混合", browser.text(".hit h3"));
    }
  }

  @Test
  void aPhoneShowsTheChosenFacetAndItsCount() throws Exception {
    JsonNode facets = demo.select("q", "*:*", "topics", "true").path("topics");
    JsonNode smallest = facets.get(facets.size() - 1);
    useAPhone();
    open("lang=ja&topic=" + smallest.path("id"));
    assertEquals(smallest.path("count").asText(), browser.text(".facet:has(:checked) .count"));
    assertTrue(browser.isOnScreen(".facet:has(:checked) .count"));
    assertTrue(browser.isOnScreen("#summary"));
    browser.screenshot("phone-chosen");
    int folded = browser.texts(".facet").size();
    browser.click("#all-facets");
    assertTrue(browser.texts(".facet").size() > folded);
  }

  @Test
  void relatedDocumentsHaveNoMarksAndAWayBack() throws Exception {
    String topic = tree("サウナ").at("/0/id").asText();
    open("lang=en&page=2&topic=" + topic + "&q=" + encoded("サウナ"));
    List<String> hits = browser.texts(".hit h3");
    click(".hit .like");
    assertTrue(browser.text("#summary").contains(hits.get(0)));
    assertFalse(browser.texts(".hit").isEmpty());
    assertEquals(List.of(), browser.texts("mark"));
    click(".hit .like");
    click("#way-back");
    assertEquals(hits, browser.texts(".hit h3"));
    assertEquals("サウナ", typed());
  }

  @Test
  void bothWaysBackFromRelatedDocumentsLeadToTheHitThatWasLeft() {
    open("lang=en&q=" + encoded("サウナ"));
    String link = ".hit:nth-child(8) .like";
    for (Runnable goBack : List.<Runnable>of(() -> browser.click("#way-back"), browser::back)) {
      click(link);
      assertEquals(0, browser.evaluate("scrollY").asInt());
      goBack.run();
      browser.await("document.activeElement.matches('" + link + "')");
      assertTrue(browser.isOnScreen(link));
    }
  }

  @Test
  void aKeyPhraseNarrowsTheSearchToItsCount() throws Exception {
    open("lang=en&q=" + encoded(QUERY));
    List<String> phrases = new ArrayList<>();
    demo.select("q", QUERY).at("/response/docs/0/keyphrases").forEach(p -> phrases.add(p.asText()));
    assertFalse(phrases.isEmpty());
    assertEquals(phrases, browser.texts(".hit:first-child .keyphrases a"));
    String all = browser.text("#summary");
    String count = browser.texts("#phrases b").get(0);
    click("#phrases a");
    assertEquals(count + " documents", browser.text("#summary"));
    click("#phrases [aria-current]");
    assertEquals(all, browser.text("#summary"));
  }

  @Test
  void theSwitchShowsBothCountsAndKeepsWholeWordsAlone() throws Exception {
    add(
        List.of(
            Map.of("id", "ski", "text", "スキーに行く。"), Map.of("id", "whisky", "text", "ウイスキーを飲む。")));
    int anywhere = demo.count("q", "スキー");
    int whole = demo.count("q", "スキー", "match", "words", "relax", "false");
    assertTrue(0 < whole && whole < anywhere);
    open("lang=en&q=" + encoded("スキー"));
    assertEquals(List.of("" + anywhere, "" + whole), browser.texts("#match b"));
    click("#match-words");
    assertEquals(whole, browser.texts(".hit").size());
    assertFalse(browser.text("#hits").contains("ウイスキー"));
  }

  @Test
  void rankingByMeaningCanBeTurnedOff() throws Exception {
    String question = "夜空の暗い場所で星をきれいに撮るにはどうすればよいですか";
    open("q=" + encoded(question));
    List<String> byMeaning = browser.texts(".hit h3");
    click("#meaning");
    JsonNode plain = demo.select("q", question, "meaning", "false").path("response");
    assertEquals(plain.findValuesAsText("title"), browser.texts(".hit h3"));
    assertNotEquals(byMeaning, browser.texts(".hit h3"));
  }

  private JsonNode tree(String query) throws Exception {
    return demo.select("q", query, "topics", "true", "topics.tree", "true").path("topics");
  }
}
