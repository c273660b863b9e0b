/** Internal: the sampler that learns words from raw text. */
@NullMarked
package dev.kugiri.train.words;

import org.jspecify.annotations.NullMarked;
