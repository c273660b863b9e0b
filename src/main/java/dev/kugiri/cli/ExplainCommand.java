package dev.kugiri.cli;

import static java.util.stream.Collectors.joining;

import dev.kugiri.words.Alternatives;
import dev.kugiri.words.Alternatives.Choice;
import dev.kugiri.words.Alternatives.Cut;
import dev.kugiri.words.Alternatives.Stretch;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.Word;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kugiri explain}. */
@Command(
    name = "explain",
    description = "Show why a text is cut as it is, and which cuts came next.",
    footer = {"", "Example:", "  kugiri explain --model models/sample 浅煎りの豆を挽く"})
final class ExplainCommand extends KugiriCommand {
  private static final int MAX_LENGTH = 200;
  private static final int MAX_CUTS = 100;

  @Mixin private SegmenterOptions options = new SegmenterOptions();

  @Option(
      names = "--cuts",
      paramLabel = "N",
      description = "How many cuts to show for each stretch of Japanese. Default: 5.")
  private int cuts = 5;

  @Parameters(arity = "1..*", paramLabel = "TEXT", description = "At most 200 characters.")
  private List<String> texts = new ArrayList<>();

  @Override
  void run() throws IOException {
    String text = String.join(" ", texts);
    if (text.codePointCount(0, text.length()) > MAX_LENGTH) {
      throw wrongCall("TEXT has more than " + MAX_LENGTH + " characters; explain a part of it.");
    }
    if (cuts < 1 || cuts > MAX_CUTS) {
      throw wrongCall("--cuts must be from 1 to " + MAX_CUTS + ".");
    }
    Segmenter segmenter = options.segmenter();
    List<Word> words = segmenter.words(text);
    if (words.isEmpty()) {
      out().println("No words: the text has only spaces and signs.");
      return;
    }
    List<Stretch> stretches = Alternatives.of(segmenter, text, cuts);
    out().println(words.stream().map(Word::text).collect(joining(" ")));
    printWords(words, stretches);
    stretches.stream().filter(stretch -> stretch.cuts().size() > 1).forEach(this::printCuts);
  }

  private void printWords(List<Word> words, List<Stretch> stretches) {
    out().printf("%n%9s  %-11s  %-8s  %s%n", "count", "probability", "kind", "word");
    Iterator<Word> next = words.iterator();
    for (Stretch stretch : stretches) {
      for (Choice choice : stretch.cuts().get(0).words()) {
        String probability =
            switch (stretch.decider()) {
              case MODEL -> String.format(Locale.ROOT, "%.2e", choice.probability());
              case OVERRIDE -> "override";
              case SCRIPT -> "kept whole";
            };
        String kind = next.hasNext() && next.next().content() ? "content" : "function";
        out().printf("%9s  %-11s  %-8s  %s%n", count(choice), probability, kind, choice.word());
      }
    }
  }

  private void printCuts(Stretch stretch) {
    out().printf("%nCuts of %s, each word with its count:%n", stretch.text());
    for (Cut cut : stretch.cuts()) {
      String words =
          cut.words().stream()
              .map(choice -> choice.word() + "(" + count(choice) + ")")
              .collect(joining(" "));
      out().printf(Locale.ROOT, "%8.3f%%  %s%n", 100 * cut.share(), words);
    }
  }

  private static String count(Choice choice) {
    return choice.count() == 0 ? "unknown" : Long.toString(choice.count());
  }
}
