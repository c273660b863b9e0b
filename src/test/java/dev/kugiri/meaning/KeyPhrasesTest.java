package dev.kugiri.meaning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.nouns.NounFinder;
import dev.kugiri.train.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Which runs are compounds, and which of those become key phrases. */
class KeyPhrasesTest {
  private static final String FOOTER = "詳細は広報窓口の担当係員にお尋ねください。問合せ時間。年末年始は休業。";

  @Test
  void aWordOfAnEnglishSentenceIsNoCompound() {
    assertCompounds("Testing modules in Service Worker\nReact 18", "react");
  }

  @Test
  void aVersionIsNoPartOfAName() {
    assertCompounds("pnpm v7.17.0リリース。V8とアクシアル リテイリングは", "pnpm", "v8", "アクシアル リテイリング");
    assertEquals(List.of("Quux"), phrases("Release v2.0.0 · Quux", "Quux v2.0.0リリース。"));
  }

  @Test
  void aNameIsFoundBeforeItsReadingAndAsAWholeTitle() {
    assertEquals("星見光学", phrases("", "星見光学（ほしみこうがく）は望遠鏡を作る。").get(0));
    assertEquals("星野天文", phrases("星野天文", "星野 天文は望遠鏡で星を見た。").get(0));
  }

  @Test
  void aLabelAndTheRunTogetherWordsOfAHeadlineAreNoPhrases() {
    assertFalse(phrases("", "天体写真：山田").contains("天体写真"));
    assertEquals(List.of("望遠鏡"), phrases("彗星接近観測者が集まる", "望遠鏡を並べた。望遠鏡で見る。"));
    assertEquals(List.of(), phrases("Designing better target sizes", "という話。"));
  }

  @Test
  void ofTwoFormsOfANameOneIsKept() {
    List<String> phrases = phrases("岡山県立天文台の話", "岡山県立天文台は古い。岡山天文台を見る。岡山天文台へ行く。");
    assertEquals(1, phrases.stream().filter(phrase -> phrase.startsWith("岡山")).count());
  }

  @Test
  void theEndOfAWordAndAModifierAreNoPhrases() {
    assertEquals(List.of(), phrases("", "みな、ぶっち切望遠鏡を見る。またもっち切望遠鏡が要る。"));
    assertEquals(List.of("天体写真"), phrases("望遠鏡用の天体写真", "望遠鏡用の天体写真だ。望遠鏡用の天体写真を見る。"));
  }

  @Test
  void datesAndAmountsAreNoCompounds() {
    assertCompounds("2024年4月の午後3時に約100人が会場へ", "会場");
  }

  @Test
  void aCompoundThatTheLimitCutsIsLeftOut() {
    assertCompounds("。".repeat(DocumentText.MAX_LENGTH - 7) + "年金の国民健康保険", "年金");
  }

  @Test
  void articlesHaveUpToFivePhrasesOfTheirOwnAndNoneInsideAnother() {
    int without = 0;
    for (Document document : Sample.DOCUMENTS) {
      List<String> phrases = SampleMeaning.describe(SampleMeaning.MODEL, document).keyPhrases();
      assertTrue(phrases.size() <= 5);
      without += phrases.isEmpty() ? 1 : 0;
      for (String phrase : phrases) {
        assertTrue(String.join("\n", document.values()).contains(phrase), phrase);
        assertEquals(1, phrases.stream().filter(other -> other.contains(phrase)).count(), phrase);
      }
    }
    assertTrue(without <= 3, without + " have none");
  }

  @Test
  void aNewSubjectIsFoundAsTheDocumentSpellsIt() {
    assertEquals("ＮＩＳＡ口座", phrases("ＮＩＳＡ口座を開く", "ＮＩＳＡ口座は一人に一つだ。今回はNISA口座の手順を見直した。").get(0));
  }

  @Test
  void aNameThatStartsInHiraganaIsWhole() {
    List<String> phrases = phrases("ふるさと納税制度の話", "「ふるさと納税制度」は寄附だ。ふるさと納税制度を使う。");
    assertEquals("ふるさと納税制度", phrases.get(0));
  }

  @Test
  void twoNamesWithAParticleBetweenThemStayApart() {
    List<String> phrases = phrases("天文台と望遠鏡の話", "天文台と望遠鏡を見る。天文台と望遠鏡は古い。");
    assertEquals(Set.of("天文台", "望遠鏡"), Set.copyOf(phrases));
  }

  @Test
  void whatOnlyRefersBackIsNoPhrase() {
    assertEquals(List.of("岡山天文台"), phrases("", "岡山天文台は山にある。同天文台は古い。同天文台を見る。岡山天文台へ行く。"));
  }

  @Test
  void aVerbsStemIsNoPhrase() {
    assertFalse(phrases("", "再見直しをする。再見直しは大切だ。再見直しを急ぐ。").contains("再見直"));
  }

  @Test
  void aFooterAndThePartOfALongerNameAreNoPhrases() {
    List<Document> site = new ArrayList<>();
    for (Document document : Sample.DOCUMENTS) {
      String title = document.title() + (site.size() % 20 == 0 ? "、千代田区丸の内で" : "");
      site.add(
          new Document(document.id(), title, List.of(title, document.values().get(1) + FOOTER)));
    }
    MeaningModel model = SampleMeaning.train(site);
    for (Document document : site) {
      for (String phrase : SampleMeaning.describe(model, document).keyPhrases()) {
        assertFalse(FOOTER.contains(phrase) || phrase.equals("千代田区丸"), phrase);
      }
    }
  }

  private static List<String> phrases(String title, String text) {
    return SampleMeaning.MODEL.describe(title, List.of(text)).keyPhrases();
  }

  private static void assertCompounds(String text, String... expected) {
    NounFinder finder = new NounFinder(List.of());
    assertEquals(
        List.of(expected),
        List.copyOf(CompoundUse.in(DocumentText.of("", List.of(text)), finder).keySet()));
  }
}
