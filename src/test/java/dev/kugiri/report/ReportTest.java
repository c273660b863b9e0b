package dev.kugiri.report;

import static dev.kugiri.solr.TestModels.BASEBALL;
import static dev.kugiri.solr.TestModels.COOKING;
import static dev.kugiri.solr.TestModels.NOTICES;
import static dev.kugiri.solr.TestModels.RAILWAYS;
import static dev.kugiri.solr.TestModels.TEMPLES;
import static dev.kugiri.solr.TestModels.about;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.facets.TestTree;
import dev.kugiri.solr.TestModels;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.labels.TopicWord;
import dev.kugiri.train.topics.prepare.Guidance;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What the report says, in both languages and on any screen. */
class ReportTest extends InReport {
  private static final String MARKUP = "'\"><img src=x>&lt%s</script>";

  private static final List<Document> DOCUMENTS =
      List.of(
          new Document("train", "特急の旅", List.of("特急の旅", about(RAILWAYS))),
          Document.of("both", about(RAILWAYS) + about(TEMPLES) + "境内で外気浴"),
          Document.of("notice", about(NOTICES) + "駅"),
          Document.of("lunch", about(COOKING)),
          Document.of("none", "写真"),
          Document.of("short", "京都"));

  private final PlannedTraining training = new PlannedTraining(TestTree.MODEL, DOCUMENTS);

  @Test
  void saysWhatWasReadAndHowTheSamplersEnded() throws Exception {
    open(training, "");
    assertTrue(seenOnce(".notice").startsWith("This report quotes the corpus."));
    List<String> facts = seen("#corpus dd");
    assertTrue(facts.contains("400 documents, 9,000 characters"), facts::toString);
    assertTrue(facts.contains("documents with no text: 2"), facts::toString);
    assertTrue(seen("#corpus dt").contains("Uniform sample"));
    assertEquals(List.of("Words: Settled", "Topics: Still improving"), seen("#convergence h3"));
    assertTrue(seenOnce("#convergence .attention .note").contains("--topic-sweeps"));
    assertEquals(
        "[30,12]",
        browser
            .evaluate("[...document.querySelectorAll('polyline')].map(line => line.points.length)")
            .toString());
  }

  @Test
  void aPercentageIsItsNumberOfDocumentsOutOfAll() throws Exception {
    open(training, "");
    assertEquals("Documents with a facet 50.0% 3 of 6", seenOnce("#coverage"));
    assertEquals(
        List.of("20 旅 2 33.3%", "3 鉄道 列車・駅・線路 2 33.3%", "7 寺院 本堂・仏像・僧侶 1 16.7%"),
        seen("#public tr").subList(0, 3));
    assertEquals(
        "列車・駅・線路 · Documents 2 · Of all 33.3% · coherence 0.25", seenOnce("#topic-3 > .note"));
    assertEquals("train", seenOnce("#topic-3 .best small"));
    assertEquals("both", seenOnce("#topic-3 .weak small"));
  }

  @Test
  void warnsOfAWeakTrainingAndSaysWhyATopicIsNoFacet() throws Exception {
    training.unusedSeeds = List.of("通関", "荷主");
    open(training, "hide 99");
    List<String> warnings = seen("#warnings li");
    List<String> wanted =
        List.of("only 6 documents", "--base", "has them: 通関 荷主", "Only 50.0%", "topic 99");
    assertEquals(wanted.size(), warnings.size(), warnings::toString);
    for (int i = 0; i < wanted.size(); i++) {
      assertTrue(warnings.get(i).contains(wanted.get(i)), warnings.get(i));
    }
    assertTrue(browser.isOnScreen("#warnings li"));
    assertEquals("not a facet", seenOnce("#topic-9 .status"));
    assertTrue(seenOnce(".advice").matches(".*no name is true.*tick “Public”.*"));
  }

