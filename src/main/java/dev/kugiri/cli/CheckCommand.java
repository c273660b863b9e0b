package dev.kugiri.cli;

import java.io.IOException;
import picocli.CommandLine.Command;

/** {@code kugiri check}. */
@Command(name = "check")
final class CheckCommand extends KugiriCommand {
  @Override
  void run() throws IOException {
    throw new IOException("not written yet");
  }
}
