package dev.kugiri.meaning;

import dev.kugiri.nouns.Run;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Chooses one document's key phrases among its compounds. A good one is a good tag in the corpus,
 * comes early and often, is long enough to be specific, and is close to the document in meaning.
 */
final class KeyPhrases {
  private static final int MAX_PHRASES = 5;

  /** The dearer evidence is gathered for only so many compounds. */
  private static final int SHORTLIST = 12;

  /** The keyness of a compound that the model lacks, if the document vouches for it. */
  private static final double NEW_COMPOUND = 0.7;

  private static final double IN_HEADING = 2;

  /** The bonus for coming early has halved after this many characters. */
  private static final double EARLY = 100;

  /** Up to this length, a longer compound is more specific. */
  private static final int SPECIFIC_LENGTH = 5;

  /** A Latin word says about as much as this many Japanese characters, however long it is. */
  private static final int LATIN_LENGTH = 4;

  /** A longer compound that only a heading has is mostly several. */
  private static final int MAX_HEADLINE_COMPOUND = 8;

  /** What a phrase keeps of its score if the space does not know it. */
  private static final double LEAST_CLOSENESS = 0.1;

  /** Below this, about two in five phrases are poor, and fewer phrases are better. */
  private static final double MIN_SCORE = 3;

  /** But nothing recurs in a short note, so a document's first two phrases need less. */
  private static final double MIN_FIRST_SCORE = 0.8;

  private static final int FIRST_PHRASES = 2;

  private static final String MODIFYING_SUFFIXES = "上中内前後時用的等側間";

  private final DocumentText document;
  private final KeyPhraseTable table;

  /** All the document's normalised text. */
  private final String whole;

  private record Candidate(String text, CompoundUse use, double score) {}

  private record Phrase(String text, String spelling, double score) {
    boolean overlaps(Phrase other) {
      return shortens(text, other.text) || shortens(other.text, text);
    }

    /** Whether the first is part of the second, or that with a gap: 桑田投手 and 桑田真澄投手. */
    private static boolean shortens(String part, String whole) {
      int shared = Arrays.mismatch(part.toCharArray(), whole.toCharArray());
      return whole.contains(part)
          || (shared > 1
              && part.length() < whole.length()
              && whole.endsWith(part.substring(shared)));
    }
  }

  KeyPhrases(DocumentText document, KeyPhraseTable table) {
    this.document = document;
    this.table = table;
    this.whole =
        document.values().stream()
            .map(value -> value.text().toString())
            .collect(Collectors.joining("\n"));
  }

  /** The phrases, given the document's vector in this space. */
  List<String> best(Space space, float[] vector) {
    List<Phrase> ranked = new ArrayList<>();
    for (Candidate candidate : shortlist()) {
      CompoundUse use = candidate.use();
      Optional<Run> longer = use.longerName().filter(name -> isUsualName(name, use));
      if ((longer.isEmpty() && use.alwaysHasLead())
          || refersBack(candidate.text())
          || isModifier(candidate.text())) {
        continue;
      }
      Run span = longer.orElse(use.first());
      // 年金 is a subject of a text that has it once alone and five times within longer compounds.
      double recurrence =
          GramWeights.damped(occurrences(candidate.text())) / GramWeights.damped(use.count());
      double closeness =
          UnitVectors.dot(vector, space.vector(NormalizedText.of(span.normalized())));
      double score =
          candidate.score() * Math.sqrt(recurrence) * (LEAST_CLOSENESS + Math.max(0, closeness));
      ranked.add(new Phrase(span.normalized(), span.spelling(), score));
    }
    ranked.sort(Comparator.comparingDouble(Phrase::score).reversed());
    List<Phrase> chosen = new ArrayList<>();
    for (Phrase phrase : ranked) {
      if (chosen.size() < MAX_PHRASES
          && phrase.score() >= (chosen.size() < FIRST_PHRASES ? MIN_FIRST_SCORE : MIN_SCORE)
          && chosen.stream().noneMatch(phrase::overlaps)) {
        chosen.add(phrase);
      }
    }
    return chosen.stream().map(Phrase::spelling).toList();
  }

  private List<Candidate> shortlist() {
    String heading = document.heading().toString();
    List<Candidate> candidates = new ArrayList<>();
    CompoundUse.in(document, table.finder())
        .forEach(
            (text, use) -> {
              boolean inHeading = heading.contains(text);
              double keyness = keyness(text, use, inHeading);
              if (keyness > 0 && use.asVerb() < use.count() && !use.isLabel()) {
                double place =
                    (inHeading ? IN_HEADING : 1) * (1 + EARLY / (EARLY + use.position()));
                double score = keyness * GramWeights.damped(use.count()) * place * length(text);
                candidates.add(new Candidate(text, use, score));
              }
            });
    candidates.sort(Comparator.comparingDouble(Candidate::score).reversed());
    return candidates.subList(0, Math.min(SHORTLIST, candidates.size()));
  }

  private double keyness(String text, CompoundUse use, boolean inHeading) {
    // A title that is one compound names the subject, unless it is an English sentence.
    if (inHeading
        && text.length() == document.heading().toString().length()
        && !text.contains(" ")) {
      return Math.max(NEW_COMPOUND, table.keyness().getOrDefault(text, 0f));
    }
    Float known = table.keyness().get(text);
    if (known != null) {
      return known;
    }
    // Headlines run their words together (急死疝痛悪化), so the body, if there is one, must agree.
    boolean headlineOnly =
        document.titled() && document.values().size() > 1 && occurrences(text) == 1;
    // In 調べ警視庁, a noun in kana is a verb after all.
    boolean sure =
        use.count() > 1
            || (inHeading
                && !headlineOnly
                && text.length() <= MAX_HEADLINE_COMPOUND
                && text.codePoints().noneMatch(c -> Script.of(c) == Script.HIRAGANA));
    return use.asNoun() > 0 && sure ? NEW_COMPOUND : 0;
  }

  /**
   * Whether the document has this longer name more than once, and for most of the compound's uses.
   */
  private boolean isUsualName(Run name, CompoundUse use) {
    int count = occurrences(name.normalized());
    return count > 1 && 2 * count > use.count();
  }

  /** 同駐屯地 only stands for the 八尾駐屯地 that the text has named, and 同志社 is a name itself. */
  private boolean refersBack(String text) {
    return text.startsWith("同") && occurrences(text.substring(1)) > occurrences(text);
  }

  /** Whether this is a compound with a suffix that stands for grammar: 登記上, 工業用, but not 東京海上. */
  private boolean isModifier(String text) {
    int last = text.length() - 1;
    return MODIFYING_SUFFIXES.indexOf(text.charAt(last)) >= 0
        && table.keyness().containsKey(text.substring(0, last));
  }

  /** Most words of two characters are too general to be a tag. */
  private static int length(String text) {
    boolean japanese = text.codePoints().anyMatch(c -> Script.of(c).isJapanese());
    return (japanese ? Math.min(text.length(), SPECIFIC_LENGTH) : LATIN_LENGTH) - 1;
  }

  private int occurrences(String part) {
    int count = 0;
    for (int at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + part.length())) {
      count++;
    }
    return count;
  }
}
