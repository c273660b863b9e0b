package dev.kugiri;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.kugiri.folder.ModelFolder;
import dev.kugiri.lucene.KugiriAnalyzer;
import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.lucene.KugiriTopicFilter;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.topics.DocumentTopics;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.payloads.PayloadHelper;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.analysis.tokenattributes.PayloadAttribute;
import org.apache.lucene.analysis.tokenattributes.PositionIncrementAttribute;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Released models give the tokens and topics that they gave when they were released. Users' indexes
 * hold those, so a fixture is never rewritten: a new format gets a new folder.
 */
class FixturesTest {
  private static final Path FIXTURES = Path.of("src/test/resources/dev/kugiri/fixtures");

  @ParameterizedTest
  @ValueSource(strings = {"1", "1.1"})
  void reproduces(String version) throws IOException {
    Path folder = FIXTURES.resolve(version);
    assertEquals(Files.readAllLines(folder.resolve("expected.txt")), describe(folder));
  }

  @Test
  void reproducesTheGroupsVectorsAndPhrasesOfRelease11() throws IOException {
    Path folder = FIXTURES.resolve("1.1");
    assertEquals(Files.readAllLines(folder.resolve("expected-more.txt")), describeMore(folder));
  }

  @Test
  void theStarterModelNeverChanges() throws IOException {
    assertEquals(
        "90a3e76fb10d184e", new ModelFolder(Path.of("models", "starter-1")).words().fingerprint());
  }

  @Test
  void reproducesVersion2OfTheTerms() throws IOException {
    Path folder = FIXTURES.resolve("terms-2");
    List<String> lines = new ArrayList<>();
    for (String text : Files.readAllLines(folder.resolve("texts.txt"))) {
      for (WordModel model :
          List.of(new ModelFolder(FIXTURES.resolve("1")).words(), WordModel.empty())) {
        try (Analyzer index = new KugiriAnalyzer(Mode.INDEX, model).withTerms(2)) {
          lines.add(list(index.tokenStream("", text)));
        }
      }
    }
    assertEquals(Files.readAllLines(folder.resolve("expected.txt")), lines);
  }

  /** Keys may improve, since stale ones lose no copied span. So only the grams are pinned. */
  @Test
  void reproducesTheGramsOfVersion3() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String text : Files.readAllLines(FIXTURES.resolve("terms-2/texts.txt"))) {
      try (Analyzer index = new KugiriAnalyzer(Mode.INDEX, WordModel.empty()).withTerms(3)) {
        // A word of two kanji stands in for its bigram. Where a lone kanji stands depends on the
        // cut.
        lines.add(
            Stream.of(list(index.tokenStream("", text)).split(" "))
                .map(token -> token.replaceFirst("(?<=:\\p{IsHan}{2})\\|$", ""))
                .filter(token -> !token.matches(".*[|_~]|\\d+:\\p{IsHan}"))
                .distinct()
                .collect(Collectors.joining(" ")));
      }
    }
    assertEquals(Files.readAllLines(FIXTURES.resolve("terms-3/expected.txt")), lines);
  }

  /**
   * The topics; then for each text the tokens that an index holds, also with no model, and its
   * mixture.
   */
  static List<String> describe(Path folder) throws IOException {
    ModelFolder models = new ModelFolder(folder);
    List<String> lines = new ArrayList<>();
    models
        .topics()
        .topics()
        .forEach(topic -> lines.add(topic.id() + " " + topic.label() + " " + topic.words()));
    lines.add("merged " + models.topics().mergedIds() + ", next " + models.topics().nextId());
    for (String text : Files.readAllLines(folder.resolve("texts.txt"))) {
      for (Mode mode : List.of(Mode.WORDS, Mode.INDEX)) {
        try (Analyzer trained = new KugiriAnalyzer(mode, models.words());
            Analyzer empty = new KugiriAnalyzer(mode, WordModel.empty())) {
          TokenStream tokens = trained.tokenStream("", text);
          lines.add(
              mode
                  + " "
                  + list(
                      mode == Mode.WORDS
                          ? new KugiriTopicFilter(tokens, models.topics())
                          : tokens));
          lines.add(mode + " with no model " + list(empty.tokenStream("", text)));
        }
      }
      new DocumentTopics(models.words(), models.topics())
          .of(List.of(text))
          .topics()
          .forEach(
              entry ->
                  lines.add(
                      String.format(Locale.ROOT, "topic %d %.4f", entry.id(), entry.weight())));
    }
    return lines;
  }

  /** The groups; each text's vector, which an index holds; and every tenth phrase. */
  static List<String> describeMore(Path folder) throws IOException {
    List<String> lines = new ArrayList<>();
    new ModelFolder(folder)
        .topics()
        .groups()
        .forEach(group -> lines.add(group.id() + " " + group.label() + " " + group.topicIds()));
    MeaningModel meaning = MeaningModel.read(folder.resolve(ModelFolder.MEANING));
    for (String text : Files.readAllLines(folder.resolve("texts.txt"))) {
      BytesRef vector = BytesRef.deepCopyOf(meaning.describe("", List.of(text)).vector());
      lines.add(HexFormat.of().formatHex(vector.bytes));
    }
    PhraseModel phrases = PhraseModel.read(folder.resolve(ModelFolder.PHRASES));
    for (int id = 0; id < phrases.size(); id += 10) {
      lines.add(phrases.phrase(id));
    }
    return lines;
  }

  /** Each token as position:term, with its payload's topic after a bar. */
  private static String list(TokenStream tokens) throws IOException {
    StringJoiner listed = new StringJoiner(" ");
    try (tokens) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      PositionIncrementAttribute increment = tokens.addAttribute(PositionIncrementAttribute.class);
      PayloadAttribute payload = tokens.addAttribute(PayloadAttribute.class);
      tokens.reset();
      for (int position = -1; tokens.incrementToken(); ) {
        position += increment.getPositionIncrement();
        String topic =
            payload.getPayload() == null
                ? ""
                : "|" + (int) PayloadHelper.decodeFloat(payload.getPayload().bytes);
        listed.add(position + ":" + term + topic);
      }
      tokens.end();
    }
    return listed.toString();
  }
}
