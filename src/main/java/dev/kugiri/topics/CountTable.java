package dev.kugiri.topics;

import dev.kugiri.words.WordTrie;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The vocabulary, and how often each component was given each word. Most words are in few
 * components, so a word's row holds only the counts that are not zero.
 */
final class CountTable {
  static final int MAX_WORDS = 1 << 20;
  static final int MAX_CELLS = 1 << 24;

  /** The words in ascending order. A word's index here is its term number. */
  final char[][] words;

  /** Term t's cells are those from {@code rowStart[t]} up to {@code rowStart[t + 1]}. */
  final int[] rowStart;

  /** For each cell, its component, ascending within a row. */
  final char[] component;

  /** For each cell, its count, which is positive. */
  final int[] count;

  /** The terms below this number are kanji, whose spellings sort first. */
  final int kanjiTerms;

  private final WordTrie termByWord;

  CountTable(char[][] words, int[] rowStart, char[] component, int[] count) {
    this.words = words;
    this.rowStart = rowStart;
    this.component = component;
    this.count = count;
    this.kanjiTerms = (int) Arrays.stream(words).takeWhile(KanjiTerms::isKanji).count();
    this.termByWord = WordTrie.of(Arrays.stream(words).map(String::new).toList());
  }

  static CountTable of(List<Component> components) {
    SortedMap<String, List<int[]>> rows = new TreeMap<>();
    int cells = 0;
    for (int k = 0; k < components.size(); k++) {
      for (Map.Entry<String, Integer> cell : components.get(k).counts().entrySet()) {
        if (cell.getValue() < 1) {
          throw new IllegalArgumentException("the count of " + cell.getKey() + " is not positive");
        }
        rows.computeIfAbsent(cell.getKey(), word -> new ArrayList<>())
            .add(new int[] {k, cell.getValue()});
        cells++;
      }
    }
    char[][] words = new char[rows.size()][];
    int[] rowStart = new int[rows.size() + 1];
    char[] component = new char[cells];
    int[] count = new int[cells];
    int term = 0;
    int next = 0;
    for (Map.Entry<String, List<int[]>> row : rows.entrySet()) {
      words[term] = row.getKey().toCharArray();
      for (int[] cell : row.getValue()) {
        component[next] = (char) cell[0];
        count[next++] = cell[1];
      }
      rowStart[++term] = next;
    }
    return new CountTable(words, rowStart, component, count);
  }

  int term(char[] buffer, int offset, int length) {
    return term(CharBuffer.wrap(buffer, offset, length));
  }

  int term(CharSequence word) {
    int term = termByWord.find(word);
    return term == WordTrie.NONE ? TopicModel.UNKNOWN_WORD : term;
  }

  /** The counts by word, for each of so many components. Those of kanji are left out. */
  List<Map<String, Integer>> columns(int components) {
    List<Map<String, Integer>> columns = new ArrayList<>();
    for (int k = 0; k < components; k++) {
      columns.add(new HashMap<>());
    }
    for (int term = kanjiTerms; term < words.length; term++) {
      String word = new String(words[term]);
      for (int cell = rowStart[term]; cell < rowStart[term + 1]; cell++) {
        columns.get(component[cell]).put(word, count[cell]);
      }
    }
    return columns;
  }
}
