package dev.kugiri.words;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.store.ModelException;
import dev.kugiri.text.AwkwardText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The overrides file, and what each kind of fix does to a cut. */
class OverridesTest {
  private static final WordModel MODEL =
      new WordModel.Builder()
          .add("関西国際空港", 50, true)
          .add("関西", 100, true)
          .add("国際", 100, true)
          .add("空港", 100, true)
          .add("東京", 100, true)
          .add("の", 500, false)
          .add("へ", 500, false)
          .add("さくら", 20, false)
          .build();

  @Test
  void withoutFixesTheModelDecides() throws IOException {
    assertEquals("東京 の 関西国際空港", cut("", "東京の関西国際空港"));
  }

  @Test
  void keepsAWordWhole() throws IOException {
    assertEquals("東京の空港 へ", cut("東京の空港", "東京の空港へ"));
  }

  @Test
  void cutsWhereItIsTold() throws IOException {
    assertEquals("関西国際 空港 へ", cut("関西国際　空港", "関西国際空港へ"));
  }

  @Test
  void neverMakesABannedWord() throws IOException {
    assertEquals("関西 国際 空港", cut("!関西国際空港", "関西国際空港"));
    assertNotEquals("ルモラ", cut("!ルモラ", "ルモラ"), "unknown words can be banned too");
  }

  @Test
  void theFirstAndThenTheLongestFixWins() throws IOException {
    assertEquals("東京都 の 京都", cut("京都\n東京\n東京都", "東京都の京都"));
  }

  @Test
  void aFixMayHoldSignsButCutsNoLatinRun() throws IOException {
    assertEquals(
        "c++ c# google go 1,2", cut("C++\nC# # a language\ngo\n\"1,2\"", "C++ C# Google Go 1,2"));
  }

  @Test
  void whatIsKeptWholeIsAContentWord() throws IOException {
    assertFalse(new Segmenter(MODEL).words("さくら").get(0).content());
    assertTrue(new Segmenter(MODEL, Overrides.parse("さくら")).words("さくら").get(0).content());
  }

  @Test
  void entriesAndTextMeetInNormalForm() throws IOException {
    assertEquals("デジ カメ1", cut("ﾃﾞｼﾞ ｶﾒ１", "テ\u3099ジカメ1"));
  }

  @Test
  void acceptsAKuromojiUserDictionary() throws IOException {
    String dictionary =
        """
        # 複合名詞を分ける
        関西国際空港,関西 国際空港,カンサイ コクサイクウコウ,カスタム名詞
        "東京の空港","東京の空港","トウキョウノクウコウ","カスタム名詞" # quoted
        """;
    assertEquals("関西 国際空港 へ 東京の空港", cut(dictionary, "関西国際空港へ東京の空港"));
  }

  @Test
  void aFileAsPeopleSaveItMeansTheSame() throws IOException {
    Overrides saved = Overrides.parse("\uFEFF＃ note\r\n\r\n！さくら\r\n　関西\t国際 \r\n,,,\r\n関西 国際\r\n");
    assertEquals(Overrides.parse("関西 国際\n!さくら").fingerprint(), saved.fingerprint());
    assertNotEquals(Overrides.parse("関西国際\n!さくら").fingerprint(), saved.fingerprint());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          !の | one character
          !東京 都 | exactly one word
          !wifi | for kanji and kana
          東 京 | line 1 says something else
          大阪,大阪 | has 4 fields
          大阪府,大阪 都,オオサカ ト,名詞 | do not spell
          大阪;大阪;オオサカ;名詞 | commas between its fields
          "大阪 | never closed
          。。 | has no letter
          """)
  void aBadLineIsNamed(String line, String cause) {
    String message =
        assertThrows(ModelException.class, () -> Overrides.parse("東京\n" + line)).getMessage();
    assertTrue(message.startsWith("overrides: line 2: ") && message.contains(cause), message);
  }

  @Test
  void anotherEncodingIsNamedWithItsLine() {
    byte[] file = "# fixes\n東京".getBytes(Charset.forName("Shift_JIS"));
    ModelException refusal =
        assertThrows(
            ModelException.class, () -> Overrides.load(new ByteArrayInputStream(file), "o.txt"));
    assertEquals("o.txt: line 2 is not UTF-8; save the file as UTF-8", refusal.getMessage());
  }

  @Test
  void aFixHoldsWhereverAWindowEnds() throws IOException {
    Segmenter segmenter = new Segmenter(MODEL, Overrides.parse("関 西国 際空 港"));
    for (int padding = 0; padding < 7; padding++) {
      List<Word> words = segmenter.words("。".repeat(padding) + "関西国際空港へ".repeat(1500));
      assertEquals("関 西国 際空 港 へ ".repeat(1500).strip(), texts(words));
    }
  }

  @Test
  void anyFileIsRefusedByLineOrLeavesEveryTextCuttable() throws IOException {
    Random random = new Random(3);
    int accepted = 0;
    for (int round = 0; round < 3000; round++) {
      String lines = "!\"# ".charAt(random.nextInt(4)) + AwkwardText.next(random, 6);
      Overrides overrides;
      try {
        overrides = Overrides.load(new ByteArrayInputStream(lines.getBytes(UTF_8)), "fuzz");
      } catch (ModelException refusal) {
        assertTrue(refusal.getMessage().startsWith("fuzz: line "), refusal.getMessage());
        continue;
      }
      accepted++;
      List<Word> words = new Segmenter(MODEL, overrides).words(lines + "。Z9Z");
      assertEquals("z", words.get(words.size() - 1).text(), lines);
    }
    assertTrue(accepted > 500 && accepted < 2900, "both outcomes occur: " + accepted);
  }

  private static String cut(String overrides, String text) throws IOException {
    return texts(new Segmenter(MODEL, Overrides.parse(overrides)).words(text));
  }

  private static String texts(List<Word> words) {
    return words.stream().map(Word::text).collect(joining(" "));
  }
}
