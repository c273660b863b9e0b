package dev.kugiri.lucene.query;

import dev.kugiri.lucene.grammar.Keyword;
import dev.kugiri.lucene.keys.GramsAndKeys;
import dev.kugiri.lucene.keys.Keys;
import dev.kugiri.lucene.query.Share.Weighted;
import dev.kugiri.lucene.terms.PositionedText;
import dev.kugiri.lucene.terms.Span;
import dev.kugiri.text.Script;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/** Builds the clauses for plain text and for phrases, over all the fields that they may be in. */
final class TextQueries {
  /** A text of more characters or spaces is not sought as it was typed, which it hardly ever is. */
  private static final int MAX_AS_TYPED = 32;

  // What ranks beside the keywords, against one keyword as a whole word. A title that is the query
  // comes first. Twice the weight for what was typed lost on link texts, and no weight for a joint
  // on long documents.
  private static final double WHOLE_VALUE = 2;
  private static final double AS_TYPED = 2;
  private static final double SYNONYM = 0.5;
  private static final double JOINT = 0.35;

  /** In a sentence a compound's words score too, so the compound itself adds only this much. */
  private static final double COMPOUND = 0.5;

  /** How much a part of a keyword counts for in a sentence's score, and toward its bar. */
  private enum Part {
    WORD(0.7, 0.8),
    CHARACTER(0.75, 0.5),
    STEM(0.5, 0.3);

    private final double score;
    private final double weight;

    Part(double score, double weight) {
      this.score = score;
      this.weight = weight;
    }
  }

  /** The clauses of a text, and further queries that only rank its hits. */
  record Clauses(List<Query> required, List<Query> preferred) {}

  private final QuerySettings settings;
  private final OtherFields otherFields;
  private final Detail detail;
  private final int maxSynonyms;
  private final ClauseBudget budget;
  private boolean truncated;

  TextQueries(
      QuerySettings settings,
      OtherFields otherFields,
      Detail detail,
      int maxSynonyms,
      ClauseBudget budget) {
    this.settings = settings;
    this.otherFields = otherFields;
    this.detail = detail;
    this.maxSynonyms = maxSynonyms;
    this.budget = budget;
  }

  /** Whether any text was cut short. */
  boolean isTruncated() {
    return truncated;
  }

  private String shorten(String text) {
    String shortened = Limits.shorten(text);
    truncated |= shortened.length() < text.length();
    return shortened;
  }

  /** Reads a text with the first of these fields, which must have one of Kugiri's. */
  QueryText read(String text, FieldScope scope, boolean keepCompounds) {
    QueriedField first = scope.kugiri().get(0);
    return new QueryText(first.filtered(shorten(text)), first.terms(), settings, keepCompounds);
  }

  /** A clause for each keyword, which may be in any field. */
  List<Query> keywords(QueryText text, FieldScope scope, Occur operator, boolean excluded) {
    List<Query> keywords =
        inKugiri(text, scope, excluded && detail == Detail.FULL ? Detail.SURE : detail);
    if (scope.others().isEmpty()) {
      return keywords;
    }
    // Another analyzer has words of its own, so it gets all that stands between two spaces.
    List<Query> chunks = new ArrayList<>();
    for (Span chunk : text.chunks()) {
      List<Query> words =
          IntStream.range(0, keywords.size())
              .filter(i -> text.keywords().get(i).units().overlaps(chunk))
              .mapToObj(keywords::get)
              .toList();
      if (!words.isEmpty()) {
        List<Query> choices = new ArrayList<>(List.of(Queries.combine(words, operator)));
        inOthers(text.typed(chunk), scope, operator, 1).forEach(query -> admit(query, choices));
        chunks.add(Queries.best(choices, settings.tieBreaker()));
      }
    }
    return chunks;
  }

  /** One clause for the text's share of its keywords; or none, if nothing fits. */
  List<Query> share(QueryText text, FieldScope scope) {
    List<Query> keywords = inKugiri(text, scope, detail);
    List<Weighted> clauses = new ArrayList<>();
    for (int i = 0; i < keywords.size(); i++) {
      Keyword keyword = text.keywords().get(i);
      double boost = keyword.words().size() > 1 ? COMPOUND : 1;
      clauses.add(new Weighted(Queries.boosted(keywords.get(i), boost), text.weight(keyword)));
      if (detail != Detail.PLAIN) {
        addParts(text, keyword, scope, clauses);
      }
    }
    List<Query> choices = new ArrayList<>();
    if (!keywords.isEmpty()) {
      choices.add(Share.query(clauses, text.bar(keywords.size()), budget));
    }
    inOthers(text.source(), scope, Occur.SHOULD, text.share())
        .forEach(query -> admit(query, choices));
    return choices.isEmpty() ? choices : List.of(Queries.best(choices, settings.tieBreaker()));
  }

