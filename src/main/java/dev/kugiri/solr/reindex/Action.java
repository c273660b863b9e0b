package dev.kugiri.solr.reindex;

import java.util.Locale;
import org.apache.solr.common.SolrException;
import org.jspecify.annotations.Nullable;

/**
 * What a request asks of a shard.
 *
 * @lucene.internal
 */
public enum Action {
  /** Give the unique key and the number of documents. */
  DESCRIBE,
  /** Give each document's version, digest and mark. */
  LIST,
  /** Give each document's values, if they are all that it holds. */
  READ,
  /** Give a part of the ledger of copies to and from another collection. */
  RECALL,
  /** Add to that ledger, on every replica. */
  RECORD,
  /** Index documents again in place. */
  REWRITE,
  /** Index documents that were read from another collection. */
  WRITE,
  /** Delete documents that still have a given version. */
  DELETE,
  /** Make every write to the collection visible. */
  COMMIT;

  /** The action that a request's parameter names. */
  public static Action named(@Nullable String name) {
    try {
      return valueOf(String.valueOf(name).toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST,
          "There is no action " + name + ". This handler serves kugiri reindex",
          e);
    }
  }

  /** Whether it needs the permission to update. */
  public boolean writes() {
    return this != DESCRIBE && this != LIST && this != READ && this != RECALL;
  }
}
