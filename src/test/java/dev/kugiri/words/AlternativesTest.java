package dev.kugiri.words;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kugiri.words.Alternatives.Choice;
import dev.kugiri.words.Alternatives.Cut;
import dev.kugiri.words.Alternatives.Stretch;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** What {@code explain} shows is what the segmenter does. */
class AlternativesTest {
  private static final String ALPHABET = "東京都庁のはさスキー";

  @Test
  void theBestCutIsTheSegmentersAndAllCutsSumToOne() throws IOException {
    Random random = new Random(5);
    WordModel.Builder model = new WordModel.Builder();
    for (String word : "東京 京都 都庁 東 の は のは スキー キー".split(" ")) {
      model.add(word, 2 + random.nextInt(1000), true);
    }
    Segmenter segmenter = new Segmenter(model.build(), Overrides.parse("!都庁"));
    for (int round = 0; round < 300; round++) {
      StringBuilder text = new StringBuilder();
      random.ints(6, 0, ALPHABET.length()).forEach(i -> text.append(ALPHABET.charAt(i)));
      Stretch stretch = Alternatives.of(segmenter, text.toString(), 32).get(0);
      List<String> chosen = segmenter.words(text).stream().map(Word::text).toList();
      Cut same =
          stretch.cuts().stream()
              .filter(cut -> cut.words().stream().map(Choice::word).toList().equals(chosen))
              .findFirst()
              .orElseThrow();
      // By share and not by rank, since two cuts can tie.
      assertEquals(stretch.cuts().get(0).share(), same.share(), 1e-4, stretch.text());
      assertEquals(1, stretch.cuts().stream().mapToDouble(Cut::share).sum(), 1e-9, stretch.text());
    }
  }
}
