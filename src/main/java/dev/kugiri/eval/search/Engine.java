package dev.kugiri.eval.search;

import java.util.List;
import java.util.Locale;

/** A way to search Japanese text. Each but {@link #BOTH} has one field, named by {@link #key}. */
public enum Engine {
  /** Kugiri's search field. */
  KUGIRI,
  /** Lucene's {@code JapaneseAnalyzer}. */
  KUROMOJI,
  /** Lucene's {@code CJKAnalyzer}. */
  BIGRAMS,
  /** The last two together: either may match, and their scores are added. */
  BOTH;

  /** The engines that have a field of their own. */
  static final List<Engine> SINGLE = List.of(KUGIRI, KUROMOJI, BIGRAMS);

  /** What Kugiri is compared with. */
  public static final List<Engine> PEERS = List.of(KUROMOJI, BIGRAMS, BOTH);

  /** Its name in JSON, and that of its field. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The engines whose fields this one searches. */
  public List<Engine> parts() {
    return this == BOTH ? List.of(KUROMOJI, BIGRAMS) : List.of(this);
  }
}
