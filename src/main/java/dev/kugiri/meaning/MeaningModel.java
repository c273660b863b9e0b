package dev.kugiri.meaning;

import dev.kugiri.store.ModelCache;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.store.ModelInput;
import dev.kugiri.text.NormalizedText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.lucene.util.BytesRef;

/**
 * What training learned of a corpus's subjects and phrases. It fits any word model. Immutable and
 * shared.
 *
 * @see MeaningRescorer
 * @see RelatedDocuments
 */
public final class MeaningModel {
  private static final ModelFormat FORMAT = new ModelFormat("KugiriMeaning", "meaning model", 1);
  private static final ModelCache<MeaningModel> CACHE = new ModelCache<>(MeaningModel::decode);
  private static final MeaningModel EMPTY = of(Space.NONE, KeyPhraseTable.NONE);

  private final Space space;
  private final KeyPhraseTable phrases;
  private final String fingerprint;

  private MeaningModel(Space space, KeyPhraseTable phrases, byte[] file) {
    this.space = space;
    this.phrases = phrases;
    this.fingerprint = ModelFormat.fingerprint(file);
  }

  /**
   * The model of these parts.
   *
   * @lucene.internal
   */
  public static MeaningModel of(Space space, KeyPhraseTable phrases) {
    return new MeaningModel(space, phrases, encode(space, phrases));
  }

  /** The model that knows nothing, and so changes no score and finds no key phrase. */
  public static MeaningModel empty() {
    return EMPTY;
  }

  /** The model in this file. */
  public static MeaningModel read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return load(in, file.toString());
    }
  }

  /** The model in this stream, which the caller closes. Equal files give the same instance. */
  public static MeaningModel load(InputStream in, String name) throws IOException {
    return CACHE.load(in, name);
  }

  /** The model's file. */
  public byte[] toBytes() {
    return encode(space, phrases);
  }

  /** Identifies the model by its content. */
  public String fingerprint() {
    return fingerprint;
  }

  /** Whether the model knows nothing. */
  public boolean isEmpty() {
    return space.dimensions() == 0;
  }

  /**
   * A document's vector and key phrases. Only the first 4,000 characters of the body are read.
   *
   * @param title empty if there is none
   * @param body its other values, without the title
   */
  public Description describe(String title, List<String> body) {
    DocumentText text = DocumentText.of(title, body);
    float[] vector = space.vector(text);
    return new Description(
        UnitVectors.encode(vector, fingerprint),
        isEmpty() ? List.of() : new KeyPhrases(text, phrases).best(space, vector));
  }

  /**
   * How much a word of a question says, as a factor for its score: above 0, and at most 1. It is
   * low for words that documents use in passing, such as 教えて, and 1 for those that they are about.
   */
  public double weight(String word) {
    // Raising the burstiest words above 1 helped a FAQ, and cost the other sets more.
    // The root did better than the whole, or than none, on three sets of questions.
    return Math.sqrt(Math.min(1, space.weights().burstiness(word)));
  }

  /**
   * An estimate of a word's inverse document frequency in the training text. It is infinite for a
   * word that the model does not know, and NaN if the model is empty.
   */
  public double idf(String word) {
    return isEmpty() ? Double.NaN : space.weights().idf(word);
  }

  /** The stored form of a query's vector. */
  BytesRef vector(String query) {
    return UnitVectors.encode(
        space.vector(DocumentText.of("", List.of(query)).grams()), fingerprint);
  }

  GramWeights gramWeights() {
    return space.weights();
  }

  private static byte[] encode(Space space, KeyPhraseTable phrases) {
    return FORMAT.encode(
        out -> {
          out.writeVInt(NormalizedText.VERSION);
          space.write(out);
          phrases.write(out);
        });
  }

  private static MeaningModel decode(byte[] file, String name) throws IOException {
    return FORMAT.decode(file, name, in -> readBody(in, file));
  }

  private static MeaningModel readBody(ModelInput in, byte[] file) {
    int normalizer = in.readVInt();
    if (normalizer != NormalizedText.VERSION) {
      throw new IllegalArgumentException("it needs version " + normalizer + " of the normaliser");
    }
    return new MeaningModel(Space.read(in), KeyPhraseTable.read(in), file);
  }
}
