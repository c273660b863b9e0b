package dev.kugiri.topics;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What inference makes of small texts, under a model whose answers are evident. */
class TopicInferenceTest {
  private static final int RAIL = 3;
  private static final int FOOD = 7;
  private static final TopicModel MODEL =
      TopicModel.builder()
          .topic(RAIL, "鉄道", "駅", "列車", "線路", "弁当")
          .topic(FOOD, "料理", "出汁", "包丁", "味噌", "弁当")
          .component(new Component(TopicModel.NO_TOPIC, 1, Map.of("場合", 50, "今日", 50)))
          .build();

  private final TopicInference inference = new TopicInference(MODEL);

  @Test
  void weighsEachSubjectByItsWords() {
    Mixture mixture = mixture("駅 列車 の 線路 味噌");
    assertEquals(RAIL, mixture.strongest());
    assertEquals(0.75, mixture.weight(RAIL), 0.01);
    assertEquals(0.25, mixture.weight(FOOD), 0.01);
    assertEquals(4, mixture.knownWords());
    assertTrue(mixture.isIn(RAIL));
    assertFalse(mixture.isIn(FOOD));
  }

  @Test
  void theBackgroundTakesNoWeight() {
    assertEquals(1, mixture("今日 場合 駅 列車").weight(RAIL), 0.01);
  }

  @Test
  void aTextWithNoKnownWordHasNoTopics() {
    assertEquals(new Mixture(List.of(), 0), mixture("猫 犬"));
    assertEquals(new Mixture(List.of(), 0), new TopicInference(TopicModel.empty()).mixture());
    assertArrayEquals(new int[] {TopicModel.NO_TOPIC}, assign("猫"));
  }

  @Test
  void neitherTheOrderOfValuesNorAnEarlierDocumentMatters() {
    Mixture first = mixture("駅 弁当", "味噌 包丁 弁当");
    mixture("線路 列車");
    assertEquals(first, mixture("味噌 包丁 弁当", "駅 弁当"));
  }

  @Test
  void aWordRepeatedAMillionTimesDoesNotDrownTheRest() {
    inference.reset();
    for (String word : List.of("駅", "列車", "線路")) {
      inference.add(MODEL.term(word));
    }
    int repeated = MODEL.term("味噌");
    for (int i = 0; i < 1_000_000; i++) {
      inference.add(repeated);
    }
    assertEquals(RAIL, inference.mixture().strongest());
  }

  @Test
  void aWordOfTwoTopicsTakesThatOfItsPassage() {
    assertArrayEquals(new int[] {RAIL, RAIL, RAIL, FOOD}, assign("駅 弁当 列車 味噌"));
    assertArrayEquals(new int[] {FOOD, FOOD, FOOD, RAIL}, assign("包丁 弁当 味噌 駅"));
  }

  @Test
  void unknownAndBackgroundWordsTakeThePassagesTopic() {
    assertArrayEquals(new int[] {FOOD, FOOD, FOOD}, assign("猫 今日 味噌"));
  }

  private Mixture mixture(String... values) {
    inference.reset();
    for (String value : values) {
      inference.startValue();
      Arrays.stream(terms(value)).forEach(inference::add);
    }
    return inference.mixture();
  }

  private int[] assign(String words) {
    int[] window = terms(words);
    inference.assign(window, window.length, window);
    return window;
  }

  private static int[] terms(String words) {
    return Arrays.stream(words.split(" ")).mapToInt(MODEL::term).toArray();
  }
}
