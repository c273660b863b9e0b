package dev.kugiri.suggest;

import dev.kugiri.suggest.Names.Name;
import dev.kugiri.suggest.Proposal.Change;
import dev.kugiri.suggest.Respelling.Trust;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proposes what a query may have been meant to be. Each keyword has its spellings, of which only
 * those count that a visible document has. Their combinations are ordered with each keyword as the
 * context of the others.
 */
final class Corrections {
  /** More keywords than this, or a longer one, are a sentence, which is not corrected. */
  static final int MAX_KEYWORDS = 8;

  private static final int MAX_KEYWORD_LENGTH = 48;

  /** Of a keyword's runs of one script, so many are respelled by themselves. */
  private static final int MAX_PARTS = 3;

  /** The steps down the tries for a whole query, which its keywords share evenly. */
  private static final int MAX_STEPS = 150_000;

  /** The spellings that are searched for, likewise. */
  private static final int MAX_SPELLINGS = 96;

  /** A shorter key is one edit from a good part of all names. */
  private static final int ENOUGH_FOR_NAMES = 3;

  /** A shorter one is, after one edit, the start of too many. */
  private static final int ENOUGH_FOR_HEADS = 5;

  private static final int BEAM = 24;

  /**
   * One way to take a keyword.
   *
   * @param part what is respelled, with its new spelling; both null for the keyword as it is
   * @param cost what that costs beyond the keyword as it is
   * @param phrase the model's phrase that the keyword then is, or {@link PhraseTrie#NONE}
   */
  private record Choice(
      @Nullable Keyword part, @Nullable Respelling spelling, float cost, int phrase) {}

  private record Row(List<Choice> choices, float cost) {}

  private final PhraseModel model;
  private final Names names;
  private final Verifier verifier;
  private final Reach reach;
  private final BooleanSupplier outOfTime;

  Corrections(
      PhraseModel model, Names names, Verifier verifier, Reach reach, BooleanSupplier outOfTime) {
    this.reach = reach;
    this.model = model;
    this.names = names;
    this.verifier = verifier;
    this.outOfTime = outOfTime;
  }

  /** The proposals, the likeliest first. Any keyword may stay, but not all. */
  List<Proposal> of(String query) throws IOException {
    List<Keyword> keywords = Keyword.allOf(query);
    List<Row> beam = List.of(new Row(List.of(), 0));
    for (Keyword keyword : keywords.size() > MAX_KEYWORDS ? List.<Keyword>of() : keywords) {
      List<Row> next = new ArrayList<>();
      for (Choice choice : choices(keyword, keywords.size())) {
        for (Row head : beam) {
          next.add(
              new Row(
                  Stream.concat(head.choices().stream(), Stream.of(choice)).toList(),
                  head.cost() + choice.cost() - affinity(choice, head.choices())));
        }
      }
      beam = next.stream().sorted(Comparator.comparingDouble(Row::cost)).limit(BEAM).toList();
    }
    List<Proposal> proposals =
        beam.stream()
            .map(row -> proposal(query, row))
            .filter(proposal -> !proposal.changes().isEmpty())
            .sorted(Proposal.LIKELIEST)
            .toList();
    return reach == Reach.NEAR ? withRivals(proposals, Proposal::cost, Proposal::sure) : proposals;
  }

