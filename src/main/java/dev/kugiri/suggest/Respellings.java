package dev.kugiri.suggest;

import dev.kugiri.lucene.grammar.ClosedClasses;
import dev.kugiri.suggest.Names.Name;
import dev.kugiri.suggest.PhraseTrie.Entry;
import dev.kugiri.suggest.Respelling.Trust;
import dev.kugiri.suggest.SlipWalk.Channel;
import dev.kugiri.suggest.SlipWalk.Span;
import dev.kugiri.text.NormalizedText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one keyword may have been meant to be: the noisy channel of Kernighan, Church and Gale
 * (1990), decoded by a beam search. A keyword is taken for one of the index's names, or for a row
 * of the model's phrases and of characters that the model does not know. Each may have a slip.
 */
final class Respellings {
  private static final int BEAM = 24;

  /** A shorter keyword that the model lacks is, with one change, a piece of too many others. */
  private static final int ENOUGH_FOR_GUESSES = 3;

  private static final Pattern SPELLED = Pattern.compile("\\P{IsHan}++");

  private final PhraseModel model;
  private final String keyword;
  private final String letters;
  private final Reach reach;
  private final Work work;
  private final Map<String, Respelling> found = new HashMap<>();

  /** The least cost of any spelling so far, the keyword as it is among them. */
  private float least;

  private Respellings(PhraseModel model, String keyword, Reach reach, Work work) {
    this.reach = reach;
    this.model = model;
    this.keyword = keyword;
    this.letters = Kana.letters(keyword);
    this.work = work;
    this.least = costAsTyped(model, letters);
  }

  /**
   * The other spellings, the likeliest first. The plainer ones are sought first, so that only the
   * far-fetched are missed if the work runs out.
   *
   * @param names those of the index that are near the keyword
   */
  static List<Respelling> of(
      PhraseModel model, String keyword, List<Name> names, Reach reach, Work work) {
    Respellings all = new Respellings(model, keyword, reach, work);
    all.addNames(names);
    Typing.ofWord(keyword).forEach(typing -> all.decode(typing.letters(), typing.cost(), false));
    boolean withSlips = reach == Reach.FAR || all.hasUnknownRun();
    all.decode(all.letters, 0, withSlips);
    // A keyword's runs are respelled by themselves too, and so are guessed at there.
    boolean guessed = reach == Reach.FAR || new Keyword(0, keyword).parts().isEmpty();
    if (guessed
        && all.letters.length() >= ENOUGH_FOR_GUESSES
        && model.find(all.letters) == PhraseTrie.NONE) {
      all.addGuesses();
    }
    return all.found.values().stream()
        .filter(spelling -> spelling.cost() <= all.least + Costs.WIDTH)
        .sorted(Respelling.CHEAPEST)
        .toList();
  }

  /** The least cost of these letters as a row of phrases and unknown characters, with no slip. */
  static float costAsTyped(PhraseModel model, String letters) {
    float[] least = new float[letters.length() + 1];
    for (int end = 1; end <= letters.length(); end++) {
      least[end] = least[end - 1] + Costs.UNKNOWN_CHARACTER;
      for (int start = Math.max(0, end - PhraseModel.MAX_PHRASE_LENGTH); start < end; start++) {
        int phrase = model.find(letters.substring(start, end));
        if (phrase != PhraseTrie.NONE) {
          least[end] = Math.min(least[end], least[start] + model.cost(phrase));
        }
      }
    }
    return least[letters.length()];
  }

  /**
   * Whether the keyword has kana or letters in a row that are no phrase, and so may have a slip.
   */
  private boolean hasUnknownRun() {
    return SPELLED
        .matcher(letters)
        .results()
        .anyMatch(run -> model.find(run.group()) == PhraseTrie.NONE);
  }

  private void add(Respelling spelling) {
    if (!NormalizedText.of(spelling.text())
        .toString()
        .equals(NormalizedText.of(keyword).toString())) {
      boolean sameSigns = Keyword.signs(spelling.text()).equals(Keyword.signs(keyword));
      found.merge(
          spelling.text(), sameSigns ? spelling : spelling.withOtherSigns(), Respellings::cheaper);
    }
  }

  /** The same walk as for the model's phrases, on a trie of these few. */
  private void addNames(List<Name> names) {
    if (names.isEmpty()) {
      return;
    }
    PhraseTrie trie =
        new PhraseTrie(
            IntStream.range(0, names.size())
                .mapToObj(id -> new Entry(names.get(id).key(), id, 0))
                .toList());
    new SlipWalk(trie, model.readings(), letters, reach, work)
        .from(0, Float.MAX_VALUE, true)
        .forEach(
            (span, channel) -> {
              if (span.end() == letters.length()) {
                Name name = names.get(span.phrase());
                add(Respelling.of(name.text(), model.cost(name), letters, channel));
              }
            });
  }

