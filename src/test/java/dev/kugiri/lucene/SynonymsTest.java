package dev.kugiri.lucene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.lucene.keys.WordKey;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.train.Sample;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Synonym files as people write them. */
class SynonymsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "スマホ, 携帯電話",
        "スマホ、携帯電話",
        "スマホ，\u3000携帯電話、",
        "ｽﾏﾎ､携帯電話",
        "スマホ ＝＞ 携帯電話",
        "スマホ⇒携帯電話",
        "スマホ, 携帯電話 # 略称, 2024年 => 確認済み",
        "スマホ, 携帯電話#略称",
        "スマホ, 携帯電話, # 略称",
        "＃ 略称\r\n\u3000\r\n\u3000スマホ,携帯電話\u3000＃略称",
        "スマホ,, 携帯電話"
      })
  void aRuleMeansTheSameHoweverItIsTyped(String file) throws IOException {
    Synonyms synonyms = read(file);
    assertEquals(List.of("携帯電話"), others(synonyms, "スマホ"));
    assertEquals(List.of(), synonyms.warnings());
  }

  @Test
  void aSignThatIsPartOfAnEntryStays() throws IOException {
    Synonyms synonyms = read("タグ, #tag, \\#印\n俳優, 甲\\、乙");
    assertEquals(List.of("#tag", "#印"), others(synonyms, "タグ"));
    assertEquals(List.of("甲、乙"), others(synonyms, "俳優"));
  }

  @Test
  void namesThatDifferInTheirSignsAreDifferentEntries() throws IOException {
    Synonyms synonyms = read("C++, シープラ\nC#, シーシャープ # 言語\nC, シー\nWi-Fi, 無線");
    assertEquals(List.of("シープラ"), others(synonyms, "c++"));
    assertEquals(List.of("シーシャープ"), others(synonyms, "Ｃ＃"));
    assertEquals(List.of("シー"), others(synonyms, "C"));

    assertEquals(List.of("C#"), others(synonyms, "シーシャープ"));
    assertEquals(List.of("無線"), others(synonyms, "wifi"));
    assertEquals(List.of(), others(read("C, シー"), "C++"));
  }

  @Test
  void whatCanHaveNoEffectIsNamedAndTheRestWorks() throws IOException {
    Synonyms synonyms = read("&, アンド, and\n独禁法\t独占禁止法\n甲 → 乙");
    assertEquals(List.of("and"), others(synonyms, "アンド"));
    List<String> warnings = synonyms.warnings();
    assertEquals(3, warnings.size());
    assertTrue(warnings.get(0).startsWith("synonyms.txt: line 1: & is left out"));
    assertTrue(warnings.get(1).startsWith("synonyms.txt: line 2: it has one entry"));
    assertTrue(warnings.get(2).startsWith("synonyms.txt: line 3: it has one entry"));
  }

  @Test
  void aBadLineIsRefusedByItsNumber() {
    for (String line : List.of("甲 ＝＞ 乙 => 丙", "甲, " + "乙".repeat(201))) {
      IOException refusal = assertThrows(IOException.class, () -> read("甲, 乙\n" + line));
      assertTrue(refusal.getMessage().startsWith("synonyms.txt: line 2: "), refusal.getMessage());
    }
  }

  @Test
  void aRuleReachesEverySpellingAndFormButOnlyWholeWords() throws IOException {
    List<JsonNode> cases =
        VisitorCases.ofSearch().stream().filter(one -> one.has("synonyms")).toList();
    assertFalse(cases.isEmpty());
    try (KugiriSearch kugiri = new KugiriSearch(Sample.STARTER.words())) {
      for (JsonNode one : cases) {
        KugiriQueryParser parser = kugiri.parser(Map.of(SearchField.NAME, 1f));
        parser.setSynonyms(read(one.path("synonyms").asText()));
        SearchField field = new SearchField(kugiri.indexAnalyzer(), one.path("doc").asText());
        assertEquals(
            one.path("type").asText().equals("match"),
            !field.find(parser.parse(one.path("query").asText()).query()).isEmpty(),
            one.toString());
      }
    }
  }

  private static List<String> others(Synonyms synonyms, String query) {
    PositionedText text = PositionedText.of(query);
    return synonyms.of(WordKey.of(text, 0, text.size()));
  }

  private static Synonyms read(String file) throws IOException {
    return Synonyms.load(new ByteArrayInputStream(file.getBytes(UTF_8)), "synonyms.txt");
  }
}
