/**
 * The read-only topic model, and the inference of a text's topics from it.
 *
 * <p>A {@link dev.kugiri.topics.TopicModel} is immutable and shared. Each thread makes its own
 * {@link dev.kugiri.topics.TopicInference}, feeds it a document's words and gets a {@link
 * dev.kugiri.topics.Mixture}.
 */
@NullMarked
package dev.kugiri.topics;

import org.jspecify.annotations.NullMarked;
