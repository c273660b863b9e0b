package dev.kugiri.report;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.cli.CommandRun;
import dev.kugiri.corpus.Document;
import dev.kugiri.facets.Curation;
import dev.kugiri.facets.Curation.Status;
import dev.kugiri.facets.LabelCheck;
import dev.kugiri.facets.LabelRule;
import dev.kugiri.facets.TestTree;
import dev.kugiri.facets.TopicFacets;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.folder.LabelFile;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.solr.TestConfigset;
import dev.kugiri.solr.TestCore;
import dev.kugiri.solr.TestModels;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.Sample;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.support.ui.Select;

/** The review on the page, held against what Solr makes of the label file that it writes. */
class ReviewTest extends InReport {
  /** Changes one enabled control, picked with its new value by two numbers below 1. */
  private static final String ANY_EDIT =
      """
      ((which, value) => {
        const controls = document.querySelectorAll('#approved-only, form :enabled:not(option)');
        const control = controls[Math.floor(which * controls.length)];
        if (control.type === 'checkbox') return control.click();
        if (control.type === 'text') {
          control.value = value < 0.2 ? '' : `C # ${value}`;
          return control.dispatchEvent(new Event('input'));
        }
        control.dispatchEvent(new Event('pointerdown'));
        control.selectedIndex = Math.floor(value * control.length);
        control.dispatchEvent(new Event('change'));
      })(arguments[0], arguments[1])
      """;

  private final Random random = new Random(1);
  private final List<Document> documents =
      IntStream.range(0, 150)
          .mapToObj(id -> Document.of("" + id, TestModels.randomText(random)))
          .toList();
  private final PlannedTraining training = new PlannedTraining(TestTree.MODEL, documents);

  @Test
  void theDownloadedFileMakesSolrAnswerAsThePageShows() throws Exception {
    open(training, "rename 2 五輪;rename 15 球技");
    rename(3, "電車 # <b>");
    toggle(9);
    choose(12, "into", 15);
    choose(9, "group", 20);
    toggle(7);
    browser.reload();
    assertEquals(Set.of("電車 # <b>", "告知", "球技"), Set.copyOf(seen("#public .child a")));

    browser.downloadTo(folder);
    browser.click("#download");
    String file = browser.downloaded(folder.resolve(LabelFile.NAME));
    assertTrue(file.contains("\nrename 2 五輪\n"), file);
    assertTrue(browser.isOnScreen("#check-command"));

    Path home = folder.resolve("solr");
    TestCore.prepare(home).models(TestModels.WORDS, TestTree.MODEL).write(LabelFile.NAME, file);
    try (TestCore core = TestCore.start(home)) {
      core.index(documents.stream().map(one -> doc("id", one.id(), "text", one.values())).toList());
      assertPageShows(core);
      open(training, file);
      assertPageShows(core);
    }
  }

  @Test
  void anyEditsGiveAFileThatMeansWhatThePageShows() throws Exception {
    open(training, "hide others;show 3 12 15 21;merge 7 into 12;merge 22 into 20");
    String before = browser.text("#public");
    List<Mixture> mixtures = training.build().topics().mixtures();
    int populated = 0;
    for (int edit = 0; edit < 80; edit++) {
      browser.evaluate(ANY_EDIT, random.nextDouble(), random.nextDouble());
      String file = labelFile();
      TopicLabels labels = TestTree.labels(file);
      assertEquals(List.of(), new LabelCheck(TestTree.MODEL, labels).problems(), file);
      FacetDocuments expected = new FacetDocuments(TestTree.MODEL, labels, mixtures);
      TopicFacets facets = expected.facets();
      List<String> rows =
          Stream.concat(
                  facets.groups().stream().map(TopicFacets.FacetGroup::id),
                  facets.all().stream().map(TopicFacets.Facet::id))
              .map(id -> id + " " + expected.found(id).cardinality())
              .sorted()
              .toList();
      assertEquals(rows, rows(".id", ".count").stream().sorted().toList(), file);
      List<String> labelled =
          Stream.concat(
                  TestTree.MODEL.groups().stream().map(TopicGroup::id),
                  TestTree.MODEL.topics().stream().map(Topic::id))
              .map(id -> id + " " + expected.curation().label(id))
              .sorted()
              .toList();
      List<String> onPage = cells("#public, #not-public", ".id", ".label");
      assertEquals(labelled, onPage.stream().sorted().toList(), file);
      populated += rows.size() > 2 ? 1 : 0;
    }
    assertTrue(populated > 10, "too few edits left anything public");
    String edited = labelFile();
    browser.click("#discard");
    assertTrue(browser.answer(false).startsWith("Discard all"));
    assertEquals(edited, labelFile());
    browser.click("#discard");
    browser.answer(true);
    assertEquals(before, browser.text("#public"));
  }

