package dev.kugiri.cli;

import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.eval.search.Analyzers;
import dev.kugiri.eval.search.BeirFolder;
import dev.kugiri.eval.search.Engine;
import dev.kugiri.eval.search.HitChanges;
import dev.kugiri.eval.search.MatchingTrial;
import dev.kugiri.eval.search.Measure;
import dev.kugiri.eval.search.RankingTrial;
import dev.kugiri.eval.words.SegmentedText;
import dev.kugiri.eval.words.WordScore;
import dev.kugiri.words.Segmenter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kugiri eval}. */
@Command(
    name = "eval",
    description = "Measure a model beside Kuromoji, bigrams, and both together.",
    footer = {
      "",
      "Example:",
      "  kugiri eval --model model --queries queries.txt --input docs.jsonl",
      "  kugiri eval --model model --beir my-questions --json",
      "  kugiri eval --model model --segmented gold.txt"
    })
final class EvalCommand extends KugiriCommand {
  @Mixin private SegmenterOptions options = new SegmenterOptions();

  @Option(
      names = "--segmented",
      paramLabel = "FILE",
      description = "Word F1 on a file with one sentence a line and spaces between words.")
  private @Nullable Path segmented;

  @Option(
      names = "--spans",
      paramLabel = "FILE",
      description = "Search such a file's sentences for copied spans and for nouns.")
  private @Nullable Path spans;

  @Option(
      names = "--beir",
      paramLabel = "DIR",
      description =
          "nDCG@10 and recall on a folder with corpus.jsonl, queries.jsonl and qrels.tsv.")
  private @Nullable Path beir;

  @Option(
      names = "--queries",
      paramLabel = "FILE",
      description =
          "The hits that these queries, one a line, gain and lose in a source of documents.")
  private @Nullable Path queries;

  @Mixin private SourceOptions source = new SourceOptions();

  @Option(names = "--json", description = "Print JSON in place of tables.")
  private boolean json;

  @Override
  void run() throws IOException {
    if (segmented == null && spans == null && beir == null && queries == null) {
      throw wrongCall("Say what to measure: --segmented, --spans, --beir or --queries.");
    }
    if (queries == null && source.isGiven()) {
      throw wrongCall("A source of documents goes with --queries.");
    }
    DocumentSource documents = queries == null ? null : source.open();
    Segmenter segmenter = options.segmenter();
    List<Measure> measures = new ArrayList<>();
    List<HitChanges> changes = List.of();
    try (Analyzers analyzers = new Analyzers(segmenter.model(), options.overrides())) {
      if (segmented != null) {
        measures.addAll(wordMeasures(segmenter, SegmentedText.read(segmented)));
      }
      if (spans != null) {
        measures.addAll(MatchingTrial.run(analyzers, SegmentedText.read(spans)));
      }
      if (beir != null) {
        measures.addAll(RankingTrial.run(analyzers, BeirFolder.read(beir)));
      }
      if (queries != null && documents != null) {
        changes =
            HitChanges.run(
                analyzers,
                sink -> documents.forEach(sink).warnings().forEach(err()::println),
                HitChanges.readQueries(queries));
      }
    }
    EvalResults results = new EvalResults(measures, changes);
    if (json) {
      out().println(Json.indented(results.asJson()));
    } else {
      results.printTables(out());
    }
  }

  private static List<Measure> wordMeasures(Segmenter segmenter, List<List<String>> sentences)
      throws IOException {
    Map<Engine, WordScore> scores =
        Map.of(
            Engine.KUGIRI,
            WordScore.of(segmenter, sentences),
            Engine.KUROMOJI,
            WordScore.ofKuromoji(sentences));
    return List.of(
        Measure.of("wordF1", "Word F1", scores, WordScore::f1),
        Measure.of("wordPrecision", "Word precision", scores, WordScore::precision),
        Measure.of("wordRecall", "Word recall", scores, WordScore::recall));
  }
}
