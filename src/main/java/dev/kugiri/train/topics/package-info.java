/** Internal: learns a topic model from documents: vocabulary, sampling, facets, labels and ids. */
@NullMarked
package dev.kugiri.train.topics;

import org.jspecify.annotations.NullMarked;
