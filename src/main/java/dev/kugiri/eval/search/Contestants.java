package dev.kugiri.eval.search;

import dev.kugiri.embedded.EmbeddedCore;
import dev.kugiri.embedded.EmbeddedSolr;
import dev.kugiri.eval.search.Analyzers.Match;
import dev.kugiri.eval.search.Search.Hits;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.common.params.MapSolrParams;
import org.jspecify.annotations.Nullable;

/** Kugiri in a real Solr and its peers, over the same documents. */
public final class Contestants implements Closeable {
  /**
   * What is compared.
   *
   * @param files those that replace the shipped configset's, by their names there
   * @param parameters are added to each request to Kugiri
   * @param yours the operator's own handler, if it takes part
   */
  public record Settings(
      Map<String, Path> files, Map<String, String> parameters, @Nullable Search yours) {}

  private static final int HEADING_CHARACTERS = 40;

  private final EmbeddedSolr solr = new EmbeddedSolr();
  private final EmbeddedCore core;
  private final TrialIndex index;
  private final Map<Engine, Search> searches = new EnumMap<>(Engine.class);
  private final Map<String, String> headings = new HashMap<>();
  private int documents;

  /** Reads the documents once. The caller closes the analyzers. */
  public Contestants(Analyzers analyzers, Settings settings, TrialIndex.Feed feed)
      throws IOException {
    try {
      core = EmbeddedCore.shipped(solr.cores(), "kugiri", settings.files());
      index =
          new TrialIndex(
              analyzers,
              sink -> {
                feed.into(
                    document -> {
                      core.add(Integer.toString(documents++), document);
                      headings.putIfAbsent(document.id(), document.heading(HEADING_CHARACTERS));
                      sink.accept(document);
                    });
                core.commit();
              });
      searches.put(
          Engine.KUGIRI,
          new ShippedHandler(core, index.ids(), new MapSolrParams(settings.parameters())));
    } catch (IOException | RuntimeException e) {
      solr.close();
      throw e;
    }
    Engine.PEERS.forEach(peer -> searches.put(peer, inLucene(peer)));
    if (settings.yours() != null) {
      searches.put(Engine.YOURS, settings.yours());
    }
  }

  private Search inLucene(Engine peer) {
    return (query, keywords, rows) -> {
      Match match = keywords ? Match.ALL : Match.ANY;
      return new Hits(
          index.hits(peer, match, query).cardinality(),
          index.best(peer, match, query, rows).stream().map(index::id).toList());
    };
  }

  /** Every engine's answer, with so many of its best hits. */
  Map<Engine, Hits> ask(String query, boolean keywords, int rows) throws IOException {
    Map<Engine, Hits> answers = new EnumMap<>(Engine.class);
    for (Map.Entry<Engine, Search> search : searches.entrySet()) {
      answers.put(search.getKey(), search.getValue().find(query, keywords, rows));
    }
    return answers;
  }

  /** Enough rows for every hit. */
  int allRows() {
    return Math.max(1, documents);
  }

  /** A document's title or first words; empty for an id that the source does not have. */
  String heading(String id) {
    return headings.getOrDefault(id, "");
  }

  /** Kugiri's core. */
  public EmbeddedCore core() {
    return core;
  }

  TrialIndex index() {
    return index;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(index, solr);
  }
}
