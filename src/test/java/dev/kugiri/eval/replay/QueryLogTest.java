package dev.kugiri.eval.replay;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.eval.replay.QueryLog.Asked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Solr's two logs, and a plain list. */
public final class QueryLogTest {
  @TempDir Path folder;

  /** The line of solr.log for a search of the core news, with these parameters after {@code q=}. */
  public static String solrLine(String query) {
    return "2026-04-01 09:30:00.123 INFO  (qtp1-23-null-7) [c: s: r: x:news t:null-7]"
        + " o.a.s.c.S.Request webapp=/solr path=/select params={q="
        + query
        + "} hits=3 status=0 QTime=2";
  }

  @Test
  void aLogGivesWhatVisitorsTypedTheMostFrequentFirst() throws IOException {
    String odd = "C++ & 50%　\"a=b\"} status=0";
    Path log =
        write(
            "\tat a.rotated.StackTrace(Cut.java:1)",
            solrLine(new ModifiableSolrParams().set("q", odd).toString().substring(2)),
            solrLine("京都&start=0&wt=json"),
            solrLine("京都&start=10"),
            solrLine("京都&isShard=true"),
            solrLine("京都&event=firstSearcher"),
            solrLine("京").replace("/select", "/suggest"),
            solrLine("*:*"),
            solrLine("{!related}12"),
            solrLine("100%"),
            solrLine("&json={\"query\":\"京都\"}"),
            "2026-04-01 09:30:01.000 WARN  (main) [] o.a.s.c.CoreContainer Not a search");
    assertEquals(List.of(new Asked("京都", 2), new Asked(odd, 1)), QueryLog.read(log).queries());
  }

  @Test
  void theRequestLogGivesTheSame() throws IOException {
    Path log =
        write(
            "127.0.0.1 - - [01/Apr/2026:09:30:00 +0000] \"GET"
                + " /solr/news/select?wt=json&q=%E4%BA%AC%E9%83%BD+2 HTTP/1.1\" 200 512",
            "127.0.0.1 - - [01/Apr/2026:09:30:01 +0000] \"POST /solr/news/select HTTP/1.1\" 200 9");
    assertEquals(List.of(new Asked("京都 2", 1)), QueryLog.read(log, "news").queries());
  }

  @Test
  void aNamedCollectionKeepsToItsOwnSearchesIfItHasAny() throws IOException {
    Path log =
        write(solrLine("京都"), solrLine("靴").replace("c: s: r: x:news", "c:shop s:1 r:2 x:shop_1"));
    assertEquals(List.of(new Asked("靴", 1)), QueryLog.read(log, "shop").queries());
    assertEquals(List.of(new Asked("京都", 1)), QueryLog.read(log, "news").queries());
    assertEquals(2, QueryLog.read(log, "alias").queries().size());
  }

  @Test
  void aListIsTakenAsItIsAndALogWithNoSearchIsRefused() throws IOException {
    assertEquals(
        List.of(new Asked("京都", 2), new Asked("2026-04-01 INFO", 1)),
        QueryLog.read(write("\uFEFF2026-04-01 INFO", "京都\r", "", " 京都")).queries());
    Path quiet = write("2026-04-01 09:30:01.000 WARN  (main) [] o.a.s.c.CoreContainer Started");
    String refusal = assertThrows(IOException.class, () -> QueryLog.read(quiet)).getMessage();
    assertTrue(refusal.contains("level INFO"), refusal);
  }

  private Path write(String... lines) throws IOException {
    return Files.write(folder.resolve("solr.log.1"), List.of(lines));
  }
}
