package dev.kugiri.train;

import dev.kugiri.corpus.Corpus;
import dev.kugiri.train.topics.TopicTraining;
import dev.kugiri.train.words.WordTraining;

/** Both models of one training, with the corpus that they came from. */
public record TrainedModels(Corpus corpus, WordTraining words, TopicTraining topics) {}
