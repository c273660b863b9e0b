package dev.kugiri.train.topics;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.facets.FacetChanges;
import dev.kugiri.facets.FacetChanges.Fate;
import dev.kugiri.facets.TestTree;
import dev.kugiri.facets.TopicFacets;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.task.Progress;
import dev.kugiri.topics.DocumentTopics;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.Sample;
import dev.kugiri.train.topics.TopicTraining.NoTopics;
import dev.kugiri.train.topics.prepare.Guidance;
import dev.kugiri.words.WordModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A facet holds only what its label says, or else there is none. */
class ProvenFacetsTest {
  private static final TopicSettings AUTO = TopicSettings.defaults(1, 1);

  private final WordModel words;

  ProvenFacetsTest() throws IOException {
    words = Sample.MODEL.words();
  }

  @Test
  void aTopicOfTwoSubjectsGivesAFacetOfWhatItsLabelSays() throws IOException {
    TopicTraining training = train(Sample.DOCUMENTS, AUTO.withTopics(4));
    byte[] file = training.model().toBytes();
    DocumentTopics stored =
        new DocumentTopics(words, TopicModel.load(new ByteArrayInputStream(file), "file"));
    assertEquals(
        training.mixtures(), Sample.DOCUMENTS.stream().map(d -> stored.of(d.values())).toList());
    assertEquals(4, facets(training).size());
    for (Topic facet : facets(training)) {
      List<String> themes =
          members(facet, training, Sample.DOCUMENTS).stream()
              .map(d -> Sample.theme(d.id()))
              .toList();
      int most = themes.stream().mapToInt(t -> Collections.frequency(themes, t)).max().orElse(0);
      long named =
          members(facet, training, Sample.DOCUMENTS).stream()
              .filter(d -> d.values().toString().contains(facet.label()))
              .count();
      assertTrue(Math.max(most, named) >= 0.9 * themes.size() && most >= 8, facet.label() + themes);
      assertTrue(training.model().evidence(facet.id()).trueShare() >= 0.8);
    }
  }

  @Test
  void everyRecordHasItsFacetsNameAndNoLabelIsAPieceOrAnAmount() {
    List<String> makers = List.of("北斗製薬", "青葉薬品", "グラン・フォード", "みなと化学", "大空食品");
    List<String> drugs = List.of("鎮痛剤", "胃腸薬", "消毒液", "栄養剤", "洗眼薬", "解熱剤", "のど飴");
    Random random = new Random(1);
    List<Document> records = new ArrayList<>();
    for (int d = 0; d < 400; d++) {
      String drug = drugs.get(random.nextInt(drugs.size()));
      String maker = makers.get(random.nextInt(makers.size()));
      records.add(Document.of("" + d, drug + " " + (1 + random.nextInt(3)) + "0mg 医薬品 " + maker));
    }
    TopicTraining training = train(records, AUTO);
    assertTrue(facets(training).size() >= 4, facets(training)::toString);
    assertEquals(List.of(), training.model().groups());
    for (Topic facet : facets(training)) {
      assertTrue(makers.contains(facet.label()) || drugs.contains(facet.label()), facet.label());
      members(facet, training, records)
          .forEach(record -> assertTrue(record.values().get(0).contains(facet.label())));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "\n", "\r\n"})
  void aRecordsValuesAreFacetsWhateverPartsThemAndWhateverTheirScript(String between) {
    List<String> kinds = List.of("とんかつ", "そば", "やきとり", "ラーメン", "居酒屋");
    List<String> owners = List.of("青葉", "武蔵", "大和", "若葉", "北斗", "朝日", "富士");
    List<Document> records = new ArrayList<>();
    for (int d = 0; d < 350; d++) {
      String name = owners.get(d % owners.size()) + "商店";
      String address = "横浜市中区山下町" + (1 + d % 9) + "-" + d;
      records.add(
          Document.of("" + d, String.join(between, name, kinds.get(d % kinds.size()), address)));
    }
    List<String> labels = facets(train(records, AUTO)).stream().map(Topic::label).toList();
    assertTrue(labels.containsAll(kinds), labels::toString);
  }

  @Test
  void aSecondNameForASubjectIsNoSecondFacet() {
    List<Document> documents = new ArrayList<>();
    for (Document document : Sample.DOCUMENTS) {
      documents.add(documents.size() % 2 == 0 ? replaced(document, "コーヒー", "カフェオレ") : document);
    }
    List<String> labels = facets(train(documents, AUTO)).stream().map(Topic::label).toList();
    assertEquals(
        1, labels.stream().filter(List.of("コーヒー", "カフェオレ")::contains).count(), labels::toString);
  }

