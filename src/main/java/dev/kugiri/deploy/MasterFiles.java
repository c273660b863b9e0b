package dev.kugiri.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.client.SolrSchema;
import dev.kugiri.facets.TopicLabels;
import dev.kugiri.folder.LabelFile;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.lucene.Synonyms;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.ops.setup.ModelSettings;
import dev.kugiri.ops.setup.OperatorFiles;
import dev.kugiri.ops.setup.UserAnalysis;
import dev.kugiri.store.ModelFormat;
import dev.kugiri.suggest.BlockedWords;
import dev.kugiri.words.Overrides;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.lucene.util.IOUtils;

/**
 * The files that an operator edits, read once and checked. Each has one master: the file in the
 * models' folder, or with none there, the list that the collection's own field types use. Solr gets
 * copies, installed like models under names that hold their fingerprints.
 */
final class MasterFiles {
  /** A kind of file, with its name in the models' folder and in the shipped configset. */
  enum Kind {
    OVERRIDES("overrides.txt"),
    LABELS(LabelFile.NAME),
    SYNONYMS("synonyms.txt"),
    BLOCKED("blocked-words.txt");

    final String file;

    Kind(String file) {
      this.file = file;
    }

    /** As {@link OperatorFiles#byKind} has it. */
    String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A file's content, and where it came from. */
  @SuppressWarnings("ArrayRecordComponent") // never compared
  private record Master(String origin, byte[] content, boolean takenOver) {}

  private final Path folder;
  private final Map<Kind, Master> masters = new EnumMap<>(Kind.class);
  private final List<String> warnings = new ArrayList<>();

  /**
   * Reads and checks them, and writes nothing.
   *
   * @param fresh whether the folder is new, so that no master can have been deleted from it
   * @param analysis that of the fields whose lists Kugiri's search is to have
   */
  MasterFiles(Path folder, boolean fresh, Target target, UserAnalysis analysis) throws IOException {
    this.folder = folder;
    Map<String, String> named = ModelSettings.filesIn(target.configuration).byKind();
    for (Kind kind : Kind.values()) {
      Path file = folder.resolve(kind.file);
      String name = named.getOrDefault(kind.key(), "");
      Optional<Master> master;
      if (Files.exists(file)) {
        boolean starter =
            kind == Kind.LABELS && LabelFile.find(null, folder).rules().name().isEmpty();
        master =
            starter
                ? Optional.empty()
                : Optional.of(new Master(file.toString(), Files.readAllBytes(file), false));
      } else {
        master = ownList(kind, target, analysis);
        boolean isOwn =
            analysis.synonymFiles().contains(name) || analysis.dictionaries().containsKey(name);
        if (!name.isEmpty() && !isOwn && (fresh || !ModelFiles.isInstalledName(name))) {
          Master present = new Master("Solr's " + name, target.read(name), true);
          boolean isCopy =
              master.isPresent() && Arrays.equals(master.get().content(), present.content());
          master = isCopy || !hasRules(present) ? master : Optional.of(present);
        }
      }
      if (master.isPresent()) {
        check(kind, master.get());
        masters.put(kind, master.get());
      }
    }
  }

  private static boolean hasRules(Master file) {
    return new String(file.content(), UTF_8)
        .lines()
        .anyMatch(line -> line.strip().matches("[^#].*"));
  }

  /** The synonyms or the user dictionaries of the collection's own field types, in one file. */
  private static Optional<Master> ownList(Kind kind, Target target, UserAnalysis analysis)
      throws IOException {
    Map<String, String> texts = new LinkedHashMap<>();
    if (kind == Kind.SYNONYMS) {
      for (String name : analysis.synonymFiles()) {
        texts.put(name, new String(target.read(name), UTF_8));
      }
      for (String name : analysis.managedSynonyms()) {
        texts.put("managed synonyms " + name, managed(target.solr, name));
      }
    } else if (kind == Kind.OVERRIDES) {
      for (Map.Entry<String, String> file : analysis.dictionaries().entrySet()) {
        texts.put(file.getKey(), new String(target.read(file.getKey()), file.getValue()));
      }
    }
    if (texts.isEmpty()) {
      return Optional.empty();
    }
    String joined = String.join("\n", texts.values()).replace("\uFEFF", "");
    return Optional.of(
        new Master("your " + String.join(" and ", texts.keySet()), joined.getBytes(UTF_8), false));
  }

