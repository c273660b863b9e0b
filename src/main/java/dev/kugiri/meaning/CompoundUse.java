package dev.kugiri.meaning;

import dev.kugiri.nouns.Follower;
import dev.kugiri.nouns.NounFinder;
import dev.kugiri.nouns.Run;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One compound's occurrences in a document. A compound is a whole run, and so no fragment of a
 * longer one.
 *
 * @lucene.internal
 */
public final class CompoundUse {
  private static final int MAX_LENGTH = 30;

  /** The longest start of a name that is looked for before a compound. */
  private static final int MAX_LEAD = 8;

  private final List<Run> runs = new ArrayList<>();
  private final int position;

  private CompoundUse(int position) {
    this.position = position;
  }

  /** The document's compounds, normalised and in its order, but for dates, amounts and versions. */
  public static Map<String, CompoundUse> in(DocumentText document, NounFinder finder) {
    Map<String, CompoundUse> uses = new LinkedHashMap<>();
    int before = 0;
    for (DocumentText.Value value : document.values()) {
      for (Run run : finder.runs(value.original(), value.text())) {
        int length = run.to() - run.from();
        boolean cutShort = run.to() == value.text().length() && !value.whole();
        if (length >= 2
            && length <= MAX_LENGTH
            && !cutShort
            && !run.isAmount()
            && !run.isInForeignSentence()) {
          int position = before + run.from();
          uses.computeIfAbsent(run.normalized(), absent -> new CompoundUse(position)).runs.add(run);
        }
      }
      before += value.text().length();
    }
    return uses;
  }

  /** How often it occurs. */
  public int count() {
    return runs.size();
  }

  /** How often what follows shows it to be a noun. */
  public int asNoun() {
    return followedBy(follower -> follower.marksNoun);
  }

  /** How often it is a verb or a piece of one, as in 発表した and 見直す. */
  public int asVerb() {
    return followedBy(follower -> follower == Follower.VERB || follower == Follower.ENDING);
  }

  private int followedBy(Predicate<Follower> test) {
    return (int) runs.stream().map(Run::follower).filter(test).count();
  }

  /** The two characters that follow every occurrence and start with hiragana, or else "". */
  public String sequel() {
    String sequel = sequel(first());
    return runs.stream().allMatch(run -> sequel(run).equals(sequel)) ? sequel : "";
  }

  private static String sequel(Run run) {
    return run.to() + 2 <= run.text().length() && run.script(run.to()) == Script.HIRAGANA
        ? run.text().substring(run.to(), run.to() + 2)
        : "";
  }

  /**
   * Whether it only labels a value, as 英文社名 does before a colon. Not so the Latin Nx: of a title.
   */
  boolean isLabel() {
    return runs.stream()
        .allMatch(
            run -> run.follower() == Follower.COLON && run.script(run.to() - 1) == Script.KANJI);
  }

  Run first() {
    return runs.get(0);
  }

  /** How many characters of the document go before the first occurrence. */
  int position() {
    return position;
  }

  /**
   * The longer name that the compound may be the end of, which the model does not know: ふるさと納税 for
   * 納税.
   */
  Optional<Run> longerName() {
    return runs.stream()
        .filter(Run::continuesKana)
        .flatMap(run -> withLead(run).stream())
        .findFirst();
  }

  /** Whether every occurrence may be the end of a word. */
  boolean alwaysHasLead() {
    return runs.stream().allMatch(Run::continuesKana);
  }

  /** Only after a sign or at the start of a value is it sure where such a name begins. */
  private static Optional<Run> withLead(Run run) {
    int from = run.from();
    while (run.from() - from < MAX_LEAD && run.script(from - 1).isJapanese()) {
      from--;
    }
    return run.script(from - 1).isSeparator()
        ? Optional.of(run.part(from, run.to()))
        : Optional.empty();
  }
}
