package dev.kugiri.solr;

import dev.kugiri.lucene.KugiriTopicFilterFactory;
import dev.kugiri.lucene.WordAttribute;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.payloads.PayloadHelper;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.index.Term;
import org.apache.lucene.queries.payloads.SpanPayloadCheckQuery;
import org.apache.lucene.queries.spans.SpanNearQuery;
import org.apache.lucene.queries.spans.SpanOrQuery;
import org.apache.lucene.queries.spans.SpanQuery;
import org.apache.lucene.queries.spans.SpanTermQuery;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.MatchNoDocsQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.analysis.TokenizerChain;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.search.SyntaxError;

/**
 * Finds a word where it was used in a topic's sense. Stock {@code payload_check} does that too, but
 * it knows nothing of merges, and finds nothing if the word turns out to be two.
 */
final class WordInTopic {
  private static final int MAX_WORDS = 32;

  private WordInTopic() {}

  /**
   * The text as a phrase whose last content word, a Japanese phrase's head, has one of the ids. A
   * field of distinct words has no phrases, so there the other content words may stand anywhere.
   */
  static Query query(SchemaField field, String text, List<Integer> ids) throws SyntaxError {
    BitSet content = new BitSet();
    List<SpanQuery> words = new ArrayList<>();
    int head = -1;
    try (TokenStream tokens =
        field.getType().getQueryAnalyzer().tokenStream(field.getName(), text)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      WordAttribute word = tokens.addAttribute(WordAttribute.class);
      tokens.reset();
      while (words.size() <= MAX_WORDS && tokens.incrementToken()) {
        if (word.isContent() || head < 0) {
          head = words.size();
        }
        content.set(words.size(), word.isContent());
        words.add(new SpanTermQuery(new Term(field.getName(), term.toString())));
      }
      // The rest of a text that is too long is not read, and such a stream cannot be ended.
      if (words.isEmpty() || words.size() > MAX_WORDS) {
        throw new SyntaxError("word must have from 1 to " + MAX_WORDS + " words");
      }
      tokens.end();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (ids.isEmpty()) {
      return new MatchNoDocsQuery("the topic is hidden or retired");
    }
    words.set(head, withAnyPayload(words.get(head), ids));
    if (words.size() == 1) {
      return words.get(0);
    }
    if (!isDistinct(field)) {
      return new SpanNearQuery(words.toArray(SpanQuery[]::new), 0, true);
    }
    content.set(head);
    BooleanQuery.Builder all = new BooleanQuery.Builder();
    content.stream().forEach(word -> all.add(words.get(word), Occur.MUST));
    return all.build();
  }

  private static boolean isDistinct(SchemaField field) {
    return field.getType().getIndexAnalyzer() instanceof TokenizerChain chain
        && Arrays.stream(chain.getTokenFilterFactories())
            .anyMatch(
                filter -> filter instanceof KugiriTopicFilterFactory topics && topics.isDistinct());
  }

  private static SpanQuery withAnyPayload(SpanQuery word, List<Integer> ids) {
    return new SpanOrQuery(
        ids.stream()
            .map(id -> new BytesRef(PayloadHelper.encodeFloat(id)))
            .map(payload -> new SpanPayloadCheckQuery(word, List.of(payload)))
            .toArray(SpanQuery[]::new));
  }
}
