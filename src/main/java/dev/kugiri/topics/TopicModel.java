package dev.kugiri.topics;

import dev.kugiri.store.ModelCache;
import dev.kugiri.store.ModelFormat;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A trained topic model: its topics under their stable ids, and the vocabulary and counts from
 * which {@link TopicInference} finds them in a text. It is immutable and safe to share.
 */
public final class TopicModel {
  /** Stands where a topic id is due and there is none. */
  public static final int NO_TOPIC = -1;

  /** Stands where a term number is due and the word is not in the vocabulary. */
  public static final int UNKNOWN_WORD = -1;

  private static final ModelCache<TopicModel> CACHE = new ModelCache<>(TopicModelFile::decode);
  private static final TopicModel EMPTY = builder().build();

  final TopicIds ids;
  final Parameters parameters;
  final EvidenceTable evidence;

  /** For each component, its topic's place in {@link #topics()}, or -1 for the background. */
  final int[] topicIndex;

  private final ModelContents contents;

  /** Kept as it was read: written anew in a later format, it would have another fingerprint. */
  private final byte[] file;

  private final String fingerprint;

  TopicModel(ModelContents contents, byte[] file) {
    this.contents = contents;
    this.ids = contents.ids();
    this.parameters = contents.parameters();
    this.evidence = contents.evidence();
    this.file = file;
    this.fingerprint = ModelFormat.fingerprint(file);
    this.topicIndex = new int[parameters.topicId.length];
    for (int k = 0; k < topicIndex.length; k++) {
      int id = parameters.topicId[k];
      topicIndex[k] = ids.indexOf(id);
      if (topicIndex[k] < 0 && id != NO_TOPIC) {
        throw new IllegalArgumentException("a component belongs to the missing topic " + id);
      }
    }
  }

  /** The model with no topics, which goes with any word model. */
  public static TopicModel empty() {
    return EMPTY;
  }

