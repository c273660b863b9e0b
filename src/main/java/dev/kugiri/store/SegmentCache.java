package dev.kugiri.store;

import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.IOSupplier;

/**
 * Keeps numbers that were read from a whole segment's terms for the next request. Terms never
 * change, so an entry outlasts commits, until its segment is merged away or the heap runs short.
 *
 * @lucene.internal
 */
public final class SegmentCache {
  private record Entry(Object settings, SoftReference<int[]> values) {}

  private final Map<IndexReader.CacheKey, Map<String, Entry>> segments = new WeakHashMap<>();

  /** An empty cache, for one core. */
  public SegmentCache() {}

  /** The entry of this name, computed anew unless it was made with equal settings. */
  public synchronized int[] get(
      LeafReader segment, String name, Object settings, IOSupplier<int[]> read) throws IOException {
    Map<String, Entry> entries =
        segments.computeIfAbsent(segment.getCoreCacheHelper().getKey(), key -> new HashMap<>());
    Entry entry = entries.get(name);
    int[] values = entry != null && entry.settings.equals(settings) ? entry.values.get() : null;
    if (values == null) {
      values = read.get();
      entries.put(name, new Entry(settings, new SoftReference<>(values)));
    }
    return values;
  }

  /** Frees every entry. */
  public synchronized void clear() {
    segments.clear();
  }
}