  /** A managed list in the format of a file. */
  private static String managed(SolrEndpoint solr, String name) throws IOException {
    JsonNode map =
        solr.get("/schema/analysis/synonyms/" + name, SolrParameters.NONE)
            .at("/synonymMappings/managedMap");
    StringBuilder lines = new StringBuilder();
    for (Map.Entry<String, JsonNode> rule : map.properties()) {
      lines.append(escaped(rule.getKey())).append(" => ");
      lines.append(
          SolrSchema.values(map, rule.getKey()).stream()
              .map(word -> escaped(word.asText()))
              .collect(Collectors.joining(", ", "", "\n")));
    }
    return lines.toString();
  }

  private static String escaped(String word) {
    return word.replaceAll("[\\\\,=#]", "\\\\$0");
  }

  private void check(Kind kind, Master master) throws IOException {
    InputStream in = new ByteArrayInputStream(master.content());
    try {
      switch (kind) {
        case OVERRIDES -> Overrides.load(in, master.origin());
        case LABELS -> TopicLabels.read(in, master.origin());
        case SYNONYMS -> warnings.addAll(Synonyms.load(in, master.origin()).warnings());
        case BLOCKED -> BlockedWords.load(in, master.origin());
      }
    } catch (IOException e) {
      throw new IOException(
          "%s\nNothing was changed. The file that counts is %s, where there is one."
              .formatted(e.getMessage(), folder.resolve(kind.file)),
          e);
    }
  }

  /** Where each file comes from, by its kind. */
  Map<String, String> origins() {
    Map<String, String> origins = new LinkedHashMap<>();
    masters.forEach((kind, master) -> origins.put(kind.key(), master.origin()));
    return origins;
  }

  /** The lines that have no effect. */
  List<String> warnings() {
    return warnings;
  }

  /** Moves the mastery of the files that only Kugiri used from Solr to the models' folder. */
  void takeOver(Consumer<String> say) throws IOException {
    for (Map.Entry<Kind, Master> master : masters.entrySet()) {
      if (master.getValue().takenOver()) {
        Path file = folder.resolve(master.getKey().file);
        Ledger.write(file, master.getValue().content());
        say.accept(
            "Copied %s to %s. From now on, edit that.".formatted(master.getValue().origin(), file));
      }
    }
  }

  TopicLabels labels() throws IOException {
    Master master = masters.get(Kind.LABELS);
    return master == null
        ? TopicLabels.NONE
        : TopicLabels.read(new ByteArrayInputStream(master.content()), master.origin());
  }

  /** The name of a kind's copy; empty if there is no such file. */
  String name(Kind kind) {
    Master master = masters.get(kind);
    return master == null
        ? ""
        : kind.key() + "-" + ModelFormat.fingerprint(master.content()) + ".txt";
  }

  /** The names for Solr. A setting whose master is gone names no file. */
  OperatorFiles names() {
    return new OperatorFiles(
        name(Kind.OVERRIDES), name(Kind.LABELS), name(Kind.SYNONYMS), name(Kind.BLOCKED));
  }

  /** Puts the copies where {@code install} takes them along with a model, in place of others. */
  Map<Kind, Path> copyInto(ModelFolder model) throws IOException {
    Path copies = model.path().resolve(ModelFiles.COPIES);
    IOUtils.rm(copies);
    Files.createDirectories(copies);
    Map<Kind, Path> files = new EnumMap<>(Kind.class);
    for (Map.Entry<Kind, Master> master : masters.entrySet()) {
      Path copy = copies.resolve(name(master.getKey()));
      Ledger.write(copy, master.getValue().content());
      files.put(master.getKey(), copy);
    }
    return files;
  }
}
