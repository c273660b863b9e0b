/**
 * Versions 1 and 2 of the terms, for the indexes that have them. Nothing here may change what it
 * emits. Internal.
 */
@NullMarked
package dev.kugiri.lucene.legacy;

import org.jspecify.annotations.NullMarked;
