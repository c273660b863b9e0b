package dev.kugiri.solr;

import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A copy of the shipped configset, for a test to change as an operator would. */
public final class TestConfigset {
  /** The shipped files. Tests run in the project's folder. */
  public static final Path SHIPPED = Path.of("solr-config", "conf");

  private final Path conf;

  private TestConfigset(Path conf) {
    this.conf = conf;
  }

  /** Copies the shipped files into this folder. */
  public static TestConfigset copyTo(Path conf) throws IOException {
    Files.createDirectories(conf);
    try (Stream<Path> files = Files.list(SHIPPED)) {
      for (Path file : files.toList()) {
        Files.copy(file, conf.resolve(file.getFileName()));
      }
    }
    return new TestConfigset(conf);
  }

  public Path path() {
    return conf;
  }

  /** Overwrites the two models. */
  public TestConfigset models(WordModel words, TopicModel topics) throws IOException {
    return write("words.kugiri", words.toBytes()).write("topics.kugiri", topics.toBytes());
  }

  public TestConfigset write(String file, byte[] content) throws IOException {
    Files.write(conf.resolve(file), content);
    return this;
  }

  public TestConfigset write(String file, String content) throws IOException {
    Files.writeString(conf.resolve(file), content);
    return this;
  }

  /** Replaces every occurrence of some text, which the file must have. */
  public TestConfigset replace(String file, String text, String replacement) throws IOException {
    String content = Files.readString(conf.resolve(file));
    if (!content.contains(text)) {
      throw new AssertionError(file + " does not have " + text);
    }
    return write(file, content.replace(text, replacement));
  }

  /** Adds fields, types or copyFields. */
  public TestConfigset addToSchema(String xml) throws IOException {
    return replace("managed-schema.xml", "</schema>", xml + "</schema>");
  }

  /** Adds plugins or handlers. */
  public TestConfigset addToConfig(String xml) throws IOException {
    return replace("solrconfig.xml", "</config>", xml + "</config>");
  }
}
