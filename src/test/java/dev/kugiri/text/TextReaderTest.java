package dev.kugiri.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Streaming gives what normalising a whole text gives, in a bounded window. */
class TextReaderTest {
  private final TextReader reader = new TextReader();

  @Test
  void theResultDoesNotDependOnReadsOrWindows() throws IOException {
    Random random = new Random(2);
    for (int round = 0; round < 3000; round++) {
      String original = AwkwardText.next(random, 40);
      NormalizedText whole = NormalizedText.of(original);
      reader.reset(trickle(original, random));
      List<String> streamed = new ArrayList<>();
      boolean more = true;
      while (more) {
        more = reader.fill(1 + random.nextInt(3));
        streamed.addAll(entries(reader.text()));
        reader.discard(reader.text().length());
      }
      assertEquals(entries(whole), streamed, original);
      assertEquals(original.length(), reader.offset());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ﷺ", "\u3099", "\u0301", " ", "\n", "\u200D", "々", "―", "\uD842", "🐙"})
  void theWindowStaysSmallOnAnyRun(String unit) throws IOException {
    String original = "アa" + unit.repeat(100_000);
    reader.reset(new StringReader(original));
    while (reader.fill(100)) {
      reader.discard(reader.text().length());
    }
    assertEquals(original.length(), reader.offset());
    assertTrue(reader.text().codePoints.length < 25_000);
  }

  private static List<String> entries(NormalizedText text) {
    List<String> entries = new ArrayList<>();
    for (int i = 0; i < text.length(); i++) {
      List<Integer> forms = List.of(text.codePoint(i), text.literal(i), text.spelledOut(i));
      entries.add(forms + " " + text.script(i) + " " + text.start(i) + "-" + text.end(i));
    }
    return entries;
  }

  private static Reader trickle(String text, Random random) {
    return new StringReader(text) {
      @Override
      public int read(char[] buffer, int offset, int length) throws IOException {
        return super.read(buffer, offset, 1 + random.nextInt(3));
      }
    };
  }
}
