/**
 * The canonical forms of words, which the index and a query make with the same functions. A
 * document with stale keys is still found by its grams, so these rules may improve without a new
 * version of the terms. Internal.
 */
@NullMarked
package dev.kugiri.lucene.keys;

import org.jspecify.annotations.NullMarked;
