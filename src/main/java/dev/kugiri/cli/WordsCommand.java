package dev.kugiri.cli;

import dev.kugiri.eval.vocabulary.KuromojiDictionary;
import dev.kugiri.eval.vocabulary.WordExamples;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kugiri words}. */
@Command(
    name = "words",
    description = {
      "List the learned words, the most frequent first.",
      "With a source of documents, each word gets an example from it."
    },
    footer = {
      "",
      "Example:",
      "  kugiri words --model model --new --input docs.jsonl",
      "  kugiri words --model model --new --format kuromoji > userdict_ja.txt"
    })
final class WordsCommand extends KugiriCommand {
  /** How the list is written. */
  enum Format {
    TSV,
    KUROMOJI
  }

  @Mixin private ModelOption trained = new ModelOption();

  @Option(
      names = "--new",
      description = "Only Japanese content words that Kuromoji cuts apart or does not know.")
  private boolean onlyNew;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description =
          "tsv (word, count, kind, example), or kuromoji for a user dictionary. Default: tsv.")
  private Format format = Format.TSV;

  @Option(names = "--min-count", paramLabel = "N", description = "Leave out rarer words.")
  private long minCount = 1;

  @Mixin private SourceOptions source = new SourceOptions();

  @Override
  void run() throws IOException {
    if (format == Format.KUROMOJI && source.isGiven()) {
      throw wrongCall("A user dictionary has no examples, so --format kuromoji takes no source.");
    }
    WordModel model = trained.folder().words();
    int[] ids = select(model);
    if (format == Format.KUROMOJI) {
      Stream<String> words = IntStream.of(ids).mapToObj(model::word);
      words.forEach(word -> out().append(KuromojiDictionary.entry(word)).append('\n'));
    } else {
      printTable(model, ids);
    }
  }

  private int[] select(WordModel model) {
    Stream<Integer> ids =
        IntStream.range(0, model.size()).filter(id -> model.count(id) >= minCount).boxed();
    if (onlyNew || format == Format.KUROMOJI) {
      ids = ids.filter(id -> model.isContent(id) && KuromojiDictionary.suitsEntry(model.word(id)));
    }
    if (onlyNew) {
      KuromojiDictionary kuromoji = new KuromojiDictionary();
      ids = ids.filter(id -> kuromoji.lacks(model.word(id)));
    }
    return ids.sorted(
            Comparator.<Integer>comparingLong(model::count).reversed().thenComparing(model::word))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private void printTable(WordModel model, int[] ids) throws IOException {
    WordExamples examples = new WordExamples(model, ids);
    if (source.isGiven()) {
      source.open().forEach(examples::search).warnings().forEach(err()::println);
    } else if (onlyNew) {
      err().println("A model holds no sentences. For examples, add --input, --index or --solr.");
    }
    for (int id : ids) {
      String kind = model.isContent(id) ? "content" : "function";
      String example = source.isGiven() ? "\t" + examples.of(id) : "";
      out().append(model.word(id) + "\t" + model.count(id) + "\t" + kind + example + "\n");
    }
  }
}
