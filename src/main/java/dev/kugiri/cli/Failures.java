package dev.kugiri.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Tells the user what went wrong. Only a fault of Kugiri's own gets a stack trace. */
final class Failures {
  private Failures() {}

  static int wrongCall(ParameterException mistake, String[] args) {
    PrintWriter err = mistake.getCommandLine().getErr();
    String command = mistake.getCommandLine().getCommandSpec().qualifiedName();
    err.println(command + ": " + mistake.getMessage());
    UnmatchedArgumentException.printSuggestions(mistake, err);
    err.println("See '" + command + " --help'.");
    return ExitCode.USAGE;
  }

  static int failed(Exception failure, CommandLine command) {
    Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
    String name = command.getCommandSpec().qualifiedName();
    if (cause instanceof IOException explained) {
      command.getErr().println(name + ": " + describe(explained));
    } else {
      command.getErr().println(name + ": this is a bug in Kugiri; please report what follows.");
      failure.printStackTrace(command.getErr());
    }
    return ExitCode.SOFTWARE;
  }

  /** The file system's exceptions give a path alone, and say the rest by their type. */
  private static String describe(IOException failure) {
    String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    if (failure instanceof NoSuchFileException missing && missing.getReason() == null) {
      return message + ": no such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return message + ": permission denied";
    }
    if (failure instanceof NotDirectoryException || failure instanceof FileAlreadyExistsException) {
      return message + ": not a folder";
    }
    return message;
  }
}
