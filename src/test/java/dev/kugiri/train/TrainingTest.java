package dev.kugiri.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.task.Progress;
import dev.kugiri.train.topics.TopicSettings;
import dev.kugiri.train.words.WordSettings;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Training all the models of a corpus together. */
class TrainingTest {
  @Test
  void modelsTrainedTwoAtATimeAreThoseTrainedInTurn() throws IOException {
    TrainedModels inTurn = train(1);
    TrainedModels together = train(2);
    assertNotEquals(MeaningModel.empty().toBytes().length, inTurn.meaning().toBytes().length);
    assertArrayEquals(inTurn.meaning().toBytes(), together.meaning().toBytes());
    assertArrayEquals(inTurn.phrases().toBytes(), together.phrases().toBytes());
  }

  private static TrainedModels train(int threads) throws IOException {
    return new Training(
            WordSettings.defaults(1, threads),
            Sample.MODEL.words(),
            TopicSettings.defaults(1, threads))
        .run(Corpus.load(DocumentSource.files(Sample.FILE), Long.MAX_VALUE, 1), Progress.SILENT);
  }
}
