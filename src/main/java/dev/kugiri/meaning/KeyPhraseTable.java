package dev.kugiri.meaning;

import dev.kugiri.nouns.NounFinder;
import dev.kugiri.store.ModelInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.store.DataOutput;

/**
 * The compounds that several documents of the corpus have, and how good a tag each is.
 *
 * @param keyness by compound; about 1 for a usual rare one, and 0 for one that is never a tag
 * @lucene.internal
 */
public record KeyPhraseTable(NounFinder finder, Map<String, Float> keyness) {
  static final KeyPhraseTable NONE = new KeyPhraseTable(new NounFinder(List.of()), Map.of());

  void write(DataOutput out) throws IOException {
    out.writeVInt(finder.kanaNouns().size());
    for (String noun : finder.kanaNouns()) {
      out.writeString(noun);
    }
    out.writeVInt(keyness.size());
    for (Map.Entry<String, Float> phrase : new TreeMap<>(keyness).entrySet()) {
      out.writeString(phrase.getKey());
      out.writeInt(Float.floatToIntBits(phrase.getValue()));
    }
  }

  static KeyPhraseTable read(ModelInput in) {
    List<String> nouns = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      nouns.add(in.readString());
    }
    Map<String, Float> keyness = new HashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      keyness.put(in.readString(), in.readFloat());
    }
    return new KeyPhraseTable(new NounFinder(nouns), keyness);
  }
}
