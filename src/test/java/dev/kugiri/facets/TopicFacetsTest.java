package dev.kugiri.facets;

import static dev.kugiri.facets.TestTree.MODEL;
import static dev.kugiri.facets.TestTree.labels;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.kugiri.facets.TopicFacets.Facet;
import dev.kugiri.topics.TopicModel;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What each rule makes of {@link TestTree}, and what the check says of it. */
final class TopicFacetsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ;                                | 旅(鉄道 寺院) 趣味(料理 野球)
          show 9                           | 旅(鉄道 寺院) 趣味(料理 野球) 運営(告知)
          ＳＨＯＷ　９　ＡＳ　お 知らせ      | 旅(鉄道 寺院) 趣味(料理 野球) 運営(お 知らせ)
          move 3 7 to 21                   | 趣味(鉄道 寺院 料理 野球)
          move 12 to 19                    | 旅(鉄道 寺院 料理) 趣味(野球)
          rename 20 観光;hide 21           | 観光(鉄道 寺院)
          hide 21;move 12 to 20            | 旅(鉄道 寺院 料理)
          merge 20 into 21                 | 趣味(鉄道 寺院 料理 野球)
          merge 3 into 9;show 9            | 旅(寺院) 趣味(料理 野球) 運営(告知)
          rename 3 電車;show 3 as 列車     | 旅(電車 寺院) 趣味(料理 野球)
          show 3 7;hide 3;merge 7 into 12  | 趣味(料理 野球)
          show 3 as 列車;show 3;hide 7 as 寺 | 旅(列車) 趣味(料理 野球)
          hide others                      | ''
          hide others;show 3 9 12 20       | 旅(鉄道) 告知 料理
          hide others;show 20;rename 3 電車 | ''
          """)
  void rulesShapeTheTree(String lines, String tree) throws IOException {
    TopicFacets facets = new TopicFacets(MODEL, labels(lines));
    Stream<String> groups =
        facets.groups().stream().map(group -> group.label() + "(" + names(group.facets()) + ")");
    Stream<String> others =
        facets.all().stream()
            .filter(facet -> facet.group() == TopicModel.NO_TOPIC)
            .map(Facet::label);
    assertEquals(tree, Stream.concat(groups, others).collect(joining(" ")));
  }

  @Test
  void twoFacetsWithOneLabelAreCountedAsTheOneThatWasGivenIt() throws IOException {
    TopicFacets facets = new TopicFacets(MODEL, labels("rename 7 鉄道"));
    assertEquals(7, facets.of(3).id());
    assertEquals(1, facets.all().stream().filter(facet -> facet.label().equals("鉄道")).count());
  }

  @Test
  void aGroupsIdStandsForItsFacetsThroughEveryMerge() throws IOException {
    assertEquals("鉄道 寺院", names(new TopicFacets(MODEL, labels("")).under(TestTree.MERGED_GROUP)));
    TopicFacets facets = new TopicFacets(MODEL, labels("merge 20 into 21;hide 15"));
    assertEquals("鉄道 寺院 料理", names(facets.under(TestTree.MERGED_GROUP)));
    assertEquals(List.of(), facets.under(TestTree.SITE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rename 9 案内         | line 1: no effect, as topic 9 is no facet; add "show 9"
          move 9 to 20          | line 1: no effect, as topic 9 is no facet; add "show 9"
          move 3 to 7           | line 1: a topic is moved to a group, not topic 3 to topic 7
          move 20 to 21         | line 1: a topic is moved to a group, not group 20 to group 21
          move 3 to 99          | line 1: the topic model has never had a topic 99
          merge 3 into 21       | line 1: topic 3 cannot be merged into group 21
          rename 20 趣味        | groups 20 and 21 are both "趣味"
          """)
  void aMistakeIsAProblem(String lines, String problem) throws IOException {
    assertEquals(
        List.of("labels.txt: " + problem), new LabelCheck(MODEL, labels(lines)).problems());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rename 2 五輪              | no effect, as a training retired 2
          hide 1                     | no effect, as a training merged 1 into 3
          merge 7 into 2             | no effect, as a training retired 2
          merge 3 into 1             | no effect, as topic 1 is already a part of topic 3
          hide 9                     | no effect, as topic 9 is no facet anyway
          hide 22                    | no effect, as group 22 has no public facet
          show 3                     | no effect, as topic 3 is public anyway
          rename 3 鉄道              | no effect, as topic 3 has that label anyway
          move 3 to 20               | no effect, as topic 3 is in group 20 anyway
          rename 3 電車;hide 3       | no effect, as topic 3 is hidden
          show 3;merge 3 into 7      | no effect, as topic 3 is merged into 7
          rename 3 電車;hide 20      | no effect, as the group of topic 3 is hidden
          rename 22 案内             | no effect, as group 22 has no public facet
          rename 3 電車;hide others  | no effect, as topic 3 is not approved; add "show 3 as 電車"
          show 3;hide others         | a training may change the label of topic 3; write "show 3 as 鉄道"
          move 3 to 21;show 3 as 鉄道;hide others | group 21 is not approved, so topic 3 is in no group
          """)
  void aHarmlessRuleThatChangesNothingIsNoted(String lines, String note) throws IOException {
    LabelCheck check = new LabelCheck(MODEL, labels(lines));
    assertEquals(List.of("labels.txt: line 1: " + note), check.notes());
    assertEquals(List.of(), check.problems());
  }

  @Test
  void rulesThatWorkAreNotReported() throws IOException {
    LabelCheck check =
        new LabelCheck(
            MODEL, labels("show 9;rename 9 案内;move 9 to 20;merge 3 into 7;hide 15;show 12 as 料理"));
    assertEquals(List.of(), check.notes());
    assertEquals(List.of(), check.problems());
  }

  @Test
  void everyRuleCountsTowardTheFingerprint() throws IOException {
    List<String> files = List.of("", "hide others", "show 3", "show 3 as 駅", "move 3 to 21");
    for (String one : files) {
      for (String other : files.subList(0, files.indexOf(one))) {
        assertNotEquals(labels(one).fingerprint(), labels(other).fingerprint());
      }
    }
  }

  private static String names(Collection<Facet> facets) {
    return facets.stream().map(Facet::label).collect(joining(" "));
  }
}
