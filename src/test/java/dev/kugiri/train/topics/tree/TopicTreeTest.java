package dev.kugiri.train.topics.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** From how alike topics are to their groups. */
class TopicTreeTest {
  @Test
  void familiesBecomeGroupsAndPairsAndStrangersStayAlone() {
    assertEquals(families(21, 7), sets(TopicTree.group(likeness(21, 7), none(21))));
    assertEquals(
        Set.of(Set.of(0, 9, 18), Set.of(1, 10, 19)),
        sets(TopicTree.group(likeness(20, 9), none(20))));
    assertEquals(List.of(), TopicTree.group(likeness(40, 40), none(40)));
  }

  @Test
  void aListThatIsTakenInAtAGlanceNeedsNoGroups() {
    assertEquals(List.of(), TopicTree.group(likeness(12, 3), none(12)));
  }

  @Test
  void anyLikenessGivesGroupsOfThreeToTwelveWithNoFacetTwice() {
    Random random = new Random(1);
    for (int trial = 0; trial < 100; trial++) {
      int n = 13 + random.nextInt(40);
      double[][] likeness = new double[n][n];
      for (int a = 0; a < n; a++) {
        for (int b = 0; b < a; b++) {
          likeness[a][b] = random.nextDouble(trial / 150.0, 1);
          likeness[b][a] = likeness[a][b];
        }
      }
      List<List<Integer>> groups = TopicTree.group(likeness, none(n));
      groups.forEach(group -> assertTrue(group.size() >= 3 && group.size() <= 12));
      List<Integer> grouped = groups.stream().flatMap(List::stream).toList();
      assertEquals(grouped.size(), Set.copyOf(grouped).size());
    }
  }

  @Test
  void earlierGroupsStayThoughOthersWouldNowFitBetter() {
    int[] earlier = IntStream.range(0, 42).map(t -> t % 6).toArray();
    assertEquals(families(42, 6), sets(TopicTree.group(likeness(42, 7), earlier)));
  }

  /** Topics are alike if they leave the same remainder. */
  private static double[][] likeness(int topics, int families) {
    double[][] likeness = new double[topics][topics];
    for (int a = 0; a < topics; a++) {
      for (int b = 0; b < topics; b++) {
        likeness[a][b] = a % families == b % families ? 0.6 : 0;
      }
    }
    return likeness;
  }

  private static Set<Set<Integer>> families(int topics, int families) {
    return sets(
        List.copyOf(
            IntStream.range(0, topics)
                .boxed()
                .collect(Collectors.groupingBy(t -> t % families))
                .values()));
  }

  private static Set<Set<Integer>> sets(List<List<Integer>> groups) {
    return groups.stream().map(Set::copyOf).collect(Collectors.toSet());
  }

  private static int[] none(int topics) {
    return IntStream.generate(() -> TopicTree.NO_GROUP).limit(topics).toArray();
  }
}
