package dev.kugiri.train.topics.labels;

import dev.kugiri.topics.Labels;
import dev.kugiri.train.topics.labels.PhraseRanker.Candidate;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes labels. No two are the same, and none repeats another's name but to qualify it. */
final class LabelChooser {
  static final String BETWEEN = "・";

  /** What stands between the names of a label. A phrase has none of these. */
  private static final Pattern SIGNS = Pattern.compile("[・（）]");

  /** A further name is sought among so many of the best. */
  private static final int TRIED = 25;

  private final Set<String> taken = new HashSet<>();
  private final Set<String> usedNames = new HashSet<>();

  /** Takes a label that is given, and says whether it was still free. */
  boolean take(String label) {
    if (label.isEmpty() || !taken.add(label)) {
      return false;
    }
    names(label).forEach(name -> usedNames.add(name.toLowerCase(Locale.ROOT)));
    return true;
  }

  /** Takes this label, or else one with the id after it. */
  String takeOrNumber(String wanted, int id) {
    String label = wanted;
    while (!take(label)) {
      label = Labels.numbered(label, id);
    }
    return label;
  }

  /** How well a label that was made of these names tells the ranker's documents from others. */
  static double clarity(String label, List<Candidate> names, PhraseRanker ranker) {
    boolean qualified = names.size() == 2 && !label.contains(BETWEEN);
    return qualified ? Math.sqrt(names.get(0).score() * names.get(1).score()) : ranker.score(names);
  }

  /** The names that a label was made of; at least one. */
  static List<String> names(String label) {
    List<String> names = SIGNS.splitAsStream(label).filter(name -> !name.isEmpty()).toList();
    return names.isEmpty() ? List.of(label) : names;
  }

  /**
   * Takes the best name alone if it covers the documents, as 地震 does, and else with the one that
   * covers most of the rest, as in 事故・火災. If another topic has the best name and no other comes
   * near it, it is qualified, as in プロ野球（ドラフト）.
   */
  String make(int id, PhraseRanker ranker) {
    List<Candidate> names = ranker.distinctive();
    if (names.isEmpty()) {
      return takeOrNumber("", id);
    }
    Candidate best = names.get(0);
    List<Candidate> free = names.stream().filter(name -> !isUsed(name)).limit(TRIED).toList();
    if (free.isEmpty() || free.get(0).score() < LabelTuning.STANDS_IN * best.score()) {
      Optional<Candidate> qualifier = free.stream().filter(name -> differ(name, best)).findFirst();
      return takeOrNumber(
          best.text() + qualifier.map(name -> "（" + name.text() + "）").orElse(""), id);
    }
    Candidate first = free.get(0);
    Optional<Candidate> second = second(first, free, ranker);
    return takeOrNumber(first.text() + second.map(name -> BETWEEN + name.text()).orElse(""), id);
  }

  private static Optional<Candidate> second(
      Candidate first, List<Candidate> free, PhraseRanker ranker) {
    List<Candidate> chosen = List.of(first);
    boolean covers = first.recall() >= LabelTuning.COVERS || first.score() >= LabelTuning.CLEAR;
    double least = first.score() * (covers ? LabelTuning.RIVALS : LabelTuning.WORTH_ADDING);
    return free.stream()
        .filter(name -> differ(name, first) && name.precision() >= LabelTuning.SECOND_PRECISION)
        .max(Comparator.comparingDouble(name -> ranker.gain(name, chosen)))
        .filter(name -> ranker.gain(name, chosen) >= least)
        .or(() -> runnerUp(first, free));
  }

  /** Where no name stands out, two say more than either: 乗員・墜落. */
  private static Optional<Candidate> runnerUp(Candidate first, List<Candidate> free) {
    return free.stream()
        .filter(name -> differ(name, first) && first.score() < LabelTuning.STANDS_OUT)
        .filter(name -> name.score() >= LabelTuning.RIVALS * first.score())
        .findFirst();
  }

  private static boolean differ(Candidate one, Candidate other) {
    return !PhraseRanker.overlap(one.text(), other.text());
  }

  private boolean isUsed(Candidate name) {
    return usedNames.contains(name.text().toLowerCase(Locale.ROOT));
  }
}
