package dev.kugiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One run of the command line in this JVM, with all that it printed. */
public record CommandRun(int status, String out, String err) {
  /** Runs with nothing on standard input. Each argument, a path too, is passed as its string. */
  public static CommandRun of(Object... args) {
    return withInput("", args);
  }

  /** Runs with this text on standard input. */
  public static CommandRun withInput(String input, Object... args) {
    return withInput(input.getBytes(UTF_8), args);
  }

  /** Runs with these bytes on standard input. */
  public static CommandRun withInput(byte[] input, Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Kugiri.execute(
            new ByteArrayInputStream(input),
            new PrintWriter(out),
            new PrintWriter(err),
            false,
            Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new CommandRun(status, out.toString(), err.toString());
  }

  /** Fails the test, with the command's messages, unless it exited with 0. */
  public CommandRun succeeded() {
    assertEquals(0, status, err);
    return this;
  }
}
