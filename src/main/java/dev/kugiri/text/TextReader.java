package dev.kugiri.text;

import java.io.IOException;
import java.io.Reader;

/**
 * Normalises a stream of any length through a window of bounded size. One thread reuses one
 * instance: {@link #reset}, then {@link #fill} and {@link #discard} in turn.
 */
public final class TextReader {
  private static final int READ_SIZE = 1024;

  private final char[] buffer = new char[READ_SIZE];
  private final NormalizedText text = new NormalizedText(0);
  private final Normalizer normalizer = new Normalizer(text);
  private Reader input = Reader.nullReader();
  private boolean exhausted;

  /** Starts on a new stream, which the caller closes. */
  public void reset(Reader input) {
    this.input = input;
    exhausted = false;
    normalizer.reset();
  }

  /** The window; always the same object. Its offsets count from the start of the stream. */
  public NormalizedText text() {
    return text;
  }

  /**
   * Reads until the window has more than {@code entries} entries, and returns true; or until the
   * stream ends with no more than that, and returns false.
   *
   * <p>How many more there are depends on how the stream hands over its characters, so a caller
   * that wants the same result every time looks at the first {@code entries} alone.
   */
  public boolean fill(int entries) throws IOException {
    while (text.length() <= entries && !exhausted) {
      int count = input.read(buffer);
      if (count < 0) {
        exhausted = true;
        normalizer.finish();
      } else {
        normalizer.append(buffer, count);
      }
    }
    return text.length() > entries;
  }

  /** Drops the window's first entries, and moves the rest to the front. */
  public void discard(int entries) {
    text.discard(entries);
  }

  /** How many UTF-16 units of the stream were read: the final offset, once it has ended. */
  public int offset() {
    return normalizer.offset();
  }
}