  /**
   * Reads a {@code topics.kugiri} file.
   *
   * @throws IOException if it is truncated, altered or something else; the message says which
   */
  public static TopicModel read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return load(in, file.toString());
    }
  }

  /**
   * Reads a model from a stream, which the caller closes. Files with the same content give the same
   * instance for as long as anyone holds it.
   *
   * @param name what to call the file in an error
   */
  public static TopicModel load(InputStream in, String name) throws IOException {
    return CACHE.load(in, name);
  }

  /**
   * Starts a new model.
   *
   * @lucene.internal
   */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * The same model, after which no id below this one is issued.
   *
   * @lucene.internal
   */
  public TopicModel withNextId(int id) {
    ModelContents later =
        new ModelContents(
            contents.wordModel(),
            new TopicIds(ids.topics, ids.merged, Math.max(id, ids.nextId)),
            parameters,
            contents.groups(),
            contents.membership(),
            contents.opening(),
            contents.evidence(),
            contents.forerunners());
    return id <= ids.nextId ? this : new TopicModel(later, TopicModelFile.encode(later));
  }

  /** The content of this model's file. */
  public byte[] toBytes() {
    return file.clone();
  }

  /** Identifies this model by its content. */
  public String fingerprint() {
    return fingerprint;
  }

  /** The fingerprint of the word model that this one was fitted on, or "" if it goes with any. */
  public String wordModelFingerprint() {
    return contents.wordModel();
  }

  /** Whether this model may be given the words of the word model with this fingerprint. */
  public boolean fits(String wordModelFingerprint) {
    return contents.wordModel().isEmpty() || contents.wordModel().equals(wordModelFingerprint);
  }

  /** Every topic, facet or not, by ascending id. */
  public List<Topic> topics() {
    return ids.topics;
  }

  /** The topic that has this id now, if one has. */
  public @Nullable Topic topic(int id) {
    return ids.find(id);
  }

  /**
   * The topic that an id stands for today: its own, or the one that it was merged into. There is
   * none if the id is retired or {@linkplain #hasIssued never existed}.
   */
  public @Nullable Topic resolve(int id) {
    return ids.find(ids.merged.getOrDefault(id, id));
  }

  /**
   * Whether this model, or one that it was trained from, ever had a topic or group with this id.
   */
  public boolean hasIssued(int id) {
    return id > 0 && id < ids.nextId;
  }

  /** For each earlier id that was merged away, the id of the topic that it is now part of. */
  public Map<Integer, Integer> mergedIds() {
    return ids.merged;
  }

  /**
   * The groups by ascending id. A topic is in one at most. A model of format 1 has none, and nor
   * has one with few facets.
   */
  public List<TopicGroup> groups() {
    return contents.groups().groups;
  }

  /** The group that has this id now, if one has. */
  public @Nullable TopicGroup group(int id) {
    return contents.groups().byId.get(id);
  }

  /** The group of the topic that has this id now, if it is in one. */
  public @Nullable TopicGroup groupOf(int topicId) {
    return contents.groups().byTopic.get(topicId);
  }

  /** The group that an id stands for today: its own, or the one that it was merged into. */
  public @Nullable TopicGroup resolveGroup(int id) {
    return group(mergedGroupIds().getOrDefault(id, id));
  }

  /** For each earlier group that was merged away, the id of the group that it is now part of. */
  public Map<Integer, Integer> mergedGroupIds() {
    return contents.groups().merged;
  }

  /**
   * The rule for which topics a document is in.
   *
   * @lucene.internal
   */
  public Membership membership() {
    return contents.membership();
  }

  /**
   * What a document must show to be in this facet. There is none for a seeded subject, for a topic
   * that is no facet, or in a model of format 1 or 2; there the weights decide.
   *
   * @lucene.internal
   */
  public @Nullable Evidence evidence(int id) {
    return evidence.byId.get(id);
  }

  /**
   * The retired ids that this topic had before it drifted from their subjects, the oldest first.
   *
   * @lucene.internal
   */
  public List<Integer> forerunners(int id) {
    return contents.forerunners().getOrDefault(id, List.of());
  }

  /** A document with these weights, the strongest first, and the topics that they put it in. */
  Mixture mixture(List<Mixture.Entry> weights, int knownWords) {
    return new Mixture(weights, knownWords, membership().choose(weights, this::isFacet));
  }

  private boolean isFacet(int id) {
    Topic topic = topic(id);
    return topic != null && topic.facet();
  }

  /** An empty bag that counts words as this model's training did. */
  WordBag newBag() {
    return new WordBag(contents.opening());
  }

  /** Whether the model has {@link KanjiTerms}. */
  boolean hasKanjiTerms() {
    return parameters.table.kanjiTerms > 0;
  }

  /** β, the prior count of every word in every component. */
  public double wordPrior() {
    return parameters.wordPrior;
  }

  /** The lowest id that was never used. */
  public int nextId() {
    return ids.nextId;
  }

  /** A normalised word's term number, or {@link #UNKNOWN_WORD}. */
  public int term(char[] buffer, int offset, int length) {
    return parameters.table.term(buffer, offset, length);
  }

  /** A normalised word's term number, or {@link #UNKNOWN_WORD}. */
  public int term(CharSequence word) {
    return parameters.table.term(word);
  }

  /**
   * The normalised word, or the kanji's spelling, for each term number.
   *
   * @lucene.internal
   */
  public List<String> vocabulary() {
    return Arrays.stream(parameters.table.words).map(String::new).toList();
  }

  /**
   * A copy of the word distributions, from which a later training starts.
   *
   * @lucene.internal
   */
  public List<Component> components() {
    List<Map<String, Integer>> counts = parameters.table.columns(topicIndex.length);
    return IntStream.range(0, topicIndex.length)
        .mapToObj(k -> new Component(parameters.topicId[k], parameters.prior[k], counts.get(k)))
        .toList();
  }

  /**
   * Collects a model's parts.
   *
   * @lucene.internal
   */
  public static final class Builder {
    private static final double PLAIN_PRIOR = 0.1;
    private static final int PLAIN_COUNT = 100;

    private final List<Topic> topics = new ArrayList<>();
    private final List<Component> components = new ArrayList<>();
    private final Map<Integer, Integer> merged = new HashMap<>();
    private final List<TopicGroup> groups = new ArrayList<>();
    private final Map<Integer, Integer> mergedGroups = new HashMap<>();
    private final Map<Integer, Evidence> evidence = new HashMap<>();
    private final SortedMap<Integer, List<Integer>> forerunners = new TreeMap<>();
    private Membership membership = Membership.FIXED;
    private int opening = WordBag.FIRST_OPENING;
    private String wordModelFingerprint = "";
    private double wordPrior = 0.01;
    private int nextId = 1;

    private Builder() {}

    /** Names the word model that the topics were fitted on. */
    public Builder wordModel(String fingerprint) {
      wordModelFingerprint = fingerprint;
      return this;
    }

    /** Sets β, the prior count of every word in every component. */
    public Builder wordPrior(double beta) {
      wordPrior = beta;
      return this;
    }

    /** Adds a topic, whose components are added apart. */
    public Builder topic(Topic topic) {
      topics.add(topic);
      return nextId(topic.id() + 1);
    }

    /** Adds a facet with one component, in which these normalised words are equally likely. */
    public Builder topic(int id, String label, String... words) {
      return plainTopic(new Topic(id, label, List.of(words), 0, true));
    }

    /** Adds a topic with one component, in which its own words are equally likely. */
    public Builder plainTopic(Topic topic) {
      Map<String, Integer> counts = new HashMap<>();
      topic.words().forEach(word -> counts.put(word, PLAIN_COUNT));
      return topic(topic).component(new Component(topic.id(), PLAIN_PRIOR, counts));
    }

    /** Adds a word distribution. */
    public Builder component(Component component) {
      components.add(component);
      return this;
    }

    /** Records that an earlier id now stands for a live topic. */
    public Builder merged(int id, int into) {
      merged.put(id, into);
      return nextId(id + 1);
    }

    /** Adds a group of topics. */
    public Builder group(TopicGroup group) {
      groups.add(group);
      return nextId(group.id() + 1);
    }

    /** Records that an earlier group's id now stands for a live group. */
    public Builder mergedGroup(int id, int into) {
      mergedGroups.put(id, into);
      return nextId(id + 1);
    }

    /** Says what a document must show to be in a facet. */
    public Builder evidence(int id, Evidence needed) {
      evidence.put(id, needed);
      return this;
    }

    /** Records the retired ids that a topic had before it drifted. */
    public Builder forerunners(int id, List<Integer> retired) {
      if (!retired.isEmpty()) {
        forerunners.put(id, List.copyOf(retired));
      }
      return this;
    }

    /** Sets the rule for which topics a document is in. */
    public Builder membership(Membership rule) {
      membership = rule;
      return this;
    }

    /** Sets how many of a value's first words count more. */
    public Builder opening(int words) {
      opening = words;
      return this;
    }

    /** Marks every id below this one as used. Those neither live nor merged are retired. */
    public Builder nextId(int id) {
      nextId = Math.max(nextId, id);
      return this;
    }

    /**
     * The model.
     *
     * @throws IllegalArgumentException if the parts contradict each other
     */
    public TopicModel build() {
      TopicIds ids = new TopicIds(topics, merged, nextId);
      Parameters parameters =
          new Parameters(
              CountTable.of(components),
              components.stream().mapToInt(Component::topicId).toArray(),
              components.stream().mapToDouble(Component::prior).toArray(),
              wordPrior);
      ModelContents contents =
          new ModelContents(
              wordModelFingerprint,
              ids,
              parameters,
              new GroupIds(groups, mergedGroups, ids),
              membership,
              opening,
              new EvidenceTable(evidence, ids, parameters.table),
              new TreeMap<>(forerunners));
      return new TopicModel(contents, TopicModelFile.encode(contents));
    }
  }
}
