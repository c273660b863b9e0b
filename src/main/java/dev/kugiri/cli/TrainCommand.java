package dev.kugiri.cli;

import java.io.IOException;
import picocli.CommandLine.Command;

/** {@code kugiri train}. */
@Command(name = "train")
final class TrainCommand extends KugiriCommand {
  @Override
  void run() throws IOException {
    throw new IOException("not written yet");
  }
}
