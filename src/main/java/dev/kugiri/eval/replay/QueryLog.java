package dev.kugiri.eval.replay;

import dev.kugiri.corpus.Document;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.corpus.Fields;
import dev.kugiri.corpus.FileFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The queries to ask again.
 *
 * @param queries each once, the most frequent first, and else in the order in which they came
 * @param fromSolr whether they are from one of Solr's logs, and so at most the {@link #MOST} most
 *     frequent
 */
public record QueryLog(List<Asked> queries, boolean fromSolr) {
  /** So many queries are asked in seconds. */
  public static final int MOST = 1000;

  /** What stands in for a title: a text's first words, up to a sign or a space. */
  private static final Pattern OPENING = Pattern.compile("[\\p{L}\\p{N}]{4,30}");

  /** A query, and how often it was asked. */
  public record Asked(String text, long count) {}

  /** Reads one of Solr's logs, a folder of them, or a file with a query a line. */
  public static QueryLog read(Path path) throws IOException {
    return read(path, "");
  }

  /** The same. If a log has searches of this core or collection, those of others are left out. */
  public static QueryLog read(Path path, String collection) throws IOException {
    Lines lines = new Lines(collection);
    DocumentSource.files(List.of(path), FileFormat.LINES, StandardCharsets.UTF_8, Fields.DEFAULT)
        .forEach(line -> lines.add(line.values().get(0)));
    Map<String, Long> counts = lines.own.isEmpty() ? lines.all : lines.own;
    if (counts.isEmpty()) {
      throw new IOException(
          path
              + (lines.ofSolr
                  ? ": this log has no searches. Solr writes them to solr.log at the level INFO"
                  : ": no queries; write one a line, or give Solr's log"));
    }
    return new QueryLog(
        counts.entrySet().stream()
            .map(query -> new Asked(query.getKey(), query.getValue()))
            .sorted(Comparator.comparingLong(Asked::count).reversed())
            .limit(lines.ofSolr ? MOST : Long.MAX_VALUE)
            .toList(),
        lines.ofSolr);
  }

  /** For a site with no log: the titles or first words of some of these documents. */
  public static QueryLog ofTitles(List<Document> documents) {
    return new QueryLog(
        Replay.sample(documents).stream()
            .map(QueryLog::title)
            .filter(title -> !title.isEmpty())
            .distinct()
            .limit(MOST)
            .map(title -> new Asked(title, 1))
            .toList(),
        false);
  }

  private static String title(Document document) {
    if (!document.title().isEmpty()) {
      return document.title();
    }
    Matcher opening = OPENING.matcher(document.values().stream().findFirst().orElse(""));
    return opening.find() ? opening.group() : "";
  }

  /** Counts lines as queries, until one shows that they are a log's. */
  private static final class Lines {
    private final String collection;
    private final Map<String, Long> all = new LinkedHashMap<>();
    private final Map<String, Long> own = new LinkedHashMap<>();
    private boolean ofSolr;

    Lines(String collection) {
      this.collection = collection;
    }

    void add(String line) {
      if (!ofSolr && LoggedRequest.isOfALog(line)) {
        ofSolr = true;
        all.clear();
      }
      LoggedRequest request = ofSolr ? LoggedRequest.in(line) : new LoggedRequest("", line);
      if (request != null) {
        all.merge(request.query(), 1L, Long::sum);
        if (!collection.isEmpty() && collection.equals(request.collection())) {
          own.merge(request.query(), 1L, Long::sum);
        }
      }
    }
  }
}
