package dev.kugiri.ops.setup;

import dev.kugiri.folder.ModelFolder;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.suggest.PhraseModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A model folder's files, checked, under the names that Solr knows them by. A name holds the file's
 * fingerprint, so it means the same on every node and for ever. That of an absent file is empty.
 */
public final class ModelFiles {
  /** No models. */
  public static final ModelFiles NONE = new ModelFiles();

  /** The folder, within a model's, of the operator's files that are installed with it. */
  public static final String COPIES = "installed-files";

  private static final Pattern NAME = Pattern.compile("\\w+-\\p{XDigit}{16}\\.(kugiri|txt)");

  private final Map<String, byte[]> contents = new LinkedHashMap<>();

  private ModelFiles() {}

  /** Reads a model folder. */
  public static ModelFiles read(Path path) throws IOException {
    ModelFolder folder = new ModelFolder(path);
    ModelFiles files = new ModelFiles();
    // This reads both models, and sees that they belong together.
    folder.topics();
    files.add("words", folder.file(ModelFolder.WORDS));
    files.add("topics", folder.file(ModelFolder.TOPICS));
    Optional<Path> meaning = folder.optional(ModelFolder.MEANING);
    if (meaning.isPresent() && !MeaningModel.read(meaning.get()).isEmpty()) {
      files.add("meaning", meaning.get());
    }
    Optional<Path> phrases = folder.optional(ModelFolder.PHRASES);
    if (phrases.isPresent() && PhraseModel.read(phrases.get()).size() > 0) {
      files.add("phrases", phrases.get());
    }
    if (Files.isDirectory(path.resolve(COPIES))) {
      try (Stream<Path> copies = Files.list(path.resolve(COPIES))) {
        for (Path copy : copies.sorted().toList()) {
          if (isInstalledName(String.valueOf(copy.getFileName()))) {
            files.contents.put(String.valueOf(copy.getFileName()), Files.readAllBytes(copy));
          }
        }
      }
    }
    return files;
  }

  private void add(String kind, Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    contents.put(kind + "-" + ModelFormat.fingerprint(bytes) + ".kugiri", bytes);
  }

  /** Whether this is a name of the kind that files are installed under. */
  public static boolean isInstalledName(String name) {
    return NAME.matcher(name).matches();
  }

  /** The names of installed files that occur in a text. */
  static Set<String> namesIn(String text) {
    return NAME.matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** Each file's bytes by its name. */
  public Map<String, byte[]> contents() {
    return Collections.unmodifiableMap(contents);
  }

  /** The names of the models. */
  List<String> names() {
    return contents.keySet().stream().filter(name -> name.endsWith(".kugiri")).toList();
  }

  String wordsName() {
    return name("words");
  }

  String topicsName() {
    return name("topics");
  }

  String meaningName() {
    return name("meaning");
  }

  String phrasesName() {
    return name("phrases");
  }

  private String name(String kind) {
    return names().stream().filter(name -> name.startsWith(kind)).findAny().orElse("");
  }
}
