package dev.kugiri.suggest;

import dev.kugiri.store.ModelCache;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.store.ModelInput;
import dev.kugiri.suggest.KanjiReadings.Attested;
import dev.kugiri.suggest.Names.Name;
import dev.kugiri.suggest.PhraseTrie.Entry;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.store.DataOutput;
import org.jspecify.annotations.Nullable;

/**
 * The short phrases that several documents of a corpus share, with their probabilities, readings
 * and companions. It needs no word model, and no index depends on it. Immutable and shared.
 */
public final class PhraseModel {
  /** No phrase has more characters than this. */
  public static final int MAX_PHRASE_LENGTH = 24;

  /** A kanji is read with about two kana, and seldom with more than four. */
  private static final int MAX_KEY_LENGTH = 4 * MAX_PHRASE_LENGTH;

  private static final ModelFormat FORMAT = new ModelFormat("KugiriPhrases", "phrase model", 2);
  private static final ModelCache<PhraseModel> CACHE = new ModelCache<>(PhraseModel::decode);
  private static final PhraseModel EMPTY = new PhraseModel(List.of(), List.of(), "");
  private static final float COST_STEPS = 64;

  private static final float AFFINITY_STEPS = 8;

  /** Version 1 has no affinities. This is about their mean. */
  private static final float USUAL_AFFINITY = 4;

  /**
   * A phrase that goes with another.
   *
   * @param phrase its index
   * @param affinity the logarithm of how much likelier it is beside the other than a phrase that is
   *     as frequent and was never seen there
   * @lucene.internal
   */
  public record Companion(int phrase, float affinity) {}

  /**
   * One phrase.
   *
   * @param text the phrase as the corpus mostly spells it
   * @param cost the negative logarithm of its probability
   * @param bound whether it is only ever the start of a longer word, and so completes nothing
   * @param readings the readings that the corpus gives for it in brackets
   * @param companions the phrases that go with it, the best first
   * @lucene.internal
   */
  public record Phrase(
      String text, float cost, boolean bound, List<String> readings, List<Companion> companions) {}

  private final String[] texts;
  private final float[] costs;
  private final BitSet bound = new BitSet();
  private final List<List<String>> bracketed;

  /** Each is a phrase's index, and below it a byte of its affinity. */
  private final int[][] companions;

  private final float medianCost;
  private final List<Attested> attested;
  private final String inflecting;
  private final PhraseTrie trie;
  private final String fingerprint;

  /** Made on first use, so that a core that suggests nothing does not hold the table. */
  private volatile @Nullable KanjiReadings readings;

  /**
   * A model of these phrases, with what {@link KanjiReadings} takes.
   *
   * @lucene.internal
   */
  public PhraseModel(List<Phrase> phrases, List<Attested> attested, String inflecting) {
    this(phrases, attested, inflecting, null);
  }

  private PhraseModel(
      List<Phrase> phrases, List<Attested> attested, String inflecting, byte @Nullable [] file) {
    this.attested = List.copyOf(attested);
    this.inflecting = inflecting;
    texts = phrases.stream().map(Phrase::text).toArray(String[]::new);
    bracketed = phrases.stream().map(phrase -> List.copyOf(phrase.readings())).toList();
    costs = new float[texts.length];
    companions = new int[texts.length][];
    List<Entry> entries = new ArrayList<>();
    for (int id = 0; id < texts.length; id++) {
      Phrase phrase = phrases.get(id);
      require(phrase.cost() >= 0, "a phrase has no probability");
      require(isWords(phrase.text()), "a phrase is too long, or has a sign of the query syntax");
      costs[id] = Math.round(phrase.cost() * COST_STEPS) / COST_STEPS;
      bound.set(id, phrase.bound());
      companions[id] = phrase.companions().stream().mapToInt(this::pack).toArray();
      entries.add(entry(phrase.text(), id));
      for (String reading : phrase.readings()) {
        entries.add(entry(reading, id));
      }
    }
    require(attested.stream().noneMatch(use -> use.kana().isEmpty()), "a reading is empty");
    trie = new PhraseTrie(entries);
    float[] sorted = costs.clone();
    Arrays.sort(sorted);
    medianCost = sorted.length == 0 ? Costs.TYPICAL : sorted[sorted.length / 2];
    fingerprint = ModelFormat.fingerprint(file == null ? toBytes() : file);
  }

  /** The model with no phrases, which completes nothing. */
  public static PhraseModel empty() {
    return EMPTY;
  }

