package dev.kugiri.lucene;

import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.AttributeImpl;
import org.apache.lucene.util.AttributeSource;

/**
 * Keeps tokens of a stream to emit them later. Unlike {@link AttributeSource#captureState}, which
 * clones every attribute of every token, it reuses its copies.
 */
final class TokenBuffer {
  private final AttributeSource stream;
  private final List<AttributeImpl[]> slots;
  private AttributeImpl[] attributes = new AttributeImpl[0];

  TokenBuffer(AttributeSource stream, int capacity) {
    this.stream = stream;
    this.slots = new ArrayList<>(capacity);
  }

  /** Starts a value. Later filters and the consumer may have added attributes since the last. */
  void reset() {
    List<AttributeImpl> current = new ArrayList<>();
    stream.getAttributeImplsIterator().forEachRemaining(current::add);
    if (current.size() != attributes.length) {
      attributes = current.toArray(AttributeImpl[]::new);
      slots.clear();
    }
  }

  /** Keeps the stream's current token. Slots are first used in order, from 0. */
  void save(int slot) {
    if (slot == slots.size()) {
      AttributeImpl[] copies = new AttributeImpl[attributes.length];
      for (int i = 0; i < copies.length; i++) {
        copies[i] = attributes[i].clone();
      }
      slots.add(copies);
    } else {
      copy(attributes, slots.get(slot));
    }
  }

  /** Makes a kept token the stream's current one. */
  void restore(int slot) {
    copy(slots.get(slot), attributes);
  }

  private static void copy(AttributeImpl[] from, AttributeImpl[] to) {
    for (int i = 0; i < from.length; i++) {
      from[i].copyTo(to[i]);
    }
  }
}
