package dev.kugiri.suggest;

import dev.kugiri.lucene.ParsedQuery;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.lucene.index.QueryTimeout;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.Query;
import org.jspecify.annotations.Nullable;

/**
 * Completion, did-you-mean and relaxation for a plain Lucene program. Every suggestion finds a live
 * document within the filter. Titles and names come from the fields of a {@link NameTokenizer}, if
 * the index has them. The work ends early if the searcher's timeout says so. Threads may share an
 * instance if they may share its functions.
 *
 * <pre>{@code
 * Suggester suggester =
 *     new Suggester(
 *         PhraseModel.read(Path.of("model/phrases.kugiri")),
 *         BlockedWords.none(),
 *         text -> new KugiriQueryParser(queryAnalyzer, "body").parse(text));
 * suggester.complete("けいたい", 10, searcher, null);
 * suggester.correct("ダイエト", 1, searcher, null);
 * suggester.relax("ダイエトのやり方", searcher, null);
 * }</pre>
 */
public final class Suggester {
  private record Reading(
      Function<String, @Nullable Query> keywords,
      Function<String, @Nullable Query> phrase,
      Function<String, List<String>> looser,
      Predicate<String> mayCorrect) {}

  private record Index(Reading reading, IndexSearcher searcher, @Nullable Query filter)
      implements VisibleIndex {
    @Override
    public @Nullable Query keywords(String text) {
      return reading.keywords().apply(text);
    }

    @Override
    public @Nullable Query phrase(String text) {
      return reading.phrase().apply(text);
    }

    @Override
    public boolean isOutOfTime() {
      QueryTimeout timeout = searcher.getTimeout();
      return timeout != null && timeout.shouldExit();
    }
  }

  private final PhraseModel model;
  private final BlockedWords blocked;
  private final Reading reading;

  /**
   * A suggester for a program that searches with a {@link dev.kugiri.lucene.KugiriQueryParser}.
   *
   * @param parser reads a visitor's text. It must take quotes for a phrase with no slop, as it does
   *     by default
   */
  public Suggester(PhraseModel model, BlockedWords blocked, Function<String, ParsedQuery> parser) {
    this(
        model,
        blocked,
        new Reading(
            text -> parser.apply(text).query(),
            text -> parser.apply(VisibleIndex.quoted(text)).query(),
            text -> parser.apply(text).looser(),
            text -> parser.apply(text).mayRelax()));
  }

  /**
   * A suggester for the program's own way to search. Either function may give null for no query.
   * Its {@link #relax} only corrects.
   *
   * @param keywords makes the query of what a visitor submits
   * @param phrase makes the query of an exact phrase, in the same fields
   */
  public Suggester(
      PhraseModel model,
      BlockedWords blocked,
      Function<String, @Nullable Query> keywords,
      Function<String, @Nullable Query> phrase) {
    this(model, blocked, new Reading(keywords, phrase, text -> List.of(), text -> true));
  }

  private Suggester(PhraseModel model, BlockedWords blocked, Reading reading) {
    this.model = model;
    this.blocked = blocked;
    this.reading = reading;
  }

  /**
   * Up to so many ways for the text in a search box to go on, the best first. Each is the box's
   * whole new content.
   *
   * @param filter the documents that the visitor may see, or null for all
   */
  public List<String> complete(
      String typed, int count, IndexSearcher searcher, @Nullable Query filter) throws IOException {
    return site(searcher, filter).completions(typed, count).stream().map(Proposal::text).toList();
  }

  /**
   * Up to so many queries to offer in place of one that finds nothing, the best first. One that
   * finds something gets none, unless it has a few hits and a sure correction has far more.
   *
   * @param filter the documents that the visitor may see, or null for all
   */
  public List<String> correct(
      String query, int count, IndexSearcher searcher, @Nullable Query filter) throws IOException {
    if (!IndexSite.takes(query)) {
      return List.of();
    }
    Site site = site(searcher, filter);
    Advice advice = new Advice(site, query, reading.looser());
    long hits = site.hits(List.of(query), true).get(0);
    return (hits == 0 ? advice.offers(count, 0, false).stream() : advice.despite(hits).stream())
        .limit(count)
        .map(each -> each.proposal().text())
        .toList();
  }

  /**
   * The text to search in place of one that finds nothing, as {@code relax=true} does in Solr: a
   * sure correction, or the query without the words that say least. It is empty if the query finds
   * something, or if it should stay without hits.
   *
   * @param filter the documents that the visitor may see, or null for all
   */
  public Optional<String> relax(String query, IndexSearcher searcher, @Nullable Query filter)
      throws IOException {
    IndexSite site = site(searcher, filter);
    if (site.hits(List.of(query), false).get(0) > 0) {
      return Optional.empty();
    }
    return new Advice(site, query, reading.looser())
        .relaxed(reading.mayCorrect().test(query))
        .filter(text -> !site.index().isOutOfTime());
  }

  private IndexSite site(IndexSearcher searcher, @Nullable Query filter) {
    return new IndexSite(model, blocked, new Index(reading, searcher, filter));
  }
}
