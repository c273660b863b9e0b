package dev.kugiri.train.nouns;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kugiri.corpus.Document;
import dev.kugiri.words.WordModel;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which hiragana a corpus shows to belong to nouns. */
class KanaNounsTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          okurigana before a particle; 支払いを待つ。見直しが要る。;             払い 見直し
          a verb;                      容疑を認め、製作し、使いやすくした。;
          a plural and a conjunction;  住民らが個人並びに法人を訴えた。;
          an object;                   ごみを出す。ごみを拾う。;                 ごみ
          one use alone;               ごみを出す。;
          a pronoun;                   これを見る。これを買う。;
          the start of a name;         さいたま市で会う。さいたま市へ行く。;     さいたま市
          a field of a record;         うどん 高松市 串揚げ うどん;              うどん 揚げ
          one that is no word yet;     やきとり 高松市 やきとり;                 やきとり
          an adverb;                   すでに終了した。すでに終了する。;
          """)
  void particlesShowTheNouns(String kind, String text, String expected) {
    WordModel.Builder words = new WordModel.Builder();
    Stream.of("ごみ", "これ", "さいたま", "すでに", "うどん").forEach(word -> words.add(word, 10, true));
    assertEquals(
        expected == null ? List.of() : List.of(expected.split(" ")),
        KanaNouns.learn(List.of(Document.of("1", text)), words.build()).kanaNouns());
  }
}
