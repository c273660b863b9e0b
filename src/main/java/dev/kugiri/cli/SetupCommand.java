package dev.kugiri.cli;

import java.io.IOException;
import picocli.CommandLine.Command;

/** {@code kugiri setup}. */
@Command(name = "setup")
final class SetupCommand extends KugiriCommand {
  @Override
  void run() throws IOException {
    throw new IOException("not written yet");
  }
}
