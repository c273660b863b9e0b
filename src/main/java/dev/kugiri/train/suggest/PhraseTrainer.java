package dev.kugiri.train.suggest;

import dev.kugiri.corpus.Document;
import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.suggest.PhraseModel.Companion;
import dev.kugiri.suggest.PhraseModel.Phrase;
import dev.kugiri.task.Progress;
import dev.kugiri.task.Workers;
import dev.kugiri.train.suggest.language.InfiniteMarkovModel;
import dev.kugiri.train.suggest.mining.BracketReadings;
import dev.kugiri.train.suggest.mining.CutText;
import dev.kugiri.train.suggest.mining.Neighbours;
import dev.kugiri.train.suggest.mining.PhraseMiner;
import dev.kugiri.train.suggest.mining.PhraseMiner.Found;
import dev.kugiri.train.suggest.mining.RunWords;
import dev.kugiri.words.WordModel;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Learns a corpus's phrases: which they are, how probable, how they are read and what goes along.
 */
public final class PhraseTrainer {
  /** These bring the held-out perplexity below that of Kneser-Ney, and more gain little. */
  public static final int SWEEPS = 3;

  /** The language model learns from about so many characters, which bounds its time and memory. */
  private static final int MAX_CHARACTERS = 2_000_000;

  /**
   * The language model's weight in a phrase's cost. It knows how likely a phrase is to stand by
   * itself, as a query does. The rest is the phrase's share of documents, inside compounds too.
   */
  private static final double STANDING_ALONE = 0.25;

  /** Dates and amounts are in many documents and in few queries: 日本時間23日, 155人. */
  private static final float NUMBER = 2;

  private static final Pattern COUNTED = Pattern.compile("\\p{Nd}\\p{IsHan}");

  private static final int STEPS = 4;

  private PhraseTrainer() {}

  /** The same documents, words and seed give the same model, with any number of threads. */
  public static PhraseModel train(
      List<Document> documents, WordModel words, PhraseSettings settings, Progress progress) {
    try (Workers workers = new Workers(settings.threads());
        Progress.Stage stage = progress.begin("Learning phrases", STEPS)) {
      CutText text = CutText.of(documents, words, workers);
      stage.step();
      List<Found> found = PhraseMiner.mine(text, settings.minDocuments(), workers);
      stage.step();
      float[] costs = costs(text, found, settings.seed());
      stage.step();
      List<List<Companion>> companions =
          new Neighbours(text, found).companions(settings.minDocuments(), workers);
      BracketReadings readings = new BracketReadings(text);
      List<Phrase> phrases =
          IntStream.range(0, found.size())
              .mapToObj(
                  id -> {
                    String phrase = found.get(id).text();
                    return new Phrase(
                        phrase,
                        costs[id],
                        found.get(id).bound(),
                        readings.of(phrase),
                        companions.get(id));
                  })
              .toList();
      stage.step();
      return new PhraseModel(phrases, readings.ofKanji(), text.inflectingKanji());
    }
  }

  private static float[] costs(CutText text, List<Found> found, long seed) {
    RunWords runs = new RunWords(text);
    int every = 1 + text.length() / MAX_CHARACTERS;
    List<int[]> sequences = runs.sequences(document -> document % every == 0);
    List<int[]> phrases =
        found.stream()
            .map(phrase -> runs.words(phrase.places()[0], phrase.places()[0] + phrase.length()))
            .toList();
    InfiniteMarkovModel model =
        InfiniteMarkovModel.train(sequences, runs.vocabulary(), SWEEPS, seed);
    double all = found.stream().mapToDouble(PhraseTrainer::uses).sum();
    float[] costs = new float[found.size()];
    for (int id = 0; id < costs.length; id++) {
      double alone = -model.logProbability(phrases.get(id));
      double anywhere = StrictMath.log(all / uses(found.get(id)));
      costs[id] = (float) (STANDING_ALONE * alone + (1 - STANDING_ALONE) * anywhere);
      costs[id] += COUNTED.matcher(found.get(id).text()).find() ? NUMBER : 0;
    }
    return costs;
  }

  /**
   * The geometric mean of its documents and its occurrences. A document repeats its subject, which
   * is what a visitor seeks: 地震 is in about as many articles as 自身, and far more often.
   */
  private static double uses(Found phrase) {
    return StrictMath.sqrt((double) phrase.documents() * phrase.places().length);
  }
}
