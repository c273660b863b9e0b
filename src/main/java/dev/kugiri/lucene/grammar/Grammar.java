package dev.kugiri.lucene.grammar;

import dev.kugiri.lucene.terms.PositionedText;

/**
 * Tells grammar in hiragana from a word in hiragana: はどうすればいいですか from なでしこ. A word model cannot, as
 * it cuts a name that it has not seen into particles.
 *
 * @lucene.internal
 */
public final class Grammar {
  private static final int MAX_LENGTH = Conjugation.MAX_ENDING + 3;

  private static final int AFTER_PARTICLE = 1;
  private static final int AFTER_WORD = 2;

  /** So many kana of grammar in a row are no word, whatever follows them. */
  private static final int SURE = 6;

  private final String run;

  /** By index in the run: whether the rest is grammar that starts with a particle. */
  private final boolean[] fromParticle;

  /** The same for grammar that starts otherwise, or is empty. */
  private final boolean[] fromOther;

  /** Reads a run of hiragana. */
  Grammar(String run) {
    this.run = run;
    fromParticle = new boolean[run.length() + 1];
    fromOther = new boolean[run.length() + 1];
    fromOther[run.length()] = true;
    for (int end = run.length(); end > 0; end--) {
      for (int start = end - 1; isFrom(end) && start >= Math.max(0, end - MAX_LENGTH); start--) {
        String word = run.substring(start, end);
        fromParticle[start] |=
            (fromOther[end] && ClosedClasses.PARTICLES.contains(word))
                || ClosedClasses.SUFFIXES.contains(word);
        fromOther[start] |= ClosedClasses.FUNCTION_WORDS.contains(word);
      }
    }
    // Speech ends a question in ways that no table has: ってどうやったら|ええんかな.
    for (int start = 0; start < run.length(); start++) {
      fromParticle[start] |= reach(start) - start >= SURE;
    }
  }

  /** Whether these kana are nothing but grammar. */
  public static boolean isAll(String kana) {
    return new Grammar(kana).isFrom(0);
  }

  /** Whether the run is grammar from this index to its end. */
  boolean isFrom(int index) {
    return fromParticle[index] || fromOther[index];
  }

  /** Where the grammar ends that starts at this index with a particle; the index if none does. */
  private int reach(int index) {
    // A particle may follow a function word, but no other particle.
    int[] last = new int[run.length() + 1];
    last[index] = AFTER_WORD;
    int reach = index;
    for (int start = index; start <= reach && start < run.length(); start++) {
      for (int end = start + 1;
          last[start] != 0 && end <= Math.min(run.length(), start + MAX_LENGTH);
          end++) {
        String word = run.substring(start, end);
        if (start > index && ClosedClasses.FUNCTION_WORDS.contains(word)) {
          last[end] = AFTER_WORD;
        } else if (last[start] == AFTER_WORD && ClosedClasses.PARTICLES.contains(word)) {
          last[end] = Math.max(last[end], AFTER_PARTICLE);
        }
        reach = last[end] == 0 ? reach : Math.max(reach, end);
      }
    }
    return reach;
  }

  /** Whether it is, and starts there with a particle. */
  boolean isFromParticle(int index) {
    return fromParticle[index];
  }

  /** Where a conjunction such as 又は ends that starts at this unit; or the unit itself. */
  static int endOfConjunction(PositionedText text, int unit) {
    for (String word : ClosedClasses.CONJUNCTIONS) {
      int end = unit + word.length();
      if (text.codePoint(unit) == word.charAt(0)
          && end <= text.size()
          && text.spell(unit, end).equals(word)) {
        return end;
      }
    }
    return unit;
  }
}
