package dev.kugiri.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.Command;

/** What the command line says of itself. */
class HelpTest {
  static List<String> commands() {
    return Stream.of(Kugiri.class.getAnnotation(Command.class).subcommands())
        .filter(KugiriCommand.class::isAssignableFrom)
        .map(command -> command.getAnnotation(Command.class).name())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void hasAnExampleThatUsesItsOwnOptions(String command) {
    String[] help = CommandRun.of(command, "--help").succeeded().out().split("Example:");
    assertTrue(help[1].contains("kugiri " + command), help[1]);
    Pattern.compile("--[a-z-]+")
        .matcher(help[1])
        .results()
        .forEach(option -> assertTrue(help[0].contains(option.group()), option.group()));
    assertTrue(
        CommandRun.of("generate-completion")
            .succeeded()
            .out()
            .contains("_picocli_kugiri_" + command));
  }

  @Test
  void aMistypedCommandGetsASuggestionAndNoStackTrace() {
    CommandRun run = CommandRun.of("trian");
    assertEquals(2, run.status());
    assertTrue(run.err().contains("train") && !run.err().contains("\tat "), run.err());
  }
}
