package dev.kugiri.train.topics;

import dev.kugiri.topics.Evidence;
import dev.kugiri.topics.Labels;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicGroup;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.topics.evidence.Proof;
import dev.kugiri.train.topics.labels.FacetChooser;
import dev.kugiri.train.topics.labels.Grouper;
import dev.kugiri.train.topics.labels.Grouper.Group;
import dev.kugiri.train.topics.labels.Labeller;
import dev.kugiri.train.topics.labels.Labeller.Wording;
import dev.kugiri.train.topics.labels.TopicDetail;
import dev.kugiri.train.topics.labels.TopicDetail.Unlisted;
import dev.kugiri.train.topics.lineage.GroupLineage;
import dev.kugiri.train.topics.lineage.Lineage;
import dev.kugiri.train.topics.tree.AverageLinkage;
import dev.kugiri.train.topics.tree.Likeness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What visitors see of a model: its facets with their labels and evidence, and their groups. */
final class Catalogue {
  private final TrainingSample sample;
  private final TopicModel earlier;
  private final Lineage lineage;

  // All by id.
  private final Map<Integer, BitSet> documents = new TreeMap<>();
  private final Map<Integer, Proof> proofs = new TreeMap<>();
  private final Map<Integer, String> given = new TreeMap<>();
  private final Map<Integer, Unlisted> unlisted = new HashMap<>();
  private final Map<Integer, List<Integer>> forerunners = new HashMap<>();

  /** The new id of each topic that has drifted. */
  private final Map<Integer, Integer> renewals = new HashMap<>();

  /**
   * Chooses the facets, and gives a new id to each topic that has drifted.
   *
   * @param ids the topics' lasting ids so far
   * @param seeded the seeds' labels by those ids; one may be empty
   */
  Catalogue(
      TrainingSample sample,
      List<Integer> ids,
      Map<Integer, String> seeded,
      TopicSettings settings,
      Lineage lineage) {
    this.sample = sample;
    this.earlier = settings.earlierTopics();
    this.lineage = lineage;
    ids.forEach(id -> documents.put(id, sample.now(id)));
    findGiven(seeded);
    FacetChooser chooser =
        new FacetChooser(
            sample.phrases(), sample.readings(), new TreeMap<>(documents), sample.tags());
    given.forEach(chooser::give);
    seeded.keySet().forEach(chooser::seed);
    proofs.putAll(
        settings.isAuto() ? chooser.all(earlier, lineage::issue) : chooser.forTopics(earlier));
    ids.stream()
        .filter(id -> !proofs.containsKey(id) && !given.containsKey(id) && !seeded.containsKey(id))
        .forEach(id -> unlisted.put(id, chooser.whyNot(id)));
    proofs.forEach((id, proof) -> documents.put(id, proof.members()));
    proofs.keySet().stream()
        .filter(id -> !ids.contains(id) && earlier.topic(id) != null)
        .forEach(lineage::carry);
    renewDrifted(ids, seeded.keySet());
  }

  /** Adds the topics to a model, with their evidence and groups. Returns their details, by id. */
  Map<Integer, TopicDetail> addTo(TopicModel.Builder model, Map<Integer, Double> shares) {
    Labeller labeller = new Labeller(sample.phrases(), documents);
    Map<Integer, TopicDetail> details = new TreeMap<>();
    List<Topic> facets = new ArrayList<>();
    wordings(labeller)
        .forEach(
            (id, wording) -> {
              double ofDocuments = (double) documents(id).cardinality() / sample.mixtures().size();
              double share = Math.min(1, shares.getOrDefault(id, ofDocuments));
              Topic topic =
                  new Topic(
                      id,
                      wording.label(),
                      wording.words(),
                      share,
                      !unlisted.containsKey(id),
                      wording.description());
              model
                  .topic(topic)
                  .forerunners(id, forerunners.getOrDefault(id, earlier.forerunners(id)));
              details.put(
                  id,
                  new TopicDetail(
                      wording.detail().coherence(), wording.detail().words(), unlisted.get(id)));
              if (topic.facet()) {
                facets.add(topic);
              }
            });
    proofs.forEach(
        (id, proof) -> {
          int topic = proof.evidence().topic();
          model.evidence(id, proof.evidence().withTopic(renewals.getOrDefault(topic, topic)));
        });
    addGroups(model, facets);
    return details;
  }

