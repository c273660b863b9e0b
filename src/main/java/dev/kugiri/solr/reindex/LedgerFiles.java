package dev.kugiri.solr.reindex;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.lucene.util.IOUtils;
import org.apache.solr.common.SolrException;
import org.apache.solr.core.SolrCore;

/**
 * Keeps the ledgers of copies beside a core's index, where they outlast the documents that they
 * tell of, and follow the index when cores are renamed or swapped. To the core, a ledger is lines
 * of ASCII in a file named after it and its last run.
 *
 * @lucene.internal
 */
public final class LedgerFiles {
  /** A run drafts its ledger from the one before, puts it in that one's place, and adds to it. */
  public enum Step {
    /** Starts the draft. */
    START,
    /** Adds to the draft. */
    DRAFT,
    /** Replaces the earlier runs' files with the draft. */
    PUBLISH,
    /** Adds to what was published. */
    APPEND
  }

  private static final int PAGE_BYTES = 1 << 20;

  private final Path folder;

  LedgerFiles(SolrCore core) {
    folder = Path.of(core.getDataDir(), "kugiri-copies");
  }

  /** A random name for the core's documents; empty if they have none, and none is to be made. */
  String identity(boolean create) throws IOException {
    Path file = folder.resolve("identity");
    synchronized (LedgerFiles.class) {
      if (create && !Files.exists(file)) {
        Path draft = Files.createDirectories(folder).resolve("identity.draft");
        Files.writeString(draft, UUID.randomUUID().toString(), US_ASCII);
        publish(draft, file);
      }
    }
    return Files.exists(file) ? Files.readString(file, US_ASCII).strip() : "";
  }

  /** 0 if the core does not have this ledger. */
  long lastRun(String ledger) throws IOException {
    return runs(ledger).stream().mapToLong(Long::longValue).max().orElse(0);
  }

  private List<Long> runs(String ledger) throws IOException {
    String prefix = checked(ledger) + "-";
    List<Long> runs = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, prefix + "*")) {
        for (Path file : files) {
          runs.add(Long.valueOf(file.getFileName().toString().substring(prefix.length())));
        }
      }
    }
    return runs;
  }

  /** The next lines from this offset; none at the end. */
  List<String> read(String ledger, long run, long offset) throws IOException {
    List<String> lines = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file(ledger, run))) {
      if (in.skip(offset) == offset) {
        BufferedReader reader = new BufferedReader(new InputStreamReader(in, US_ASCII));
        for (int bytes = 0; bytes < PAGE_BYTES; ) {
          String line = reader.readLine();
          if (line == null) {
            break;
          }
          lines.add(line);
          bytes += line.length() + 1;
        }
      }
    }
    return lines;
  }

  /** False if the step before was not taken here, or another run has begun since. */
  boolean write(String ledger, long run, Step step, String line) throws IOException {
    Path file = file(ledger, run);
    Path draft = folder.resolve(ledger + ".draft");
    // A line starts with the break, so that one which a crash has cut short spoils no other.
    String text = "\n" + line;
    synchronized (LedgerFiles.class) {
      if (step == Step.START && lastRun(ledger) < run) {
        Files.createDirectories(folder);
        Files.writeString(draft, text, US_ASCII);
        return true;
      }
      Path target = step == Step.APPEND ? file : draft;
      if (step == Step.START || !Files.exists(target)) {
        return false;
      }
      Files.writeString(target, text, US_ASCII, StandardOpenOption.APPEND);
      if (step == Step.PUBLISH) {
        List<Long> earlier = runs(ledger);
        publish(draft, file);
        for (long each : earlier) {
          Files.delete(file(ledger, each));
        }
      } else if (step == Step.APPEND) {
        IOUtils.fsync(file, false);
      }
      return true;
    }
  }

  private static void publish(Path draft, Path file) throws IOException {
    IOUtils.fsync(draft, false);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private Path file(String ledger, long run) {
    return folder.resolve(checked(ledger) + "-" + run);
  }

  private static String checked(String ledger) {
    if (!ledger.matches("[0-9a-f]{1,64}")) {
      throw new SolrException(
          SolrException.ErrorCode.BAD_REQUEST, "A ledger is named by hexadecimal digits");
    }
    return ledger;
  }
}
