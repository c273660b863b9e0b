package dev.kugiri.store;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;

/**
 * Keeps one copy of each model for all who use it at the same time.
 *
 * <p>Solr creates a factory for each analyzer of each core, and again at every reload. The key is
 * the file's content, so a replaced file is never mistaken for the old one, and the reference is
 * weak, so a model goes when the last core that uses it does.
 */
public final class ModelCache<T> {
  /** Turns a file's bytes into a model. */
  public interface Decoder<T> {
    /** Decodes the file, which is called {@code name} in any error. */
    T decode(byte[] file, String name) throws IOException;
  }

  private final Decoder<T> decoder;
  private final Map<String, WeakReference<T>> byFingerprint = new HashMap<>();

  /** An empty cache of the models that this decoder reads. */
  public ModelCache(Decoder<T> decoder) {
    this.decoder = decoder;
  }

  /**
   * The model in this stream, which the caller closes. Loads take turns, so that many cores that
   * start together hold one file in memory, not one each.
   */
  public synchronized T load(InputStream in, String name) throws IOException {
    byte[] file = ModelFormat.readBytes(in, name);
    String fingerprint = ModelFormat.fingerprint(file);
    WeakReference<T> known = byFingerprint.get(fingerprint);
    T model = known == null ? null : known.get();
    if (model == null) {
      model = decoder.decode(file, name);
      byFingerprint.values().removeIf(reference -> reference.refersTo(null));
      byFingerprint.put(fingerprint, new WeakReference<>(model));
    }
    return model;
  }
}
