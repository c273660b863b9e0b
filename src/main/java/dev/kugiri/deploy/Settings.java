package dev.kugiri.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kugiri.folder.ModelFolder;
import dev.kugiri.ops.setup.FieldSurvey;
import dev.kugiri.ops.setup.ModelSettings;
import dev.kugiri.ops.setup.Setup;
import dev.kugiri.ops.setup.TextFields;
import dev.kugiri.ops.setup.UserAnalysis;
import dev.kugiri.store.ModelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** What a run found in the collection and the models' folder, and what follows for each command. */
final class Settings {
  /** The files that only training reads, by their options. */
  private static final Map<String, String> GUIDANCE =
      new TreeMap<>(Map.of("--stop-words", "stop-words.txt", "--seed-words", "seed-words.txt"));

  final TextFields text;
  final MasterFiles files;

  /** For setup, with no models yet. */
  final Setup.Request request;

  /** The options for train that this run or an earlier one was given. */
  final Map<String, List<String>> given;

  private final Shelf shelf;
  private final List<String> source = new ArrayList<>();

  /** Says what it chose. It fails here, before a training, if setup would refuse. */
  Settings(Target target, Shelf shelf, Deploy.Options options, Consumer<String> say)
      throws IOException {
    this.shelf = shelf;
    given = new TreeMap<>(shelf.ledger.training);
    given.putAll(options.training());
    Setup.Request asked = options.request();
    FieldSurvey survey = new FieldSurvey(target.solr, target.configuration);
    String handler = Objects.requireNonNullElse(asked.like(), "/select");
    text = survey.find(handler).and(asked.text());
    UserAnalysis analysis = new UserAnalysis(target.configuration.schema(), text);
    files = new MasterFiles(shelf.path(), shelf.ledger.collection.isEmpty(), target, analysis);
    boolean first = !ModelSettings.usesKugiri(target.configuration);
    request = asked.withText(first ? text : asked.text()).withFiles(files.names());
    new Setup(target.solr, true, options.force(), say).requirePossible(request);
    List<String> readable = survey.readable(text.all());
    String title = readable.contains(text.title()) ? Objects.toString(text.title()) : "";
    if (Stream.of("--index", "--input").noneMatch(given::containsKey)) {
      if (readable.isEmpty() && options.goal() == Deploy.Goal.RETRAIN) {
        throw new IOException(
            "%s returns no text in %s to train on. Index some documents, or name a stored field with --field."
                .formatted(target.solr, String.join(", ", text.all())));
      }
      source.addAll(List.of("--solr", target.solr.toString()));
    } else {
      readable = text.all();
      title = Objects.toString(text.title(), "");
    }
    readable.forEach(field -> source.add("--field=" + field));
    source.addAll(title.isEmpty() ? List.of() : List.of("--title-field=" + title));
    source.addAll(text.html() ? List.of("--html") : List.of());
    given.forEach((name, values) -> source.addAll(arguments(name, values)));
    describe(readable, say);
  }

  private static List<String> arguments(String option, List<String> values) {
    return values.stream().map(value -> option + "=" + value).toList();
  }

  private void describe(List<String> readable, Consumer<String> say) {
    Map<String, String> rows = new LinkedHashMap<>();
    rows.put("fields", String.join(" ", text.weighted()));
    rows.put("title", StringUtils.defaultIfEmpty(text.title(), "none; --title-field names one"));
    if (!readable.equals(text.all())) {
      rows.put("to train", String.join(" ", readable));
    }
    if (text.html()) {
      rows.put("html", "tags are taken out");
    }
    rows.putAll(files.origins());
    guidance().forEach((option, file) -> rows.put(option.substring(2), file.toString()));
    given.forEach(
        (name, values) ->
            rows.merge(
                "training",
                String.join(" ", arguments(name, values)),
                (some, more) -> some + " " + more));
    rows.forEach((name, value) -> say.accept("  %-11s%s".formatted(name, value)));
  }

  private Map<String, Path> guidance() {
    Map<String, Path> present = new TreeMap<>();
    GUIDANCE.forEach((option, name) -> present.put(option, shelf.path().resolve(name)));
    present.values().removeIf(Files::notExists);
    return present;
  }

  /** The arguments of train that say which documents it reads, and those that the operator gave. */
  List<String> source() {
    return source;
  }

  /** The arguments that train a model into this folder, with these copies of the files. */
  List<String> training(ModelFolder model, Map<MasterFiles.Kind, Path> copies) {
    List<String> arguments = new ArrayList<>(source);
    arguments.add("--out=" + model.path());
    guidance().forEach((option, file) -> arguments.add(option + "=" + file));
    for (MasterFiles.Kind kind : List.of(MasterFiles.Kind.OVERRIDES, MasterFiles.Kind.LABELS)) {
      if (copies.containsKey(kind)) {
        arguments.add("--" + kind.key() + "=" + copies.get(kind));
      }
    }
    return arguments;
  }

  /** The same for two runs that would train alike on the same documents, through any node. */
  String fingerprint() throws IOException {
    StringBuilder all = new StringBuilder(files.name(MasterFiles.Kind.OVERRIDES));
    source.stream().filter(argument -> argument.startsWith("--")).forEach(all::append);
    for (Path file : guidance().values()) {
      all.append(ModelFormat.fingerprint(Files.readAllBytes(file)));
    }
    return ModelFormat.fingerprint(all.toString().getBytes(UTF_8));
  }

  /** The same for two runs whose gate would apply the same files. */
  String reviewed() {
    return files.names().byKind().toString();
  }
}
