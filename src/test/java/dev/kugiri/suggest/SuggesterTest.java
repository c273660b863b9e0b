package dev.kugiri.suggest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.lucene.KugiriAnalyzer;
import dev.kugiri.lucene.KugiriQueryBuilder;
import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.store.ModelException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.NoMergePolicy;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a visitor is offered, from a plain Lucene index. */
class SuggesterTest {
  private static final Analyzer QUERIES = new KugiriAnalyzer(Mode.QUERY, SmallSite.WORDS);
  private static final Query PUBLIC = new TermQuery(new Term("secret", "false"));
  private static final Suggester SUGGESTER = suggester(SmallSite.PHRASES, BlockedWords.none());

  private static IndexSearcher all;
  private static IndexSearcher afterDeletion;

  @BeforeAll
  static void index() throws IOException {
    IndexWriterConfig config =
        new IndexWriterConfig(new KugiriAnalyzer(Mode.INDEX, SmallSite.WORDS))
            .setMergePolicy(NoMergePolicy.INSTANCE);
    try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), config)) {
      for (Document document : SmallSite.DOCUMENTS) {
        writer.addDocument(
            List.of(
                new TextField("body", document.values().get(0), Store.NO),
                new StringField("secret", "" + SmallSite.isSecret(document), Store.NO)));
      }
      all = new IndexSearcher(DirectoryReader.open(writer));
      writer.deleteDocuments(new Term("secret", "true"));
      afterDeletion = new IndexSearcher(DirectoryReader.open(writer));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ダル, ダルビッシュ",
    "ﾀﾞﾙ, ダルビッシュ",
    "だる, ダルビッシュ",
    "ip, iPhone",
    "ＧＯＯ, Google",
    "バラクオ, バラク・オバマ",
    "バラク オ, バラク・オバマ",
    "new y, New York",
    "支, 支払い",
    "関ヶ原の, 関ヶ原の戦い",
    "けいたい, 携帯",
    "けいたいd, 携帯",
    "けいたいでんｗ, 携帯電話",
    "携帯でん, 携帯電話",
    "こうえn, 公園",
    "ごみ, ゴミ",
    "けいt, 携帯",
    "keitai, 携帯",
    "ケイタイ, 携帯",
    "ヴァラク, バラク",
    "學, 学校",
    "野球 －とう, 野球 －投手",
    "'\"携帯電', '\"携帯電話\"'",
    "がっこう, 学校",
    "とりひき, 取引",
    "てがみ, 手紙",
    "しはらい, 支払い",
    "こども, 子ども",
    "しょうじ, 東海林",
    "あすか, 飛鳥",
    "ダルビッシュ い, ダルビッシュ 移籍",
    "ダルビッシュ　い, ダルビッシュ　移籍",
    "ダルビッシュのい, ダルビッシュ 移籍"
  })
  void completes(String typed, String first) throws IOException {
    assertEquals(List.of(first), SUGGESTER.complete(typed, 1, all, null));
  }

  /** 東海林 has the reading しょうじ in brackets, and 学 is まな in 学ぶ but not in 学校. */
  @ParameterizedTest
  @ValueSource(strings = {"ショ", "まな", "けいs"})
  void neitherKatakanaNorAnUnlikelyReadingNorAnotherConsonantStartsAWord(String typed)
      throws IOException {
    assertEquals(List.of(), SUGGESTER.complete(typed, 10, all, null));
  }

  @Test
  void aSurnameGivesTheFullNames() throws IOException {
    List<String> offered = SUGGESTER.complete("前田", 10, all, null);
    assertEquals(List.of("前田", "前田健太", "前田利家"), offered.stream().sorted().toList());
  }

  @Test
  void afterASpaceComeTheWordsThatGoWithTheFirst() throws IOException {
    List<String> offered = SUGGESTER.complete("ダイエット ", 10, all, null);
    assertTrue(offered.containsAll(List.of("ダイエット 体重", "ダイエット 運動")), offered.toString());
    assertFalse(offered.contains("ダイエット 野球"));
  }

  @ParameterizedTest
  @CsvSource({
    "ダイエト, ダイエット",
    "ダイイエット, ダイエット",
    "ダエイット, ダイエット",
    "タイエット, ダイエット",
    "ダイエツト, ダイエット",
    "だいえと, ダイエット",
    "講演, 公園",
    "文部化学大臣, 文部科学大臣",
    "けいたいでんわ, 携帯電話",
    "Gogle, Google",
    "iPohne, iPhone",
    "アルデパラン, アルデバラン",
    "ダイエト 体重, ダイエット 体重",
    "ダルビシュ 投首, ダルビッシュ 投手",
    "ダイエット 体重 野球, ダイエット 体重",
    "野球 ダイエット, 野球",
    "こうえn, 公園",
    "gakkou, 学校",
    "senkyo, 選挙",
    "keitai, 携帯",
    "体重 存在しない語, 体重"
  })
  void corrects(String query, String first) throws IOException {
    assertEquals(List.of(first), SUGGESTER.correct(query, 1, all, null));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ダイエット", "野球 投手", "アルデバラン", "山田花子", "存在", "", " "})
  void staysSilentOnWhatIsFineOrLikeNothing(String query) throws IOException {
    assertEquals(List.of(), SUGGESTER.correct(query, 5, all, null));
  }

  /** The public documents have 前田 and 利家 apart, which must not let the name through. */
  @Test
  void revealsNothingOfHiddenOrDeletedDocuments() throws IOException {
    assertEquals(List.of(SmallSite.SECRET), SUGGESTER.complete("前田利", 10, all, null));
    assertEquals(List.of(), SUGGESTER.complete("前田利", 10, all, PUBLIC));
    assertEquals(List.of(), SUGGESTER.complete("前田利", 10, afterDeletion, null));
    assertEquals(List.of("武将"), SUGGESTER.correct("ぶしょう", 1, all, null));
    assertEquals(List.of(), SUGGESTER.correct("ぶしょう", 1, all, PUBLIC));
    assertEquals(List.of(), SUGGESTER.correct("ぶしょう", 1, afterDeletion, null));
  }

  @Test
  void aBlockedWordIsInNoSuggestion() throws IOException {
    Suggester blocking = suggester(SmallSite.PHRASES, blocked("\uFEFF# no\r\n健太\r\n\r\nだいえっと\r\n"));
    assertEquals(List.of(), blocking.complete("前田健", 10, all, null));
    assertEquals(List.of(), blocking.complete("ダイエット ", 10, all, null));
    assertEquals(List.of(), blocking.correct("ダイエト", 1, all, null));
    assertEquals(List.of("携帯"), blocking.complete("けいたい", 1, all, null));
  }

  @Test
  void aBlockedLatinWordMustStandWhole() throws IOException {
    BlockedWords words = blocked("ＰＨＯＮＥ\nバラク オバマ");
    assertTrue(words.blocks("携帯Phone 2"));
    assertTrue(words.blocks("バラク・オバマ大統領"));
    assertFalse(words.blocks("iPhone phones"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"a\nb, c", "a\nb # why", "a\n---"})
  void aLineThatWouldBlockNothingIsRefused(String file) {
    String message = assertThrows(ModelException.class, () -> blocked(file)).getMessage();
    assertTrue(message.contains("line 2"), message);
  }

  @Test
  void withNoModelNothingIsCompletedButKeywordsAreStillDropped() throws IOException {
    Suggester bare = suggester(PhraseModel.empty(), BlockedWords.none());
    assertEquals(List.of(), bare.complete("けいたい", 10, all, null));
    assertEquals(List.of("ダイエット"), bare.correct("ダイエット 野球", 1, all, null));
  }

  @Test
  void whateverIsTypedEverySuggestionHasAHit() throws IOException {
    int[] alphabet = "前田野球科学けいたこうしんっダイエット・ー 　ai-\"\\(:*\u0000\uD800𠮷㍿".codePoints().toArray();
    Random random = new Random(1);
    int offered = 0;
    for (int round = 0; round < 1500; round++) {
      int length = 1 + random.nextInt(round % 100 == 0 ? 250 : 5);
      int[] text = random.ints(length, 0, alphabet.length).map(i -> alphabet[i]).toArray();
      String typed = new String(text, 0, length);
      for (List<String> suggestions :
          List.of(
              SUGGESTER.complete(typed, 3, all, PUBLIC),
              SUGGESTER.correct(typed, 3, all, PUBLIC))) {
        for (String suggestion : suggestions) {
          assertTrue(afterDeletion.count(keywords(suggestion)) > 0, typed);
          offered++;
        }
      }
    }
    assertTrue(offered > 100);
  }

  private static BlockedWords blocked(String file) throws IOException {
    return BlockedWords.load(new ByteArrayInputStream(file.getBytes(UTF_8)), "blocked.txt");
  }

  private static Query keywords(String text) {
    return new KugiriQueryBuilder(QUERIES).createBooleanQuery("body", text, Occur.MUST);
  }

  private static Suggester suggester(PhraseModel model, BlockedWords blocked) {
    return new Suggester(
        model,
        blocked,
        SuggesterTest::keywords,
        text -> new KugiriQueryBuilder(QUERIES).createPhraseQuery("body", text));
  }
}
