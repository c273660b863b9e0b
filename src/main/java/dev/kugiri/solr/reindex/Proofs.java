package dev.kugiri.solr.reindex;

import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefHash;
import org.jspecify.annotations.Nullable;

/**
 * The documents whose rehearsal left every field as it was. While a document keeps its version and
 * the core its schema, another rehearsal would give the same, so the pass that writes needs none.
 * To forget a proof costs only time.
 *
 * @lucene.internal
 */
public final class Proofs {
  /** A proof takes about 24 bytes, and all may have a sixteenth of the heap. */
  private static final long MOST = Math.min(1 << 26, Runtime.getRuntime().maxMemory() / 16 / 24);

  private @Nullable FieldRoles roles;
  private SoftReference<BytesRefHash> keys = new SoftReference<>(null);

  /** None yet, for one core. */
  public Proofs() {}

  synchronized boolean has(Block block, FieldRoles under) {
    BytesRefHash proven = keys.get();
    return proven != null && under.equals(roles) && proven.find(key(block)) >= 0;
  }

  synchronized void add(Block block, FieldRoles under) {
    BytesRefHash proven = keys.get();
    if (proven == null || !under.equals(roles)) {
      proven = new BytesRefHash();
      keys = new SoftReference<>(proven);
      roles = under;
    }
    // Without a version, a write of the same values and other terms would go unseen.
    if (block.written() != 0 && proven.size() < MOST) {
      proven.add(key(block));
    }
  }

  synchronized void clear() {
    keys.clear();
  }

  /** The delete of a child changes the digest, and no version. */
  private static BytesRef key(Block block) {
    long key = block.written() ^ Long.parseUnsignedLong(block.digest(), 16);
    return new BytesRef(ByteBuffer.allocate(Long.BYTES).putLong(key).array());
  }
}
