package dev.kugiri.deploy;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.kugiri.ops.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.lucene.util.IOUtils;

/**
 * What one run of deploy leaves for the next, in a file of the models' folder. Models go by the
 * numbers of their folders, and 0 is none. Each step is written before it is taken, so a run that
 * was killed can be finished.
 */
@JsonAutoDetect(fieldVisibility = Visibility.ANY)
final class Ledger {
  static final String NAME = "deploy.json";

  /** The name of the collection that the folder is for; empty in a new folder. */
  String collection = "";

  /** The model that was last rolled out to the end, and the one before it. */
  int current;

  int previous;

  /** A model that is trained, and not yet rolled out to the end. */
  int next;

  /** A fingerprint of the settings with which {@link #next} was trained. */
  String nextSettings = "";

  /** The files with which it passed the gate, or was accepted; empty if it has not. */
  String passed = "";

  /** Whether a rollback to {@link #current} has begun, and has not ended. */
  boolean returning;

  /** The first topic id that no model has had, be it one that was rolled back or discarded. */
  int freeId;

  /** The options for train that were given, each with its values. */
  Map<String, List<String>> training = new TreeMap<>();

  /** The numbers of the folders that deploy made, and has not deleted. */
  Set<Integer> made = new TreeSet<>();

  /** The files that were put into a Solr home, and may still be there. */
  Set<String> installed = new TreeSet<>();

  static Ledger in(Path folder) throws IOException {
    Path file = folder.resolve(NAME);
    try {
      return Files.exists(file) ? Json.MAPPER.readValue(file.toFile(), Ledger.class) : new Ledger();
    } catch (JsonProcessingException e) {
      throw new IOException(
          file
              + " is damaged: "
              + e.getOriginalMessage()
              + ". Delete it, and deploy starts from the live model.",
          e);
    }
  }

  void writeTo(Path folder) throws IOException {
    write(
        folder.resolve(NAME), Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(this));
  }

  /** Writes a file whole or not at all. */
  static void write(Path file, byte[] content) throws IOException {
    Path partial = file.resolveSibling("." + file.getFileName() + ".partial");
    IOUtils.fsync(Files.write(partial, content), false);
    Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
  }
}
