package dev.kugiri.train.topics.labels;

import static dev.kugiri.topics.TopicModel.NO_TOPIC;

import dev.kugiri.topics.Labels;
import dev.kugiri.topics.Mention;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.evidence.Proof;
import dev.kugiri.train.topics.evidence.Prover;
import dev.kugiri.train.topics.evidence.Readings;
import dev.kugiri.train.topics.labels.PhraseRanker.Candidate;
import dev.kugiri.train.topics.labels.Proposals.Proposal;
import dev.kugiri.train.topics.labels.TopicDetail.Unlisted;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the facets, each a name that is proven of its documents. The site's tags come first, and
 * then the earlier model's names. The topics propose further names, and of those the apt ones are
 * taken while they reach documents that have no facet. Among records, any value that many share is
 * proposed. A facet has the id of the topic that it stands for, or else one of its own.
 *
 * @lucene.internal
 */
public final class FacetChooser {
  private final PhraseTable table;
  private final Readings readings;
  private final Prover prover;
  private final boolean records;
  private final TagNames tags;

  /** By topic id: the documents that its weights put in it, and their phrases. */
  private final Map<Integer, BitSet> topics;

  private final Map<Integer, PhraseRanker> rankers = new TreeMap<>();

  private final Map<Integer, Proof> chosen = new TreeMap<>();
  private final Set<Integer> given = new HashSet<>();
  private final List<BitSet> seeded = new ArrayList<>();
  private final Set<String> usedKeys = new HashSet<>();
  private final Set<String> usedLabels = new HashSet<>();
  private final BitSet covered = new BitSet();
  private int room = Integer.MAX_VALUE;

  /**
   * Starts with no facet.
   *
   * @param topics by id, the places in the sample of each topic's documents
   * @param tags for each document of the sample, its tags
   */
  public FacetChooser(
      PhraseTable table, Readings readings, Map<Integer, BitSet> topics, List<List<String>> tags) {
    this.table = table;
    this.readings = readings;
    this.prover = new Prover(readings);
    this.records = table.isOfRecords();
    this.topics = topics;
    this.tags = new TagNames(tags);
    topics.forEach((id, documents) -> rankers.put(id, new PhraseRanker(table, documents)));
  }

  /** Sets a topic aside under the label that the operator gave it. It needs no proof. */
  public void give(int id, String label) {
    given.add(id);
    usedLabels.add(label);
    usedKeys.add(readings.key(label));
    covered.or(documents(id));
  }

  /** Marks a topic that the operator seeded. No name that runs across its border is proven. */
  public void seed(int id) {
    seeded.add(documents(id));
  }

  /** One facet for each topic that can prove a name, and no others. */
  public Map<Integer, Proof> forTopics(TopicModel earlier) {
    nameByTags();
    earlier.topics().stream().filter(was -> topics.containsKey(was.id())).forEach(this::keep);
    add(apt(LabelTuning.FEWEST_DOCUMENTS), LabelTuning.FEWEST_DOCUMENTS, null);
    return chosen;
  }

  /**
   * As many facets as the documents bear out. An earlier one keeps its id while it keeps its name.
   *
   * @param newIds gives an id for each new facet that is no topic
   */
  public Map<Integer, Proof> all(TopicModel earlier, IntSupplier newIds) {
    room = LabelTuning.MOST_FACETS - given.size();
    nameByTags();
    earlier.topics().stream()
        .filter(
            was -> earlier.evidence(was.id()) != null || (topics.containsKey(was.id()) && !records))
        .forEach(this::keep);
    double least = Math.max(LabelTuning.FEWEST_DOCUMENTS, LabelTuning.SMALL * readings.size());
    add(
        records
            ? table.names().stream().map(name -> new Proposal(name, NO_TOPIC, 1)).toList()
            : apt(least),
        least,
        newIds);
    return chosen;
  }

  /** Why a topic is no facet. */
  public Unlisted whyNot(int id) {
    List<Candidate> names = ranker(id).names();
    if (ranker(id).candidates.isEmpty()) {
      return Unlisted.NO_WORDS;
    }
    if (records && room != Integer.MAX_VALUE) {
      return Unlisted.RECORDS;
    }
    if (!names.isEmpty() && usedKeys.contains(readings.key(names.get(0).text()))) {
      return Unlisted.NAMED_ELSEWHERE;
    }
    return chosen.size() < room ? Unlisted.VAGUE : Unlisted.CROWDED;
  }

  private void nameByTags() {
    tags.assign(topics)
        .forEach(
            (id, tag) -> {
              if (isOpen(id) && !usedLabels.contains(tag)) {
                offer(id, prover.byTag(tag, tags.having(tag), tags.tagged()), 1);
              }
            });
  }

  private void keep(Topic was) {
    for (String name : Labels.names(was.label())) {
      if (was.facet() && isOpen(was.id()) && isFree(name)) {
        offer(was.id(), prove(name), LabelTuning.INCUMBENT);
      }
    }
  }

  private List<Proposal> apt(double least) {
    return Proposals.of(rankers, readings, least).stream()
        .filter(
            proposal ->
                proposal.aptness()
                    >= (isBroad(proposal) ? LabelTuning.APT_IF_BROAD : LabelTuning.APT))
        .toList();
  }

