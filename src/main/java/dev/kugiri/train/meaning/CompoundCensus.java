package dev.kugiri.train.meaning;

import dev.kugiri.meaning.CompoundUse;
import dev.kugiri.meaning.DocumentText;
import dev.kugiri.meaning.KeyPhraseTable;
import dev.kugiri.nouns.NounFinder;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Judges a corpus's compounds as tags. A good one is rare, recurs in the documents that have it,
 * and stands in their headings. So 今回 and 可能性 score low, and so does a site's footer.
 */
final class CompoundCensus {
  private static final int MAX_PHRASES = 100_000;

  /**
   * What a particle follows more seldom than this is no noun that sentences speak of. It is a
   * verb's stem (見直), a form's label, a site's name after a title, or part of an English sentence.
   */
  private static final double MIN_SHARE_AS_NOUN = 0.15;

  /**
   * What goes on in the same way so often, and in no other, is part of a longer name or of a set
   * phrase: 千代田区丸 before の内, and 大腸 before がん.
   */
  private static final int MIN_TO_BE_BOUND = 4;

  /** A compound's own rates outweigh the usual ones from so many documents on. */
  private static final double PRIOR_DOCUMENTS = 2;

  private final NounFinder finder;
  private final Map<String, Counts> counts = new HashMap<>();

  /** One compound's documents and occurrences. */
  private static final class Counts {
    int documents;
    int recurring;
    int headings;
    long occurrences;
    long asNoun;
    long asVerb;

    /** What has followed every occurrence, if anything has. */
    String sequel = "";
  }

  CompoundCensus(NounFinder finder) {
    this.finder = finder;
  }

  void add(DocumentText document) {
    String heading = document.heading().toString();
    CompoundUse.in(document, finder)
        .forEach(
            (text, use) -> {
              Counts of = counts.computeIfAbsent(text, key -> new Counts());
              String sequel = use.sequel();
              of.sequel = of.documents == 0 || sequel.equals(of.sequel) ? sequel : "";
              of.documents++;
              of.recurring += use.count() > 1 ? 1 : 0;
              of.headings += heading.contains(text) ? 1 : 0;
              of.occurrences += use.count();
              of.asNoun += use.asNoun();
              of.asVerb += use.asVerb();
            });
  }

  KeyPhraseTable table(GramCensus grams) {
    List<Map.Entry<String, Counts>> shared =
        counts.entrySet().stream()
            .filter(entry -> entry.getValue().documents > 1)
            .sorted(
                Comparator.comparingInt(
                        (Map.Entry<String, Counts> entry) -> -entry.getValue().documents)
                    .thenComparing(Map.Entry::getKey))
            .limit(MAX_PHRASES)
            .toList();
    double usualRecurrence = meanRate(shared, of -> of.recurring);
    double usualHeadings = meanRate(shared, of -> of.headings);
    Map<String, Float> keyness = new HashMap<>();
    for (Map.Entry<String, Counts> entry : shared) {
      Counts of = entry.getValue();
      double rarity =
          grams.idf(Math.max(of.documents, grams.frequency(entry.getKey()))) / grams.idf(1);
      double aboutness =
          Math.sqrt(lift(of.recurring, of, usualRecurrence) * lift(of.headings, of, usualHeadings));
      boolean bound = !of.sequel.isEmpty() && of.occurrences >= MIN_TO_BE_BOUND;
      boolean noun = !bound && of.asNoun >= MIN_SHARE_AS_NOUN * of.occurrences;
      // 発表 and 飛行 are nouns too, but what is mostly done is seldom a subject.
      double notDone = 1 - (double) of.asVerb / of.occurrences;
      keyness.put(entry.getKey(), noun ? (float) (rarity * aboutness * notDone * notDone) : 0);
    }
    return new KeyPhraseTable(finder, keyness);
  }

  /** How many times the usual rate this is. */
  private static double lift(int documents, Counts of, double usual) {
    return (documents / usual + PRIOR_DOCUMENTS) / (of.documents + PRIOR_DOCUMENTS);
  }

  private static double meanRate(
      List<Map.Entry<String, Counts>> phrases, ToIntFunction<Counts> documents) {
    double sum = 0.5;
    for (Map.Entry<String, Counts> phrase : phrases) {
      sum += (double) documents.applyAsInt(phrase.getValue()) / phrase.getValue().documents;
    }
    return sum / (phrases.size() + 1);
  }
}
