package dev.kugiri.report;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.corpus.Document;
import dev.kugiri.corpus.Tally;
import dev.kugiri.meaning.MeaningModel;
import dev.kugiri.solr.TestModels;
import dev.kugiri.suggest.PhraseModel;
import dev.kugiri.topics.DocumentTopics;
import dev.kugiri.topics.Mixture;
import dev.kugiri.topics.Topic;
import dev.kugiri.topics.TopicModel;
import dev.kugiri.train.TrainedModels;
import dev.kugiri.train.Training;
import dev.kugiri.train.topics.TopicSettings;
import dev.kugiri.train.topics.TopicTraining;
import dev.kugiri.train.topics.labels.TopicDetail;
import dev.kugiri.train.topics.labels.TopicWord;
import dev.kugiri.train.words.WordSettings;
import dev.kugiri.train.words.WordTraining;
import dev.kugiri.words.WordModel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A training whose models are set by a test, and applied to its documents in the usual way. */
final class PlannedTraining {
  /** The words of every topic's card. By λ = 0.6 they rank 特急, 線路, 駅. */
  private static final List<TopicWord> WORDS =
      List.of(
          new TopicWord("駅", 0.9, 0.9),
          new TopicWord("特急", 0.6, 0.1),
          new TopicWord("線路", 0.3, 0.03));

  private final TopicModel model;
  private final List<Document> documents;

  String source = "memory";
  WordModel words = TestModels.WORDS;
  List<TopicWord> topicWords = WORDS;
  TopicModel previous = TopicModel.empty();
  Map<Integer, Integer> parents = Map.of();
  List<String> unusedSeeds = List.of();

  PlannedTraining(TopicModel model, List<Document> documents) {
    this.model = model;
    this.documents = documents;
  }

  /** The corpus is a sample of 400 documents, the words have settled, and the topics have not. */
  TrainedModels build() {
    Map<Integer, TopicDetail> details = new HashMap<>();
    for (Topic topic : model.topics()) {
      details.put(
          topic.id(),
          new TopicDetail(0.25, topicWords, topic.facet() ? null : TopicDetail.Unlisted.VAGUE));
    }
    Tally tally =
        new Tally(400, 9000, List.of("text"), Map.of("documents with no text", 2L), List.of());
    double[] level = IntStream.range(0, 30).mapToDouble(i -> -1e4 - 1e3 / (1 << i)).toArray();
    double[] rising = IntStream.range(0, 12).mapToDouble(i -> -1e4 + 100 * i).toArray();
    return new TrainedModels(
        new Corpus(source, documents, tally),
        new WordTraining(words, level),
        new TopicTraining(
            model,
            rising,
            false,
            under(model),
            details,
            parents,
            under(previous),
            unusedSeeds,
            null),
        MeaningModel.empty(),
        PhraseModel.empty(),
        new Training(
            WordSettings.defaults(1, 1),
            null,
            TopicSettings.defaults(1, 1).withPrevious(words, previous)));
  }

  private List<Mixture> under(TopicModel topics) {
    DocumentTopics inference = new DocumentTopics(words, topics);
    return documents.stream().map(document -> inference.of(document.values())).toList();
  }
}
