package dev.kugiri.lucene.query;

import dev.kugiri.lucene.terms.AlphanumericTerms;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.AutomatonQuery;
import org.apache.lucene.search.FuzzyQuery;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.RegexpQuery;
import org.apache.lucene.search.WildcardQuery;
import org.apache.lucene.util.automaton.Automata;
import org.apache.lucene.util.automaton.Automaton;
import org.apache.lucene.util.automaton.Operations;
import org.apache.lucene.util.automaton.TooComplexToDeterminizeException;
import org.jspecify.annotations.Nullable;

/**
 * Wildcards, fuzzy words and regular expressions in one of Kugiri's fields.
 *
 * @lucene.internal
 */
public final class WildcardQueries {
  /** No term of letters and digits is longer, so a longer pattern is only text. */
  private static final int MAX_LENGTH = 200;

  private static final Pattern LITERAL = Pattern.compile("[^*?]+");
  private static final Pattern NARROW = Pattern.compile("[\\p{L}\\p{N}]{2}[^~/\\s]*");
  private static final int LAST_LATIN = 0x24F;

  /** Terms of letters and digits with their signs, and no keys. */
  private static final Automaton LATIN_TERMS =
      Operations.repeat(
          Operations.union(
              List.of(Automata.makeCharRange('!', 'z'), Automata.makeCharRange(0x80, LAST_LATIN))));

  private WildcardQueries() {}

  /**
   * Whether a pattern reads few terms: it starts with two plain characters, and has only * and ?.
   */
  static boolean isNarrow(String pattern) {
    return NARROW.matcher(pattern).matches();
  }

  /** The pattern's query, or null if it is none that Lucene can search. */
  public static @Nullable Query of(QueriedField field, String pattern) {
    if (pattern.length() > MAX_LENGTH) {
      return null;
    }
    if (pattern.codePoints().anyMatch(c -> Script.of(c).isJapanese())) {
      // Japanese terms are too short for a pattern, so its literal parts are each required.
      List<Query> parts = new ArrayList<>();
      for (String part : pattern.split("[*?]+", -1)) {
        Query query = prefix(field, part);
        if (query != null) {
          parts.add(query);
        }
      }
      return parts.isEmpty() ? null : Queries.all(parts);
    }
    try {
      return latin(field.name(), pattern);
    } catch (IllegalArgumentException | TooComplexToDeterminizeException e) {
      return null;
    }
  }

  private static Query latin(String field, String pattern) {
    if (pattern.length() > 2 && pattern.startsWith("/") && pattern.endsWith("/")) {
      String expression = NormalizedText.of(pattern.substring(1, pattern.length() - 1)).toString();
      return inLatinTerms(new RegexpQuery(new Term(field, expression)), pattern);
    }
    int tilde = pattern.indexOf('~');
    if (tilde > 0 && pattern.indexOf('*') < 0 && pattern.indexOf('?') < 0) {
      String word = AlphanumericTerms.spellAsTerm(pattern.substring(0, tilde));
      String number = pattern.substring(tilde + 1);
      float similarity = number.isEmpty() ? FuzzyQuery.defaultMaxEdits : Float.parseFloat(number);
      return new FuzzyQuery(
          new Term(field, word), FuzzyQuery.floatToEdits(similarity, word.length()));
    }
    String spelled =
        LITERAL
            .matcher(pattern)
            .replaceAll(
                part -> Matcher.quoteReplacement(AlphanumericTerms.spellAsTerm(part.group())));
    return inLatinTerms(new WildcardQuery(new Term(field, spelled)), pattern);
  }

  /** Keeps a pattern such as /.+/ away from the bigrams, which are nearly all of the index. */
  private static Query inLatinTerms(AutomatonQuery query, String pattern) {
    Automaton latin = Operations.intersection(query.getAutomaton(), LATIN_TERMS);
    return new AutomatonQuery(
        new Term(query.getField(), pattern),
        Operations.determinize(latin, Operations.DEFAULT_DETERMINIZE_WORK_LIMIT));
  }

  /** Finds Japanese anywhere, as a phrase; a last run of Latin letters or digits begins a term. */
  public static @Nullable Query prefix(QueriedField field, String prefix) {
    NormalizedText text = NormalizedText.of(Limits.shorten(prefix));
    int run = text.length();
    while (run > 0
        && text.script(run - 1).isAlphanumeric()
        && text.codePoint(run - 1) <= LAST_LATIN) {
      run--;
    }
    List<Query> parts = new ArrayList<>();
    PositionedText phrase = PositionedText.of(text.substring(0, run));
    if (phrase.size() > 0) {
      parts.add(
          field.inEachDialect(
              terms -> field.query(terms.anywhere(phrase, false), Limits.MAX_TERMS)));
    }
    if (run < text.length()) {
      parts.add(
          new PrefixQuery(
              new Term(
                  field.name(), text.substring(run, Math.min(text.length(), run + MAX_LENGTH)))));
    }
    return parts.isEmpty() ? null : Queries.all(parts);
  }
}
