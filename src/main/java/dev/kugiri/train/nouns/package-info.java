/** Learns what the finder of noun phrases needs to know of a corpus. Internal. */
@NullMarked
package dev.kugiri.train.nouns;

import org.jspecify.annotations.NullMarked;
