package dev.kugiri.nouns;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.text.NormalizedText;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where runs begin and end. In the tables, an edge that is not free has a tilde. */
class NounFinderTest {
  private static final NounFinder FINDER =
      new NounFinder(List.of("育て", "ごみ", "受け", "強い", "払い", "さいたま市", "たこ焼", "焼き"));

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          particles;            国民健康保険の加入は;               国民健康保険|加入
          nouns with kana;      子育て支援と粗大ごみ収集;           子育て支援|粗大ごみ収集
          a name in kana;       本社はさいたま市にある;             本社|さいたま市
          two that overlap;     たこ焼きを;                           たこ焼き
          kana in an ending;    すごみのある話;                     話
          a compound verb;      打ち上花火とご飯;                   打ち上花火|ご飯
          a verb's stem;        見込まれる、目指し、話した;         見込~|目指~|話~
          a noun made a verb;   発表する;                           発表
          a verb by its object; 通報を受け警察は、受けが;           通報|受~|~警察|受け
          an adjective;         強い地震と支払い方法;               強い~|地震|支払い方法
          the end of a word;    覚せい剤と新しい機能、その後自宅;   覚~|~剤|新~|機能|~後自宅
          a conjunction;        個人又は法人及び団体;               個人|法人|団体
          a foreign name;       バラク・オバマと税・年金;           バラク・オバマ|税|年金
          signs in names;       Node.jsとWi-FiとC++とC#とM&A;       Node.js|Wi-Fi|C++|C#|M&A
          capitals;             Service Worker for the web;         Service Worker|for|the|web
          a particle after all; npm installを、アクシアル リテイリングは; npm install|アクシアル リテイリング
          the fields of a list; アスピリン バイエル 1錠;            アスピリン|バイエル|1錠
          a wide space in one;  錠 ノボ　ノルディスク 1錠;          錠|ノボ　ノルディスク|1錠
          a version;            Lit v2.0を;                         Lit|v2.0
          a heading;            戻り値¶配列を返す;                  戻り値|配列|返~
          """)
  void aRunStandsBetweenGrammarAndPunctuation(String kind, String text, String expected) {
    assertEquals(
        expected,
        runs(text.replace('¶', '\n')).stream()
            .map(
                run -> (run.startsFree() ? "" : "~") + run.spelling() + (run.endsFree() ? "" : "~"))
            .collect(Collectors.joining("|")));
  }

  @Test
  void aWrappedLineDoesNotPartARun() {
    assertEquals("国民健康保険", runs("これは、".repeat(8) + "国民健\r\n康保険です").get(0).spelling());
  }

  @ParameterizedTest
  @CsvSource({
    "朝日新聞によると, ATTRIBUTION",
    "太陽誘電（たいようゆうでん）は, SUBJECT",
    "「年金」を, OBJECT",
    "MySQL を, OBJECT",
    "Lit 2.0リリース, NAME",
    "改善した, VERB",
    "継がれる, ENDING",
    "払いやすい, ENDING",
    "場所：本庁, COLON"
  })
  void whatFollowsIsFoundPastQuotesAndAsides(String text, Follower expected) {
    assertEquals(expected, runs(text).get(0).follower());
  }

  @Test
  void theRunsOfAnyTextAreInOrderAndHaveNoQuerySyntax() {
    String[] pieces = "育て,ごみ,を,の,お,又,は,漢,𠮷,ア,ー,㍿,A,b,v,1,.,・,+,(,), ,　,\n,\",\\,😀".split(",");
    Random random = new Random(1);
    for (int i = 0; i < 5000; i++) {
      String text =
          random.ints(12, 0, pieces.length).mapToObj(p -> pieces[p]).collect(Collectors.joining());
      int end = 0;
      for (Run run : runs(text)) {
        assertTrue(run.from() >= end && run.to() > run.from(), text);
        assertFalse(run.normalized().matches("(?s).*[\"\\\\()\n].*| .*|.* "), text);
        assertFalse(
            run.follower() == Follower.ENDING && run.endsFree() && run.normalized().endsWith("漢"),
            text);
        end = run.to();
      }
    }
  }

  private static List<Run> runs(String text) {
    return FINDER.runs(text, NormalizedText.of(text));
  }
}
