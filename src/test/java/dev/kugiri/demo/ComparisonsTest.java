package dev.kugiri.demo;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrParameters;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The two views that put Kugiri beside Kuromoji. */
class ComparisonsTest extends OnDemoPage {
  private static final String TWO_SENSES =
      "港のクレーンが船からコンテナを降ろし、ドレージのトラックが倉庫へ運ぶ。\n" + "サウナでロウリュを浴びたら、水風呂と外気浴でととのう。";

  /** Where in the text a pane's first visible word is. */
  private static final String FIRST_IN_SIGHT =
      "(pane => Number([...pane.querySelectorAll('.word')].find(word => word.offsetTop >= pane.scrollTop)"
          + ".dataset.start))(document.getElementById('%s-words'))";

  private static final double LINE_CHARACTERS = 30;

  @Test
  void showsBothRankingsAndWhatOnlyOneSideFinds() throws Exception {
    // One kanji is no bigram, and Kuromoji does not find it inside a word that its dictionary has.
    open("lang=en&view=compare&q=" + encoded("豆"));
    JsonNode ours = demo.select("q", "豆", "rows", "160").path("response");
    JsonNode theirs =
        demo.solr()
            .sibling("kuromoji")
            .get("/select", SolrParameters.of("q", "豆").with("rows", 160))
            .path("response");
    assertEquals(titles(ours).subList(0, 10), browser.texts("#kugiri-side h3"));
    assertEquals(titles(theirs).subList(0, 10), browser.texts("#kuromoji-side h3"));
    assertEquals(theirs.path("numFound") + " documents", browser.text("#kuromoji-side .count"));
    assertEquals(20, browser.texts(".compared:has(mark)").size());
    browser.screenshot("compare-en");

    List<String> onlyOurs = new ArrayList<>(titles(ours));
    onlyOurs.removeAll(titles(theirs));
    assertFalse(onlyOurs.isEmpty());
    click("#show-differences");
    assertEquals(onlyOurs.stream().limit(10).toList(), browser.texts("#kugiri-side .only h3"));
    assertEquals("Found only here: " + onlyOurs.size() + ".", browser.text("#kugiri-side .alone"));
  }

  @Test
  void thePairAnswersAQuestionWithAnyOfItsTerms() {
    open("lang=en&view=compare&q=" + encoded("コンテナを空のまま運ばないためにはどうすればよいですか？"));
    assertTrue(browser.text("#kuromoji-side .rule").contains("any of them"));
    assertTrue(browser.text("#kugiri-side .rule").contains("main words of a sentence"));
    assertEquals(10, browser.texts("#kuromoji-side h3").size());
  }

  @Test
  void bothSidesReadOperatorsAndFieldsAlike() {
    for (String query : List.of("将棋 OR サウナ", "title:サウナ", "text:ロウリュ", "サウナ -ロウリュ", "サウナ 水風呂")) {
      open("lang=en&view=compare&q=" + encoded(query));
      assertFalse(browser.texts("#kuromoji-side h3").isEmpty(), query);
      assertEquals(
          browser.text("#kugiri-side .count"), browser.text("#kuromoji-side .count"), query);
      assertTrue(browser.text("#kuromoji-side .rule").contains("has all the terms."), query);
    }
  }

  @Test
  void eachSideSaysHowItRelaxedAQueryThatFindsNothing() throws Exception {
    String query = "ロウリュ 居飛車";
    JsonNode relaxed = demo.select("q", query);
    open("lang=en&view=compare&q=" + encoded(query));
    assertTrue(
        browser.text("#kugiri-side .rule").contains("“" + relaxed.at("/relaxed/q").asText() + "”"));
    assertEquals(titles(relaxed.path("response")), browser.texts("#kugiri-side h3"));
    assertTrue(browser.text("#kuromoji-side .rule").contains("any of them"));
    browser.screenshot("compare-relaxed");
    open("lang=en&view=compare&relax=false&q=" + encoded(query));
    assertEquals(List.of("0 documents", "0 documents"), browser.texts("#rankings .count"));
  }

  @Test
  void forWholeWordsThePairGoesWithoutItsBigrams() {
    open("lang=en&view=compare&q=" + encoded("テナ"));
    assertFalse(browser.texts("#kuromoji-side h3").isEmpty());
    click("#compare-match-words");
    assertEquals("0 documents", browser.text("#kuromoji-side .count"));
    assertTrue(browser.text("#kuromoji-side .rule").contains("bigrams are left out"));
    assertTrue(browser.text("#kugiri-side .rule").startsWith("Only whole words"));
  }

