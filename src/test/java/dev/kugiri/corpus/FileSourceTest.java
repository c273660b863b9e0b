package dev.kugiri.corpus;

import static dev.kugiri.corpus.Sources.assertRefused;
import static dev.kugiri.corpus.Sources.documents;
import static dev.kugiri.corpus.Sources.ids;
import static dev.kugiri.corpus.Sources.tally;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them give the clean file's documents, or say where and why not. */
class FileSourceTest {
  private static final List<Document> EXPECTED =
      List.of(
          new Document("1", "駅", List.of("駅", "列車が,\n\"来た\"。")),
          new Document("2", "", List.of("𠮷野の桜")));
  private static final String FIRST =
      "{\"id\":1,\"title\":\"駅\",\"text\":\"列車が,\\n\\\"来た\\\"。\",\"n\":[1,{\"a\":2}]}";
  private static final String SECOND = "{\"text\":[\"𠮷野の桜\"],\"title\":null,\"_id\":\"2\"}";
  private static final Map<String, String> CLEAN =
      Map.of(
          "jsonl",
          FIRST + "\n" + SECOND + "\n",
          "json",
          "[\n" + FIRST + ",\n" + SECOND + "\n]\n",
          "csv",
          "id,title,text\n1,駅,\"列車が,\n\"\"来た\"\"。\"\n2,,𠮷野の桜\n",
          "tsv",
          "id\ttitle\ttext\n1\t駅\t\"列車が,\n\"\"来た\"\"。\"\n2\t\t𠮷野の桜\n");

  @TempDir Path folder;

