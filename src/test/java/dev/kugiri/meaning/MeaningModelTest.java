package dev.kugiri.meaning;

import static dev.kugiri.meaning.SampleMeaning.MODEL;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.store.ModelException;
import dev.kugiri.task.Progress;
import dev.kugiri.text.AwkwardText;
import dev.kugiri.train.Sample;
import dev.kugiri.train.meaning.MeaningTrainer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.Test;

/** Training, the file, and what the space and the weights say of text. */
class MeaningModelTest {
  @Test
  void trainingGivesTheSameFileOnAnyNumberOfThreads() {
    MeaningModel again =
        MeaningTrainer.fit(Sample.DOCUMENTS, 1, 3, Progress.SILENT).model(SampleMeaning.WORDS);
    assertArrayEquals(MODEL.toBytes(), again.toBytes());
  }

  @Test
  void aLoadedModelDescribesAsTheTrainedOneDoes() throws IOException {
    MeaningModel loaded = load(MODEL.toBytes());
    assertEquals(MODEL.fingerprint(), loaded.fingerprint());
    assertArrayEquals(MODEL.toBytes(), loaded.toBytes());
    for (Document document : Sample.DOCUMENTS) {
      assertEquals(
          SampleMeaning.describe(MODEL, document), SampleMeaning.describe(loaded, document));
    }
  }

  @Test
  void theShippedModelIsTheEmptyOneWhichChangesNothing() throws IOException {
    MeaningModel shipped = MeaningModel.read(Path.of("solr-config", "conf", "meaning.kugiri"));
    assertEquals(MeaningModel.empty().fingerprint(), shipped.fingerprint());
    assertEquals(
        new Description(new BytesRef(), List.of()),
        SampleMeaning.describe(shipped, Sample.DOCUMENTS.get(0)));
    assertEquals(1, shipped.weight("教えて"));
  }

  @Test
  void aCorpusWithNothingInCommonGivesTheEmptyModel() {
    assertTrue(SampleMeaning.train(List.of()).isEmpty());
    assertTrue(SampleMeaning.train(Sample.DOCUMENTS.subList(0, 1)).isEmpty());
    assertTrue(
        SampleMeaning.train(List.of(Document.of("1", "京都"), Document.of("2", "🍣"))).isEmpty());
  }

  @Test
  void identicalDocumentsGiveAUsableModel() {
    MeaningModel model =
        SampleMeaning.train(List.of(Document.of("1", "京都の紅葉"), Document.of("2", "京都の紅葉")));
    assertEquals(1, UnitVectors.closeness(model.vector("紅葉"), model.vector("京都")), 0.02);
  }

  @Test
  void theClosestArticleHasTheSameTheme() {
    List<BytesRef> vectors =
        Sample.DOCUMENTS.stream().map(d -> SampleMeaning.describe(MODEL, d).vector()).toList();
    int same = 0;
    for (BytesRef vector : vectors) {
      BytesRef closest =
          vectors.stream()
              .filter(other -> !other.equals(vector))
              .max(Comparator.comparingDouble(other -> UnitVectors.closeness(vector, other)))
              .orElseThrow();
      same += theme(vectors.indexOf(vector)).equals(theme(vectors.indexOf(closest))) ? 1 : 0;
    }
    assertTrue(same >= 0.95 * vectors.size(), same + " of " + vectors.size());
  }

  @Test
  void wordsOfOneSubjectAreCloseWithNoCharacterInCommon() {
    double related = UnitVectors.closeness(MODEL.vector("望遠鏡"), MODEL.vector("星雲"));
    double unrelated = UnitVectors.closeness(MODEL.vector("望遠鏡"), MODEL.vector("焙煎"));
    assertTrue(related > unrelated + 0.2, related + " against " + unrelated);
  }

  @Test
  void politePhrasesWeighLessThanSubjectsEvenWhereTheyAreCommon() {
    List<Document> faq = new ArrayList<>();
    Random random = new Random(1);
    for (Document article : Sample.DOCUMENTS) {
      // The request recurs in a document only by chance, and the subject always does.
      String requests = "教えてください。".repeat((int) random.doubles(20).filter(p -> p < 0.05).count());
      String subject = faq.size() % 10 == 0 ? "年金とごみ。年金とごみ。" : "";
      faq.add(Document.of(article.id(), article.values().get(1) + subject + requests));
    }
    MeaningModel model = SampleMeaning.train(faq);
    for (String subject : List.of("年金", "ごみ", "未知語")) {
      assertEquals(1, model.weight(subject), subject);
    }
    for (String grammar : List.of("教えて", "ください", "でしょうか")) {
      double weight = model.weight(grammar);
      assertTrue(weight > 0 && weight < 0.9, grammar + " weighs " + weight);
    }
  }

  @Test
  void textBeyondTheLimitIsNotRead() {
    String start = "焙煎と抽出。".repeat(DocumentText.MAX_LENGTH);
    assertEquals(
        MODEL.describe("", List.of(start)),
        MODEL.describe("", List.of(start + "望遠鏡。".repeat(100_000), "星雲")));
  }

  @Test
  void anyTextTrainsAndItsKeyPhrasesAreCopiedFromIt() {
    Random random = new Random(1);
    List<Document> documents = new ArrayList<>();
    for (int i = 0; i < 300; i++) {
      String title = AwkwardText.next(random, 8);
      String text = AwkwardText.next(random, i % 50 == 0 ? 6000 : 60);
      documents.add(new Document("" + i, title, List.of(title, text + "の" + title + "を")));
    }
    MeaningModel model = SampleMeaning.train(documents);
    int phrases = 0;
    for (Document document : documents) {
      for (String phrase : SampleMeaning.describe(model, document).keyPhrases()) {
        assertTrue(
            document.values().stream()
                .anyMatch(value -> value.contains(phrase) || unwrapped(value).contains(phrase)),
            phrase);
        phrases++;
      }
    }
    assertTrue(phrases > 0);
  }

  /** A word that a line break divides is whole in a key phrase. */
  private static String unwrapped(String value) {
    return value.replaceAll("\\s*\\R\\s*", "");
  }

  @Test
  void aDamagedFileIsRefusedOrStillWorks() throws IOException {
    byte[] file =
        SampleMeaning.train(List.of(Document.of("1", "京都の紅葉をbus"), Document.of("2", "紅葉と京都のbus")))
            .toBytes();
    int refused = 0;
    int end = file.length - CodecUtil.footerLength();
    for (int at = CodecUtil.headerLength("KugiriMeaning"); at < end; at++) {
      byte[] damaged = file.clone();
      damaged[at] ^= (byte) 0xC1;
      assertThrows(ModelException.class, () -> load(damaged));
      CRC32 checksum = new CRC32();
      checksum.update(damaged, 0, damaged.length - Long.BYTES);
      ByteBuffer.wrap(damaged).putLong(damaged.length - Long.BYTES, checksum.getValue());
      try {
        load(damaged).describe("京都の紅葉", List.of("紅葉とbus"));
      } catch (ModelException e) {
        assertTrue(e.getMessage().contains("not a valid meaning model"), e.getMessage());
        refused++;
      }
    }
    assertTrue(refused > 0);
  }

  private static String theme(int document) {
    return Sample.theme(Sample.DOCUMENTS.get(document).id());
  }

  private static MeaningModel load(byte[] file) throws IOException {
    return MeaningModel.load(new ByteArrayInputStream(file), "meaning.kugiri");
  }
}
