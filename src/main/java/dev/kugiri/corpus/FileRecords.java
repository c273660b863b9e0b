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
  public void read(Pass pass) throws IOException {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new IOException(path + ": no such file or folder");
      }
      if (!Files.isDirectory(path) && formatOf(path, false) == null) {
        throw new IOException(
            path
                + ": the name does not end in .jsonl, .json, .csv, .tsv or .txt (with or without"
                + " .gz). Give the format with --input-format");
      }
    }
    FieldNames found = new FieldNames();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        readFolder(path, path, pass, found);
      } else {
        readFile(path, formatOf(path, false), path.toString(), pass, found);
      }
    }
    if (!found.isEmpty()) {
      pass.requireFields(DocumentSource.name(paths), found.wanted(), found.usable());
    }
  }

  private @Nullable FileFormat formatOf(Path file, boolean inFolder) {
    return givenFormat != null ? givenFormat : FileFormat.of(file, inFolder);
  }

  private void readFolder(Path root, Path folder, Pass pass, FieldNames found) throws IOException {
    List<Path> entries;
    try (Stream<Path> listing = Files.list(folder)) {
      entries = listing.sorted(Comparator.comparing(Path::toString)).toList();
    }
    for (Path entry : entries) {
      if (folder.relativize(entry).toString().startsWith(".")) {
        pass.skip("hidden files and folders");
      } else if (Files.isRegularFile(entry)) {
        // Two folders may each have a file of one name.
        Path id = paths.size() == 1 ? root.relativize(entry) : entry;
        readFile(entry, formatOf(entry, true), id.toString(), pass, found);
      } else if (Files.isDirectory(entry) && !Files.isSymbolicLink(entry)) {
        readFolder(root, entry, pass, found);
      } else {
        pass.skip("links to folders, and special files");
      }
    }
  }

  private void readFile(
      Path path, @Nullable FileFormat format, String id, Pass pass, FieldNames found)
      throws IOException {
    if (format == null) {
      pass.skip("files of other formats");
      return;
    }
    try (TextFile file = new TextFile(path, encoding)) {
      FieldNames inFile =
          switch (format) {
            case JSON -> JsonFile.read(file, pass);
            case CSV -> TableFile.read(file, ',', pass);
            case TSV -> TableFile.read(file, '\t', pass);
            case LINES -> readLines(file, pass);
            case TEXT -> readWhole(file, FilenameUtils.separatorsToUnix(id), pass);
          };
      if (!inFile.isEmpty()) {
        pass.requireSomeText(path.toString(), inFile.wanted(), inFile.usable());
      }
      found.addAll(inFile);
    }
  }

  private static FieldNames readLines(TextFile file, Pass pass) throws IOException {
    BufferedReader lines = new BufferedReader(file);
    long number = 1;
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (!line.isBlank()) {
        pass.accept(plainRow(line, pass));
      }
      file.startRecord(++number);
    }
    return plainFields(pass);
  }

  private static FieldNames readWhole(TextFile file, String id, Pass pass) throws IOException {
    pass.accept(plainRow(IOUtils.toString(file), pass), id);
    return plainFields(pass);
  }

  private static Row plainRow(String text, Pass pass) {
    Row row = new Row();
    row.add(plainField(pass), text.strip());
    return row;
  }

  private static FieldNames plainFields(Pass pass) {
    FieldNames names = new FieldNames();
    names.wanted().add(plainField(pass));
    return names;
  }

  /** Plain text has no field names, so it stands for the last text field that is wanted. */
  private static String plainField(Pass pass) {
    List<String> text = pass.fields().text();
    return text.get(text.size() - 1);
  }
}
