package dev.kugiri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.HelpCommand;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code kugiri} command. Exit status: 0 done, 1 failed, 2 wrong call. */
@Command(
    name = "kugiri",
    description = "Japanese search and topic facets for Solr, learned from your own text.",
    mixinStandardHelpOptions = true,
    versionProvider = Kugiri.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    scope = ScopeType.INHERIT,
    footer = {"", "Example:", "  kugiri demo"},
    subcommands = {
      DemoCommand.class,
      DeployCommand.class,
      TrainCommand.class,
      SegmentCommand.class,
      ExplainCommand.class,
      WordsCommand.class,
      TopicsCommand.class,
      InferCommand.class,
      EmergingCommand.class,
      VariantsCommand.class,
      EvalCommand.class,
      CheckCommand.class,
      InstallCommand.class,
      SetupCommand.class,
      ReindexCommand.class,
      StatusCommand.class,
      AutoComplete.GenerateCompletion.class,
      HelpCommand.class
    })
public final class Kugiri {
  private final InputStream in;
  private final boolean terminal;

  private Kugiri(InputStream in, boolean terminal) {
    this.in = in;
    this.terminal = terminal;
  }

  /** Runs one command and exits with its status. */
  public static void main(String[] args) {
    // Always UTF-8: under the POSIX locale the JVM would print Japanese as question marks.
    PrintWriter out = new PrintWriter(new StandardOutput(), true, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    // Java cannot tell whether standard error is a terminal. The launcher can.
    boolean terminal = Boolean.getBoolean("kugiri.terminal");
    try {
      System.exit(execute(System.in, out, err, terminal, args));
    } catch (OutOfMemoryError e) {
      err.println(
          "kugiri: out of memory. Give Java more, as with JAVA_OPTS=-Xmx4g, or lower --max-characters.");
      System.exit(1);
    }
  }

  static int execute(
      InputStream in, PrintWriter out, PrintWriter err, boolean terminal, String... args) {
    int status = new Kugiri(in, terminal).commandLine(out, err).execute(args);
    if (out.checkError() && status == 0) {
      err.println("kugiri: standard output could not be written");
      status = 1;
    }
    err.flush();
    return status;
  }

  CommandLine commandLine(PrintWriter out, PrintWriter err) {
    return new CommandLine(this)
        .setOut(out)
        .setErr(err)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(Failures::wrongCall)
        .setExecutionExceptionHandler(
            (failure, command, parsed) -> Failures.failed(failure, command));
  }

  InputStream in() {
    return in;
  }

  boolean isTerminal() {
    return terminal;
  }

  /** The version in the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Kugiri.class.getPackage().getImplementationVersion();
      return new String[] {"kugiri " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
