package dev.kugiri.solr;

import dev.kugiri.facets.TopicLabels;
import dev.kugiri.lucene.Synonyms;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.suggest.BlockedWords;
import dev.kugiri.words.Overrides;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.solr.common.SolrException;
import org.apache.solr.core.SolrCore;
import org.apache.solr.core.SolrResourceNotFoundException;

/**
 * Tries on one core what a change of its configuration is about to name. Solr saves a change before
 * the other replicas load it, and a core that cannot load it does not start again.
 */
final class Readiness {
  private Readiness() {}

  /**
   * What stands in the way.
   *
   * @param needs each a kind and a name, such as {@code labels:topic-labels.txt}
   */
  static List<String> problems(SolrCore core, List<String> needs) {
    List<String> problems = new ArrayList<>();
    for (String need : needs) {
      String kind = need.substring(0, Math.max(0, need.indexOf(':')));
      String name = need.substring(need.indexOf(':') + 1);
      try {
        if (kind.equals("like")) {
          KugiriSearchHandler.rulesToFollow(core, name);
        } else {
          load(core, kind, name);
        }
      } catch (SolrResourceNotFoundException e) {
        problems.add("the " + kind + " file " + name + " is missing");
      } catch (IOException | SolrException e) {
        problems.add(String.valueOf(e.getMessage()));
      }
    }
    return problems;
  }

  private static void load(SolrCore core, String kind, String name) throws IOException {
    try (InputStream in = core.getResourceLoader().openResource(name)) {
      switch (kind) {
        case "labels" -> TopicLabels.read(in, name);
        case "synonyms" -> Synonyms.load(in, name);
        case "overrides" -> Overrides.load(in, name);
        case "blocked" -> BlockedWords.load(in, name);
        case "model" -> {
          // The installer has read these very bytes, so they need not take up the heap here.
          if (!name.contains(ModelFormat.fingerprint(ModelFormat.readBytes(in, name)))) {
            throw new IOException("the model file " + name + " is damaged");
          }
        }
        default -> throw new IOException("this plugin knows no kind of file called " + kind);
      }
    }
  }
}
