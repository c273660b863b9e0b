package dev.kugiri.lucene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.train.Sample;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.charfilter.HTMLStripCharFilter;
import org.apache.lucene.analysis.core.UpperCaseFilter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A visitor's keywords, operators and questions, by what they find. The texts are model-written.
 */
class KugiriQueryParserTest {
  private final WordModel model;

  KugiriQueryParserTest() throws IOException {
    model = Sample.STARTER.words();
  }

  private KugiriQueryParser parser(int terms) {
    return new KugiriQueryParser(
        new KugiriAnalyzer(Mode.QUERY, model).withTerms(terms), SearchField.NAME);
  }

  private SearchField index(int terms, String... texts) {
    return new SearchField(new KugiriAnalyzer(Mode.INDEX, model).withTerms(terms), texts);
  }

  /** Each row has the first version of the terms that it holds for, a query, hits and others. */
  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1 | 読む | 本を読んだ;読みました;読まない | 読者の声;読書
          1 | 読んでいた | 本を読む;読みました | 読者の声
          1 | 泳いだ | 川で泳ぐ;泳ぎます | 水泳の選手
          1 | 行った | 学校へ行く;式を行う | 銀行の窓口
          1 | 食べられない | よく食べる;食べた | 食品の棚
          1 | 見る | 海を見た;見ない | 見学の日
          1 | 高かった | 山が高い;高く飛ぶ | 高校の門
          1 | 愛する | 国を愛した;愛される | 愛知の町
          1 | わかった | 意味がわかる;わからない | 友とわかれた
          2 | うける | 試験をうけた;連絡をうけ、急いだ | ほうけんの話
          1 | 提出しました | 書類の提出 | 提案を出した
          2 | 示す | 例を示した | 身分証を提示した
          1 | 取り組む | 課題に取組んだ;取り組みます | 取材の組
          3 | 行なう | 式を行う | 銀行の窓口
          1 | 子どもの権利 | 権利は子どもにもある | 椅子の権利
          1 | 安い店 | この店は安かった | 安全な店
          1 | 京都のおみやげ | おみやげは京都で買う | 京都の寺
          1 | ふるさと納税 | ふるさと納税の手続 | 納税の手続
          1 | 奥さん | 隣の奥さん | 山の奥
          1 | 私たち | 私たちの町 | 私の町
          1 | 田中さんの本 | 田中氏が書いた本 | 鈴木さんの本
          1 | 猫の餌 | 猫に餌をやる;餌を待つ猫 | 犬の餌;猫がいる。魚の餌を買う
          1 | 障がい者 | 障がい者の席 | 障がいのある若い者
          1 | 覚せい剤 | 覚せい剤の所持 | 目を覚ます洗剤
          1 | くまモン | くまモンの絵 | 早くまとめたモンゴルの話
          1 | 動かない | 車が動く;動いた | 運動の会
          3 | 5％ | 税率は5%だ;5パーセントの税 | 5人の客;税率は2.5%だ;15%の税
          3 | ギリシャ | ギリシアの島 | ギニアの島
          1 | 地震 ‐津波 | 地震の朝 | 地震と津波
          1 | 逃げたいのですが | 裏口から逃げた | 逃走の跡
          3 | イヤホン | イヤフォンの音 | イヤリングの店
          2 | 1000人 | 千人の客;1,000人の客 | 数千人の客;二千人の客
          1 | 丸の内 | 丸ノ内の駅 | 日の丸の旗
          1 | お知らせ | 知らせが届く | 知事の会見
          1 | 引っ越し | 引越の日;引越しの日 | 引き出しを越える
          2 | 引越 | 引っ越しの日 | 引いて越える
          2 | 立入禁止 | 立ち入り禁止の札 | 立って入るのは禁止
          2 | 取扱説明書 | 取り扱い説明書を読む | 説明書を取る
          3 | 申込書 | 申し込み書を出す | 申告書を出す
          2 | 長期 | 長期の休み | 長い期間の休み
          3 | 自由が丘 | 自由ヶ丘の駅 | 自由な丘
          3 | 6か月 | 六ヶ月の間;6箇月の間 | 6日の月
          1 | 國學院 | 国学院の門 | 国の学院
          3 | ヴィンテージ | ビンテージの服 | ピンテージの服
          3 | キャノン | キヤノンの工場 | キノンの構造
          3 | インタフェース | インターフェイスの設計 | インタビューのフェース
          1 | コピー | 紙のコピー | コピペの文
          3 | 1万5000円 | 15,000円;一万五千円;1万5千円;1.5万円 | 1万円;15万円
          1 | 二〇二〇年 | 2020年の夏;二千二十年の夏 | 2002年の夏
          1 | 九州 | 九州の旅 | 米国の9州
          3 | 平成30年 | 平成三十年の夏 | 平成20年と昭和30年
          1 | 午前10時30分 | 午前10時30分に開く | 午前9時30分と午後10時
          2 | 500円 | 500円の品 | 1,500円の品;1万500円の品;2500円の品
          1 | 03(1234)5678 | 03-1234-5678;0312345678 | 03-5678-1234
          2 | C | C言語の本 | C++の本;C#の本
          2 | C++ 入門 | C++11の入門 | C言語の入門;C#の入門
          1 | notepad | Notepad++で書く | noteで書く
          1 | café | 駅前のcafe | 駅前のcave
          1 | libraries | 古いlibrary | 古いlibra
          1 | 地震 －津波 | 地震の朝 | 地震と津波
          1 | 地震 NOT 津波 | 地震の朝 | 地震と津波
          1 | 地震　−（津波　OR　火災） | 地震の朝 | 地震と津波;地震と火災
          1 | 京都 寺 OR 神社 | 京都の寺;京都の神社 | 奈良の神社;京都の川
          1 | 京都 AND 寺 OR 神社 | 京都の寺;奈良の神社 | 奈良の寺
          1 | （京都　ＯＲ　奈良）　寺 | 京都の寺;奈良の寺 | 奈良の鹿
          1 | 住宅金利 OR 為替 | 住宅ローンの金利;為替の動き | 住宅の話
          1 | “参加しない” 会議 | 会議に参加しない | 会議に参加します
          1 | 会議 -"参加しない" | 会議に参加します | 会議に参加しない
          1 | -津波 | 地震の朝 | 地震と津波
          1 | 地震 OR | 地震 OR 噴火 | 噴火の朝
          1 | search:地震 | 地震の朝 | searchの朝
          1 | note:地震 | note:地震の朝 | 地震の朝
          1 | iph* ケース | iPhoneのケース | iPadのケース
          1 | iphome~1 | iPhoneのケース | iPadのケース
          1 | (株)青葉 | (株)青葉の決算 | 青葉の決算
          1 | ーターの故障 | モーターの故障 | 扉の故障
          1 | 税金の支払いはどうすればいいですか | 税金の話 | これはどうすればいいですか
          1 | 渡邊さんはどこにいますか？ | 渡辺の家 | 鈴木さんはどこにいますか
          3 | 渡辺さんはどこにいますか？ | 渡邊の家 | 鈴木さんはどこにいますか
          1 | 渡邊さんは市役所の窓口で何の書類を提出しますか？ | 渡辺の家 | 鈴木の家
          """)
  void findsWhatWasMeantAndNoMore(int since, String query, String hits, String others)
      throws IOException {
    for (int terms = since; terms <= KugiriTokenizer.LATEST_TERMS; terms++) {
      SearchField field = index(terms, (hits + ";" + others).split(";"));
      assertEquals(
          Set.of(hits.split(";")),
          Set.copyOf(field.find(parser(terms).parse(query).query())),
          "terms " + terms);
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          渡邊 | 駅の前で待っていた渡邊です | 渡辺です
          渡辺 | 駅の前で待っていた渡辺です | 渡邊です
          売上 | 先月に集計した売上です | 売り上げです
          プリンター | 先月に買ったプリンターです | プリンタです
          cafe | 駅の前にあるcafeです | caféです
          1万円 | 年会費は1万円です | 一万円です
          住宅金利 | 先月に上がった住宅金利です | 住宅の金利
          """)
  void whatWasTypedRanksFirst(String query, String typed, String other) throws IOException {
    SearchField field = index(3, other, typed, typed + "。", typed + "。。", "雨", "風", "雪");
    assertEquals(other, field.find(parser(3).parse(query).query()).get(3));
  }

  @Test
  void wholeWordsRankFirstAllThroughATextAndCanBeAskedForAlone() throws IOException {
    String opening = "今日は朝から雨が降っている。".repeat(20);
    String inside = opening + "タイトルとタイトルとタイトル";
    String whole = opening + "来月になったら友人とタイへ行くつもりだ";
    SearchField field = index(3, inside, whole);
    KugiriQueryParser parser = parser(3);
    assertEquals(List.of(whole, inside), field.find(parser.parse("タイ").query()));
    parser.setWholeWords(true);
    assertEquals(List.of(whole), field.find(parser.parse("タイ").query()));
    assertEquals(List.of(whole), field.find(parser.parse("\"タイ\"").query()));
    assertEquals(List.of(whole), field.find(parser.parse("タイはどこにありますか").query()));
  }

  @Test
  void wholeWordsAloneWaitUntilEveryDocumentHasThem() throws IOException {
    KugiriQueryParser parser =
        new KugiriQueryParser(
            new KugiriAnalyzer(Mode.QUERY, model).withTerms(2, 1), SearchField.NAME);
    parser.setWholeWords(true);
    ParsedQuery parsed = parser.parse("京都 C++");
    assertFalse(parsed.knowsWholeWords());
    for (int terms = 1; terms <= 2; terms++) {
      assertEquals(1, index(terms, "京都でC++を学ぶ").find(parsed.query()).size());
    }
  }

  @Test
  void tellsKeywordsFromSentences() {
    for (String keywords :
        "京都の紅葉;箱根 温泉 旅館 格安 日帰り;提出しました;全国高等学校野球選手権大会;本を読む;\"雨が降れば、傘をさす\";モハメド・アリ;FIFAとは何;東日本大震災はいつ？"
            .split(";", -1)) {
      assertFalse(parser(3).parse(keywords).isSentence(), keywords);
    }
    for (String sentence : "日本の首都はどこ？;京都で紅葉がきれいな寺;政府、増税を検討;家の鍵をわすれました;空港がある国は".split(";", -1)) {
      assertTrue(parser(3).parse(sentence).isSentence(), sentence);
    }
  }

  @Test
  void namesTheWordsThatAreSought() {
    ParsedQuery parsed = parser(3).parse("京都 -嵐山 (寺 OR \"古い神社\") search:川");
    assertEquals("京都 寺 古い神社", parsed.text());
    assertEquals(new ParsedQuery.Span(8, 9), parsed.spans().get(1));
  }

  @Test
  void aLongListOfAlternativesKeepsEveryOne() throws IOException {
    String query =
        IntStream.range(0, 200)
            .mapToObj(i -> "学会" + (char) ('一' + i))
            .collect(Collectors.joining(" OR "));
    ParsedQuery parsed = parser(3).parse(query);
    assertFalse(parsed.isTruncated());
    assertEquals(1, index(3, "学会" + (char) ('一' + 199), "学会").find(parsed.query()).size());
  }

  @Test
  void theAnalyzersFiltersApply() throws IOException {
    try (Analyzer index = filtered(Mode.INDEX);
        Analyzer query = filtered(Mode.QUERY)) {
      SearchField field = new SearchField(index, "新しいiPhoneを<b>買った</b>", "古いiPhone");
      assertEquals(
          1,
          field
              .find(
                  new KugiriQueryParser(query, SearchField.NAME).parse("iphone <i>買う</i>").query())
              .size());
    }
  }

  private Analyzer filtered(Mode mode) {
    return new Analyzer() {
      @Override
      protected TokenStreamComponents createComponents(String field) {
        Tokenizer tokenizer =
            new KugiriTokenizer(
                TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, mode, model, Overrides.none(), 3, 3);
        return new TokenStreamComponents(tokenizer, new UpperCaseFilter(tokenizer));
      }

      @Override
      protected Reader initReader(String field, Reader reader) {
        return new HTMLStripCharFilter(reader);
      }
    };
  }
}