  /** A hit may word a keyword otherwise, so its words and its stem count too, for a little less. */
  private void addParts(QueryText text, Keyword keyword, FieldScope scope, List<Weighted> clauses) {
    double manner = text.manner(keyword.units());
    for (Span word : budget.isExceeded() ? Set.<Span>of() : text.parts(keyword)) {
      Query query = part(text, word, scope);
      Part part =
          word.length() > 1
              ? Part.WORD
              : keyword.words().contains(word) ? Part.CHARACTER : Part.STEM;
      if (budget.admits(query)) {
        clauses.add(
            new Weighted(
                Queries.boosted(query, manner * part.score * text.says(word)),
                manner * part.weight * text.weight(new Keyword(List.of(word)))));
      }
    }
  }

  private Query part(QueryText text, Span word, FieldScope scope) {
    return spelled(
        text.units().slice(word), true, scope, detail, Weights.SENTENCE, settings.wholeWords());
  }

  private Query spelled(
      PositionedText word,
      boolean exact,
      FieldScope scope,
      Detail wanted,
      Weights weights,
      boolean whole) {
    return inAny(
        scope, terms -> new KeywordPatterns(terms, wanted, weights, whole).of(word, exact));
  }

  private List<Query> inKugiri(QueryText text, FieldScope scope, Detail wanted) {
    SynonymLookup lookup = settings.synonyms();
    List<Set<String>> synonyms = lookup == null ? List.of() : text.synonyms(lookup);
    Weights weights = text.isSentence() ? Weights.SENTENCE : Weights.KEYWORDS;
    List<Query> keywords = new ArrayList<>();
    for (int i = 0; i < text.keywords().size() && !budget.isExceeded(); i++) {
      Span units = text.keywords().get(i).units();
      // A kanji inside another word is no mark of its own, unless it is all that was sought.
      boolean loneMark =
          wanted == Detail.HIGHLIGHT
              && units.length() == 1
              && text.keywords().size() > 1
              && text.units().script(units.from()) == Script.KANJI;
      List<Query> meanings = new ArrayList<>();
      boolean whole = settings.wholeWords() || loneMark;
      meanings.add(
          spelled(text.units().slice(units), text.isExact(units), scope, wanted, weights, whole));
      if (text.isOneKana() && !whole && wanted != Detail.HIGHLIGHT) {
        scope.kugiri().forEach(field -> meanings.add(field.startingWith(text.units().spell(0, 1))));
      }
      Set<String> others = synonyms.isEmpty() ? Set.of() : synonyms.get(i);
      truncated |= others.size() > maxSynonyms;
      others.stream()
          .limit(maxSynonyms)
          .forEach(other -> addSynonym(other, scope, wanted, meanings));
      double says = text.isSentence() ? text.says(units) : 1;
      admit(Queries.boosted(Queries.best(meanings, 0), says), keywords);
    }
    return keywords;
  }

  /** A synonym was not typed, so it is found as a whole word alone: 京大 is not in 東京大学. */
  private void addSynonym(String synonym, FieldScope scope, Detail wanted, List<Query> meanings) {
    QueryText text = read(synonym, scope, true);
    if (!text.keywords().isEmpty()) {
      // 購入する is sought as 購入, but 海の家 with its の.
      PositionedText word =
          text.units()
              .slice(new Span(0, text.keywords().get(text.keywords().size() - 1).units().to()));
      meanings.add(
          Queries.boosted(spelled(word, true, scope, wanted, Weights.KEYWORDS, true), SYNONYM));
    }
  }

  /** What ranks a text's hits beside its keywords. */
  List<Query> preferred(QueryText text, FieldScope scope) {
    List<Query> preferred = new ArrayList<>();
    PositionedText units = text.units();
    if (detail == Detail.PLAIN || text.keywords().isEmpty()) {
      return preferred;
    }
    if (detail == Detail.FULL && units.size() <= GramsAndKeys.MAX_NAME) {
      TermPattern value = TermPattern.of(Keys.ofValue(units));
      prefer(terms -> value, WHOLE_VALUE * text.keywords().size(), scope, preferred);
    }
    if (detail == Detail.HIGHLIGHT && text.isSentence() && settings.operator() == null) {
      // A hit may have a keyword's words alone.
      text.keywords().stream()
          .flatMap(keyword -> text.parts(keyword).stream())
          .filter(word -> word.length() > 1 && !budget.isExceeded())
          .forEach(word -> admit(part(text, word, scope), preferred));
    }
    // A sentence as it was typed is more often quoted by another page than found on its own.
    if (text.isSentence() && detail == Detail.FULL) {
      preferJoints(text, scope, preferred);
    } else {
      preferAsTyped(text, scope, preferred);
    }
    return preferred;
  }

