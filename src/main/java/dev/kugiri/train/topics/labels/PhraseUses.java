package dev.kugiri.train.topics.labels;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import dev.kugiri.nouns.Follower;
import dev.kugiri.text.Script;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** How the corpus uses one phrase, and so whether and how well it could name a subject. */
final class PhraseUses {
  /** Shares are taken as if there were so many more uses, so that a rare phrase stays neutral. */
  private static final int SMOOTHING = 3;

  /** What a manual's listings are made of, as class and num are. */
  private static final Pattern CODE = Pattern.compile("[a-z_][a-z_0-9]*");

  private int uses;
  private int modifying;
  private int inOneCompound;

  // Of its uses as a whole run.
  private int whole;
  private int afterCaseMarker;
  private int continuingKana;
  private final int[] before = new int[Follower.values().length];

  /** By the hash of a word that it modifies, how often it does. */
  private final IntIntHashMap compounds = new IntIntHashMap(0);

  /** Hashes of what stands around its first use in each document. */
  private final IntHashSet contexts = new IntHashSet(0);

  private final Map<String, Integer> spellings = new TreeMap<>();

  // The documents that have it in their own text, as a noun phrase, as a source, and in a frame.
  private int documents;
  private int asNoun;
  private int asSource;
  private int free;

  private int inTitle;
  private int afresh;
  private int framed;

  /** Counts its uses in one document's own text. */
  void add(List<Occurrence> all, boolean inProse) {
    boolean noun = false;
    boolean source = false;
    boolean unbound = false;
    boolean titled = false;
    for (Occurrence use : all) {
      uses++;
      unbound |= use.isFree() && (inProse || !use.isBracketed());
      titled |= use.setting().inTitle();
      source |= use.setting().next() == Follower.ATTRIBUTION;
      if (use.isEvidence(inProse)) {
        noun = true;
        spellings.merge(use.phrase().spelling(), 1, Integer::sum);
      }
      if (use.isWhole()) {
        whole++;
        before[use.setting().next().ordinal()]++;
        afterCaseMarker += use.followsCaseMarker() ? 1 : 0;
        continuingKana += use.phrase().continuesKana() ? 1 : 0;
      } else if (!use.setting().isList() && !use.modified().isEmpty()) {
        modifying++;
        inOneCompound = Math.max(inOneCompound, compounds.addTo(use.modified().hashCode(), 1));
      }
    }
    documents++;
    asNoun += noun ? 1 : 0;
    asSource += source ? 1 : 0;
    free += unbound ? 1 : 0;

    inTitle += titled ? 1 : 0;
    afresh += titled || contexts.add(all.get(0).context()) ? 1 : 0;
  }

  /** Counts a use in the name of a column or site. */
  void addFramed() {
    framed++;
  }

  /** As the corpus most often spells it, but for width. */
  String text() {
    String commonest = Collections.max(spellings.entrySet(), Map.Entry.comparingByValue()).getKey();
    return Normalizer.normalize(commonest, Normalizer.Form.NFKC);
  }

  /** Whether it is a whole noun phrase, and neither a source nor the name of a column. */
  boolean isFit(boolean inRecords) {
    String text = text();
    boolean inflected =
        !inRecords
            && Script.of(text.charAt(text.length() - 1)) == Script.HIRAGANA
            && share(Follower.OBJECT) < LabelTuning.AS_OBJECT;
    return !inflected
        && text.codePointCount(0, text.length()) > 1
        && (!inRecords || free >= LabelTuning.FREE * documents)
        && continuingKana <= LabelTuning.CONTINUES_KANA * whole
        && asNoun - 1 >= LabelTuning.AS_NOUN * documents
        && asSource < LabelTuning.AS_SOURCE * documents
        && framed <= LabelTuning.FRAMED * documents;
  }

  /** Whether it may be a label: a whole word, and no caption, stock phrase or general noun. */
  boolean canName(boolean inRecords) {
    String text = text();

    return free
            >= Math.max(2, (inRecords ? LabelTuning.FREE_IN_RECORDS : LabelTuning.FREE) * documents)
        && (!CODE.matcher(text).matches() || inTitle >= LabelTuning.CODE_IN_TITLES * documents)
        && (inRecords || !isStock())
        && before[Follower.COLON.ordinal()] < LabelTuning.AS_CAPTION * uses
        && !GeneralNouns.has(text);
  }

  /** Whether it mostly stands in the same sentence, or in the same longer phrase. */
  private boolean isStock() {
    return afresh < LabelTuning.AFRESH * documents
        || inOneCompound > LabelTuning.IN_ONE_COMPOUND * uses;
  }

  /** How often a document that has it uses it. */
  double usesPerDocument() {
    return (double) uses / documents;
  }

  /** Whether it is nearly always the start of a compound, as 宇宙 and ノーベル are in the news. */
  boolean isStem() {
    return whole < LabelTuning.STEM * modifying;
  }

  /**
   * How much it is used as the name of a subject is; about 1 for most nouns. A subject is discussed
   * and listed (鉄道について, 鉄道やバス), and begins many compounds (鉄道会社, 鉄道事故), as in Nakagawa and Mori's
   * measure of terms. It seldom acts (乗員が), and is no verb (改善する, 速度を改善).
   */
  double termhood() {
    return StrictMath.exp(
        LabelTuning.COMPOUNDS * StrictMath.log1p(compounds.size())
            + LabelTuning.ALONE * StrictMath.log((whole + 1.0) / (uses + 2))
            + LabelTuning.THEME * share(Follower.THEME)
            - LabelTuning.SUBJECT * share(Follower.SUBJECT)
            - LabelTuning.VERB * share(Follower.VERB)
            - LabelTuning.AFTER_CASE_MARKER * afterCaseMarker / (whole + SMOOTHING));
  }

  private double share(Follower next) {
    return (double) before[next.ordinal()] / (whole + SMOOTHING);
  }
}
