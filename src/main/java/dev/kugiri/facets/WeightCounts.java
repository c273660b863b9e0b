package dev.kugiri.facets;

import static dev.kugiri.topics.TopicModel.NO_TOPIC;
import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import dev.kugiri.facets.TopicFacets.Facet;
import dev.kugiri.store.SegmentCache;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.DocIdSetIterator;

/**
 * Counts, for every facet and group at once, the hits that {@link TopicQueries#inAny} finds with a
 * least weight.
 *
 * <p>Those queries read the payloads of the whole index, again for each weight and after each
 * commit. This turns a segment's payloads around once, into each document's facets and weights, and
 * then reads only the hits. That takes four bytes for a document and for each of its topics.
 *
 * @lucene.internal
 */
public final class WeightCounts {
  /** An entry has a facet's place above this many bits, which hold its thousandths. */
  private static final int WEIGHT_BITS = 11;

  private static final int WEIGHT_MASK = (1 << WEIGHT_BITS) - 1;

  private final String field;
  private final int least;
  private final SegmentCache cache;
  private final List<List<Integer>> members = new ArrayList<>();

  /** By id, the place of each facet and then of each group. */
  private final Map<Integer, Integer> places = new HashMap<>();

  /** By a facet's place, that of its group. Facets with none share one that is never read. */
  private final int[] groups;

  private final int[] counts;

  /**
   * No hits yet.
   *
   * @param least the least weight, in thousandths
   */
  public WeightCounts(Collection<Facet> facets, String field, int least, SegmentCache cache) {
    this.field = field;
    this.least = least;
    this.cache = cache;
    for (Facet facet : facets) {
      places.put(facet.id(), members.size());
      members.add(facet.members());
    }
    places.put(NO_TOPIC, places.size());
    groups =
        facets.stream()
            .mapToInt(facet -> places.computeIfAbsent(facet.group(), group -> places.size()))
            .toArray();
    counts = new int[places.size()];
  }

  /** Counts these hits of a segment. */
  public void add(LeafReader segment, DocIdSetIterator hits) throws IOException {
    int[] table = cache.get(segment, field, members, () -> uninvert(segment));
    // One more than the last document that each group has counted.
    int[] counted = new int[counts.length];
    for (int doc = hits.nextDoc(); doc != NO_MORE_DOCS; doc = hits.nextDoc()) {
      int end = table[doc + 1];
      for (int at = table[doc]; at < end; ) {
        int facet = table[at] >>> WEIGHT_BITS;
        int weight = 0;
        while (at < end && table[at] >>> WEIGHT_BITS == facet) {
          weight += table[at++] & WEIGHT_MASK;
        }
        if (weight >= least) {
          counts[facet]++;
          counts[groups[facet]] += counted[groups[facet]] > doc ? 0 : 1;
          counted[groups[facet]] = doc + 1;
        }
      }
    }
  }

  /** The hits so far of this facet or group. */
  public int of(int id) {
    Integer place = places.get(id);
    return place == null ? 0 : counts[place];
  }

  /**
   * A table that starts with an offset for each document and one for the end. From its offset to
   * the next stand a document's entries, in the order of the facets.
   */
  private int[] uninvert(LeafReader segment) throws IOException {
    int[] next = new int[segment.maxDoc() + 1];
    scan(segment, PostingsEnum.NONE, (facet, postings) -> next[postings.docID() + 1]++);
    next[0] = next.length;
    for (int doc = 1; doc < next.length; doc++) {
      next[doc] = Math.addExact(next[doc], next[doc - 1]);
    }
    int[] table = Arrays.copyOf(next, next[next.length - 1]);
    scan(
        segment,
        PostingsEnum.PAYLOADS,
        (facet, postings) ->
            table[next[postings.docID()]++] =
                facet << WEIGHT_BITS | WeightSource.thousandths(postings));
    return table;
  }

  private interface Sink {
    void accept(int facet, PostingsEnum postings) throws IOException;
  }

  private void scan(LeafReader segment, int flags, Sink sink) throws IOException {
    for (int facet = 0; facet < members.size(); facet++) {
      for (Integer id : members.get(facet)) {
        PostingsEnum postings = segment.postings(new Term(field, id.toString()), flags);
        while (postings != null && postings.nextDoc() != NO_MORE_DOCS) {
          sink.accept(facet, postings);
        }
      }
    }
  }
}
