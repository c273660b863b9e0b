package dev.kugiri.ops;

import static dev.kugiri.solr.Requests.doc;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kugiri.cli.CommandRun;
import dev.kugiri.folder.ModelFolder;
import dev.kugiri.solr.TestConfigset;
import dev.kugiri.solr.TestCore;
import dev.kugiri.topics.Topic;
import dev.kugiri.train.Sample;
import dev.kugiri.train.topics.prepare.Guidance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** Runs what the manual shows. */
class ManualTest {
  private static final Path DOCS = Path.of("docs");

  @TempDir Path folder;

  @Test
  void everyQueryFindsSomethingInTheSample() throws Exception {
    TestConfigset configset = TestCore.prepare(folder);
    for (String model :
        List.of(ModelFolder.WORDS, ModelFolder.TOPICS, ModelFolder.MEANING, ModelFolder.PHRASES)) {
      configset.write(model, Files.readAllBytes(Sample.MODEL.file(model)));
    }
    try (TestCore core = TestCore.start(folder)) {
      core.index(
          Sample.DOCUMENTS.stream()
              .map(
                  each -> doc("id", each.id(), "title", each.title(), "text", each.values().get(1)))
              .toList());
      List<Executable> checks = new ArrayList<>();
      for (Path page : pages()) {
        for (String query : blocks(page, "query").stream().flatMap(String::lines).toList()) {
          checks.add(() -> assertTrue(isAnswered(core, query), page + ": " + query));
        }
      }
      assertTrue(checks.size() > 20, "The manual has only " + checks.size() + " queries.");
      assertAll(checks);
    }
  }

  /** Whether the line gives some of the documents, a completion, a correction, or counts alone. */
  private static boolean isAnswered(TestCore core, String query) throws Exception {
    String[] parameters =
        Stream.of(query.replaceFirst("^/\\w+\\?", "").split("&"))
            .flatMap(pair -> Stream.of(pair.split("=", 2)))
            .toArray(String[]::new);
    if (query.contains("suggest.q=")) {
      return core
          .request("/suggest", parameters)
          .getSuggesterResponse()
          .getSuggestedTerms()
          .values()
          .stream()
          .anyMatch(terms -> !terms.isEmpty());
    }
    QueryResponse response = core.select(parameters);
    if (query.contains("spellcheck=true")) {
      return response.getSpellCheckResponse().getCollatedResult() != null;
    }
    if (query.contains("rows=0") && query.contains("facet.field=")) {
      return response.getFacetFields().get(0).getValueCount() > 0;
    }
    long hits = response.getResults().getNumFound();
    return hits > 0 && hits < Sample.DOCUMENTS.size();
  }

  @Test
  void theSnippetsAddSearchAndFacetsToAKuromojiCore() throws Exception {
    List<String> xml = blocks(DOCS.resolve("reference/configset.md"), "xml");
    RunningSolr.asKuromojiUser(TestCore.prepare(folder))
        .models(Sample.MODEL.words(), Sample.MODEL.topics())
        .addToSchema(xml.get(0))
        .addToConfig(xml.get(1));
    try (TestCore core = TestCore.start(folder)) {
      core.index(doc("id", "1", "body", "ドライバーはトラックで貨物を倉庫へ運ぶ。"));
      Topic freight =
          Sample.MODEL.topics().topics().stream()
              .filter(topic -> topic.words().contains("荷主"))
              .findFirst()
              .orElseThrow();
      QueryResponse response =
          core.request(
              "/kugiri",
              "q",
              "\"で貨物を倉\"",
              "topics",
              "true",
              "fq",
              "{!topic}" + freight.id(),
              "fl",
              "[topics]");
      assertEquals(1, response.getResults().getNumFound());
      assertTrue(response.getResponse().get("topics").toString().contains("count=1"));
      assertEquals(0L, core.status().get("pending"));
    }
  }

  @Test
  void everyRecipeFindsWhatItSays() throws Exception {
    Path page = DOCS.resolve("recipes.md");
    TestCore.prepare(folder)
        .models(Sample.STARTER.words(), Sample.STARTER.topics())
        .addToConfig(blocks(page, "xml").get(0))
        .write("elevate.xml", blocks(page, "xml").get(1));
    try (TestCore core = TestCore.start(folder)) {
      for (String line : String.join("", blocks(page, "documents")).lines().toList()) {
        SolrInputDocument document = new SolrInputDocument();
        new ObjectMapper()
            .readValue(line, new TypeReference<Map<String, Object>>() {})
            .forEach(document::addField);
        core.index(document);
      }
      List<MatchResult> recipes =
          matches("(/\\w+)\\?(.*) → (.*)", String.join("", blocks(page, "recipe")));
      assertEquals(10, recipes.size());
      for (MatchResult recipe : recipes) {
        assertEquals(
            List.of(recipe.group(3).split(" ")),
            core.request(recipe.group(1), recipe.group(2).split("[&=]")).getResults().stream()
                .map(hit -> hit.get("id"))
                .toList(),
            recipe.group());
      }
    }
  }

  @Test
  void theExampleFilesPassTheCheck() throws IOException {
    CommandRun.of(
            "check",
            file("overrides"),
            "--labels",
            file("labels"),
            "--synonyms",
            file("synonyms"),
            "--model",
            Sample.MODEL.path())
        .succeeded();
    assertEquals(
        "東京 都\n",
        CommandRun.withInput(
                "東京都", "segment", "--model", Sample.MODEL.path(), "--overrides", file("overrides"))
            .succeeded()
            .out());
    assertEquals(2, Guidance.readSeeds(file("seeds")).size());
  }

  @Test
  void everyCommandHasTheOptionsShownAndEveryLinkItsTarget() throws IOException {
    for (Path page : pages()) {
      String text = Files.readString(page);
      for (MatchResult call : matches("(?m)^(?:\\./)?kugiri ([a-z]+)(.*)", text)) {
        String help = CommandRun.of(call.group(1), "--help").succeeded().out();
        matches("--[a-z-]+", call.group(2))
            .forEach(option -> assertTrue(help.contains(option.group()), call.group()));
      }
      for (MatchResult link : matches("]\\((?!https:)([^)#]*)(?:#([^)]+))?\\)", text)) {
        Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
        assertTrue(
            Files.exists(target)
                && (link.group(2) == null || anchors(target).contains(link.group(2))),
            page + " links to " + link.group());
      }
    }
  }

  private static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(DOCS)) {
      return Stream.concat(
              docs,
              Stream.of(Path.of("README.md"), Path.of("README.ja.md"), Path.of("CHANGELOG.md")))
          .filter(page -> page.toString().endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  /** The names that GitHub gives the headings: "Filters and `like`" is filters-and-like. */
  private static List<String> anchors(Path page) throws IOException {
    return matches("(?m)^#+ (.*)", Files.readString(page)).stream()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-'))
        .toList();
  }

  private Path file(String kind) throws IOException {
    Path page = DOCS.resolve(kind.equals("labels") ? "facets.md" : "formats.md");
    return Files.writeString(folder.resolve(kind + ".txt"), blocks(page, kind).get(0));
  }

  private static List<String> blocks(Path page, String kind) throws IOException {
    return matches("(?s)```" + kind + "\n(.*?)```", Files.readString(page)).stream()
        .map(block -> block.group(1))
        .toList();
  }

  private static List<MatchResult> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().toList();
  }
}