  @Test
  void sentencesShuffledAmongTheDocumentsLeaveFewOfThemAFacet() {
    List<String> sentences = new ArrayList<>();
    Sample.DOCUMENTS.forEach(d -> sentences.addAll(List.of(d.values().get(1).split("(?<=[。、])"))));
    Collections.shuffle(sentences, new Random(1));
    List<Document> noise =
        IntStream.range(0, sentences.size() / 25)
            .mapToObj(
                d -> Document.of("" + d, String.join("", sentences.subList(25 * d, 25 * d + 25))))
            .toList();
    TopicTraining training = train(noise, AUTO);
    long covered =
        training.mixtures().stream()
            .filter(mixture -> facets(training).stream().anyMatch(f -> mixture.isIn(f.id())))
            .count();
    assertTrue(covered < 0.4 * noise.size(), covered + " of " + noise.size() + facets(training));
  }

  @Test
  void identicalDocumentsHaveNoTopicsBecauseTheyAreCopies() {
    assertEquals(
        NoTopics.COPIES, train(Collections.nCopies(5, Sample.DOCUMENTS.get(0)), AUTO).whyNone());
    assertEquals(
        NoTopics.NO_COMMON_WORD,
        train(List.of(Document.of("a", "将棋の棋士"), Document.of("b", "星雲の観測")), AUTO).whyNone());
  }

  @Test
  void aTopicThatDriftsFromAHeldLabelAwaitsReviewUnderANewId() throws IOException {
    List<Document> early =
        Sample.DOCUMENTS.stream().filter(d -> !Sample.theme(d.id()).equals("shogi")).toList();
    TopicModel first = train(early, AUTO).model();
    Topic sauna =
        first.topics().stream().filter(t -> t.label().startsWith("サウナ")).findAny().orElseThrow();
    TopicLabels labels = TestTree.labels("rename " + sauna.id() + " サウナ特集");
    List<Document> late = early.stream().map(d -> replaced(d, "サウナ", "岩盤浴")).toList();
    TopicModel second = train(late, AUTO.withPrevious(words, first)).model();

    assertFalse(
        new TopicFacets(second, labels)
            .all().stream().anyMatch(f -> f.label().matches(".*(サウナ|岩盤).*")));
    FacetChanges changes = new FacetChanges(first, second, labels);
    Map<Fate, Integer> ids = new EnumMap<>(Fate.class);
    changes.all().forEach(change -> ids.put(change.fate(), change.id()));
    assertEquals(sauna.id(), ids.get(Fate.DRIFTED));
    int heir = ids.get(Fate.AWAITING);
    assertEquals(List.of(sauna.id()), second.forerunners(heir));
    assertNotNull(
        new TopicFacets(second, TestTree.labels("hide " + sauna.id() + ";show " + heir)).of(heir));
  }

  @Test
  void twoSeedLinesPartAMixedTopicOfThePreviousModel() {
    TopicModel mixed = train(Sample.DOCUMENTS, AUTO.withTopics(7)).model();
    List<List<String>> seeds =
        List.of(
            List.of("コーヒー", "焙煎"),
            List.of("クラウド", "サーバー"),
            List.of("物流", "倉庫"),
            List.of("将棋", "棋士"),
            List.of("望遠鏡", "星雲"),
            List.of("肥料", "プランター"),
            List.of("投資", "株式"),
            List.of("サウナ", "水風呂"));
    DocumentTopics before = new DocumentTopics(words, mixed);
    List<List<String>> pair =
        seeds.stream()
            .collect(Collectors.groupingBy(seed -> before.of(seed).strongest()))
            .values()
            .stream()
            .filter(together -> together.size() == 2)
            .findAny()
            .orElseThrow();
    Guidance guidance =
        new Guidance(List.of(), pair.stream().map(seed -> new Guidance.Seed("", seed)).toList());
    for (TopicSettings settings : List.of(AUTO, AUTO.withTopics(8))) {
      TopicTraining parted =
          train(Sample.DOCUMENTS, settings.withPrevious(words, mixed).withGuidance(guidance));
      assertEquals(8, parted.model().topics().size());
      for (Topic facet : facets(parted)) {
        List<String> themes =
            members(facet, parted, Sample.DOCUMENTS).stream()
                .map(d -> Sample.theme(d.id()))
                .toList();
        int most = themes.stream().mapToInt(t -> Collections.frequency(themes, t)).max().orElse(0);
        assertTrue(most >= 0.8 * themes.size() && most >= 8, facet.label() + themes);
      }
    }
  }

  private static Document replaced(Document document, String old, String by) {
    return new Document(
        document.id(),
        document.title().replace(old, by),
        document.values().stream().map(value -> value.replace(old, by)).toList());
  }

  private static List<Topic> facets(TopicTraining training) {
    return training.model().topics().stream().filter(Topic::facet).toList();
  }

  private static List<Document> members(Topic facet, TopicTraining training, List<Document> all) {
    return IntStream.range(0, all.size())
        .filter(d -> training.mixtures().get(d).isIn(facet.id()))
        .mapToObj(all::get)
        .toList();
  }

  private TopicTraining train(List<Document> documents, TopicSettings settings) {
    return TopicTrainer.train(documents, words, settings, Progress.SILENT);
  }
}
