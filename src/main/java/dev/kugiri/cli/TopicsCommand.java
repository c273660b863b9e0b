package dev.kugiri.cli;

import java.io.IOException;
import picocli.CommandLine.Command;

/** {@code kugiri topics}. */
@Command(name = "topics")
final class TopicsCommand extends KugiriCommand {
  @Override
  void run() throws IOException {
    throw new IOException("not written yet");
  }
}
