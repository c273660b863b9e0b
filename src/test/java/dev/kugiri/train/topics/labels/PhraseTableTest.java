package dev.kugiri.train.topics.labels;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is a phrase, for each kind of thing that must never be in a label. */
class PhraseTableTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a verb before a noun;    *に本店を置く地方銀行である。;           地方銀行;       置く地方銀行,置く
          the start of a word;     *の権大納言に任じられた。;               権大納言;       権大,権大納,納言
          the end of a word;       *で覚せい剤取締法違反の男を逮捕した。;   -;              剤取締法違反,剤取締法,取締法違反
          a counter;               *の大会3日目に選手が集まった。;          選手;           日目
          an era before a year;    *（寛永5年）、藩主。;                    藩主;           寛永
          a note in brackets;      *太郎（3月4日 (旧暦)）は武将; -;                      旧暦
          a gloss before a particle; *の戦国時代 (日本)の武将。;        戦国時代;       -
          an inflected word;       *で式典が行われ、打ち上げを祝った。;     式典,打ち上げ;  行われ,祝った
          a hyphen;                *でWi-Fiルーターを買った。;              Wi-Fiルーター;  Fiルーター,Wi,Fi
          a dot;                   *でNode.jsを学ぶ。;                      Node.js;        Node,js
          signs and digits;        *でC++とHTML5を学ぶ。;                   C++,HTML5;      HTML
          a space;                 *でService Workerを学ぶ。;               Service Worker; Service,Worker
          full-width letters;      *でＮＨＫを見る。;                       NHK;            ＮＨＫ
          wide spaces in a record; *錠 ノバ　ケミカル 1錠;                  ノバ ケミカル;  ノバ,ケミカル
          an address;              *の案内 https://exampleを見る。;         -;              https,example
          an English title;        A simple library for the web¶*で使うライブラリの話。; ライブラリ; for,the,simple,library
          English;                 The history of the railway, for you.¶*; railway; The,the,of,for,The history
          German;                  Die Geschichte der Eisenbahn und das Museum.¶*; Museum;  Die,der,und,das
          a source;                共栄新聞によると、*で地震があった。共栄新聞は続報を出す。; 地震; 共栄新聞
          a column in brackets;    【Sports Watch】*の野球¶*で野球を見た。; 野球;           Sports Watch,Sports,Watch
          a column that is quoted; 【週末散歩】*の寺¶今回の「週末散歩」は*の寺院を巡る。; 寺院; 週末散歩
          an instalment;           町角通信 vol.12 *の秋¶「町角通信」は*の紅葉を訪ねた。; 紅葉; vol,町角通信
          a site's name;           *の温泉 | 旅の手帳¶*で温泉に入る。;      温泉;           手帳
          a subject in brackets;   【年金】*の窓口¶年金の手続きは*で行う。; 年金;           -
          """)
  void phrasesAreWholeNouns(String kind, String text, String wanted, String unwanted) {
    Set<String> phrases = new Site().topic(text.replace('¶', '\n')).phrases();
    assertTrue(phrases.containsAll(split(wanted)), () -> "missing some of " + wanted);
    assertEquals(List.of(), split(unwanted).stream().filter(phrases::contains).toList());
  }

  private static List<String> split(String phrases) {
    return Stream.of(phrases.split(",")).filter(phrase -> !phrase.equals("-")).toList();
  }
}
