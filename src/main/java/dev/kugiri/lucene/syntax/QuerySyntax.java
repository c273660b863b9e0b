package dev.kugiri.lucene.syntax;

import dev.kugiri.lucene.syntax.Clause.Kind;
import dev.kugiri.lucene.terms.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the operators in a visitor's query, as a keyboard or a Japanese input method types them.
 * Nothing is an error: a sign that is not in an operator's place is text.
 *
 * <p>AND binds tighter than OR, and OR tighter than a space, so {@code 京都 寺 OR 神社} needs 京都.
 *
 * @lucene.internal
 */
public final class QuerySyntax {
  /** Brackets that are nested deeper are text. */
  private static final int MAX_DEPTH = 32;

  /** A longer stretch of Japanese with an asterisk in it is a sentence. */
  private static final int MAX_JAPANESE_PATTERN = 20;

  /** Dashes that are further apart are no pair. */
  private static final int MAX_SUBTITLE = 80;

  private static final String SIGNS = "+＋-－−‐ー!";
  private static final String QUOTES = "\"“”＂";
  private static final String ESCAPED = "\\+-!():^[]\"{}~*?|&/ ";
  private static final Set<String> OR = Set.of("OR", "ＯＲ", "||");
  private static final Set<String> AND = Set.of("AND", "ＡＮＤ", "&&");
  private static final Set<String> NOT = Set.of("NOT", "ＮＯＴ");

  private static final String NUMBER = "([0-9]{1,6}(?:\\.[0-9]{1,6})?)";
  private static final Pattern SLOP = Pattern.compile("~([0-9]{1,4})(?![0-9])");
  private static final Pattern BOOST = Pattern.compile("\\^(=?)" + NUMBER + "(?![^\\s　)）])");
  private static final Pattern FIELD =
      Pattern.compile("([\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]{0,127}):(?=[^\\s　])");
  private static final Pattern RANGE =
      Pattern.compile("[\\[{][^\\]}]{1,200} TO [^\\]}]{1,200}[\\]}]");
  private static final Pattern FUZZY_OR_REGEX =
      Pattern.compile("[\\p{IsLatin}0-9０-９]+~[0-9.]{0,3}|/[!-~]+/");

  private final String query;
  private final Predicate<String> isField;
  private final boolean lowercaseOperators;

  /** For a quote or a bracket that opens a phrase or a group, where it is closed; else -1. */
  private final int[] closers;

  private int at;

  private QuerySyntax(String query, Predicate<String> isField, boolean lowercaseOperators) {
    this.query = query;
    this.isField = isField;
    this.lowercaseOperators = lowercaseOperators;
    closers = new int[query.length()];
    Arrays.fill(closers, -1);
  }

  /** The query as a group of clauses. */
  public static Clause parse(String query, Predicate<String> isField, boolean lowercaseOperators) {
    QuerySyntax syntax = new QuerySyntax(query, isField, lowercaseOperators);
    syntax.pairQuotes();
    syntax.pairBrackets();
    return syntax.group(query.length());
  }

  private void pairQuotes() {
    int open = -1;
    for (int i = 0; i < query.length(); i += isEscape(i) ? 2 : 1) {
      if (QUOTES.indexOf(query.charAt(i)) >= 0) {
        if (open >= 0) {
          closers[open] = i;
        }
        open = open < 0 ? i : -1;
      }
    }
  }

  /** Brackets group what has a space in it, or stands by itself. Those of (03)1234 are text. */
  private void pairBrackets() {
    Deque<Integer> open = new ArrayDeque<>();
    int lastSpace = -1;
    for (int i = 0; i < query.length(); i = isEscape(i) ? i + 2 : Math.max(i, closers[i]) + 1) {
      if (isSpace(i)) {
        lastSpace = i;
      } else if (isOneOf(i, "(（")) {
        open.push(i);
      } else if (isOneOf(i, ")）") && !open.isEmpty()) {
        int start = open.pop();
        boolean alone =
            (start == 0
                    || isSpace(start - 1)
                    || isOneOf(start - 1, "(（:" + SIGNS)
                    || query.startsWith("filter", start - "filter".length()))
                && (i + 1 == query.length() || isSpace(i + 1) || isOneOf(i + 1, ")）^"));
        if (open.size() < MAX_DEPTH && (lastSpace > start || alone)) {
          closers[start] = i;
        }
      }
    }
  }

