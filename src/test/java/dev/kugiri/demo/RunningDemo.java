package dev.kugiri.demo;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.cli.Kugiri;
import dev.kugiri.client.SolrAccess;
import dev.kugiri.client.SolrEndpoint;
import dev.kugiri.client.SolrParameters;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** {@code kugiri demo} in a process of its own, ready for requests. */
record RunningDemo(Program program, URI address, Path folder) {
  /** Starts one that keeps its temporary files in this folder. */
  static RunningDemo start(Path temporary, Object... arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + temporary,
                "-Dkugiri.home=" + Path.of("").toAbsolutePath(),
                "-cp",
                System.getProperty("java.class.path"),
                Kugiri.class.getName(),
                "demo",
                "--port=0"));
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    Program program = new Program(command);
    Path folder = Path.of(program.await(Pattern.compile("Ready.* deletes (.+)\\R")));
    URI address = URI.create(program.await(Pattern.compile("Search page +(\\S+)")));
    return new RunningDemo(program, address, folder);
  }

  SolrEndpoint solr() throws IOException {
    return SolrEndpoint.of(address + "solr/kugiri", SolrAccess.from(Map.of()));
  }

  /** What /select answers to these names and values. */
  JsonNode select(String... namesAndValues) throws IOException {
    SolrParameters parameters = SolrParameters.NONE;
    for (int i = 0; i < namesAndValues.length; i += 2) {
      parameters = parameters.with(namesAndValues[i], namesAndValues[i + 1]);
    }
    return solr().get("/select", parameters);
  }

  int count(String... namesAndValues) throws IOException {
    return select(namesAndValues).at("/response/numFound").asInt();
  }

  /** Sends and commits an update, given as the maps and lists of its JSON. */
  void update(Object commands) throws IOException {
    solr()
        .post(
            "/update", SolrParameters.of("commit", true), new ObjectMapper().valueToTree(commands));
  }

  Path labelFile() {
    return folder.resolve("solr/kugiri/conf/topic-labels.txt");
  }

  /** Replaces the label file's rules, reloads the core, and gives the rules that were there. */
  String relabel(String rules) throws IOException {
    Path labels = labelFile();
    String before = Files.readString(labels);
    Files.writeString(labels, rules);
    solr()
        .getFromNode("/admin/cores", SolrParameters.of("action", "RELOAD").with("core", "kugiri"));
    return before;
  }

  /** Gives tests the demo of the bundled sample, which is started once for all of them. */
  static final class OfSample implements ParameterResolver {
    /** JUnit closes it after the last test. */
    private record Shared(RunningDemo demo, Path temporary) implements AutoCloseable {
      static Shared start() {
        try {
          Path temporary = Files.createTempDirectory("kugiri-test");
          return new Shared(RunningDemo.start(temporary), temporary);
        } catch (Exception e) {
          throw new AssertionError(e);
        }
      }

      @Override
      public void close() throws IOException {
        try {
          demo.program().stop();
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
        }
        IOUtils.rm(temporary);
      }
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getParameter().getType() == RunningDemo.class;
    }

    @Override
    public RunningDemo resolveParameter(ParameterContext parameter, ExtensionContext context) {
      return context
          .getRoot()
          .getStore(ExtensionContext.Namespace.GLOBAL)
          .getOrComputeIfAbsent(Shared.class, key -> Shared.start(), Shared.class)
          .demo();
    }
  }
}
