package dev.kugiri.topics;

import java.util.Map;

/**
 * One word distribution of the fitted model. A {@link Topic} is one or more of them.
 *
 * @param topicId the topic that it belongs to, or {@link TopicModel#NO_TOPIC} for words that
 *     documents use whatever their subject
 * @param prior its Dirichlet weight α in a document's mixture
 * @param counts how often training gave it each normalised word
 * @lucene.internal
 */
public record Component(int topicId, double prior, Map<String, Integer> counts) {}
