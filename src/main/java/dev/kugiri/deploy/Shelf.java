package dev.kugiri.deploy;

import dev.kugiri.folder.ModelFolder;
import dev.kugiri.ops.setup.ModelSettings;
import dev.kugiri.store.ModelFormat;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.lucene.util.IOUtils;

/** The folder of {@code --models}: a numbered folder for each model, and the {@link Ledger}. */
final class Shelf {
  private final Path path;
  final Ledger ledger;

  Shelf(Path path) throws IOException {
    this.path = path;
    this.ledger = Ledger.in(path);
  }

  /**
   * Makes the folder, and keeps every other run out of it until this is closed. The lock is the
   * operating system's, so it ends with a process that is killed.
   */
  static Closeable lock(Path path) throws IOException {
    Files.createDirectories(path);
    FileChannel channel =
        FileChannel.open(
            path.resolve(".deploy.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    boolean locked;
    try {
      locked = channel.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      locked = false;
    }
    if (!locked) {
      channel.close();
      throw new IOException("Another deploy is at work in " + path + ". Nothing was changed.");
    }
    return channel;
  }

  Path path() {
    return path;
  }

  ModelFolder model(int number) {
    return new ModelFolder(path.resolve(Integer.toString(number)));
  }

  void save() throws IOException {
    ledger.writeTo(path);
  }

  /** A number that no folder has. */
  private int freeNumber() throws IOException {
    int number = IntStream.of(ledger.current, ledger.previous, ledger.next).max().orElse(0) + 1;
    while (Files.exists(model(number).path())) {
      number++;
    }
    return number;
  }

  /** Starts a model's folder, and notes that it is this program's to delete. */
  int create() throws IOException {
    int number = freeNumber();
    ledger.made.add(number);
    save();
    Files.createDirectory(model(number).path());
    return number;
  }

  /**
   * The number of the model that the collection has, or 0 for none. One that came there by other
   * means is copied into the folder, so that its ids are kept and a rollback can return to it.
   */
  int live(Target target, Consumer<String> say) throws IOException {
    Map<String, String> names = ModelSettings.modelsIn(target.configuration);
    int live = find(target.fingerprints());
    if (live == 0 && target.hasTrainedModel()) {
      live = create();
      for (Map.Entry<String, String> model : names.entrySet()) {
        Ledger.write(model(live).path().resolve(model.getKey()), target.read(model.getValue()));
      }
      say.accept("Copied the live model to " + model(live).path() + ".");
    }
    if (live != 0 && live != ledger.current && live != ledger.next) {
      ledger.previous = ledger.current;
      ledger.current = live;
      ledger.next = 0;
    }
    if (live != 0) {
      ledger.freeId = Math.max(ledger.freeId, model(live).topics().nextId());
    }
    save();
    return live;
  }

  /** The number of the model with these fingerprints, or 0. */
  int find(Map<String, String> fingerprints) throws IOException {
    for (int number : List.of(ledger.next, ledger.current, ledger.previous)) {
      if (has(model(number), ModelFolder.WORDS, fingerprints)
          && has(model(number), ModelFolder.TOPICS, fingerprints)) {
        return number;
      }
    }
    return 0;
  }

  private static boolean has(ModelFolder model, String name, Map<String, String> fingerprints)
      throws IOException {
    Optional<Path> file = model.optional(name);
    return file.isPresent()
        && ModelFormat.fingerprint(Files.readAllBytes(file.get())).equals(fingerprints.get(name));
  }

  /** Deletes the folders that this program made, and that the ledger no longer needs. */
  void prune(Consumer<String> say) throws IOException {
    for (int number : List.copyOf(ledger.made)) {
      if (number != ledger.current && number != ledger.previous && number != ledger.next) {
        IOUtils.rm(model(number).path());
        ledger.made.remove(number);
        say.accept("Deleted " + model(number).path());
      }
    }
    save();
  }
}
