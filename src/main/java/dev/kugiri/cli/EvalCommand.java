package dev.kugiri.cli;

import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.eval.replay.Miss;
import dev.kugiri.eval.replay.QueryLog;
import dev.kugiri.eval.search.Analyzers;
import dev.kugiri.eval.search.BeirFolder;
import dev.kugiri.eval.search.Contestants;
import dev.kugiri.eval.search.Engine;
import dev.kugiri.eval.search.HitChanges;
import dev.kugiri.eval.search.MatchingTrial;
import dev.kugiri.eval.search.Measure;
import dev.kugiri.eval.search.RankingTrial;
import dev.kugiri.eval.search.RunningHandler;
import dev.kugiri.eval.search.TrialIndex.Feed;
import dev.kugiri.eval.words.SegmentedText;
import dev.kugiri.eval.words.WordScore;
import dev.kugiri.lucene.Synonyms;
import dev.kugiri.words.Segmenter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kugiri eval}. */
@Command(
    name = "eval",
    description = "Measure a model in a real Solr, beside Kuromoji, bigrams and your own handler.",
    footer = {
      "",
      "Example:",
      "  kugiri eval --model model --queries solr.log --input docs.jsonl",
      "  kugiri eval --model model --beir my-keywords --param match=words --json",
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
          "Solr's log, or a query a line. Shows the hits that they gain and lose in a source of"
              + " documents, and what would mend those that find nothing.")
  private @Nullable Path queries;

  @Mixin private SourceOptions source = new SourceOptions();

  @Option(
      names = "--handler",
      paramLabel = "URL",
      description =
          "Compare with this running handler too, such as http://localhost:8983/solr/news/select."
              + " It is only searched.")
  private @Nullable String handler;

  @Option(
      names = "--param",
      paramLabel = "NAME=VALUE",
      description = "A parameter for Kugiri's handler, such as match=words. Repeatable.")
  private Map<String, String> parameters = new LinkedHashMap<>();

  @Option(names = "--synonyms", paramLabel = "FILE", description = "Synonyms for Kugiri's handler.")
  private @Nullable Path synonyms;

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
    if (beir == null
        && queries == null
        && (handler != null || synonyms != null || !parameters.isEmpty())) {
      throw wrongCall("--handler, --param and --synonyms go with --beir or --queries.");
    }
    DocumentSource documents = queries == null ? null : source.open();
    Segmenter segmenter = options.segmenter();
    List<Measure> measures = new ArrayList<>();
    EvalResults.Queries asked = null;
    try (Analyzers analyzers = new Analyzers(segmenter.model(), options.overrides())) {
      if (segmented != null) {
        measures.addAll(wordMeasures(segmenter, SegmentedText.read(segmented)));
      }
      if (spans != null) {
        measures.addAll(MatchingTrial.run(analyzers, SegmentedText.read(spans)));
      }
      if (beir != null) {
        BeirFolder set = BeirFolder.read(beir);
        try (Contestants contestants =
            new Contestants(analyzers, settings(), set.corpus()::forEach)) {
          measures.addAll(RankingTrial.run(contestants, set));
        }
      }
      if (queries != null && documents != null) {
        asked = ask(QueryLog.read(queries, source.collection()), documents, analyzers);
      }
    }
    EvalResults results = new EvalResults(measures, asked);
    if (json) {
      out().println(Json.indented(results.asJson()));
    } else {
      results.printTables(out());
    }
  }

  private EvalResults.Queries ask(QueryLog log, DocumentSource documents, Analyzers analyzers)
      throws IOException {
    Feed feed = sink -> documents.forEach(sink).warnings().forEach(err()::println);
    try (Contestants contestants = new Contestants(analyzers, settings(), feed)) {
      List<String> texts = log.queries().stream().map(QueryLog.Asked::text).toList();
      return new EvalResults.Queries(
          log,
          HitChanges.run(analyzers, contestants, texts),
          Miss.among(log, contestants.core(), parameters));
    }
  }

  private Contestants.Settings settings() throws IOException {
    Map<String, Path> files = options.configFiles();
    if (synonyms != null) {
      try (InputStream in = Files.newInputStream(synonyms)) {
        Synonyms.load(in, synonyms.toString()).warnings().forEach(err()::println);
      }
      files.put("synonyms.txt", synonyms);
    }
    return new Contestants.Settings(
        files, parameters, handler == null ? null : new RunningHandler(handler));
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
