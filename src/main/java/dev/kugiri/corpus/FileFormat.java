package dev.kugiri.corpus;

import java.nio.file.Path;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** How a file holds its documents. Any of them may be gzipped. */
public enum FileFormat {
  /** JSON Lines, or a JSON array. */
  JSON,
  /** Comma-separated values under a header. */
  CSV,
  /** Tab-separated values under a header. */
  TSV,
  /** Plain text, a document a line. */
  LINES,
  /** Plain text, a document a file. */
  TEXT;

  /** The format that a name gives, or null. Text files in a folder are a document each. */
  static @Nullable FileFormat of(Path file, boolean inFolder, boolean html) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return switch (FilenameUtils.getExtension(name.replaceFirst("\\.gz$", ""))) {
      case "json", "jsonl", "ndjson" -> JSON;
      case "csv" -> CSV;
      case "tsv" -> TSV;
      case "txt", "text", "md" -> inFolder ? TEXT : LINES;
      case "html", "htm" -> html ? TEXT : null;
      default -> null;
    };
  }
}
