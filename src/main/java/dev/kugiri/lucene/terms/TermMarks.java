package dev.kugiri.lucene.terms;

/**
 * The signs after a term that say how it stands in its text.
 *
 * <p>A marked term of one or two kanji takes the plain one's place: 秋の京都 has {@code 京都|} and no
 * {@code 京都}.
 *
 * @lucene.internal
 */
public final class TermMarks {
  /** No mark. */
  public static final char NONE = 0;

  /** A word of the best path, less any hiragana tail: {@code 京都|}, and {@code 提出|} in 提出した. */
  public static final char WORD = '|';

  /**
   * One kanji that starts a word with a hiragana tail: for 読んで, {@code 読_} in version 2 and {@code
   * 読む_} in 3.
   */
  public static final char STEM = '_';

  /**
   * An added, plainer spelling: {@code 売上~} for 売り上げ, {@code 23条~} for 二十三条, {@code cafe~} for
   * café.
   */
  public static final char VARIANT = '~';

  /** Part of something longer: {@code 5万<} in 8.5万, {@code c<} in C++, a kana inside a run. */
  public static final char FRAGMENT = '<';

  /**
   * The term that every value of version 3 has once. A query that finds it in fewer documents than
   * have the field knows that the others are of an earlier version.
   */
  public static final String VERSION_3 = "|||";

  private TermMarks() {}
}
