package dev.kugiri.demo;

import static dev.kugiri.demo.OnDemoPage.click;
import static dev.kugiri.demo.OnDemoPage.settle;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.browser.InBrowser;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.Sample;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The tree of facets on the page. The sample's eight themes need no groups, so an earlier model has
 * some.
 */
class TreePageTest extends InBrowser {
  private static RunningDemo demo;
  private static final List<JsonNode> GROUPS = new ArrayList<>();

  @BeforeAll
  static void startADemoWithGroups(@TempDir Path folder) throws Exception {
    TopicModel flat = Sample.MODEL.topics();
    TopicModel.Builder tree = TopicModel.builder().wordPrior(flat.wordPrior());
    flat.topics().forEach(tree::topic);
    flat.components().forEach(tree::component);
    tree.group(new TopicGroup(20, "仕事", List.of(2, 3, 8)));
    tree.group(new TopicGroup(21, "趣味", List.of(1, 4, 7)));
    ModelFolder earlier = new ModelFolder(folder.resolve("earlier"));
    earlier.replace(Sample.MODEL.words(), tree.build(), "");
    demo = RunningDemo.start(folder, "--words-from", earlier.path(), "--previous", earlier.path());
    demo.select("topics", "true", "topics.tree", "true").path("topics").forEach(GROUPS::add);
  }

  @AfterAll
  static void stopIt() throws InterruptedException {
    demo.program().stop();
  }

  @Test
  void aGroupOpensToItsFacetsAndGivesWayToOneOfThem() throws Exception {
    JsonNode group = GROUPS.stream().filter(TreePageTest::hasSeveralFacets).findFirst().get();
    open("lang=en");
    assertEquals(List.of(), browser.texts("#facets ul .facet"));
    browser.click("#open-" + group.path("id"));
    assertEquals(
        group.path("children").findValuesAsText("label"), browser.texts("#facets ul .label"));

    click("#topic-" + group.path("id"));
    assertEquals(group.path("count") + " documents", browser.text("#summary"));
    JsonNode facet = group.at("/children/1");
    click("#topic-" + facet.path("id"));
    assertEquals(facet.path("count") + " documents", browser.text("#summary"));
    assertEquals(facet.path("label").asText(), browser.text(".facet:has(:checked) .label"));
    browser.screenshot("tree");
  }

  @Test
  void aFacetWithNoGroupIsOneRow() {
    open("lang=en");
    long several = GROUPS.stream().filter(TreePageTest::hasSeveralFacets).count();
    assertTrue(several < GROUPS.size());
    assertEquals(
        several, browser.evaluate("document.querySelectorAll('.disclosure').length").asLong());
  }

  @Test
  void aPhoneShowsTheChosenFacetAndOpensItsGroupToTheOthers() throws Exception {
    JsonNode group = GROUPS.get(1);
    JsonNode facet = group.at("/children/0");
    useAPhone();
    open("topic=" + facet.path("id"));
    assertEquals(facet.path("count").asText(), browser.text(".facet:has(:checked) .count"));
    assertTrue(browser.isOnScreen(".facet:has(:checked) .count"));
    assertEquals(1, browser.texts("#facets ul .label").size());
    browser.click("#open-" + group.path("id"));
    assertEquals(
        group.path("children").findValuesAsText("label"), browser.texts("#facets ul .label"));
    browser.screenshot("phone-group");
  }

  private static boolean hasSeveralFacets(JsonNode group) {
    return group.path("children").size() > 1;
  }

  private static void open(String state) {
    browser.open(demo.address() + "?" + state);
    settle();
  }
}
