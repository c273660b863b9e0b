package dev.kugiri.cli;

import dev.kugiri.train.ModelFolder;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command that cuts text: a model, and perhaps overrides. */
final class SegmenterOptions {
  @Option(
      names = "--model",
      paramLabel = "DIR",
      required = true,
      description = "The folder that 'kugiri train' wrote.")
  private @Nullable Path model;

  @Option(names = "--overrides", paramLabel = "FILE", description = "Fixes to the model's cuts.")
  private @Nullable Path overrides;

  Segmenter segmenter() throws IOException {
    return new Segmenter(
        new ModelFolder(Objects.requireNonNull(model)).words(),
        overrides == null ? Overrides.none() : Overrides.read(overrides));
  }
}
