package dev.kugiri.topics;

import dev.kugiri.text.NormalizedText;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import java.nio.CharBuffer;
import org.apache.lucene.util.ArrayUtil;

/**
 * Finds the topic model's terms for a word. An instance belongs to one thread.
 *
 * <p>An override may keep a compound whole that training saw in pieces. So a word that neither
 * model knows is cut again without overrides: 東京スカイツリー counts as 東京 and スカイツリー. Any other word was
 * the best cut of its characters already, and stays as it is.
 *
 * @lucene.internal
 */
public final class TermFinder {
  private final TopicModel topics;
  private final Segmenter segmenter;
  private final char[] piece = new char[2 * WordModel.MAX_WORD_LENGTH];
  private int[] terms = new int[1];

  /** For this pair of models. */
  public TermFinder(WordModel words, TopicModel topics) {
    this.topics = topics;
    this.segmenter = new Segmenter(words);
  }

  /** Looks up a normalised word, and returns how many terms it has: none if it is unknown. */
  public int find(char[] word, int length) {
    terms[0] = topics.term(word, 0, length);
    if (terms[0] != TopicModel.UNKNOWN_WORD) {
      return 1;
    }
    if (length < 2
        || length > WordModel.MAX_WORD_LENGTH
        || segmenter.model().find(new String(word, 0, length)) != WordModel.UNKNOWN) {
      return 0;
    }
    NormalizedText text = NormalizedText.of(CharBuffer.wrap(word, 0, length));
    int pieces = segmenter.segment(text, 0, text.length());
    terms = ArrayUtil.grow(terms, pieces);
    int found = 0;
    for (int i = 0; i < pieces; i++) {
      terms[found] =
          topics.term(piece, 0, text.copyTo(segmenter.start(i), segmenter.end(i), piece));
      found += terms[found] == TopicModel.UNKNOWN_WORD ? 0 : 1;
    }
    return found;
  }

  /** The same, and then the terms of a content word's kanji, if the model has such terms. */
  int findWithKanji(char[] word, int length) {
    int found = find(word, length);
    if (!topics.hasKanjiTerms()) {
      return found;
    }
    String spelled = new String(word, 0, length);
    int id = segmenter.model().find(spelled);
    if (id != WordModel.UNKNOWN && !segmenter.model().isContent(id)) {
      return found;
    }
    terms = ArrayUtil.grow(terms, found + length);
    for (int kanji : KanjiTerms.in(spelled).toArray()) {
      terms[found] = topics.term(KanjiTerms.spelling(kanji));
      found += terms[found] == TopicModel.UNKNOWN_WORD ? 0 : 1;
    }
    return found;
  }

  /** One of the terms that the last search gave, in the word's order. */
  public int term(int index) {
    return terms[index];
  }
}
