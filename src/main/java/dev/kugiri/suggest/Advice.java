package dev.kugiri.suggest;

import dev.kugiri.lucene.keys.Spelling;
import dev.kugiri.suggest.Proposal.Change;
import dev.kugiri.suggest.Site.Finding;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What to do about one query that finds too little: what to offer, and what to search unasked.
 *
 * <p>The order of the steps depends on no filter, and the first that has hits is taken. A filter
 * that narrows those hits leaves the earlier steps empty, so a drill-down takes the same step.
 *
 * @lucene.internal
 */
public final class Advice {
  private static final int MAX_LOOSER = 10;
  private static final int FEW_HITS = 5;

  /** So many times the hits. */
  private static final int FAR_MORE = 4;

  /** A query to offer, with its hits; or with any number above 0, if they were not counted. */
  public record Offered(Proposal proposal, long hits) {}

  private final Site site;
  private final String query;
  private final Function<String, List<String>> looser;
  private final Map<Reach, List<Finding>> findings = new EnumMap<>(Reach.class);

  /** {@code looser} gives the texts to try in order for one that finds nothing. */
  public Advice(Site site, String query, Function<String, List<String>> looser) {
    this.site = site;
    this.query = query;
    this.looser = looser;
  }

  /**
   * The query to search in place of this one, which finds nothing: a sure correction, or else the
   * first looser query that has hits, or else both.
   *
   * @param mayCorrect false for a query whose syntax shows that it is meant as it stands
   */
  public Optional<String> relaxed(boolean mayCorrect) throws IOException {
    if (!IndexSite.takes(query)) {
      return firstWithHits(looser.apply(query));
    }
    List<Proposal> withHits = mayCorrect ? corrections(Reach.NEAR, true) : List.of();
    Optional<Proposal> sure = firstSure(withHits);
    if (sure.isPresent()) {
      // Where two fit, no later step is taken, since a drill-down could leave only one of them.
      if (hasRival(sure.get(), withHits)) {
        return Optional.empty();
      }
      Optional<String> corrected = firstAsSpelled(List.of(sure.get().text()), sure.get());
      if (corrected.isPresent()) {
        return corrected;
      }
    }
    Optional<String> loosened = firstWithHits(looser.apply(query));
    if (loosened.isPresent() || !mayCorrect) {
      return loosened;
    }
    List<Proposal> all = corrections(Reach.NEAR, false);
    sure = firstSure(all).filter(each -> !hasRival(each, all));
    return sure.isEmpty()
        ? Optional.empty()
        : firstAsSpelled(looserKeeping(sure.get()), sure.get());
  }

  /**
   * The first of these texts with hits that have the correction's words as they are spelled. Where
   * it has other hits too, those words get quotes: a drill-down to the others alone could not name
   * the words, and so would find less than its facet had counted.
   */
  private Optional<String> firstAsSpelled(List<String> texts, Proposal correction)
      throws IOException {
    for (String text : texts.stream().limit(MAX_LOOSER).toList()) {
      String words =
          correction.phrases().stream().map(Pattern::quote).collect(Collectors.joining("|"));
      String quoted = text.replaceAll(words, " \"$0\" ").replaceAll(" +", " ").strip();
      List<Long> hits = site.hits(List.of(text, quoted), true);
      if (hits.get(0) > 0 && hits.get(1) > 0) {
        return Optional.of(hits.get(0).equals(hits.get(1)) ? text : quoted);
      }
    }
    return Optional.empty();
  }

  /**
   * Up to so many queries to offer, the best first, each with more hits than {@code above}.
   *
   * @param counted whether their hits are wanted
   */
  public List<Offered> offers(int count, long above, boolean counted) throws IOException {
    if (!IndexSite.takes(query) || count == 0) {
      return List.of();
    }
    List<Proposal> respelled = corrections(Reach.FAR, true);
    List<Offered> offers = new ArrayList<>();
    addOffers(respelled.stream().filter(Advice::isLikely).toList(), count, above, counted, offers);
    if (offers.size() < count) {
      List<String> shorter = new ArrayList<>(looserOrShorter());
      for (Proposal best :
          corrections(Reach.FAR, false).stream().filter(Advice::isLikely).limit(1).toList()) {
        shorter.addAll(looserKeeping(best));
      }
      List<Proposal> rest =
          Stream.concat(
                  withHits(shorter).stream().map(text -> Proposal.of(text, 0)),
                  respelled.stream().filter(each -> !isLikely(each)))
              .toList();
      addOffers(rest, count, above, counted, offers);
    }
    return offers;
  }

  /**
   * What to offer for a query that has so many hits. A few may be chance, or a writer's own
   * mistake: then a sure correction is offered that is likelier than the query, and has far more.
   */
  public Optional<Offered> despite(long hits) throws IOException {
    if (hits > FEW_HITS || !IndexSite.takes(query)) {
      return Optional.empty();
    }
    List<Proposal> best =
        corrections(Reach.NEAR, true).stream().limit(1).filter(each -> each.cost() < 0).toList();
    List<Offered> offers = new ArrayList<>();
    addOffers(firstSure(best).stream().toList(), 1, FAR_MORE * hits - 1, true, offers);
    return offers.stream().findFirst();
  }

