package dev.kugiri.store;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The lines of a small text file that an operator edits. */
public final class TextLines {
  /** The largest such file, in bytes. */
  public static final int MAX_BYTES = 32 << 20;

  private TextLines() {}

  /** Decodes UTF-8, with or without a byte order mark, and any kind of line end. */
  public static List<String> of(byte[] file, String name) throws ModelException {
    if (file.length > MAX_BYTES) {
      throw new ModelException(name, "larger than the limit of " + (MAX_BYTES >> 20) + " MB");
    }
    ByteBuffer bytes = ByteBuffer.wrap(file);
    try {
      String text = StandardCharsets.UTF_8.newDecoder().decode(bytes).toString();
      return (text.startsWith("\uFEFF") ? text.substring(1) : text).lines().toList();
    } catch (CharacterCodingException e) {
      // The decoder stopped at the bad byte.
      long line = new String(file, 0, bytes.position() + 1, StandardCharsets.UTF_8).lines().count();
      throw new ModelException(name, "line " + line + " is not UTF-8; save the file as UTF-8");
    }
  }
}