  /** Keywords are best as they were typed, between spaces and as a whole. */
  private void preferAsTyped(QueryText text, FieldScope scope, List<Query> preferred) {
    List<Span> chunks = text.chunks();
    Set<Span> spans = new LinkedHashSet<>(chunks);
    if (detail == Detail.FULL) {
      spans.add(new Span(0, text.units().size()));
    }
    text.keywords().forEach(keyword -> spans.remove(keyword.units()));
    for (Span span : spans) {
      if (span.length() <= MAX_AS_TYPED && chunks.size() <= MAX_AS_TYPED) {
        long inside = text.keywords().stream().filter(word -> word.units().overlaps(span)).count();
        PositionedText typed = text.units().slice(span);
        double weight = AS_TYPED * (chunks.contains(span) ? Math.max((double) inside, 0.25) : 1);
        prefer(terms -> terms.anywhere(typed, true), weight, scope, preferred);
      }
    }
  }

  /** Two keywords that touch are best together, which the bigram across them tells. */
  private void preferJoints(QueryText text, FieldScope scope, List<Query> preferred) {
    for (int i = 1; i < text.keywords().size(); i++) {
      Span word = text.keywords().get(i).words().get(0);
      int from = word.from();
      if (text.keywords().get(i - 1).units().to() == from
          && text.units().continuesJapanese(from, PositionedText.ADJACENT)) {
        PositionedText joint = text.units().slice(new Span(from - 1, from + 1));
        prefer(terms -> terms.anywhere(joint, true), JOINT * text.says(word), scope, preferred);
      }
    }
  }

  private void prefer(
      Function<FieldTerms, TermPattern> pattern,
      double weight,
      FieldScope scope,
      List<Query> preferred) {
    if (!budget.isExceeded()) {
      admit(
          Queries.boosted(inAny(scope, terms -> Map.of(pattern.apply(terms), 1f)), weight),
          preferred);
    }
  }

  /** The text's query in each field that is not Kugiri's, with this share of its terms. */
  List<Query> inOthers(String text, FieldScope scope, Occur operator, double share) {
    List<Query> queries = new ArrayList<>();
    for (String field : scope.others()) {
      // An analyzer gives about one term a character at most.
      int end = Math.min(text.length(), budget.shareOf(scope.size()));
      while (end < text.length() && end > 1 && text.charAt(end) < 0x80 && text.charAt(end) > ' ') {
        end--;
      }
      truncated |= end < text.length();
      Query query = otherFields.text(field, text.substring(0, end), operator);
      if (query instanceof BooleanQuery terms && operator == Occur.SHOULD) {
        query =
            settings.operator() == null
                ? Queries.withShare(terms, share)
                : settings.minimumMatch().apply(terms);
      }
      if (query != null) {
        queries.add(Queries.boosted(query, scope.boost(field)));
      }
    }
    return queries;
  }

  /** Finds every character in its place. */
  @Nullable Query phrase(String text, int slop, FieldScope scope) {
    String shortened = shorten(text);
    int maxClauses = budget.shareOf(2 * scope.size());
    List<Query> choices = new ArrayList<>();
    for (QueriedField field : scope.kugiri()) {
      String filtered = field.filtered(shortened);
      PositionedText units = PositionedText.of(filtered);
      if (units.size() > 0) {
        Query query =
            field.inEachDialect(
                terms -> {
                  TermPattern pattern =
                      settings.wholeWords() && slop == 0
                          ? terms.whole(terms.cut(filtered), false)
                          : terms.anywhere(units, false);
                  return field.query(new TermPattern(pattern.slots(), slop), maxClauses);
                });
        choices.add(Queries.boosted(query, scope.boost(field.name())));
      }
    }
    for (String field : scope.others()) {
      Query query = otherFields.phrase(field, shortened, slop);
      if (query != null) {
        choices.add(Queries.boosted(query, scope.boost(field)));
      }
    }
    if (choices.isEmpty()) {
      return null;
    }
    Query query = Queries.best(choices, settings.tieBreaker());
    return budget.admits(query) ? query : null;
  }

  /** Finds any of the patterns in any of Kugiri's fields. Fields of one type share them. */
  private Query inAny(FieldScope scope, Function<FieldTerms, Map<TermPattern, Float>> patterns) {
    Map<FieldTerms, Map<TermPattern, Float>> made = new HashMap<>();
    int maxClauses = budget.shareOf(2 * scope.size());
    List<Query> choices = new ArrayList<>();
    for (QueriedField field : scope.kugiri()) {
      Query query =
          field.inEachDialect(
              terms -> field.query(made.computeIfAbsent(terms, patterns), maxClauses));
      choices.add(Queries.boosted(query, scope.boost(field.name())));
    }
    return Queries.best(choices, settings.tieBreaker());
  }

  private void admit(Query query, List<Query> clauses) {
    if (budget.admits(query)) {
      clauses.add(query);
    }
  }
}
