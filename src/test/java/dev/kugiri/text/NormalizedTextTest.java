package dev.kugiri.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.text.Normalizer.Form;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The normaliser's rules, one kind of writing at a time. */
class NormalizedTextTest {
  static Stream<Arguments> folds() {
    return Stream.of(
        Arguments.of("half-width kana", "ﾃﾞｼﾞﾀﾙﾊﾟﾝｰ･ｳﾞ", "デジタルパンー・ヴ"),
        Arguments.of("decomposed marks", "カ\u3099ハ\u309Ae\u0301", "ガパé"),
        Arguments.of("spacing marks", "カ゛スは゜", "ガスぱ"),
        Arguments.of("a mark that composes with nothing", "あ゛あ", "ああ"),
        Arguments.of("width and case", "Ｒｏｕｔｅｒ１２ΟΔΟΣ", "router12οδοσ"),
        Arguments.of("variation selectors", "辻\uDB40\uDD00堂葛\uFE00", "辻堂葛"),
        Arguments.of("invisible characters", "\uFEFF個\u200B人\u00AD情\0報", "個人情報"),
        Arguments.of("kana iteration marks", "つゝじいすゞぶゝハヾ", "つつじいすずぶふハバ"),
        Arguments.of("a decomposed iteration mark", "すゝ\u3099", "すず"),
        Arguments.of("an iteration mark with nothing to repeat", "ゝ山ゞ", "ゝ山ゞ"),
        Arguments.of("dashes inside katakana", "スケ―トコ－ヒ−カップ", "スケートコーヒーカップ"),
        Arguments.of("a hyphen in half-width kana", "ｺﾝﾋﾟｭ-ﾀ", "コンピュータ"),
        Arguments.of("dashes that are dashes", "パリ-ローマ、ロンドン―パリ、東京—大阪", "パリ-ローマ、ロンドン-パリ、東京-大阪"),
        Arguments.of("a long vowel mark as a hyphen", "03ー1234 QXｰ4", "03-1234 qx-4"),
        Arguments.of("line wraps", "定期点\n検は毎\r\n月ケ\rース", "定期点検は毎月ケース"),
        Arguments.of("breaks that are no wrap", "a\nb山\n\n川\n　森", "a b山 川 森"),
        Arguments.of("squares and ligatures", "㍿㌔ﬁ㎏ゟ", "株式会社キロfikgより"),
        Arguments.of("signs beside words", "Lumora™①2020", "lumora™(1)2020"),
        Arguments.of("radicals", "⻑期⽇程⻄⼾⿊", "長期日程西戸黒"),
        Arguments.of("compatibility kanji", "\uFA19\uD87E\uDC04", "神你"),
        Arguments.of("skin tones and keycaps", "👍🏽1\uFE0F\u20E3", "👍1"),
        Arguments.of("broken surrogates", "壊\uD842字\uDFB7末\uD83D", "壊\uFFFD字\uFFFD末\uFFFD"),
        Arguments.of("other scripts", "\u1109\u1165\u110B\u116E\u11AF กิน", "서울 กิน"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("folds")
  void folds(String kind, String written, String normal) {
    assertEquals(normal, NormalizedText.of(written).toString(), kind);
  }

  @Test
  void offsetsCoverABaseWithItsMarks() {
    assertEquals(
        List.of("ｶﾞ", "辻\uDB40\uDD00", "㌔", "㌔", "𩸽"), originals("\u200Bｶﾞ辻\uDB40\uDD00\n㌔𩸽"));
  }

  @Test
  void aFoldByContextKeepsTheOtherForm() {
    NormalizedText text = NormalizedText.of("つゝ時々部分々々");
    assertEquals("つつ時々部分々々", text.toString());
    assertEquals("つゝ時々部分々々", string(IntStream.range(0, 8).map(text::literal)));
    assertEquals("つつ時時部分部分", string(IntStream.range(0, 8).map(text::spelledOut)));
  }

  @Test
  void aFullStopEndsASentenceExceptInsideAWordOrNumber() {
    assertEquals(Script.PUNCTUATION, NormalizedText.of("3.14").script(1));
    assertEquals(Script.SENTENCE_END, NormalizedText.of("3．次").script(1));
    assertEquals(Script.SENTENCE_END, NormalizedText.of("山\r\n \r\n川").script(1));
    assertEquals(Script.SPACE, NormalizedText.of("a\r\nb").script(1));
  }

  @Test
  void everyCharacterMeetsItsDecomposedForm() {
    for (int codePoint = 0; codePoint < 0x3100; codePoint++) {
      String written = Character.toString(codePoint);
      String decomposed = java.text.Normalizer.normalize(written, Form.NFD);
      // The two dotted and iota forms have a lower case of another length.
      boolean specialCasing = codePoint == 'İ' || decomposed.contains("\u0345");
      if (Character.isLetter(codePoint) && !specialCasing) {
        assertEquals(
            NormalizedText.of(written).toString(),
            NormalizedText.of(decomposed).toString(),
            Integer.toHexString(codePoint));
      }
    }
  }

  @Test
  void offsetsNeverGoBackOrPastTheEnd() {
    Random random = new Random(1);
    for (int round = 0; round < 5000; round++) {
      String original = AwkwardText.next(random, 12);
      NormalizedText text = NormalizedText.of(original);
      for (int i = 0; i < text.length(); i++) {
        assertTrue(text.start(i) <= text.end(i) && text.end(i) <= original.length(), original);
        assertTrue(i == 0 || text.start(i - 1) <= text.start(i), original);
        assertTrue(i == 0 || text.end(i - 1) <= text.end(i), original);
      }
    }
  }

  private static List<String> originals(String original) {
    NormalizedText text = NormalizedText.of(original);
    return IntStream.range(0, text.length())
        .mapToObj(i -> original.substring(text.start(i), text.end(i)))
        .toList();
  }

  private static String string(IntStream codePoints) {
    int[] all = codePoints.toArray();
    return new String(all, 0, all.length);
  }
}
