package dev.kugiri.lucene;

import dev.kugiri.text.NormalizedText;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Random texts over a few characters of every awkward kind, and models that know parts of them. */
final class RandomWriting {
  /** Each is one whole character, or a whole run of Latin letters or digits. */
  private static final List<String> JAPANESE =
      pieces("東|京|都|一|二|十|〇|条|々|𩸽|辻\uDB40\uDD00|⻑|㍿|ヶ|の|さ|く|つ|ゝ|ゞ|か\u3099|カ|タ|ン|ー|ヽ|ｶﾞ|ｰ|カ゛|㌔");

  private static final List<String> RUNS =
      pieces("a|Wi|ＱＸ|e\u0301|1|23|000|４８０|1234|" + "x".repeat(45) + "|" + "7".repeat(83));

  private static final List<String> OTHERS =
      pieces(" |　|\n|\r\n|\n\n|・|-|―|=|,|、|.|。|?|「|™|\u200B|🍜|👨\u200D👩|서|울|ก้|я\u0301|α");

  private final Random random;
  private final List<String> japanese = new ArrayList<>();

  RandomWriting(Random random) {
    this.random = random;
    // With few characters, words recur and overlap.
    for (int left = 3 + random.nextInt(10); left > 0; left--) {
      japanese.add(pick(JAPANESE));
    }
  }

  private static List<String> pieces(String joined) {
    return List.of(joined.split("\\|"));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** A text, as the pieces between which a span may start or end. */
  List<String> text(int length) {
    List<String> pieces = new ArrayList<>();
    int oneIn = 2 + random.nextInt(12);
    boolean afterRun = false;
    while (pieces.size() < length) {
      boolean other = random.nextInt(oneIn) == 0;
      boolean run = !afterRun && random.nextInt(oneIn) == 0;
      String piece = pick(run ? RUNS : other ? OTHERS : japanese);
      pieces.add(piece);
      afterRun = run || (afterRun && piece.equals("\u200B"));
    }
    return pieces;
  }

  /** Whether these pieces have a kanji, or two Japanese characters. */
  static boolean isPromised(List<String> span) {
    return span.stream().filter(JAPANESE::contains).count() >= 2
        || span.stream().anyMatch(piece -> JAPANESE.indexOf(piece) >= 0 && isKanji(piece));
  }

  private static boolean isKanji(String piece) {
    return JAPANESE.indexOf(piece) < JAPANESE.indexOf("の");
  }

  WordModel model() {
    WordModel.Builder model = new WordModel.Builder();
    for (String word : words(random.nextInt(4) * 40)) {
      model.add(word, 1 + random.nextInt(1000), random.nextInt(4) > 0);
    }
    return model.build();
  }

  Overrides overrides() throws IOException {
    StringBuilder lines = new StringBuilder();
    for (String word : words(random.nextInt(3) * 4)) {
      int cut = word.offsetByCodePoints(0, 1);
      if (cut < word.length()) {
        String pieces = word.substring(0, cut) + " " + word.substring(cut);
        lines.append(pick(List.of(word, "!" + word, pieces))).append('\n');
      }
    }
    return Overrides.parse(lines.toString());
  }

  private Set<String> words(int attempts) {
    Set<String> words = new LinkedHashSet<>();
    for (int attempt = 0; attempt < attempts; attempt++) {
      StringBuilder word = new StringBuilder();
      for (int left = 1 + random.nextInt(6); left > 0; left--) {
        word.append(pick(japanese));
      }
      words.add(NormalizedText.of(word).toString());
    }
    return words;
  }
}
