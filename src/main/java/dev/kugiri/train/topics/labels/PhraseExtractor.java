package dev.kugiri.train.topics.labels;

import com.carrotsearch.hppc.BitMixer;
import dev.kugiri.nouns.NounFinder;
import dev.kugiri.nouns.Run;
import dev.kugiri.text.NormalizedText;
import dev.kugiri.text.Script;
import dev.kugiri.train.topics.labels.Occurrence.Setting;
import dev.kugiri.train.topics.prepare.CutCorpus;
import dev.kugiri.train.topics.prepare.CutDocument;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Lists the phrases in a document's opening: its runs, and their parts from cut to cut. */
final class PhraseExtractor {
  /** Some of the corpus's words, by their document and their place in it. */
  interface Places {
    boolean has(int document, int position, int word);
  }

  private final CutCorpus corpus;
  private final NounFinder finder;
  private final Places unwanted;

  PhraseExtractor(CutCorpus corpus, NounFinder finder, Places unwanted) {
    this.corpus = corpus;
    this.finder = finder;
    this.unwanted = unwanted;
  }

  /** Every phrase of a document, but for those of runs with unwanted words. */
  List<Occurrence> extract(int d) {
    List<Occurrence> found = new ArrayList<>();
    CutDocument document = corpus.documents().get(d);
    int position = 0;
    for (int v = 0; v < document.source().values().size(); v++) {
      BitSet cuts = new BitSet();
      BitSet barred = new BitSet();
      for (int i = 0; i < document.opening(v); i++) {
        cuts.set(document.start(v, i));
        cuts.set(document.end(v, i));
        if (unwanted.has(d, position + i, document.word(v, i))) {
          barred.set(document.start(v, i), document.end(v, i));
        }
      }
      String value = document.source().values().get(v);
      String opening =
          value.substring(0, Math.min(value.length(), cuts.length() + LabelTuning.CONTEXT));
      for (Run run : finder.runs(opening, NormalizedText.of(opening))) {
        if (run.start() < cuts.length()
            && barred.get(run.start(), run.end()).isEmpty()
            && !isAddress(run)) {
          addPhrases(run, words(run, cuts), v == document.titleValue(), found);
        }
      }
      position += document.length(v);
    }
    return found;
  }

  private static boolean isAddress(Run run) {
    return run.original().startsWith("://", run.end())
        || run.original().startsWith("://", run.start() - "://".length());
  }

  private static List<Run> words(Run run, BitSet cuts) {
    List<Run> words = new ArrayList<>();
    int from = run.from();
    for (int at = from + 1; at <= run.to(); at++) {
      Run.Gap gap = at == run.to() ? Run.Gap.SEEN : run.gap(at);
      if (gap == Run.Gap.SEEN || (gap == Run.Gap.UNSEEN && cuts.get(run.text().start(at)))) {
        if (!run.isLink(from)) {
          words.add(run.part(from, at));
        }
        from = at;
      }
    }
    return words;
  }

  private static void addPhrases(
      Run run, List<Run> words, boolean inTitle, List<Occurrence> found) {
    Setting setting =
        new Setting(run, run.follower(), inTitle, words.size() > LabelTuning.MAX_WORDS);
    for (int first = 0; first < words.size(); first++) {
      int from = words.get(first).from();
      int at = from;
      long key = 0;
      int width = 0;
      for (int last = first; last < Math.min(words.size(), first + LabelTuning.MAX_WORDS); last++) {
        Run word = words.get(last);
        long ofStem = 0;
        for (; at < word.to(); at++) {
          ofStem = key;
          key = BitMixer.mix64(key + run.text().codePoint(at));
          width += run.script(at).isJapanese() ? 2 : 1;
        }
        Run phrase = run.part(from, at);
        if (width > LabelTuning.MAX_WIDTH || phrase.isAmount()) {
          break;
        }
        // A word also has what is left without its last kanji, as 鉄道駅 has 鉄道.
        if (at - word.from() > 2 && run.script(at - 1) == Script.KANJI) {
          found.add(new Occurrence(ofStem, setting, run.part(from, at - 1), false));
        }
        if (at - from > 1) {
          found.add(new Occurrence(key, setting, phrase, last == first));
        }
      }
    }
  }
}
