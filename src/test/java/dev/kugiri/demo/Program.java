package dev.kugiri.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server in a process of its own, with what it has printed. */
final class Program {
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  private final Path out = Files.createTempFile("kugiri-test", ".out");
  private final Path err = Files.createTempFile("kugiri-test", ".err");
  private final Process process;

  Program(List<String> command) throws IOException {
    out.toFile().deleteOnExit();
    err.toFile().deleteOnExit();
    process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
  }

  String out() throws IOException {
    return new String(Files.readAllBytes(out), UTF_8);
  }

  String err() throws IOException {
    return new String(Files.readAllBytes(err), UTF_8);
  }

  /** Waits until the output matches, and gives the pattern's first group. */
  String await(Pattern pattern) throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    while (true) {
      Matcher printed = pattern.matcher(out());
      if (printed.find()) {
        return printed.group(1);
      }
      assertTrue(process.isAlive() && Instant.now().isBefore(deadline), out() + err());
      Thread.sleep(50);
    }
  }

  /** Stops it as Ctrl-C would, and waits for its end. */
  void stop() throws InterruptedException {
    process.destroy();
    assertTrue(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS), "it did not stop");
  }
}
