package dev.kugiri.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.solr.TestModels;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.TopicInference;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.Word;
import dev.kugiri.words.WordModel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

/** A damaged body under a right checksum is refused by name, or is a model that works. */
class ModelFuzzTest {
  private static final int TRIALS = 1500;
  private static final int HEADER = 20;
  private static final int FOOTER = 16;
  private static final String TEXT = "京都の列車とホームであいうえおカレー";

  /** Loads a model and uses it. */
  private interface Use {
    void of(InputStream file) throws IOException;
  }

  @Test
  void wordModels() throws IOException {
    fuzz(
        TestModels.WORDS.toBytes(),
        file ->
            assertEquals(
                TEXT,
                new Segmenter(WordModel.load(file, "fuzzed"))
                    .words(TEXT).stream().map(Word::text).collect(Collectors.joining())));
  }

  @Test
  void topicModels() throws IOException {
    fuzz(
        TestModels.MODEL.toBytes(),
        file -> {
          TopicModel model = TopicModel.load(file, "fuzzed");
          TopicInference inference = new TopicInference(model);
          inference.add(model.term("列車"));
          inference.add(model.term("ホーム"));
          for (Mixture.Entry entry : inference.mixture().topics()) {
            assertTrue(
                entry.weight() > 0 && entry.weight() <= 1 && model.topic(entry.id()) != null);
          }
        });
  }

  private static void fuzz(byte[] whole, Use use) throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      byte[] file = whole.clone();
      for (int damage = 1 + random.nextInt(3); damage > 0; damage--) {
        int at = HEADER + random.nextInt(file.length - HEADER - FOOTER - 4);
        if (random.nextBoolean()) {
          file[at] = (byte) random.nextInt();
        } else {
          ByteBuffer.wrap(file).putInt(at, random.nextBoolean() ? 0xFFFFFF7F : 0);
        }
      }
      CRC32 checksum = new CRC32();
      checksum.update(file, 0, file.length - Long.BYTES);
      ByteBuffer.wrap(file).putLong(file.length - Long.BYTES, checksum.getValue());
      try {
        use.of(new ByteArrayInputStream(file));
      } catch (ModelException e) {
        assertTrue(e.getMessage().startsWith("fuzzed: "), e.getMessage());
        refused++;
      }
    }
    assertTrue(refused > TRIALS / 10 && refused < TRIALS, refused + " refused");
  }
}
