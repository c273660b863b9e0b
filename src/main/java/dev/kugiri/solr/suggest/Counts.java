package dev.kugiri.solr.suggest;

import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.SolrParams;

/** Reads the parameters that say how many suggestions are wanted. */
final class Counts {
  private static final int MAX_COUNT = 100;

  private Counts() {}

  static int of(SolrParams params, String name, int absent) {
    int count = params.getInt(name, absent);
    if (count < 0 || count > MAX_COUNT) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST, name + " must be from 0 to " + MAX_COUNT);
    }
    return count;
  }
}
