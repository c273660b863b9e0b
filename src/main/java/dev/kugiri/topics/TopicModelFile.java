package dev.kugiri.topics;

import dev.kugiri.store.ModelFormat;
import dev.kugiri.store.ModelInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.BitUtil;

/** Writes and reads {@code topics.kugiri}. The layout is in docs/reference/topic-model.md. */
final class TopicModelFile {
  /** The version that added descriptions, groups and the rule of membership. */
  private static final int VERSION_TREE = 2;

  /**
   * The version that added the opening's length, the evidence for facets, and their forerunners.
   */
  private static final int VERSION_EVIDENCE = 3;

  private static final ModelFormat FORMAT =
      new ModelFormat("KugiriTopics", "topic model", VERSION_EVIDENCE);

  /** The file's topic id for a background component. */
  private static final int BACKGROUND = 0;

  private TopicModelFile() {}

  static byte[] encode(ModelContents contents) {
    return FORMAT.encode(
        out -> {
          out.writeString(contents.wordModel());
          writeIds(out, contents.ids());
          writeParameters(out, contents.parameters());
          writeGroups(out, contents.groups());
          out.writeVInt(contents.membership().least());
          out.writeVInt(contents.membership().ofStrongest());
          out.writeVInt(contents.membership().further());
          out.writeVInt(contents.opening());
          writeEvidence(out, contents.evidence(), contents.parameters().table);
          writeForerunners(out, contents.forerunners());
        });
  }

  static TopicModel decode(byte[] file, String name) throws IOException {
    return FORMAT.decode(file, name, in -> new TopicModel(readContents(in), file));
  }

  private static ModelContents readContents(ModelInput in) {
    String wordModel = in.readString();
    TopicIds ids = readIds(in);
    Parameters parameters = readParameters(in);
    boolean hasTree = in.version() >= VERSION_TREE;
    GroupIds groups = hasTree ? readGroups(in, ids) : new GroupIds(List.of(), Map.of(), ids);
    Membership membership =
        hasTree ? new Membership(in.readVInt(), in.readVInt(), in.readVInt()) : Membership.FIXED;
    boolean hasEvidence = in.version() >= VERSION_EVIDENCE;
    int opening = hasEvidence ? in.readVInt() : WordBag.FIRST_OPENING;
    Map<Integer, Evidence> evidence = hasEvidence ? readEvidence(in, parameters.table) : Map.of();
    return new ModelContents(
        wordModel,
        ids,
        parameters,
        groups,
        membership,
        opening,
        new EvidenceTable(evidence, ids, parameters.table),
        hasEvidence ? readForerunners(in) : new TreeMap<>());
  }

  private static void writeEvidence(DataOutput out, EvidenceTable all, CountTable table)
      throws IOException {
    out.writeVInt(all.byId.size());
    for (Map.Entry<Integer, Evidence> facet : all.byId.entrySet()) {
      Evidence evidence = facet.getValue();
      out.writeVInt(facet.getKey());
      out.writeString(evidence.name());
      out.writeZLong(evidence.bias());
      out.writeZLong(evidence.topic());
      out.writeZLong(evidence.byWeight());

      out.writeVInt(evidence.cues().size());
      for (Map.Entry<String, Integer> cue : new TreeMap<>(evidence.cues()).entrySet()) {
        out.writeVInt(table.term(cue.getKey()));
        out.writeZLong(cue.getValue());
      }
      for (int bar : evidence.bars()) {
        out.writeZLong(bar);
      }
      out.writeVInt(evidence.truth());
    }
  }

  private static Map<Integer, Evidence> readEvidence(ModelInput in, CountTable table) {
    Map<Integer, Evidence> all = new HashMap<>();
    for (int left = readAtMost(in, Parameters.MAX_COMPONENTS, "facets"); left > 0; left--) {
      int id = in.readVInt();
      String name = in.readString();
      int bias = readSigned(in);
      int topic = readSigned(in);
      int byWeight = readSigned(in);

      Map<String, Integer> cues = new HashMap<>();
      for (int count = readAtMost(in, table.words.length, "cues"); count > 0; count--) {
        int term = in.readVInt();
        TopicIds.require(term < table.words.length, "a cue is no term");
        cues.put(new String(table.words[term]), readSigned(in));
      }
      List<Integer> bars = new ArrayList<>();
      while (bars.size() < Mention.values().length) {
        bars.add(readSigned(in));
      }
      all.put(id, new Evidence(name, bias, topic, byWeight, cues, bars, in.readVInt()));
    }
    return all;
  }

  private static int readSigned(ModelInput in) {
    return (int) BitUtil.zigZagDecode(in.readVLong());
  }

  private static void writeForerunners(DataOutput out, Map<Integer, List<Integer>> forerunners)
      throws IOException {
    out.writeVInt(forerunners.size());
    for (Map.Entry<Integer, List<Integer>> topic : forerunners.entrySet()) {
      out.writeVInt(topic.getKey());
      out.writeVInt(topic.getValue().size());
      for (int id : topic.getValue()) {
        out.writeVInt(id);
      }
    }
  }

  private static SortedMap<Integer, List<Integer>> readForerunners(ModelInput in) {
    SortedMap<Integer, List<Integer>> forerunners = new TreeMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      int id = in.readVInt();
      List<Integer> ids = new ArrayList<>();
      for (int count = in.readCount(); count > 0; count--) {
        ids.add(in.readVInt());
      }
      forerunners.put(id, List.copyOf(ids));
    }
    return forerunners;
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
      out.writeString(topic.description());
    }
    writeMerges(out, ids.merged);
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
      double share = in.readDouble();
      boolean facet = in.readByte() != 0;
      String description = in.version() < VERSION_TREE ? "" : in.readString();
      topics.add(new Topic(id, label, words, share, facet, description));
    }
    return new TopicIds(topics, readMerges(in), in.readVInt());
  }

  private static void writeGroups(DataOutput out, GroupIds groups) throws IOException {
    out.writeVInt(groups.groups.size());
    for (TopicGroup group : groups.groups) {
      out.writeVInt(group.id());
      out.writeString(group.label());
      out.writeVInt(group.topicIds().size());
      for (int topic : group.topicIds()) {
        out.writeVInt(topic);
      }
    }
    writeMerges(out, groups.merged);
  }

  private static GroupIds readGroups(ModelInput in, TopicIds ids) {
    List<TopicGroup> groups = new ArrayList<>();
    for (int left = readAtMost(in, ids.topics.size(), "groups"); left > 0; left--) {
      int id = in.readVInt();
      String label = in.readString();
      List<Integer> topics = new ArrayList<>();
      for (int count = readAtMost(in, ids.topics.size(), "topics in a group"); count > 0; count--) {
        topics.add(in.readVInt());
      }
      groups.add(new TopicGroup(id, label, topics));
    }
    return new GroupIds(groups, readMerges(in), ids);
  }

  private static void writeMerges(DataOutput out, Map<Integer, Integer> merged) throws IOException {
    out.writeVInt(merged.size());
    for (Map.Entry<Integer, Integer> merge : merged.entrySet()) {
      out.writeVInt(merge.getKey());
      out.writeVInt(merge.getValue());
    }
  }

  private static Map<Integer, Integer> readMerges(ModelInput in) {
    Map<Integer, Integer> merged = new HashMap<>();
    for (int left = in.readCount(); left > 0; left--) {
      merged.put(in.readVInt(), in.readVInt());
    }
    return merged;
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
