package dev.kugiri.train.words;

import dev.kugiri.words.WordModel;

/**
 * A word model, and how its training went.
 *
 * @param trace the log joint after each sweep; empty if the model was not trained but kept
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record WordTraining(WordModel model, double[] trace) {}
