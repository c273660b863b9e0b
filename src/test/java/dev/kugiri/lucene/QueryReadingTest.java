package dev.kugiri.lucene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.train.Sample;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.QueryVisitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How much of a text a hit needs, and what a query costs. The texts are model-written. */
class QueryReadingTest {
  private final WordModel model;
  private final KugiriSearch kugiri;
  private final KugiriQueryParser parser;

  QueryReadingTest() throws IOException {
    model = Sample.STARTER.words();
    kugiri = new KugiriSearch(model);
    parser = kugiri.parser(Map.of(SearchField.NAME, 1f));
  }

  private List<String> find(String query, String... texts) throws IOException {
    return new SearchField(kugiri.indexAnalyzer(), texts).find(parser.parse(query).query());
  }

  /** Each term is a lookup in every segment, which is most of what a keyword costs. */
  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "猫, 4",
    "発表, 4",
    "津波警報, 7",
    "読む, 5",
    "食べる, 6",
    "わかる, 20",
    "売り上げ, 10",
    "りんご, 7",
    "ゴミ, 9",
    "プリンター, 10",
    "1万5000円, 9",
    "has_many, 5",
    "初めて月に着陸した宇宙船は？, 23"
  })
  void aQueryOfEachKindHasSoManyTerms(String query, int count) {
    Set<Term> terms = new HashSet<>();
    parser.parse(query).query().visit(QueryVisitor.termCollector(terms));
    assertEquals(count, terms.size(), terms.toString());
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({
    "S3設定, S3 設定",
    "404ページ, 404 ページ",
    "住宅金利, 住宅 金利",
    "N+1問題, N+1 問題",
    "CSV読み込み, CSV 読み込み"
  })
  void aSpaceChangesNoHit(String joined, String spaced) throws IOException {
    String[] words = spaced.split(" ");
    String[] texts = {joined, words[1] + "がある" + words[0], words[0] + "だけ", words[1] + "だけ"};
    assertEquals(List.of(texts[0], texts[1]), find(joined, texts));
    assertEquals(Set.of(texts[0], texts[1]), Set.copyOf(find(spaced, texts)));
  }

  @Test
  void aQuestionAboutOneCompoundNeedsAllOfIt() throws IOException {
    assertEquals(List.of("東日本大震災の記録"), find("東日本大震災はいつ？", "東日本大震災の記録", "東の大きな町", "日本の震災"));
  }

  @Test
  void aQuestionNeedsItsRareWordsAndNotItsCommonOnes() throws IOException {
    assertEquals(
        List.of("望遠鏡の保管"), find("日本で望遠鏡を使った後は、どこに保管すればいいですか", "望遠鏡の保管", "日本の山", "どこにあればいいですか"));
  }

  @Test
  void colloquialGrammarHidesNoWord() throws IOException {
    for (String question : List.of("印鑑ってどうやったらええんかな", "印鑑がいて困っています", "印鑑について知りたい")) {
      assertEquals(List.of("印鑑の登録"), find(question, "印鑑の登録", "知りたい話"), question);
    }
  }

  @Test
  void howToAsksForTheSubjectsPagesThoughOthersSayHow() throws IOException {
    assertEquals(
        Set.of("望遠鏡を覗く", "望遠鏡と箸の使い方"), Set.copyOf(find("望遠鏡の使い方", "望遠鏡を覗く", "望遠鏡と箸の使い方", "箸の使い方")));
  }

  @Test
  void anOrdinalAndAConjunctionEndTheWordBeforeThem() throws IOException {
    // A model of statutes takes these for words.
    KugiriSearch statutes = new KugiriSearch(model, Overrides.parse("法第\n所又"));
    SearchField field = new SearchField(statutes.indexAnalyzer(), "特許法。第二条。居所と住所。", "特許の話");
    for (String query : List.of("特許法第二条", "特許法第2条", "住所又は居所")) {
      assertEquals(
          1,
          field.find(statutes.parser(Map.of(SearchField.NAME, 1f)).parse(query).query()).size(),
          query);
    }
  }

  @Test
  void aBranchNumberBelongsToItsArticle() throws IOException {
    String[] texts = {"第三条の二による", "第3条の2による", "第三条には二と2がある", "第十三条の二による"};
    for (String query : List.of("第三条の二", "第3条の2")) {
      assertEquals(Set.of(texts[0], texts[1]), Set.copyOf(find(query, texts)), query);
    }
    assertEquals(1, find("第三条の二年", "二年と定める第三条").size());
  }

  @Test
  void aStrengthAfterANameIsNoTailOfAnother() throws IOException {
    assertEquals(List.of("ゼルク錠5mg"), find("ゼルク錠5mg", "ゼルク錠5mg", "ゼルク錠2.5mg"));
  }

  @Test
  void aTitleAndAnIdentifierRankTheirOwnPageFirst() throws IOException {
    String mention = "has_many と has_many と has_many を使う";
    assertEquals("has_many", find("has_many", mention, "has_many", "it has many").get(0));
    assertEquals("it has many", find("has_many", mention, "has_many", "it has many").get(2));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          マイグレーションのやり方 | マイグレーション
          渋谷のラーメン屋 | 渋谷 ラーメン
          1ダースはいくつ？ | ダース
          日本 鶴見亀吉氏 | 鶴見 亀吉
          tar -czf | "tar -czf"
          """)
  void aTextThatFindsNothingHasLooserOnes(String query, String looser) {
    assertTrue(
        parser.parse(query).looser().contains(looser), parser.parse(query).looser().toString());
  }

  @Test
  void noLooserTextLosesTheSubjectOrAnOperator() {
    assertEquals(List.of(), parser.parse("ゼルクナール").looser());
    assertEquals(List.of("ゼルクナール"), parser.parse("ゼルクナール 東京").looser());
    for (String query : List.of("\"京都 紅葉\" 寺", "京都 紅葉 -寺", "京都 AND 紅葉", "search:京都 紅葉")) {
      assertFalse(parser.parse(query).mayRelax(), query);
      assertEquals(List.of(), parser.parse(query).looser(), query);
    }
    parser.setOperator(Occur.MUST);
    assertEquals(List.of(), parser.parse("京都 紅葉").looser());
  }

  @Test
  void anExclusionRemovesOnlyItsOwnWord() throws IOException {
    assertEquals(List.of("卵を生む鳥"), find("鳥 -生まれる", "卵を生む鳥", "鳥が生まれた"));
    assertEquals(List.of("公園で男が子を待つ"), find("公園 -男の子", "公園で男が子を待つ", "公園の男の子"));
  }

  @Test
  void withoutOperatorsEverySignIsText() throws IOException {
    String[] texts = {"圧縮には tar -czf を使う", "tar で展開する"};
    assertEquals(List.of(texts[1]), find("tar -czf", texts));
    parser.setOperators(false);
    assertEquals(List.of(texts[0]), find("tar -czf", texts));
  }

  @Test
  void onlyAFewPatternsReadTheIndexAndTheRestAreText() throws IOException {
    assertEquals(1, find("/.*hon./", "iPhoneのケース", "地震").size());
    ParsedQuery many = parser.parse("/.*a/ /.*b/ /.*c/ /.*d/ /.*e/");
    assertTrue(many.isTruncated());
    assertFalse(parser.parse("/.*a/ /.*b/ /.*c/ /.*d/").isTruncated());
  }

  /** The query's analyzer names only the terms that new documents get. */
  @ParameterizedTest
  @CsvSource({"1, 3", "2, 3", "3, 1", "3, 2"})
  void formsAreFoundInDocumentsOfAnyVersionUnderAnyOther(int stored, int named) throws IOException {
    List<String> texts = List.of("京都で本を読んだ", "京都の本を読みます", "京都の読者");
    SearchField field =
        new SearchField(
            i -> new KugiriAnalyzer(Mode.INDEX, model).withTerms(i == 1 ? named : stored), texts);
    KugiriQueryParser naming =
        new KugiriQueryParser(
            new KugiriAnalyzer(Mode.QUERY, model).withTerms(named), SearchField.NAME);
    assertEquals(
        Set.copyOf(texts.subList(0, 2)), Set.copyOf(field.find(naming.parse("京都 読む").query())));
  }
}
