package dev.kugiri.eval.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kugiri.corpus.Document;
import dev.kugiri.eval.replay.QueryLog.Asked;
import dev.kugiri.task.Progress;
import dev.kugiri.train.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A change of the words passes, and the loss of a synonym does not. */
class ReplayTest {
  @TempDir Path folder;

  @Test
  void onlyTheQueryThatLosesItsHitIsNamed() throws IOException {
    List<Document> documents = new ArrayList<>(Sample.DOCUMENTS.subList(0, 40));
    documents.add(Document.of("guide", "粗大ごみの出し方"));
    List<Asked> queries = new ArrayList<>(QueryLog.ofTitles(documents).queries());
    queries.add(new Asked("大型廃棄物", 7));
    queries.add(new Asked("冥王星探査", 1));
    Map<String, Path> before = Replay.files(Sample.STARTER);
    before.put("synonyms.txt", Files.writeString(folder.resolve("own.txt"), "大型廃棄物, 粗大ごみ"));

    Replay.Result result =
        Replay.compare(
            before,
            Replay.files(Sample.MODEL),
            documents,
            new QueryLog(queries, false),
            Progress.SILENT);

    assertEquals(List.of(new Replay.Loss("大型廃棄物", 7, List.of("guide"))), result.losses());
    assertEquals(queries.size() - 1, result.answered());
  }

  @Test
  void aQueryThatIsOneSearchInAThousandStopsNothing() throws IOException {
    Map<String, Path> before = Replay.files(Sample.MODEL);
    before.put("synonyms.txt", Files.writeString(folder.resolve("own.txt"), "大型廃棄物, 粗大ごみ"));
    Replay.Result result =
        Replay.compare(
            before,
            Replay.files(Sample.MODEL),
            List.of(Document.of("guide", "粗大ごみの出し方")),
            new QueryLog(List.of(new Asked("ごみ", 999), new Asked("大型廃棄物", 1)), true),
            Progress.SILENT);
    assertEquals(1, result.losing());
    assertEquals(List.of(), result.losses());
  }
}
