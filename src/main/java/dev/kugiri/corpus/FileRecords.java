package dev.kugiri.corpus;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Reads files and folders, each file by the parser for its format. */
final class FileRecords implements DocumentSource.Records {
  private final List<Path> paths;
  private final @Nullable FileFormat givenFormat;
  private final Charset encoding;

  FileRecords(List<Path> paths, @Nullable FileFormat givenFormat, Charset encoding) {
    this.paths = List.copyOf(paths);
    this.givenFormat = givenFormat;
    this.encoding = encoding;
  }

  @Override
  public void read(DocumentCollector collector) throws IOException {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new IOException(path + ": no such file or folder");
      }
      if (!Files.isDirectory(path) && formatOf(path, false, collector) == null) {
        throw new IOException(
            path
                + ": the name does not end in .jsonl, .json, .csv, .tsv or .txt (with or without"
                + " .gz). Give the format with --input-format, or --html for a web page");
      }
    }
    FieldNames found = new FieldNames();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        readFolder(path, path, collector, found);
      } else {
        readFile(path, formatOf(path, false, collector), path.toString(), collector, found);
      }
    }
    if (!found.isEmpty()) {
      collector.requireFields(DocumentSource.name(paths), found.wanted(), found.usable());
    }
  }

  private @Nullable FileFormat formatOf(Path file, boolean inFolder, DocumentCollector collector) {
    return givenFormat != null ? givenFormat : FileFormat.of(file, inFolder, collector.readsHtml());
  }

  private void readFolder(Path root, Path folder, DocumentCollector collector, FieldNames found)
      throws IOException {
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries = listing.sorted(Comparator.comparing(Path::toString)).toList();
    }
    for (Path entry : entries) {
      if (folder.relativize(entry).toString().startsWith(".")) {
        collector.skip("hidden files and folders");
      } else if (Files.isRegularFile(entry)) {
        // Two folders may each have a file of one name.
        Path id = paths.size() == 1 ? root.relativize(entry) : entry;
        readFile(entry, formatOf(entry, true, collector), id.toString(), collector, found);
      } else if (Files.isDirectory(entry) && !Files.isSymbolicLink(entry)) {
        readFolder(root, entry, collector, found);
      } else {
        collector.skip("links to folders, and special files");
      }
    }
  }

  private void readFile(
      Path path,
      @Nullable FileFormat format,
      String id,
      DocumentCollector collector,
      FieldNames found)
      throws IOException {
    if (format == null) {
      collector.skip("files of other formats");
      return;
    }
    try (TextFile file = new TextFile(path, encoding)) {
      FieldNames inFile =
          switch (format) {
            case JSON -> JsonFile.read(file, collector);
            case CSV -> TableFile.read(file, ',', collector);
            case TSV -> TableFile.read(file, '\t', collector);
            case LINES -> readLines(file, collector);
            case TEXT -> readWhole(file, FilenameUtils.separatorsToUnix(id), collector);
          };
      if (!inFile.isEmpty()) {
        collector.requireSomeText(path.toString(), inFile.wanted(), inFile.usable());
      }
      found.addAll(inFile);
    }
  }

  private static FieldNames readLines(TextFile file, DocumentCollector collector)
      throws IOException {
    BufferedReader lines = new BufferedReader(file);
    long number = 1;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (!line.isBlank()) {
        collector.accept(plainRow(line, collector));
      }
      file.startRecord(++number);
    }
    return plainFields(collector);
  }

  private static FieldNames readWhole(TextFile file, String id, DocumentCollector collector)
      throws IOException {
    collector.accept(plainRow(IOUtils.toString(file), collector), id);
    return plainFields(collector);
  }

  private static Row plainRow(String text, DocumentCollector collector) {
    Row row = new Row();
    row.add(plainField(collector), text.strip());
    return row;
  }

  private static FieldNames plainFields(DocumentCollector collector) {
    FieldNames names = new FieldNames();
    names.wanted().add(plainField(collector));
    return names;
  }

  /** Plain text has no field names, so it stands for the last text field that is wanted. */
  private static String plainField(DocumentCollector collector) {
    List<String> text = collector.fields().text();
    return text.get(text.size() - 1);
  }
}