  @Test
  void listsNewWordsInContextButNoPieceOfALongerWord() throws Exception {
    List<Document> documents =
        Stream.of("容疑者は境内で外気浴の後に駅の駅で", "容疑者の外気浴は駅で", "駅の容疑者")
            .map(text -> Document.of(text, text))
            .toList();
    PlannedTraining miscut = new PlannedTraining(TestTree.MODEL, documents);
    miscut.words =
        TestModels.words().add("外気浴", 99, true).add("容", 999, false).add("疑者", 999, true).build();
    open(miscut, "");
    assertEquals(List.of("駅", "疑者", "外気浴", "境内"), seen("#frequent-words mark"));
    assertEquals(List.of("4", "3", "2", "1"), seen("#frequent-words td.number"));
    assertEquals(List.of("外気浴"), seen("#new-words mark"));
    assertEquals("容疑者は境内で", seenOnce("#new-words .before"));
  }

  @Test
  void theSliderRanksWordsFromDistinctiveToFrequent() throws Exception {
    open(training, "");
    assertEquals(List.of("特急", "線路", "駅"), seen("#topic-3 .ranked li"));
    browser.click("#relevance");
    browser.press(Keys.END);
    assertEquals(List.of("駅", "特急", "線路"), seen("#topic-3 .ranked li"));
    browser.press(Keys.HOME);
    assertEquals(List.of("線路", "特急", "駅"), seen("#topic-3 .ranked li"));
    assertEquals("λ = 0.00", seenOnce("output"));
  }

  @Test
  void aMixedTopicOffersASeedLineForEachOfItsSubjects() throws Exception {
    for (String common : List.of("", "京都")) {
      List<Document> documents =
          IntStream.range(0, 40)
              .mapToObj(i -> Document.of("" + i, common + (i % 2 == 0 ? "列車と駅と線路" : "特急と車両とホーム")))
              .toList();
      PlannedTraining mixed = new PlannedTraining(TestTree.MODEL, documents);
      mixed.topicWords =
          Stream.of("列車", "特急", "駅", "車両", "京都").map(word -> new TopicWord(word, 1, 1)).toList();
      open(mixed, "");
      assertEquals(common.isEmpty() ? List.of("mixed") : List.of(), seen("#public .flag"));
      if (common.isEmpty()) {
        assertEquals(
            List.of(
                new Guidance.Seed("", List.of("列車", "駅")),
                new Guidance.Seed("", List.of("特急", "車両"))),
            Guidance.readSeeds(
                Files.writeString(folder.resolve("seeds.txt"), browser.text(".mixed pre"))));
      }
    }
  }

  @Test
  void showsAllThatAVisitorWillSeeChange() throws Exception {
    training.previous = earlierModel();
    training.parents = Map.of(BASEBALL, TestModels.RETIRED);
    open(training, "");
    assertEquals(
        List.of(
            "1 私鉄 merged into 3 鉄道 0 2 0",
            "2 五輪 retired: links to it find nothing 0 0 0",
            "3 鉄道 label: 電車 → 鉄道 description: 列車 → 列車・駅・線路 group: 19 交通 → 20 旅 2 2 0",
            "9 告知 no longer public 1 0 1",
            "12 料理 now public 0 1 0",
            "15 野球 new, split from 2 五輪 0 0 0",
            "19 交通 Group merged into 20 旅 2 2 0",
            "20 旅 Group label: 観光 → 旅 2 2 1",
            "21 趣味 Group new 0 1 0",
            "7 寺院 same label and place 1 1 0"),
        seen("#changes tbody tr"));

    open(training, "hide others;show 3 as 電車");
    assertEquals(
        List.of(
            "3 電車 description: 列車 → 列車・駅・線路 2 2 0",
            "12 料理 new, and awaits approval 0 0 0",
            "15 野球 new, and awaits approval 0 0 0",
            "21 趣味 Group new, and awaits approval 0 0 0",
            "22 運営 Group new, and awaits approval 0 0 0"),
        seen("#changes tbody tr"));
  }