  private Map<Integer, Wording> wordings(Labeller labeller) {
    Map<Integer, String> proven = new TreeMap<>();
    proofs.forEach((id, proof) -> proven.put(id, proof.label()));
    return labeller.topics(proven, given);
  }

  /** The labels that the operator gave, by a seed of this training or of an earlier one. */
  private void findGiven(Map<Integer, String> seeded) {
    seeded.forEach(this::give);
    for (Topic was : earlier.topics()) {
      if (documents.containsKey(was.id()) && Labels.isGiven(was) && hasSameDocuments(was.id())) {
        give(was.id(), was.label());
      }
    }
  }

  private void give(int id, String label) {
    if (!label.isEmpty() && !given.containsValue(label)) {
      given.putIfAbsent(id, label);
    }
  }

  /**
   * A label file speaks of ids, and may hold any label for one. So an id stays only where that
   * label is still true: the facet proves the same name, or has much the same documents and words.
   */
  private void renewDrifted(List<Integer> ids, Set<Integer> seeded) {
    if (earlier.topics().isEmpty()) {
      return;
    }
    Map<Integer, Wording> wordings = wordings(new Labeller(sample.phrases(), documents));
    for (int id : ids) {
      Topic was = earlier.topic(id);
      if (was != null
          && !seeded.contains(id)
          && !given.containsKey(id)
          && hasDrifted(was, Objects.requireNonNull(wordings.get(id)))) {
        int renewed = lineage.renew(id);
        renewals.put(id, renewed);
        List.of(documents, proofs, unlisted).forEach(byId -> move(byId, id, renewed));
        List<Integer> retired = new ArrayList<>(earlier.forerunners(id));
        retired.add(id);
        forerunners.put(renewed, retired);
      }
    }
  }

  private boolean hasDrifted(Topic was, Wording now) {
    Evidence asked = earlier.evidence(was.id());
    Proof proof = proofs.get(was.id());
    if (asked != null && proof != null && was.label().equals(proof.label())) {
      return false;
    }
    List<String> names = Labels.names(was.label());
    return !hasSameDocuments(was.id())
        || (!names.isEmpty() && Collections.disjoint(names, now.words()));
  }

  private boolean hasSameDocuments(int id) {
    BitSet stayed = earlier.evidence(id) == null ? sample.beforeByWeight(id) : sample.before(id);
    stayed.and(documents(id));
    return stayed.cardinality() >= TopicTuning.STAYED * documents(id).cardinality();
  }

  private static <T> void move(Map<Integer, T> byId, int from, int to) {
    T value = byId.remove(from);
    if (value != null) {
      byId.put(to, value);
    }
  }

  private void addGroups(TopicModel.Builder model, List<Topic> facets) {
    facets.sort(Comparator.comparingInt(facet -> -documents(facet.id()).cardinality()));
    List<Group> groups =
        new Grouper(sample.phrases(), documents, sample.tags())
            .group(facets, alike(facets), earlier);
    List<List<Integer>> topicIds =
        groups.stream().map(group -> group.facets().stream().map(Topic::id).toList()).toList();
    GroupLineage ids = new GroupLineage(earlier, topicIds, lineage::heir, lineage.nextId());
    for (int g = 0; g < groups.size(); g++) {
      model.group(new TopicGroup(ids.id(g), groups.get(g).label(), topicIds.get(g)));
    }
    ids.addTo(model);
  }

  /** Each cluster that average linkage makes on its way, the last first. */
  private List<List<Topic>> alike(List<Topic> facets) {
    double[] weights = new double[facets.size()];
    Arrays.fill(weights, 1);
    AverageLinkage linkage =
        new AverageLinkage(
            Likeness.ofFacets(
                facets.stream().map(facet -> documents(facet.id())).toList(),
                sample.mixtures(),
                sample.vectors()),
            weights,
            IntStream.range(0, facets.size()).mapToObj(List::of).toList());
    Set<List<Topic>> made = new LinkedHashSet<>();
    while (linkage.mergeClosest(TopicTuning.RELATED, AverageLinkage.ANY)) {
      linkage.clusters().forEach(cluster -> made.add(cluster.stream().map(facets::get).toList()));
    }
    List<List<Topic>> clusters = new ArrayList<>(made);
    Collections.reverse(clusters);
    return clusters;
  }

  private BitSet documents(int id) {
    return Objects.requireNonNull(documents.get(id));
  }
}
