package dev.kugiri.train.meaning;

import dev.kugiri.corpus.Document;
import dev.kugiri.meaning.DocumentText;
import dev.kugiri.meaning.GramWeights;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.meaning.Space;
import dev.kugiri.task.Progress;
import dev.kugiri.task.Workers;
import dev.kugiri.train.linear.SparseMatrix;
import dev.kugiri.train.linear.TruncatedSvd;
import dev.kugiri.train.nouns.KanaNouns;
import dev.kugiri.words.WordModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Learns a {@link MeaningModel}. The same documents and seed give it on any number of threads. */
public final class MeaningTrainer {
  /** From 160 to 256 all sets scored alike. Each costs a byte a document and a byte a gram. */
  private static final int MAX_DIMENSIONS = 192;

  /** With as many dimensions as documents, a space would only repeat their grams. */
  private static final int DOCUMENTS_PER_DIMENSION = 4;

  /** But in very few dimensions, unrelated texts are close by chance. */
  private static final int MIN_DIMENSIONS = 32;

  /** The space is fitted on at most so many documents, which bounds its time and memory. */
  private static final int MAX_ROWS = 20_000;

  private final List<Document> documents;
  private final GramCensus grams;

  /** Null if no two documents share a gram. */
  private final @Nullable Space space;

  private MeaningTrainer(List<Document> documents, GramCensus grams, @Nullable Space space) {
    this.documents = documents;
    this.grams = grams;
    this.space = space;
  }

  /** Fits the space, which is most of the work and needs no words. */
  public static MeaningTrainer fit(
      List<Document> documents, long seed, int threads, Progress progress) {
    List<Document> rows = everyNth(documents, 1 + (documents.size() - 1) / MAX_ROWS);
    try (Progress.Stage stage = progress.begin("Meaning", documents.size() + (long) rows.size());
        Workers workers = new Workers(threads)) {
      GramCensus grams = new GramCensus();
      for (Document document : documents) {
        grams.add(text(document).grams());
        stage.step();
      }
      GramWeights weights = grams.weights();
      if (weights.size() == 0) {
        return new MeaningTrainer(documents, grams, null);
      }
      int dimensions =
          Math.max(MIN_DIMENSIONS, Math.min(MAX_DIMENSIONS, rows.size() / DOCUMENTS_PER_DIMENSION));
      TruncatedSvd svd = TruncatedSvd.of(matrix(rows, weights, stage), dimensions, seed, workers);
      return new MeaningTrainer(documents, grams, Space.of(weights, svd.columnVectors()));
    }
  }

  /**
   * Adds the key phrases. The model is empty if no two documents share a gram.
   *
   * @param words only tells which words in kana are nouns; the model does not depend on it later
   */
  public MeaningModel model(WordModel words) {
    if (space == null) {
      return MeaningModel.empty();
    }
    CompoundCensus phrases = new CompoundCensus(KanaNouns.learn(documents, words));
    documents.forEach(document -> phrases.add(text(document)));
    return MeaningModel.of(space, phrases.table(grams));
  }

  /** A document's values without its title. */
  public static List<String> body(Document document) {
    List<String> body = new ArrayList<>(document.values());
    body.remove(document.title());
    return body;
  }

  private static DocumentText text(Document document) {
    return DocumentText.of(document.title(), body(document));
  }

  private static SparseMatrix matrix(
      List<Document> documents, GramWeights weights, Progress.Stage stage) {
    SparseMatrix.Builder matrix = SparseMatrix.builder(weights.size());
    for (Document document : documents) {
      GramWeights.Row row = weights.row(text(document).grams());
      for (int i = 0; i < row.size(); i++) {
        matrix.add(row.id(i), row.weight(i));
      }
      matrix.endRow();
      stage.step();
    }
    return matrix.build();
  }

  private static List<Document> everyNth(List<Document> documents, int n) {
    return IntStream.iterate(0, i -> i < documents.size(), i -> i + n)
        .mapToObj(documents::get)
        .toList();
  }
}
