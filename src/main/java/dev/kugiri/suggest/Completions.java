package dev.kugiri.suggest;

import dev.kugiri.suggest.Names.Name;
import dev.kugiri.suggest.PhraseModel.Companion;
import dev.kugiri.suggest.PrefixMatches.Match;
import dev.kugiri.suggest.Typing.Extent;
import dev.kugiri.text.NormalizedText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Proposes how the text in a search box may go on, from the model and from the index's names. */
final class Completions {
  /** What stands before a keyword and is no part of it: signs of the syntax, and a field's name. */
  private static final Pattern OPENERS =
      Pattern.compile("(?:[-－−+＋(（「『、,\"“”＂]|[A-Za-z_]\\w*+:(?=[^:]))*+");

  private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{N}_]*+");
  private static final String QUOTES = "\"“”＂";

  /** So many phrases are taken for the keyword as it stands, and so many for each other way. */
  private static final int MAX_MATCHES = 200;

  private static final int MAX_OTHER_MATCHES = 30;

  /** A title is sought from so many keywords back. */
  private static final int MAX_KEYWORDS = 12;

  /**
   * A proposal, and what must be found for it to be shown.
   *
   * @param witness a query, of which one visible hit must have all the {@code phrases}
   * @param phrases the one that is offered, after the one that it is a companion of, if any
   * @param name the name that it spells, if it is from the index
   */
  record Offer(Proposal proposal, String witness, List<String> phrases, @Nullable Name name) {}

  private final PhraseModel model;
  private final Names names;
  private final String typed;
  private final List<Offer> offers = new ArrayList<>();

  /** Where each keyword starts. The last is being typed, and may be empty. */
  private final List<Integer> starts = new ArrayList<>();

  private final int start;

  /** Where the minus stands that excludes the last keyword; -1 if there is none. */
  private int minus = -1;

  private Completions(PhraseModel model, Names names, String typed) {
    this.model = model;
    this.names = names;
    this.typed = typed;
    int end = 0;
    for (Matcher word = Keyword.UNSPACED.matcher(typed); word.find(); end = word.end()) {
      Matcher openers = OPENERS.matcher(word.group());
      starts.add(word.start() + (openers.lookingAt() ? openers.end() : 0));
      boolean last = word.end() == typed.length();
      minus = last && Keyword.MINUS.indexOf(word.group().charAt(0)) >= 0 ? word.start() : -1;
    }
    if (end < typed.length() || starts.isEmpty()) {
      starts.add(typed.length());
    }
    start = starts.get(starts.size() - 1);
  }

  /** The proposals, the likeliest first. One text may be among them for several reasons. */
  static List<Offer> of(PhraseModel model, Names names, String typed) throws IOException {
    Completions completions = new Completions(model, names, typed);
    completions.addAcrossSpaces();
    completions.addLastKeyword();
    completions.offers.sort(Comparator.comparing(Offer::proposal, Proposal.LIKELIEST));
    return completions.offers;
  }

  private void addLastKeyword() throws IOException {
    String keyword = typed.substring(start);
    if (keyword.isEmpty()) {
      addCompanions(null, 0);
    }
    if (Kana.letters(keyword).isEmpty()) {
      return;
    }
    List<Typing> typings = Typing.ofPrefix(keyword);
    for (Typing typing : typings) {
      boolean own = typing.equals(typings.get(0));
      PrefixMatches matches = new PrefixMatches(model, typing.letters(), typing.extent());
      addCompanions(matches, typing.cost());
      for (Match match : matches.first(own ? MAX_MATCHES : MAX_OTHER_MATCHES)) {
        add(start, model.phrase(match.phrase()), typing.cost() + match.cost(), null);
      }
      for (Name name :
          typing.extent() == Extent.WHOLE ? List.<Name>of() : names.startingWith(key(typing))) {
        add(start, name.text(), typing.cost() + cost(name, key(typing)), name);
      }
    }
    if (offers.isEmpty()) {
      addContinuations(typings.get(0).letters());
    }
  }

  private static String key(Typing typing) {
    return Kana.fold(typing.letters());
  }

  /** What spans a space: New Y gives New York, and バラク オ gives バラク・オバマ. */
  private void addAcrossSpaces() throws IOException {
    for (int from : starts.subList(Math.max(0, starts.size() - MAX_KEYWORDS), starts.size() - 1)) {
      String before = Kana.key(typed.substring(from, start));
      String letters = Kana.letters(typed.substring(from));
      if (before.isEmpty()) {
        continue;
      }
      for (Match match :
          new PrefixMatches(model, letters, Extent.EITHER).first(MAX_OTHER_MATCHES)) {
        if (hasGapAfter(model.phrase(match.phrase()), before)) {
          add(from, model.phrase(match.phrase()), match.cost() - Costs.TYPICAL, null);
        }
      }
      String key = Kana.fold(letters);
      for (Name name : names.startingWith(key)) {
        if (hasGapAfter(name.text(), before)) {
          add(from, name.text(), cost(name, key) - Costs.TYPICAL, name);
        }
      }
    }
  }

  /** Only where the documents have a gap too, which rules out 東京都 for 東京 都. */
  private static boolean hasGapAfter(String phrase, String key) {
    for (int i = 1; i < phrase.length(); i++) {
      if (!Character.isLetterOrDigit(phrase.charAt(i))
          && Kana.key(phrase.substring(0, i)).equals(key)) {
        return true;
      }
    }
    return false;
  }

  private float cost(Name name, String key) {
    float cost = model.cost(name);
    for (int at = key.length(); at < name.key().length(); at++) {
      cost += Costs.untyped(name.key().charAt(at));
    }
    return cost;
  }

  /** The phrases that go with an earlier keyword. A hit must have that keyword too. */
  private void addCompanions(@Nullable PrefixMatches prefix, float typing) {
    String earlier = Kana.key(typed.substring(0, start));
    for (Keyword keyword : Keyword.allOf(typed.substring(0, start))) {
      int source = longestPhrase(Kana.letters(keyword.text()), 0);
      for (Match match : companions(source, prefix)) {
        String phrase = model.phrase(match.phrase());
        if (!earlier.contains(Kana.key(phrase))) {
          offer(start, phrase, typing + match.cost(), List.of(model.phrase(source), phrase), null);
        }
      }
    }
  }

  /** A known phrase and the start of another with no space between: 前田健太い gives 前田健太 移籍. */
  private void addContinuations(String letters) {
    int source = longestPhrase(letters, 1);
    if (source != PhraseTrie.NONE) {
      String first = model.phrase(source);
      String rest = letters.substring(Kana.letters(first).length()).replaceFirst("^の", "");
      PrefixMatches prefix = rest.isEmpty() ? null : new PrefixMatches(model, rest, Extent.EITHER);
      for (Match match : companions(source, prefix)) {
        String second = model.phrase(match.phrase());
        offer(start, first + " " + second, match.cost(), List.of(first, second), null);
      }
    }
  }

  /** Their costs are below that of any phrase by itself. */
  private List<Match> companions(int source, @Nullable PrefixMatches prefix) {
    List<Match> matches = new ArrayList<>();
    int rank = 0;
    for (Companion each :
        source == PhraseTrie.NONE ? List.<Companion>of() : model.companions(source)) {
      rank++;
      if (prefix == null || prefix.leadsTo(Kana.key(model.phrase(each.phrase())))) {
        matches.add(new Match(each.phrase(), (float) Math.log(rank)));
      }
    }
    return matches;
  }

  /** The longest phrase with companions that the letters start with, with so many left over. */
  private int longestPhrase(String letters, int spare) {
    for (int end = letters.length() - spare;
        end >= Math.min(2, letters.length()) && end > 0;
        end--) {
      int phrase = model.find(letters.substring(0, end));
      if (phrase != PhraseTrie.NONE && !model.companions(phrase).isEmpty()) {
        return phrase;
      }
    }
    return PhraseTrie.NONE;
  }

  /** Offers a phrase or a name in place of the text from here on, if it has the typed signs. */
  private void add(int from, String text, float cost, @Nullable Name name) {
    String replaced = typed.substring(from);
    if (!Keyword.signs(replaced).isEmpty() && !withSigns(text).startsWith(withSigns(replaced))) {
      return;
    }
    // A title may start with the bracket that the visitor has opened.
    Matcher lead = NO_LETTER.matcher(text);
    boolean opened = lead.lookingAt() && typed.startsWith(lead.group(), from - lead.end());
    offer(opened ? from - lead.end() : from, text, cost, List.of(text), name);
  }

  private static String withSigns(String text) {
    StringBuilder kept = new StringBuilder();
    NormalizedText.of(text)
        .toString()
        .codePoints()
        .filter(c -> Character.isLetterOrDigit(c) || Keyword.SIGNS.indexOf(c) >= 0)
        .forEach(kept::appendCodePoint);
    return Kana.fold(kept.toString());
  }

  private void offer(int from, String text, float cost, List<String> phrases, @Nullable Name name) {
    String head = typed.substring(0, from);
    String tail = text;
    if (head.chars().filter(c -> QUOTES.indexOf(c) >= 0).count() % 2 == 1) {
      tail += head.lastIndexOf('“') > head.lastIndexOf('"') ? "”" : "\"";
    }
    String whole = (head + tail).strip();
    // What is excluded must stand beside the rest somewhere, or to exclude it would do nothing.
    String witness =
        minus >= 0 && minus < from
            ? head.substring(0, minus) + head.substring(minus + 1) + tail
            : whole;
    offers.add(new Offer(Proposal.of(whole, cost), witness, phrases, name));
  }
}