  private Clause group(int end) {
    List<Clause> clauses = new ArrayList<>();
    while (skipSpaces(end)) {
      Clause clause = joined(Kind.OR, end);
      // Brackets around plain words, as in copied text, change nothing.
      boolean plain =
          clause.kind() == Kind.GROUP
              && clause.children().stream().allMatch(child -> child.kind() == Kind.WORDS);
      clauses.addAll(plain ? clause.children() : List.of(clause));
    }
    return Clause.of(Kind.GROUP, clauses);
  }

  private Clause joined(Kind kind, int end) {
    List<Clause> operands = new ArrayList<>();
    do {
      operands.add(kind == Kind.OR ? joined(Kind.AND, end) : signed(end));
    } while (takeOperator(kind == Kind.OR ? OR : AND, end));
    return operands.size() == 1 ? operands.get(0) : Clause.of(kind, operands);
  }

  /** Moves past one of these words, if a clause follows it. */
  private boolean takeOperator(Set<String> spellings, int end) {
    skipSpaces(end);
    int start = at;
    for (String spelling : spellings) {
      at = start + spelling.length();
      boolean anyCase = lowercaseOperators && !NOT.contains(spelling);
      if (at < end
          && query.regionMatches(anyCase, start, spelling, 0, spelling.length())
          && (isSpace(at) || closers[at] >= 0)
          && skipSpaces(end)) {
        return true;
      }
    }
    at = start;
    return false;
  }

  private Clause signed(int end) {
    Kind sign = takeOperator(NOT, end) ? Kind.EXCLUDED : takeSign(end);
    Clause clause = fielded(end);
    Matcher boost = at < end && query.charAt(at) == '^' ? lookingAt(BOOST, end) : null;
    if (boost != null) {
      at = boost.end();
      Kind kind = boost.group(1).isEmpty() ? Kind.BOOSTED : Kind.CONSTANT;
      clause = Clause.of(kind, Float.parseFloat(boost.group(2)), clause);
    }
    return sign == null ? clause : Clause.of(sign, List.of(clause));
  }

  /** A sign is an operator after a space and before a word. The minus of -5度 is a number's. */
  private @Nullable Kind takeSign(int end) {
    boolean startsChunk =
        at == 0 || isSpace(at - 1) || (closers[at - 1] >= 0 && isOneOf(at - 1, "(（"));
    if (!isOneOf(at, SIGNS) || !startsChunk || at + 1 >= end) {
      return null;
    }
    int next = query.codePointAt(at + 1);
    boolean beforeWord =
        (Character.isLetter(next) && next != 'ー')
            || closers[at + 1] >= 0
            || isOneOf(at + 1, "_*#＃@「")
            || (isOneOf(at, "+＋") && Character.isDigit(next));
    // A copied span may well start with the end of サーバー or of すごい!, or inside a headline's dash.
    boolean copied =
        at == 0 && (isOneOf(at, "ー!") || (isOneOf(at, "－−‐") && wordEnd(end) == query.length()));
    if (!beforeWord || copied || opensSubtitle(end)) {
      return null;
    }
    return isOneOf(at++, "+＋") ? Kind.REQUIRED : Kind.EXCLUDED;
  }

  /** Two dashes that face each other are brackets: 海の記憶 -波の章-. */
  private boolean opensSubtitle(int end) {
    int limit = isOneOf(at, "-－−‐") ? Math.min(end, at + MAX_SUBTITLE) : at;
    for (int i = at + 2; i < limit; i++) {
      if (query.charAt(i) == query.charAt(at)) {
        if (isSpace(i - 1)) {
          return false;
        }
        if (i + 1 == end || !Character.isLetterOrDigit(query.charAt(i + 1))) {
          return true;
        }
      }
    }
    return false;
  }

