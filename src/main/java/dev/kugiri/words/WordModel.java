package dev.kugiri.words;

import dev.kugiri.store.ModelCache;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.store.ModelInput;
import dev.kugiri.text.NormalizedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.store.DataOutput;
import org.jspecify.annotations.Nullable;

/** The words that training found, and all else that decides a cut. Immutable and shared. */
public final class WordModel {
  /** The id of a word that the model does not hold. */
  public static final int UNKNOWN = WordTrie.NONE;

  /** No word has more characters than this. A longer run of letters or digits is cut. */
  public static final int MAX_WORD_LENGTH = 64;

  private static final ModelFormat FORMAT = new ModelFormat("KugiriWords", "word model", 1);
  private static final ModelCache<WordModel> CACHE = new ModelCache<>(WordModel::decode);
  private static final WordModel EMPTY = new Builder().build();

  private final String[] words;
  private final long[] counts;
  private final boolean[] content;
  private final float[] costs;
  private final double tokens;
  private final BaseMeasure baseMeasure;
  private final WordTrie trie;
  private final byte[] file;
  private final String fingerprint;

  /** A model that was read keeps its file, so that no later writer can change its identity. */
  private WordModel(List<Entry> entries, BaseMeasure baseMeasure, byte @Nullable [] file) {
    this.baseMeasure = baseMeasure;
    words = entries.stream().map(Entry::word).toArray(String[]::new);
    counts = entries.stream().mapToLong(Entry::count).toArray();
    content = new boolean[words.length];
    costs = new float[words.length];
    tokens = entries.stream().mapToDouble(Entry::count).sum();
    for (int id = 0; id < words.length; id++) {
      Entry entry = entries.get(id);
      content[id] = entry.content();
      costs[id] = entry.cost() == null ? (float) StrictMath.log(tokens / counts[id]) : entry.cost();
    }
    trie = WordTrie.of(List.of(words));
    this.file = file == null ? FORMAT.encode(this::writeBody) : file;
    fingerprint = ModelFormat.fingerprint(this.file);
  }

  /** The model with no words, which cuts by script alone. */
  public static WordModel empty() {
    return EMPTY;
  }

  /** The model in this file. */
  public static WordModel read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return load(in, file.toString());
    }
  }

  /** The model in this stream, which the caller closes. Equal files give the same instance. */
  public static WordModel load(InputStream in, String name) throws IOException {
    return CACHE.load(in, name);
  }

  /** The model's file. */
  public byte[] toBytes() {
    return file.clone();
  }

  /** Identifies the model by the bytes of its file. */
  public String fingerprint() {
    return fingerprint;
  }

  /** The number of words. Ids run from 0 up to this. */
  public int size() {
    return words.length;
  }

  /** The word, normalised. */
  public String word(int id) {
    return words[id];
  }

  /** How often training saw the word. */
  public long count(int id) {
    return counts[id];
  }

  /** Whether training took the word for a content word, as against a particle or an ending. */
  public boolean isContent(int id) {
    return content[id];
  }

  /** The id of this normalised word, or {@link #UNKNOWN}. */
  public int find(String word) {
    return trie.find(word);
  }

  /**
   * The words, with their ids as values.
   *
   * @lucene.internal
   */
  public WordTrie trie() {
    return trie;
  }

  /** The negative logarithm of the word's probability, its weight included. */
  float cost(int id) {
    return costs[id];
  }

  /** The word's share of all the tokens that training saw. */
  public double share(int id) {
    return counts[id] / tokens;
  }

  /** The costs of words that the model does not hold. */
  BaseMeasure baseMeasure() {
    return baseMeasure;
  }

  private void writeBody(DataOutput out) throws IOException {
    out.writeVInt(NormalizedText.VERSION);
    baseMeasure.write(out);
    out.writeVInt(words.length);
    for (int id = 0; id < words.length; id++) {
      out.writeString(words[id]);
      out.writeVLong(counts[id]);
      out.writeByte((byte) (content[id] ? 1 : 0));
      BaseMeasure.writeCost(out, costs[id]);
    }
  }

  private static WordModel decode(byte[] file, String name) throws IOException {
    return FORMAT.decode(file, name, in -> readBody(in, file));
  }

  private static WordModel readBody(ModelInput in, byte[] file) {
    int normaliser = in.readVInt();
    if (normaliser != NormalizedText.VERSION) {
      throw new IllegalArgumentException("it needs version " + normaliser + " of the normaliser");
    }
    Builder builder = new Builder().baseMeasure(BaseMeasure.read(in));
    for (int left = in.readCount(); left > 0; left--) {
      builder.add(in.readString(), in.readVLong(), in.readByte() != 0, in.readFloat());
    }
    return new WordModel(builder.entries, builder.baseMeasure, file);
  }

  /** A word on its way into a model. */
  private record Entry(String word, long count, boolean content, @Nullable Float cost) {}

  /**
   * Collects the words of a new model.
   *
   * @lucene.internal
   */
  public static final class Builder {
    private final List<Entry> entries = new ArrayList<>();
    private BaseMeasure baseMeasure = BaseMeasure.byScript();

    /** Sets the costs of unknown words. Without this, they are cut by script alone. */
    public Builder baseMeasure(BaseMeasure baseMeasure) {
      this.baseMeasure = baseMeasure;
      return this;
    }

    /** Adds a normalised word, as probable as its share of all counts. Ids follow the order. */
    public Builder add(String word, long count, boolean content) {
      return add(new Entry(word, count, content, null));
    }

    /** Adds a normalised word with the negative logarithm of its probability. */
    public Builder add(String word, long count, boolean content, float cost) {
      return add(new Entry(word, count, content, BaseMeasure.requireCost(cost)));
    }

    private Builder add(Entry entry) {
      String word = entry.word();
      if (entry.count() < 1 || word.codePointCount(0, word.length()) > MAX_WORD_LENGTH) {
        throw new IllegalArgumentException("a word is too long, or has no count");
      }
      entries.add(entry);
      return this;
    }

    /** The model. */
    public WordModel build() {
      return new WordModel(entries, baseMeasure, null);
    }
  }
}
