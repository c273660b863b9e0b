package dev.kugiri.train.topics.prepare;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Where each word of a corpus is used, which tells subjects from what merely surrounds them. */
final class WordUsage {
  // By word: the documents that have it in their own text, in their title, and only in a repeated
  // passage.
  private final int[] documents;
  private final int[] inTitle;
  private final int[] inFooter;

  // By word: its uses outside titles, and those of them at the end of a document.
  private final int[] uses;
  private final int[] usesAtEnd;

  /** By word: the titles that have it and are shorter than their text. */
  private final int[] aboveText;

  private int originals;

  // By word, for the document being counted.
  private final int[] lastOwn;
  private final int[] lastAny;
  private final int[] lastTitle;

  WordUsage(CutCorpus corpus, List<BitSet> repeats) {
    int words = corpus.words();
    documents = new int[words];
    inTitle = new int[words];
    aboveText = new int[words];
    uses = new int[words];
    usesAtEnd = new int[words];
    inFooter = new int[words];
    lastOwn = unseen(words);
    lastAny = unseen(words);
    lastTitle = unseen(words);
    for (int d = 0; d < repeats.size(); d++) {
      count(d, corpus.documents().get(d), repeats.get(d));
    }
  }

  /** The documents that are not copies. */
  int originals() {
    return originals;
  }

  /** The documents that have the word in text of their own. */
  int documents(int word) {
    return documents[word];
  }

  /** Whether the word belongs to a footer, or is a credit or a heading at the ends of documents. */
  boolean isBoilerplate(int word) {
    int all = documents[word] + inFooter[word];
    boolean footer = inFooter[word] > BagTuning.FOOTER_REPEATED * all;
    boolean credit =
        usesAtEnd[word] > BagTuning.CREDIT_AT_END * uses[word]
            && inTitle[word] < BagTuning.CREDIT_IN_TITLES * all;
    return all >= BagTuning.JUDGED_DOCUMENTS && (footer || credit);
  }

  /**
   * Whether titles have the word and their texts do not, as with a maker, a column or a site. It
   * files a document and does not say what it is about, and topics made of it cut across subjects.
   */
  boolean isOfTitlesOnly(int word) {
    return aboveText[word] >= BagTuning.ENOUGH_DOCUMENTS
        && uses[word] < BagTuning.OUTSIDE_TITLES * aboveText[word];
  }

  private void count(int d, CutDocument document, BitSet repeated) {
    int[][] values = document.words;
    int titleValue = document.titleValue();
    int length = document.length();
    boolean copy = RepeatedPassages.isCopy(document, repeated);
    originals += copy ? 0 : 1;
    int position = length;
    int body = length - (titleValue < 0 ? 0 : values[titleValue].length);
    int fromEnd = 0;
    for (int v = values.length - 1; v >= 0; v--) {
      for (int i = values[v].length - 1; i >= 0; i--) {
        int word = values[v][i];
        boolean own = !repeated.get(--position);
        if (!copy && lastAny[word] != d) {
          lastAny[word] = d;
          inFooter[word]++;
        }
        if (own && lastOwn[word] != d) {
          lastOwn[word] = d;
          documents[word]++;
          inFooter[word] -= copy ? 0 : 1;
        }
        if (v == titleValue && lastTitle[word] != d) {
          lastTitle[word] = d;
          inTitle[word]++;
          aboveText[word] += body > values[v].length ? 1 : 0;
        }
        if (v != titleValue) {
          uses[word]++;
          usesAtEnd[word] += ++fromEnd <= BagTuning.END * body ? 1 : 0;
        }
      }
    }
  }

  private static int[] unseen(int words) {
    int[] marks = new int[words];
    Arrays.fill(marks, -1);
    return marks;
  }
}
