package dev.kugiri.folder;

import static dev.kugiri.facets.TestTree.MODEL;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.facets.Curation;
import dev.kugiri.facets.Disclosure;
import dev.kugiri.facets.LabelCheck;
import dev.kugiri.facets.LabelRule;
import dev.kugiri.facets.TestTree;
import dev.kugiri.facets.TopicFacets;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.solr.TestModels;
import dev.kugiri.topics.TopicModel;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The starter that a training writes, and the operator's file that it must not touch. */
final class LabelFileTest {
  @TempDir Path folder;

  @Test
  void theStarterHasEveryTopicAndChangesNothingEvenWithApprovalOn() throws IOException {
    String starter = Files.readString(train(folder, null, MODEL));
    assertTrue(starter.contains("\n  show 3 as 鉄道   # 列車 駅"), starter);
    assertTrue(starter.contains("\n  # show 9 as 告知   # no facet: 掲載"), starter);
    TopicFacets plain = new TopicFacets(MODEL, TopicLabels.NONE);
    for (String text : List.of(starter, starter.replace("# hide others", "hide others"))) {
      TopicLabels labels = rules(text);
      assertEquals(!text.equals(starter), labels.approvedOnly());
      assertEquals(said(plain), said(new TopicFacets(MODEL, labels)));
      assertEquals(labels.approvedOnly(), new Curation(MODEL, labels).isApproved(TestTree.TRAVEL));
      assertEquals(List.of(), new LabelCheck(MODEL, labels).notes());
      assertEquals(List.of(), new LabelCheck(MODEL, labels).problems());
    }
  }

  @Test
  void aLabelThatALineCannotHoldIsLeftToTheModel() throws IOException {
    TopicModel model =
        TopicModel.builder().topic(1, "C # 入門", "c").topic(2, "一\nhide 1", "二\nhide 2").build();
    String approving = LabelFile.starter(model).replace("# hide others", "hide others");
    assertEquals(
        said(new TopicFacets(model, TopicLabels.NONE)),
        said(new TopicFacets(model, rules(approving))));
    assertEquals("show 1 as C \\# 入門", rules(approving).rules().get(0).text());
  }

  @Test
  void onlyTheLinesThatTheOperatorChangedAreRules() throws IOException {
    String edited =
        LabelFile.starter(MODEL)
            .replace("鉄道", "電車")
            .replace("show 7", "hide 7")
            .replaceFirst("(as 料理 .*) \\[unedited.*", "$1");
    List<String> held = List.of("show 3 as 電車", "hide 7 as 寺院", "show 12 as 料理");
    assertEquals(held, rules(edited).rules().stream().map(LabelRule::text).toList());
    Files.writeString(folder.resolve(LabelFile.NAME), edited);
    Path second = Files.createDirectory(folder.resolve("second"));
    String carried = Files.readString(train(second, folder, MODEL));
    assertEquals(held, rules(carried).rules().stream().map(LabelRule::text).toList());
    assertEquals(1, carried.lines().filter(line -> line.contains("show 15")).count(), carried);
    Path third = Files.createDirectory(folder.resolve("third"));
    assertEquals(carried, Files.readString(train(third, second, MODEL)));
  }

  @Test
  void onlyAnUntouchedStarterIsReplaced() throws IOException {
    Path file = train(folder, null, TestModels.MODEL);
    assertSame(TopicLabels.NONE, LabelFile.find(null, folder).rules());
    String starter = Files.readString(train(folder, folder, MODEL));
    assertEquals(LabelFile.starter(MODEL), starter);
    for (String edit : List.of(starter.replace("as 鉄道", "as 電車"), starter + "# 確認済み\n", "")) {
      Files.writeString(file, edit);
      assertEquals(edit, Files.readString(train(folder, folder, TestModels.MODEL)));
    }
    byte[] unreadable = "rename 3 電車".getBytes(Charset.forName("Shift_JIS"));
    Files.write(file, unreadable);
    String message = LabelFile.find(null, null).writeTo(folder, MODEL);
    assertTrue(message.endsWith("its ids may now mean other topics."), message);
    assertArrayEquals(unreadable, Files.readAllBytes(file));
    assertThrows(IOException.class, () -> LabelFile.find(null, folder));
  }

  @Test
  void anEditedFileGoesOnToTheNextFolderAndApprovesNothingNew() throws IOException {
    String edited = "# 確認済み\nhide others\nshow 3 as 電車\n";
    Files.writeString(folder.resolve(LabelFile.NAME), edited);
    Path second = Files.createDirectory(folder.resolve("second"));
    String carried = Files.readString(train(second, folder, MODEL));
    assertTrue(carried.startsWith(edited) && carried.contains("\n# show 7 as 寺院"), carried);
    assertEquals(rules(edited).fingerprint(), rules(carried).fingerprint());
    Path third = Files.createDirectory(folder.resolve("third"));
    assertEquals(carried, Files.readString(train(third, second, MODEL)));
    String reworded = carried.replace("# show 7 as 寺院", "# show 7 as お寺");
    Files.writeString(second.resolve(LabelFile.NAME), reworded);
    Path fourth = Files.createDirectory(folder.resolve("fourth"));
    assertEquals(reworded, Files.readString(train(fourth, second, MODEL)));
  }

  private static List<?> said(TopicFacets facets) {
    return Stream.concat(
            facets.groups().stream().map(Disclosure.FULL::of),
            facets.all().stream().map(Disclosure.FULL::of))
        .toList();
  }

  private static Path train(Path out, Path previous, TopicModel model) throws IOException {
    LabelFile.find(null, previous).writeTo(out, model);
    return out.resolve(LabelFile.NAME);
  }

  private TopicLabels rules(String text) throws IOException {
    return LabelFile.find(Files.writeString(folder.resolve("other.txt"), text), null).rules();
  }
}