  @Test
  void theFacetsOfAHiddenGroupAreNotApproved() throws Exception {
    open(training, "");
    browser.evaluate("document.getElementById('approved-only').click()");
    toggle(TestTree.TRAVEL);
    assertEquals(List.of("its group is hidden"), seen("#topic-3 .status"));
    Curation curation = new Curation(TestTree.MODEL, TestTree.labels(labelFile()));
    assertFalse(curation.isShown(TestModels.RAILWAYS));
    assertTrue(curation.isShown(TestModels.COOKING));
  }

  @Test
  void theFileHoldsOnlyWhatTheOperatorDecided() throws Exception {
    open(training, "show 15 as 野球");
    toggle(12);
    toggle(9);
    rename(3, "電車");
    toggle(TestTree.TRAVEL);
    assertEquals(
        Set.of("show 15 as 野球", "hide 12", "show 9", "rename 3 電車", "hide 20"),
        TestTree.labels(labelFile()).rules().stream()
            .map(LabelRule::text)
            .collect(Collectors.toSet()));
  }

  @Test
  void aTopicThatDriftedFromARuleIsPublicOnlyOnceItIsTicked() throws Exception {
    TopicModel.Builder drifted = TopicModel.builder().wordModel(TestModels.WORDS.fingerprint());
    TestModels.MODEL.topics().forEach(drifted::plainTopic);
    TopicModel model = drifted.forerunners(3, List.of(2)).build();
    open(new PlannedTraining(model, documents), "rename 2 五輪");
    assertEquals("awaits approval", seenOnce("#topic-3 .status"));
    assertEquals(Status.UNAPPROVED, new Curation(model, TestTree.labels(labelFile())).status(3));
    toggle(3);
    assertEquals(Status.PUBLIC, new Curation(model, TestTree.labels(labelFile())).status(3));
  }

  @Test
  void theWarningsFollowTheEdits() throws Exception {
    open(training, "rename 3 寺院;hide 99");
    assertEquals(List.of("3 寺院", "7 寺院"), seen("#namesakes a"));
    assertTrue(seenOnce(".faulty-rule").contains("topic 99"));
    assertEquals(List.of(), seen("#low-coverage, #coverage .attention"));
    browser.screenshot("report-warnings");
    rename(3, "電車");
    assertEquals(List.of(), seen("#namesakes, .faulty-rule"));
    choose(12, "into", 3);
    assertEquals(List.of("merged into 3 電車"), seen("tr[data-status=MERGED] .status"));
    browser.screenshot("report-merged");
    toggle(TestTree.TRAVEL);
    assertTrue(
        seenOnce("#low-coverage").startsWith("Only " + seenOnce("#coverage .attention .percent")));
  }

  @Test
  void neitherATypedLabelNorTheClickThatEndsItIsLost() throws Exception {
    open(training, "");
    type(3, "電車");
    browser.evaluate("document.getElementById('topics').scrollIntoView()");
    browser.click("tr [href='#topic-15']");
    assertEquals("#topic-15", browser.evaluate("location.hash").asText());
    type(7, "お寺");
    browser.reload();
    assertTrue(seen("#public a").containsAll(List.of("電車", "お寺")));

    type(12, "台所");
    browser.downloadTo(folder);
    browser.pressWithControl("s");
    assertTrue(browser.downloaded(folder.resolve(LabelFile.NAME)).contains("rename 12 台所\n"));
  }

  @Test
  void twoTabsEditOneReview() throws Exception {
    open(training, "");
    String first = browser.driver().getWindowHandle();
    String address = browser.driver().getCurrentUrl();
    browser.driver().switchTo().newWindow(WindowType.TAB);
    try {
      browser.open(address);
      rename(3, "電車");
    } finally {
      browser.driver().close();
      browser.driver().switchTo().window(first);
    }
    browser.await("document.querySelector('#topic-3 [name=label]').value === '電車'");
    rename(7, "お寺");
    browser.reload();
    assertTrue(seen("#public a").containsAll(List.of("電車", "お寺")));
  }

  @Test
  void saysWhenTwoFacetsHaveOneLabel() throws Exception {
    open(training, "");
    rename(3, "寺院");
    assertEquals(2, seen(".namesake").size());
    browser.downloadTo(folder);
    browser.click("#download");
    assertTrue(browser.answer(false).contains("have one label"));
    assertTrue(browser.isOnScreen("#topic-3 [name=label]"));
    assertEquals(List.of(), seen("#check-command"));
    rename(3, " ");
    assertEquals("鉄道", seenOnce("#topic-3 .label"));
    assertEquals(List.of(), seen(".namesake"));
  }

