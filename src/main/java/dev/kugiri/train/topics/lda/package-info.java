/** Internal: the Gibbs samplers for LDA and HDP-LDA, over documents of term numbers. */
@NullMarked
package dev.kugiri.train.topics.lda;

import org.jspecify.annotations.NullMarked;