  private Path write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.write(folder.resolve(name), bytes);
  }

  private DocumentSource file(String name, String text, String... fields) throws IOException {
    Path path = write(name, text.getBytes(UTF_8));
    return DocumentSource.files(List.of(path), null, UTF_8, new Fields(List.of(fields), null));
  }

  private static byte[] gzip(String text, int times) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      for (int i = 0; i < times; i++) {
        out.write(text.getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }

  @ParameterizedTest
  @ValueSource(strings = {"jsonl", "json", "csv", "tsv"})
  void everyWayOfSavingGivesTheSameDocuments(String format) throws IOException {
    String clean = CLEAN.get(format);
    for (String saved :
        List.of(
            clean,
            "\uFEFF" + clean,
            clean.replace("\n", "\r\n"),
            clean.replace("\n", "\r"),
            "\n \n" + clean + "\n\n\u3000\n",
            clean.strip(),
            clean.replace("text", "TEXT").replace("title", "Title").replace("id", "ID"))) {
      assertEquals(EXPECTED, documents(file("a." + format, saved)), saved);
    }
    assertEquals(
        EXPECTED, documents(DocumentSource.files(write("A." + format + ".GZ", gzip(clean, 1)))));
    List<Path> wide = List.of(write("a." + format, clean.getBytes(UTF_16)));
    assertEquals(EXPECTED, documents(DocumentSource.files(wide, null, UTF_16, Fields.DEFAULT)));
  }

  @Test
  void tablesMayHaveATitleEmptyRowsAndAnotherSeparator() throws IOException {
    DocumentSource source =
        file(
            "a.csv",
            "sep=;\n\"記事一覧;;\n;;\n ID ;Title;text;\n1;駅;\"列車が,\n\"\"来た\"\"。\";\n;;\n2;;𠮷野の桜\n");
    assertEquals(EXPECTED, documents(source));
    assertEquals(Map.of("lines above a header", 2L), tally(source).skipped());
    assertEquals(EXPECTED, documents(file("a.csv", CLEAN.get("tsv"))));
  }

  @Test
  void aTitleThatIsAFieldsNameIsNotTheHeader() throws IOException {
    assertEquals(EXPECTED, documents(file("a.csv", "Title,,\n" + CLEAN.get("csv"))));
  }

  @Test
  void aHeaderMayBeSpacedOutOrBrokenOverLines() throws IOException {
    for (String header : List.of("番号,\"電話\r\n番号\",内容", "番号,電話,\"内\n容\"", "番号,電　話,内　容")) {
      assertEquals(
          List.of(Document.of("#1", "本文")), documents(file("a.csv", header + "\n1,0,本文", "内容")));
    }
    assertRefused(file("a.csv", "番号,\"事業の\n内容\"\n1,本文", "内容"), "--field: 事業の内容, 番号");
  }

  @Test
  void aTablesTitleIsNoHintAndItsNotesAreNoDocuments() throws IOException {
    String table = "施設一覧,,\n,,\n番号,名称,内容\n1,,\n2,図書館,絵本\n3,公民館,\n※注,,\n出典\n";
    assertRefused(file("a.csv", table), "line 3", "--field: 内容, 名称, 番号");
    DocumentSource source = file("a.csv", table, "内容").includingEmpty();
    assertEquals(List.of("#1", "#2", "#3"), ids(source));
    assertEquals(2, tally(source).skipped().get("notes below a table"));
  }

  @Test
  void theTitleIsReadBesideANamedFieldAndDoesNotStandInForIt() throws IOException {
    assertEquals(
        List.of(new Document("#1", "題", List.of("題", "本文"))),
        documents(file("a.jsonl", "{\"body\":\"本文\",\"title\":\"題\"}", "body")));
    write("b.jsonl", "{\"title\":\"題\"}".getBytes(UTF_8));
    assertRefused(
        DocumentSource.files(List.of(folder), null, UTF_8, new Fields(List.of("body"), null)),
        "b.jsonl");
  }

  @Test
  void htmlLosesItsMarkupOnlyWhenAskedTo() throws IOException {
    String html = "<p class='lead'><b>京</b>都 &amp; 奈良<script>var x;</script></p>";
    DocumentSource source = file("a.csv", "title,text\n<br>," + html + "\n,<hr>");
    assertEquals(List.of("<br>", html), documents(source).get(0).values());
    assertEquals(List.of(Document.of("#1", "京都 & 奈良")), documents(source.strippingHtml()));
    assertRefused(file("site/page.html", html), "--html");
    assertEquals(
        List.of(Document.of("page.html", "京都 & 奈良")),
        documents(DocumentSource.files(folder.resolve("site")).strippingHtml()));
  }

  @Test
  void filesJoinedEndToEndGiveTheDocumentsOfBoth() throws IOException {
    for (String format : List.of("jsonl", "csv")) {
      String twice = ("\uFEFF" + CLEAN.get(format)).repeat(2);
      assertEquals(List.of("1", "2", "1", "2"), ids(file("a." + format, twice)));
    }
  }

  @Test
  void readsWhatSolrTakesAndGives() throws IOException {
    String commands =
        "{\"add\":{\"doc\":" + FIRST + "},\"add\":{\"doc\":" + SECOND + "},\"commit\":{}}";
    String response = "{\"responseHeader\":{},\"response\":{\"docs\":" + CLEAN.get("json") + "}}";
    for (String json : List.of(commands, response)) {
      assertEquals(EXPECTED, documents(file("a.json", json)));
      assertEquals(Map.of(), tally(file("a.json", json)).skipped());
    }
    String nested =
        "[{'id':'p','text':'親','meta':{'title':'x'},'notes':[{'id':'c','text':'子'}],"
            + "'_childDocuments_':[{'text':'孫'}]}]";
    assertEquals(List.of("c", "#2", "p"), ids(file("a.json", nested.replace('\'', '"'))));
  }

  @Test
  void aTextFileIsADocumentALineAloneAndOneDocumentInAFolder() throws IOException {
    assertEquals(
        List.of(Document.of("#1", "一行目"), Document.of("#2", "二行目")),
        documents(file("b/a.txt", "\uFEFF一行目\r\n\u3000\r\n二行目")));
    write("a.jsonl", SECOND.getBytes(UTF_8));
    write("b/empty.txt", new byte[0]);
    write("b/photo.png", new byte[] {-1});
    write(".git/c.txt", new byte[] {-1});
    DocumentSource source = DocumentSource.files(folder);
    assertEquals(
        List.of(EXPECTED.get(1), Document.of("b/a.txt", "一行目\n\u3000\n二行目")), documents(source));
    assertEquals(
        List.of(
            "Skipped documents with no text: 1; files of other formats: 1;"
                + " hidden files and folders: 1."),
        tally(source).warnings());
    assertEquals(List.of("2", "b/a.txt", "b/empty.txt"), ids(source.includingEmpty()));
  }

  @Test
  void namedFieldsComeInTheOrderGivenAndAnotherFieldBesideThem() throws IOException {
    Path path = write("a.csv", "sku,body,title_ja,body,tag\nA,一,題,二,寺\n".getBytes(UTF_8));
    List<Object> seen = new ArrayList<>();
    DocumentSource.files(List.of(path), null, UTF_8, new Fields(List.of("title_ja", "body"), "sku"))
        .forEach("tag", (document, tags) -> seen.addAll(List.of(document, tags)));
    assertEquals(List.of(new Document("A", "題", List.of("題", "一", "二")), List.of("寺")), seen);
  }

  @Test
  void aMissingFieldIsNamedWithThoseThatWouldWork() throws IOException {
    assertRefused(
        file("a.jsonl", "{\"id\":\"1\",\"body\":\"本文\",\"n\":1}"), "a.jsonl", "--field: body, id");
    assertRefused(file("a.jsonl", FIRST, "text", "bdy"), "\"bdy\"", "--field: text, title");
    assertRefused(file("a.csv", "\nid,body\n1,本文\n"), "a.csv, line 2", "--field: body, id");
  }

  @Test
  void aMissingFieldOfATableFailsBeforeAnyDocument() throws IOException {
    List<Document> seen = new ArrayList<>();
    DocumentSource source = file("a.csv", CLEAN.get("csv"), "text", "bdy");
    assertThrows(IOException.class, () -> source.forEach(seen::add));
    assertEquals(List.of(), seen);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a.jsonl | {'text':'a'}~~{'text':'b'~{'text':'c'} | in the record from line 3",
        "a.jsonl | {'text':'a'}~{'text':'b | line 2: not valid JSON",
        "a.jsonl | 記事一覧~{'text':'a'} | line 1: not valid JSON",
        "a.json  | [{'text':'a'},~'b'] | line 2: a document must be a JSON object",
        "a.json  | [{'text':'a'} | not valid JSON",
        "a.jsonl | {'text':{'set':'a'}} | line 1: field 'text' holds an object",
        "a.csv   | id,text~1,'a~b'~2,c,d | line 4: 3 cells, but the header has 2",
        "a.csv   | 題~id,text~1,a~2,'b~3,c | line 4: a quoted cell is not closed",
        "a.xlsx  | PK | --input-format",
        "a.txt.gz| plain | not a gzip file"
      })
  void aFaultIsNamedWithItsFileAndLine(String name, String text, String cause) throws IOException {
    assertRefused(
        file(name, text.replace('~', '\n').replace('\'', '"')), name, cause.replace('\'', '"'));
  }

  @Test
  void anotherEncodingIsRefusedAtItsLineUntilItIsNamed() throws IOException {
    Charset windows = Charset.forName("windows-31j");
    Path path = write("a.csv", ("text\n" + "ascii\n".repeat(9000) + "①表示\n").getBytes(windows));
    assertRefused(DocumentSource.files(path), "a.csv, line 9002", "not UTF-8", "--encoding");
    DocumentSource named = DocumentSource.files(List.of(path), null, windows, Fields.DEFAULT);
    assertEquals(List.of("①表示"), documents(named).get(9000).values());
    assertRefused(DocumentSource.files(write("a.txt", "abc".getBytes(UTF_16LE))), "--encoding");
    Path marked = write("a.txt", "\uFEFF寺院".getBytes(UTF_8));
    assertRefused(DocumentSource.files(List.of(marked), null, windows, Fields.DEFAULT), "line 1");
  }

  @Test
  void aTruncatedArchiveIsNotTakenForAShorterFile() throws IOException {
    byte[] whole = gzip(CLEAN.get("jsonl"), 1000);
    Path path = write("a.jsonl.gz", Arrays.copyOf(whole, whole.length - 20));
    assertRefused(DocumentSource.files(path), "a.jsonl.gz", "truncated");
  }

  @Test
  void nestingHasALimit() throws IOException {
    String deepest = "{\"text\":\"a\",\"n\":" + "[".repeat(63) + "]".repeat(63) + "}";
    assertEquals(1, tally(file("a.json", deepest)).documents());
    assertRefused(file("a.json", "[" + deepest + "]"), "line 1", "limit of 64 levels");
  }

  @Test
  void anEndlessRecordIsRefusedInEveryFormat() throws IOException {
    byte[] megabyte = gzip("a".repeat(1 << 20), 1);
    for (Map.Entry<String, String> start :
        Map.of("jsonl", "\n{\"text\":\"", "csv", "text\n\"", "txt", "\n").entrySet()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      bytes.write(gzip(start.getValue(), 1));
      for (int i = 0; i < 4096; i++) {
        bytes.write(megabyte);
      }
      Path path = write("a." + start.getKey() + ".gz", bytes.toByteArray());
      assertRefused(DocumentSource.files(path), "line 2", "longer than the limit");
    }
  }
}
