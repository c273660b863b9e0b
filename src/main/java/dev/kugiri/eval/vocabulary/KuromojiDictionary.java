package dev.kugiri.eval.vocabulary;

import dev.kugiri.text.Script;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.ja.tokenattributes.PartOfSpeechAttribute;
import org.apache.lucene.analysis.ja.tokenattributes.ReadingAttribute;

/** Asks Kuromoji about single words, and writes lines for its user dictionary. For one thread. */
public final class KuromojiDictionary {
  private final JapaneseTokenizer tokenizer =
      new JapaneseTokenizer(null, false, JapaneseTokenizer.Mode.NORMAL);
  private final ReadingAttribute reading = tokenizer.addAttribute(ReadingAttribute.class);
  private final PartOfSpeechAttribute partOfSpeech =
      tokenizer.addAttribute(PartOfSpeechAttribute.class);

  /**
   * Whether a word can go into a user dictionary. Kuromoji applies an entry wherever its characters
   * occur, so a single character or a Latin word would break up every longer word that holds it.
   */
  public static boolean suitsEntry(String word) {
    return word.codePointCount(0, word.length()) > 1
        && word.codePoints().allMatch(codePoint -> Script.of(codePoint).isJapanese());
  }

  /** The line for a word. Kugiri knows no readings, so the word in katakana stands in for one. */
  public static String entry(String word) {
    StringBuilder katakana = new StringBuilder();
    word.codePoints()
        .map(c -> Script.of(c) == Script.HIRAGANA ? c + ('ア' - 'あ') : c)
        .forEach(katakana::appendCodePoint);
    return String.join(",", word, word, katakana, "カスタム名詞");
  }

  /**
   * Whether Kuromoji cuts this word apart, or does not know it. A word that it knows, followed by
   * nothing but endings and particles, is not new.
   */
  public boolean lacks(String word) {
    try (tokenizer) {
      tokenizer.setReader(new StringReader(word));
      tokenizer.reset();
      boolean lacks = false;
      for (int piece = 0; tokenizer.incrementToken(); piece++) {
        // Only the dictionary's words have readings.
        lacks |= reading.getReading() == null || (piece > 0 && !isEnding());
      }
      tokenizer.end();
      return lacks;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean isEnding() {
    String tag = partOfSpeech.getPartOfSpeech();
    return tag.startsWith("助") || tag.startsWith("動詞-接尾") || tag.startsWith("動詞-非自立");
  }
}
