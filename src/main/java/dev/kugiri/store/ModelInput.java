package dev.kugiri.store;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/**
 * Reads what Lucene's {@code DataOutput} wrote, and trusts none of it: no read passes the end of
 * the body, and no count exceeds what the remaining bytes could hold. Every fault is an {@link
 * IllegalArgumentException}, which {@link ModelFormat} reports under the file's name.
 */
public final class ModelInput {
  private final ByteBuffer body;
  private final int version;

  ModelInput(byte[] file, int start, int end, int version) {
    this.body = ByteBuffer.wrap(file, start, end - start).order(ByteOrder.LITTLE_ENDIAN);
    this.version = version;
  }

  /** The format version in the file's header. */
  public int version() {
    return version;
  }

  /** Reads one byte. */
  public byte readByte() {
    return holding(1).get();
  }

  /** Reads a {@code writeVInt} that is not negative. */
  public int readVInt() {
    long value = readVLong();
    if (value > Integer.MAX_VALUE) {
      throw new IllegalArgumentException("a number is out of range");
    }
    return (int) value;
  }

  /** Reads a {@code writeVLong}. */
  public long readVLong() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE - 1; shift += 7) {
      byte next = readByte();
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw new IllegalArgumentException("a number is out of range");
  }

  /** Reads how many items follow, each of at least one byte, so that it is safe to allocate. */
  public int readCount() {
    int count = readVInt();
    holding(count);
    return count;
  }

  /** Reads a finite float whose bits were written with {@code writeInt}. */
  public float readFloat() {
    return (float) finite(holding(Float.BYTES).getFloat());
  }

  /** Reads a finite double whose bits were written with {@code writeLong}. */
  public double readDouble() {
    return finite(holding(Double.BYTES).getDouble());
  }

  /** Reads a {@code writeString}. */
  public String readString() {
    byte[] utf8 = new byte[readCount()];
    body.get(utf8);
    return new String(utf8, StandardCharsets.UTF_8);
  }

  void requireEnd() {
    if (body.hasRemaining()) {
      throw new IllegalArgumentException(body.remaining() + " bytes follow its end");
    }
  }

  private ByteBuffer holding(int bytes) {
    if (body.remaining() < bytes) {
      throw new IllegalArgumentException("it ends before what it announces");
    }
    return body;
  }

  private static double finite(double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException("a number is not finite");
    }
    return value;
  }
}