  /**
   * The keyword with each slip undone that needs no list of words to be undone. These find a word
   * that the documents have only inside longer ones.
   */
  private void addGuesses() {
    // With another mark, a reading is only a piece of some sentence.
    boolean reading = letters.chars().allMatch(c -> Kana.isHiragana((char) c));
    for (int at = 0; at < letters.length() && letters.length() == keyword.length(); at++) {
      char c = letters.charAt(at);
      char next = at + 1 < letters.length() ? letters.charAt(at + 1) : 0;
      if (c == next && Slips.isSpelled(c)) {
        addGuess(at, 1, "", Costs.DOUBLED);
      } else if (Slips.maySwap(c, next)) {
        addGuess(at, 2, "" + next + c, Costs.SWAPPED);
      }
      for (char other :
          Kana.isKana(c) && !reading ? Kana.withOtherMarks(c).toCharArray() : new char[0]) {
        addGuess(at, 1, String.valueOf(other), Costs.WRONG_MARK);
      }
    }
  }

  private void addGuess(int at, int length, String replacement, float slip) {
    String text = letters.substring(0, at) + replacement + letters.substring(at + length);
    // It may be a piece of any word, so it needs the letters for a worse slip than it has.
    boolean sure = Costs.WRONG_KEY <= Costs.tolerated(letters);
    add(new Respelling(text, Costs.UNKNOWN_WORD + slip, true, sure ? Trust.SURE : Trust.NONE));
  }

  private void decode(String typed, float typing, boolean withSlips) {
    if (model.size() == 0) {
      return;
    }
    List<Map<String, Respelling>> beams =
        Stream.<Map<String, Respelling>>generate(HashMap::new).limit(typed.length() + 1L).toList();
    beams.get(0).put("", Respelling.EMPTY.plus(typing));
    SlipWalk walk = new SlipWalk(model.trie(), model.readings(), typed, reach, work);
    for (int start = 0; start < typed.length(); start++) {
      List<Respelling> heads = best(beams.get(start).values());
      if (heads.isEmpty()) {
        continue;
      }
      if (mayStayUnknown(typed, start)) {
        int end = start + 1;
        while (isInsideLatinWord(typed, end)) {
          end++;
        }
        float cost = Costs.UNKNOWN_CHARACTER * (end - start);
        Respelling unknown = new Respelling(typed.substring(start, end), cost, false, Trust.NONE);
        extend(heads, List.of(unknown), beams.get(end));
      }
      float limit = least + Costs.WIDTH - heads.get(0).cost();
      pieces(typed, start, walk.from(start, limit, withSlips))
          .forEach((end, pieces) -> extend(heads, best(pieces), beams.get(end)));
      for (Respelling whole : beams.get(typed.length()).values()) {
        least = Math.min(least, whole.cost());
      }
    }
    // A row of phrases has lost the signs between them, so only another letter makes it new.
    best(beams.get(typed.length()).values()).stream()
        .filter(each -> !Kana.letters(each.text()).equals(letters) || isPhrase(each.text()))
        .forEach(this::add);
  }

  private boolean isPhrase(String text) {
    int phrase = model.find(Kana.letters(text));
    return phrase != PhraseTrie.NONE && model.phrase(phrase).equals(text);
  }

  /** Any other hiragana beside a correction would be a piece of some word: ち時間 for ちしま. */
  private static boolean mayStayUnknown(String typed, int at) {
    char c = typed.charAt(at);
    return !Kana.isHiragana(c) || (at > 0 && ClosedClasses.CASE_PARTICLES.indexOf(c) >= 0);
  }

  private static boolean isInsideLatinWord(String typed, int at) {
    return at < typed.length()
        && Kana.isLatin(typed.charAt(at - 1))
        && Kana.isLatin(typed.charAt(at));
  }

  /** The phrases that may start here, by where they end. */
  private Map<Integer, List<Respelling>> pieces(String typed, int start, Map<Span, Channel> spans) {
    Map<Integer, List<Respelling>> byEnd = new TreeMap<>();
    spans.forEach(
        (span, channel) -> {
          String phrase = model.phrase(span.phrase());
          String stretch = typed.substring(start, span.end());
          // Single kanji can be strung together to fit any kana.
          boolean lone = phrase.length() == 1 && !phrase.equals(stretch) && !stretch.equals(typed);
          if (!lone && !isInsideLatinWord(typed, span.end())) {
            byEnd
                .computeIfAbsent(span.end(), end -> new ArrayList<>())
                .add(Respelling.of(phrase, model.cost(span.phrase()), stretch, channel));
          }
        });
    work.spend(spans.size());
    return byEnd;
  }

  private static void extend(
      List<Respelling> heads, List<Respelling> pieces, Map<String, Respelling> beam) {
    for (int head = 0; head < heads.size(); head++) {
      // Of two sorted lists, a pair further out than this has a beam's worth of better ones.
      for (int piece = 0; piece < pieces.size() && (head + 1) * (piece + 1) <= BEAM; piece++) {
        Respelling both = heads.get(head).then(pieces.get(piece));
        beam.merge(both.text(), both, Respellings::cheaper);
      }
    }
  }

  private static Respelling cheaper(Respelling a, Respelling b) {
    return a.cost() <= b.cost() ? a : b;
  }

  private static List<Respelling> best(Collection<Respelling> spellings) {
    return spellings.stream().sorted(Respelling.CHEAPEST).limit(BEAM).toList();
  }
}
