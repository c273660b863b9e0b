package dev.kugiri.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/** Results as JSON. */
final class Json {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private Json() {}

  /** Records, lists and maps on one line. */
  static String line(Object value) throws IOException {
    return MAPPER.writeValueAsString(value);
  }

  /** The same, indented. */
  static String indented(Object value) throws IOException {
    return MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(value);
  }
}
