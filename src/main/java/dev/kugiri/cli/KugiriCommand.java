package dev.kugiri.cli;

import dev.kugiri.task.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command has: its streams, and the two ways to fail. */
abstract class KugiriCommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;

  /** Does the work. The message of an {@link IOException} is shown to the user as it is. */
  abstract void run() throws IOException;

  @Override
  public final Integer call() throws IOException {
    run();
    return ExitCode.OK;
  }

  /** For results. */
  final PrintWriter out() {
    return commandLine().getOut();
  }

  /** For progress and warnings. */
  final PrintWriter err() {
    return commandLine().getErr();
  }

  final InputStream in() {
    return root().in();
  }

  final Progress progress() {
    return new ConsoleProgress(err(), root().isTerminal());
  }

  /** To be thrown when the arguments make no sense together. */
  final ParameterException wrongCall(String message) {
    return new ParameterException(commandLine(), message);
  }

  /** Another command with its arguments read, to be run as a part of this one. */
  final CommandLine sibling(String name, List<String> arguments, PrintWriter results) {
    CommandLine all = root().commandLine(results, err());
    all.parseArgs(Stream.concat(Stream.of(name), arguments.stream()).toArray(String[]::new));
    return Objects.requireNonNull(all.getSubcommands().get(name));
  }

  private CommandLine commandLine() {
    return Objects.requireNonNull(spec).commandLine();
  }

  private Kugiri root() {
    return (Kugiri) Objects.requireNonNull(spec).root().userObject();
  }
}