  /** Whether many documents have the name, and most of them are outside its topic. */
  private boolean isBroad(Proposal proposal) {
    BitSet having = readings.having(proposal.name(), Mention.LEAD);
    int all = having.cardinality();
    having.and(documents(proposal.topic()));
    return all > LabelTuning.BROAD * readings.size() && 2 * having.cardinality() < all;
  }

  /** A proven name, and how many documents it would give their first facet. */
  private record Offer(Proposal proposal, Proof proof, int gain) {
    double worth() {
      return gain * StrictMath.pow(proposal.aptness(), LabelTuning.APT_POWER);
    }
  }

  /**
   * Takes next the name with the most worth. That can only fall, so it is counted again lazily.
   * With no source of new ids, every facet is a topic.
   */
  private void add(List<Proposal> proposals, double least, @Nullable IntSupplier newIds) {
    PriorityQueue<Offer> offers =
        new PriorityQueue<>(
            Comparator.comparingDouble((Offer offer) -> -offer.worth())
                .thenComparing(offer -> offer.proof.label()));
    for (Proposal proposal : proposals) {
      if (isFree(proposal.name())
          && uncovered(readings.having(proposal.name(), Mention.BODY)) >= least) {
        Proof proof = prove(proposal.name());
        offers.add(new Offer(proposal, proof, proof.size()));
      }
    }
    double enough = newIds == null ? 0 : LabelTuning.WORTH * readings.size();
    while (!offers.isEmpty() && offers.element().worth() >= enough && chosen.size() < room) {
      Offer best = offers.remove();
      int topic = best.proposal.topic();
      double ofTopic = isOpen(topic) ? shareOf(topic, best.proof) : 0;
      int gain = uncovered(best.proof.members());
      double needed =
          Math.max(least, ofTopic < LabelTuning.MOST_OF_TOPIC ? LabelTuning.FEWEST_NEW : 0);
      if (gain < Math.max(needed, LabelTuning.NEW * best.proof.size())
          || !isFree(best.proof.label())
          || !isSound(best.proof, 1)) {
        continue;
      }
      if (gain < best.gain) {
        offers.add(new Offer(best.proposal, best.proof, gain));
      } else if (records
          || chosen.values().stream().noneMatch(facet -> repeats(best.proof, facet))) {
        if (ofTopic >= LabelTuning.OF_TOPIC) {
          offer(topic, best.proof, 1);
        } else if (newIds != null) {
          offer(newIds.getAsInt(), best.proof, 1);
        }
      }
    }
  }

  /**
   * Whether a name is only another for a facet's subject, as 前照灯 is for ヘッドライト. Two of a series are
   * not, however alike their documents are: 戦国時代 and 安土桃山時代.
   */
  private boolean repeats(Proof name, Proof facet) {
    return !isSeries(name.label(), facet.label())
        && readings.likeness(name, facet) >= LabelTuning.SAME_SUBJECT;
  }

  private static boolean isSeries(String first, String second) {
    int shared = LabelTuning.OF_SERIES;
    return !PhraseRanker.overlap(first, second)
        && (first.regionMatches(0, second, 0, shared)
            || first.regionMatches(
                first.length() - shared, second, second.length() - shared, shared));
  }

  /** The share of a topic's documents that a facet would have. */
  private double shareOf(int topic, Proof proof) {
    BitSet documents = topics.getOrDefault(topic, new BitSet());
    return (double) proof.among(documents) / Math.max(1, documents.cardinality());
  }

  private Proof prove(String name) {
    return records ? prover.byName(name) : prover.bySubject(name);
  }

  private void offer(int id, Proof proof, double shareOfSize) {
    if (isSound(proof, shareOfSize)) {
      chosen.put(id, proof);
      usedLabels.add(proof.label());
      usedKeys.add(readings.key(proof.label()));
      covered.or(proof.members());
    }
  }

  private boolean isSound(Proof proof, double shareOfSize) {
    double least =
        room == Integer.MAX_VALUE ? 0 : shareOfSize * LabelTuning.SMALL * readings.size();
    return proof.evidence().truth() >= LabelTuning.TRUE * Mixture.WHOLE
        && proof.size() >= Math.max(LabelTuning.FEWEST_DOCUMENTS, least)
        && (topics.size() < 2 || proof.size() <= LabelTuning.LARGE * readings.size())
        && seeded.stream().noneMatch(subject -> straddles(proof, subject));
  }

  private static boolean straddles(Proof proof, BitSet subject) {
    int inside = proof.among(subject);
    return Math.min(inside, proof.size() - inside) > LabelTuning.ACROSS_SEED * proof.size();
  }

  private boolean isOpen(int id) {
    return chosen.size() < room && !chosen.containsKey(id) && !given.contains(id);
  }

  private boolean isFree(String name) {
    String key = readings.key(name);
    return !key.isEmpty() && !usedKeys.contains(key) && !usedLabels.contains(name);
  }

  private int uncovered(BitSet documents) {
    BitSet left = (BitSet) documents.clone();
    left.andNot(covered);
    return left.cardinality();
  }

  private BitSet documents(int id) {
    return Objects.requireNonNull(topics.get(id));
  }

  private PhraseRanker ranker(int id) {
    return Objects.requireNonNull(rankers.get(id));
  }
}
