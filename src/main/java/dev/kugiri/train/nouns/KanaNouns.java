package dev.kugiri.train.nouns;

import dev.kugiri.corpus.Document;
import dev.kugiri.lucene.grammar.ClosedClasses;
import dev.kugiri.nouns.Follower;
import dev.kugiri.nouns.NounFinder;
import dev.kugiri.nouns.Run;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import dev.kugiri.words.WordModel;
import dev.kugiri.words.WordTrie;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Learns which hiragana belong to nouns, as in 支払い and ごみ, and not to the grammar around them. Each
 * candidate is counted wherever {@link NounFinder} would take it, and the evidence is that case
 * particles follow.
 *
 * @lucene.internal
 */
public final class KanaNouns {
  /**
   * A noun made of a verb ends in the i-row or the e-row, and one made of an adjective in さ. Kana
   * that can be a particle mostly are one, but for those of 広がり. 勝つため and 多いとき are two words.
   */
  private static final Pattern OKURIGANA =
      Pattern.compile(
          "[てくらば]|ども|[がかな][りれ]|(?![%sかだなよ]|[うくぐすつぬぶむるたい]..|.*([こそさ]れ|た[ちり]|だけ|[のを]))"
                  .formatted(ClosedClasses.CASE_PARTICLES)
              + ".{0,2}[いきぎしじちびみりえけげせぜねべめれさ]");

  private static final int LONGEST_OKURIGANA = 3;

  /** Pronouns, and what starts as few words do and so is a piece: the ろみ of とろみ. */
  private static final Pattern NO_NOUN = Pattern.compile("[こそあど]([れこ].?|ちら|の.*)|[らりるれろんっゃゅょを].*");

  /** What ends so stands before any noun, as いわゆる and すでに do. */
  private static final String MODIFIER_ENDINGS = "るたいてにのはでもがを";

  /** 受け is mostly a verb, but a noun in 受けが; the し of 発表し is next to never one. */
  private static final double LEAST_SHARE = 0.03;

  /** A word in hiragana is easily an ending, so it needs its evidence more than once. */
  private static final int FEWEST = 2;

  /** Or else other particles follow so many of its uses, as they seldom do an adverb. */
  private static final double BEFORE_PARTICLES = 0.3;

  /**
   * A word starts a name if so many of its uses go on with one character, as in さいたま市. An adverb
   * goes on in all ways.
   */
  private static final double IN_NAME = 0.15;

  /** A field in hiragana is a noun if it is in as many documents as a facet needs, ... */
  private static final double IN_FIELDS = 0.002;

  /** ... and has no more characters than this, which a sentence has. */
  private static final int LONGEST_FIELD = 6;

  /** About so much text is read, spread over the corpus. */
  private static final long CHARACTERS = 6_000_000;

  private static final class Use {
    int all;
    int asNoun;
    int beforeParticle;

    /** By the kanji or katakana that follows, how often it does. */
    final Map<Integer, Integer> next = new HashMap<>();

    boolean isNoun(int fewest) {
      return asNoun >= Math.max(fewest, LEAST_SHARE * all);
    }
  }

  private final WordModel words;
  private final Map<String, Boolean> isOkurigana = new HashMap<>();
  private final Map<String, Use> endings = new HashMap<>();
  private final Map<String, Use> hiraganaWords = new HashMap<>();
  private final Map<String, Integer> fields = new HashMap<>();

  private KanaNouns(WordModel words) {
    this.words = words;
  }

  /** The finder for a corpus. The word model only proposes words that start in hiragana. */
  public static NounFinder learn(List<Document> documents, WordModel words) {
    KanaNouns census = new KanaNouns(words);
    long every = 1 + documents.stream().mapToLong(Document::length).sum() / CHARACTERS;
    for (int d = 0; d < documents.size(); d += (int) every) {
      documents.get(d).values().forEach(census::count);
    }
    return new NounFinder(census.nouns(documents.size() / every));
  }

  private void count(String value) {
    NormalizedText text = NormalizedText.of(value);
    Run all = new Run(value, text, 0, text.length());
    for (int at = 0; at < text.length(); at++) {
      if (text.script(at) == Script.HIRAGANA && NounFinder.mayStartKana(text, at)) {
        countWords(all, at);
        if (all.isBorder(at)) {
          countField(all, at);
        }
        if (all.script(at - 1) == Script.KANJI && !NounFinder.startsConjunction(text, at - 1)) {
          countEndings(all, at);
        }
      }
    }
  }