  /** The model in this file. */
  public static PhraseModel read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return load(in, file.toString());
    }
  }

  /** The model in this stream, which the caller closes. Equal files give the same instance. */
  public static PhraseModel load(InputStream in, String name) throws IOException {
    return CACHE.load(in, name);
  }

  /** The model's file. */
  public byte[] toBytes() {
    return FORMAT.encode(this::writeBody);
  }

  /** Identifies the model by its content. */
  public String fingerprint() {
    return fingerprint;
  }

  /** The number of phrases. Ids run from 0 up to this. */
  public int size() {
    return texts.length;
  }

  /** The phrase, as the corpus mostly spells it. */
  public String phrase(int id) {
    return texts[id];
  }

  /**
   * The phrases that these {@linkplain Kana#letters letters} give if some of their kana are taken
   * for a usual reading, or for the other script: 子ども gives 子供.
   *
   * @lucene.internal
   */
  public List<Integer> conversions(String letters) {
    return new ReadingWalk(trie, readings()).inFull(Kana.fold(letters));
  }

  float cost(int id) {
    return costs[id];
  }

  boolean isBound(int id) {
    return bound.get(id);
  }

  /** The cost of a name of the index: that of its phrase, or else that of a rare one. */
  float cost(Name name) {
    int phrase = find(Kana.letters(name.text()));
    return phrase != PhraseTrie.NONE
        ? costs[phrase] + (texts[phrase].equals(name.text()) ? 0 : Costs.UNUSUAL_FORM)
        : medianCost + (name.isOfTitle() ? Costs.NAME_IN_TITLE : Costs.NAME_IN_TEXT);
  }

  List<Companion> companions(int id) {
    return IntStream.of(companions[id])
        .mapToObj(each -> new Companion(each >>> Byte.SIZE, (each & 0xFF) / AFFINITY_STEPS))
        .toList();
  }

  /** That of either phrase beside the other; 0 if they are no companions, or either is none. */
  float affinity(int a, int b) {
    int most = 0;
    if (a != PhraseTrie.NONE && b != PhraseTrie.NONE) {
      for (int each : companions[a]) {
        most = each >>> Byte.SIZE == b ? each & 0xFF : most;
      }
      for (int each : companions[b]) {
        most = each >>> Byte.SIZE == a ? Math.max(most, each & 0xFF) : most;
      }
    }
    return most / AFFINITY_STEPS;
  }

  private int pack(Companion companion) {
    require(companion.phrase() < Math.min(texts.length, 1 << 23), "no such companion");
    return companion.phrase() << Byte.SIZE
        | Math.min(0xFF, Math.round(companion.affinity() * AFFINITY_STEPS));
  }

  PhraseTrie trie() {
    return trie;
  }

  KanjiReadings readings() {
    KanjiReadings made = readings;
    if (made == null) {
      // Threads that race make equal tables.
      made = new KanjiReadings(attested, inflecting);
      readings = made;
    }
    return made;
  }

  /** The phrase that has these {@linkplain Kana#letters letters}, or {@link PhraseTrie#NONE}. */
  int find(String letters) {
    int node = trie.find(Kana.fold(letters));
    int best = PhraseTrie.NONE;
    if (node != PhraseTrie.NONE) {
      for (int entry = trie.firstEntry(node); entry < trie.endOfEntries(node); entry++) {
        int id = trie.phrase(entry);
        boolean cheaper = best == PhraseTrie.NONE || costs[id] < costs[best];
        if (cheaper && Kana.letters(texts[id]).equals(letters)) {
          best = id;
        }
      }
    }
    return best;
  }

  private Entry entry(String spelling, int id) {
    String key = Kana.key(spelling);
    require(!key.isEmpty() && key.length() <= MAX_KEY_LENGTH, "a key is empty or too long");
    return new Entry(key, id, costs[id]);
  }

  /** A phrase is searched in quotes, which it must not be able to close. */
  private static boolean isWords(String text) {
    return text.length() <= MAX_PHRASE_LENGTH
        && text.chars().noneMatch(c -> c == '"' || c == '\\' || Character.isISOControl(c));
  }

  private static void require(boolean condition, String fault) {
    if (!condition) {
      throw new IllegalArgumentException(fault);
    }
  }

  private void writeBody(DataOutput out) throws IOException {
    out.writeVInt(texts.length);
    for (int id = 0; id < texts.length; id++) {
      out.writeString(texts[id]);
      out.writeVInt(Math.round(costs[id] * COST_STEPS));
      out.writeByte((byte) (bound.get(id) ? 1 : 0));
      out.writeVInt(bracketed.get(id).size());
      for (String reading : bracketed.get(id)) {
        out.writeString(reading);
      }
      out.writeVInt(companions[id].length);
      for (int companion : companions[id]) {
        out.writeVInt(companion >>> Byte.SIZE);
        out.writeByte((byte) companion);
      }
    }
    out.writeVInt(attested.size());
    for (Attested use : attested) {
      out.writeVInt(use.kanji());
      out.writeString(use.kana());
      out.writeVInt(use.count());
    }
    out.writeString(inflecting);
  }

  private static PhraseModel decode(byte[] file, String name) throws IOException {
    return FORMAT.decode(file, name, in -> readBody(in, file));
  }

  private static PhraseModel readBody(ModelInput in, byte[] file) {
    List<Phrase> phrases = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      String text = in.readString();
      float cost = in.readVInt() / COST_STEPS;
      boolean bound = in.readByte() != 0;
      List<String> readings =
          IntStream.range(0, in.readCount()).mapToObj(i -> in.readString()).toList();
      List<Companion> companions =
          IntStream.range(0, in.readCount()).mapToObj(i -> readCompanion(in)).toList();
      phrases.add(new Phrase(text, cost, bound, readings, companions));
    }
    List<Attested> attested = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      attested.add(new Attested((char) in.readVInt(), in.readString(), in.readVInt()));
    }
    return new PhraseModel(phrases, attested, in.readString(), file);
  }

  private static Companion readCompanion(ModelInput in) {
    int phrase = in.readVInt();
    return new Companion(
        phrase, in.version() == 1 ? USUAL_AFFINITY : (in.readByte() & 0xFF) / AFFINITY_STEPS);
  }
}
