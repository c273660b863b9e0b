/**
 * Learns what a document must show to be under a label, and estimates how true the label then is.
 * Internal.
 */
@NullMarked
package dev.kugiri.train.topics.evidence;

import org.jspecify.annotations.NullMarked;
