package dev.kugiri.words;

import org.apache.lucene.util.ArrayUtil;

/** A reusable list of words, each a range of entries in a text and an id. */
final class Cuts {
  private static final int STRIDE = 3;

  private int[] fields = new int[0];
  private int size;

  int size() {
    return size;
  }

  int start(int index) {
    return fields[index * STRIDE];
  }

  int end(int index) {
    return fields[index * STRIDE + 1];
  }

  int id(int index) {
    return fields[index * STRIDE + 2];
  }

  void clear() {
    size = 0;
  }

  void add(int start, int end, int id) {
    int at = size++ * STRIDE;
    if (at + STRIDE > fields.length) {
      fields = ArrayUtil.grow(fields, at + STRIDE);
    }
    fields[at] = start;
    fields[at + 1] = end;
    fields[at + 2] = id;
  }

  /** Reverses the words from this one on, since a best path is found from its end. */
  void reverseFrom(int first) {
    for (int low = first * STRIDE, high = (size - 1) * STRIDE;
        low < high;
        low += STRIDE, high -= STRIDE) {
      for (int field = 0; field < STRIDE; field++) {
        int kept = fields[low + field];
        fields[low + field] = fields[high + field];
        fields[high + field] = kept;
      }
    }
  }
}
