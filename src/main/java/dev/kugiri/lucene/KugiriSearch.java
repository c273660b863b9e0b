package dev.kugiri.lucene;

import dev.kugiri.lucene.KugiriTokenizer.Mode;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.WordModel;
import java.io.Closeable;
import java.util.Map;
import org.apache.lucene.analysis.Analyzer;

/**
 * Both sides of a plain Lucene program's search, from one model and in the newest terms, so that
 * they cannot differ. Threads may share it.
 *
 * <pre>{@code
 * KugiriSearch kugiri = new KugiriSearch(model);
 * IndexWriterConfig config = new IndexWriterConfig(kugiri.indexAnalyzer());
 * Query query = kugiri.parser(Map.of("text", 1f)).parse("京都の紅葉").query();
 * }</pre>
 */
public final class KugiriSearch implements Closeable {
  private final Analyzer forIndex;
  private final Analyzer forQueries;

  /** With no overrides. */
  public KugiriSearch(WordModel model) {
    this(model, Overrides.none());
  }

  /** With overrides that overrule the model. */
  public KugiriSearch(WordModel model, Overrides overrides) {
    forIndex =
        new KugiriAnalyzer(Mode.INDEX, model, overrides).withTerms(KugiriTokenizer.LATEST_TERMS);
    forQueries =
        new KugiriAnalyzer(Mode.QUERY, model, overrides).withTerms(KugiriTokenizer.LATEST_TERMS);
  }

  /** The analyzer for the index writer, and for a highlighter. */
  public Analyzer indexAnalyzer() {
    return forIndex;
  }

  /** A new parser for these fields and their boosts, which belongs to one thread. */
  public KugiriQueryParser parser(Map<String, Float> fields) {
    return new KugiriQueryParser(forQueries, fields);
  }

  @Override
  public void close() {
    forIndex.close();
    forQueries.close();
  }
}