  @Test
  void cutsTypedTextBothWaysAndColoursItsTopics() throws Exception {
    open("lang=en");
    click("#to-words");
    assertTrue(browser.texts("#kugiri-words .word").size() > 20);
    browser.screenshot("words-en");
    browser.evaluate("document.getElementById('text').select()");
    browser.insert(TWO_SENSES);
    browser.await("location.search.includes('text=')");
    settle();
    assertEquals(TWO_SENSES, browser.text("#kugiri-words"));
    assertEquals(TWO_SENSES, browser.text("#kuromoji-words"));
    assertTrue(browser.texts("#kugiri-words .word").contains("ロウリュ"));
    assertFalse(browser.texts("#kuromoji-words .differs").isEmpty());
    assertEquals(largestTopic("ドレージ").path("label").asText(), topicOf("ドレージ"));
    assertEquals(largestTopic("ロウリュ").path("label").asText(), topicOf("ロウリュ"));
    assertNotEquals(topicOf("ドレージ"), topicOf("ロウリュ"));

    String odd = "㍿ ｶﾞｲﾄﾞ𠮷野家👍 " + "長い文。".repeat(740);
    open("view=words&text=" + encoded(odd));
    assertEquals(odd, browser.text("#kugiri-words"));
    assertEquals(odd, browser.text("#kuromoji-words"));
  }

  @Test
  void cutsALongTextWholeInPanesThatScrollTogether() throws Exception {
    open("lang=en&view=words");
    String text = "サウナで水風呂に入る".repeat(2000) + "余り";
    browser.evaluate("document.getElementById('text').select()");
    browser.insert(text);
    browser.await("document.getElementById('text-limit').textContent");
    assertTrue(browser.text("#text-limit").contains("20,000"));
    assertEquals(text.substring(0, 20_000), browser.text("#kugiri-words"));
    assertEquals(text.substring(0, 20_000), String.join("", browser.texts("#kugiri-words .word")));
    assertEquals(2000, Collections.frequency(browser.texts("#kugiri-words .coloured"), "水風呂"));
    assertEquals(text, browser.evaluate("document.getElementById('text').value").asText());

    for (List<String> panes :
        List.of(List.of("kugiri", "kuromoji"), List.of("kuromoji", "kugiri"))) {
      int before = browser.evaluate(FIRST_IN_SIGHT.formatted(panes.get(1))).asInt();
      browser.evaluate(
          "document.getElementById(arguments[0]).scrollBy(0, 9000)", panes.get(0) + "-words");
      browser.await(FIRST_IN_SIGHT.formatted(panes.get(1)) + " > " + before);
      browser.screenshot("words-scrolled");
      assertEquals(
          browser.evaluate(FIRST_IN_SIGHT.formatted(panes.get(0))).asInt(),
          browser.evaluate(FIRST_IN_SIGHT.formatted(panes.get(1))).asInt(),
          LINE_CHARACTERS);
    }
  }

  @Test
  void namesTheBadLineOfALabelFile() throws Exception {
    Path labels = demo.labelFile();
    String before = Files.readString(labels);
    try {
      Files.writeString(labels, "\nrenam 1 港");
      open("lang=en&view=words");
    } finally {
      Files.writeString(labels, before);
    }
    assertTrue(browser.text("#error-cause").contains("topic-labels.txt: line 2"));
    assertEquals(1, browser.errors().size());
    click("#error-remedy");
    assertEquals(List.of(), browser.texts("#error"));
  }

  @Test
  void aWordOfAMergedOrHiddenTopicHasAColourOfItsOwn() throws Exception {
    JsonNode freight = largestTopic("ドレージ");
    JsonNode sauna = largestTopic("ロウリュ");
    JsonNode shogi = largestTopic("居飛車");
    relabel(
        "merge %s into %s\nhide %s".formatted(freight.get("id"), shogi.get("id"), sauna.get("id")));
    open("lang=en&view=words&text=" + encoded(TWO_SENSES));
    assertEquals(shogi.path("label").asText(), topicOf("ドレージ"));
    assertEquals(sauna.path("label").asText(), topicOf("ロウリュ"));
    assertTrue(browser.texts("#legend span.chip").get(0).contains("(not a facet)"));
    JsonNode hues =
        browser.evaluate(
            "[...document.querySelectorAll('#legend .chip')]"
                + ".map(chip => chip.style.getPropertyValue('--hue'))");
    assertTrue(Math.abs(hues.get(0).asInt() - hues.get(1).asInt()) >= 45, hues::toString);
  }

  private static List<String> titles(JsonNode response) {
    return response.findValuesAsText("title");
  }

  private JsonNode largestTopic(String query) throws Exception {
    return demo.select("q", query, "topics", "true").at("/topics/0");
  }

  private static String topicOf(String word) {
    return browser
        .evaluate(
            "[...document.querySelectorAll('.word.coloured')]"
                + ".find(node => node.textContent === arguments[0]).title",
            word)
        .asText();
  }
}
