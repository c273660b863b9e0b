package dev.kugiri.solr;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.kugiri.corpus.Document;
import dev.kugiri.suggest.SmallSite;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.util.NamedList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The models know every document, and a filter hides some at random. No handler then names what
 * only those have, and nothing is suggested on their account.
 */
class HiddenDocumentsTest {
  private static final int SUBJECTS = 12;
  private static final int ROUNDS = 4;
  private static final String KANA = "カキクケコサシスセソタチツテトナニヌネノマミムメモラリルレロ";
  private static final List<String> JOINTS = List.of("が、", "を見た。", "について、", "はよい。");

  /** All subjects draw on these, so a hidden name's companions are words of visible documents. */
  private static final List<String> WORDS = List.of("買収", "閉鎖", "解雇", "工場", "決算", "製品", "研究", "輸出");

  private static final Random RANDOM = new Random(1);

  /** By subject: a name, an identifier, and three of the shared words. */
  private static final List<List<String>> PHRASES =
      Stream.generate(HiddenDocumentsTest::subject).limit(SUBJECTS).toList();

  private static TestCluster cluster;
  private static List<Requests> sites;

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    List<Document> documents = new ArrayList<>();
    TopicModel.Builder topics = TopicModel.builder().wordModel(SmallSite.WORDS.fingerprint());
    for (int subject = 0; subject < SUBJECTS; subject++) {
      List<String> phrases = PHRASES.get(subject);
      topics.plainTopic(new Topic(subject + 1, phrases.get(0), phrases, 0.3, true, phrases.get(1)));
      for (int copy = 0; copy < JOINTS.size(); copy++) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < phrases.size(); i++) {
          text.append(phrases.get(i)).append(JOINTS.get((i + copy) % JOINTS.size()));
        }
        documents.add(Document.of(subject + "-" + copy, text.toString()));
      }
    }
    cluster = TestCluster.start(folder.resolve("cluster"), 1);
    TestConfigset configset =
        TestConfigset.copyTo(folder.resolve("conf"))
            .models(SmallSite.WORDS, topics.build())
            .write("phrases.kugiri", SmallSite.train(documents, 1).toBytes());
    sites =
        List.of(
            cluster.create("one", configset, 1, 1, 0, 0),
            cluster.create("two", configset, 2, 1, 0, 0));
    for (Requests site : sites) {
      for (Document each : documents) {
        int subject = Integer.parseInt(each.id().split("-")[0]);
        String title = PHRASES.get(subject).get(0) + "の" + PHRASES.get(subject).get(2);
        site.client()
            .add(
                Requests.doc(
                    "id", each.id(), "subject_i", subject, "title", title, "text", each.values()));
      }
      site.client().commit();
    }
  }

  @AfterAll
  static void stop() throws Exception {
    cluster.stop();
  }

  @Test
  void noResponseHasAStringThatOnlyHiddenDocumentsHave() throws Exception {
    Random random = new Random(2);
    for (int round = 0; round < ROUNDS; round++) {
      List<Integer> hidden = random.ints(0, SUBJECTS).distinct().limit(3).boxed().toList();
      List<String> secrets =
          hidden.stream().flatMap(each -> PHRASES.get(each).stream().limit(2)).toList();
      Requests site = sites.get(round % 2);
      String filter = filter(hidden, round / 2);
      for (String secret : secrets) {
        String start = secret.substring(0, 4);
        String slip = start + secret.substring(3);
        String word = WORDS.get(random.nextInt(WORDS.size()));
        assertTrue(answers(site, "*:*", start).contains(secret), secret);
        assertTrue(answers(site, "*:*", slip).contains(secret), secret);
        for (String typed :
            List.of(start, slip, word, word + " ", word + " " + start, slip + "の値段")) {
          String answers = answers(site, filter, typed);
          secrets.forEach(each -> assertFalse(answers.contains(each), typed + " " + answers));
        }
      }
    }
  }

  @Test
  void aHiddenNameIsCompletedAsOneThatNoDocumentHas() throws Exception {
    Random random = new Random(3);
    for (int round = 0; round < ROUNDS; round++) {
      int hidden = random.nextInt(SUBJECTS);
      String secret = PHRASES.get(hidden).get(0);
      String unknown = name(random);
      Requests site = sites.get(round % 2);
      String filter = filter(List.of(hidden), round / 2);
      assertFalse(completions(site, "*:*", secret + " ", "q.op", "OR").isEmpty());
      for (String form :
          List.of(
              "%s ", "-%s ", "%s OR ", "%s か", "%sの", "工場 OR %s ", "%s はどうなりましたか ", "工場 -%s ")) {
        for (String operator : List.of("AND", "OR")) {
          assertEquals(
              completions(site, filter, form.formatted(unknown), "q.op", operator),
              completions(site, filter, form.formatted(secret), "q.op", operator).stream()
                  .map(each -> each.replace(secret, unknown))
                  .toList(),
              form + operator);
        }
      }
    }
  }

  /** An ordinary filter, or one that sees only a query's own hits. */
  private static String filter(List<Integer> hidden, int kind) {
    List<String> each = hidden.stream().map("abs(sub(subject_i,%d))"::formatted).toList();
    return kind == 0
        ? "-subject_i:(" + String.join(" ", hidden.stream().map(String::valueOf).toList()) + ")"
        : "{!frange l=1 cache=false cost=200}min(1," + String.join(",", each) + ")";
  }

  /** All that the handlers say to this text, with every feature on. */
  private static String answers(Requests site, String filter, String typed) throws Exception {
    String features =
        "spellcheck true spellcheck.count 9 spellcheck.maxCollations 9 topics true"
            + " topics.mincount 0 hl true fl *,[topics] spellcheck.maxResultsForSuggest 99";
    String[] params =
        Stream.concat(Stream.of(features.split(" ")), Stream.of("fq", filter, "q", typed))
            .toArray(String[]::new);
    NamedList<Object> search = site.select(params).getResponse();
    return search.jsonStr() + completions(site, filter, typed, "suggest.count", "100");
  }

  private static List<String> completions(
      Requests site, String filter, String typed, String name, String value) throws Exception {
    QueryResponse response =
        site.request("/suggest", "fq", filter, "suggest.q", typed, name, value);
    return response.getSuggesterResponse().getSuggestedTerms().get("kugiri");
  }

  private static List<String> subject() {
    List<String> words = new ArrayList<>(WORDS);
    Collections.shuffle(words, RANDOM);
    StringBuilder identifier = new StringBuilder();
    RANDOM.ints(9, 'a', 'z' + 1).forEach(identifier::appendCodePoint);
    identifier.insert(6, '_');
    return List.of(name(RANDOM), identifier.toString(), words.get(0), words.get(1), words.get(2));
  }

  private static String name(Random random) {
    StringBuilder name = new StringBuilder();
    IntStream.range(0, 7).forEach(i -> name.append(KANA.charAt(random.nextInt(KANA.length()))));
    return name.toString();
  }
}
