package dev.kugiri.eval.search;

import dev.kugiri.eval.search.Analyzers.Match;
import dev.kugiri.eval.search.BeirFolder.Question;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** How well each engine ranks a retrieval set, with an OR of each query's terms. */
public final class RankingTrial {
  private static final int PAGE = 10;
  private static final int DEPTH = 100;

  private final Mean ndcg = new Mean();
  private final Mean pageRecall = new Mean();
  private final Mean deepRecall = new Mean();
  private final Mean noHits = new Mean();
  private final Mean unmatched = new Mean();

  private RankingTrial() {}

  /** Indexes the set and runs its queries. */
  public static List<Measure> run(Analyzers analyzers, BeirFolder set) throws IOException {
    try (TrialIndex index = new TrialIndex(analyzers, set.corpus()::forEach)) {
      checkIds(index, set);
      Map<Engine, RankingTrial> trials = Measure.onEach(engine -> new RankingTrial());
      for (Question question : set.questions()) {
        List<Integer> shownToday =
            index.best(Engine.BOTH, Match.ANY, question.text(), PAGE).stream()
                .filter(document -> question.grades().containsKey(index.id(document)))
                .toList();
        for (Map.Entry<Engine, RankingTrial> trial : trials.entrySet()) {
          trial.getValue().ask(index, trial.getKey(), question, shownToday);
        }
      }
      return List.of(
          Measure.of("ndcg10", "nDCG@10", trials, trial -> trial.ndcg.get()),
          Measure.of("recall10", "Recall@10", trials, trial -> trial.pageRecall.get()),
          Measure.of("recall100", "Recall@100", trials, trial -> trial.deepRecall.get()),
          Measure.of("zeroHits", "Queries with no hit", trials, trial -> trial.noHits.get()),
          Measure.of(
              "unmatched",
              "Relevant in both's top ten, not matched",
              trials,
              trial -> trial.unmatched.get()),
          index.size());
    }
  }

  private static void checkIds(TrialIndex index, BeirFolder set) throws IOException {
    Set<String> ids = new HashSet<>();
    for (String id : index.ids()) {
      if (!ids.add(id)) {
        throw new IOException(set.corpus().name() + ": two documents have the id " + id);
      }
    }
    if (set.questions().stream()
        .noneMatch(question -> question.grades().keySet().stream().anyMatch(ids::contains))) {
      throw new IOException(set.corpus().name() + ": no document has an id that is judged");
    }
  }

  private void ask(TrialIndex index, Engine engine, Question question, List<Integer> shownToday)
      throws IOException {
    List<Integer> best = index.best(engine, Match.ANY, question.text(), DEPTH);
    List<String> ranking = best.stream().map(index::id).toList();
    ndcg.add(question.ndcg(ranking));
    pageRecall.add(question.recall(ranking, PAGE));
    deepRecall.add(question.recall(ranking, DEPTH));
    noHits.add(ranking.isEmpty());
    for (int document : shownToday) {
      unmatched.add(
          !best.contains(document)
              && !index.hits(engine, Match.ANY, question.text()).get(document));
    }
  }
}
