package dev.kugiri.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** The frame refuses every damaged file by name and cause, and the cache shares equal ones. */
class ModelFormatTest {
  private static final ModelFormat FORMAT = new ModelFormat("Example", "example model", 1);
  private static final byte[] FILE = FORMAT.encode(out -> out.writeString("区切り".repeat(5)));

  @Test
  void readsWhatItWrote() throws IOException {
    assertEquals("区切り".repeat(5), decode(FILE, "m"));
  }

  @Test
  void refusesEveryTruncation() {
    for (int length = 0; length < FILE.length; length++) {
      assertRefused(Arrays.copyOf(FILE, length), "truncated");
    }
  }

  @Test
  void refusesEveryFlippedBit() {
    for (int bit = 0; bit < FILE.length * Byte.SIZE; bit++) {
      byte[] altered = FILE.clone();
      altered[bit / Byte.SIZE] ^= (byte) (1 << bit % Byte.SIZE);
      boolean inBody = bit / Byte.SIZE >= 16 && bit / Byte.SIZE < FILE.length - 16;
      assertRefused(altered, inBody ? "altered" : "");
    }
  }

  @Test
  void refusesAnotherFormatAndANewerVersion() {
    assertRefused(
        new ModelFormat("Another", "", 1).encode(out -> {}), "not a Kugiri example model");
    assertRefused(new ModelFormat("Example", "", 2).encode(out -> {}), "upgrade Kugiri");
  }

  @Test
  void refusesABodyThatLiesAboutItsSize() {
    assertRefused(FORMAT.encode(out -> out.writeVInt(Integer.MAX_VALUE)), "ends before");
    assertRefused(FORMAT.encode(out -> out.writeInt(0)), "3 bytes follow its end");
  }

  @Test
  void stopsReadingAtTheLimit() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return 0;
          }

          @Override
          public int read(byte[] bytes, int offset, int length) {
            return length;
          }
        };
    assertEquals(
        "m: larger than the limit of 128 MB",
        assertThrows(ModelException.class, () -> ModelFormat.readBytes(endless, "m")).getMessage());
  }

  @Test
  void theCacheGoesByContentAndNotByName() throws IOException {
    ModelCache<String> cache = new ModelCache<>(ModelFormatTest::decode);
    String first = cache.load(new ByteArrayInputStream(FILE), "a");
    assertSame(first, cache.load(new ByteArrayInputStream(FILE), "b"));
    byte[] replaced = FORMAT.encode(out -> out.writeString("other"));
    assertNotSame(first, cache.load(new ByteArrayInputStream(replaced), "a"));
  }

  private static String decode(byte[] file, String name) throws IOException {
    return FORMAT.decode(file, name, ModelInput::readString);
  }

  private static void assertRefused(byte[] file, String cause) {
    String message =
        assertThrows(ModelException.class, () -> decode(file, "m.kugiri")).getMessage();
    assertTrue(message.startsWith("m.kugiri: ") && message.contains(cause), message);
  }
}
