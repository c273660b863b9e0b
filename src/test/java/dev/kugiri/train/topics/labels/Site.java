package dev.kugiri.train.topics.labels;

import dev.kugiri.corpus.Document;
import dev.kugiri.task.Workers;
import dev.kugiri.train.Sample;
import dev.kugiri.train.topics.prepare.CutCorpus;
import dev.kugiri.train.topics.prepare.CutGuidance;
import dev.kugiri.train.topics.prepare.Guidance;
import dev.kugiri.train.topics.prepare.TermBags;
import dev.kugiri.words.Overrides;
import dev.kugiri.words.Segmenter;
import dev.kugiri.words.WordModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Documents whose topics are given, so that labels are tested without a sampler. */
final class Site {
  private static final WordModel WORDS = starter();

  /** Each takes the place of * in one document, so that no two are the same. */
  private static final List<String> PLACES =
      List.of("青森", "岩手", "秋田", "山形", "長野", "岐阜", "鳥取", "島根", "高知", "佐賀", "熊本", "沖縄");

  private static final int OTHERS = 20;
  private static final int SIZE = 6;

  /** It starts with some articles that are in no topic. */
  private final List<Document> documents = new ArrayList<>(Sample.DOCUMENTS.subList(0, OTHERS));

  private int topics;

  /** Adds the next topic, whose id counts from 1. Its six documents take these texts in turn. */
  Site topic(String... texts) {
    return tagged(List.of(), texts);
  }

  /** The same with tags. What a text has before a line break is its title. */
  Site tagged(List<String> tags, String... texts) {
    topics++;
    for (int i = 0; i < SIZE; i++) {
      String place = PLACES.get(documents.size() % PLACES.size());
      List<String> values = texts[i % texts.length].replace("*", place).lines().toList();
      documents.add(new Document("", values.size() > 1 ? values.get(0) : "", values, tags));
    }
    return this;
  }

  /** The phrases that could be in a label or a description. */
  Set<String> phrases() {
    return table().fitPhrases();
  }

  Labeller labeller() {
    return new Labeller(table(), members());
  }

  Grouper grouper() {
    return new Grouper(table(), members(), tags());
  }

  List<List<String>> tags() {
    return documents.stream().map(Document::tags).toList();
  }

  /** The names that a topic proposes, the best first. */
  List<String> names(int topic) {
    return new PhraseRanker(table(), members().get(topic))
        .names().stream().map(PhraseRanker.Candidate::text).toList();
  }

  /** Each topic's best name. */
  List<String> labels() {
    return IntStream.rangeClosed(1, topics).mapToObj(id -> names(id).get(0)).toList();
  }

  /** By topic id, its documents. */
  Map<Integer, BitSet> members() {
    Map<Integer, BitSet> members = new TreeMap<>();
    for (int d = OTHERS; d < documents.size(); d++) {
      members.computeIfAbsent(1 + (d - OTHERS) / SIZE, id -> new BitSet()).set(d);
    }
    return members;
  }

  private PhraseTable table() {
    try (Workers workers = new Workers(1)) {
      CutCorpus corpus = CutCorpus.of(documents, WORDS, Overrides.none(), Set.of(), workers);
      CutGuidance none = new CutGuidance(new Guidance(List.of(), List.of()), new Segmenter(WORDS));
      return new PhraseTable(corpus, new TermBags(corpus, none, workers), none::stops);
    }
  }

  private static WordModel starter() {
    try {
      return Sample.STARTER.words();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
