package dev.kugiri.lucene.query;

import dev.kugiri.lucene.terms.TermsVersion;
import java.util.EnumSet;
import java.util.Set;

/** What a query may count on in the documents that it searches. */
enum Dialect {
  /** Version 3 of the terms: plain grams, and keys. */
  KEYS,
  /** Version 2: whole words are marked, and a marked term may stand in a gram's place. */
  MARKS,
  /** Version 1, 2 or 3: a gram is there, plain or marked, and nothing tells whole words. */
  ANY;

  /** That of a field's documents that are not of version 3. Only the settings can tell 2 from 1. */
  static Dialect ofOlder(QueryAttribute field) {
    Set<TermsVersion> named = EnumSet.of(field.version(), field.previousVersion());
    return named.contains(TermsVersion.V2) && !named.contains(TermsVersion.V1) ? MARKS : ANY;
  }
}
