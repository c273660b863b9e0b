package dev.kugiri.eval.words;

import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.corpus.Fields;
import dev.kugiri.corpus.FileFormat;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a file with one sentence a line and spaces between its words. */
public final class SegmentedText {
  private SegmentedText() {}

  /** Each sentence's words. */
  public static List<List<String>> read(Path file) throws IOException {
    List<List<String>> sentences = new ArrayList<>();
    DocumentSource.files(List.of(file), FileFormat.LINES, StandardCharsets.UTF_8, Fields.DEFAULT)
        .forEach(
            line ->
                sentences.add(
                    List.of(String.join(" ", line.values()).strip().split("[ \t\u3000]+"))));
    if (sentences.stream().noneMatch(words -> words.size() > 1)) {
      throw new IOException(
          file + ": not segmented; put a space between words, and a sentence on each line");
    }
    return sentences;
  }
}
