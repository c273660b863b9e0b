package dev.kugiri.suggest;

import java.io.IOException;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.tests.analysis.BaseTokenStreamTestCase;

/** The terms of titles and names, which indexes hold. */
public class NameTokenizerTest extends BaseTokenStreamTestCase {
  public void testTextGivesKatakanaAndIdentifiersOnce() throws IOException {
    try (Analyzer names = analyzer(false)) {
      assertAnalyzesTo(
          names,
          "モデルにhas_manyを書く。Foo::barとモデル、2024年のKX-PD915。",
          new String[] {
            "もでる", "hasmany has_many", "foobar Foo::bar", "foo Foo", "bar", "kxpd915 KX-PD915"
          });
    }
  }

  public void testATitleAlsoGivesItselfAndItsParts() throws IOException {
    try (Analyzer titles = analyzer(true)) {
      assertAnalyzesTo(
          titles,
          " ラーメン山岡家\n（新宿）",
          new String[] {"らーめん", "らーめん山岡家新宿 ラーメン山岡家 （新宿）", "らーめん山岡家", "新宿", "山岡家"});
    }
  }

  public void testRandomText() throws IOException {
    try (Analyzer titles = analyzer(true)) {
      checkRandomData(random(), titles, 200, 80, false, false);
      assertAnalyzesTo(
          titles,
          "a.".repeat(8) + "ア".repeat(1_000_000),
          new String[] {"aaaaaaaa a.a.a.a.a.a.a.a"});
    }
  }

  private static Analyzer analyzer(boolean titles) throws IOException {
    return CustomAnalyzer.builder()
        .withTokenizer(NameTokenizerFactory.NAME, "titles", "" + titles)
        .build();
  }
}
