package dev.kugiri.suggest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.lucene.KugiriSearch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.StringField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Titles and names that no model has seen, context and relaxation, in a plain Lucene index. */
class SiteNamesTest {
  private static final KugiriSearch KUGIRI = new KugiriSearch(SmallSite.WORDS);

  /** The model learns from these alone. 自信 is the commoner homophone. */
  private static final List<String> TRAINED =
      List.of("地震 津波", "自信 選手", "自信 試合", "自信 監督", "クリーム 保湿", "渋谷 神戸", "勤務 会社");

  /** Each is the title of one document. */
  private static final List<String> TITLES =
      List.of(
          "has_many",
          "has many",
          "config.active_record",
          "before_action",
          "DOMDocument::importNode",
          "ヒルドイドクリーム０．３％",
          "アルロイド",
          "皇太子さまの訪問",
          "山岡家 本店",
          "海の記憶 -波の章-");

  private static Suggester suggester;
  private static IndexSearcher searcher;

  @BeforeAll
  static void index() throws IOException {
    List<Document> documents = new ArrayList<>(SmallSite.DOCUMENTS);
    for (String pair : TRAINED) {
      for (String joint : List.of("が、", "を見た。", "について、", "はよい。")) {
        documents.add(Document.of("n" + documents.size(), pair.replace(" ", joint) + "が。"));
      }
    }
    suggester =
        new Suggester(
            SmallSite.train(documents, 1),
            BlockedWords.none(),
            text -> KUGIRI.parser(Map.of("body", 1f)).parse(text));
    IndexWriterConfig config = new IndexWriterConfig(KUGIRI.indexAnalyzer());
    try (IndexWriter writer = new IndexWriter(new ByteBuffersDirectory(), config)) {
      for (Document each : documents) {
        writer.addDocument(List.of(new TextField("body", each.values().get(0), Store.NO)));
      }
      for (String title : TITLES) {
        writer.addDocument(
            List.<Field>of(
                new StringField("id", title, Store.NO),
                new TextField("body", title, Store.NO),
                NameTokenizer.titleField(title)));
      }
      searcher = new IndexSearcher(DirectoryReader.open(writer));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "has_m, has_many",
    "config.act, config.active_record",
    "domdocument::imp, DOMDocument::importNode",
    "importn, importNode",
    "ヒルドイドクリーム0., ヒルドイドクリーム０．３％",
    "ひるど, ヒルドイドクリーム",
    "山岡家 本, 山岡家 本店",
    "海の記, 海の記憶",
    "しぶや, 渋谷",
    "こうべ, 神戸"
  })
  void completesAsTheSiteWritesIt(String typed, String first) throws IOException {
    assertEquals(List.of(first), suggester.complete(typed, 1, searcher, null));
  }

  @ParameterizedTest
  @CsvSource({
    "before_actoin, before_action",
    "ヒルロイド, ヒルドイド",
    "山岡屋, 山岡家",
    "皇太子ざま, 皇太子さま",
    "kimmu, 勤務",
    "じしん, 自信",
    "じしん 津波, 地震 津波",
    "自信 津波, 地震 津波",
    "クリーム やり方, クリーム"
  })
  void offersWhatWasMeant(String typed, String first) throws IOException {
    assertEquals(List.of(first), suggester.correct(typed, 1, searcher, null));
  }

  @ParameterizedTest
  @CsvSource({
    "before_actoin, before_action",
    "自信 津波, 地震 津波",
    "けいたいでんわの値段, 携帯電話",
    "アルロイドの値段, アルロイド",
    "アルロイド おすすめ, アルロイド",
    "befor_actionの使い方, before_action"
  })
  void relaxes(String typed, String searched) throws IOException {
    assertEquals(Optional.of(searched), suggester.relax(typed, searcher, null));
  }

  /** The first has hits, the second is near two medicines, and the site lacks the others' names. */
  @ParameterizedTest
  @ValueSource(strings = {"アルロイド", "ヒルロイド", "リンガーハット", "渋谷 リンガーハット", "クリームチャンピオンズリーグ"})
  void doesNotRelax(String typed) throws IOException {
    assertEquals(Optional.empty(), suggester.relax(typed, searcher, null));
  }

  @Test
  void aFilterHidesTitlesButDoesNotSilenceACorrectionWithinIt() throws IOException {
    TermQuery one = new TermQuery(new Term("id", "has many"));
    assertEquals(List.of(), suggester.complete("has_m", 10, searcher, one));
    assertEquals(List.of(), suggester.correct("before_actoin", 1, searcher, one));
    assertEquals(
        List.of("ヒルドイド"),
        suggester.correct("ヒルロイド", 1, searcher, new TermQuery(new Term("id", TITLES.get(5)))));
  }

  @Test
  void theSearchersTimeoutEndsTheWork() throws IOException {
    IndexSearcher hurried = new IndexSearcher(searcher.getIndexReader());
    AtomicInteger looks = new AtomicInteger();
    hurried.setTimeout(() -> looks.incrementAndGet() > 0);
    assertEquals(List.of(), hurriedAnswers(hurried));
    assertTrue(looks.get() > 0);
  }

  private static List<String> hurriedAnswers(IndexSearcher hurried) throws IOException {
    List<String> all = new ArrayList<>(suggester.complete("has_m", 10, hurried, null));
    all.addAll(suggester.correct("before_actoin", 1, hurried, null));
    suggester.relax("before_actoin", hurried, null).ifPresent(all::add);
    return all;
  }
}
