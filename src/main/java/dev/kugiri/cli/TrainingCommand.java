package dev.kugiri.cli;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.DocumentSource;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.train.Training;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** A command that trains both models, and so takes every training option. */
abstract class TrainingCommand extends KugiriCommand {
  @Mixin final SourceOptions source = new SourceOptions();
  @Mixin private TopicOptions topics = new TopicOptions();
  @Mixin private WordOptions words = new WordOptions();
  @Mixin final SamplingOptions sampling = new SamplingOptions();

  /** The word model that comes with Kugiri. The launcher says where that is. */
  static Path starterModel() {
    return Path.of(System.getProperty("kugiri.home", ""), "models", "starter-2");
  }

  /** This training, which starts from the starter's words if the corpus is too small alone. */
  final Training startingSmall(Training training, Corpus corpus) throws IOException {
    if (!training.wantsBase(corpus)) {
      return training;
    }
    err().println("That is little text, so the words start from " + starterModel() + ".");
    return training.withBase(new ModelFolder(starterModel()).words());
  }

  /** The folder of {@code --previous}, if that was given. */
  final @Nullable Path previous() {
    return topics.previous();
  }

  /** The file of {@code --overrides}, if that was given. */
  final @Nullable Path overrides() {
    return topics.overrides();
  }

  /** These documents, with their tags if the call names a {@code --label-field}. */
  final DocumentSource tagged(DocumentSource documents) {
    String field = topics.labelField();
    return field == null ? documents : documents.withTags(field);
  }

  /** Checks the options and reads the files that they name, so that no mistake is found late. */
  final Training training() throws IOException {
    try {
      return new Training(
          words.settings(sampling.seed(), sampling.threads()),
          words.kept(),
          topics.settings(sampling.seed(), sampling.threads()));
    } catch (IllegalArgumentException e) {
      throw wrongCall(e.getMessage() + ".");
    }
  }
}