  @Test
  void everyNumberOfARealTrainingIsSolrsAndTheNextOneStartsFromTheReview() throws Exception {
    ModelFolder first = train("first", "--topics", 8);
    Path home = folder.resolve("solr");
    TestConfigset configset = TestCore.prepare(home).models(first.words(), first.topics());
    configset.write(LabelFile.NAME, Files.readString(first.path().resolve(LabelFile.NAME)));
    try (TestCore core = TestCore.start(home)) {
      core.index(
          Sample.DOCUMENTS.stream()
              .map(one -> doc("id", one.id(), "title", one.title(), "text", one.values().get(1)))
              .toList());
      assertPageShows(core);
    }
    assertEquals(List.of(), seen("#changes tr, #warnings"));
    browser.screenshot("report");

    String id = seen("#public :is(.child, .facet) .id").get(0);
    String before = seenOnce("#topic-" + id + " .count");
    rename(Integer.parseInt(id), "確認済み");
    browser.click("nav [href='#topics']");
    browser.click("#approved-only");
    browser.downloadTo(folder);
    browser.click("#download");
    Path file = first.path().resolve(LabelFile.NAME);
    Files.writeString(file, browser.downloaded(folder.resolve(LabelFile.NAME)));
    CommandRun.of("check", "--labels", file, "--model", first.path()).succeeded();

    train("second", "--topics", 8, "--previous", first.path());
    assertEquals("確認済み", seenOnce("#topic-" + id + " .label"));
    assertEquals(
        List.of(id, before, seenOnce("#topic-" + id + " .count")),
        seen("#change-" + id + " .number").subList(0, 3));

    train("words", "--topics", 0);
    assertEquals("There are no topics.", seenOnce("#topics p"));
    assertEquals(List.of(), seen(".attention"));
  }

  @Test
  void aTrainingOnFiveDocumentsDoesNotLookHealthy() throws Exception {
    Path input = folder.resolve("five.jsonl");
    Files.write(input, Files.readAllLines(Sample.FILE).subList(0, 5));
    Path seeds = Files.writeString(folder.resolve("seeds.txt"), "恐竜: ティラノサウルス");
    Path out = folder.resolve("five");
    CommandRun.of("train", "--input", input, "--seed-words", seeds, "--out", out).succeeded();
    open(out.resolve(ModelFolder.REPORT));
    String warnings = seenOnce("#warnings");
    for (String warning : List.of("only 5 documents", "little text", "ティラノサウルス")) {
      assertTrue(warnings.contains(warning), warnings);
    }
  }

  private static void assertPageShows(TestCore core) throws Exception {
    List<String> tree = new ArrayList<>();
    String[] request = {"topics", "true", "topics.tree", "true", "topics.mincount", "0"};
    addRows((List<?>) core.select(request).getResponse().get("topics"), tree);
    assertFalse(tree.isEmpty());
    assertEquals(tree, rows(".id", ".label", ".count"));
    String all = "{!topic}" + String.join(" ", seen("#public .id"));
    assertEquals("" + core.count("fq", all), seenOnce("#coverage .count"));
  }

  private static void addRows(List<?> entries, List<String> rows) {
    for (Object element : entries) {
      Map<?, ?> entry = (Map<?, ?>) element;
      rows.add(entry.get("id") + " " + entry.get("label") + " " + entry.get("count"));
      if (entry.get("children") instanceof List<?> children) {
        addRows(children, rows);
      }
    }
  }

  /** These cells of each public row of the table. */
  private static List<String> rows(String... cells) {
    return cells("#public", cells);
  }

  private static List<String> cells(String bodies, String... cells) {
    List<String> texts = seen(":is(" + bodies + ") :is(" + String.join(",", cells) + ")");
    return IntStream.range(0, texts.size() / cells.length)
        .mapToObj(row -> texts.subList(row * cells.length, (row + 1) * cells.length))
        .map(row -> String.join(" ", row))
        .toList();
  }

  private static String labelFile() {
    return browser.evaluate("document.getElementById('label-file').textContent").asText();
  }

  private static void rename(int id, String label) {
    type(id, label);
    browser.press(Keys.ENTER);
  }

  private static void type(int id, String label) {
    browser.click(control(id, "label"));
    browser.evaluate("document.activeElement.select()");
    browser.insert(label);
  }

  private static void toggle(int id) {
    browser.click(control(id, "show"));
  }

  private static void choose(int id, String name, int value) {
    String select = control(id, name);
    browser.evaluate("document.querySelector(arguments[0]).focus()", select);
    new Select(browser.driver().findElement(By.cssSelector(select))).selectByValue("" + value);
  }

  /** Follows the table's link to a card, and names one of its controls. */
  private static String control(int id, String name) {
    browser.evaluate(
        "document.querySelector(arguments[0]).click()", "tr [href='#topic-" + id + "']");
    return "#topic-" + id + " [name=" + name + "]";
  }

  private ModelFolder train(String name, Object... options) {
    ModelFolder model = new ModelFolder(folder.resolve(name));
    Stream<Object> call =
        Stream.of(
            "train",
            "--input",
            Sample.FILE,
            "--words-from",
            Sample.MODEL.path(),
            "--out",
            model.path(),
            "--threads",
            1);
    CommandRun.of(Stream.concat(call, Stream.of(options)).toArray()).succeeded();
    open(model.file(ModelFolder.REPORT));
    return model;
  }
}
