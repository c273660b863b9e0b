package dev.kugiri.corpus;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/**
 * Reads CSV and TSV as spreadsheets save them. The header is the row near the top that names the
 * wanted fields, which also shows the separator; the lines above it are a title. Last rows with
 * nothing but a first cell that is no text are its notes.
 */
final class TableFile {
  /** The most lines of a title, and the most notes. */
  private static final int MARGIN = 20;

  private static final String SEPARATORS = ",\t;|";

  private record Header(int linesAbove, char separator) {}

  private final TextFile file;
  private final DocumentCollector collector;
  private final FieldNames found = new FieldNames();

  /** Rows that are notes if no other row follows. */
  private final Deque<Row> lastRows = new ArrayDeque<>();

  private TableFile(TextFile file, DocumentCollector collector) {
    this.file = file;
    this.collector = collector;
  }

  static FieldNames read(TextFile file, char usualSeparator, DocumentCollector collector)
      throws IOException {
    BufferedReader text = new BufferedReader(file);
    char[] start = new char[TextFile.READ_AHEAD / 2];
    text.mark(start.length + 1);
    List<String> lines = new String(start, 0, IOUtils.read(text, start)).lines().toList();
    text.reset();
    TableFile table = new TableFile(file, collector);
    if (lines.stream().allMatch(String::isBlank)) {
      return table.found;
    }
    Header header = table.findHeader(lines, usualSeparator);
    for (int i = 0; i < header.linesAbove(); i++) {
      if (!text.readLine().matches("[\\p{IsWhite_Space}\"" + SEPARATORS + "]*")) {
        collector.skip("lines above a header");
      }
    }
    table.readRows(text, header);
    return table.found;
  }

  private Header findHeader(List<String> lines, char usualSeparator) throws IOException {
    Header best = null;
    long bestScore = 0;
    List<String> likeliest = List.of();
    int likeliestLine = 0;
    int seen = 0;
    for (int i = 0; i < lines.size() && seen <= MARGIN; i++) {
      for (char separator : (usualSeparator + SEPARATORS).toCharArray()) {
        List<String> cells = filledCells(lines, i, separator);
        if (Math.min(2, cells.size()) > likeliest.size()) {
          likeliest = cells;
          likeliestLine = i + 1;
        }
        long score = headerScore(cells);
        if (score > bestScore) {
          best = new Header(i, separator);
          bestScore = score;
        }
      }
      seen += lines.get(i).isBlank() ? 0 : 1;
    }
    if (best != null) {
      return best;
    }
    likeliest.forEach(found::suggest);
    throw file.error(
        Math.max(1, likeliestLine),
        "no header here or nearby has a column \""
            + String.join("\" or \"", collector.fields().asked())
            + "\" between commas, tabs, semicolons or bars. If this line is the header, these"
            + " would work with --field: "
            + String.join(", ", found.usable().stream().sorted().toList()));
  }

  /** More wanted columns win, then a row of several cells, since a title may be just "Title". */
  private long headerScore(List<String> cells) {
    List<String> wanted =
        cells.stream().map(collector::wantedAs).filter(Objects::nonNull).distinct().toList();
    if (wanted.stream().noneMatch(collector.fields().asked()::contains)) {
      return 0;
    }
    return 2L * wanted.size() + (cells.size() > 1 ? 1 : 0);
  }

  /** Those of the row that starts on this line. A title with a stray quote is no row. */
  private static List<String> filledCells(List<String> lines, int line, char separator)
      throws IOException {
    String text = String.join("\n", lines.subList(line, lines.size()));
    try (CSVParser parser = CSVParser.parse(text, format(separator))) {
      return parser.stream()
          .limit(1)
          .flatMap(CSVRecord::stream)
          .filter(cell -> !cell.isBlank())
          .toList();
    } catch (UncheckedIOException e) {
      return List.of();
    }
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  private static boolean isBlank(List<String> cells) {
    return cells.stream().allMatch(String::isBlank);
  }

  private void readRows(BufferedReader text, Header header) throws IOException {
    long line = header.linesAbove() + 1L;
    try (CSVParser parser = format(header.separator()).parse(text)) {
      Iterator<CSVRecord> records = parser.iterator();
      List<String> columns = records.next().toList();
      noteColumns(columns);
      collector.requireFields(file.path().toString(), found.wanted(), found.usable());
      while (true) {
        line = header.linesAbove() + parser.getCurrentLineNumber() + 1;
        file.startRecord(line);
        if (!records.hasNext()) {
          lastRows.forEach(note -> collector.skip("notes below a table"));
          return;
        }
        readRow(columns, records.next().toList(), line);
      }
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof CSVException) {
        throw file.error(
            line,
            "a quoted cell is not closed, or has text after its closing quote. Put a cell that"
                + " starts with \" in quotes, and double each \" inside");
      }
      throw e.getCause();
    }
  }

  private void noteColumns(List<String> columns) {
    for (String column : columns) {
      found.suggest(column);
      String field = collector.wantedAs(column);
      if (field != null) {
        found.wanted().add(field);
      }
    }
  }

  private void readRow(List<String> columns, List<String> cells, long line) throws IOException {
    if (isBlank(cells)) {
      return;
    }
    if (cells.equals(columns)) {
      collector.skip("repeated headers");
      return;
    }
    if (cells.size() > columns.size() && !isBlank(cells.subList(columns.size(), cells.size()))) {
      throw file.error(
          line,
          cells.size()
              + " cells, but the header has "
              + columns.size()
              + ". A cell that holds the separator must be in quotes");
    }
    Row row = new Row();
    for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
      String field = collector.wantedAs(columns.get(i));
      if (field != null) {
        row.add(field, cells.get(i));
      }
    }
    lastRows.add(row);
    boolean mayBeNote =
        isBlank(cells.subList(1, cells.size()))
            && collector.fields().text().stream().allMatch(field -> row.get(field).isEmpty());
    while (lastRows.size() > (mayBeNote ? MARGIN : 0)) {
      collector.accept(lastRows.remove());
    }
  }
}