  private Clause fielded(int end) {
    if (query.startsWith("filter(", at) && closers[at + "filter".length()] >= 0) {
      at += "filter".length();
      return Clause.of(Kind.CONSTANT, 0, primary(end));
    }
    Matcher field = lookingAt(FIELD, end);
    if (field == null || !isField.test(field.group(1))) {
      return primary(end);
    }
    at = field.end();
    Matcher range = lookingAt(RANGE, end);
    Clause value;
    if (range == null) {
      value = primary(end);
    } else {
      at = range.end();
      value = Clause.leaf(Kind.VALUE, range.group(), new Span(range.start(), at));
    }
    if (query.startsWith("*", field.end()) && at == field.end() + 1) {
      value = Clause.leaf(Kind.VALUE, "*", value.source());
    }
    return new Clause(Kind.FIELD, field.group(1), new Span(field.end(), at), -1, List.of(value));
  }

  private Clause primary(int end) {
    int start = at;
    int closer = closers[start];
    if (closer >= 0 && isOneOf(start, QUOTES)) {
      at = closer + 1;
      Matcher slop = lookingAt(SLOP, end);
      at = slop == null ? at : slop.end();
      int positions = slop == null ? -1 : Integer.parseInt(slop.group(1));
      Span inside = new Span(start + 1, closer);
      return new Clause(Kind.PHRASE, unescaped(inside), inside, positions, List.of());
    }
    if (closer >= 0) {
      at++;
      Clause group = group(closer);
      at = closer + 1;
      return group;
    }
    at = wordEnd(end);
    Span source = new Span(start, at);
    String word = query.substring(start, at);
    if (word.equals("*:*") || (word.equals("*") && query.strip().equals("*"))) {
      return Clause.leaf(Kind.EVERYTHING, word, source);
    }
    return Clause.leaf(isPattern(word) ? Kind.PATTERN : Kind.WORDS, unescaped(source), source);
  }

  /** After Japanese, ? is a question mark. A sign with no letter or digit beside it is nothing. */
  private static boolean isPattern(String word) {
    boolean wildcard = false;
    boolean ascii = true;
    for (int i = 0; i < word.length(); i++) {
      char character = word.charAt(i);
      if (character == '\\') {
        return false;
      }
      ascii &= character < 0x3000 || (character >= 0xFF10 && character <= 0xFF5A);
      wildcard |= character == '*' || (character == '?' && ascii);
    }
    return (wildcard
            && (ascii || word.length() <= MAX_JAPANESE_PATTERN)
            && word.codePoints().anyMatch(Character::isLetterOrDigit))
        || (ascii && FUZZY_OR_REGEX.matcher(word).matches());
  }

  /** Where the text from here ends: at a space, a phrase, a group or a boost. */
  private int wordEnd(int end) {
    int i = at;
    do {
      i += isEscape(i) ? 2 : 1;
    } while (i < end
        && !isSpace(i)
        && closers[i] < 0
        && !(query.charAt(i) == '^' && BOOST.matcher(query).region(i, end).lookingAt()));
    return Math.min(i, end);
  }

  private String unescaped(Span span) {
    StringBuilder text = new StringBuilder();
    for (int i = span.from(); i < span.to(); i++) {
      text.append(query.charAt(isEscape(i) && i + 1 < span.to() ? ++i : i));
    }
    return text.toString();
  }

  private @Nullable Matcher lookingAt(Pattern pattern, int end) {
    Matcher matcher = pattern.matcher(query).region(at, end);
    return matcher.lookingAt() ? matcher : null;
  }

  /** Returns whether anything is left. */
  private boolean skipSpaces(int end) {
    while (at < end && isSpace(at)) {
      at++;
    }
    return at < end;
  }

  private boolean isSpace(int index) {
    return Character.isWhitespace(query.charAt(index));
  }

  private boolean isEscape(int index) {
    return query.charAt(index) == '\\' && index + 1 < query.length() && isOneOf(index + 1, ESCAPED);
  }

  private boolean isOneOf(int index, String characters) {
    return characters.indexOf(query.charAt(index)) >= 0;
  }
}
