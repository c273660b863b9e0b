package dev.kugiri.topics;

import dev.kugiri.store.ModelFormat;
import dev.kugiri.store.ModelInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.store.DataOutput;

/** Writes and reads {@code topics.kugiri}. The layout is in docs/formats.md. */
final class TopicModelFile {
  private static final ModelFormat FORMAT = new ModelFormat("KugiriTopics", "topic model", 1);

  /** The file's topic id for a background component. */
  private static final int BACKGROUND = 0;

  private TopicModelFile() {}

  static byte[] encode(String wordModelFingerprint, TopicIds ids, Parameters parameters) {
    return FORMAT.encode(
        out -> {
          out.writeString(wordModelFingerprint);
          writeIds(out, ids);
          writeParameters(out, parameters);
        });
  }

  static TopicModel decode(byte[] file, String name) throws IOException {
    return FORMAT.decode(
        file,
        name,
        in ->
            new TopicModel(
                in.readString(), readIds(in), readParameters(in), ModelFormat.fingerprint(file)));
  }

  private static void writeIds(DataOutput out, TopicIds ids) throws IOException {
    out.writeVInt(ids.topics.size());
    for (Topic topic : ids.topics) {
      out.writeVInt(topic.id());
      out.writeString(topic.label());
      out.writeVInt(topic.words().size());
      for (String word : topic.words()) {
        out.writeString(word);
      }
      out.writeLong(Double.doubleToLongBits(topic.share()));
      out.writeByte((byte) (topic.facet() ? 1 : 0));
    }
    out.writeVInt(ids.merged.size());
    for (Map.Entry<Integer, Integer> merge : ids.merged.entrySet()) {
      out.writeVInt(merge.getKey());
      out.writeVInt(merge.getValue());
    }
    out.writeVInt(ids.nextId);
  }

  private static TopicIds readIds(ModelInput in) {
    List<Topic> topics = new ArrayList<>();
    for (int left = readAtMost(in, Parameters.MAX_COMPONENTS, "topics"); left > 0; left--) {
      int id = in.readVInt();
      String label = in.readString();
      List<String> words = new ArrayList<>();
      for (int count = readAtMost(in, Topic.MAX_WORDS, "words in a topic"); count > 0; count--) {
        words.add(in.readString());
      }
      topics.add(new Topic(id, label, words, in.readDouble(), in.readByte() != 0));
    }
    Map<Integer, Integer> merged = new HashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      merged.put(in.readVInt(), in.readVInt());
    }
    return new TopicIds(topics, merged, in.readVInt());
  }

  private static void writeParameters(DataOutput out, Parameters parameters) throws IOException {
    out.writeVInt(parameters.prior.length);
    for (int k = 0; k < parameters.prior.length; k++) {
      int id = parameters.topicId[k];
      out.writeVInt(id == TopicModel.NO_TOPIC ? BACKGROUND : id);
      out.writeLong(Double.doubleToLongBits(parameters.prior[k]));
    }
    writeTable(out, parameters.table);
    out.writeLong(Double.doubleToLongBits(parameters.wordPrior));
  }

  private static Parameters readParameters(ModelInput in) {
    int components = readAtMost(in, Parameters.MAX_COMPONENTS, "components");
    int[] topicId = new int[components];
    double[] prior = new double[components];
    for (int k = 0; k < components; k++) {
      int id = in.readVInt();
      topicId[k] = id == BACKGROUND ? TopicModel.NO_TOPIC : id;
      prior[k] = in.readDouble();
    }
    return new Parameters(readTable(in, components), topicId, prior, in.readDouble());
  }

  private static void writeTable(DataOutput out, CountTable table) throws IOException {
    out.writeVInt(table.words.length);
    out.writeVInt(table.count.length);
    for (int term = 0; term < table.words.length; term++) {
      out.writeString(new String(table.words[term]));
      out.writeVInt(table.rowStart[term + 1] - table.rowStart[term]);
      int previous = -1;
      for (int cell = table.rowStart[term]; cell < table.rowStart[term + 1]; cell++) {
        out.writeVInt(table.component[cell] - previous - 1);
        out.writeVInt(table.count[cell]);
        previous = table.component[cell];
      }
    }
  }

  private static CountTable readTable(ModelInput in, int components) {
    char[][] words = new char[readAtMost(in, CountTable.MAX_WORDS, "words")][];
    int[] rowStart = new int[words.length + 1];
    char[] component = new char[readAtMost(in, CountTable.MAX_CELLS, "counts")];
    int[] count = new int[component.length];
    int cell = 0;
    for (int term = 0; term < words.length; term++) {
      words[term] = in.readString().toCharArray();
      if (term > 0 && Arrays.compare(words[term - 1], words[term]) >= 0) {
        throw new IllegalArgumentException("its words are out of order");
      }
      rowStart[term + 1] = cell + readAtMost(in, count.length - cell, "counts in a row");
      for (long k = -1; cell < rowStart[term + 1]; cell++) {
        k += in.readVInt() + 1L;
        component[cell] = (char) k;
        count[cell] = in.readVInt();
        if (k >= components || count[cell] == 0) {
          throw new IllegalArgumentException("a count is zero, or belongs to no component");
        }
      }
    }
    if (cell < count.length) {
      throw new IllegalArgumentException("it has fewer counts than it announces");
    }
    return new CountTable(words, rowStart, component, count);
  }

  private static int readAtMost(ModelInput in, int limit, String what) {
    int count = in.readCount();
    if (count > limit) {
      throw new IllegalArgumentException("it has more than " + limit + " " + what);
    }
    return count;
  }
}
