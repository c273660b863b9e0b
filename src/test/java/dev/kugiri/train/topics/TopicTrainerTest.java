package dev.kugiri.train.topics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.facets.FacetChanges;
import dev.kugiri.facets.FacetChanges.Change;
import dev.kugiri.facets.FacetChanges.Fate;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.task.Progress;
import dev.kugiri.topics.DocumentTopics;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.Sample;
import dev.kugiri.train.topics.labels.TopicWord;
import dev.kugiri.train.topics.prepare.Guidance;
import dev.kugiri.train.words.WordSettings;
import dev.kugiri.train.words.WordTrainer;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From documents to labelled topics with lasting ids, on the bundled articles. */
class TopicTrainerTest {
  private static final TopicSettings AUTO = TopicSettings.defaults(1, 2);
  private static final List<String> THEMES =
      List.of(
          "coffee", "cloud", "logistics", "shogi", "astronomy", "gardening", "investing", "sauna");

  private final WordModel words;

  @TempDir Path folder;

  TopicTrainerTest() throws IOException {
    words = Sample.MODEL.words();
  }

  @Test
  void findsEachThemeWithOrWithoutTheirNumberAndTheSameEachTime() {
    for (TopicSettings settings : List.of(AUTO, AUTO.withTopics(8))) {
      TopicTraining training = train(Sample.DOCUMENTS, settings);
      assertEquals(
          8,
          THEMES.stream().map(theme -> topicOf(theme, training.model(), words)).distinct().count());
      assertEquals(8, training.model().topics().stream().filter(Topic::facet).count());
      assertTrue(training.converged());
      assertArrayEquals(
          training.model().toBytes(), train(Sample.DOCUMENTS, settings).model().toBytes());
      assertEquals(
          new DocumentTopics(words, training.model()).of(Sample.DOCUMENTS.get(0).values()),
          training.mixtures().get(0));
    }
  }

  @ParameterizedTest
  @CsvSource({"5,の,5", "20,'',0", "50,と,50"})
  void findsThePlantedTopicsAndListsThoseWhoseWordsStandApart(
      int planted, String between, int facets) {
    Random random = new Random(planted);
    List<Document> documents = new ArrayList<>();
    for (int d = 0; d < 30 * planted; d++) {
      int first = 0x4E00 + 60 * (d % planted);
      String text =
          random
              .ints(50, 0, 30)
              .mapToObj(w -> "" + (char) (first + 2 * w) + (char) (first + 2 * w + 1))
              .collect(Collectors.joining(between));
      String title = "a long title that says nothing, number " + d;
      documents.add(new Document("", title, List.of(title, text)));
    }
    WordModel learned =
        WordTrainer.train(documents, WordSettings.defaults(1, 2), Progress.SILENT).model();
    TopicModel model = TopicTrainer.train(documents, learned, AUTO, Progress.SILENT).model();
    assertEquals(planted, model.topics().size());
    assertEquals(
        facets,
        model.topics().stream()
            .filter(topic -> topic.facet() && topic.words().size() == 10)
            .count());
  }

  @Test
  void labelsAreWholePhrasesAsTheyAreSpelled() {
    TopicTraining training = train(Sample.DOCUMENTS, AUTO);
    for (Topic topic : training.model().topics()) {
      assertEquals(10, topic.words().size());
      topic
          .words()
          .forEach(word -> assertFalse(word.matches(".|.*[0-9].*|\\p{IsHiragana}{2}"), word));
    }
    Set<String> phrases =
        training.details().values().stream()
            .flatMap(detail -> detail.words().stream())
            .map(TopicWord::text)
            .collect(Collectors.toSet());
    assertTrue(phrases.containsAll(List.of("新NISA", "連作障害", "水風呂")), phrases::toString);
  }

  @Test
  void copiesFootersAndCreditsBecomeNoTopic() {
    List<Document> documents = new ArrayList<>();
    for (Document article : Sample.DOCUMENTS) {
      String footer =
          documents.size() % 3 == 0 ? "無断転載禁止。購読契約の解除手続は会員窓口まで連絡。著作権は編集部に帰属。" : "（共栄日報）";
      documents.add(
          new Document(
              article.id(),
              article.title(),
              List.of(article.title(), article.values().get(1) + footer)));
    }
    documents.addAll(
        Collections.nCopies(40, Document.of("copy", "臨時休業の告知。設備点検のため本社受付と社員食堂は終日閉鎖、電話応対も停止します。")));
    TopicModel model = train(documents, AUTO).model();
    assertEquals(8, THEMES.stream().map(theme -> topicOf(theme, model, words)).distinct().count());
    for (Topic topic : model.topics()) {
      assertFalse(
          String.join(" ", topic.words()).matches(".*(転載|購読|著作|日報|休業|食堂).*"), topic::toString);
    }
  }