  @Test
  void markupInADocumentALabelOrAFileNameStaysText() throws Exception {
    Document document = new Document(MARKUP, MARKUP, List.of(MARKUP, MARKUP + about(RAILWAYS)));
    PlannedTraining hostile = new PlannedTraining(TestTree.MODEL, List.of(document));
    hostile.source = MARKUP;
    hostile.previous = earlierModel();
    hostile.unusedSeeds = List.of(MARKUP);
    open(hostile, "rename 3 " + MARKUP);
    for (String place :
        List.of("#topic-3 .label", "#public .child a", "#topic-3 .best b", "#change-3 a", "dd")) {
      assertEquals(MARKUP, seen(place).get(0), place);
    }
    assertTrue(seenOnce("#topic-3 .best p").contains(MARKUP));
    assertEquals(0, browser.evaluate("document.images.length").asInt());
  }

  @Test
  void speaksJapaneseThroughoutAndRemembersIt() throws Exception {
    training.previous = earlierModel();
    open(training, "");
    browser.click("#language");
    browser.reload();
    assertEquals("Kugiri 学習レポート", browser.driver().getTitle());
    assertEquals("ファセット外", seenOnce("#topic-9 .status"));
    assertTrue(seen("#corpus dd").contains("テキストのない文書: 2"));
    assertEquals(List.of(), seen(".en"));

    ResourceBundle english = ResourceBundle.getBundle("dev.kugiri.report.messages", Locale.ENGLISH);
    ResourceBundle japanese =
        ResourceBundle.getBundle("dev.kugiri.report.messages", Locale.JAPANESE);
    for (String key : english.keySet()) {
      assertEquals(arguments(english.getString(key)), arguments(japanese.getString(key)), key);
    }
  }

  @Test
  void followsTheSystemIntoDarkModeAndStaysReadable() throws Exception {
    training.previous = earlierModel();
    open(training, "");
    for (boolean dark : List.of(false, true)) {
      browser.preferDark(dark);
      assertEquals(dark, browser.evaluate(Contrast.OF_PAGE).asDouble() < 0.1);
      assertEquals("[]", browser.evaluate(Contrast.TOO_LOW).toString());
    }
  }

  @Test
  void aPhoneShowsEveryNumberAndAWayBackUp() throws Exception {
    useAPhone();
    training.previous = earlierModel();
    open(training, "rename 3 " + "とても長い名前".repeat(8));
    for (int languages = 0; languages < 2; languages++) {
      assertFalse(browser.scrollsSideways());
      for (String row : List.of("#public .child", "#change-3")) {
        browser.evaluate("document.querySelector(arguments[0]).scrollIntoView()", row);
        assertTrue(browser.isOnScreen(row + " .number:nth-child(4)"), row);
      }
      browser.click("nav [href='#corpus']");
      assertFalse(browser.isOnScreen("h1"));
      assertTrue(browser.isOnScreen("nav [href='#']"));
      browser.click("nav [href='#']");
      assertTrue(browser.isOnScreen("h1"));
      browser.click("#language");
    }
  }

  private static List<String> arguments(String message) {
    return Pattern.compile("%\\S*?[sdf]")
        .matcher(message)
        .results()
        .map(MatchResult::group)
        .toList();
  }

  /** What {@link TestTree#MODEL} could have been trained from. */
  private static TopicModel earlierModel() {
    return TopicModel.builder()
        .topic(TestModels.MERGED, "私鉄", "私鉄")
        .topic(TestModels.RETIRED, "五輪", "五輪")
        .plainTopic(earlier(RAILWAYS, "電車", true, "列車"))
        .plainTopic(TestTree.MODEL.topic(TEMPLES))
        .plainTopic(earlier(NOTICES, "告知", true, ""))
        .plainTopic(earlier(COOKING, "食", false, ""))
        .group(new TopicGroup(TestTree.MERGED_GROUP, "交通", List.of(TestModels.MERGED, RAILWAYS)))
        .group(
            new TopicGroup(
                TestTree.TRAVEL, "観光", List.of(TestModels.RETIRED, TEMPLES, NOTICES, COOKING)))
        .build();
  }

  private static Topic earlier(int id, String label, boolean facet, String description) {
    return new Topic(id, label, TestTree.MODEL.topic(id).words(), 0.2, facet, description);
  }
}
