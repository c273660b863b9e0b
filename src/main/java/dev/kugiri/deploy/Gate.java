package dev.kugiri.deploy;

import dev.kugiri.corpus.Document;
import dev.kugiri.eval.replay.QueryLog;
import dev.kugiri.eval.replay.Replay;
import dev.kugiri.facets.FacetChanges;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.task.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Says what visitors would lose by a switch from one model to another. */
final class Gate {
  private final @Nullable QueryLog log;
  private final Progress progress;
  private final Consumer<String> say;

  /** Reads the queries now, so that no training runs in vain. With none, titles stand in. */
  Gate(@Nullable Path queries, String collection, Progress progress, Consumer<String> say)
      throws IOException {
    this.log = queries == null ? null : QueryLog.read(queries, collection);
    this.progress = progress;
    this.say = say;
  }

  /** A sentence for each loss. Both sides get the operator's files as they are now. */
  List<String> compare(
      ModelFolder before,
      ModelFolder after,
      TopicLabels labels,
      Map<MasterFiles.Kind, Path> copies,
      List<Document> sample)
      throws IOException {
    List<String> findings =
        new ArrayList<>(new FacetChanges(before.topics(), after.topics(), labels).unreviewed());
    Replay.Result replay =
        Replay.compare(
            files(before, copies),
            files(after, copies),
            sample,
            log == null ? QueryLog.ofTitles(sample) : log,
            progress);
    say.accept(replay.summary());
    for (Replay.Loss loss : replay.losses()) {
      String finding =
          "The query %s would lose %s.".formatted(loss.query(), String.join(", ", loss.ids()));
      findings.add(finding.replaceAll("\\p{Cc}", " "));
    }
    return findings;
  }

  private static Map<String, Path> files(ModelFolder model, Map<MasterFiles.Kind, Path> copies)
      throws IOException {
    Map<String, Path> files = new HashMap<>(Replay.files(model));
    copies.forEach((kind, copy) -> files.put(kind.file, copy));
    return files;
  }
}
