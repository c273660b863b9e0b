package dev.kugiri.eval.words;

import dev.kugiri.words.Segmenter;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.ja.JapaneseTokenizer;
import org.apache.lucene.analysis.tokenattributes.OffsetAttribute;

/**
 * How many words a segmenter cuts exactly as a reference does. A word is its span; one with no
 * letter or digit is left out on both sides.
 *
 * @param right the spans that both have
 * @param found the segmenter's spans
 * @param wanted the reference's spans
 */
public record WordScore(long right, long found, long wanted) {
  private record Span(int start, int end) {
    boolean isWordIn(String text) {
      return text.substring(start, end).codePoints().anyMatch(Character::isLetterOrDigit);
    }
  }

  /** Cuts one sentence. */
  private interface Cutter {
    void cut(String text, Set<Span> spans) throws IOException;
  }

  /** Kugiri's score on these sentences, each given as its words. */
  public static WordScore of(Segmenter segmenter, List<List<String>> sentences) throws IOException {
    return score(
        (text, spans) ->
            segmenter.words(text).forEach(word -> spans.add(new Span(word.start(), word.end()))),
        sentences);
  }

  /** Kuromoji's, in its normal mode, which gives its one best cut. */
  public static WordScore ofKuromoji(List<List<String>> sentences) throws IOException {
    Tokenizer tokenizer = new JapaneseTokenizer(null, false, JapaneseTokenizer.Mode.NORMAL);
    OffsetAttribute offsets = tokenizer.addAttribute(OffsetAttribute.class);
    return score(
        (text, spans) -> {
          try (tokenizer) {
            tokenizer.setReader(new StringReader(text));
            tokenizer.reset();
            while (tokenizer.incrementToken()) {
              spans.add(new Span(offsets.startOffset(), offsets.endOffset()));
            }
            tokenizer.end();
          }
        },
        sentences);
  }

  private static WordScore score(Cutter cutter, List<List<String>> sentences) throws IOException {
    long right = 0;
    long found = 0;
    long wanted = 0;
    for (List<String> words : sentences) {
      String text = String.join("", words);
      Set<Span> spans = new HashSet<>();
      cutter.cut(text, spans);
      found += spans.stream().filter(span -> span.isWordIn(text)).count();
      int start = 0;
      for (String word : words) {
        Span span = new Span(start, start + word.length());
        if (span.isWordIn(text)) {
          wanted++;
          right += spans.contains(span) ? 1 : 0;
        }
        start = span.end();
      }
    }
    return new WordScore(right, found, wanted);
  }

  /** The share of the segmenter's words that are right. */
  public double precision() {
    return (double) right / found;
  }

  /** The share of the reference's words that were found. */
  public double recall() {
    return (double) right / wanted;
  }

  /** The harmonic mean of the two. */
  public double f1() {
    return 2.0 * right / (found + wanted);
  }
}
