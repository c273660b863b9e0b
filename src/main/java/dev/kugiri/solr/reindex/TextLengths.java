package dev.kugiri.solr.reindex;

import dev.kugiri.lucene.terms.PositionedText;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import org.apache.solr.analysis.TokenizerChain;

/**
 * How long one document's unstored fields of Kugiri's would be, as {@link TermDigests#lengths}
 * reads it from an index. Positions follow from the characters alone, so no text is cut into words.
 */
final class TextLengths {
  private static final int CHUNK = 1 << 13;

  private final FieldRoles roles;

  /** By field, the position at which a further value would start. */
  private final Map<String, Integer> next = new HashMap<>();

  private final Map<String, Integer> lengths = new HashMap<>();

  TextLengths(FieldRoles roles) {
    this.roles = roles;
  }

  /** Adds a value of a field that {@link FieldRoles#followsModels}. */
  void add(String field, String value) throws IOException {
    if (!roles.countsCharacters(field)) {
      lengths.put(field, 1);
      return;
    }
    TokenizerChain chain = (TokenizerChain) roles.schema().getFieldType(field).getIndexAnalyzer();
    int start = next.getOrDefault(field, 0);
    int end = start;
    char[] chunk = new char[Math.min(CHUNK, value.length() + 1)];
    try (Reader text = chain.initReader(field, new StringReader(value))) {
      for (int read = text.read(chunk); read > 0; read = text.read(chunk)) {
        PositionedText units = PositionedText.of(new String(chunk, 0, read));
        for (int unit = 0; unit < units.size(); unit++) {
          end += units.distance(unit);
        }
      }
    }
    if (end > start) {
      lengths.put(field, end);
    }
    next.put(field, end + roles.schema().getIndexAnalyzer().getPositionIncrementGap(field));
  }

  int of(String field) {
    return lengths.getOrDefault(field, 0);
  }
}
