package dev.kugiri.eval.vocabulary;

import dev.kugiri.corpus.Document;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import dev.kugiri.words.WordReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Finds each of some words in context, since a model holds no sentences. */
public final class WordExamples {
  private static final int CONTEXT = 12;
  private static final Pattern UNPRINTABLE = Pattern.compile("(?U)[\\s\\p{Cc}\\p{Cs}]+");

  private final WordReader words;
  private final BitSet missing = new BitSet();
  private final Map<Integer, String> examples = new HashMap<>();

  /** Looks for the words with these ids. */
  public WordExamples(WordModel model, int[] ids) {
    words = new WordReader(new Segmenter(model));
    for (int id : ids) {
      missing.set(id);
    }
  }

  /** Takes from this document the examples that are still missing. */
  public void search(Document document) throws IOException {
    for (String value : document.values()) {
      words.reset(new StringReader(value));
      while (!missing.isEmpty() && words.next()) {
        int id = words.wordId();
        if (id != WordModel.UNKNOWN && missing.get(id)) {
          missing.clear(id);
          examples.put(id, quote(value, words.startOffset(), words.endOffset()));
        }
      }
    }
  }

  /** The word's first occurrence with the text around it, on one line; empty if it had none. */
  public String of(int id) {
    return examples.getOrDefault(id, "");
  }

  /** The ellipsis is always there, so that no spreadsheet takes the text for a formula. */
  private static String quote(String value, int start, int end) {
    String before = value.substring(Math.max(0, start - CONTEXT), start);
    String after = value.substring(end, Math.min(value.length(), end + CONTEXT));
    String quote = "…" + before + "【" + value.substring(start, end) + "】" + after + "…";
    return UNPRINTABLE.matcher(quote).replaceAll(" ");
  }
}