  @Test
  void aPassageThatFewDocumentsShareStaysEvidence() {
    List<Document> documents = new ArrayList<>(Sample.DOCUMENTS);
    for (int d = 0; d < 5; d++) {
      documents.add(Document.of("", "通関の書類、港湾の倉庫、税関の検査、関税の納付、貨物の保険、船舶の運賃。"));
    }
    TopicModel model = train(documents, AUTO).model();
    assertTrue(
        model.components().stream().mapToInt(c -> c.counts().getOrDefault("関税", 0)).sum() >= 5);
  }

  @Test
  void stopWordsLeaveAndSeedWordsGetATopicAndItsLabel() {
    Guidance guidance =
        new Guidance(
            List.of("サウナ", "ﾛｳﾘｭ"),
            List.of(new Guidance.Seed("港", List.of("通関", "港湾", "フォワーダー", "コンテナヤード"))));
    TopicModel model = train(Sample.DOCUMENTS, AUTO.withTopics(9).withGuidance(guidance)).model();
    assertEquals(TopicModel.UNKNOWN_WORD, model.term("サウナ"));
    model
        .topics()
        .forEach(topic -> assertTrue(Collections.disjoint(topic.words(), List.of("サウナ", "ロウリュ"))));
    int port = new DocumentTopics(words, model).of(List.of("港湾の通関はフォワーダーが手配する。")).strongest();
    assertEquals("港", model.topic(port).label());
    assertEquals(
        "港",
        train(Sample.DOCUMENTS, AUTO.withTopics(9).withPrevious(words, model))
            .model()
            .topic(port)
            .label());
  }

  @Test
  void retrainingWithTheSameSeedsAddsNoComponentAndKeepsTheirId() {
    Guidance guidance =
        new Guidance(List.of(), List.of(new Guidance.Seed("港", List.of("通関", "港湾"))));
    TopicSettings settings = AUTO.withTopics(9).withGuidance(guidance);
    TopicModel first = train(Sample.DOCUMENTS, settings).model();
    TopicModel model = first;
    for (int i = 0; i < 3; i++) {
      model = train(Sample.DOCUMENTS, settings.withPrevious(words, model)).model();
    }
    assertTrue(model.components().size() <= 2 * 9 + TopicTuning.BACKGROUND_COMPONENTS);
    assertEquals(labelled("港", first), labelled("港", model));
    assertEquals(1, labelled("港", model).size());
  }

  @Test
  void aMakerThatOnlyTitlesHaveIsNoTermButTitlesAloneStillTrain() {
    List<String> makers = List.of("トヨタ", "ホンダ", "スズキ");
    List<Document> reports = new ArrayList<>();
    for (Document article : Sample.DOCUMENTS) {
      String maker = makers.get(reports.size() % makers.size());
      reports.add(
          new Document("", maker, List.of(maker, article.values().get(1).substring(0, 80))));
    }
    assertEquals(TopicModel.UNKNOWN_WORD, train(reports, AUTO).model().term("トヨタ"));
    List<Document> titles =
        Sample.DOCUMENTS.stream()
            .map(d -> new Document("", d.title(), List.of(d.title())))
            .toList();
    assertNotEquals(TopicModel.UNKNOWN_WORD, train(titles, AUTO).model().term("サウナ"));
  }

  @Test
  void aCompoundThatAnOverrideKeepsWholeStillHasItsTopic() throws IOException {
    Overrides whole = Overrides.read(Files.writeString(folder.resolve("overrides.txt"), "将棋棋士\n"));
    TopicModel plain = train(Sample.DOCUMENTS, AUTO).model();
    assertEquals(
        topicOf("shogi", plain, words),
        new DocumentTopics(words, whole, plain).of(List.of("将棋棋士")).strongest());
    TopicTraining training = train(Sample.DOCUMENTS, AUTO.withOverrides(whole));
    DocumentTopics topics = new DocumentTopics(words, whole, training.model());
    assertEquals(
        Sample.DOCUMENTS.stream().map(article -> topics.of(article.values())).toList(),
        training.mixtures());
  }

  @Test
  void aFallbackLabelGivesWayToARealOneAtTheNextTraining() {
    TopicModel first = train(Sample.DOCUMENTS, AUTO).model();
    TopicModel.Builder unnamed = TopicModel.builder().wordPrior(first.wordPrior());
    first
        .topics()
        .forEach(
            topic -> unnamed.topic(new Topic(topic.id(), "#" + topic.id(), List.of(), 0, false)));
    first.components().forEach(unnamed::component);
    TopicModel next = train(Sample.DOCUMENTS, AUTO.withPrevious(words, unnamed.build())).model();
    for (Topic topic : first.topics()) {
      assertFalse(next.topic(topic.id()).label().contains("#"), next.topics()::toString);
    }
  }

