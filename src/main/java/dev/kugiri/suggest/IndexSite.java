package dev.kugiri.suggest;

import dev.kugiri.suggest.Completions.Offer;
import dev.kugiri.suggest.Names.Name;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A site that is one index. The model and the index's names propose, and a search decides.
 *
 * @lucene.internal
 */
public record IndexSite(PhraseModel model, BlockedWords blocked, VisibleIndex index)
    implements Site {
  /** A longer text gets no suggestion. */
  public static final int MAX_TEXT_LENGTH = 200;

  /** The most queries whose hits are asked for at once. */
  public static final int MAX_QUERIES = 40;

  /** So many completions may turn out to find nothing, as they do under a narrow filter. */
  private static final int MAX_MISSES = 200;

  /**
   * A miss beside other keywords counts for so many. It costs more, and once the companions have
   * been tried, few of the other phrases will fit.
   */
  private static final int MISS_BESIDE_KEYWORDS = 12;

  /** Whether anything is suggested for this text: no long one, and none with local parameters. */
  static boolean takes(String text) {
    return text.length() <= MAX_TEXT_LENGTH && !text.contains("{!");
  }

  @Override
  public List<Proposal> completions(String typed, int count) throws IOException {
    List<Proposal> passed = new ArrayList<>();
    if (!takes(typed)) {
      return passed;
    }
    Verifier verifier = new Verifier(index);
    Set<String> given = new HashSet<>();
    int misses = 0;
    for (Offer offer : Completions.of(model, names(), plain(typed))) {
      if (passed.size() == count || misses >= MAX_MISSES || !verifier.hasWorkLeft()) {
        break;
      }
      Proposal proposal = offer.proposal();
      if (given.contains(proposal.identity())
          || blocked.blocks(proposal.text())
          || !hasVisibleSource(offer, verifier)) {
        continue;
      }
      if (verifier.finds(offer.witness(), offer.phrases())
          && (offer.witness().equals(proposal.text())
              || verifier.finds(proposal.text(), List.of()))) {
        given.add(proposal.identity());
        passed.add(proposal);
      } else {
        misses += offer.phrases().contains(offer.witness()) ? 1 : MISS_BESIDE_KEYWORDS;
      }
    }
    return passed;
  }

  /** Such a miss is cheap, and to count it would show that a hidden name has companions. */
  private static boolean hasVisibleSource(Offer offer, Verifier verifier) throws IOException {
    Name name = offer.name();
    return name != null
        ? verifier.shows(name)
        : offer.phrases().size() == 1 || verifier.shows(offer.phrases().get(0));
  }

  @Override
  public List<Finding> corrections(String query, Reach reach) throws IOException {
    List<Finding> findings = new ArrayList<>();
    if (!takes(query)) {
      return findings;
    }
    Verifier verifier = new Verifier(index);
    Corrections corrections = new Corrections(model, names(), verifier, reach, index::isOutOfTime);
    for (Proposal proposal : corrections.of(plain(query))) {
      if (!blocked.blocks(proposal.text())) {
        boolean hasHits =
            verifier.hasWorkLeft() && verifier.finds(proposal.text(), proposal.phrases());
        findings.add(new Finding(proposal, hasHits));
      }
    }
    return findings;
  }

  @Override
  public List<Long> hits(List<String> queries, boolean counted) throws IOException {
    Verifier verifier = new Verifier(index);
    List<Long> hits = new ArrayList<>();
    for (String query : queries) {
      if (!verifier.hasWorkLeft()) {
        hits.add(0L);
      } else {
        hits.add(counted ? verifier.count(query) : verifier.finds(query, List.of()) ? 1 : 0);
      }
    }
    return hits;
  }

  @Override
  public boolean hasAny(List<String> phrases) throws IOException {
    Verifier verifier = new Verifier(index);
    for (String phrase : phrases) {
      if (verifier.existsAnywhere(phrase)) {
        return true;
      }
    }
    return false;
  }

  private Names names() {
    return new Names(index.searcher().getIndexReader());
  }

  /** The same length, with a space for each control character. */
  private static String plain(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }
}
