package dev.kugiri.meaning;

import dev.kugiri.store.ModelInput;
import dev.kugiri.text.NormalizedText;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.lucene.store.DataOutput;

/**
 * The grams that a model knows, and how much each says. Immutable.
 *
 * <p>A text that is about 年金 says 年金 again, but one that has 教えて does not say that again. So a
 * gram's burstiness comes from how often it recurs in a document beyond chance, which is Church's
 * adaptation ("Empirical Estimates of Adaptation", 2000). It is the square root of that rate over
 * the rate of a usual gram without hiragana.
 *
 * @lucene.internal
 */
public final class GramWeights {
  static final GramWeights NONE = new GramWeights(new long[0], new float[0], new float[0], 1);

  /** A text is reduced to its heaviest grams. The rest cost time and did not help on any set. */
  private static final int GRAMS_PER_TEXT = 128;

  private static final double[] DAMPED_COUNTS =
      IntStream.range(0, 256).mapToDouble(StrictMath::log1p).toArray();

  private final Grams grams;
  private final float[] idf;
  private final float[] burstiness;
  private final float unknownKana;
  private final double resolution;

  /** A text as a sparse vector of unit length. */
  public static final class Row {
    private final int[] ids;
    private final float[] weights;

    private Row(int[] ids, float[] weights) {
      this.ids = ids;
      this.weights = weights;
    }

    /** How many entries there are. */
    public int size() {
      return ids.length;
    }

    /** This entry's gram. */
    public int id(int entry) {
      return ids[entry];
    }

    /** This entry's value. */
    public float weight(int entry) {
      return weights[entry];
    }
  }

  /**
   * Takes over these arrays, which have an entry for each gram.
   *
   * @param unknownKana the burstiness of a gram with hiragana that is not among them
   */
  public GramWeights(long[] keys, float[] idf, float[] burstiness, float unknownKana) {
    grams = new Grams(keys.length);
    for (int id = 0; id < keys.length; id++) {
      if (grams.add(keys[id]) != id || !(idf[id] > 0 && burstiness[id] > 0)) {
        throw new IllegalArgumentException("a gram is there twice, or has no weight");
      }
    }
    if (!(unknownKana > 0)) {
      throw new IllegalArgumentException("unknown grams have no weight");
    }
    this.idf = idf;
    this.burstiness = burstiness;
    this.unknownKana = unknownKana;
    resolution =
        Math.exp(IntStream.range(0, idf.length).mapToDouble(id -> idf[id]).max().orElse(0));
  }

  /** How many grams are known. Their ids run from 0 up to this. */
  public int size() {
    return grams.size();
  }

  /** Weighs each known gram by log(1 + count), idf and burstiness, and keeps the heaviest. */
  public Row row(Grams text) {
    // The bits of a positive float sort as its value does, and the id below them breaks ties.
    long[] weighed = new long[text.size()];
    int known = 0;
    for (int i = 0; i < text.size(); i++) {
      int id = grams.find(text.key(i));
      if (id != Grams.NONE) {
        float weight = (float) (damped(text.count(i)) * idf[id] * burstiness[id]);
        weighed[known++] = (long) Float.floatToIntBits(weight) << Integer.SIZE | id;
      }
    }
    Arrays.sort(weighed, 0, known);
    int[] ids = new int[Math.min(known, GRAMS_PER_TEXT)];
    float[] weights = new float[ids.length];
    for (int i = 0; i < ids.length; i++) {
      long entry = weighed[known - 1 - i];
      ids[i] = (int) entry;
      weights[i] = Float.intBitsToFloat((int) (entry >>> Integer.SIZE));
    }
    return new Row(ids, UnitVectors.normalize(weights));
  }

  /** The logarithm of one more than this count. */
  static double damped(int count) {
    return DAMPED_COUNTS[Math.min(count, DAMPED_COUNTS.length - 1)];
  }

  /** That of the word's burstiest gram, or 1 if it has no gram. */
  double burstiness(String word) {
    Grams ofWord = Grams.of(NormalizedText.of(word));
    IntToDoubleFunction ofGram =
        i -> {
          int id = grams.find(ofWord.key(i));
          return id != Grams.NONE
              ? burstiness[id]
              : Grams.hasHiragana(ofWord.key(i)) ? unknownKana : 1;
        };
    return longest(ofWord).mapToDouble(ofGram).max().orElse(1);
  }

  /** About how many documents there were for each that had the rarest known gram. */
  double resolution() {
    return resolution;
  }

  /** A word is at least as rare as its rarest gram. This is infinite if one is unknown. */
  double idf(String word) {
    Grams ofWord = Grams.of(NormalizedText.of(word));
    return longest(ofWord)
        .map(i -> grams.find(ofWord.key(i)))
        .mapToDouble(id -> id == Grams.NONE ? Double.POSITIVE_INFINITY : idf[id])
        .max()
        .orElse(0);
  }

  /** How well a word tells documents apart: its heaviest gram's weight, or 0 if one is unknown. */
  double distinctiveness(String word) {
    Grams ofWord = Grams.of(NormalizedText.of(word));
    double most = 0;
    for (int id : longest(ofWord).map(i -> grams.find(ofWord.key(i))).toArray()) {
      if (id == Grams.NONE) {
        return 0;
      }
      most = Math.max(most, idf[id] * burstiness[id]);
    }
    return most;
  }

  /** Single kanji stand for a word only if it has no longer gram: 教えて is not judged by 教. */
  private static IntStream longest(Grams word) {
    boolean allKanji = IntStream.range(0, word.size()).allMatch(i -> Grams.isKanji(word.key(i)));
    return IntStream.range(0, word.size()).filter(i -> allKanji || !Grams.isKanji(word.key(i)));
  }

  void write(DataOutput out) throws IOException {
    out.writeVInt(size());
    for (int id = 0; id < size(); id++) {
      long key = grams.key(id);
      out.writeByte((byte) (key < 0 ? 1 : 0));
      out.writeVLong(key & Long.MAX_VALUE);
      out.writeInt(Float.floatToIntBits(idf[id]));
      out.writeInt(Float.floatToIntBits(burstiness[id]));
    }
    out.writeInt(Float.floatToIntBits(unknownKana));
  }

  static GramWeights read(ModelInput in) {
    long[] keys = new long[in.readCount()];
    float[] idf = new float[keys.length];
    float[] burstiness = new float[keys.length];
    for (int id = 0; id < keys.length; id++) {
      keys[id] = (in.readByte() == 0 ? 0 : Long.MIN_VALUE) | in.readVLong();
      idf[id] = in.readFloat();
      burstiness[id] = in.readFloat();
    }
    return new GramWeights(keys, idf, burstiness, in.readFloat());
  }
}
