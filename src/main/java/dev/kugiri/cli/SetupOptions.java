package dev.kugiri.cli;

import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.OperatorFiles;
import dev.kugiri.ops.setup.Setup;
import dev.kugiri.ops.setup.TextFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say what is added to a collection, for setup and deploy. */
final class SetupOptions {
  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(
      names = "--field",
      paramLabel = "F",
      description =
          "Search this field too, now or on a later run. In maker^2, a match counts twice."
              + " Repeatable.")
  private List<String> fields = new ArrayList<>();

  @Option(
      names = "--title-field",
      paramLabel = "F",
      description = "The field with the title, which ranks higher and is suggested; '' for none.")
  private @Nullable String title;

  @Option(
      names = "--html",
      description = "Take HTML tags out of the text. Default: if your own field type does.")
  private boolean html;

  @Option(
      names = "--like",
      paramLabel = "PATH",
      description =
          "The handler whose filters, field list and components Kugiri's follow. Default: /select.")
  private @Nullable String like;

  @Option(names = "--topics-only", description = "Add topic facets, and no search field.")
  private boolean topicsOnly;

  @Option(
      names = "--prefix",
      paramLabel = "P",
      description = "Put this before the names of the new fields, if the usual ones are taken.")
  private @Nullable String prefix;

  /** What was asked for, with no models or files yet. */
  Setup.Request request(int terms) {
    try {
      if (prefix != null && !prefix.matches("([A-Za-z_]\\w*)?")) {
        throw new IllegalArgumentException(
            "--prefix takes letters, digits and _, and no digit first");
      }
      TextFields text = TextFields.parse(fields, title, html);
      return new Setup.Request(
          ModelFiles.NONE, terms, text, prefix, topicsOnly, like, OperatorFiles.UNCHANGED);
    } catch (IllegalArgumentException e) {
      throw new ParameterException(
          Objects.requireNonNull(command).commandLine(), e.getMessage() + ".");
    }
  }
}
