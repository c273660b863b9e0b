package dev.kugiri.cli;

import java.io.IOException;
import picocli.CommandLine.Command;

/** {@code kugiri install}. */
@Command(name = "install")
final class InstallCommand extends KugiriCommand {
  @Override
  void run() throws IOException {
    throw new IOException("not written yet");
  }
}
