package dev.kugiri.train.topics.labels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.labels.Labeller.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which of its phrases name a topic or a group. */
class LabellerTest {
  private static final String[] RAILWAYS = {
    "*の鉄道について、列車と路線を調べた。", "*の鉄道会社が列車と車両を増やす。", "*の鉄道事業は路線と車両が多い。"
  };

  private static final List<String> LABELS =
      List.of("平安時代", "鎌倉時代", "室町時代", "甲子園", "球団", "投手", "温泉", "寺院", "神社", "鉄道", "映画", "料理", "音楽");

  @Test
  void threeOtherPhrasesDescribeALabel() {
    Wording wording =
        new Site().topic(RAILWAYS).labeller().topics(Map.of(1, "鉄道"), Map.of()).get(1);
    assertEquals("鉄道", wording.words().get(0));
    assertEquals(Set.of("列車", "路線", "車両"), Set.of(wording.description().split("・")));
  }

  @Test
  void aTopicThatProvesNoNameIsCalledByTwo() {
    Labeller labeller = new Site().topic("*の火災を見た。", "*の洪水を見た。", "*を見た。").labeller();
    assertEquals(
        Set.of("火災", "洪水"), Set.of(labeller.topics(Map.of(), Map.of()).get(1).label().split("・")));
  }

  @ParameterizedTest
  @CsvSource({
    "現在, *の温泉は現在の姿になる。",
    "実行時, *の温泉を実行時に選ぶ。",
    "施設, *の温泉の施設を見る。",
    "記念事業, *の温泉は記念事業を開く。",
    "保護者, *の温泉に行く。*では朝から入れる。小さな子はかならず保護者とともにどうぞ。*の宿も*の駅も近い。",
    "生活習慣病, *の温泉で生活習慣病予防を学び、*の生活習慣病予防に努め、生活習慣病を防ぐ。",
    "class, *の温泉で class を使う。",
    "場所, *の温泉の場所を見る。場所：*。場所：東。",
    "グラクソ, *の温泉にグラクソ・スミスクラインが来る。",
  })
  void aGeneralNounAStockPhraseACodeWordACaptionOrAPieceIsNoName(String word, String text) {
    List<String> names = new Site().topic(text).names(1);
    assertTrue(names.contains("温泉"), names::toString);
    assertFalse(names.contains(word), names::toString);
  }

  @Test
  void whatHeadsTitlesIsANameThoughNoParticleFollowsIt() {
    assertEquals(
        List.of("Canvas"), new Site().topic("Canvas::draw\n*を描く。", "Canvas::fill\n*を塗る。").labels());
  }

  @Test
  void aSubjectIsPreferredToAVerbOrAnActor() {
    assertEquals(List.of("競馬"), new Site().topic("*の競馬に騎手が来て、記録を更新。", "*で騎手が競馬に出て、更新した。").labels());
  }

  @Test
  void theStartOfACompoundGivesWayButAWordThatStandsAloneDoesNot() {
    String party = "*の自民党で決めた。";
    assertEquals(List.of("自民党"), new Site().topic(party).topic("*で自民と会う。").labels().subList(0, 1));
    assertEquals(List.of("温泉"), new Site().topic("*の温泉で温泉旅館に泊まる。").labels());
  }

  @Test
  void aStemNamesOnlyATopicThatItCovers() {
    String compounds = "宇宙の話\n" + "宇宙*も、宇宙*も、宇宙*も。\n".repeat(5);
    assertEquals(List.of("宇宙"), new Site().topic(compounds).labels());
    Site mixed = new Site().topic(compounds, "*の温泉に入る。", "*の温泉に行く。");
    assertFalse(mixed.names(1).contains("宇宙"));
  }

  @Test
  void aColumnsNameIsNoLabelEvenIfItsWordsAreNouns() {
    Site site = new Site().topic("【家電チェック】*の冬\n*で暖房を使う。").topic("*で家電のチェックをする。");
    assertEquals("暖房", site.labels().get(0));
  }

  @Test
  void aTagNamesOnlyTheTopicThatItFits() {
    Site site = new Site().tagged(List.of("新着", " 交通・\n運輸 "), RAILWAYS);
    site.tagged(List.of("新着"), "*の温泉に入る。").tagged(List.of("新着"), "*の寺院を見る。");
    assertEquals(Map.of(1, "交通・ 運輸"), new TagNames(site.tags()).assign(site.members()));
  }

  @Test
  void aNewGroupNeedsANameThatIsTrueOfAllItsFacets() {
    assertEquals(
        Map.of("時代", List.of("平安時代", "鎌倉時代", "室町時代"), "野球", List.of("甲子園", "球団", "投手")),
        groups(LABELS.size(), TopicModel.empty()));
    assertEquals(Map.of(), groups(LabelTuning.AT_A_GLANCE, TopicModel.empty()));
  }

  @Test
  void anEarlierGroupStaysAndTakesInANamesakeOrElseListsItsFacets() {
    TopicModel.Builder earlier = TopicModel.builder();
    IntStream.rangeClosed(1, 12).forEach(id -> earlier.topic(id, LABELS.get(id - 1), "語"));
    earlier.group(new TopicGroup(20, "時代", List.of(1, 2)));
    earlier.group(new TopicGroup(21, "旅", List.of(7, 8, 9, 10)));
    assertEquals(
        Map.of("時代", LABELS.subList(0, 3), "温泉・寺院・神社など", LABELS.subList(6, 10)),
        groups(LabelTuning.AT_A_GLANCE, earlier.build()));
  }

  /**
   * The groups of so many facets, of which those on baseball are alike, and so are the next four.
   */
  private static Map<String, List<String>> groups(int count, TopicModel earlier) {
    Site site = new Site();
    List<Topic> facets = new ArrayList<>();
    for (String label : LABELS.subList(0, count)) {
      String about = List.of("時代", "野球", label).get(Math.min(2, facets.size() / 3));
      site.topic("*の" + about + "\n*で" + about + "と" + label + "を見る。");
      facets.add(new Topic(facets.size() + 1, label, List.of(), 0.1, true));
    }
    return site
        .grouper()
        .group(facets, List.of(facets.subList(3, 6), facets.subList(6, 10)), earlier)
        .stream()
        .collect(
            Collectors.toMap(
                Grouper.Group::label, group -> group.facets().stream().map(Topic::label).toList()));
  }
}
