package dev.kugiri.cli;

import dev.kugiri.eval.replay.Replay;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that cuts text: a model, and perhaps overrides. */
final class SegmenterOptions {
  @Mixin private ModelOption trained = new ModelOption();

  @Option(names = "--overrides", paramLabel = "FILE", description = "Fixes to the model's cuts.")
  private @Nullable Path overrides;

  Overrides overrides() throws IOException {
    return overrides == null ? Overrides.none() : Overrides.read(overrides);
  }

  /** The models and the overrides, by their names in the shipped configset. */
  Map<String, Path> configFiles() throws IOException {
    Map<String, Path> files = Replay.files(trained.folder());
    if (overrides != null) {
      files.put("overrides.txt", overrides);
    }
    return files;
  }

  Segmenter segmenter() throws IOException {
    return new Segmenter(trained.folder().words(), overrides());
  }
}
