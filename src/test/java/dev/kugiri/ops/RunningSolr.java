package dev.kugiri.ops;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.node.POJONode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.kugiri.cli.CommandRun;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.ops.setup.Installer;
import dev.kugiri.ops.setup.ModelFiles;
import dev.kugiri.solr.Requests;
import dev.kugiri.solr.TestConfigset;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.SolrServerException;

/** A collection over HTTP, and the commands that an operator runs on it. */
record RunningSolr(String url, Requests requests) {
  private static final String SCHEMA =
      """
      <schema name="news" version="1.7">
        <uniqueKey>id</uniqueKey>
        <field name="id" type="string" required="true"/>
        <field name="body" type="text_ja"/>
        <field name="secret" type="string" stored="false" docValues="false"/>
        <field name="views" type="long" indexed="false" stored="false"/>
        <field name="_version_" type="long" indexed="false" stored="false"/>
        <field name="_root_" type="string" stored="false" useDocValuesAsStored="false"/>
        <field name="_nest_path_" type="nest_path"/>
        <fieldType name="text_ja" class="solr.TextField">
          <analyzer><tokenizer name="japanese"/></analyzer>
        </fieldType>
        <fieldType name="string" class="solr.StrField"/>
        <fieldType name="long" class="solr.LongPointField"/>
        <fieldType name="nest_path" class="solr.NestPathField"/>
      </schema>
      """;

  private static final String CONFIG =
      """
      <config>
        <luceneMatchVersion>9.12</luceneMatchVersion>
        <updateHandler class="solr.DirectUpdateHandler2"><updateLog/></updateHandler>
        <requestHandler name="/select" class="solr.SearchHandler">
          <lst name="defaults"><str name="q">*:*</str><str name="df">body</str></lst>
        </requestHandler>
      </config>
      """;

  /** Makes a configset as a Kuromoji user has it, with nothing of Kugiri's. */
  static TestConfigset asKuromojiUser(TestConfigset configset) throws IOException {
    return configset.write("managed-schema.xml", SCHEMA).write("solrconfig.xml", CONFIG);
  }

  /** Writes a model folder, and installs it into these Solr homes. */
  static Path install(Path folder, WordModel words, TopicModel topics, List<Path> homes)
      throws IOException {
    new ModelFolder(folder).replace(words, topics, "");
    return install(folder, homes);
  }

  static Path install(Path folder, List<Path> homes) throws IOException {
    // The plugin's classes are on the tests' class path already, so any jar can stand for it.
    Path jar = folder.resolveSibling("kugiri-1.0.0.jar");
    new JarOutputStream(Files.newOutputStream(jar)).close();
    for (Path home : homes) {
      new Installer(home, line -> {}).install(jar, List.of(ModelFiles.read(folder)));
    }
    return folder;
  }

  /** The ids that /kugiri finds, in order. */
  List<String> found(String... params) throws IOException, SolrServerException {
    return requests.request("/kugiri", params).getResults().stream()
        .map(hit -> (String) hit.get("id"))
        .toList();
  }

  /** Sends commands to the Config API. Single quotes stand for double ones. */
  void configure(String commands) throws IOException {
    post("/config", commands);
  }

  void post(String path, String commands) throws IOException {
    SolrEndpoint.of(url)
        .change(path, SolrParameters.NONE, new POJONode(new RawValue(commands.replace('\'', '"'))));
  }

  /** Runs a command that must exit with 1, and gives its message. */
  String refusal(Object... command) {
    CommandRun run = run(command);
    assertEquals(1, run.status(), run.out());
    return run.err();
  }

  /** Runs a command with this collection as {@code --solr}. */
  CommandRun run(Object... command) {
    return CommandRun.of(Stream.concat(Stream.of(command), Stream.of("--solr", url)).toArray());
  }
}
