package dev.kugiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kugiri.words.WordReader;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import java.util.BitSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code kugiri segment}. */
@Command(
    name = "segment",
    description = "Copy standard input to standard output, with a space between words.",
    footer = {"", "Example:", "  echo 浅煎りの豆を挽く | kugiri segment --model models/sample"})
final class SegmentCommand extends KugiriCommand {
  /**
   * A sign between words stands alone. Marks and invisible characters stay with what they follow.
   */
  private static final Pattern SIGN = Pattern.compile("[\\p{P}\\p{S}\\p{L}\\p{N}]");

  @Mixin private SegmenterOptions options = new SegmenterOptions();

  @Override
  void run() throws IOException {
    WordReader words = new WordReader(options.segmenter());
    BufferedReader lines = new BufferedReader(new InputStreamReader(in(), UTF_8.newDecoder()));
    try {
      String line = lines.readLine();
      if (line != null && line.startsWith("\uFEFF")) {
        line = line.substring(1);
      }
      for (; line != null; line = lines.readLine()) {
        out().append(spaced(line, cuts(line, words))).append('\n');
        if (!lines.ready()) {
          out().flush();
        }
      }
    } catch (CharacterCodingException e) {
      throw new IOException("standard input is not UTF-8; convert it first, as with iconv", e);
    }
  }

  /** The offsets at which a word or a sign starts. */
  private static BitSet cuts(String line, WordReader words) throws IOException {
    BitSet cuts = new BitSet();
    Matcher signs = SIGN.matcher(line);
    words.reset(new StringReader(line));
    int done = 0;
    while (words.next()) {
      // Words that share an original character, as in ㍿, cannot be parted.
      if (words.startOffset() >= done) {
        markAll(signs.region(done, words.startOffset()), cuts);
        cuts.set(words.startOffset());
      }
      done = words.endOffset();
    }
    markAll(signs.region(done, line.length()), cuts);
    return cuts;
  }

  private static void markAll(Matcher signs, BitSet cuts) {
    while (signs.find()) {
      cuts.set(signs.start());
    }
  }

  private static CharSequence spaced(String line, BitSet cuts) {
    StringBuilder spaced = new StringBuilder();
    int done = 0;
    for (int cut = cuts.nextSetBit(1); cut >= 0; cut = cuts.nextSetBit(cut + 1)) {
      spaced.append(line, done, cut).append(line.charAt(cut - 1) == ' ' ? "" : " ");
      done = cut;
    }
    return spaced.append(line, done, line.length());
  }
}