  private List<Choice> choices(Keyword keyword, int keywords) throws IOException {
    List<Keyword> parts =
        Stream.concat(Stream.of(keyword), keyword.parts().stream().limit(MAX_PARTS)).toList();
    List<Choice> all = new ArrayList<>();
    for (Keyword part : parts) {
      String letters = Kana.letters(part.text());
      if (letters.isEmpty() || letters.length() > MAX_KEYWORD_LENGTH || !verifier.hasWorkLeft()) {
        continue;
      }

      // A word that the site has is no slip, and only another keyword can show it to be a
      // homophone.
      boolean known = reach == Reach.NEAR && model.find(letters) != PhraseTrie.NONE;
      if (known && keywords == 1 && letters.chars().allMatch(c -> Kana.isKanji((char) c))) {
        continue;
      }
      float asTyped = Math.min(Respellings.costAsTyped(model, letters), Costs.UNKNOWN_WORD);
      Work work = new Work(MAX_STEPS / keywords / parts.size(), outOfTime);
      List<Name> near = known ? List.of() : visibleNames(letters);
      for (Respelling spelling : Respellings.of(model, part.text(), near, reach, work)) {
        all.add(new Choice(part, spelling, spelling.cost() - asTyped, phrase(spelling.text())));
      }
    }
    all.sort(Comparator.comparingDouble(Choice::cost));
    if (reach == Reach.NEAR) {
      Trust needed = keywords == 1 ? Trust.SURE : Trust.IN_CONTEXT;
      all =
          withRivals(
              all,
              Choice::cost,
              each -> each.spelling() != null && each.spelling().trust().compareTo(needed) >= 0);
    }
    List<Choice> shown =
        new ArrayList<>(List.of(new Choice(null, null, 0, phrase(keyword.text()))));
    Set<String> seen = new HashSet<>();
    for (Choice choice :
        all.subList(0, Math.min(all.size(), MAX_SPELLINGS / Math.max(2, keywords)))) {
      Respelling spelling = choice.spelling();
      if (spelling != null
          && verifier.hasWorkLeft()
          && seen.add(Proposal.of(spelling.text(), 0).identity())
          && verifier.shows(spelling.text())) {
        shown.add(choice);
      }
    }
    return shown;
  }

  /** Those that may be searched unasked, and all that are about as likely as one of them. */
  private static <T> List<T> withRivals(
      List<T> all, ToDoubleFunction<T> cost, Predicate<T> trusted) {
    double worst =
        all.stream().filter(trusted).mapToDouble(cost).max().orElse(Double.NEGATIVE_INFINITY);
    return all.stream()
        .filter(each -> cost.applyAsDouble(each) < worst + Costs.SURE_OF_MISTAKE)
        .toList();
  }

  private List<Name> visibleNames(String letters) throws IOException {
    if (letters.length() < ENOUGH_FOR_NAMES) {
      return List.of();
    }
    String key = Kana.fold(letters);
    boolean mayBeHead =
        key.length() >= ENOUGH_FOR_HEADS && key.chars().allMatch(c -> Kana.isKana((char) c));
    Map<String, Name> visible = new LinkedHashMap<>();
    for (Name name : names.near(key, mayBeHead)) {
      for (Name each : wholeOrHeads(name, key.length())) {
        if (!visible.containsKey(each.text()) && verifier.hasWorkLeft() && verifier.shows(each)) {
          visible.put(each.text(), each);
        }
      }
    }
    return List.copyOf(visible.values());
  }

  /**
   * What there is of a name within one letter of this length: itself, or its start before a word of
   * the model, as ヒルドイド is in ヒルドイドクリーム.
   */
  private List<Name> wholeOrHeads(Name name, int length) {
    List<Name> near = new ArrayList<>();
    String letters = Kana.letters(name.text());
    for (int end = length - 1; end <= Math.min(length + 1, letters.length()); end++) {
      if (end == letters.length()) {
        near.add(name);
      } else if (letters.length() - end >= ENOUGH_FOR_NAMES
          && model.find(letters.substring(end)) != PhraseTrie.NONE) {
        String head = letters.substring(0, end);
        near.add(new Name(Kana.fold(head), head, name.term()));
      }
    }
    return near;
  }

  private int phrase(String text) {
    return model.find(Kana.letters(text));
  }

  /** How much likelier the choice is beside the one of the others that it goes with best. */
  private float affinity(Choice choice, List<Choice> others) {
    float most = 0;
    for (Choice other : others) {
      most = Math.max(most, model.affinity(choice.phrase(), other.phrase()));
    }
    return most;
  }

  private Proposal proposal(String query, Row row) {
    List<Change> changes = new ArrayList<>();
    boolean sure = true;
    for (Choice choice : row.choices()) {
      Keyword part = choice.part();
      Respelling spelling = choice.spelling();
      if (part != null && spelling != null) {
        boolean explained =
            spelling.trust() == Trust.IN_CONTEXT && affinity(choice, row.choices()) > 0;
        sure &= explained || spelling.trust() == Trust.SURE;
        changes.add(
            new Change(
                part.start(), part.text(), spelling.text(), spelling.mistaken() && !explained));
      }
    }
    return Proposal.of(query, row.cost(), changes, sure);
  }
}
