package dev.kugiri.report;

import dev.kugiri.corpus.Document;
import dev.kugiri.eval.vocabulary.KuromojiDictionary;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import dev.kugiri.words.WordReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The frequent words and the new ones, each in context. They are counted in the corpus, since a
 * model's own counts may come from a base model or a sample.
 */
final class WordsSection {
  private static final int LISTED = 30;
  private static final int CONTEXT = 14;

  /** Where a word stands in a value, and the lesser of the contexts on its two sides. */
  private record Occurrence(String value, int start, int end, int context) {}

  private final WordModel model;
  private final long[] counts;
  private final Occurrence[] examples;

  WordsSection(WordModel model, List<Document> documents) throws IOException {
    this.model = model;
    counts = new long[model.size()];
    examples = new Occurrence[model.size()];
    WordReader words = new WordReader(new Segmenter(model));
    for (Document document : documents) {
      for (String value : document.values()) {
        words.reset(new StringReader(value));
        while (words.next()) {
          if (words.wordId() != WordModel.UNKNOWN) {
            count(words.wordId(), value, words.startOffset(), words.endOffset());
          }
        }
      }
    }
  }

  private void count(int id, String value, int start, int end) {
    int context = Math.min(CONTEXT, Math.min(start, value.length() - end));
    if (counts[id]++ == 0 || context > examples[id].context()) {
      examples[id] = new Occurrence(value, start, end, context);
    }
  }

  Html html() {
    List<Integer> byCount =
        IntStream.range(0, counts.length)
            .filter(id -> counts[id] > 0 && model.isContent(id))
            .boxed()
            .sorted(Comparator.comparingLong(id -> -counts[id]))
            .toList();
    KuromojiDictionary kuromoji = new KuromojiDictionary();
    IntPredicate isNew =
        id -> KuromojiDictionary.suitsEntry(model.word(id)) && kuromoji.lacks(model.word(id));
    return Html.of(
        """
        <section id='words'><h2>Words</h2>
        <p>The model has %,d words; %,d are content words that occur in this corpus. A wrong cut
        loses no hit, and one line in <code>overrides.txt</code> mends it.</p>
        <div class='pair'>
        <div class='card' id='frequent-words'><h3>Frequent</h3>
        <p class='note'>Content words, without particles and endings.</p>%s</div>
        <div class='card' id='new-words'><h3>New</h3>
        <p class='note'>Words that Kuromoji cuts apart or does not know.</p>%s</div>
        </div></section>
        """,
        model.size(), byCount.size(), table(byCount, id -> true), table(byCount, isNew));
  }

  private Html table(List<Integer> ids, IntPredicate wanted) {
    List<Html> rows = ids.stream().filter(wanted::test).limit(LISTED).map(this::row).toList();
    return rows.isEmpty()
        ? Html.of("<p>None.</p>")
        : Html.table("<th class='number'>Count</th><th colspan='2'>In context</th>", rows);
  }

  private Html row(int id) {
    Occurrence at = examples[id];
    return Html.of(
        """
        <tr class='context' lang='ja'><td class='number'>%,d</td>\
        <td class='before'><span>%s</span></td><td class='after'><mark>%s</mark>%s</td></tr>\
        """,
        counts[id],
        Excerpts.of(at.value(), at.start() - CONTEXT, at.start()),
        Excerpts.of(at.value(), at.start(), at.end()),
        Excerpts.of(at.value(), at.end(), at.end() + CONTEXT));
  }
}
