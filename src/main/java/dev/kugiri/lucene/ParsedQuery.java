package dev.kugiri.lucene;

import dev.kugiri.lucene.query.QueryReading;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/** What a {@link KugiriQueryParser} made of a visitor's text. It belongs to the parser's thread. */
public final class ParsedQuery {
  /** A stretch of the visitor's text, from {@code start} up to {@code end}. */
  public record Span(int start, int end) {}

  private final String input;
  private final QueryReading reading;

  ParsedQuery(String input, QueryReading reading) {
    this.input = input;
    this.reading = reading;
  }

  /** The query to run. A text with nothing to search for matches nothing. */
  public Query query() {
    return orNothing(reading.query());
  }

  /** The query to give a highlighter. It marks whole words: 読みました, where the query has 読む. */
  public Query highlightQuery() {
    return orNothing(reading.highlightQuery());
  }

  private static Query orNothing(@Nullable Query query) {
    return query == null ? new MatchNoDocsQuery("nothing to search for") : query;
  }

  /** Whether the text reads as a sentence or a question, and not as keywords. */
  public boolean isSentence() {
    return reading.isSentence();
  }

  /**
   * Whether another text may be searched if this one finds nothing. It may not if this has quotes,
   * operators or fields, or if the parser has an operator.
   */
  public boolean mayRelax() {
    return reading.mayRelax();
  }

  /**
   * The texts to search in turn if this one finds nothing, each with fewer of its words. All keep
   * its subject. They follow from the text and the models alone.
   */
  public List<String> looser() {
    return reading.looser();
  }

  /** Whether the text was too long for all of it to be searched. */
  public boolean isTruncated() {
    return reading.isTruncated();
  }

  /** Whether the fields' terms mark whole words. If not, a request for them alone had no effect. */
  public boolean knowsWholeWords() {
    return reading.knowsWholeWords();
  }

  /**
   * Where the words and phrases stand that are sought: no operators, exclusions or field queries.
   */
  public List<Span> spans() {
    return reading.spans().stream().map(span -> new Span(span.from(), span.to())).toList();
  }

  /** The text of the {@link #spans}, with spaces between them. */
  public String text() {
    return spans().stream()
        .map(span -> input.substring(span.start(), span.end()))
        .collect(Collectors.joining(" "));
  }
}