  @Test
  void idsLastWhileSubjectsComeAndGoAndTheWordsChange() throws IOException {
    WordModel starter = Sample.STARTER.words();
    TopicModel first =
        TopicTrainer.train(without("sauna"), starter, AUTO.withTopics(7), Progress.SILENT).model();
    TopicTraining second =
        train(
            without("shogi"),
            TopicSettings.defaults(2, 1).withTopics(7).withPrevious(starter, first));
    for (String theme :
        List.of("coffee", "cloud", "logistics", "astronomy", "gardening", "investing")) {
      assertEquals(topicOf(theme, first, starter), topicOf(theme, second.model(), words), theme);
    }
    int shogi = topicOf("shogi", first, starter);
    assertEquals(8, topicOf("sauna", second.model(), words));
    assertNull(second.model().resolve(shogi));
    assertTrue(second.model().hasIssued(shogi));
    assertEquals(Map.of(Fate.KEPT, 6L, Fate.BORN, 1L, Fate.RETIRED, 1L), fates(first, second));

    TopicModel third = train(Sample.DOCUMENTS, AUTO.withPrevious(words, second.model())).model();
    assertTrue(topicOf("shogi", third, words) > 8);
  }

  @Test
  void aMergedIdFollowsItsTopicAndASplitOffPartGetsANewOne() {
    TopicModel eight = train(Sample.DOCUMENTS, AUTO.withTopics(8)).model();
    TopicTraining seven = train(Sample.DOCUMENTS, AUTO.withTopics(7).withPrevious(words, eight));
    assertEquals(Map.of(Fate.KEPT, 7L, Fate.MERGED, 1L), fates(eight, seven));
    for (String theme : THEMES) {
      assertEquals(
          topicOf(theme, seven.model(), words),
          seven.model().resolve(topicOf(theme, eight, words)).id());
    }
    TopicTraining again =
        train(Sample.DOCUMENTS, AUTO.withTopics(8).withPrevious(words, seven.model()));
    assertEquals(Map.of(Fate.KEPT, 7L, Fate.BORN, 1L), fates(seven.model(), again));
    assertTrue(again.model().topics().stream().allMatch(Topic::facet));
    assertEquals(seven.model().mergedIds(), again.model().mergedIds());
    assertEquals(Set.of(seven.model().nextId()), again.parents().keySet());
  }

  @Test
  void noTopicsStillKeepsTheEarlierIdsUsed() {
    TopicModel eight = train(Sample.DOCUMENTS, AUTO.withTopics(8)).model();
    TopicTraining none = train(Sample.DOCUMENTS, AUTO.withTopics(0).withPrevious(words, eight));
    assertEquals(Map.of(Fate.RETIRED, 8L), fates(eight, none));
    assertEquals(9, none.model().nextId());
  }

  @Test
  void anyFewDocumentsTrainWithAnySettings() {
    Random random = new Random(1);
    TopicModel earlier = TopicModel.empty();
    for (int trial = 0; trial < 60; trial++) {
      List<Document> documents = new ArrayList<>(List.of(Document.of("", "。")));
      random.ints(random.nextInt(12), 0, 160).forEach(i -> documents.add(Sample.DOCUMENTS.get(i)));
      TopicSettings settings =
          AUTO.withTopics(List.of(TopicSettings.AUTO, 1, 3, 50).get(trial % 4))
              .withSweeps(1 + random.nextInt(40));
      TopicTraining training =
          train(documents, random.nextBoolean() ? settings : settings.withPrevious(words, earlier));
      assertEquals(documents.size(), training.mixtures().size());
      earlier = training.model();
    }
  }

  private static List<Integer> labelled(String label, TopicModel model) {
    return model.topics().stream()
        .filter(topic -> topic.label().equals(label))
        .map(Topic::id)
        .toList();
  }

  private static Map<Fate, Long> fates(TopicModel earlier, TopicTraining training) {
    return new FacetChanges(earlier, training.model(), TopicLabels.NONE)
        .all().stream().collect(Collectors.groupingBy(Change::fate, Collectors.counting()));
  }

  private static List<Document> without(String theme) {
    return Sample.DOCUMENTS.stream()
        .filter(article -> !Sample.theme(article.id()).equals(theme))
        .toList();
  }

  /** The strongest topic of at least 15 of the theme's 20 articles. */
  private static int topicOf(String theme, TopicModel model, WordModel words) {
    DocumentTopics topics = new DocumentTopics(words, model);
    List<Integer> strongest =
        Sample.DOCUMENTS.stream()
            .filter(article -> Sample.theme(article.id()).equals(theme))
            .map(article -> topics.of(article.values()))
            .map(Mixture::strongest)
            .toList();
    int topic =
        strongest.stream()
            .filter(id -> Collections.frequency(strongest, id) >= 15)
            .findFirst()
            .orElse(TopicModel.NO_TOPIC);
    assertNotEquals(TopicModel.NO_TOPIC, topic, theme + " is scattered: " + strongest);
    return topic;
  }

  private TopicTraining train(List<Document> documents, TopicSettings settings) {
    return TopicTrainer.train(documents, words, settings, Progress.SILENT);
  }
}