  private void countEndings(Run all, int from) {
    // What may follow any compound goes with two kanji, so that 見直し says nothing of 製作し.
    boolean compound = all.script(from - 2) == Script.KANJI && all.isAny(from, "しさくば");
    if (all.script(from - 2) == Script.KANJI && all.isAny(from, "ら")) {
      return; // A plural, as in 住民ら.
    }
    int stem = compound ? from - 2 : from - 1;
    for (int to = from + 1;
        to <= from + LONGEST_OKURIGANA && all.script(to - 1) == Script.HIRAGANA;
        to++) {
      Run noun = all.part(stem, to);
      if (NounFinder.mayEndKana(all.text(), to)
          && isOkurigana.computeIfAbsent(
              all.text().substring(from, to), kana -> OKURIGANA.matcher(kana).matches())) {
        Use use = endings.computeIfAbsent(noun.normalized(), absent -> new Use());
        use.all++;
        use.asNoun +=
            all.isBorder(to) || (all.script(to) == Script.HIRAGANA && noun.follower().marksNoun)
                ? 1
                : 0;
      }
    }
  }

  private void countWords(Run all, int from) {
    WordTrie trie = words.trie();
    int node = trie.step(WordTrie.ROOT, all.text().codePoint(from));
    for (int to = from + 2;
        node != WordTrie.NONE
            && all.script(from + 1) == Script.HIRAGANA
            && all.script(to - 1).isJapanese();
        to++) {
      node = trie.step(node, all.text().codePoint(to - 1));
      int id = node == WordTrie.NONE ? WordModel.UNKNOWN : trie.value(node);
      if (id != WordModel.UNKNOWN && words.isContent(id) && NounFinder.mayEndKana(all.text(), to)) {
        Use use = hiraganaWords.computeIfAbsent(words.word(id), absent -> new Use());
        use.all++;
        Run word = all.part(from, to);
        Follower follower = word.follower();
        use.asNoun += follower == Follower.OBJECT ? 1 : 0;
        if (all.script(from - 1) != Script.KANJI && !all.isAny(to - 1, MODIFIER_ENDINGS)) {
          boolean isField = all.isBorder(from) && all.isBorder(to);
          use.beforeParticle += follower.marksNoun || isField ? 1 : 0;
          if (all.script(to) == Script.KANJI || all.script(to) == Script.KATAKANA) {
            use.next.merge(all.text().codePoint(to), 1, Integer::sum);
          }
        }
      }
    }
  }

  /** A record has no particles, and a field that is all in hiragana is a noun, as やきとり is. */
  private void countField(Run all, int from) {
    int to = from + 1;
    while (!all.isBorder(to) && all.script(to) == Script.HIRAGANA) {
      to++;
    }
    if (all.isBorder(to)
        && to - from > 1
        && to - from <= LONGEST_FIELD
        && !all.isAny(to - 1, MODIFIER_ENDINGS + "す")) {
      fields.merge(all.text().substring(from, to), 1, Integer::sum);
    }
  }

  private List<String> nouns(long documents) {
    endings.values().removeIf(use -> !use.isNoun(1));
    Set<String> nouns = new TreeSet<>(endings.keySet());
    fields.values().removeIf(count -> count < Math.max(FEWEST, IN_FIELDS * documents));
    fields.keySet().stream().filter(NO_NOUN.asMatchPredicate().negate()).forEach(nouns::add);
    hiraganaWords.keySet().removeIf(NO_NOUN.asMatchPredicate());
    hiraganaWords.forEach(
        (word, use) -> {
          if (use.isNoun(FEWEST)
              || use.beforeParticle >= Math.max(FEWEST, BEFORE_PARTICLES * use.all)) {
            nouns.add(word);
          } else {
            use.next.values().removeIf(count -> count < Math.max(FEWEST, IN_NAME * use.all));
            use.next.keySet().forEach(next -> nouns.add(word + Character.toString(next)));
          }
        });
    return List.copyOf(nouns);
  }
}
