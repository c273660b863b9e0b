package dev.kugiri.train.suggest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.store.ModelException;
import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.suggest.SmallSite;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which phrases a model holds. */
class PhraseTrainerTest {
  private static final Set<String> PHRASES = phrases(SmallSite.PHRASES);

  @Test
  void theCorpusDecidesWhereAPhraseStartsAndEndsAndNotTheCuts() {
    assertTrue(PHRASES.containsAll(List.of("大統領", "神奈川", "神奈川県")), PHRASES.toString());
    for (String fragment : List.of("統領", "米大", "神奈", "川県", "支払", "文部科")) {
      assertFalse(PHRASES.contains(fragment), fragment);
    }
  }

  @Test
  void noPhraseEndsInAParticleOrAVerbsStem() {
    assertEquals(
        List.of(), PHRASES.stream().filter(phrase -> phrase.matches(".*[のがをはに]|見")).toList());
  }

  @Test
  void aConjunctionInKanjiIsNoPartOfAPhrase() {
    assertEquals(Set.of("個人", "法人", "団体"), phrases(trainOn(3, "個人又は法人及び団体が、個人を、法人を。")));
  }

  @Test
  void aVerbIsNoPhrase() {
    assertEquals(Set.of("容疑", "試合"), phrases(trainOn(3, "容疑を認め、試合に勝つための。")));
  }

  @Test
  void aWordThatIsOnlySeenBeforeSuffixesNeedsTwoOfThem() {
    String places = "千葉と千葉県と千葉市。奈良と奈良県と奈良市。山口と山口県と山口市。佐賀と佐賀県と佐賀市。";
    Set<String> phrases = phrases(trainOn(3, places + "福岡県と福岡市と群馬県。"));
    assertTrue(phrases.contains("福岡"), phrases.toString());
    assertFalse(phrases.contains("群馬"), phrases.toString());
  }

  @Test
  void nothingOfASingleDocumentIsKept() {
    assertFalse(PHRASES.contains("山田花子"));
    assertEquals(0, SmallSite.train(List.of(Document.of("1", "野球が、野球を。")), 1).size());
  }

  @Test
  void aSentenceThatManyDocumentsShareIsNoPhrase() {
    assertEquals(
        Set.of("写真", "無断転載"),
        phrases(trainOn(5, "写真の無断転載を固くお断りします。")).stream()
            .filter(phrase -> !phrase.equals("写真の無断転載"))
            .collect(Collectors.toSet()));
  }

  @Test
  void oddDocumentsDoNoHarm() {
    for (String text :
        List.of("", "の", "あ", "𠮷", "(あ)", "漢(", "漢".repeat(5000), "A ".repeat(500))) {
      assertTrue(phrases(trainOn(3, text)).stream().allMatch(text::contains), text);
    }
  }

  @Test
  void threadsDoNotChangeTheModel() {
    assertArrayEquals(
        SmallSite.PHRASES.toBytes(), SmallSite.train(SmallSite.DOCUMENTS, 3).toBytes());
  }

  @Test
  void theFileIsReadBackWholeOrRefused() throws IOException {
    byte[] file = SmallSite.PHRASES.toBytes();
    assertArrayEquals(file, PhraseModel.load(new ByteArrayInputStream(file), "p").toBytes());
    assertThrows(
        ModelException.class,
        () -> PhraseModel.load(new ByteArrayInputStream(Arrays.copyOf(file, 99)), "p"));
  }

  @Test
  void theShippedFileIsTheEmptyModel() throws IOException {
    assertEquals(0, PhraseModel.read(Path.of("solr-config/conf/phrases.kugiri")).size());
  }

  private static PhraseModel trainOn(int copies, String text) {
    return SmallSite.train(
        IntStream.range(0, copies).mapToObj(i -> Document.of("d" + i, text)).toList(), 1);
  }

  private static Set<String> phrases(PhraseModel model) {
    return IntStream.range(0, model.size()).mapToObj(model::phrase).collect(Collectors.toSet());
  }
}
