package dev.kugiri.train.topics.lda;

/**
 * n(d,k): for each document, a list of the topics that it uses. A cell is one int, with the count
 * above the topic's bits, so that a usual document's list is one cache line.
 */
final class DocumentCounts {
  static final int TOPIC_BITS = 12;
  static final int TOPIC_MASK = (1 << TOPIC_BITS) - 1;
  static final int MAX_COUNT = Integer.MAX_VALUE >> TOPIC_BITS;

  private static final int ONE = 1 << TOPIC_BITS;

  /** For each document, where its list is in {@link #cells}. */
  final int[] head;

  /** At a list's head, the number of its cells; they follow, in no order. */
  final int[] cells;

  DocumentCounts(int[] lengths, int maxTopics) {
    head = new int[lengths.length];
    int size = 0;
    for (int d = 0; d < lengths.length; d++) {
      head[d] = size;
      size += 1 + Math.min(lengths[d], maxTopics);
    }
    cells = new int[size];
  }

  static int topic(int cell) {
    return cell & TOPIC_MASK;
  }

  static int count(int cell) {
    return cell >>> TOPIC_BITS;
  }

  void clear() {
    for (int list : head) {
      cells[list] = 0;
    }
  }

  /** Counts one more token of this topic, in the list with this head. */
  void add(int list, int topic) {
    int last = list + cells[list];
    for (int at = list + 1; at <= last; at++) {
      if (topic(cells[at]) == topic) {
        addAt(at);
        return;
      }
    }
    cells[last + 1] = ONE | topic;
    cells[list]++;
  }

  void addAt(int at) {
    cells[at] += ONE;
  }

  /** Counts one token fewer in this cell. If none is left, the list's last cell takes its place. */
  void removeAt(int list, int at) {
    cells[at] -= ONE;
    if (cells[at] < ONE) {
      cells[at] = cells[list + cells[list]--];
    }
  }
}
