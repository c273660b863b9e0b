package dev.kugiri.solr;

import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.words.WordModel;
import java.util.List;
import java.util.Random;

/** Small models whose every result a reader can work out, and texts for them. */
public final class TestModels {
  public static final int RAILWAYS = 3;
  public static final int TEMPLES = 7;
  public static final int COOKING = 12;
  public static final int BASEBALL = 15;

  /** In the model, but no facet. */
  public static final int NOTICES = 9;

  /** An id of an earlier model, which training merged into {@link #RAILWAYS}. */
  public static final int MERGED = 1;

  /** An id of an earlier model that no topic took over. */
  public static final int RETIRED = 2;

  public static final int NEVER_ISSUED = 99;

  /** ホーム is both a platform and home plate. */
  private static final List<Topic> TOPICS =
      List.of(
          topic(RAILWAYS, "鉄道", true, "列車", "駅", "線路", "特急", "車両", "ホーム"),
          topic(TEMPLES, "寺院", true, "本堂", "仏像", "僧侶", "境内", "参拝", "庭園"),
          topic(NOTICES, "告知", false, "掲載", "更新", "転載", "禁止"),
          topic(COOKING, "料理", true, "出汁", "味噌", "豆腐", "昆布", "包丁", "野菜"),
          topic(BASEBALL, "野球", true, "投手", "打者", "走者", "球場", "試合", "ホーム"));

  public static final WordModel WORDS = words().build();
  public static final TopicModel MODEL = topics(WORDS).build();

  private TestModels() {}

  /** The builder of {@link #WORDS}, to make a model that differs from it. */
  public static WordModel.Builder words() {
    WordModel.Builder words = new WordModel.Builder();
    TOPICS.stream()
        .flatMap(topic -> topic.words().stream())
        .distinct()
        .forEach(word -> words.add(word, 100, true));
    List.of("京都", "写真").forEach(word -> words.add(word, 100, true));
    List.of("の", "と", "は", "が", "を", "に", "で").forEach(word -> words.add(word, 1000, false));
    return words;
  }

  /** The builder of {@link #MODEL}, for these words. */
  public static TopicModel.Builder topics(WordModel words) {
    TopicModel.Builder topics = TopicModel.builder().wordModel(words.fingerprint());
    TOPICS.forEach(topics::plainTopic);
    return topics.merged(MERGED, RAILWAYS);
  }

  /** A sentence of words that belong to this topic alone. */
  public static String about(int id) {
    return String.join("と", wordsOf(id).subList(0, 4)) + "。";
  }

  /** A text that mixes up to three topics in random parts, and may be too short to have any. */
  public static String randomText(Random random) {
    StringBuilder text = new StringBuilder();
    for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
      List<String> words = TOPICS.get(random.nextInt(TOPICS.size())).words();
      for (int count = 1 + random.nextInt(8); count > 0; count--) {
        text.append(words.get(random.nextInt(words.size()))).append('の');
      }
      text.append(random.nextBoolean() ? "京都。" : "写真。");
    }
    return text.toString();
  }

  private static List<String> wordsOf(int id) {
    return TOPICS.stream().filter(topic -> topic.id() == id).findFirst().orElseThrow().words();
  }

  private static Topic topic(int id, String label, boolean facet, String... words) {
    return new Topic(id, label, List.of(words), 0.2, facet);
  }
}