  private void addOffers(
      List<Proposal> proposals, int count, long above, boolean counted, List<Offered> offers)
      throws IOException {
    List<Proposal> tried =
        proposals.stream()
            .filter(each -> offers.stream().noneMatch(o -> o.proposal().text().equals(each.text())))
            .limit(
                Math.min(
                    IndexSite.MAX_QUERIES, above == 0 ? count - offers.size() : count + MAX_LOOSER))
            .toList();
    List<String> texts = tried.stream().map(Proposal::text).toList();
    List<Long> hits = (counted || above > 0) && !texts.isEmpty() ? site.hits(texts, true) : null;
    for (int i = 0; i < tried.size() && offers.size() < count; i++) {
      if (hits == null || hits.get(i) > above) {
        offers.add(new Offered(tried.get(i), hits == null ? 1 : hits.get(i)));
      }
    }
  }

  /** Else a keyword too many is the likelier cause. */
  private static boolean isLikely(Proposal proposal) {
    return proposal.cost() < Costs.KEYWORD_TOO_MANY;
  }

  /**
   * Where the parser has no looser query, one without a keyword and then without two, the last
   * first. The first keyword is taken for the subject, and stays.
   */
  private List<String> looserOrShorter() {
    List<String> texts = looser.apply(query);
    List<String> words =
        Keyword.UNSPACED.matcher(query).results().map(each -> each.group()).toList();
    List<Keyword> keywords = Keyword.allOf(query);
    boolean plain = words.equals(keywords.stream().map(Keyword::text).toList());
    if (!texts.isEmpty() || !plain || words.size() > Corrections.MAX_KEYWORDS) {
      return texts;
    }
    List<String> shorter = new ArrayList<>();
    for (int dropped = 1; dropped <= 2; dropped++) {
      for (int from = words.size() - dropped; from > 0; from--) {
        List<String> kept = new ArrayList<>(words);
        kept.subList(from, from + dropped).clear();
        shorter.add(String.join(" ", kept));
      }
    }
    return shorter;
  }

  /** The looser texts that still have the correction's words, each in one piece. */
  private List<String> looserKeeping(Proposal correction) {
    return looser.apply(correction.text()).stream()
        .map(text -> rejoined(text, correction.phrases()))
        .distinct()
        .filter(text -> correction.phrases().stream().allMatch(text::contains))
        .toList();
  }

  private static String rejoined(String text, List<String> phrases) {
    String joined = text;
    for (String phrase : phrases) {
      String spaced =
          phrase
              .codePoints()
              .mapToObj(c -> Pattern.quote(Character.toString(c)))
              .collect(Collectors.joining(" ?"));
      joined = joined.replaceAll(spaced, Matcher.quoteReplacement(phrase));
    }
    return joined;
  }

  private List<Proposal> corrections(Reach reach, boolean withHits) throws IOException {
    List<Finding> found = findings.get(reach);
    if (found == null) {
      found = site.corrections(query, reach);
      findings.put(reach, found);
    }
    return found.stream()
        .filter(each -> each.hasHits() || !withHits)
        .map(Finding::proposal)
        .toList();
  }

  /**
   * A word that the site has is no mistake, though the filters or the other keywords leave it no
   * hit: one medicine must not be taken for another.
   */
  private Optional<Proposal> firstSure(List<Proposal> proposals) throws IOException {
    List<List<String>> had = new ArrayList<>();
    for (Proposal each : proposals) {
      List<String> mistaken =
          each.changes().stream().filter(Change::mistaken).map(Change::typed).toList();
      if (each.sure() && !had.contains(mistaken)) {
        if (mistaken.isEmpty() || !site.hasAny(mistaken)) {
          return Optional.of(each);
        }
        had.add(mistaken);
      }
    }
    return Optional.empty();
  }

  private static boolean hasRival(Proposal best, List<Proposal> all) {
    boolean mistaken = best.changes().stream().anyMatch(Change::mistaken);
    float limit = best.cost() + (mistaken ? Costs.SURE_OF_MISTAKE : Costs.SURE_OF_READING);
    return all.stream()
        .anyMatch(other -> other.cost() < limit && !sound(best).equals(sound(other)));
  }

  /** The same for spellings of one word that a search does not tell apart: サーバ and サーバー. */
  private static String sound(Proposal proposal) {
    return Kana.canonical(Spelling.inKatakana(Kana.letters(proposal.text())));
  }

  private Optional<String> firstWithHits(List<String> texts) throws IOException {
    return withHits(texts).stream().findFirst();
  }

  private List<String> withHits(List<String> texts) throws IOException {
    List<String> tried = texts.stream().distinct().limit(MAX_LOOSER).toList();
    List<Long> hits = tried.isEmpty() ? List.of() : site.hits(tried, false);
    return tried.stream().filter(text -> hits.get(tried.indexOf(text)) > 0).toList();
  }
}
