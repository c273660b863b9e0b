package dev.kugiri.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32;
import org.apache.lucene.codecs.CodecUtil;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.ByteBuffersIndexOutput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.IndexOutput;

/**
 * The frame around a model: Lucene's codec header, the body, and Lucene's checksum footer.
 *
 * @param codec the format's name in the header
 * @param description what an operator calls such a file, for messages
 * @param version the version that this release writes; it reads every version from 1 up to this
 */
public record ModelFormat(String codec, String description, int version) {
  /** The largest model file, in bytes. A file is held whole while it is checked. */
  public static final int MAX_BYTES = 128 << 20;

  private static final int FINGERPRINT_BYTES = 8;

  /** Writes a model's body. */
  public interface BodyWriter {
    /** Writes everything between header and footer. */
    void write(DataOutput out) throws IOException;
  }

  /**
   * Reads a model's body. An {@link IllegalArgumentException} refuses the file with its message.
   */
  public interface BodyReader<T> {
    /** Reads everything between header and footer. */
    T read(ModelInput in) throws IOException;
  }

  /** The bytes of a model file, within the size limit. The caller closes the stream. */
  public static byte[] readBytes(InputStream in, String name) throws IOException {
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new ModelException(name, "larger than the limit of " + (MAX_BYTES >> 20) + " MB");
    }
    return bytes;
  }

  /** What identifies a file by its content: the first 16 hex digits of its SHA-256. */
  public static String fingerprint(byte[] file) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(file);
      return HexFormat.of().formatHex(digest, 0, FINGERPRINT_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JVM has SHA-256", e);
    }
  }

  /** A whole file with this body. */
  public byte[] encode(BodyWriter body) {
    ByteBuffersDataOutput bytes = new ByteBuffersDataOutput();
    try (IndexOutput out = new ByteBuffersIndexOutput(bytes, codec, codec)) {
      CodecUtil.writeHeader(out, codec, version);
      body.write(out);
      CodecUtil.writeFooter(out);
    } catch (IOException e) {
      throw new AssertionError("writing to memory cannot fail", e);
    }
    return bytes.toArrayCopy();
  }

  /** Checks the frame, and only then reads the body. */
  public <T> T decode(byte[] file, String name, BodyReader<T> body) throws IOException {
    int fileVersion = checkHeader(file, name);
    checkFooter(file, name);
    int start = CodecUtil.headerLength(codec);
    ModelInput in =
        new ModelInput(file, start, file.length - CodecUtil.footerLength(), fileVersion);
    try {
      T model = body.read(in);
      in.requireEnd();
      return model;
    } catch (IllegalArgumentException e) {
      throw new ModelException(name, "not a valid " + description + ": " + e.getMessage());
    }
  }

  private int checkHeader(byte[] file, String name) throws IOException {
    if (file.length < CodecUtil.headerLength(codec) + CodecUtil.footerLength()) {
      throw new ModelException(
          name, "truncated, or no " + description + ": it has only " + file.length + " bytes");
    }
    // CodecUtil allocates the name's length before it compares the name.
    if (file[Integer.BYTES] != codec.length()) {
      throw notThisFormat(name);
    }
    try {
      return CodecUtil.checkHeader(new ByteArrayDataInput(file), codec, 1, version);
    } catch (IndexFormatTooNewException e) {
      throw new ModelException(
          name, "its format is newer than version " + version + "; upgrade Kugiri to read it");
    } catch (CorruptIndexException | IndexFormatTooOldException e) {
      throw notThisFormat(name);
    }
  }

  private ModelException notThisFormat(String name) {
    return new ModelException(name, "not a Kugiri " + description);
  }

  private static void checkFooter(byte[] file, String name) throws ModelException {
    ByteBuffer bytes = ByteBuffer.wrap(file);
    if (bytes.getInt(file.length - CodecUtil.footerLength()) != CodecUtil.FOOTER_MAGIC) {
      throw new ModelException(name, "truncated or extended: it does not end with its checksum");
    }
    CRC32 checksum = new CRC32();
    checksum.update(file, 0, file.length - Long.BYTES);
    if (checksum.getValue() != bytes.getLong(file.length - Long.BYTES)) {
      throw new ModelException(name, "altered since it was written: the checksum does not match");
    }
  }
}
